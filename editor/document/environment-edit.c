#include "editor/document/environment-edit.h"

#include "editor/document/map-edit.h"
#include "shared/base/number.h"

const KilnMood kiln_moods[] = {
    {"dawn", N_("Dawn"), 6.4f, {.clouds = 0.3f}, 0.4f},
    {"noon", N_("Noon"), 12, {.clouds = 0.35f}, 1},
    {"sunset", N_("Sunset"), 17.7f, {.clouds = 0.45f}, 0.7f},
    {"night", N_("Night"), 23, {.clouds = 0.2f}, 0.5f},
    {"storm", N_("Storm"), 15, {.clouds = 1, .rain = 0.8f, .lightning = 0.5f}, 3},
    {"snow", N_("Snow"), 11, {.clouds = 0.85f, .snow = 0.6f}, 1},
    {NULL},
};

static KilnNode ensure_element(KilnTransaction *transaction, KilnDocument *map, const char *path)
{
  KilnNode root = kiln_xml_root(map->xml);
  KilnNode node =
      kiln_ensure_child(transaction, map, root, kiln_xml_child(map->xml, root, "Terrain"), "Environment");
  g_auto(GStrv) names = g_strsplit(path, "/", -1);
  for (char **name = names; *name != NULL; name++)
    node = kiln_ensure_child(transaction, map, node, 0, *name);
  return node;
}

static void write_text(KilnTransaction *transaction, KilnDocument *map, const char *element,
                       const char *attribute, const char *text)
{
  KilnNode node = ensure_element(transaction, map, element);
  if (attribute != NULL)
    kiln_transaction_set_attribute(transaction, map, node, attribute, text);
  else
    kiln_transaction_set_text(transaction, map, node, text);
}

static void remove_element(KilnTransaction *transaction, KilnDocument *map, const char *path)
{
  for (KilnNode node; (node = kiln_environment_find_element(map->xml, path)) != 0;)
    kiln_transaction_remove(transaction, map, node);
}

/* A map of Pyrogenesis's keeps the setting where that engine will find it. */
static gboolean uses_older_element(const KilnXml *map, const KilnSetting *setting)
{
  if (setting->older_element == NULL || kiln_map_is_native(map))
    return FALSE;
  g_autofree char *parent = g_path_get_dirname(setting->older_element);
  KilnNode newer = kiln_environment_find_element(map, setting->element);
  return kiln_environment_find_element(map, parent) != 0 &&
         kiln_xml_attribute(map, newer, setting->attribute) == NULL;
}

static void write_number(KilnTransaction *transaction, KilnDocument *map, const KilnSetting *setting,
                         float number)
{
  KilnNumberText written = kiln_number_format(CLAMP(number, setting->min, setting->max));
  if (uses_older_element(map->xml, setting))
    write_text(transaction, map, setting->older_element, NULL, written.text);
  else
    write_text(transaction, map, setting->element, setting->attribute, written.text);
}

static gboolean are_equal(const KilnSetting *setting, KilnSettingValue first, KilnSettingValue second)
{
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    return first.number == second.number;
  case KILN_SETTING_TYPE_COLOUR:
    return glms_vec3_eqv(first.colour, second.colour);
  case KILN_SETTING_TYPE_CHOICE:
    return first.choice == second.choice;
  case KILN_SETTING_TYPE_FILE:
    return first.file.path == second.file.path;
  case KILN_SETTING_TYPE_PRESENCE:
    break;
  }
  return !first.is_present == !second.is_present;
}

void kiln_map_write_setting(KilnTransaction *transaction, KilnDocument *map, const KilnSetting *setting,
                            KilnSettingValue value)
{
  KilnEnvironment current = kiln_environment_default();
  kiln_environment_read_settings(&current, map->xml, NULL);
  if (are_equal(setting, value, kiln_setting_get(setting, &current)))
    return;

  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    write_number(transaction, map, setting, value.number);
    break;
  case KILN_SETTING_TYPE_COLOUR:
    for (int i = 0; i < 3; i++)
      write_text(transaction, map, setting->element, (char[]){"rgb"[i], '\0'},
                 kiln_number_format(CLAMP(value.colour.raw[i], setting->min, setting->max)).text);
    break;
  case KILN_SETTING_TYPE_CHOICE:
    write_text(transaction, map, setting->element, setting->attribute, setting->choices[value.choice]);
    break;
  case KILN_SETTING_TYPE_FILE:
    if (value.file.path != NULL)
      write_text(transaction, map, setting->element, setting->attribute,
                 kiln_setting_get_file_name(setting, value));
    else
      remove_element(transaction, map, setting->element);
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    if (value.is_present)
      ensure_element(transaction, map, setting->element);
    else
      remove_element(transaction, map, setting->element);
    break;
  }
}

char *kiln_setting_dup_step_name(const KilnSetting *setting)
{
  if (g_str_equal(setting->group, setting->label))
    return g_strdup_printf(_("Change %s"), _(setting->label));
  return g_strdup_printf(_("Change %s: %s"), _(setting->group), _(setting->label));
}

void kiln_map_write_mood(KilnTransaction *transaction, KilnDocument *map, const KilnMood *mood)
{
  const struct {
    KilnSettingId id;
    KilnSettingValue value;
  } changes[] = {
      {KILN_SETTING_CLOCK, {.is_present = TRUE}},
      {KILN_SETTING_HOUR, {.number = mood->hour}},
      {KILN_SETTING_CLOUDS, {.number = mood->weather.clouds}},
      {KILN_SETTING_RAIN, {.number = mood->weather.rain}},
      {KILN_SETTING_SNOW, {.number = mood->weather.snow}},
      {KILN_SETTING_LIGHTNING, {.number = mood->weather.lightning}},
      {KILN_SETTING_WIND_STRENGTH, {.number = mood->wind_strength}},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++)
    kiln_map_write_setting(transaction, map, &kiln_settings[changes[i].id], changes[i].value);
}
