/* Commands that name entities and arrange them under parents and in groups. A child shows under its parent,
 * so only the head of a family has a group. */
#include "editor/tools/catalogue.h"
#include "editor/tools/entity-list.h"
#include "editor/tools/family.h"
#include "editor/tools/rename.h"

static gboolean rename_entity(KilnCall *call, GError **error)
{
  const char *which = call->arguments[0].text;
  KilnEntityId id =
      *which != '\0' ? kiln_stage_look_up(call->stage, which) : kiln_stage_get_last_selected(call->stage);
  if (id == 0)
    return kiln_fail(error, NULL, 0, _("No entity on this map has the name or uid “%s”"), which);
  g_autofree char *name = g_strstrip(g_strdup(call->arguments[1].text));
  return kiln_entity_rename(call->stage, id, name, error);
}

/* Each head among `ids` gets that parent and that group. Either may be none. */
static gboolean move(KilnCall *call, const GArray *ids, KilnEntityId parent, const char *group,
                     const char *step_name, GError **error)
{
  g_autoptr(GArray) heads = kiln_entity_list_dup_heads(call->stage, ids);
  for (guint i = 0; parent != 0 && i < heads->len; i++)
    if (!kiln_family_check_parent(call->stage, g_array_index(heads, KilnEntityId, i), parent, error))
      return FALSE;

  g_autoptr(GArray) nodes = kiln_entity_list_dup_nodes(call->stage, heads);
  g_autofree char *uid = parent != 0 ? g_strdup_printf("%u", parent) : NULL;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, step_name);
  kiln_entity_nodes_set(transaction, call->stage, nodes, "parent", uid);
  kiln_entity_nodes_set(transaction, call->stage, nodes, "group", *group != '\0' ? group : NULL);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean set_parent(KilnCall *call, GError **error)
{
  const char *which = call->arguments[1].text;
  KilnEntityId parent = kiln_stage_look_up(call->stage, which);
  if (parent == 0)
    return kiln_fail(error, NULL, 0, _("No entity on this map has the name or uid “%s”"), which);
  g_autoptr(GArray) ids = kiln_entity_list_parse(call->stage, call->arguments[0].text, error);
  return ids != NULL && move(call, ids, parent, "", _("Change Parent"), error);
}

static gboolean parent_to_last(KilnCall *call, GError **error)
{
  const GArray *selection = kiln_stage_get_selection(call->stage);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  g_array_append_vals(ids, selection->data, selection->len - 1);
  return move(call, ids, kiln_stage_get_last_selected(call->stage), "", _("Change Parent"), error);
}

static gboolean move_to_top(KilnCall *call, GError **error)
{
  return move(call, kiln_stage_get_selection(call->stage), 0, "", _("Move to Top Level"), error);
}

static gboolean move_to_group(KilnCall *call, GError **error)
{
  g_autofree char *group = g_strstrip(g_strdup(call->arguments[0].text));
  g_autoptr(GArray) ids = kiln_entity_list_parse(call->stage, call->arguments[1].text, error);
  return ids != NULL &&
         move(call, ids, 0, group, *group != '\0' ? _("Move to Group") : _("Move to Top Level"), error);
}

/* The KilnEntityId that have the group. */
static GArray *list_members(KilnStage *stage, const char *group)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  GArray *ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml)) {
    KilnEntityId id =
        g_strcmp0(kiln_xml_attribute(xml, node, "group"), group) == 0 ? kiln_map_read_id(xml, node) : 0;
    if (id != 0)
      g_array_append_val(ids, id);
  }
  return ids;
}

static char *dup_free_group_name(KilnStage *stage)
{
  const KilnXml *xml = kiln_stage_get_map(stage)->xml;
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  KILN_XML_FOREACH (node, xml, kiln_map_get_entities(xml))
    if (kiln_xml_attribute(xml, node, "group") != NULL)
      g_hash_table_add(taken, (gpointer)kiln_xml_attribute(xml, node, "group"));
  for (int number = 1;; number++) {
    g_autofree char *name = g_strdup_printf(_("Group %d"), number);
    if (!g_hash_table_contains(taken, name))
      return g_steal_pointer(&name);
  }
}

static KilnEntityId find_eldest(KilnStage *stage, KilnEntityId id)
{
  for (int depth = 0; depth < KILN_MAX_PARENT_DEPTH; depth++) {
    KilnEntityId parent = kiln_stage_get_placement(stage, id).parent;
    if (kiln_stage_find(stage, parent) == 0)
      break;
    id = parent;
  }
  return id;
}

static void set_group(KilnCall *call, const GArray *ids, const char *group)
{
  g_autoptr(GArray) nodes = kiln_entity_list_dup_nodes(call->stage, ids);
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _(call->command->label));
  kiln_entity_nodes_set(transaction, call->stage, nodes, "group", group);
  kiln_transaction_commit(transaction);
}

/* A selected child brings its family, since taking it from its parent would change the game. */
static gboolean group_selection(KilnCall *call, GError **error)
{
  const GArray *selection = kiln_stage_get_selection(call->stage);
  g_autoptr(GArray) heads = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < selection->len; i++) {
    KilnEntityId head = find_eldest(call->stage, g_array_index(selection, KilnEntityId, i));
    g_array_append_val(heads, head);
  }
  call->result = call->command->variant ? dup_free_group_name(call->stage) : NULL;
  set_group(call, heads, call->result);
  return TRUE;
}

static GArray *list_members_called_for(KilnCall *call, GError **error)
{
  g_autoptr(GArray) members = list_members(call->stage, call->arguments[0].text);
  if (members->len > 0)
    return g_steal_pointer(&members);
  kiln_fail(error, NULL, 0, _("This map has no group called “%s”"), call->arguments[0].text);
  return NULL;
}

static gboolean rename_group(KilnCall *call, GError **error)
{
  g_autoptr(GArray) members = list_members_called_for(call, error);
  g_autofree char *name = g_strstrip(g_strdup(call->arguments[1].text));
  g_autoptr(GArray) namesakes = list_members(call->stage, name);
  if (members == NULL)
    return FALSE;
  if (*name == '\0')
    return kiln_fail(error, NULL, 0, _("A group needs a name"));
  if (namesakes->len > 0 && !g_str_equal(name, call->arguments[0].text))
    return kiln_fail(error, NULL, 0, _("Another group is already called “%s”"), name);
  set_group(call, members, name);
  return TRUE;
}

static gboolean dissolve_group(KilnCall *call, GError **error)
{
  g_autoptr(GArray) members = list_members_called_for(call, error);
  if (members != NULL)
    set_group(call, members, NULL);
  return members != NULL;
}

static gboolean select_group(KilnCall *call, GError **error)
{
  g_autoptr(GArray) members = list_members_called_for(call, error);
  if (members == NULL)
    return FALSE;
  g_autoptr(GArray) all = kiln_entity_list_dup_with_descendants(call->stage, members);
  kiln_stage_set_selection(call->stage, (const KilnEntityId *)all->data, all->len);
  return TRUE;
}

static gboolean has_selection(KilnToolbox *toolbox)
{
  return kiln_stage_get_selection(kiln_toolbox_get_stage(toolbox))->len > 0;
}

static gboolean has_several_selected(KilnToolbox *toolbox)
{
  return kiln_stage_get_selection(kiln_toolbox_get_stage(toolbox))->len > 1;
}

static const KilnField renaming[] = {
    {.key = "entity", .type = KILN_FIELD_TEXT, .help = N_("A uid or a name; with none, the last selected")},
    {.key = "name", .type = KILN_FIELD_TEXT, .help = N_("Its new name; with none, it becomes unnamed")},
};

static const KilnField parenting[] = {
    KILN_ENTITIES_PARAMETER,
    {.key = "parent", .type = KILN_FIELD_TEXT, .help = N_("The uid or name of what they are to move with")},
};

static const KilnField grouping[] = {
    {.key = "group", .type = KILN_FIELD_TEXT, .help = N_("An old or a new group; with none, the top level")},
    KILN_ENTITIES_PARAMETER,
};

static const KilnField group_renaming[] = {
    {.key = "group", .type = KILN_FIELD_TEXT, .help = N_("The group’s name")},
    {.key = "name", .type = KILN_FIELD_TEXT, .help = N_("Its new name")},
};

const KilnCommand kiln_tree_commands[] = {
    {.name = "group",
     .label = N_("Group"),
     .help = N_("Put the selection in a new group"),
     .icon = "folder-symbolic",
     .keys = "<Control>j",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_selection,
     .run = group_selection,
     .variant = TRUE},
    {.name = "ungroup",
     .label = N_("Ungroup"),
     .help = N_("Take the selection out of its groups"),
     .keys = "<Control><Shift>j",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_selection,
     .run = group_selection,
     .variant = FALSE},
    {.name = "move-to-group",
     .label = N_("Move to Group"),
     .help = N_("Put entities in a group, taking them from any parent"),
     .section = KILN_SECTION_ARRANGE,
     .parameters = grouping,
     .n_parameters = G_N_ELEMENTS(grouping),
     .run = move_to_group},
    {.name = "parent-to-last",
     .label = N_("Parent to Last Selected"),
     .help = N_("Make the entity that was selected last the parent of the others"),
     .keys = "<Control>k",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_several_selected,
     .run = parent_to_last},
    {.name = "move-to-top-level",
     .label = N_("Move to Top Level"),
     .help = N_("Take the selection from its parents and out of its groups"),
     .keys = "<Alt>k",
     .section = KILN_SECTION_ARRANGE,
     .is_enabled = has_selection,
     .run = move_to_top},
    {.name = "set-parent",
     .label = N_("Set Parent"),
     .help = N_("Give entities a parent, unless that would make a loop"),
     .section = KILN_SECTION_ARRANGE,
     .is_unlisted = TRUE,
     .parameters = parenting,
     .n_parameters = G_N_ELEMENTS(parenting),
     .run = set_parent},
    {.name = "rename-entity",
     .label = N_("Rename Entity"),
     .help = N_("Name an entity. The map’s connections to it follow"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .parameters = renaming,
     .n_parameters = G_N_ELEMENTS(renaming),
     .run = rename_entity},
    {.name = "rename-group",
     .label = N_("Rename Group"),
     .help = N_("Give a group another name"),
     .section = KILN_SECTION_ARRANGE,
     .is_unlisted = TRUE,
     .parameters = group_renaming,
     .n_parameters = 2,
     .run = rename_group},
    {.name = "dissolve-group",
     .label = N_("Dissolve Group"),
     .help = N_("Remove a group, and keep its members"),
     .section = KILN_SECTION_ARRANGE,
     .is_unlisted = TRUE,
     .parameters = group_renaming,
     .n_parameters = 1,
     .run = dissolve_group},
    {.name = "select-group",
     .label = N_("Select Group"),
     .help = N_("Select a group’s members and their descendants"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .parameters = group_renaming,
     .n_parameters = 1,
     .run = select_group},
    {NULL},
};
