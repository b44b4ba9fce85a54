#include "runtime/game/simulator.h"

/* A world that falls further behind than this slows down instead of racing to catch up. */
#define MAX_LAG_MICROSECONDS 250000

struct KilnSimulator {
  KilnLevel *level;
  KilnWorld *world;
  guint n_commands_done; /* Of the replay's. */
  gboolean has_left_replay;
  GThread *thread;

  GMutex lock; /* For everything below. */
  GCond changed;
  gboolean must_quit, is_real_time, hashes_at_rest;
  guint64 last_tick;
  gint64 next_tick_time;
  GArray *commands;
  KilnOutput *output;
  KilnSimulatorStatus status;
};

static void check_replay(KilnSimulator *simulator)
{
  const KilnLevel *level = simulator->level;
  if (level->replay_file == NULL || kiln_world_get_tick(simulator->world) != level->replay->last_tick)
    return;
  guint64 hash = kiln_world_hash(simulator->world);
  simulator->has_left_replay = hash != level->replay->last_hash;
  if (simulator->has_left_replay)
    kiln_problems_add(level->problems, KILN_SEVERITY_ERROR, (KilnOrigin){level->replay_file, 0},
                      _("the replay ends with the hash %016llx, but was recorded with %016llx"),
                      (unsigned long long)hash, (unsigned long long)level->replay->last_hash);
}

/* Every command passes through the replay, so playing and replaying are one path. */
static void advance_world(KilnSimulator *simulator, GArray *posted)
{
  KilnRecord *replay = simulator->level->replay;
  guint64 now = kiln_world_get_tick(simulator->world);
  if (now >= replay->last_tick) {
    for (guint i = 0; i < posted->len; i++)
      g_array_append_val(replay->command_ticks, now);
    kiln_parcels_move(replay->commands, posted);
  }

  g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(KilnParcel));
  for (guint *next = &simulator->n_commands_done;
       *next < replay->commands->len && g_array_index(replay->command_ticks, guint64, *next) <= now;
       (*next)++)
    g_array_append_val(due, g_array_index(replay->commands, KilnParcel, *next));
  kiln_world_tick(simulator->world, due);
  check_replay(simulator);
}

/* These two are entered and left with the lock held. */
static void tick(KilnSimulator *simulator)
{
  g_autoptr(GArray) commands = kiln_parcels_new();
  kiln_parcels_move(commands, simulator->commands);
  simulator->next_tick_time = MAX(simulator->next_tick_time, g_get_monotonic_time() - MAX_LAG_MICROSECONDS);
  simulator->next_tick_time += G_USEC_PER_SEC / kiln_world_get_tick_rate(simulator->world);

  g_mutex_unlock(&simulator->lock);
  advance_world(simulator, commands);
  g_mutex_lock(&simulator->lock);

  kiln_world_publish(simulator->world, simulator->output);
  if (!simulator->is_real_time)
    kiln_output_drop_passing_sounds(simulator->output);
  simulator->status.tick = kiln_world_get_tick(simulator->world);
}

static void come_to_rest(KilnSimulator *simulator)
{
  gboolean is_hashed = simulator->hashes_at_rest;
  g_mutex_unlock(&simulator->lock);
  guint64 hash = is_hashed ? kiln_world_hash(simulator->world) : 0;
  g_mutex_lock(&simulator->lock);

  simulator->status.is_at_rest =
      simulator->status.tick >= simulator->last_tick && is_hashed == simulator->hashes_at_rest;
  simulator->status.has_left_replay = simulator->has_left_replay;
  simulator->status.hash = hash;
  simulator->status.n_entities = kiln_world_count_entities(simulator->world);
  simulator->status.n_script_errors = kiln_world_count_script_errors(simulator->world);
  g_cond_broadcast(&simulator->changed);
}

static gpointer run(gpointer data)
{
  KilnSimulator *simulator = data;
  kiln_world_start(simulator->world);
  check_replay(simulator);

  g_mutex_lock(&simulator->lock);
  kiln_world_publish(simulator->world, simulator->output);
  while (!simulator->must_quit) {
    gboolean has_work = simulator->status.tick < simulator->last_tick;
    if (has_work && simulator->is_real_time && g_get_monotonic_time() < simulator->next_tick_time)
      g_cond_wait_until(&simulator->changed, &simulator->lock, simulator->next_tick_time);
    else if (has_work)
      tick(simulator);
    else if (!simulator->status.is_at_rest)
      come_to_rest(simulator);
    else
      g_cond_wait(&simulator->changed, &simulator->lock);
  }
  g_mutex_unlock(&simulator->lock);
  return NULL;
}

KilnSimulator *kiln_simulator_new(KilnLevel *level)
{
  KilnSimulator *simulator = g_new0(KilnSimulator, 1);
  KilnWorld *world = simulator->world = level->world;
  simulator->level = level;
  simulator->last_tick = simulator->status.tick = kiln_world_get_tick(world);
  simulator->hashes_at_rest = TRUE;
  simulator->commands = kiln_parcels_new();
  simulator->output = kiln_output_new();
  g_mutex_init(&simulator->lock);
  g_cond_init(&simulator->changed);
  kiln_world_publish(world, simulator->output);
  simulator->thread = g_thread_new("kiln-simulation", run, simulator);
  return simulator;
}

void kiln_simulator_free(KilnSimulator *simulator)
{
  g_mutex_lock(&simulator->lock);
  simulator->must_quit = TRUE;
  g_cond_broadcast(&simulator->changed);
  g_mutex_unlock(&simulator->lock);
  g_thread_join(simulator->thread);

  g_cond_clear(&simulator->changed);
  g_mutex_clear(&simulator->lock);
  kiln_output_free(simulator->output);
  g_array_unref(simulator->commands);
  g_free(simulator);
}

/* With the lock held. */
static void set_goal(KilnSimulator *simulator, guint64 last_tick, gboolean is_real_time)
{
  simulator->last_tick = last_tick;
  simulator->is_real_time = is_real_time;
  simulator->next_tick_time = g_get_monotonic_time();
  simulator->status.is_at_rest &= simulator->status.tick >= last_tick;
  g_cond_broadcast(&simulator->changed);
}

void kiln_simulator_run(KilnSimulator *simulator, guint64 last_tick)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  set_goal(simulator, last_tick, TRUE);
}

void kiln_simulator_step(KilnSimulator *simulator, guint64 n_ticks)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  guint64 from =
      simulator->is_real_time ? simulator->status.tick : MAX(simulator->last_tick, simulator->status.tick);
  set_goal(simulator, from + n_ticks, FALSE);
}

void kiln_simulator_pause(KilnSimulator *simulator)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  set_goal(simulator, simulator->status.tick, FALSE);
}

void kiln_simulator_wait_for_rest(KilnSimulator *simulator)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  while (!simulator->status.is_at_rest)
    g_cond_wait(&simulator->changed, &simulator->lock);
}

void kiln_simulator_set_hashing(KilnSimulator *simulator, gboolean hashes_at_rest)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  simulator->hashes_at_rest = hashes_at_rest;
  simulator->status.is_at_rest &= !hashes_at_rest;
  g_cond_broadcast(&simulator->changed);
}

void kiln_simulator_post(KilnSimulator *simulator, GArray *commands)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  kiln_parcels_move(simulator->commands, commands);
}

/* At rest the thread touches nothing until it is given a goal, which only the caller can do. */
gboolean kiln_simulator_write(KilnSimulator *simulator, KilnRecordKind kind, const char *filename,
                              GError **error)
{
  kiln_simulator_pause(simulator);
  kiln_simulator_wait_for_rest(simulator);
  const KilnLevel *level = simulator->level;
  if (kind == KILN_RECORD_SAVE) {
    g_autoptr(KilnRecord) save = kiln_record_new_save(simulator->world);
    return kiln_record_write(save, kind, level->vfs, filename, error);
  }

  g_autoptr(GArray) done = g_array_new(FALSE, FALSE, sizeof(KilnParcel));
  g_autoptr(GArray) ticks = g_array_copy(level->replay->command_ticks);
  KilnRecord so_far = *level->replay;
  so_far.commands = g_array_append_vals(done, level->replay->commands->data, simulator->n_commands_done);
  so_far.command_ticks = ticks;
  so_far.last_tick = kiln_world_get_tick(simulator->world);
  so_far.last_hash = kiln_world_hash(simulator->world);
  return kiln_record_write(&so_far, kind, level->vfs, filename, error);
}

KilnOutput *kiln_simulator_take_output(KilnSimulator *simulator, KilnSimulatorStatus *status)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  KilnOutput *output = simulator->output;
  simulator->output = kiln_output_new();
  simulator->output->followed = output->followed;
  *status = simulator->status;
  return output;
}
