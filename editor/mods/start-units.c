/* The starters that make a unit, and that change one. */
#include "editor/assets/rewrite.h"
#include "editor/assets/transfer.h"
#include "editor/document/map-edit.h"
#include "editor/mods/model-unit.h"
#include "editor/mods/starters.h"
#include "runtime/game/level.h"

#define XML_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
#define HEALTH "Health/Max"
#define SPEED "UnitMotion/WalkSpeed"
#define MULTIPLIED " op=\"mul\""

/* Metres between the new unit and its model, where it is placed on a map. */
#define COMPANION_DISTANCE 2.0

/* `path` is a component and one of its values. */
static void append_value(GString *xml, const char *path, const char *attributes, const char *text)
{
  g_auto(GStrv) names = g_strsplit(path, "/", 2);
  g_autofree char *escaped = g_markup_escape_text(text, -1);
  g_string_append_printf(xml, "  <%s>\n    <%s%s>%s</%s>\n  </%s>\n", names[0], names[1], attributes, escaped,
                         names[1], names[0]);
}

/* Takes `xml`, and closes its root. */
static gboolean write_entity(const KilnModStart *start, const char *path, GString *xml, GError **error)
{
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(xml, "</Entity>\n"));
  return kiln_transfer_write(start->project, start->transaction, path, bytes, error);
}

static gboolean write_patch(const KilnModStart *start, const char *template_name, const char *value_path,
                            const char *attributes, const char *text, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  g_autofree char *template_path = kiln_template_dup_path(vfs, template_name);
  g_autofree char *path = kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), template_path);
  GString *xml =
      g_string_new(XML_DECLARATION "<!-- Only what differs from the inherited template. -->\n<Entity>\n");
  append_value(xml, value_path, attributes, text);
  return write_entity(start, path, xml, error);
}

char *kiln_start_balance(const KilnModStart *start, GError **error)
{
  g_autoptr(KilnModelUnit) model = kiln_model_unit_choose(start->project->vfs, error);
  if (model == NULL)
    return NULL;
  const char *path = kiln_param_find(model->values, HEALTH) != NULL ? HEALTH : SPEED;
  gboolean is_set = kiln_param_find(model->values, path) != NULL;
  if (!write_patch(start, model->name, path, is_set ? MULTIPLIED : "", is_set ? "1.25" : "5", error))
    return NULL;
  return kiln_template_dup_path(start->project->vfs, model->name);
}

static GString *describe_champion(const KilnModelUnit *model, const char *name)
{
  g_autofree char *root = g_markup_printf_escaped("<Entity parent=\"%s\">\n", model->name);
  GString *xml = g_string_append(g_string_new(XML_DECLARATION), root);
  if (kiln_param_find(model->values, HEALTH) != NULL)
    append_value(xml, HEALTH, MULTIPLIED, "1.5");

  /* 0 A.D. would show it under its model's name, select it with those, and promote it to one of them. */
  const char *const identity[][2] = {
      {"GenericName", "Champion"}, {"SpecificName", "Champion"}, {"SelectionGroupName", name}};
  const KilnParam *inherited = kiln_param_find(model->values, "Identity");
  g_autoptr(GString) names = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(identity); i++) {
    g_autofree char *text = g_markup_escape_text(identity[i][1], -1);
    if (kiln_param_find(inherited, identity[i][0]) != NULL)
      g_string_append_printf(names, "    <%s>%s</%s>\n", identity[i][0], text, identity[i][0]);
  }
  if (names->len > 0)
    g_string_append_printf(xml, "  <Identity>\n%s  </Identity>\n", names->str);
  if (kiln_param_find(model->values, "Promotion") != NULL)
    g_string_append(xml, "  <Promotion disable=\"\"/>\n");
  if (kiln_param_find(model->values, SPEED) != NULL)
    append_value(xml, SPEED, MULTIPLIED, "1.2");
  return xml;
}

/* In a game that trains nothing, a player meets the unit only if it stands on a map. */
static gboolean place_beside_model(const KilnModStart *start, const KilnModelUnit *model, const char *name,
                                   GError **error)
{
  g_autofree char *path = kiln_level_dup_start_map(start->project->vfs, NULL);
  if (path == NULL || !kiln_path_is_map(path))
    return TRUE;
  KilnDocument *map = kiln_project_get_parsed(start->project, path, error);
  KilnPlacement placement = map != NULL ? kiln_map_find_owned(map->xml, model->name) : (KilnPlacement){0};
  if (placement.id == 0)
    return map != NULL;

  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml))
    placement.id = MAX(placement.id, kiln_map_read_id(map->xml, node) + 1);
  placement.template_name = name;
  placement.x += COMPANION_DISTANCE;
  kiln_map_add_entity(start->transaction, map, &placement);
  return TRUE;
}

/* It is named after the mod, so that two mods which began this way have no file in common. */
char *kiln_start_unit(const KilnModStart *start, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  g_autoptr(KilnModelUnit) model = kiln_model_unit_choose(vfs, error);
  if (model == NULL)
    return NULL;
  int folder_length = (int)(kiln_path_get_name(model->name) - model->name);
  g_autofree char *name =
      g_strdup_printf("%.*s%s_champion", folder_length, model->name, kiln_vfs_get_top(vfs)->name);
  g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
  if (!write_entity(start, path, describe_champion(model, name), error))
    return NULL;

  gboolean is_met = model->trainer != NULL ? write_patch(start, model->trainer, model->roster,
                                                         " datatype=\"tokens\"", name, error)
                                           : place_beside_model(start, model, name, error);
  return is_met ? g_steal_pointer(&path) : NULL;
}
