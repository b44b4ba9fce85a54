#include "editor/ui/assets/problems-pane.h"

#include "editor/ui/assets/surveyor.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

#define LIST_KEY "problems-list"

enum {
  MAX_TRACEBACK_LINES = 3,
};

/* Lives as long as its list. */
typedef struct {
  KilnSession *session;
  KilnSurveyor *surveyor;
  GtkStackPage *page;
  GtkWidget *spinner;
  guint shown_revision;
  gboolean was_asked;
} Pane;

static Pane *get_pane(KilnListPane *list)
{
  return g_object_get_data(G_OBJECT(list), "pane");
}

static void pane_free(gpointer pane)
{
  g_object_unref(((Pane *)pane)->surveyor);
  g_free(pane);
}

/* A script's error goes on with a traceback. Its first lines go below the message, and the tooltip has all.
 */
static void add_problem(Pane *pane, GPtrArray *items, const KilnProblem *problem)
{
  g_autofree char *whole = kiln_origin_format(problem->origin, problem->text);
  g_auto(GStrv) lines = g_strsplit(whole, "\n", -1);
  guint n_lines = g_strv_length(lines);
  g_autoptr(GString) detail = g_string_new(NULL);
  for (guint i = 1; i < MIN(n_lines, 1 + MAX_TRACEBACK_LINES); i++)
    g_string_append_printf(detail, "%s%s", i > 1 ? "\n" : "", g_strstrip(lines[i]));
  if (n_lines > 1 + MAX_TRACEBACK_LINES)
    g_string_append_printf(detail, _(", and %u more"), n_lines - 1 - MAX_TRACEBACK_LINES);

  /* A saved game or a replay is no file of the project, to be opened. */
  const char *path = problem->origin.path;
  KilnItem *item =
      kiln_items_add(items, n_lines > 0 ? lines[0] : "", detail->str,
                     path != NULL && !g_path_is_absolute(path) ? path : NULL, problem->origin.line);
  item->icon = problem->severity == KILN_SEVERITY_ERROR ? "dialog-error-symbolic" : "dialog-warning-symbolic";
  item->tooltip = g_utf8_make_valid(whole, -1);
  item->button = g_intern_string(kiln_surveyor_get_fix(pane->surveyor, problem));
  g_object_set_data_full(G_OBJECT(item), "message", g_strdup(problem->text), g_free);
}

static guint refill(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  g_autoptr(KilnProblems) problems = kiln_session_dup_problems(pane->session);
  g_autoptr(GArray) found = kiln_problems_dup_list(problems);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < found->len; i++)
    add_problem(pane, items, &g_array_index(found, KilnProblem, i));
  kiln_list_pane_set_empty_text(list,
                                kiln_surveyor_is_starting(pane->surveyor)
                                    ? _("Checking every file…")
                                    : _("No problems. The project is checked again after each change."));
  kiln_list_pane_set_items(list, items, _("Filter problems"));
  pane->shown_revision = kiln_session_get_problems_revision(pane->session);

  g_autofree char *title =
      found->len > 0 ? g_strdup_printf(_("Problems (%u)"), found->len) : g_strdup(_("Problems"));
  gtk_stack_page_set_title(pane->page, title);
  gtk_stack_page_set_needs_attention(pane->page, found->len > 0);
  return found->len;
}

static void update(KilnListPane *list)
{
  if (get_pane(list)->shown_revision != kiln_session_get_problems_revision(get_pane(list)->session))
    refill(list);
}

static void on_survey_finished(KilnListPane *list)
{
  Pane *pane = get_pane(list);
  guint count = kiln_session_get_state(pane->session)->is_loading_map ? 0 : refill(list);
  if (!pane->was_asked)
    return;
  pane->was_asked = FALSE;
  gtk_spinner_stop(GTK_SPINNER(pane->spinner));
  if (count == 0)
    kiln_session_notice(pane->session, _("No problems found"));
  else
    kiln_session_notice(pane->session, ngettext("%u problem found", "%u problems found", count), count);
}

void kiln_problems_pane_check(KilnBrowser *browser)
{
  Pane *pane = get_pane(g_object_get_data(G_OBJECT(browser), LIST_KEY));
  if (!kiln_session_prepare_command(pane->session))
    return;
  pane->was_asked = TRUE;
  gtk_spinner_start(GTK_SPINNER(pane->spinner));
  kiln_surveyor_check_all(pane->surveyor);
  kiln_browser_show_page(browser, "problems");
}

static void jump(KilnListPane *list, KilnItem *item)
{
  KilnBrowser *browser = kiln_browser_find(GTK_WIDGET(list));
  if (item->key != NULL && kiln_file_is_text(item->key)) {
    kiln_session_open(get_pane(list)->session, g_intern_string(item->key), (int)item->number);
  } else if (item->key != NULL) {
    kiln_browser_show_page(browser, "assets");
    kiln_browser_show(browser, item->key);
  }
}

static void fix(KilnListPane *list, KilnItem *item)
{
  KilnNumberText line = kiln_number_format(item->number);
  const char *arguments[] = {
      "file", item->key, "line", line.text, "message", g_object_get_data(G_OBJECT(item), "message"), NULL};
  kiln_session_run_command(get_pane(list)->session, "fix-problem", arguments, NULL, NULL);
}

static void on_destroy(KilnListPane *list)
{
  kiln_surveyor_close(get_pane(list)->surveyor);
}

void kiln_problems_pane_add(KilnBrowser *browser, GtkStack *stack)
{
  KilnSession *session = kiln_browser_get_session(browser);
  KilnListPane *list =
      kiln_list_pane_new((KilnListStyle){"problems-search", "", .stacks_detail = TRUE, .wraps_title = TRUE});
  Pane *pane = g_new(Pane, 1);
  *pane = (Pane){session, kiln_surveyor_new(session),
                 gtk_stack_add_titled(stack, GTK_WIDGET(list), "problems", _("Problems")), gtk_spinner_new()};
  g_object_set_data_full(G_OBJECT(list), "pane", pane, pane_free);
  g_object_set_data(G_OBJECT(browser), LIST_KEY, list);
  kiln_list_pane_add_control(list, pane->spinner);
  kiln_list_pane_add_control(
      list, g_object_new(GTK_TYPE_BUTTON, "label", _("Check Project"), "action-name", "project.check", NULL));
  refill(list);

  g_signal_connect(list, "chosen", G_CALLBACK(jump), NULL);
  g_signal_connect(list, "pressed", G_CALLBACK(fix), NULL);
  g_signal_connect(list, "destroy", G_CALLBACK(on_destroy), NULL);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), list, G_CONNECT_SWAPPED);
  g_signal_connect_object(pane->surveyor, "finished", G_CALLBACK(on_survey_finished), list,
                          G_CONNECT_SWAPPED);
}
