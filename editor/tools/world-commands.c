/* Commands on the map's surroundings: single settings, looks, and the sea's level. */
#include "editor/document/environment-edit.h"
#include "editor/project/looks.h"
#include "editor/tools/catalogue.h"
#include "shared/base/number.h"

static const KilnField setting_parameters[] = {
    {"setting", N_("Setting"), KILN_FIELD_TEXT, .help = N_("A key of the table that get_world gives")},
    {"value", N_("Value"), KILN_FIELD_TEXT,
     .help = N_("In the map's own units: angles are radians, and a colour is “red green blue”")},
};

static const KilnField apply_parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT,
     .help = N_("One that list_looks gives, or the path of a map to copy from")},
};

static const KilnField save_parameters[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("A look that has this name already is replaced")},
};

/* Without the noise of a float's last digits. */
static double as_written(float number)
{
  return g_ascii_strtod(kiln_number_format(number).text, NULL);
}

static void add_setting(JsonObject *object, const KilnSetting *setting, KilnSettingValue value)
{
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    json_object_set_double_member(object, setting->key, as_written(value.number));
    break;
  case KILN_SETTING_TYPE_COLOUR:
    json_object_set_array_member(object, setting->key, json_array_new());
    for (int i = 0; i < 3; i++)
      json_array_add_double_element(kiln_json_get_array(object, setting->key),
                                    as_written(value.colour.raw[i]));
    break;
  case KILN_SETTING_TYPE_CHOICE:
    json_object_set_string_member(object, setting->key, setting->choices[value.choice]);
    break;
  case KILN_SETTING_TYPE_FILE:
    json_object_set_string_member(object, setting->key, kiln_setting_get_file_name(setting, value));
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    json_object_set_boolean_member(object, setting->key, value.is_present);
    break;
  }
}

static gboolean get_world(KilnCall *call, GError **error)
{
  g_autoptr(JsonObject) object = json_object_new();
  for (const KilnSetting *setting = kiln_settings; setting < kiln_settings + KILN_N_SETTINGS; setting++)
    add_setting(object, setting, kiln_setting_get(setting, kiln_stage_get_environment(call->stage)));
  call->result = kiln_json_format(object);
  return TRUE;
}

static gboolean parse_colour(const KilnSetting *setting, const char *text, vec3s *colour, GError **error)
{
  double rgb[3];
  gboolean is_valid = kiln_numbers_parse(text, ' ', rgb, 3);
  for (int i = 0; is_valid && i < 3; i++) {
    is_valid = rgb[i] >= setting->min && rgb[i] <= setting->max;
    colour->raw[i] = (float)rgb[i];
  }
  return is_valid || kiln_fail(error, NULL, 0, _("%s: “%s” is not three numbers from 0 to %g"), setting->key,
                               text, setting->max);
}

static gboolean parse_setting(const KilnSetting *setting, const char *text, KilnSettingValue *value,
                              GError **error)
{
  if (setting->type == KILN_SETTING_TYPE_COLOUR)
    return parse_colour(setting, text, &value->colour, error);
  if (setting->type == KILN_SETTING_TYPE_FILE) {
    value->file.path = kiln_path_intern(setting->folder, text);
    return TRUE;
  }

  static const KilnFieldType field_types[] = {[KILN_SETTING_TYPE_NUMBER] = KILN_FIELD_NUMBER,
                                              [KILN_SETTING_TYPE_CHOICE] = KILN_FIELD_CHOICE,
                                              [KILN_SETTING_TYPE_PRESENCE] = KILN_FIELD_BOOLEAN};
  KilnField field = {setting->key, .type = field_types[setting->type], .min = setting->min,
                     .max = setting->max, .choices = setting->choices};
  KilnValue parsed;
  if (!kiln_field_parse(&field, text, &parsed, error))
    return FALSE;
  if (setting->type == KILN_SETTING_TYPE_NUMBER)
    value->number = (float)parsed.number;
  else if (setting->type == KILN_SETTING_TYPE_CHOICE)
    value->choice = parsed.choice;
  else
    value->is_present = parsed.boolean;
  return TRUE;
}

static gboolean set_world(KilnCall *call, GError **error)
{
  const KilnSetting *setting = kiln_setting_find(call->arguments[0].text);
  if (setting == NULL)
    return kiln_fail(error, NULL, 0, _("The world has no setting “%s”"), call->arguments[0].text);
  KilnSettingValue value = {.file = {0}};
  if (!parse_setting(setting, call->arguments[1].text, &value, error))
    return FALSE;

  g_autofree char *step = kiln_setting_dup_step_name(setting);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step);
  kiln_map_write_setting(transaction, kiln_stage_get_map(call->stage), setting, value);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static const KilnMood *find_mood(const char *name)
{
  for (const KilnMood *mood = kiln_moods; mood->name != NULL; mood++)
    if (g_str_equal(mood->name, name))
      return mood;
  return NULL;
}

static gboolean list_looks(KilnCall *call, GError **error)
{
  g_autoptr(GPtrArray) names = kiln_looks_list(call->project->vfs);
  g_autoptr(JsonNode) list = json_node_new(JSON_NODE_ARRAY);
  json_node_take_array(list, json_array_new());
  for (const KilnMood *mood = kiln_moods; mood->name != NULL; mood++)
    json_array_add_string_element(json_node_get_array(list), mood->name);
  for (guint i = 0; i < names->len; i++)
    json_array_add_string_element(json_node_get_array(list), names->pdata[i]);
  call->result = json_to_string(list, FALSE);
  return TRUE;
}

static gboolean apply_look(KilnCall *call, GError **error)
{
  const char *name = call->arguments[0].text;
  const KilnMood *mood = find_mood(name);
  KilnEnvironment look;
  if (mood == NULL && !kiln_look_load(call->project, name, &look, error))
    return FALSE;

  g_autofree char *label = mood != NULL ? g_strdup(_(mood->label)) : kiln_look_dup_label(name);
  g_autofree char *step = g_strdup_printf(_("Change to %s"), label);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step);
  if (mood != NULL)
    kiln_map_write_mood(transaction, kiln_stage_get_map(call->stage), mood);
  else
    kiln_map_write_look(transaction, kiln_stage_get_map(call->stage), &look);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean save_look(KilnCall *call, GError **error)
{
  if (*call->arguments[0].text == '\0')
    return kiln_fail(error, NULL, 0, _("The look needs a name"));
  g_autofree char *name = kiln_path_dup_identifier(call->arguments[0].text);
  if (find_mood(name) != NULL)
    return kiln_fail(error, NULL, 0, _("“%s” is built in; choose another name"), name);
  if (!kiln_look_save(call->project, kiln_stage_get_map(call->stage), name, error))
    return FALSE;
  call->notice = g_strdup_printf(_("The look is kept as %s%s.xml"), KILN_LOOK_FOLDER, name);
  call->result = g_steal_pointer(&name);
  return TRUE;
}

const KilnCommand kiln_world_commands[] = {
    {.name = "get-world",
     .label = N_("Get World"),
     .help = N_("Give every setting of the World pane, by key"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .run = get_world},
    {.name = "set-world",
     .label = N_("Set World"),
     .help = N_("Change one setting of the World pane"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = setting_parameters,
     .n_parameters = G_N_ELEMENTS(setting_parameters),
     .run = set_world},
    {.name = "list-looks",
     .label = N_("List Looks"),
     .help = N_("Give the names of the built-in times of day and weathers, and of the project's looks"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .needs_no_map = TRUE,
     .run = list_looks},
    {.name = "apply-look",
     .label = N_("Apply Look"),
     .help = N_("Give the map a look. Its sea keeps its level"),
     .section = KILN_SECTION_MAP,
     .is_unlisted = TRUE,
     .parameters = apply_parameters,
     .n_parameters = G_N_ELEMENTS(apply_parameters),
     .run = apply_look},
    {.name = "save-look",
     .label = N_("Save Look"),
     .help = N_("Keep this map's light, sky, weather, water and grading in the project, for any map to use"),
     .icon = "list-add-symbolic",
     .section = KILN_SECTION_MAP,
     .parameters = save_parameters,
     .n_parameters = G_N_ELEMENTS(save_parameters),
     .run = save_look},
    {NULL},
};
