#include "runtime/input/control.h"

/* A stick at rest is seldom at 0. */
#define DEAD_ZONE 0.2f

typedef struct {
  const char *name;
  const char *label;
  const char *negative_label; /* Only sticks have one. */
} Named;

static const Named keys[] = {
    {"escape", "Esc"},
    {"return", "Enter"},
    {"space", "Space"},
    {"tab", "Tab"},
    {"backspace", "Backspace"},
    {"delete", "Delete"},
    {"insert", "Insert"},
    {"home", "Home"},
    {"end", "End"},
    {"page_up", "Page Up"},
    {"page_down", "Page Down"},
    {"left", "Left"},
    {"right", "Right"},
    {"up", "Up"},
    {"down", "Down"},
    {"shift", "Shift"},
    {"control", "Ctrl"},
    {"alt", "Alt"},
    {"pause", "Pause"},
    {"print", "Print Screen"},
    {NULL},
};

/* The buttons are in the order of KilnButton. */
static const Named mouse_parts[] = {
    {"left", "Left Click"},   {"middle", "Middle Click"},   {"right", "Right Click"},
    {"wheel_up", "Wheel Up"}, {"wheel_down", "Wheel Down"}, {NULL},
};

static const Named pad_parts[] = {
    {"a", "A"},
    {"b", "B"},
    {"x", "X"},
    {"y", "Y"},
    {"back", "Back"},
    {"start", "Start"},
    {"up", "D-pad Up"},
    {"down", "D-pad Down"},
    {"left", "D-pad Left"},
    {"right", "D-pad Right"},
    {"left_shoulder", "Left Bumper"},
    {"right_shoulder", "Right Bumper"},
    {"left_trigger", "Left Trigger"},
    {"right_trigger", "Right Trigger"},
    {"left_stick", "Left Stick Press"},
    {"right_stick", "Right Stick Press"},
    {"left_x", "Left Stick Right", "Left Stick Left"},
    {"left_y", "Left Stick Down", "Left Stick Up"},
    {"right_x", "Right Stick Right", "Right Stick Left"},
    {"right_y", "Right Stick Down", "Right Stick Up"},
    {NULL},
};

static const struct {
  const char *prefix;
  const Named *parts;
} devices[] = {
    [KILN_DEVICE_KEYBOARD] = {"key:", keys},
    [KILN_DEVICE_MOUSE] = {"mouse:", mouse_parts},
    [KILN_DEVICE_PAD] = {"pad:", pad_parts},
};

/* In the order of the bits of KilnModifiers. */
static const Named modifiers[] = {{"ctrl+", "Ctrl"}, {"alt+", "Alt"}, {"shift+", "Shift"}};

static const Named *find_part(KilnDevice device, const char *name)
{
  for (const Named *part = devices[device].parts; part->name != NULL; part++)
    if (g_str_equal(part->name, name))
      return part;
  return NULL;
}

gboolean kiln_character_is_latin(gunichar character)
{
  GUnicodeScript script = g_unichar_get_script(character);
  return script == G_UNICODE_SCRIPT_LATIN || script == G_UNICODE_SCRIPT_COMMON;
}

const char *kiln_key_name_for_character(gunichar character)
{
  if (character == ' ')
    return g_intern_static_string("space");
  char text[8] = {0};
  g_unichar_to_utf8(g_unichar_tolower(character), text);
  return g_unichar_isgraph(character) ? g_intern_string(text) : NULL;
}

static gboolean is_plain_key(const char *name)
{
  const guint64 last_function_key = 12;
  return g_utf8_strlen(name, -1) == 1 ||
         (name[0] == 'f' && name[1] != '0' &&
          g_ascii_string_to_unsigned(name + 1, 10, 1, last_function_key, NULL, NULL));
}

/* Returns what follows them. */
static char *read_modifiers(char *text, guint *found)
{
  for (guint i = 0; i < G_N_ELEMENTS(modifiers);) {
    if (g_str_has_prefix(text, modifiers[i].name)) {
      *found |= 1U << i;
      text += strlen(modifiers[i].name);
      i = 0;
    } else {
      i++;
    }
  }
  return text;
}

static gboolean refuse_name(KilnDevice device, const char *text, GError **error)
{
  g_autoptr(GString) known = g_string_new(device == KILN_DEVICE_KEYBOARD ? _("a character, f1 to f12") : "");
  for (const Named *part = devices[device].parts; part->name != NULL; part++) {
    g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "", part->name);
    if (part->negative_label != NULL)
      g_string_append_printf(known, "-, %s+", part->name);
  }
  return kiln_fail(error, NULL, 0, _("there is no control “%s”; after %s comes one of: %s"), text,
                   devices[device].prefix, known->str);
}

gboolean kiln_control_parse(const char *text, KilnControl *control, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1), *lower = g_utf8_strdown(valid, -1);
  *control = (KilnControl){0};
  while (!g_str_has_prefix(lower, devices[control->device].prefix))
    if (control->device++ == KILN_DEVICE_PAD)
      return kiln_fail(error, NULL, 0, _("the control “%s” must start with key:, mouse: or pad:"), valid);

  char *name = lower + strlen(devices[control->device].prefix);
  gboolean has_direction = FALSE;
  if (control->device != KILN_DEVICE_PAD) {
    name = read_modifiers(name, &control->modifiers);
  } else if (g_str_has_suffix(name, "+") || g_str_has_suffix(name, "-")) {
    has_direction = TRUE;
    control->is_negative = g_str_has_suffix(name, "-");
    name[strlen(name) - 1] = '\0';
  }

  const Named *part = find_part(control->device, name);
  gboolean is_known = part != NULL ? has_direction == (part->negative_label != NULL)
                                   : control->device == KILN_DEVICE_KEYBOARD && is_plain_key(name);
  if (!is_known)
    return refuse_name(control->device, valid, error);
  control->name = g_intern_string(name);
  return TRUE;
}

char *kiln_control_format(KilnControl control)
{
  GString *text = g_string_new(devices[control.device].prefix);
  for (guint i = 0; i < G_N_ELEMENTS(modifiers); i++)
    if ((control.modifiers >> i) & 1)
      g_string_append(text, modifiers[i].name);
  g_string_append(text, control.name);
  const Named *part = find_part(control.device, control.name);
  if (part != NULL && part->negative_label != NULL)
    g_string_append_c(text, control.is_negative ? '-' : '+');
  return g_string_free(text, FALSE);
}

static const char *translate(KilnTranslator *translator, const char *word)
{
  return translator != NULL ? kiln_translator_translate(translator, word, KILN_CONTROL_CONTEXT) : word;
}

GPtrArray *kiln_control_list_words(void)
{
  GPtrArray *words = g_ptr_array_new();
  for (gsize device = 0; device < G_N_ELEMENTS(devices); device++) {
    for (const Named *part = devices[device].parts; part->name != NULL; part++) {
      if (strlen(part->label) > 1)
        g_ptr_array_add(words, (gpointer)part->label);
      if (part->negative_label != NULL)
        g_ptr_array_add(words, (gpointer)part->negative_label);
    }
  }
  return words;
}

char *kiln_control_describe(KilnControl control, KilnTranslator *translator)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < G_N_ELEMENTS(modifiers); i++)
    if ((control.modifiers >> i) & 1)
      g_string_append_printf(text, "%s+", translate(translator, modifiers[i].label));
  const Named *part = find_part(control.device, control.name);
  g_autofree char *capital = g_utf8_strup(control.name, -1);
  g_string_append(
      text, part == NULL ? capital
                         : translate(translator, control.is_negative ? part->negative_label : part->label));
  return g_string_free(text, FALSE);
}

gboolean kiln_control_is_modifier(KilnControl control)
{
  const char *const names[] = {"shift", "control", "alt", NULL};
  return control.device == KILN_DEVICE_KEYBOARD && g_strv_contains(names, control.name);
}

static guint get_modifiers(const KilnEvent *event)
{
  return (event->control ? KILN_MODIFIER_CONTROL : 0) | (event->alt ? KILN_MODIFIER_ALT : 0) |
         (event->shift ? KILN_MODIFIER_SHIFT : 0);
}

static gboolean from_pointer(const KilnEvent *event, KilnControl *control, float *strength)
{
  const KilnPointerEvent *pointer = &event->pointer;
  gboolean is_wheel = pointer->action == KILN_POINTER_SCROLL && pointer->scroll != 0;
  if (!is_wheel && (pointer->action == KILN_POINTER_MOVE || pointer->button == KILN_BUTTON_NONE))
    return FALSE;
  const char *wheel = pointer->scroll < 0 ? "wheel_up" : "wheel_down";
  const char *name = is_wheel ? wheel : mouse_parts[pointer->button - KILN_BUTTON_LEFT].name;
  *control = (KilnControl){KILN_DEVICE_MOUSE, g_intern_static_string(name), get_modifiers(event)};
  *strength = pointer->action == KILN_POINTER_RELEASE ? 0 : 1;
  return TRUE;
}

gboolean kiln_control_from_event(const KilnEvent *event, KilnControl *control, float *strength)
{
  switch (event->kind) {
  case KILN_EVENT_POINTER:
    return from_pointer(event, control, strength);
  case KILN_EVENT_KEY:
    *control = (KilnControl){KILN_DEVICE_KEYBOARD, event->name, get_modifiers(event)};
    *strength = event->value;
    return TRUE;
  case KILN_EVENT_PAD:
    *control = (KilnControl){KILN_DEVICE_PAD, event->name, .is_negative = event->value < 0};
    *strength = CLAMP((ABS(event->value) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1);
    return TRUE;
  default:
    return FALSE;
  }
}
