/* Commands that hide and lock entities. Both are attributes that only the editor reads. */
#include "editor/tools/catalogue.h"
#include "editor/tools/entity-list.h"

enum {
  HIDDEN,
  LOCKED
};

static const struct {
  const char *attribute, *step_names[2]; /* For clearing it, and for setting it. */
  gboolean (*is_set)(KilnStage *stage, KilnEntityId id);
} switches[] = {
    [HIDDEN] = {"hidden", {N_("Show"), N_("Hide")}, kiln_stage_is_hidden},
    [LOCKED] = {"locked", {N_("Unlock"), N_("Lock")}, kiln_stage_is_locked},
};

static void set_on_families(KilnCall *call, const GArray *ids, gboolean is_set)
{
  int which = call->command->variant;
  g_autoptr(GArray) all = kiln_entity_list_dup_with_descendants(call->stage, ids);
  g_autoptr(GArray) nodes = kiln_entity_list_dup_nodes(call->stage, all);
  KilnTransaction *transaction =
      kiln_history_begin(call->project->history, _(switches[which].step_names[is_set]));
  kiln_entity_nodes_set(transaction, call->stage, nodes, switches[which].attribute, is_set ? "true" : NULL);
  kiln_transaction_commit(transaction);
}

static gboolean toggle_selection(KilnCall *call, GError **error)
{
  const GArray *selection = kiln_stage_get_selection(call->stage);
  gboolean all_are_set = TRUE;
  for (guint i = 0; i < selection->len && all_are_set; i++)
    all_are_set =
        switches[call->command->variant].is_set(call->stage, g_array_index(selection, KilnEntityId, i));
  set_on_families(call, selection, !all_are_set);
  return TRUE;
}

static gboolean set_listed(KilnCall *call, GError **error)
{
  g_autoptr(GArray) ids = kiln_entity_list_parse(call->stage, call->arguments[0].text, error);
  if (ids != NULL)
    set_on_families(call, ids, call->arguments[1].boolean);
  return ids != NULL;
}

static gboolean clear_all(KilnCall *call, GError **error)
{
  KilnDocument *map = kiln_stage_get_map(call->stage);
  const char *attribute = switches[call->command->variant].attribute;
  KilnTransaction *transaction = kiln_history_begin(call->project->history, _(call->command->label));
  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml))
    if (kiln_xml_attribute(map->xml, node, attribute) != NULL)
      kiln_transaction_set_attribute(transaction, map, node, attribute, NULL);
  kiln_transaction_commit(transaction);
  return TRUE;
}

static gboolean has_selection(KilnToolbox *toolbox)
{
  return kiln_stage_get_last_selected(kiln_toolbox_get_stage(toolbox)) != 0;
}

static const KilnField hiding_parameters[] = {
    KILN_ENTITIES_PARAMETER,
    {.key = "hidden", .type = KILN_FIELD_BOOLEAN, .initial = "true", .help = N_("False shows them again")},
};

static const KilnField locking_parameters[] = {
    KILN_ENTITIES_PARAMETER,
    {.key = "locked", .type = KILN_FIELD_BOOLEAN, .initial = "true", .help = N_("False unlocks them")},
};

const KilnCommand kiln_hiding_commands[] = {
    {.name = "hide",
     .label = N_("Hide or Show"),
     .help = N_("Hide the selection while editing, or show it again. The game still shows it"),
     .icon = "view-conceal-symbolic",
     .keys = "h",
     .section = KILN_SECTION_EDIT,
     .is_enabled = has_selection,
     .run = toggle_selection,
     .variant = HIDDEN},
    {.name = "show-all",
     .label = N_("Show All"),
     .help = N_("Show every hidden entity"),
     .icon = "view-reveal-symbolic",
     .keys = "<Alt>h",
     .section = KILN_SECTION_EDIT,
     .run = clear_all,
     .variant = HIDDEN},
    {.name = "lock",
     .label = N_("Lock or Unlock"),
     .help = N_("Keep the selection from being picked in the view, or allow that again"),
     .icon = "changes-prevent-symbolic",
     .keys = "l",
     .section = KILN_SECTION_EDIT,
     .is_enabled = has_selection,
     .run = toggle_selection,
     .variant = LOCKED},
    {.name = "unlock-all",
     .label = N_("Unlock All"),
     .help = N_("Unlock every locked entity"),
     .icon = "changes-allow-symbolic",
     .keys = "<Alt>l",
     .section = KILN_SECTION_EDIT,
     .run = clear_all,
     .variant = LOCKED},
    {.name = "set-hidden",
     .label = N_("Set Hidden"),
     .help = N_("Hide or show entities, with their descendants, while editing"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .parameters = hiding_parameters,
     .n_parameters = G_N_ELEMENTS(hiding_parameters),
     .run = set_listed,
     .variant = HIDDEN},
    {.name = "set-locked",
     .label = N_("Set Locked"),
     .help = N_("Lock or unlock entities, with their descendants"),
     .section = KILN_SECTION_EDIT,
     .is_unlisted = TRUE,
     .parameters = locking_parameters,
     .n_parameters = G_N_ELEMENTS(locking_parameters),
     .run = set_listed,
     .variant = LOCKED},
    {NULL},
};
