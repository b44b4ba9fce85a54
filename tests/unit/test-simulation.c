/* What only the inside of a world shows: its state at every tick, and the work that it does. */
#include "editor/project/create.h"
#include "runtime/base/exact.h"
#include "runtime/game/level.h"
#include "runtime/sim/world-private.h"
#include "tests/unit/tests.h"

enum {
  BUSY_TICKS = 300
};

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnLevel *level;
  KilnWorld *world;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "game", NULL);
  g_assert_true(kiln_create_from_template(folder, "blank", NULL));
  fixture->vfs = kiln_vfs_open(folder, (const char *const[]){KILN_TESTS_FOLDER "/busy", NULL}, NULL);
  fixture->problems = kiln_problems_new();
  fixture->level = kiln_level_load(fixture->vfs, "maps/yard.xml", 7, fixture->problems, NULL);
  fixture->world = fixture->level->world;
  kiln_world_start(fixture->world);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
  kiln_level_free(fixture->level);
  kiln_problems_unref(fixture->problems);
  kiln_vfs_unref(fixture->vfs);
}

/* NULL if the state is refused. */
static KilnWorld *restore_like(const KilnWorld *model, GBytes *state)
{
  g_autoptr(KilnWorld) world = kiln_world_new(kiln_world_get_desc(model));
  return kiln_world_restore(world, state, NULL) ? g_steal_pointer(&world) : NULL;
}

static void compare_with_reloading(KilnWorld *unbroken)
{
  g_autoptr(GBytes) start = kiln_world_serialise(unbroken);
  g_autoptr(KilnWorld) broken = restore_like(unbroken, start);
  for (int tick = 0; tick < BUSY_TICKS; tick++) {
    kiln_world_tick(unbroken, NULL);
    kiln_world_tick(broken, NULL);
    g_autoptr(GBytes) state = kiln_world_serialise(broken);
    KilnWorld *reloaded = restore_like(broken, state);
    kiln_world_free(broken);
    broken = reloaded;
    g_assert_cmphex(kiln_world_hash(broken), ==, kiln_world_hash(unbroken));
  }
}

static void test_reloading_at_every_tick(Fixture *fixture, gconstpointer unused)
{
  for (guint64 seed = 0; seed < (g_test_thorough() ? 12 : 3); seed++) {
    g_autoptr(KilnLevel) level =
        kiln_level_load(fixture->vfs, "maps/yard.xml", seed, fixture->problems, NULL);
    kiln_world_start(level->world);
    compare_with_reloading(level->world);
  }
  g_assert_cmpuint(kiln_problems_count_all(fixture->problems), ==, 0);
}

/* A file's checksum catches accidents. This is what a deliberate change would get to. */
static void test_altered_state_is_refused_or_harmless(Fixture *fixture, gconstpointer unused)
{
  for (int tick = 0; tick < 140; tick++)
    kiln_world_tick(fixture->world, NULL);
  g_autoptr(GBytes) earlier = kiln_world_serialise(fixture->world);
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  gsize size = g_bytes_get_size(earlier);
  int n_tries = g_test_thorough() ? 3000 : 300, n_refused = 0;

  for (int i = 0; i < n_tries; i++) {
    guint8 *data = g_memdup2(g_bytes_get_data(earlier, NULL), size);
    gint32 place = g_rand_int_range(random, 0, (gint32)size);
    data[place] = (guint8)g_rand_int(random);
    g_autoptr(GBytes) altered = g_bytes_new_take(data, size);
    g_autoptr(KilnWorld) world = restore_like(fixture->world, altered);
    n_refused += world == NULL;
    for (int tick = 0; world != NULL && tick < 20; tick++)
      kiln_world_tick(world, NULL);
  }
  g_assert_cmpint(n_refused, >, 0);
  g_assert_cmpint(n_refused, <, n_tries);
}

static KilnEntity *spawn(KilnWorld *world, const char *template_name, double x, double z)
{
  KilnEntity *entity = kiln_entity_spawn(
      world, NULL,
      &(KilnPlacement){
          .id = kiln_world_make_id(world), .template_name = template_name, .player = 1, .x = x, .z = z});
  kiln_entity_wake(world, entity);
  kiln_scripts_start(world->scripts, entity);
  return entity;
}

/* Leaves only the long wall at x = 40, with its gap at z = 20. */
static void clear_yard(KilnWorld *world)
{
  KILN_FOREACH_ENTITY (entity, world)
    if (entity->id != 3)
      kiln_entity_doom(world, entity);
  kiln_world_remove_leavers(world);
}

static void test_a_group_shares_its_search(Fixture *fixture, gconstpointer unused)
{
  KilnWorld *world = fixture->world;
  clear_yard(world);
  for (int row = 0; row < 10; row++)
    for (int column = 0; column < 10; column++)
      kiln_unit_motion_walk_to(
          world,
          kiln_entity_get(world, spawn(world, "template_walker", 5 + column, 50 + row), KILN_UNIT_MOTION),
          (KilnPoint){56, 56}, 0);

  guint64 before = world->n_searches;
  kiln_world_tick(world, NULL);
  g_assert_cmpuint(world->n_searches - before, >=, 1);
  g_assert_cmpuint(world->n_searches - before, <=, 4);
  for (guint i = 0; i < world->pools[KILN_UNIT_MOTION]->len; i++)
    g_assert_false(g_array_index(world->pools[KILN_UNIT_MOTION], KilnUnitMotion, i).needs_route);
}

static void test_idle_entities_are_on_no_roster(Fixture *fixture, gconstpointer unused)
{
  KilnWorld *world = fixture->world;
  clear_yard(world);
  const char *const templates[] = {"template_soldier", "logic/trigger", "template_obstacle", "logic/spawner"};
  for (int row = 0; row < 20; row++)
    for (int column = 0; column < 20; column++)
      spawn(world, templates[column % G_N_ELEMENTS(templates)], 1.5 * column, 3 * row);

  g_autoptr(KilnOutput) output = kiln_output_new();
  for (int tick = 0; tick < 20; tick++)
    kiln_world_tick(world, NULL);
  kiln_world_publish(world, output);
  kiln_world_tick(world, NULL);
  for (KilnRosterKind kind = 0; kind < KILN_N_ROSTERS; kind++)
    g_assert_cmpuint(kiln_roster_settle(world, kind)->len, ==, 0);
  g_assert_cmpuint(world->n_timers, ==, 0);
}

static void assert_emitter_event(KilnWorld *world, KilnSoundAction action, float x)
{
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(world, output);
  g_assert_cmpuint(output->sounds->len, >, 0);
  const KilnSoundEvent *last = &g_array_index(output->sounds, KilnSoundEvent, output->sounds->len - 1);
  g_assert_cmpuint(last->emitter, ==, 2);
  g_assert_cmpint(last->action, ==, action);
  g_assert_cmpfloat(last->x, ==, x);
}

static void test_a_sound_follows_its_emitter(Fixture *fixture, gconstpointer unused)
{
  KilnWorld *world = fixture->world;
  g_autoptr(GBytes) state = kiln_world_serialise(world);
  g_autoptr(KilnWorld) loaded = restore_like(world, state);
  assert_emitter_event(loaded, KILN_SOUND_PLAY, 20.5f);

  KilnPosition *carrier = kiln_entity_get(world, kiln_world_find_entity(world, 1), KILN_POSITION);
  carrier->at.x = 30;
  kiln_position_jump(world, carrier);
  assert_emitter_event(world, KILN_SOUND_MOVE, 30.5f);
  kiln_entity_doom(world, carrier->entity);
  kiln_world_remove_leavers(world);
  assert_emitter_event(world, KILN_SOUND_STOP, 0);
}

static void test_powers_match_the_c_library(void)
{
  for (int i = 1; i < 2000; i++) {
    double x = i * 0.037;
    g_assert_cmpfloat_with_epsilon(kiln_exact_exp(x - 30) / exp(x - 30), 1, 1e-14);
    g_assert_cmpfloat_with_epsilon(kiln_exact_log(x), log(x), 1e-14);
    g_assert_cmpfloat_with_epsilon(kiln_exact_pow(x, 2.7) / pow(x, 2.7), 1, 1e-13);
  }
  g_assert_cmpfloat(kiln_exact_pow(-2, 11), ==, -2048);
  g_assert_cmpfloat(kiln_exact_pow(0, 0.5), ==, 0);
  g_assert_true(isinf(kiln_exact_exp(1e4)) && isnan(kiln_exact_log(-1)));
}

void add_simulation_tests(void)
{
  g_test_add("/simulation/reloading-at-every-tick", Fixture, NULL, set_up, test_reloading_at_every_tick,
             tear_down);
  g_test_add("/simulation/altered-state", Fixture, NULL, set_up, test_altered_state_is_refused_or_harmless,
             tear_down);
  g_test_add("/simulation/shared-search", Fixture, NULL, set_up, test_a_group_shares_its_search, tear_down);
  g_test_add("/simulation/idle-entities", Fixture, NULL, set_up, test_idle_entities_are_on_no_roster,
             tear_down);
  g_test_add("/simulation/sound-emitter", Fixture, NULL, set_up, test_a_sound_follows_its_emitter, tear_down);
  g_test_add_func("/simulation/powers", test_powers_match_the_c_library);
}
