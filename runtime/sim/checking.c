/* Finds what is wrong in an entity's values, without running anything. */
#include "runtime/sim/world-private.h"

typedef struct {
  const KilnWorld *world;
  const KilnDescription *description;
  KilnProblems *strangers; /* NULL to let unknown names pass. */
} Checker;

/* Such as an empty <Static/>, or an entry with no attributes. */
static gboolean is_group(const KilnDescription *description, const char *path)
{
  g_autofree char *prefix = g_strconcat(path, "/", NULL);
  for (guint i = 0; i < description->n_fields; i++)
    if (g_str_has_prefix(description->fields[i].key, prefix))
      return TRUE;
  if (description->n_entry_fields == 0)
    return FALSE;
  g_autofree char *member = g_strconcat(prefix, description->entry_fields[0].key, NULL);
  return kiln_description_find_entry_field(description, member) != NULL ||
         g_strcmp0(description->entry_group, path) == 0;
}

static void check_value(const char *path, const KilnParam *param, gpointer data)
{
  const Checker *checker = data;
  const KilnDescription *description = checker->description;
  const KilnField *field = kiln_description_find_field(description, path);
  if (field == NULL)
    field = kiln_description_find_entry_field(description, path);

  /* Pyrogenesis marks a unit's obstruction with <Unit/>. In Kiln, UnitMotion makes units keep apart. */
  gboolean is_marker = g_str_has_suffix(path, "@datatype") ||
                       (description == &kiln_obstruction_type.description && g_str_equal(path, "Unit"));
  KilnValue value;
  g_autoptr(GError) error = NULL;
  if (field != NULL && !kiln_field_parse(field, param->value, &value, &error))
    kiln_problems_add_error(checker->world->desc.problems, error, param->origin);
  else if (field != NULL && field->subject == KILN_NAMES_TEMPLATE && *param->value != '\0')
    kiln_templates_get(checker->world->templates, param->value, param->origin);
  else if (field == NULL && checker->strangers != NULL && !is_marker && !is_group(description, path))
    kiln_problems_add(checker->strangers, KILN_SEVERITY_WARNING, param->origin,
                      _("%s has no field called %s"), description->name, path);
}

static void check_component(const KilnWorld *world, const KilnParam *component)
{
  /* 0 A.D. has components and fields that only its own engine knows. */
  Checker checker = {world, kiln_world_find_description(world, component->name),
                     kiln_vfs_is_pyrogenesis(world->desc.vfs) ? NULL : world->desc.problems};
  if (checker.description == NULL) {
    kiln_problems_add(checker.strangers, KILN_SEVERITY_WARNING, component->origin,
                      _("there is no component called %s"), component->name);
    return;
  }
  kiln_param_visit_values(component, check_value, &checker);

  KilnNativeKind kind = kiln_world_find_native(world, component->name);
  if (kind != KILN_N_NATIVE_KINDS && kiln_native_types[kind]->check != NULL)
    kiln_native_types[kind]->check(world, component);
}

/* It may be spawned or carried in later, so this is only a warning. */
static void check_named_entities(const KilnWorld *world, const KilnDescription *description,
                                 const KilnEntity *entity)
{
  for (const KilnField *field = description->fields; field < description->fields + description->n_fields;
       field++) {
    const KilnParam *name =
        field->subject == KILN_NAMES_ENTITY
            ? kiln_param_find(kiln_param_find(entity->values, description->name), field->key)
            : NULL;
    if (name != NULL && *name->value != '\0' && kiln_world_find_named(world, name->value) == NULL)
      kiln_problems_add(world->desc.problems, KILN_SEVERITY_WARNING, name->origin,
                        _("%s: no entity in the map is called “%s”"), field->key, name->value);
  }
}

/* Whether the description has a field that names an entity. It may be NULL. */
static gboolean names_entities(const KilnDescription *description)
{
  for (guint i = 0; description != NULL && i < description->n_fields; i++)
    if (description->fields[i].subject == KILN_NAMES_ENTITY)
      return TRUE;
  return FALSE;
}

static const KilnDescription *describe_component(const KilnWorld *world, const KilnEntity *entity,
                                                 guint number)
{
  return kiln_world_find_description(world,
                                     ((const KilnParam *)entity->values->children->pdata[number])->name);
}

gboolean kiln_world_has_links(const KilnWorld *world, KilnEntityId id)
{
  const KilnEntity *entity = kiln_world_find_entity(world, id);
  for (guint i = 0; i < kiln_param_count(entity->values); i++)
    if (names_entities(describe_component(world, entity, i)))
      return TRUE;
  return entity->components[KILN_CONNECTIONS] != 0;
}

void kiln_world_check_links(KilnWorld *world, KilnEntityId id)
{
  KilnEntity *entity = kiln_world_find_entity(world, id);
  kiln_connections_check(world, entity);
  for (guint i = 0; i < kiln_param_count(entity->values); i++)
    if (names_entities(describe_component(world, entity, i)))
      check_named_entities(world, describe_component(world, entity, i), entity);
}

void kiln_world_check_connections(KilnWorld *world)
{
  KILN_FOREACH_ENTITY (entity, world)
    kiln_world_check_links(world, entity->id);
}

void kiln_world_check_values(const KilnWorld *world, const KilnParam *values)
{
  for (guint i = 0; i < kiln_param_count(values); i++)
    check_component(world, values->children->pdata[i]);
}
