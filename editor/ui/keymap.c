#include "editor/ui/keymap.h"

#include "editor/project/preferences.h"

#define KEYS "Keys"

struct _KilnKeymap {
  GObject parent;
};

G_DEFINE_FINAL_TYPE(KilnKeymap, kiln_keymap, G_TYPE_OBJECT)

KilnKeymap *kiln_keymap_get(void)
{
  static KilnKeymap *keymap;
  if (keymap == NULL)
    keymap = g_object_new(KILN_TYPE_KEYMAP, NULL);
  return keymap;
}

/* What names no key is left out. */
static char **parse(const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text != NULL ? text : "", "|", -1);
  GPtrArray *keys = g_ptr_array_new();
  for (char **part = parts; *part != NULL; part++) {
    guint key;
    GdkModifierType modifiers;
    if (gtk_accelerator_parse(*part, &key, &modifiers) && key != 0)
      g_ptr_array_add(keys, gtk_accelerator_name(key, modifiers));
  }
  g_ptr_array_add(keys, NULL);
  return (char **)g_ptr_array_free(keys, FALSE);
}

char **kiln_keymap_dup_keys(const KilnActionInfo *info)
{
  g_autofree char *chosen =
      g_key_file_get_string(kiln_preferences_get(KILN_CHOICES), KEYS, info->action, NULL);
  return parse(chosen != NULL ? chosen : info->keys);
}

char *kiln_keys_dup_label(const char *keys)
{
  guint key;
  GdkModifierType modifiers;
  gtk_accelerator_parse(keys, &key, &modifiers);
  return gtk_accelerator_get_label(key, modifiers);
}

char *kiln_keymap_dup_label(const KilnActionInfo *info)
{
  g_auto(GStrv) keys = kiln_keymap_dup_keys(info);
  return keys[0] != NULL ? kiln_keys_dup_label(keys[0]) : NULL;
}

gboolean kiln_keymap_is_default(const KilnActionInfo *info)
{
  g_auto(GStrv) keys = kiln_keymap_dup_keys(info), defaults = parse(info->keys);
  return g_strv_equal((const char *const *)keys, (const char *const *)defaults);
}

const KilnActionInfo *kiln_keymap_find(const char *keys, const KilnActionInfo *except, char **taken)
{
  g_auto(GStrv) wanted = parse(keys);
  KILN_FOREACH_ACTION (info) {
    g_auto(GStrv) held = kiln_keymap_dup_keys(info);
    for (char **each = held; info != except && *each != NULL; each++) {
      if (g_strv_contains((const char *const *)wanted, *each)) {
        *taken = g_strdup(*each);
        return info;
      }
    }
  }
  return NULL;
}

static void take_away(GKeyFile *file, const KilnActionInfo *loser, const char *lost)
{
  g_auto(GStrv) keys = kiln_keymap_dup_keys(loser);
  g_autoptr(GString) rest = g_string_new(NULL);
  for (char **each = keys; *each != NULL; each++)
    if (!g_str_equal(*each, lost))
      g_string_append_printf(rest, "%s%s", rest->len > 0 ? "|" : "", *each);
  g_key_file_set_string(file, KEYS, loser->action, rest->str);
}

void kiln_keymap_set(const KilnActionInfo *info, const char *keys)
{
  GKeyFile *file = kiln_preferences_edit(KILN_CHOICES);
  char *taken;
  for (const KilnActionInfo *loser;
       (loser = kiln_keymap_find(keys != NULL ? keys : info->keys, info, &taken)) != NULL;) {
    take_away(file, loser, taken);
    g_free(taken);
  }
  if (keys != NULL)
    g_key_file_set_string(file, KEYS, info->action, keys);
  if (keys == NULL || kiln_keymap_is_default(info))
    g_key_file_remove_key(file, KEYS, info->action, NULL);
  kiln_preferences_store(KILN_CHOICES);
  g_signal_emit_by_name(kiln_keymap_get(), "changed");
}

void kiln_keymap_reset(void)
{
  g_key_file_remove_group(kiln_preferences_edit(KILN_CHOICES), KEYS, NULL);
  kiln_preferences_store(KILN_CHOICES);
  g_signal_emit_by_name(kiln_keymap_get(), "changed");
}

char *kiln_keys_dup_pressed(GdkEvent *event)
{
  guint key = gdk_keyval_to_lower(gdk_key_event_get_keyval(event));
  GdkModifierType modifiers = gdk_event_get_modifier_state(event) & gtk_accelerator_get_default_mod_mask();
  if (gdk_key_event_is_modifier(event))
    return NULL;

  /* A sign such as "?" already says that Shift is held. */
  gunichar character = gdk_keyval_to_unicode(key);
  if (g_unichar_isgraph(character) && !g_unichar_isalpha(character))
    modifiers &= ~(gdk_key_event_get_consumed_modifiers(event) & GDK_SHIFT_MASK);
  return gtk_accelerator_name(key == GDK_KEY_ISO_Left_Tab ? GDK_KEY_Tab : key, modifiers);
}

static void kiln_keymap_class_init(KilnKeymapClass *class)
{
  g_signal_new("changed", KILN_TYPE_KEYMAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_keymap_init(KilnKeymap *self)
{
}
