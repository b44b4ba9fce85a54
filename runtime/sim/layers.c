#include "runtime/sim/world-private.h"
#include "shared/base/number.h"

static const char *const kind_names[] = {"execute", "realize", "set", NULL};

int kiln_layers_find(const KilnLayers *layers, const char *name)
{
  for (int i = 0; i < layers->count; i++)
    if (g_str_equal(layers->all[i].name, name))
      return i;
  return -1;
}

static gboolean read_attribute(const KilnXml *xml, KilnNode node, KilnField field, KilnValue *value,
                               GError **error)
{
  const char *text = kiln_xml_attribute(xml, node, field.key);
  return kiln_field_parse(&field, text != NULL ? text : kiln_field_get_initial(&field), value, error);
}

static gboolean declare_layer(KilnLayers *layers, const KilnXml *xml, KilnNode node, GError **error)
{
  const char *name = kiln_xml_attribute(xml, node, "name");
  if (!kiln_xml_is(xml, node, "Layer") || name == NULL || *name == '\0' || strchr(name, ' ') != NULL)
    return kiln_fail(error, NULL, 0, _("expected a Layer with a one-word name"));
  if (kiln_layers_find(layers, name) >= 0)
    return kiln_fail(error, NULL, 0, _("there is already a layer called %s"), name);
  if (layers->count == KILN_MAX_LAYERS)
    return kiln_fail(error, NULL, 0, _("there can be at most %d layers"), KILN_MAX_LAYERS);

  KilnValue kind, order, is_default, is_on_top, is_frozen;
  if (!read_attribute(
          xml, node,
          (KilnField){.key = "kind", .type = KILN_FIELD_CHOICE, .initial = "", .choices = kind_names}, &kind,
          error) ||
      !read_attribute(xml, node, (KilnField){.key = "order", .type = KILN_FIELD_NUMBER}, &order, error) ||
      !read_attribute(xml, node, (KilnField){.key = "default", .type = KILN_FIELD_BOOLEAN}, &is_default,
                      error) ||
      !read_attribute(xml, node, (KilnField){.key = "ontop", .type = KILN_FIELD_BOOLEAN}, &is_on_top,
                      error) ||
      !read_attribute(xml, node, (KilnField){.key = "frozen", .type = KILN_FIELD_BOOLEAN}, &is_frozen, error))
    return FALSE;
  if ((is_default.boolean && kind.choice != KILN_LAYER_SET) ||
      (is_on_top.boolean && kind.choice != KILN_LAYER_REALIZE))
    return kiln_fail(error, NULL, 0, _("“default” is for sets, and “ontop” for realize layers"));

  layers->all[layers->count++] =
      (KilnEntityLayer){g_intern_string(name), (KilnLayerKind)kind.choice, order.number,
                        is_default.boolean,    is_on_top.boolean,          is_frozen.boolean};
  return TRUE;
}

static void read_file(KilnLayers *layers, KilnVfs *vfs, const char *path, KilnProblems *problems)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "Layers", &error);
  if (xml == NULL) {
    kiln_problems_add_error(problems, error, (KilnOrigin){0});
    return;
  }
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    if (!declare_layer(layers, xml, node, &error))
      kiln_problems_add_error(problems, error, kiln_xml_origin(xml, node));
    g_clear_error(&error);
  }
}

static int compare_layers(const void *first, const void *second)
{
  const KilnEntityLayer *a = first, *b = second;
  return a->order != b->order ? (a->order > b->order) - (a->order < b->order) : strcmp(a->name, b->name);
}

void kiln_layers_load(KilnLayers *layers, KilnVfs *vfs, KilnProblems *problems)
{
  static const KilnEntityLayer built_in[] = {
      {"main", KILN_LAYER_EXECUTE, 0, TRUE}, {"scene", KILN_LAYER_REALIZE, 0, TRUE},
      {"shadows", KILN_LAYER_SET, 0, TRUE},  {"reflections", KILN_LAYER_SET, 0, TRUE},
      {"rays", KILN_LAYER_SET, 0, TRUE},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(built_in); i++) {
    layers->all[layers->count] = built_in[i];
    layers->all[layers->count++].name = g_intern_static_string(built_in[i].name);
  }
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_LAYER_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++)
    read_file(layers, vfs, paths->pdata[i], problems);

  qsort(layers->all, layers->count, sizeof layers->all[0], compare_layers);
  for (int i = 0; i < layers->count; i++)
    layers->all[i].timers = g_sequence_new(NULL);
  layers->shadows = kiln_layers_find(layers, "shadows");
  layers->reflections = kiln_layers_find(layers, "reflections");
  layers->rays = kiln_layers_find(layers, "rays");
}

void kiln_layers_clear(KilnLayers *layers)
{
  for (int i = 0; i < layers->count; i++)
    g_sequence_free(layers->all[i].timers);
}

void kiln_entity_join_default_layers(KilnWorld *world, KilnEntity *entity)
{
  for (int i = 0; i < world->layers.count; i++) {
    const KilnEntityLayer *layer = &world->layers.all[i];
    if (!layer->is_default)
      continue;
    entity->layers |= kiln_layer_bit(i);
    if (layer->kind == KILN_LAYER_EXECUTE)
      entity->execute_layer = (guint8)i;
    else if (layer->kind == KILN_LAYER_REALIZE)
      entity->realize_layer = (guint8)i;
  }
}

void kiln_entity_join_layer(KilnWorld *world, KilnEntity *entity, int layer, int priority)
{
  KilnLayerKind kind = world->layers.all[layer].kind;
  if (kind == KILN_LAYER_EXECUTE &&
      (layer != entity->execute_layer || priority != entity->execute_priority)) {
    guint64 age = kiln_entity_get_age(world, entity);
    kiln_timers_move(world, entity, layer);
    entity->layers &= ~kiln_layer_bit(entity->execute_layer);
    entity->execute_layer = (guint8)layer;
    entity->execute_priority = priority;
    kiln_entity_set_age(world, entity, age);
    if ((entity->listed >> KILN_ROSTER_TICKING) & 1)
      world->rosters[KILN_ROSTER_TICKING].n_sorted = 0;
  } else if (kind == KILN_LAYER_REALIZE) {
    entity->layers &= ~kiln_layer_bit(entity->realize_layer);
    entity->realize_layer = (guint8)layer;
    entity->realize_priority = priority;
  }
  entity->layers |= kiln_layer_bit(layer);
  kiln_world_mark_changed(world, entity);
}

void kiln_entity_leave_layer(KilnWorld *world, KilnEntity *entity, int layer)
{
  KilnLayerKind kind = world->layers.all[layer].kind;
  if ((entity->layers & kiln_layer_bit(layer)) == 0)
    return;
  entity->layers &= ~kiln_layer_bit(layer);
  kiln_world_mark_changed(world, entity);
  for (int i = 0; kind != KILN_LAYER_SET && i < world->layers.count; i++)
    if (world->layers.all[i].kind == kind && world->layers.all[i].is_default)
      kiln_entity_join_layer(world, entity, i, 0);
}

void kiln_world_freeze_layer(KilnWorld *world, int layer, gboolean is_frozen)
{
  if (world->layers.all[layer].is_frozen == is_frozen)
    return;
  world->layers.all[layer].is_frozen = is_frozen;
  if (world->layers.all[layer].kind == KILN_LAYER_EXECUTE)
    return;
  KILN_FOREACH_ENTITY (entity, world)
    if (entity->layers & kiln_layer_bit(layer))
      kiln_world_mark_changed(world, entity);
}
