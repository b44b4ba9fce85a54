#include "runtime/sim/reload.h"

#include "runtime/script/live-state.h"
#include "runtime/sim/world-private.h"

typedef enum {
  ADD_COMPONENT,
  REMOVE_COMPONENT,
  RENEW_COMPONENT, /* For a native one whose entries differ. */
  SET_FIELD
} ChangeKind;

typedef struct {
  ChangeKind kind;
  const KilnDescription *description;
  const KilnField *field;
  KilnValue value;
} Change;

typedef struct {
  KilnWorld *old, *world;
  GHashTable *overrides; /* A uid to its KilnPlacement, for the map's entities that have some. */
  GHashTable *plans;     /* An interned template name to its array of Change. */
} Reload;

static gboolean params_are_equal(const KilnParam *first, const KilnParam *second)
{
  if (first->name != second->name || g_strcmp0(first->value, second->value) != 0 ||
      kiln_param_count(first) != kiln_param_count(second))
    return FALSE;
  for (guint i = 0; i < kiln_param_count(first); i++)
    if (!params_are_equal(first->children->pdata[i], second->children->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean values_are_equal(const KilnField *old_field, KilnValue old, const KilnField *field,
                                 KilnValue value)
{
  if (old_field->type != field->type)
    return FALSE;
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    return old.number == value.number;
  case KILN_FIELD_BOOLEAN:
    return old.boolean == value.boolean;
  case KILN_FIELD_CHOICE:
    return g_str_equal(old_field->choices[old.choice], field->choices[value.choice]);
  case KILN_FIELD_FILE:
    return old.file.path == value.file.path;
  default:
    return old.text == value.text;
  }
}

static void plan_component(const Reload *reload, const KilnParam *before, const KilnParam *after,
                           GArray *plan)
{
  const KilnDescription *description = kiln_world_find_description(reload->world, after->name);
  const KilnDescription *old_description = kiln_world_find_description(reload->old, after->name);
  if (description == NULL)
    return;
  if (before == NULL || old_description == NULL) {
    g_array_append_vals(plan, &(Change){ADD_COMPONENT, description}, 1);
    return;
  }
  if (description->script == NULL && description->n_entry_fields > 0 && !params_are_equal(before, after)) {
    g_array_append_vals(plan, &(Change){RENEW_COMPONENT, description}, 1);
    return;
  }

  for (const KilnField *field = description->fields; field < description->fields + description->n_fields;
       field++) {
    const KilnField *old_field = kiln_description_find_field(old_description, field->key);
    KilnValue value = kiln_field_read(field, after, reload->world->desc.problems);
    if (old_field == NULL ||
        !values_are_equal(old_field, kiln_field_read(old_field, before, NULL), field, value))
      g_array_append_vals(plan, &(Change){SET_FIELD, description, field, value}, 1);
  }
}

static GArray *plan_changes(const Reload *reload, const KilnParam *before, const KilnParam *after)
{
  GArray *plan = g_array_new(FALSE, FALSE, sizeof(Change));
  for (guint i = 0; i < kiln_param_count(after); i++) {
    const KilnParam *component = after->children->pdata[i];
    plan_component(reload, kiln_param_find(before, component->name), component, plan);
  }
  for (guint i = 0; before != NULL && i < kiln_param_count(before); i++) {
    const char *name = ((const KilnParam *)before->children->pdata[i])->name;
    const KilnDescription *description = kiln_world_find_description(reload->world, name);
    if (description != NULL && kiln_param_find(after, name) == NULL)
      g_array_append_vals(plan, &(Change){REMOVE_COMPONENT, description}, 1);
  }
  return plan;
}

/* A Lua component is not yet started. */
static void add_component(KilnWorld *world, KilnEntity *entity, const char *name)
{
  const KilnParam *values = kiln_param_find(entity->values, name);
  KilnNativeKind kind = kiln_world_find_native(world, name);
  if (kiln_entity_has_component(world, entity, name))
    return;
  if (kind == KILN_N_NATIVE_KINDS)
    kiln_scripts_add(world->scripts, entity, name, values);
  else
    kiln_entity_add(world, entity, kind, values);
  kiln_entity_refresh_family(world, entity);
}

static void apply_change(KilnWorld *world, KilnEntity *entity, const Change *change)
{
  const char *name = g_intern_string(change->description->name);
  if (change->kind == ADD_COMPONENT) {
    add_component(world, entity, name);
  } else if (!kiln_entity_has_component(world, entity, name)) {
    return; /* The game has taken it away. */
  } else if (change->kind == SET_FIELD) {
    kiln_entity_set_field(world, entity, change->description, change->field, change->value);
  } else if (change->kind == REMOVE_COMPONENT) {
    kiln_entity_dismiss_component(world, entity, name);
  } else {
    kiln_entity_drop(world, entity, kiln_world_find_native(world, name));
    add_component(world, entity, name);
  }
}

static void apply_plan(KilnWorld *world, KilnEntity *entity, const GArray *plan)
{
  for (guint i = 0; i < plan->len; i++)
    apply_change(world, entity, &g_array_index(plan, Change, i));
}

/* For an entity that shares its values with no other. Takes both. */
static void update_individual(const Reload *reload, KilnEntity *entity, KilnParam *before, KilnParam *after)
{
  entity->values = entity->own_values = after;
  g_autoptr(GArray) plan = plan_changes(reload, before, after);
  apply_plan(reload->world, entity, plan);
  if (before != NULL)
    kiln_param_free(before);
}

/* FALSE if its template has broken. */
static gboolean update_entity(const Reload *reload, KilnEntity *entity)
{
  KilnWorld *old = reload->old, *world = reload->world;
  if (entity->id == KILN_SYSTEM_ENTITY)
    update_individual(reload, entity, kiln_world_dup_system_values(old), kiln_world_dup_system_values(world));
  if (entity->template_name == NULL)
    return TRUE;

  const KilnParam *before = kiln_templates_get(old->templates, entity->template_name, entity->origin);
  const KilnParam *after = kiln_templates_get(world->templates, entity->template_name, entity->origin);
  if (after == NULL)
    return before == NULL;
  entity->is_broken = FALSE;

  const KilnPlacement *placement = g_hash_table_lookup(reload->overrides, GUINT_TO_POINTER(entity->id));
  if (placement != NULL && g_str_equal(placement->template_name, entity->template_name)) {
    const KilnXml *map = world->desc.map->xml;
    update_individual(
        reload, entity,
        before != NULL ? kiln_templates_override(old->templates, before, map, placement->overrides) : NULL,
        kiln_templates_override(world->templates, after, map, placement->overrides));
    return TRUE;
  }

  if (!g_hash_table_contains(reload->plans, entity->template_name))
    g_hash_table_insert(reload->plans, (gpointer)entity->template_name, plan_changes(reload, before, after));
  entity->values = after;
  apply_plan(world, entity, g_hash_table_lookup(reload->plans, entity->template_name));
  return TRUE;
}

static GHashTable *index_overrides(const KilnXml *map)
{
  GHashTable *overrides = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (kiln_xml_child(map, node, "Components") == 0)
      continue;
    KilnPlacement placement = kiln_map_read_placement(map, node, NULL);
    g_hash_table_insert(overrides, GUINT_TO_POINTER(placement.id), g_memdup2(&placement, sizeof placement));
  }
  return overrides;
}

static gboolean update_entities(KilnWorld *old, KilnWorld *world)
{
  g_autoptr(GHashTable) overrides = index_overrides(world->desc.map->xml);
  g_autoptr(GHashTable) plans = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
  KILN_FOREACH_ENTITY (entity, world)
    if (!update_entity(&(Reload){old, world, overrides, plans}, entity))
      return FALSE;

  for (guint i = 0; i < old->casualties->len; i++) {
    const KilnCasualty *casualty = &g_array_index(old->casualties, KilnCasualty, i);
    KilnEntity *entity = kiln_world_find_entity(world, casualty->entity);
    if (entity != NULL)
      add_component(world, entity, casualty->component);
  }
  KILN_FOREACH_ENTITY (entity, world)
    kiln_scripts_start_early(world->scripts, entity);
  KILN_FOREACH_ENTITY (entity, world)
    kiln_scripts_start(world->scripts, entity);
  kiln_world_remove_leavers(world);
  return TRUE;
}

static gboolean has_script(const KilnWorld *world, const char *path)
{
  for (guint i = 0; i < world->descriptions->len; i++)
    if (((const KilnDescription *)world->descriptions->pdata[i])->script == path)
      return TRUE;
  return FALSE;
}

static gboolean is_in_use(const KilnWorld *world, const char *component)
{
  KILN_FOREACH_ENTITY (entity, world)
    if (kiln_script_find(entity, component) != NULL)
      return TRUE;
  return FALSE;
}

/* One that fails to load has said why already. */
static gboolean has_lost_script(const KilnWorld *old, const KilnWorld *world)
{
  for (guint i = 0; i < old->descriptions->len; i++) {
    const KilnDescription *description = old->descriptions->pdata[i];
    if (description->script == NULL || kiln_world_find_description(world, description->name) != NULL)
      continue;
    if (kiln_vfs_exists(world->desc.vfs, description->script) && !has_script(world, description->script))
      return TRUE;
    if (is_in_use(old, description->name)) {
      kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, (KilnOrigin){description->script, 0},
                        _("%s has gone, but the game's entities have it"), description->name);
      return TRUE;
    }
  }
  return FALSE;
}

KilnWorld *kiln_world_reload(KilnWorld *world, KilnVfs *vfs)
{
  KilnWorldDesc desc = world->desc;
  desc.vfs = vfs;
  g_autoptr(KilnWorld) successor = kiln_world_new(&desc);
  if (has_lost_script(world, successor))
    return NULL;

  g_autoptr(GBytes) state = kiln_world_serialise(world);
  g_autoptr(GError) error = NULL;
  if (!kiln_world_restore(successor, state, &error)) {
    kiln_problems_add_error(desc.problems, error, (KilnOrigin){0});
    return NULL;
  }
  kiln_scripts_forgive(successor->scripts);
  return update_entities(world, successor) ? g_steal_pointer(&successor) : NULL;
}
