#include "runtime/game/simulator-private.h"

/* A world that falls further behind than this slows down instead of racing to catch up. */
#define MAX_LAG_MICROSECONDS 250000

#define BREAKPOINT_POLL_MICROSECONDS 5000

/* These are entered and left with the lock held. */
static gboolean has_work(const KilnSimulator *simulator)
{
  return simulator->status.tick < simulator->last_tick && !(simulator->is_held && simulator->is_real_time);
}

static void wait_until(KilnSimulator *simulator, gint64 deadline)
{
  simulator->is_waiting = TRUE;
  if (simulator->is_world_wanted)
    g_cond_broadcast(&simulator->changed);
  if (deadline == G_MAXINT64)
    g_cond_wait(&simulator->changed, &simulator->lock);
  else
    g_cond_wait_until(&simulator->changed, &simulator->lock, deadline);
  simulator->is_waiting = FALSE;
}
static void publish(KilnSimulator *simulator)
{
  kiln_run_publish(simulator->run, simulator->output);
  if (!simulator->is_real_time)
    kiln_output_drop_passing_sounds(simulator->output);
  simulator->status.tick = kiln_world_get_tick(simulator->level->world);
  simulator->status.extent = kiln_run_get_extent(simulator->run);

  /* Time spent at a breakpoint is no cost of the game's. */
  if (simulator->level->debugger != NULL && kiln_debugger_end_tick(simulator->level->debugger)) {
    g_autoptr(KilnProfile) spoilt = kiln_profile_new();
    kiln_profile_move(spoilt, simulator->profile);
  }
  if (g_get_monotonic_time() >= simulator->next_report_time)
    kiln_simulator_make_report(simulator);
}

static void tick(KilnSimulator *simulator)
{
  g_autoptr(GArray) commands = kiln_parcels_new();
  kiln_parcels_move(commands, simulator->commands);
  double rate = kiln_world_get_tick_rate(simulator->level->world) * simulator->speed;
  simulator->next_tick_time = MAX(simulator->next_tick_time, g_get_monotonic_time() - MAX_LAG_MICROSECONDS);
  simulator->next_tick_time += (gint64)(G_USEC_PER_SEC / rate);

  g_mutex_unlock(&simulator->lock);
  kiln_run_tick(simulator->run, commands);
  g_mutex_lock(&simulator->lock);
  publish(simulator);
}

static void come_to_rest(KilnSimulator *simulator)
{
  KilnWorld *world = simulator->level->world;
  gboolean is_hashed = simulator->hashes_at_rest;
  kiln_simulator_make_report(simulator);
  g_mutex_unlock(&simulator->lock);
  guint64 hash = is_hashed ? kiln_world_hash(world) : 0;
  g_mutex_lock(&simulator->lock);

  simulator->status.is_at_rest =
      !has_work(simulator) && is_hashed == simulator->hashes_at_rest && simulator->requests.length == 0;
  simulator->status.hash = hash;
  simulator->status.n_entities = kiln_world_count_entities(world);
  simulator->status.n_script_errors = kiln_world_count_script_errors(world);
  g_cond_broadcast(&simulator->changed);
}

static gpointer run(gpointer data)
{
  KilnSimulator *simulator = data;
  kiln_run_start(simulator->run);

  g_mutex_lock(&simulator->lock);
  publish(simulator);
  while (!simulator->must_quit) {
    gboolean is_early = simulator->is_real_time && g_get_monotonic_time() < simulator->next_tick_time;
    gboolean is_done =
        simulator->requests.length == 0 && !has_work(simulator) && simulator->status.is_at_rest;
    if (simulator->is_world_wanted || is_done) {
      wait_until(simulator, G_MAXINT64);
    } else if (simulator->requests.length > 0) {
      kiln_simulator_serve(simulator);
      publish(simulator);
    } else if (has_work(simulator) && is_early) {
      wait_until(simulator, simulator->next_tick_time);
    } else if (has_work(simulator)) {
      tick(simulator);
    } else {
      come_to_rest(simulator);
    }
  }
  g_mutex_unlock(&simulator->lock);
  return NULL;
}

KilnSimulator *kiln_simulator_new(KilnLevel *level)
{
  KilnSimulator *simulator = g_new0(KilnSimulator, 1);
  simulator->level = level;
  simulator->run = kiln_run_new(level);
  simulator->profile = kiln_profile_new();
  simulator->last_tick = simulator->status.tick = kiln_world_get_tick(level->world);
  simulator->status.extent = kiln_run_get_extent(simulator->run);
  simulator->hashes_at_rest = TRUE;
  simulator->speed = 1;
  simulator->commands = kiln_parcels_new();
  simulator->output = kiln_output_new();
  g_mutex_init(&simulator->lock);
  g_cond_init(&simulator->changed);
  kiln_run_publish(simulator->run, simulator->output);
  simulator->thread = g_thread_new("kiln-simulation", run, simulator);
  return simulator;
}

static void mute_debugger(KilnSimulator *simulator, gboolean is_muted)
{
  if (simulator->level->debugger != NULL)
    kiln_debugger_set_muted(simulator->level->debugger, is_muted);
}

void kiln_simulator_free(KilnSimulator *simulator)
{
  g_mutex_lock(&simulator->lock);
  simulator->must_quit = TRUE;
  g_atomic_int_set(&simulator->abandons_jump, TRUE);
  g_cond_broadcast(&simulator->changed);
  g_mutex_unlock(&simulator->lock);
  mute_debugger(simulator, TRUE);
  g_thread_join(simulator->thread);

  g_cond_clear(&simulator->changed);
  g_mutex_clear(&simulator->lock);
  kiln_simulator_clear_requests(simulator);
  kiln_report_free(simulator->report);
  kiln_output_free(simulator->output);
  g_array_unref(simulator->commands);
  kiln_run_free(simulator->run);
  kiln_profile_free(simulator->profile);
  g_free(simulator);
}

/* With the lock held. */
static void set_goal(KilnSimulator *simulator, guint64 last_tick, gboolean is_real_time)
{
  simulator->last_tick = last_tick;
  simulator->is_real_time = is_real_time;
  simulator->next_tick_time = g_get_monotonic_time();
  simulator->status.is_at_rest &= !has_work(simulator);
  g_cond_broadcast(&simulator->changed);
}

void kiln_simulator_run(KilnSimulator *simulator, guint64 last_tick)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  set_goal(simulator, last_tick, TRUE);
}

void kiln_simulator_set_held(KilnSimulator *simulator, gboolean is_held)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  if (is_held == simulator->is_held)
    return;
  simulator->is_held = is_held;
  set_goal(simulator, simulator->last_tick, simulator->is_real_time);
}

static gboolean is_at_breakpoint(const KilnSimulator *simulator)
{
  KilnDebugger *debugger = simulator->level->debugger;
  return debugger != NULL && kiln_debugger_has_stopped(debugger);
}

KilnWorld *kiln_simulator_borrow_world(KilnSimulator *simulator)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  simulator->is_world_wanted = TRUE;
  while (!simulator->is_waiting && !is_at_breakpoint(simulator))
    g_cond_wait_until(&simulator->changed, &simulator->lock,
                      g_get_monotonic_time() + BREAKPOINT_POLL_MICROSECONDS);
  simulator->is_world_wanted = simulator->is_waiting;
  return simulator->is_waiting ? simulator->level->world : NULL;
}

void kiln_simulator_return_world(KilnSimulator *simulator)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  simulator->is_world_wanted = FALSE;
  g_cond_broadcast(&simulator->changed);
}

void kiln_simulator_set_speed(KilnSimulator *simulator, double speed)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  simulator->speed = speed;
  simulator->next_tick_time = g_get_monotonic_time();
  g_cond_broadcast(&simulator->changed);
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

void kiln_simulator_halt(KilnSimulator *simulator)
{
  kiln_simulator_pause(simulator);
  mute_debugger(simulator, TRUE);
  kiln_simulator_wait_for_rest(simulator);
  mute_debugger(simulator, FALSE);
}

gboolean kiln_simulator_write(KilnSimulator *simulator, KilnRecordKind kind, const char *filename,
                              GError **error)
{
  kiln_simulator_halt(simulator);
  return kiln_run_write(simulator->run, kind, filename, error);
}

KilnOutput *kiln_simulator_take_output(KilnSimulator *simulator, KilnSimulatorStatus *status)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&simulator->lock);
  KilnOutput *output = simulator->output;
  simulator->output = kiln_output_new();
  simulator->output->followed = output->followed;
  *status = simulator->status;
  status->is_running = simulator->is_real_time && has_work(simulator);
  return output;
}
