#include "editor/tools/traits.h"

#include "editor/document/map-edit.h"
#include "editor/project/template-name.h"
#include "editor/tools/tool.h"
#include "shared/base/number.h"

/* Pyrogenesis wants every one of these fields. */
#define MARKER_SOURCE                                                                                        \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                             \
  "<!-- A place that only the editor shows. -->\n"                                                           \
  "<Entity>\n"                                                                                               \
  "  <Position>\n"                                                                                           \
  "    <Anchor>upright</Anchor>\n"                                                                           \
  "    <Altitude>0</Altitude>\n"                                                                             \
  "    <Floating>true</Floating>\n"                                                                          \
  "    <FloatDepth>0</FloatDepth>\n"                                                                         \
  "    <TurnRate>6</TurnRate>\n"                                                                             \
  "  </Position>\n"                                                                                          \
  "</Entity>\n"

static double read_length(const KilnParam *values, const char *path)
{
  double metres;
  return kiln_number_parse(kiln_param_get(values, path, ""), &metres) ? CLAMP(metres, 0, 10000) : 0;
}

KilnExtent kiln_extent_read(const KilnParam *values)
{
  const KilnParam *footprint = kiln_param_find(values, "Footprint");
  KilnExtent extent = {read_length(footprint, "Square/@width"), read_length(footprint, "Square/@depth"),
                       read_length(footprint, "Height")};
  extent.is_box = extent.width > 0 && extent.depth > 0;
  if (!extent.is_box)
    extent.width = extent.depth = 2 * read_length(footprint, "Circle/@radius");
  return extent;
}

const KilnParam *kiln_stage_get_template(KilnStage *stage, const char *name)
{
  /* Asking the world for a missing one would list it as a problem of the map. */
  if (name == NULL || !kiln_template_check_exists(kiln_stage_get_project(stage)->vfs, name, NULL))
    return NULL;
  return kiln_templates_get(kiln_world_get_templates(kiln_stage_get_world(stage)), name, (KilnOrigin){0});
}

int kiln_template_choose_player(KilnStage *stage, const char *name)
{
  if (kiln_param_find(kiln_stage_get_template(stage, name), "Ownership") == NULL)
    return -1;
  return g_str_has_prefix(name, "gaia/") ? 0 : 1;
}

static gboolean has_behaviour(const KilnWorld *world, const KilnParam *values)
{
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const char *name = ((const KilnParam *)values->children->pdata[i])->name;
    const KilnDescription *description = kiln_world_find_description(world, name);
    gboolean is_scripted = description != NULL && description->script != NULL;
    if ((is_scripted && !g_str_equal(name, "Identity")) ||
        g_strv_contains((const char *const[]){"UnitMotion", "Character", "TriggerRegion", NULL}, name))
      return TRUE;
  }
  return FALSE;
}

gboolean kiln_stage_is_scenery(KilnStage *stage, KilnEntityId id)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  if (*placement.name != '\0' || placement.player > 0 || placement.parent != 0 || placement.overrides != 0)
    return FALSE;
  const KilnWorld *world = kiln_stage_get_world(stage);
  const KilnParam *values = kiln_world_get_values(world, id);
  return kiln_param_find(values, "VisualActor") != NULL && !kiln_extent_read(values).is_box &&
         !has_behaviour(world, values);
}

gboolean kiln_stage_may_sweep_away(KilnStage *stage, KilnEntityId id)
{
  return !kiln_stage_is_locked(stage, id) && !kiln_stage_is_hidden(stage, id) &&
         kiln_stage_get_children(stage, id) == NULL;
}

static gboolean ensure_marker_template(KilnTransaction *transaction, KilnProject *project, const char *name)
{
  g_autofree char *path = kiln_template_dup_path(project->vfs, name);
  if (kiln_vfs_exists(project->vfs, path))
    return TRUE;
  KilnDocument *document = kiln_project_get_document(project, path, NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_static(MARKER_SOURCE, strlen(MARKER_SOURCE));
  if (document != NULL)
    kiln_transaction_write_file(transaction, document, bytes);
  return document != NULL;
}

KilnEntityId kiln_stage_add_marker(KilnTransaction *transaction, KilnStage *stage, const char *preferred,
                                   KilnPoint at)
{
  KilnPlacement placement = {.name = "", .template_name = preferred, .player = -1, .x = at.x, .z = at.z};
  g_autofree char *stand_in = g_strconcat("logic/", kiln_path_get_name(preferred), NULL);
  if (kiln_stage_get_template(stage, preferred) == NULL) {
    placement.template_name = stand_in;
    if (!ensure_marker_template(transaction, kiln_stage_get_project(stage), stand_in))
      return 0;
  }
  placement.id = kiln_stage_make_id(stage);
  kiln_map_add_entity(transaction, kiln_stage_get_map(stage), &placement);
  return placement.id;
}

KilnNode kiln_stage_ensure_component(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id,
                                     const char *name)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnNode components = kiln_ensure_child(transaction, map, kiln_stage_find(stage, id), 0, "Components");
  return kiln_ensure_child(transaction, map, components, 0, name);
}

void kiln_component_set_metres(KilnTransaction *transaction, KilnDocument *map, KilnNode component,
                               const char *key, double metres)
{
  KilnNode field = kiln_ensure_child(transaction, map, component, 0, key);
  kiln_transaction_set_attribute(transaction, map, field, "op", NULL);
  kiln_transaction_set_text(transaction, map, field,
                            kiln_number_format(kiln_round_to_centimetres(metres)).text);
}
