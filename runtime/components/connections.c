#include "runtime/script/arguments.h"
#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"
#include "shared/base/number.h"

typedef struct {
  const char *name;
  const char *message, *target, *action, *argument;
  double delay;
  gboolean is_once;

  KilnEntityId target_id; /* When `target` is a uid. */
  KilnOrigin origin;
} Connection;

static const KilnField connection_fields[] = {
    {.key = "@on",
     .label = N_("When"),
     .type = KILN_FIELD_TEXT,
     .help = N_("The message that sets it off, such as Died"),
     .offset = offsetof(Connection, message)},
    {.key = "@target",
     .label = N_("On"),
     .type = KILN_FIELD_TEXT,
     .help = N_("An entity's name or uid; with none, this entity"),
     .offset = offsetof(Connection, target)},
    {.key = "@call",
     .label = N_("Call"),
     .type = KILN_FIELD_TEXT,
     .help = N_("The action to call, such as Open"),
     .offset = offsetof(Connection, action)},
    {.key = "@argument",
     .label = N_("Argument"),
     .type = KILN_FIELD_TEXT,
     .help = N_("Passed to the action, with commas between several. {data} passes the message's own, such as "
                "who entered"),
     .offset = offsetof(Connection, argument)},
    {.key = "@delay",
     .label = N_("Delay"),
     .type = KILN_FIELD_NUMBER,
     .min = 0,
     .max = 1e6,
     .unit = "s",
     .help = N_("Time between the message and the action"),
     .offset = offsetof(Connection, delay)},
    {.key = "@once",
     .label = N_("Once"),
     .type = KILN_FIELD_BOOLEAN,
     .help = N_("Works only the first time"),
     .offset = offsetof(Connection, is_once)},
};

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  GArray *connections =
      kiln_entries_read(world, &kiln_connections_type.description, values, sizeof(Connection));
  ((KilnConnections *)component)->connections = connections;
  for (guint i = 0; connections != NULL && i < connections->len; i++) {
    Connection *connection = &g_array_index(connections, Connection, i);
    double uid = 0;
    gboolean is_uid =
        kiln_number_parse(connection->target, &uid) && uid >= 1 && uid <= G_MAXINT32 && uid == floor(uid);
    connection->target_id = is_uid ? (KilnEntityId)uid : 0;
    connection->origin = ((const KilnParam *)values->children->pdata[i])->origin;
  }
}

static void clear(KilnWorld *world, void *component)
{
  g_clear_pointer(&((KilnConnections *)component)->connections, g_array_unref);
}

static GArray *get_connections(const KilnWorld *world, const KilnEntity *entity)
{
  const KilnConnections *component = kiln_entity_get(world, entity, KILN_CONNECTIONS);
  return component != NULL ? component->connections : NULL;
}

void kiln_connections_renumber(KilnWorld *world, GHashTable *by_uid, guint64 last_old_serial)
{
  const GArray *pool = world->pools[KILN_CONNECTIONS];
  for (guint i = 0; i < pool->len; i++) {
    const KilnConnections *component = &g_array_index(pool, KilnConnections, i);
    if (component->connections == NULL || component->entity->serial <= last_old_serial)
      continue;
    for (guint n = 0; n < component->connections->len; n++) {
      Connection *connection = &g_array_index(component->connections, Connection, n);
      const KilnEntity *target = g_hash_table_lookup(by_uid, GUINT_TO_POINTER(connection->target_id));
      if (target != NULL)
        connection->target_id = target->id;
    }
  }
}

static KilnEntity *find_target(const KilnWorld *world, KilnEntity *source, const Connection *connection)
{
  if (connection->target_id != 0)
    return kiln_world_find_entity(world, connection->target_id);
  return *connection->target != '\0' ? kiln_world_find_named(world, connection->target) : source;
}

/* A target that has gone is no fault: the gate may have been knocked down before its lever is pulled. */
static void fire(KilnWorld *world, KilnEntity *source, Connection connection, int message_data)
{
  KilnEntity *target = find_target(world, source, &connection);
  if (target == NULL)
    return;
  KilnFiring firing = {source->id, target->id, connection.name, (float)connection.delay};
  if (world->unpublished->firings->len < KILN_MAX_FIRINGS)
    g_array_append_val(world->unpublished->firings, firing);

  int data =
      kiln_arguments_keep(world->scripts, target, connection.action, connection.argument, message_data);
  if (connection.delay > 0 && world->n_timers < KILN_MAX_QUEUED) {
    kiln_timers_add(world, target, &(KilnTimer){.handler = connection.action, .data = data},
                    kiln_world_count_ticks(world, connection.delay));
    return;
  }
  if (!kiln_entity_act(world, target, connection.action, data) && !target->is_doomed)
    kiln_world_report(world, connection.origin, _("the target of %s has no action called “%s”"),
                      connection.name, connection.action);
  kiln_scripts_release(world->scripts, data);
}

void kiln_connections_fire(KilnWorld *world, KilnEntity *entity, const char *message, int data)
{
  if (get_connections(world, entity) == NULL)
    return;

  /* An action may replace the component. */
  g_autoptr(GArray) connections = g_array_ref(get_connections(world, entity));
  for (guint i = 0; i < connections->len;) {
    Connection connection = g_array_index(connections, Connection, i);
    if (connection.message == message && connection.is_once)
      g_array_remove_index(connections, i);
    else
      i++;
    if (connection.message == message)
      fire(world, entity, connection, data);
  }
}

static gboolean is_ever_sent(const KilnWorld *world, const char *message)
{
  for (guint i = 0; i < world->descriptions->len; i++) {
    const char *const *messages = ((const KilnDescription *)world->descriptions->pdata[i])->messages;
    if (messages != NULL && g_strv_contains(messages, message))
      return TRUE;
  }
  return g_str_equal(message, KILN_SCENE_ENTERED);
}

static void check_arguments(const KilnWorld *world, const KilnEntity *target, const Connection *connection)
{
  const KilnSignature *signature = kiln_arguments_find_signature(world, target->values, connection->action);
  g_auto(GStrv) texts = kiln_signature_split_arguments(signature, connection->argument);
  for (guint i = 0; signature != NULL && i < signature->n_arguments; i++) {
    KilnValue value;
    g_autoptr(GError) error = NULL;
    if (*texts[i] != '\0' && !g_str_equal(texts[i], KILN_MESSAGE_DATA) &&
        !kiln_field_parse(&signature->arguments[i], texts[i], &value, &error))
      kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR, connection->origin,
                        _("an argument of %s: %s"), connection->name, error->message);
  }
}

/* A name may belong to something that is spawned or carried in later, so a missing one is only a warning. */
static void check_connection(const KilnWorld *world, KilnEntity *source, const Connection *connection)
{
  KilnProblems *problems = world->desc.problems;
  const KilnEntity *target = find_target(world, source, connection);
  if (*connection->message == '\0' || *connection->action == '\0')
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, connection->origin,
                      _("%s needs a message to wait for and an action to call"), connection->name);
  else if (!is_ever_sent(world, connection->message))
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, connection->origin,
                      _("no component says that it sends “%s”"), connection->message);
  else if (target == NULL)
    kiln_problems_add(problems, connection->target_id != 0 ? KILN_SEVERITY_ERROR : KILN_SEVERITY_WARNING,
                      connection->origin, _("the target of %s, “%s”, is not in the map"), connection->name,
                      connection->target);
  else if (!kiln_entity_offers(world, target, connection->action))
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, connection->origin,
                      _("the target of %s has no action called “%s”"), connection->name, connection->action);
  else
    check_arguments(world, target, connection);
}

void kiln_connections_check(KilnWorld *world, KilnEntity *entity)
{
  const GArray *connections = get_connections(world, entity);
  for (guint i = 0; connections != NULL && i < connections->len; i++)
    check_connection(world, entity, &g_array_index(connections, Connection, i));
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnConnections *wiring = component;
  guint count = kiln_entries_stream_count(snapshot->stream, &wiring->connections, sizeof(Connection));
  for (guint i = 0; i < count; i++) {
    Connection *connection = &g_array_index(wiring->connections, Connection, i);
    const char **words[] = {&connection->name, &connection->message, &connection->target, &connection->action,
                            &connection->argument};
    for (gsize n = 0; n < G_N_ELEMENTS(words); n++)
      kiln_stream_word(snapshot->stream, words[n]);
    kiln_stream_number(snapshot->stream, &connection->delay);
    kiln_stream_boolean(snapshot->stream, &connection->is_once);
    kiln_stream_u32(snapshot->stream, &connection->target_id);
    kiln_stream_expect(snapshot->stream, connection->delay <= 1e6);
  }
}

const KilnNativeType kiln_connections_type = {
    .description = {"Connections", N_("When it sends a message, calls an action on an entity"), 1,
                    .entry_fields = connection_fields, .n_entry_fields = G_N_ELEMENTS(connection_fields)},
    .size = sizeof(KilnConnections),
    .init = init,
    .clear = clear,
    .stream = stream,
};
