#include "runtime/gui/behaviour.h"

#define NATURAL_WIDTH 200 /* Standard units. */

typedef struct {
  guint caret, anchor; /* Bytes. The selection lies between them. */
  float scroll;        /* Pixels by which the text has moved left to keep the caret in view. */
} Memory;

static const char *get_text(const KilnWidget *widget)
{
  return kiln_widget_get_text(widget, KILN_GUI_TEXT);
}

static KilnText *shape(const KilnWidget *widget, const char *text)
{
  KilnTextFormat format = kiln_caption_get_format(widget);
  return kiln_text_new(widget->page->kit->desc.fonts, text, &format);
}

static void changed(KilnWidget *widget, KilnGuiAttribute attribute)
{
  Memory *memory = widget->memory;
  if (attribute == KILN_GUI_TEXT)
    memory->caret = memory->anchor = strlen(get_text(widget));
}

static vec2s measure(KilnWidget *widget, float width)
{
  return (vec2s){{kiln_widget_scale(widget, NATURAL_WIDTH), kiln_caption_measure(widget, "").y}};
}

/* Where the text starts. One that reads from the right keeps to that side. */
static vec2s get_origin(KilnWidget *widget, const KilnText *text)
{
  Memory *memory = widget->memory;
  KilnArea inside = kiln_widget_get_inside(widget);
  vec2s size = kiln_text_get_size(text);
  float caret = kiln_text_get_caret(text, memory->caret).x;
  memory->scroll =
      glm_clamp(glm_clamp(memory->scroll, caret - inside.width, caret), 0, fmaxf(size.x - inside.width, 0));
  float indent = kiln_text_is_right_to_left(text) ? fmaxf(inside.width - size.x, 0) : 0;
  return (vec2s){{inside.x + indent - memory->scroll, inside.y + (inside.height - size.y) / 2}};
}

static void paint(KilnWidget *widget, KilnPainting *painting)
{
  const Memory *memory = widget->memory;
  g_autoptr(KilnText) text = shape(widget, get_text(widget));
  vec2s origin = get_origin(widget, text);
  KilnArea inside = kiln_widget_get_inside(widget);
  float caret_width = fmaxf(roundf(kiln_widget_scale(widget, 1.5f)), 1);
  KilnColour accent = kiln_widget_get_colour(widget, KILN_GUI_ACCENT);
  gboolean has_focus = widget->page->focus == widget;

  kiln_painting_push_clip(painting, (KilnArea){inside.x - caret_width, widget->box.y,
                                               inside.width + 2 * caret_width, widget->box.height});
  if (get_text(widget)[0] == '\0') {
    kiln_painting_push_opacity(painting, 0.45f);
    kiln_caption_paint(widget, painting, kiln_widget_get_words(widget, KILN_GUI_PLACEHOLDER), inside,
                       KILN_TEXT_START);
    kiln_painting_pop_opacity(painting);
  }
  if (has_focus && memory->caret != memory->anchor)
    kiln_text_paint_selection(text, painting, origin.x, origin.y, MIN(memory->caret, memory->anchor),
                              MAX(memory->caret, memory->anchor),
                              (KilnColour){accent.red, accent.green, accent.blue, 0.4f});
  KilnTextInk ink = kiln_caption_get_ink(widget);
  kiln_text_paint(text, painting, origin.x, origin.y, &ink);

  /* It does not blink, so that a paused game can sleep. */
  KilnArea caret = kiln_text_get_caret(text, memory->caret);
  if (has_focus)
    kiln_painting_fill(
        painting,
        (KilnArea){origin.x + caret.x - caret_width / 2, origin.y + caret.y, caret_width, caret.height},
        accent);
  kiln_painting_pop_clip(painting);
}

static void move_caret(KilnWidget *widget, guint index, gboolean selects)
{
  Memory *memory = widget->memory;
  memory->caret = index;
  if (!selects)
    memory->anchor = index;
}

static void select_all(KilnWidget *widget)
{
  move_caret(widget, 0, FALSE);
  move_caret(widget, strlen(get_text(widget)), TRUE);
}

static void point(KilnWidget *widget, const KilnPointerEvent *event)
{
  g_autoptr(KilnText) text = shape(widget, get_text(widget));
  if (event->is_double)
    select_all(widget);
  else if (event->action != KILN_POINTER_RELEASE)
    move_caret(widget, kiln_text_hit(text, event->x - get_origin(widget, text).x, 0),
               event->shift || event->action == KILN_POINTER_MOVE);
}

/* Puts as much of `typed` as fits in the place of the selection. */
static void replace_selection(KilnWidget *widget, const char *typed)
{
  const Memory *memory = widget->memory;
  guint at = MIN(memory->caret, memory->anchor);
  g_autoptr(GString) text = g_string_new(get_text(widget));
  g_string_erase(text, at, MAX(memory->caret, memory->anchor) - at);
  glong room = kiln_widget_get(widget, KILN_GUI_MAX_LENGTH) - g_utf8_strlen(text->str, -1);
  for (const char *next = typed; *next != '\0' && room > 0; next = g_utf8_next_char(next)) {
    if (g_unichar_iscntrl(g_utf8_get_char(next)))
      continue;
    gssize length = g_utf8_next_char(next) - next;
    g_string_insert_len(text, at, next, length);
    at += length;
    room--;
  }
  if (strcmp(text->str, get_text(widget)) != 0) {
    kiln_widget_set_text(widget, KILN_GUI_TEXT, text->str);
    kiln_widget_signal(widget, KILN_GUI_ON_CHANGE, NULL);
  }
  move_caret(widget, at, FALSE);
}

static void copy_selection(const KilnWidget *widget)
{
  const Memory *memory = widget->memory;
  const KilnGuiHost *host = &widget->page->kit->desc.host;
  guint start = MIN(memory->caret, memory->anchor), end = MAX(memory->caret, memory->anchor);
  g_autofree char *selected = g_strndup(get_text(widget) + start, end - start);
  if (start < end && host->copy_text != NULL)
    host->copy_text(host->data, selected);
}

/* By a character, or by a word. */
static guint step(const KilnWidget *widget, const KilnText *shaped, int direction, gboolean by_word)
{
  const char *text = get_text(widget);
  guint index = ((const Memory *)widget->memory)->caret;
  if (!by_word)
    return kiln_text_step(shaped, index, direction);
  for (int pass = 0; pass < 2; pass++)
    while (direction < 0 ? index > 0 && (text[index - 1] == ' ') == (pass == 0)
                         : text[index] != '\0' && (text[index] == ' ') == (pass == 0))
      index += direction;
  return index;
}

static void edit(KilnWidget *widget, const KilnEvent *key)
{
  const Memory *memory = widget->memory;
  g_autoptr(KilnText) text = shape(widget, get_text(widget));
  gboolean has_selection = memory->caret != memory->anchor;
  if (g_str_equal(key->name, "left") || g_str_equal(key->name, "right")) {
    int direction = g_str_equal(key->name, "left") == kiln_text_is_right_to_left(text) ? 1 : -1;
    guint end = direction < 0 ? MIN(memory->caret, memory->anchor) : MAX(memory->caret, memory->anchor);
    move_caret(widget, has_selection && !key->shift ? end : step(widget, text, direction, key->control),
               key->shift);
  } else if (g_str_equal(key->name, "home"))
    move_caret(widget, 0, key->shift);
  else if (g_str_equal(key->name, "end"))
    move_caret(widget, strlen(get_text(widget)), key->shift);
  else if (g_str_equal(key->name, "a") && key->control)
    select_all(widget);
  else if (g_str_equal(key->name, "c") && key->control)
    copy_selection(widget);
  else if (g_str_equal(key->name, "x") && key->control) {
    copy_selection(widget);
    replace_selection(widget, "");
  } else if (g_str_equal(key->name, "backspace") || g_str_equal(key->name, "delete")) {
    if (!has_selection)
      move_caret(widget, step(widget, text, g_str_equal(key->name, "delete") ? 1 : -1, key->control), TRUE);
    replace_selection(widget, "");
  }
}

static gboolean navigate(KilnWidget *widget, KilnNavigation navigation)
{
  return navigation == KILN_NAVIGATE_ACCEPT && kiln_widget_signal(widget, KILN_GUI_ON_SUBMIT, NULL) != NULL;
}

gboolean kiln_entry_type(KilnWidget *entry, const KilnEvent *event)
{
  static const char *const navigation_keys[] = {"up", "down", "tab", "escape", NULL};
  if (event->kind == KILN_EVENT_TEXT) {
    g_autofree char *typed = g_utf8_make_valid(event->name, -1);
    replace_selection(entry, typed);
    return TRUE;
  }

  /* A release goes on, so that whatever was held before the typing began is let go. */
  gboolean navigates = kiln_widget_get(entry->page->root, KILN_GUI_NAVIGATION);
  if (event->value == 0 || (navigates && g_strv_contains(navigation_keys, event->name)))
    return FALSE;
  gboolean is_return = g_str_equal(event->name, "return");
  if (is_return && !event->is_repeat)
    navigate(entry, KILN_NAVIGATE_ACCEPT);
  if (!navigates && (is_return || g_str_equal(event->name, "escape")))
    kiln_page_set_focus(entry->page, NULL);
  edit(entry, event);
  return TRUE;
}

const KilnBehaviour kiln_entry_behaviour = {sizeof(Memory), .changed = changed, .measure = measure,
                                            .paint = paint, .point = point,     .navigate = navigate};
