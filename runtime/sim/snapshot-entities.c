/* The state of entities. Layers, components and fields go by name, so that a save outlives new ones. */
#include "runtime/sim/live-tiles.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

/* A native field as the stream has it. */
typedef struct {
  KilnFieldType type;
  const KilnField *field; /* NULL if there is no longer such a field. */
} Column;

static void stream_layout(KilnSnapshot *snapshot, KilnNativeKind kind)
{
  KilnStream *stream = snapshot->stream;
  const KilnDescription *description = &kiln_native_types[kind]->description;
  GArray *layout = snapshot->layouts[kind] = g_array_new(FALSE, FALSE, sizeof(Column));
  guint count = kiln_stream_count(stream, description->n_fields);
  for (guint i = 0; i < count; i++) {
    gboolean is_reading = kiln_stream_is_reading(stream);
    const char *key = is_reading ? NULL : g_intern_static_string(description->fields[i].key);
    int type = is_reading ? 0 : (int)description->fields[i].type;
    kiln_stream_word(stream, &key);
    kiln_stream_int(stream, &type, KILN_FIELD_NUMBER, KILN_FIELD_WORDS);
    const KilnField *field = kiln_description_find_field(description, key);
    Column column = {(KilnFieldType)type, field != NULL && (int)field->type == type ? field : NULL};
    g_array_append_val(layout, column);
  }
}

static void stream_field(KilnStream *stream, Column column, guint8 *component)
{
  const KilnField *field = column.field;
  KilnValue value;
  memset(&value, 0, sizeof value);
  if (field != NULL)
    memcpy(&value, component + field->offset, kiln_field_get_size(field));

  if (column.type == KILN_FIELD_NUMBER || column.type == KILN_FIELD_INTEGER) {
    kiln_stream_number(stream, &value.number);
    if (field != NULL && field->min != field->max && kiln_stream_is_reading(stream))
      value.number = CLAMP(value.number, field->min, field->max);
  } else if (column.type == KILN_FIELD_BOOLEAN) {
    kiln_stream_boolean(stream, &value.boolean);
  } else if (column.type == KILN_FIELD_CHOICE) {
    kiln_stream_int(stream, &value.choice, 0,
                    field != NULL ? (int)g_strv_length((char **)field->choices) - 1 : G_MAXINT);
  } else if (column.type == KILN_FIELD_FILE) {
    kiln_stream_name(stream, &value.file.path);
  } else {
    kiln_stream_word(stream, &value.text);
  }
  if (field != NULL)
    memcpy(component + field->offset, &value, kiln_field_get_size(field));
}

static void stream_native(KilnSnapshot *snapshot, KilnEntity *entity, KilnNativeKind kind)
{
  KilnWorld *world = snapshot->world;
  guint8 *component = kiln_stream_is_reading(snapshot->stream) ? kiln_entity_add(world, entity, kind, NULL)
                                                               : kiln_entity_get(world, entity, kind);
  if (snapshot->layouts[kind] == NULL)
    stream_layout(snapshot, kind);
  for (guint i = 0; i < snapshot->layouts[kind]->len; i++)
    stream_field(snapshot->stream, g_array_index(snapshot->layouts[kind], Column, i), component);
  if (kiln_native_types[kind]->stream != NULL)
    kiln_native_types[kind]->stream(snapshot, component);
}

/* A bit for each kind, so new kinds go at the end of KilnNativeKind. */
static void stream_natives(KilnSnapshot *snapshot, KilnEntity *entity)
{
  int present = 0;
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    present |= (entity->components[kind] != 0) << kind;
  kiln_stream_int(snapshot->stream, &present, 0, (1 << KILN_N_NATIVE_KINDS) - 1);
  for (KilnNativeKind kind = 0; kind < KILN_N_NATIVE_KINDS; kind++)
    if ((present >> kind) & 1)
      stream_native(snapshot, entity, kind);
}

/* Only where it differs from the default: a list of names that ends with NULL. */
static void stream_layers(KilnWorld *world, KilnStream *stream, KilnEntity *entity)
{
  const char *name = NULL;
  if (kiln_stream_is_reading(stream)) {
    for (kiln_stream_name(stream, &name); name != NULL; kiln_stream_name(stream, &name)) {
      int layer = kiln_layers_find(&world->layers, name);
      if (layer >= 0 && !world->layers.all[layer].is_default)
        kiln_entity_join_layer(world, entity, layer, 0);
      else if (layer >= 0)
        kiln_entity_leave_layer(world, entity, layer);
    }
  } else {
    for (int i = 0; i < world->layers.count; i++)
      if (((entity->layers & kiln_layer_bit(i)) != 0) != world->layers.all[i].is_default)
        kiln_stream_name(stream, &world->layers.all[i].name);
    kiln_stream_name(stream, &name);
  }
  guint64 age = kiln_entity_get_age(world, entity);
  kiln_stream_u64(stream, &age);
  kiln_entity_set_age(world, entity, age);
  kiln_stream_int(stream, &entity->execute_priority, G_MININT, G_MAXINT);
  kiln_stream_int(stream, &entity->realize_priority, G_MININT, G_MAXINT);
}

static void stream_identity(KilnWorld *world, KilnStream *stream, KilnEntity *entity)
{
  const char *name = entity->name != NULL ? entity->name : "";
  gsize length = strlen(name);
  kiln_stream_span(stream, &name, &length);
  if (kiln_stream_is_reading(stream) && length > 0) {
    g_autofree char *copy = g_strndup(name, length);
    kiln_entity_set_name(world, entity, copy);
  }
  kiln_stream_name(stream, &entity->template_name);
  kiln_stream_boolean(stream, &entity->is_broken);

  guint count =
      kiln_stream_count(stream, entity->classes != NULL ? g_strv_length((char **)entity->classes) : 0);
  if (kiln_stream_is_reading(stream) && count > 0)
    entity->classes = g_new0(const char *, count + 1);
  for (guint i = 0; entity->classes != NULL && i < count; i++)
    kiln_stream_word(stream, &entity->classes[i]);
}

static void stream_timer(KilnSnapshot *snapshot, KilnTimer *timer, guint64 *ticks_left)
{
  KilnStream *stream = snapshot->stream;
  kiln_stream_name(stream, &timer->component);
  kiln_stream_word(stream, &timer->handler);
  kiln_stream_u64(stream, &timer->period);
  kiln_stream_u64(stream, &timer->number);
  kiln_stream_u64(stream, ticks_left);
  kiln_stream_expect(stream, timer->period <= G_MAXINT64 && *ticks_left <= G_MAXINT64);
  const KilnDescription *owner =
      timer->component != NULL ? kiln_world_find_description(snapshot->world, timer->component) : NULL;
  kiln_snapshot_stream_value(snapshot, &timer->data, timer->handler,
                             (KilnOrigin){owner != NULL ? owner->script : NULL, 0});
}

/* The list runs from the newest, and is written from the oldest so that adding each again rebuilds it. */
static void stream_timers(KilnSnapshot *snapshot, KilnEntity *entity)
{
  g_autoptr(GSList) oldest_first = NULL;
  for (KilnTimer *timer = entity->timers; timer != NULL; timer = timer->next)
    oldest_first = g_slist_prepend(oldest_first, timer);
  guint count = kiln_stream_count(snapshot->stream, g_slist_length(oldest_first));

  guint64 clock = snapshot->world->layers.all[entity->execute_layer].clock;
  for (GSList *link = oldest_first; link != NULL; link = link->next) {
    KilnTimer *timer = link->data;
    stream_timer(snapshot, timer, &(guint64){timer->due > clock ? timer->due - clock : 0});
  }
  for (guint i = 0; kiln_stream_is_reading(snapshot->stream) && i < count; i++) {
    KilnTimer timer = {0};
    guint64 ticks_left = 0;
    stream_timer(snapshot, &timer, &ticks_left);
    kiln_timers_add(snapshot->world, entity, &timer, ticks_left);
  }
}

static void stream_watches(KilnWorld *world, KilnStream *stream, KilnEntity *entity)
{
  guint count = 0;
  for (const KilnWatch *watch = entity->watches; watch != NULL; watch = watch->next)
    count++;
  count = kiln_stream_count(stream, count);

  const KilnWatch *next = entity->watches;
  for (guint i = 0; i < count; i++) {
    KilnWatch watch = next != NULL ? *next : (KilnWatch){0};
    next = watch.next;
    kiln_stream_word(stream, &watch.message);
    kiln_stream_number(stream, &watch.radius);
    kiln_filter_stream(world, &watch.filter, stream);
    if (kiln_stream_is_reading(stream) &&
        kiln_stream_expect(stream, watch.radius >= 0 && watch.radius <= KILN_MAX_COORDINATE))
      kiln_watches_add(world, entity, &watch);
  }
}

static void stream_entity(KilnSnapshot *snapshot, KilnEntity *entity)
{
  KilnWorld *world = snapshot->world;
  KilnStream *stream = snapshot->stream;
  stream_identity(world, stream, entity);
  stream_layers(world, stream, entity);
  stream_natives(snapshot, entity);
  kiln_scripts_stream(world->scripts, snapshot, entity);
  stream_timers(snapshot, entity);
  stream_watches(world, stream, entity);
}

static int choose_format(const KilnWorld *world, const GPtrArray *entities)
{
  if (kiln_live_tiles_differ_from_map(world->space->tiles))
    return KILN_TILED_ENTITIES_FORMAT;
  for (guint i = 0; i < entities->len; i++) {
    const KilnPosition *position = kiln_entity_get(world, entities->pdata[i], KILN_POSITION);
    if (position != NULL && (position->scale != 1 || position->roll != 0))
      return KILN_SCALED_ENTITIES_FORMAT;
  }
  return KILN_FIRST_ENTITIES_FORMAT;
}

void kiln_snapshot_stream_scene(KilnSnapshot *snapshot, GPtrArray *entities)
{
  KilnWorld *world = snapshot->world;
  KilnStream *stream = snapshot->stream;
  gboolean is_reading = kiln_stream_is_reading(stream);
  snapshot->entities_format = choose_format(world, entities);
  kiln_stream_int(stream, &snapshot->entities_format, KILN_FIRST_ENTITIES_FORMAT, KILN_TILED_ENTITIES_FORMAT);

  guint count = kiln_stream_count(stream, entities->len);
  for (guint i = 0; i < count && !(is_reading && kiln_stream_is_damaged(stream)); i++) {
    KilnEntityId id = is_reading ? 0 : ((const KilnEntity *)entities->pdata[i])->id;
    kiln_stream_u32(stream, &id);
    if (is_reading && !kiln_stream_expect(stream, id != 0 && i < KILN_MAX_ENTITIES &&
                                                      kiln_world_find_entity(world, id) == NULL))
      return;
    if (is_reading)
      g_ptr_array_add(entities, kiln_entity_new(world, id));
    stream_entity(snapshot, entities->pdata[i]);
  }

  for (guint i = 0; i < entities->len; i++) {
    KilnEntity *entity = entities->pdata[i];
    KilnEntityId parent = entity->parent != NULL ? entity->parent->id : 0;
    kiln_stream_u32(stream, &parent);
    if (is_reading && parent != 0)
      kiln_stream_expect(stream,
                         kiln_entity_set_parent(world, entity, kiln_world_find_entity(world, parent)));
  }
  kiln_sight_stream(world->space->sight, stream);
  if (snapshot->entities_format >= KILN_TILED_ENTITIES_FORMAT)
    kiln_live_tiles_stream(world->space->tiles, stream);
}
