#include "runtime/game/simulator.h"

/* A world that falls further behind than this slows down instead of racing to catch up. */
#define MAX_LAG_MICROSECONDS 250000

struct KilnSimulator {
  KilnWorld *world;
  GThread *thread;

  GMutex lock; /* For everything below. */
  GCond changed;
  gboolean must_quit, is_real_time;
  guint64 last_tick;
  gint64 next_tick_time;
  GArray *commands;
  KilnOutput *output;
  KilnSimulatorStatus status;
};

/* These two are entered and left with the lock held. */
static void tick(KilnSimulator *simulator)
{
  g_autoptr(GArray) commands = g_array_copy(simulator->commands);
  g_array_set_size(simulator->commands, 0);
  simulator->next_tick_time = MAX(simulator->next_tick_time, g_get_monotonic_time() - MAX_LAG_MICROSECONDS);
  simulator->next_tick_time += G_USEC_PER_SEC / kiln_world_get_tick_rate(simulator->world);

  g_mutex_unlock(&simulator->lock);
  kiln_world_tick(simulator->world, (const KilnCommand *)commands->data, commands->len);
  g_mutex_lock(&simulator->lock);

  kiln_world_publish(simulator->world, simulator->output);
  if (!simulator->is_real_time)
    g_array_set_size(simulator->output->sounds, 0);
  simulator->status.tick = kiln_world_get_tick(simulator->world);
}

static void come_to_rest(KilnSimulator *simulator)
{
  g_mutex_unlock(&simulator->lock);
  guint64 hash = kiln_world_hash(simulator->world);
  g_mutex_lock(&simulator->lock);

  simulator->status.is_at_rest = simulator->status.tick >= simulator->last_tick;
  simulator->status.hash = hash;
  simulator->status.n_entities = kiln_world_count_entities(simulator->world);
  simulator->status.n_script_errors = kiln_world_count_script_errors(simulator->world);
  g_cond_broadcast(&simulator->changed);
}

static gpointer run(gpointer data)
{
  KilnSimulator *simulator = data;
  kiln_world_start(simulator->world);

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

KilnSimulator *kiln_simulator_new(KilnWorld *world)
{
  KilnSimulator *simulator = g_new0(KilnSimulator, 1);
  simulator->world = world;
  simulator->commands = g_array_new(FALSE, FALSE, sizeof(KilnCommand));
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

void kiln_simulator_post(KilnSimulator *simulator, KilnCommand command)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  g_array_append_val(simulator->commands, command);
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
