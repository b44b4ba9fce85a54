/* Making entities from templates and maps, and starting them. */
#include "runtime/sim/world-private.h"

#include "runtime/script/sandbox.h"

#define SYSTEM_FOLDER "simulation/system/"

static void add_native_components(KilnWorld *world, KilnEntity *entity)
{
  for (guint i = 0; i < kiln_param_count(entity->values); i++) {
    const KilnParam *component = entity->values->children->pdata[i];
    KilnNativeKind kind = kiln_world_find_native(world, component->name);
    if (kind != KILN_N_NATIVE_KINDS)
      kiln_entity_add(world, entity, kind, component);
  }
}

static void apply_placement(KilnWorld *world, KilnEntity *entity, const KilnPlacement *placement)
{
  KilnPosition *position = kiln_entity_get(world, entity, KILN_POSITION);
  KilnOwnership *ownership = kiln_entity_get(world, entity, KILN_OWNERSHIP);
  KilnVisualActor *visual = kiln_entity_get(world, entity, KILN_VISUAL_ACTOR);
  if (position != NULL) {
    position->at = (KilnPoint){placement->x, placement->z};
    position->yaw = placement->yaw;
    position->pitch = placement->pitch;
    position->roll = placement->roll;
    position->scale = kiln_placement_get_scale(placement);
    position->altitude = CLAMP(position->altitude + placement->height, -KILN_MAX_ALTITUDE, KILN_MAX_ALTITUDE);
  }
  if (ownership != NULL)
    ownership->player = placement->player;
  if (visual != NULL)
    kiln_visual_actor_set_seed(visual, placement->seed);
}

KilnEntity *kiln_entity_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement)
{
  KilnEntity *entity = kiln_entity_new(world, placement->id);
  kiln_entity_set_name(world, entity, placement->name);
  entity->template_name = g_intern_string(placement->template_name);
  entity->origin = placement->template_origin;
  entity->values = kiln_templates_get(world->templates, placement->template_name, placement->template_origin);
  entity->is_broken = entity->values == NULL;
  if (!entity->is_broken && placement->overrides != 0) {
    entity->own_values = kiln_templates_override(world->templates, entity->values, map, placement->overrides);
    entity->values = entity->own_values;
    kiln_world_check_values(world, entity->values);
  }

  if (entity->is_broken)
    kiln_entity_add(world, entity, KILN_POSITION, NULL);
  add_native_components(world, entity);
  apply_placement(world, entity, placement);
  return entity;
}

void kiln_world_spawn(KilnWorld *world, const KilnXml *map, const KilnPlacement *placement)
{
  g_return_if_fail(placement->id != 0);
  kiln_world_destroy(world, placement->id);
  kiln_entity_spawn(world, map, placement);
}

/* An entity that came from this very place in the map, and was carried back to it, is not made again. Any
 * other whose uid is taken gets a new id. */
static KilnEntity *spawn_or_recognise(KilnWorld *world, const KilnXml *map, KilnPlacement placement)
{
  KilnEntity *present = kiln_world_find_entity(world, placement.id);
  if (present != NULL && g_strcmp0(present->template_name, placement.template_name) == 0)
    return present;
  if (present != NULL || g_hash_table_contains(world->scenes.kept_ids, GUINT_TO_POINTER(placement.id)))
    placement.id = kiln_world_make_id(world);
  return kiln_entity_spawn(world, map, &placement);
}

typedef struct {
  KilnEntity *child;
  guint32 parent;
  KilnOrigin origin;
} Adoption;

void kiln_world_report_uid(const KilnWorld *world, KilnOrigin origin)
{
  kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, origin,
                    _("an entity needs a uid above 0 that no other has"));
}

void kiln_world_report_parent(const KilnWorld *world, KilnOrigin origin, KilnEntityId parent)
{
  if (kiln_world_find_entity(world, parent) == NULL)
    kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, origin,
                      _("the parent, uid %u, is not in the map"), parent);
  else
    kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, origin,
                      _("the entity is its own ancestor, or has more than %d"), KILN_MAX_PARENT_DEPTH);
}

static void adopt(KilnWorld *world, const Adoption *adoption, GHashTable *by_uid)
{
  KilnEntity *parent = g_hash_table_lookup(by_uid, GUINT_TO_POINTER(adoption->parent));
  if (parent == NULL || !kiln_entity_set_parent(world, adoption->child, parent))
    kiln_world_report_parent(world, adoption->origin, adoption->parent);
}

void kiln_world_spawn_map(KilnWorld *world, const KilnXml *map)
{
  g_autoptr(GHashTable) by_uid = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) adoptions = g_array_new(FALSE, FALSE, sizeof(Adoption));
  guint64 last_old_serial = world->n_entities_made;
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (!kiln_xml_is(map, node, "Entity"))
      continue;
    KilnPlacement placement = kiln_map_read_placement(map, node, world->desc.problems);
    if (placement.id == 0 || g_hash_table_contains(by_uid, GUINT_TO_POINTER(placement.id))) {
      kiln_world_report_uid(world, kiln_xml_origin(map, node));
      continue;
    }
    Adoption adoption = {spawn_or_recognise(world, map, placement), placement.parent,
                         kiln_xml_origin(map, node)};
    g_hash_table_insert(by_uid, GUINT_TO_POINTER(placement.id), adoption.child);
    if (placement.parent != 0 && adoption.child->serial > last_old_serial)
      g_array_append_val(adoptions, adoption);
  }

  for (guint i = 0; i < adoptions->len; i++)
    adopt(world, &g_array_index(adoptions, Adoption, i), by_uid);
  kiln_connections_renumber(world, by_uid, last_old_serial);
}

void kiln_entity_wake(KilnWorld *world, KilnEntity *entity)
{
  kiln_position_remember_offset(world, entity);
  kiln_entity_refresh(world, entity);
  for (guint i = 0; i < kiln_param_count(entity->values); i++) {
    const KilnParam *component = entity->values->children->pdata[i];
    kiln_scripts_add(world->scripts, entity, component->name, component);
  }
}

void kiln_world_start_entities(KilnWorld *world, guint first)
{
  KilnEntity *start = kiln_entity_at(g_queue_peek_nth_link(&world->entities, first));
  for (KilnEntity *entity = start; entity != NULL; entity = kiln_entity_at(entity->link.next))
    kiln_entity_wake(world, entity);
  for (KilnEntity *entity = start; entity != NULL; entity = kiln_entity_at(entity->link.next))
    kiln_scripts_start_early(world->scripts, entity);
  for (KilnEntity *entity = start; entity != NULL; entity = kiln_entity_at(entity->link.next))
    kiln_scripts_start(world->scripts, entity);
}

KilnParam *kiln_world_dup_system_values(const KilnWorld *world)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(world->desc.vfs, SYSTEM_FOLDER, ".xml");
  KilnParam *values = paths->len > 0 ? kiln_param_new("Entity") : NULL;
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(KilnXml) xml = kiln_xml_load_content(world->desc.vfs, paths->pdata[i], "Entity", &error);
    if (xml != NULL)
      kiln_param_apply_children(values, xml, kiln_xml_root(xml), KILN_ARITHMETIC_REAL, world->desc.problems);
    else
      kiln_problems_add_error(world->desc.problems, error, (KilnOrigin){0});
  }
  return values;
}

/* It goes first, so that its `init` and its turn come before those of any map's entities. */
static void spawn_system_entity(KilnWorld *world)
{
  KilnParam *values = kiln_world_dup_system_values(world);
  if (values == NULL)
    return;
  KilnEntity *entity = kiln_entity_new(world, KILN_SYSTEM_ENTITY);
  entity->serial = 0;
  g_queue_unlink(&world->entities, &entity->link);
  g_queue_push_head_link(&world->entities, &entity->link);
  entity->values = entity->own_values = values;
  kiln_world_check_values(world, values);
  add_native_components(world, entity);
}

void kiln_world_start(KilnWorld *world)
{
  g_return_if_fail(world->desc.map != NULL);
  if (world->space != NULL)
    return;
  kiln_sandbox_begin_round(kiln_scripts_get_sandbox(world->scripts));
  spawn_system_entity(world);
  kiln_world_open_space(world);
  kiln_world_start_entities(world, 0);
  kiln_world_remove_leavers(world);
  kiln_sandbox_end_round(kiln_scripts_get_sandbox(world->scripts));
}
