/* What the inspector does, for scripts. */
#include "editor/document/map-edit.h"
#include "editor/script/script-commands.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/entries.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/selection.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"

#define ENTITY                                                                                               \
  {                                                                                                          \
    "entity", N_("Entity"), KILN_FIELD_TEXT, .help = N_("A uid or a name")                                   \
  }
#define VALUE_PATH                                                                                           \
  {                                                                                                          \
    "path", N_("Path"), KILN_FIELD_TEXT, .help = N_("Like “Health/Max”, or a row of Placement like “X”")     \
  }
#define IN_TEMPLATE                                                                                          \
  {                                                                                                          \
    "in_template", N_("In template"), KILN_FIELD_BOOLEAN,                                                    \
        .help = N_("Work on the entity's template instead")                                                  \
  }
#define COORDINATE(key, label, initial)                                                                      \
  {                                                                                                          \
    key, label, KILN_FIELD_NUMBER, initial, -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE, "m"                   \
  }

static const KilnField of_entity[] = {ENTITY, IN_TEMPLATE};
static const KilnField of_path[] = {ENTITY, VALUE_PATH, IN_TEMPLATE};
static const KilnField of_value[] = {
    ENTITY, VALUE_PATH, {"value", N_("Value"), KILN_FIELD_TEXT}, IN_TEMPLATE};
static const KilnField of_component[] = {
    ENTITY, {"component", N_("Component"), KILN_FIELD_TEXT}, IN_TEMPLATE};
static const KilnField of_entry[] = {
    ENTITY, {"entry", N_("Entry"), KILN_FIELD_TEXT, .help = N_("Like “Locators/Muzzle”")}, IN_TEMPLATE};
static const KilnField of_source[] = {ENTITY, {"xml", N_("XML"), KILN_FIELD_TEXT}, IN_TEMPLATE};

static KilnEntityId look_up(KilnStage *stage, const char *name_or_uid, GError **error)
{
  KilnEntityId id = kiln_stage_look_up(stage, name_or_uid);
  if (id == 0)
    kiln_fail(error, NULL, 0, _("no entity on this map has the name or uid “%s”"), name_or_uid);
  return id;
}

/* For parameters that start with ENTITY and end with IN_TEMPLATE, the only one that may be left out. */
static gboolean find_subject(const KilnCall *call, KilnSubject *subject, GError **error)
{
  guint last = call->command->n_parameters - 1;
  if (!kiln_call_require(call, last, error))
    return FALSE;
  *subject = (KilnSubject){call->stage, look_up(call->stage, call->arguments[0].text, error),
                           call->arguments[last].boolean};
  return subject->entity != 0;
}

static gboolean is_of_placement(const char *path)
{
  return kiln_description_find_field(&kiln_placement_description, path) != NULL;
}

static gboolean give_value(KilnCall *call, const char *text)
{
  double number;
  if (text != NULL && kiln_number_parse(text, &number))
    return kiln_call_give_number(call, number);
  if (g_strcmp0(text, "true") != 0 && g_strcmp0(text, "false") != 0)
    return kiln_call_give_text(call, text);
  call->result = g_strdup(text);
  return TRUE;
}

static const char *get_component_value(KilnSubject subject, const char *path)
{
  const KilnParam *values = kiln_subject_get_values(subject);
  const KilnDescription *description = kiln_subject_find_description(subject, path);
  const char *slash = strchr(path, '/');
  gboolean has_component =
      description != NULL && slash != NULL && kiln_param_find(values, description->name) != NULL;
  const KilnField *field = has_component ? kiln_description_find_field(description, slash + 1) : NULL;
  return kiln_param_get(values, path, field != NULL ? kiln_field_get_initial(field) : NULL);
}

static gboolean get_value(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *path = call->arguments[1].text;
  if (!find_subject(call, &subject, error))
    return FALSE;
  if (!is_of_placement(path))
    return give_value(call, get_component_value(subject, path));
  g_autofree char *text = kiln_placement_field_dup_value(call->stage, subject.entity, path);
  return give_value(call, text);
}

/* The inspector offers only paths that exist, but a script may misspell one. */
static gboolean check_path(KilnSubject subject, const char *path, GError **error)
{
  const KilnDescription *description = kiln_subject_find_description(subject, path);
  const char *slash = strchr(path, '/');
  g_autofree char *parent = g_path_get_dirname(path);
  const KilnParam *values = kiln_subject_get_values(subject);
  gboolean is_entry_field = description != NULL && slash != NULL && kiln_param_find(values, parent) != NULL &&
                            kiln_description_find_entry_field(description, slash + 1) != NULL;
  return (slash != NULL && get_component_value(subject, path) != NULL) || is_entry_field ||
         kiln_fail(error, NULL, 0, _("the entity has no value “%s”"), path);
}

static gboolean set_value(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *path = call->arguments[1].text, *text = call->arguments[2].text;
  if (!find_subject(call, &subject, error))
    return FALSE;
  if (is_of_placement(path))
    return kiln_placement_field_set(call->stage, subject.entity, path, text, error);
  return check_path(subject, path, error) && kiln_subject_set_value(subject, path, text, error);
}

static gboolean revert_value(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *path = call->arguments[1].text;
  return find_subject(call, &subject, error) && check_path(subject, path, error) &&
         kiln_subject_revert_value(subject, path, error);
}

static gboolean add_component(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *name = call->arguments[1].text;
  if (!find_subject(call, &subject, error))
    return FALSE;
  if (kiln_world_find_description(kiln_stage_get_world(call->stage), name) == NULL)
    return kiln_fail(error, NULL, 0, _("there is no component called %s"), name);
  return kiln_subject_add_component(subject, name, error);
}

static gboolean check_present(KilnSubject subject, const char *path, GError **error)
{
  return kiln_param_find(kiln_subject_get_values(subject), path) != NULL ||
         kiln_fail(error, NULL, 0, _("the entity has no “%s”"), path);
}

static gboolean remove_component(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *name = call->arguments[1].text;
  if (!kiln_is_component_name(name))
    return kiln_fail(error, NULL, 0, _("there is no component called %s"), name);
  return find_subject(call, &subject, error) && check_present(subject, name, error) &&
         kiln_subject_remove_component(subject, name, error);
}

static gboolean check_has_entries(KilnSubject subject, const char *path, GError **error)
{
  const KilnDescription *description = kiln_subject_find_description(subject, path);
  return (description != NULL && description->n_entry_fields > 0) ||
         kiln_fail(error, NULL, 0, _("“%s” is not a component with entries"), path);
}

static gboolean add_entry(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *name = call->arguments[1].text;
  if (!find_subject(call, &subject, error) || !check_has_entries(subject, name, error) ||
      !kiln_entry_add(subject, name, error))
    return FALSE;
  g_autofree char *group = kiln_entry_dup_group_path(kiln_subject_find_description(subject, name));
  const GPtrArray *entries = kiln_param_find(kiln_subject_get_values(subject), group)->children;
  g_autofree char *path =
      g_strconcat(group, "/", ((const KilnParam *)entries->pdata[entries->len - 1])->name, NULL);
  return kiln_call_give_text(call, path);
}

static gboolean remove_entry(KilnCall *call, GError **error)
{
  KilnSubject subject;
  const char *path = call->arguments[1].text;
  if (strchr(path, '/') == NULL)
    return kiln_fail(error, NULL, 0, _("“%s” is not the path of an entry"), path);
  return find_subject(call, &subject, error) && check_has_entries(subject, path, error) &&
         check_present(subject, path, error) && kiln_entry_remove(subject, path, error);
}

static gboolean get_xml(KilnCall *call, GError **error)
{
  KilnSubject subject;
  if (!find_subject(call, &subject, error))
    return FALSE;
  g_autofree char *source = kiln_subject_dup_source(subject);
  return kiln_call_give_text(call, source);
}

static gboolean set_xml(KilnCall *call, GError **error)
{
  KilnSubject subject;
  return find_subject(call, &subject, error) &&
         kiln_subject_set_source(subject, call->arguments[1].text, error);
}

static const KilnField of_new_entity[] = {
    {"template", N_("Template"), KILN_FIELD_TEXT,
     .help = N_("Like “nature/pine”, or “actor|PATH” for scenery")},
    COORDINATE("x", N_("X"), NULL),
    COORDINATE("z", N_("Z"), NULL),
    {"facing", N_("Facing"), KILN_FIELD_NUMBER, .unit = "°"},
    {"player", N_("Player"), KILN_FIELD_INTEGER, "0", 0, KILN_MAX_PLAYERS},
    {"name", N_("Name"), KILN_FIELD_TEXT},
    {"scale", N_("Scale"), KILN_FIELD_NUMBER, "1", KILN_LEAST_SCALE, KILN_MOST_SCALE},
};

static gboolean add_entity(KilnCall *call, GError **error)
{
  const KilnValue *arguments = call->arguments;
  if (!kiln_call_require(call, 3, error))
    return FALSE;
  if (!g_str_has_prefix(arguments[0].text, KILN_SCENERY_PREFIX)) {
    const char *bar = strrchr(arguments[0].text, '|');
    g_autofree char *path =
        kiln_template_dup_path(call->project->vfs, bar != NULL ? bar + 1 : arguments[0].text);
    if (!kiln_vfs_exists(call->project->vfs, path))
      return kiln_fail(error, NULL, 0, _("there is no template called “%s”"), arguments[0].text);
  }

  KilnPlacement placement = {
      .id = kiln_stage_make_id(call->stage),
      .template_name = arguments[0].text,
      .x = arguments[1].number,
      .z = arguments[2].number,
      .yaw = arguments[3].number * G_PI / 180,
      .player = call->is_given[4] ? (int)arguments[4].number : -1,
      .scale = arguments[6].number,
      .seed = g_random_int_range(0, G_MAXUINT16),
  };
  g_autofree char *title = kiln_template_dup_title(placement.template_name);
  g_autofree char *step_name = g_strdup_printf(_("Place %s"), title);
  KilnDocument *map = kiln_stage_get_map(call->stage);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  KilnNode node = kiln_map_add_entity(transaction, map, &placement);
  if (node == 0) {
    kiln_transaction_cancel(transaction);
    return kiln_fail(error, NULL, 0, _("“%s” cannot be written into a map"), placement.template_name);
  }
  if (*arguments[5].text != '\0')
    kiln_transaction_set_attribute(transaction, map, node, "name", arguments[5].text);
  kiln_transaction_commit(transaction);
  return kiln_call_give_number(call, placement.id);
}

static const KilnField of_description[] = {ENTITY};

static gboolean describe_entity(KilnCall *call, GError **error)
{
  KilnEntityId id =
      kiln_call_require(call, 1, error) ? look_up(call->stage, call->arguments[0].text, error) : 0;
  if (id == 0)
    return FALSE;
  KilnPlacement placement = kiln_stage_get_placement(call->stage, id);
  const char *group = kiln_xml_attribute(kiln_stage_get_map(call->stage)->xml, placement.node, "group");
  JsonObject *entity = json_object_new();
  json_object_set_int_member(entity, "uid", id);
  json_object_set_string_member(entity, "name", placement.name);
  json_object_set_string_member(entity, "template", placement.template_name);
  json_object_set_string_member(entity, "group", group != NULL ? group : "");
  json_object_set_int_member(entity, "parent", placement.parent);
  json_object_set_int_member(entity, "player", placement.player);
  json_object_set_double_member(entity, "x", placement.x);
  json_object_set_double_member(entity, "z", placement.z);
  json_object_set_double_member(entity, "facing", placement.yaw * 180 / G_PI);
  json_object_set_double_member(entity, "scale", placement.scale);
  json_object_set_boolean_member(entity, "hidden", kiln_stage_is_hidden(call->stage, id));
  json_object_set_boolean_member(entity, "locked", kiln_stage_is_locked(call->stage, id));
  return kiln_call_give_object(call, entity);
}

static const KilnField of_search[] = {
    {"template", N_("Template"), KILN_FIELD_TEXT, "*",
     .help = N_("A pattern, in which * stands for any text")},
    COORDINATE("west", N_("West"), "-1000000"),
    COORDINATE("south", N_("South"), "-1000000"),
    COORDINATE("east", N_("East"), "1000000"),
    COORDINATE("north", N_("North"), "1000000"),
};

static gboolean find_entities(KilnCall *call, GError **error)
{
  const KilnValue *arguments = call->arguments;
  g_autoptr(GPatternSpec) pattern = g_pattern_spec_new(arguments[0].text);
  g_autoptr(GArray) ids = kiln_stage_find_within(call->stage, arguments[1].number, arguments[2].number,
                                                 arguments[3].number, arguments[4].number);
  JsonArray *found = json_array_new();
  for (guint i = 0; i < ids->len; i++) {
    KilnPlacement placement = kiln_stage_get_placement(call->stage, g_array_index(ids, KilnEntityId, i));
    if (g_pattern_spec_match_string(pattern, placement.template_name))
      json_array_add_int_element(found, placement.id);
  }
  return kiln_call_give_array(call, found);
}

static const KilnField of_selection[] = {
    {"entities", N_("Entities"), KILN_FIELD_TEXT, .help = N_("A uid, a name, or a list of uids")}};

static gboolean set_selection(KilnCall *call, GError **error)
{
  const char *text = call->arguments[0].text;
  kiln_toolbox_set_tool(call->toolbox, &kiln_select_tool);
  KilnEntityId named = kiln_stage_look_up(call->stage, text);
  if (named != 0) {
    kiln_stage_select(call->stage, named);
    return TRUE;
  }

  g_auto(GStrv) words = g_strsplit(text, " ", -1);
  guint count = g_strv_length(words);
  g_autofree KilnEntityId *ids = g_new(KilnEntityId, count);
  for (guint i = 0; i < count; i++) {
    ids[i] = look_up(call->stage, words[i], error);
    if (ids[i] == 0)
      return FALSE;
  }
  kiln_stage_set_selection(call->stage, ids, count);
  return TRUE;
}

static gboolean get_selection(KilnCall *call, GError **error)
{
  const GArray *selection = kiln_stage_get_selection(call->stage);
  JsonArray *ids = json_array_new();
  for (guint i = 0; i < selection->len; i++)
    json_array_add_int_element(ids, g_array_index(selection, KilnEntityId, i));
  return kiln_call_give_array(call, ids);
}

const KilnCommand kiln_entity_script_commands[] = {
    {"add-entity", N_("Add Entity"), N_("Place an entity, and return its uid"),
     KILN_PARAMETERS(of_new_entity), .run = add_entity},
    {"entity", N_("Entity"),
     N_("Return a table of uid, name, template, group, parent, player, x, z, facing, scale, hidden and "
        "locked"),
     KILN_PARAMETERS(of_description), .run = describe_entity},
    {"entities", N_("Entities"), N_("Return the uids of the entities that match, lowest first"),
     KILN_PARAMETERS(of_search), .run = find_entities},
    {"select", N_("Select"), N_("Take up the Select tool, and select these entities and no others"),
     KILN_PARAMETERS(of_selection), .run = set_selection},
    {"selection", N_("Selection"), N_("Return the uids of the selected entities"), .run = get_selection},
    {"get", N_("Get"), N_("Return a value as the inspector shows it, or nil"), KILN_PARAMETERS(of_path),
     .run = get_value},
    {"set", N_("Set a Value"), N_("Change a value, as the inspector does"), KILN_PARAMETERS(of_value),
     .run = set_value},
    {"revert", N_("Revert"), N_("Go back to the inherited value"), KILN_PARAMETERS(of_path),
     .run = revert_value},
    {"add-component", N_("Add Component"), N_("Attach a component"), KILN_PARAMETERS(of_component),
     .run = add_component},
    {"remove-component", N_("Remove Component"), N_("Remove a component"), KILN_PARAMETERS(of_component),
     .run = remove_component},
    {"add-entry", N_("Add Entry"), N_("Add a connection, a locator or the like, and return its path"),
     KILN_PARAMETERS(of_component), .run = add_entry},
    {"remove-entry", N_("Remove Entry"), N_("Remove a connection, a locator or the like"),
     KILN_PARAMETERS(of_entry), .run = remove_entry},
    {"get-xml", N_("Get XML"), N_("Return the entity as XML"), KILN_PARAMETERS(of_entity), .run = get_xml},
    {"set-xml", N_("Set XML"), N_("Replace the entity's XML"), KILN_PARAMETERS(of_source), .run = set_xml},
    {NULL},
};
