/* The page designer's gestures and edits, without a window. */
#include "editor/gui/board.h"
#include "editor/gui/mode-script.h"
#include "editor/gui/style-edit.h"
#include "tests/unit/art-support.h"
#include "tests/unit/tests.h"

#define PAGE "gui/pages/trial.xml"

typedef struct {
  KilnProject *project;
  KilnBoard *board;
  KilnTransaction *transaction;
} Bench;

static gboolean begin(gpointer data, const char *step_name, KilnArtEdit *edit)
{
  Bench *bench = data;
  bench->transaction = kiln_history_begin(bench->project->history, step_name);
  *edit = (KilnArtEdit){bench->transaction, bench->board->document};
  return TRUE;
}

static void end(gpointer bench)
{
  kiln_transaction_commit(((Bench *)bench)->transaction);
}

/* A pixel of the view is then a unit of the page. */
static KilnBoard *open_board(Fixture *fixture, Bench *bench, const char *text)
{
  bench->project = fixture->project;
  bench->board =
      kiln_board_new(fixture->project, put_art(fixture, PAGE, text), (KilnBoardHost){bench, begin, end});
  bench->board->easel->zoom = 1;
  kiln_board_reload(bench->board);
  return bench->board;
}

static void drag(KilnBoard *board, float x, float y, float to_x, float to_y)
{
  kiln_board_point(board, &(KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_LEFT, x, y});
  kiln_board_point(board, &(KilnPointerEvent){KILN_POINTER_MOVE, KILN_BUTTON_NONE, to_x, to_y});
  kiln_board_point(board, &(KilnPointerEvent){KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, to_x, to_y});
}

static void assert_selected(const KilnBoard *board, const char *expected)
{
  g_autofree char *source = kiln_xml_dup_source(board->document->xml, kiln_board_get_selection(board));
  g_assert_cmpstr(g_strdelimit(source, "\"", '\''), ==, expected);
}

static void test_moving_and_resizing(Fixture *fixture, gconstpointer unused)
{
  Bench bench;
  const char *text = "<Page>\n  <!-- Kept. -->\n  <Button width=\"100\" height=\"40\"/>\n</Page>\n";
  KilnBoard *board = open_board(fixture, &bench, text);
  guint start = kiln_history_get_position(fixture->project->history);
  drag(board, 50, 20, 1211, 687);
  assert_selected(board, "<Button width='100' height='40' anchor='bottom_right' x='-16' y='-16'/>");
  drag(board, 1164, 684, 1064, 600);
  assert_selected(board, "<Button width='200' height='40' anchor='bottom_right' x='-16' y='-16'/>");
  kiln_board_set_anchor(board, 0, FALSE);
  kiln_board_nudge(board, 0, -10);
  assert_selected(board, "<Button width='200' height='40' x='1064' y='654'/>");
  drag(board, 1164, 674, 643, 358);
  assert_selected(board, "<Button width='200' height='40' x='540' y='340'/>");

  g_assert_cmpuint(kiln_history_get_position(fixture->project->history), ==, start + 5);
  kiln_history_go_to(fixture->project->history, start);
  assert_text_is(board->document, text);
  kiln_board_free(board);
}

static void test_lines_take_drops(Fixture *fixture, gconstpointer unused)
{
  Bench bench;
  KilnBoard *board =
      open_board(fixture, &bench,
                 "<Page>\n  <Column width=\"200\">\n    <Button id=\"a\" height=\"40\"/>\n  </Column>\n"
                 "  <Row id=\"b\" x=\"500\" width=\"100\" height=\"40\">\n    <!-- Inside. -->\n    <odd/>\n "
                 " </Row>\n</Page>\n");
  drag(board, 550, 20, 100, 5);
  g_assert_true(kiln_board_bring(board, "<Label id=\"a\"/>"));
  kiln_board_point(board, &(KilnPointerEvent){KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, 150, 75});
  kiln_board_duplicate(board);
  kiln_board_nudge(board, 0, -1);
  assert_text_is(board->document, "<Page>\n  <Column width=\"200\">\n    <Row id=\"b\" width=\"100\" "
                                  "height=\"40\">\n      <!-- Inside. -->\n      <odd/>\n    </Row>\n"
                                  "    <Button id=\"a\" height=\"40\"/>\n    <Label id=\"a3\"/>\n    <Label "
                                  "id=\"a2\"/>\n  </Column>\n</Page>\n");

  kiln_board_delete(board);
  assert_selected(board, "<Label id='a2'/>");
  kiln_history_go_to(fixture->project->history, kiln_history_get_position(fixture->project->history) - 1);
  assert_selected(board, "<Label id='a3'/>");
  kiln_board_free(board);
}

static void test_comments_stay_with_their_widgets(Fixture *fixture, gconstpointer unused)
{
  Bench bench;
  const char *text = "<Page>\n  <!-- Of a. -->\n  <Label id='a'/>\n</Page>\n";
  KilnBoard *board = open_board(fixture, &bench, text);
  const KilnXml *xml = board->document->xml;
  guint start = kiln_history_get_position(fixture->project->history);
  KilnNode root = kiln_xml_root(xml), first = kiln_xml_first_child(xml, root);
  g_assert_true(kiln_board_add(board, "<!-- Of b,\n     at length. -->\n<Label id='b' x='1'/>",
                               (KilnSpot){root, first}));
  assert_text_is(board->document, "<Page>\n  <!-- Of b,\n       at length. -->\n  <Label id='b' x='1'/>\n"
                                  "  <!-- Of a. -->\n  <Label id='a'/>\n</Page>\n");
  kiln_board_reorder(board, 1);
  kiln_board_select(board, first);
  kiln_board_wrap(board, KILN_WIDGET_ROW);
  assert_text_is(board->document,
                 "<Page>\n  <Row gap=\"8\">\n    <!-- Of a. -->\n    <Label id='a'/>\n  </Row>\n"
                 "  <!-- Of b,\n       at length. -->\n  <Label id='b' x='1'/>\n</Page>\n");
  kiln_history_go_to(fixture->project->history, start);
  assert_text_is(board->document, text);
  kiln_board_free(board);

  board = open_board(
      fixture, &bench,
      "<Page>\r\n  <Row/> <!-- Of the row. -->\r\n  <!-- Of a. -->\r\n  <Label/>\r\n  <Grid/>\r\n</Page>");
  xml = board->document->xml;
  kiln_board_select(board, kiln_xml_child(xml, kiln_xml_root(xml), "Label"));
  kiln_board_reorder(board, 1);
  g_autoptr(GBytes) bytes = kiln_xml_serialise(xml);
  g_autofree char *saved = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(
      saved, ==,
      "<Page>\r\n  <Row/> <!-- Of the row. -->\r\n  <Grid/>\r\n  <!-- Of a. -->\r\n  <Label/>\r\n</Page>");
  kiln_board_free(board);
}

static void test_wrapping_keeps_the_box(Fixture *fixture, gconstpointer unused)
{
  static const char *const pages[] = {
      "<Page><Button id='it' anchor='bottom' y='-20' width='50%' height='fill'/></Page>",
      "<Page layout='row'><Label width='100'/><Button id='it' grow='1' height='25%'/></Page>"};
  for (gsize i = 0; i < 2 * G_N_ELEMENTS(pages); i++) {
    Bench bench;
    KilnBoard *board = open_board(fixture, &bench, pages[i / 2]);
    const KilnWidget *widget = kiln_widget_find(board->easel->page->root, "it");
    KilnArea before = widget->box;
    kiln_board_select(board, widget->node);
    kiln_board_wrap(board, i % 2 == 0 ? KILN_WIDGET_ROW : KILN_WIDGET_COLUMN);
    widget = kiln_widget_find(board->easel->page->root, "it");
    g_assert_true(widget->parent != board->easel->page->root);
    g_assert_cmpmem(&widget->box, sizeof before, &before, sizeof before);
    kiln_board_free(board);
  }
}

static void test_every_starter_is_sound(Fixture *fixture, gconstpointer unused)
{
  Bench bench;
  KilnBoard *board = open_board(fixture, &bench, "<Page/>");
  g_autoptr(KilnPainting) painting = kiln_painting_new();
  for (int kind = KILN_WIDGET_PANEL; kind < KILN_N_WIDGET_KINDS; kind++) {
    g_autofree char *source = kiln_widget_dup_starter(kind, KILN_STANDARD_HEIGHT);
    g_assert_cmpint(kiln_board_add_near_selection(board, source), ==, kind != KILN_WIDGET_OPTION);
    kiln_board_paint(board, painting);
  }
  g_autofree char *complaint = kiln_easel_dup_complaint(board->easel, PAGE);
  g_assert_true(g_str_has_suffix(complaint, "<Include> needs a page"));
  kiln_board_free(board);
}

static void test_styles_and_handlers(Fixture *fixture, gconstpointer unused)
{
  KilnProject *project = fixture->project;
  KilnDocument *page = put_art(
      fixture, PAGE, "<Page units=\"640 360\"><Label id=\"score\" text=\"0\" text_size=\"20\"/></Page>");
  KilnArtEdit edit = begin_art_edit(fixture, page);
  g_assert_true(
      kiln_style_edit_extract(project, edit, kiln_xml_first_child(page->xml, kiln_xml_root(page->xml)), 360));
  KilnStyleSource style = kiln_style_find_source(project, NULL, "score");
  g_assert_cmpstr(kiln_xml_attribute(style.document->xml, style.node, "text_size"), ==, "40");
  g_assert_true(kiln_style_edit_rename(project, edit.transaction, style, "points", NULL));
  assert_text_is(page, "<Page units=\"640 360\"><Label id=\"score\" text=\"0\" style=\"points\"/></Page>");

  for (int twice = 0; twice < 2; twice++)
    g_assert_cmpint(kiln_mode_script_ensure_function(project, edit.transaction, PAGE, "win", NULL), ==, 7);
  kiln_transaction_commit(edit.transaction);
  g_autofree char *script =
      kiln_document_dup_text(kiln_project_find_document(project, "gui/modes/trial.lua"), NULL);
  g_assert_true(g_str_has_suffix(script, "end\n\nfunction Trial:win(widget)\nend\n\nreturn Trial\n"));
}

void add_gui_designer_tests(void)
{
  add_editing_test("/gui/designer/moving-and-resizing", test_moving_and_resizing);
  add_editing_test("/gui/designer/lines-take-drops", test_lines_take_drops);
  add_editing_test("/gui/designer/comments-stay-with-their-widgets", test_comments_stay_with_their_widgets);
  add_editing_test("/gui/designer/wrapping-keeps-the-box", test_wrapping_keeps_the_box);
  add_editing_test("/gui/designer/every-starter-is-sound", test_every_starter_is_sound);
  add_editing_test("/gui/designer/styles-and-handlers", test_styles_and_handlers);
}
