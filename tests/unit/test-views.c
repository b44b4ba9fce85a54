/* The outliner, the minimap, the passability overlay and bookmarks, each against what it should show. */
#include "editor/tools/minimap.h"
#include "editor/tools/outliner.h"
#include "editor/tools/passability-map.h"
#include "runtime/game/level.h"
#include "runtime/sim/space.h"
#include "runtime/sim/world-private.h"
#include "tests/unit/editing.h"
#include "tests/unit/tests.h"

#define FARM "maps/farm.xml"

static void open_farm(Fixture *fixture)
{
  static const char *const kinds[] = {"props/well", "characters/sheep", "nature/oak", "nature/oak",
                                      "nature/oak", "nature/oak",       "nature/oak", "nature/pine"};
  g_autoptr(GString) text =
      g_string_new("<Scenario version='7' kiln='1'>\n"
                   "<Terrain tilesx='64' tilesz='32' tilesize='1' texels='1' minheight='-32' maxheight='96'>"
                   "<Layer id='grass' type='grass'/></Terrain>\n<Entities>\n");
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    g_string_append_printf(text,
                           "<Entity uid='%u'><Template>%s</Template><Position x='%u' z='10'/></Entity>\n",
                           11 + i, kinds[i], 5 + 6 * i);
  g_string_append(text, "</Entities>\n</Scenario>\n");
  g_autofree char *filename = g_build_filename(fixture->folder, FARM, NULL);
  close_project(fixture);
  g_assert_true(g_file_set_contents(filename, text->str, -1, NULL));
  open_project(fixture);
  open_map(fixture, FARM);
}

/* One line of text for all the rows, after opening each. The result is interned. */
static const char *describe(KilnOutliner *outliner)
{
  g_autoptr(GString) text = g_string_new(NULL);
  kiln_outliner_follow(outliner);
  for (guint i = 0; i < kiln_outliner_count_rows(outliner); i++) {
    KilnOutlinerRow row = kiln_outliner_get_row(outliner, i);
    g_string_append_printf(text, "%s%.*s%s", i > 0 ? ", " : "", (int)row.depth, "................",
                           row.title);
    if (row.kind != KILN_ROW_ENTITY)
      g_string_append_printf(text, " ×%u", row.count);
    g_string_append_printf(text, "%s%s", row.is_hidden ? " hidden" : "", row.is_locked ? " locked" : "");
    if (row.can_open && row.kind != KILN_ROW_FOLD)
      kiln_outliner_set_open(outliner, i, TRUE);
  }
  return g_intern_string(text->str);
}

static void test_outliner_shows_groups_families_and_crowds(Fixture *fixture, gconstpointer unused)
{
  open_farm(fixture);
  KilnOutliner *outliner = kiln_toolbox_get_outliner(fixture->toolbox);
  const char *before = describe(outliner);
  g_assert_cmpstr(before, ==, "Oak ×5, Pine, Sheep, Well");

  run_command(fixture, "rename-entity", "entity", "12", "name", "Dolly", NULL);
  run_command(fixture, "set-parent", "entities", "Dolly", "parent", "11", NULL);
  run_command(fixture, "move-to-group", "entities", "11,18", "group", "Yard", NULL);
  run_command(fixture, "set-locked", "entities", "13,14,15,16,17", NULL);
  run_command(fixture, "set-hidden", "entities", "18", NULL);
  g_assert_cmpstr(describe(outliner), ==, "Yard ×3, .Well, ..Dolly, .Pine hidden, Oak ×5 locked");

  kiln_outliner_filter(outliner, "SHEEP doll");
  g_assert_cmpstr(describe(outliner), ==, "Yard ×1, .Well, ..Dolly");
  g_assert_cmpuint(kiln_outliner_find_first(outliner), ==, 12);
  kiln_outliner_filter(outliner, "");
  kiln_history_go_to(fixture->project->history, 0);
  g_assert_cmpstr(describe(outliner), ==, before);
}

static gboolean try_command(Fixture *fixture, const char *name, const char *first, const char *second)
{
  const KilnCommand *command = kiln_command_find(name);
  g_auto(KilnCall) call = kiln_call_init(command, fixture->project, fixture->toolbox);
  return kiln_call_set_argument(&call, command->parameters[0].key, first, NULL) &&
         kiln_call_set_argument(&call, command->parameters[1].key, second, NULL) &&
         kiln_call_run(&call, NULL);
}

static void test_nothing_becomes_its_own_ancestor_or_takes_a_name_twice(Fixture *fixture,
                                                                        gconstpointer unused)
{
  open_farm(fixture);
  g_assert_true(try_command(fixture, "set-parent", "12", "11"));
  g_assert_true(try_command(fixture, "rename-entity", "12", "Dolly"));
  g_assert_false(try_command(fixture, "set-parent", "11", "12"));
  g_assert_false(try_command(fixture, "set-parent", "11", "11"));
  g_assert_false(try_command(fixture, "rename-entity", "11", "Dolly"));
  g_assert_false(try_command(fixture, "rename-entity", "11", "17"));
  g_assert_cmpuint(kiln_history_get_position(fixture->project->history), ==, 2);
}

static void edit_roster(Fixture *fixture, GRand *chance)
{
  KilnHistory *history = fixture->project->history;
  g_autofree char *uid = g_strdup_printf("%d", g_rand_int_range(chance, 11, 19));
  g_autofree char *other = g_strdup_printf("%d", g_rand_int_range(chance, 11, 19));
  const char *word = (const char *[]){"", "North", "South"}[g_rand_int_range(chance, 0, 3)];
  switch (g_rand_int_range(chance, 0, 7)) {
  case 0:
    try_command(fixture, "set-parent", uid, other);
    break;
  case 1:
    try_command(fixture, "move-to-group", word, uid);
    break;
  case 2:
    try_command(fixture, "rename-entity", uid, word);
    break;
  case 3:
    try_command(fixture, "set-hidden", uid, *word != '\0' ? "true" : "false");
    break;
  case 4:
    kiln_stage_select(fixture->stage, kiln_stage_look_up(fixture->stage, uid));
    if (kiln_stage_get_last_selected(fixture->stage) != 0)
      run_command(fixture, *word == '\0' ? "delete" : "duplicate", NULL);
    break;
  default:
    kiln_history_go_to(history, MAX(kiln_history_get_position(history), 1) - 1);
  }
}

static void test_an_outliner_that_followed_equals_a_new_one(Fixture *fixture, gconstpointer unused)
{
  open_farm(fixture);
  KilnOutliner *outliner = kiln_toolbox_get_outliner(fixture->toolbox);
  g_autoptr(GRand) chance = g_rand_new_with_seed(5);
  for (int step = 0; step < 400; step++) {
    const char *search = step / 20 % 3 == 1 ? "north" : "";
    edit_roster(fixture, chance);
    g_autoptr(KilnOutliner) fresh = kiln_outliner_build(fixture->stage);
    kiln_outliner_filter(outliner, search);
    kiln_outliner_filter(fresh, search);
    g_assert_cmpstr(describe(outliner), ==, describe(fresh));
  }
}

static KilnCellState get_cell(const KilnCellMap *cells, int x, int z)
{
  const int side = KILN_CELL_BLOCK_SIDE;
  return kiln_cell_block_get(&cells->blocks[z / side * cells->blocks_x + x / side], x % side, z % side);
}

/* Gives the number of closed cells. */
static int assert_overlay_agrees_with_play(Fixture *fixture, KilnPassabilityMap *map, const char *class_name)
{
  g_assert_true(kiln_passability_map_update(map, class_name, NULL, G_MAXINT64));
  g_autoptr(KilnVfs) snapshot = kiln_project_snapshot(fixture->project);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnLevel) level = kiln_level_load(snapshot, MAP, 0, problems, NULL);
  g_autoptr(KilnPassabilities) classes = kiln_passabilities_load(snapshot, NULL);
  kiln_world_start(level->world);
  const KilnNavArea *area =
      kiln_nav_get_area(level->world->space->nav, kiln_passabilities_find(classes, class_name));

  const KilnCellMap *cells = kiln_passability_map_get_cells(map);
  int side = (int)(128 / cells->cell_size), n_closed = 0;
  for (int z = 0; z < side; z++) {
    for (int x = 0; x < side; x++) {
      gboolean is_open = get_cell(cells, x, z) == KILN_CELL_OPEN;
      KilnPoint middle = {(x + 0.5) * cells->cell_size, (z + 0.5) * cells->cell_size};
      g_assert_cmpint(is_open, ==, kiln_nav_area_is_open(area, middle));
      n_closed += !is_open;
    }
  }
  return n_closed;
}

static void test_the_passability_overlay_shows_what_play_would_close(Fixture *fixture, gconstpointer unused)
{
  g_autoptr(KilnPassabilityMap) map = kiln_passability_map_new(fixture->stage);
  int at_first = assert_overlay_agrees_with_play(fixture, map, "default");
  use_tool(fixture, "place", "template", "buildings/cottage", NULL);
  drag_on_map(fixture, 63, 48, 63, 48);
  int with_cottage = assert_overlay_agrees_with_play(fixture, map, "default");
  g_assert_cmpint(with_cottage, >, at_first);
  use_tool(fixture, "sculpt", "mode", "holes", NULL);
  drag_on_map(fixture, 60, 60, 70, 66);
  int with_holes = assert_overlay_agrees_with_play(fixture, map, "default");
  g_assert_cmpint(with_holes, >, with_cottage);
  use_tool(fixture, "tiles", "passability", "true", NULL);
  drag_on_map(fixture, 30, 64, 100, 50);
  g_assert_cmpint(assert_overlay_agrees_with_play(fixture, map, "default"), >, with_holes);

  kiln_history_go_to(fixture->project->history, 0);
  g_assert_cmpint(assert_overlay_agrees_with_play(fixture, map, "default"), ==, at_first);
  g_assert_cmpint(assert_overlay_agrees_with_play(fixture, map, "large"), >, at_first);
  g_assert_cmpint(assert_overlay_agrees_with_play(fixture, map, "ship"), !=, at_first);
}

static GBytes *picture_map(KilnToolbox *toolbox, int *width, int *height)
{
  KilnMinimap *minimap = kiln_minimap_get(toolbox);
  while (!kiln_minimap_update(minimap, G_MAXINT64))
    g_thread_yield();
  return kiln_minimap_dup_pixels(minimap, width, height);
}

static void test_the_minimap_has_north_up_and_follows_undo(Fixture *fixture, gconstpointer unused)
{
  open_farm(fixture);
  int width, height;
  g_autoptr(GBytes) before = picture_map(fixture->toolbox, &width, &height);
  g_assert_cmpint(width, ==, 2 * height);
  use_tool(fixture, "paint", "ground", "snow", "radius", "4", "opacity", "1", NULL);
  drag_on_map(fixture, 54, 26, 58, 26);

  g_autoptr(GBytes) painted = picture_map(fixture->toolbox, &width, &height);
  const guint8 *old = g_bytes_get_data(before, NULL), *new = g_bytes_get_data(painted, NULL);
  int column = width * 56 / 64, north_east = height * 6 / 32 * width + column,
      south_east = height * 26 / 32 * width + column;
  g_assert_cmpint(new[3 * north_east + 2], >, old[3 * north_east + 2] + 40);
  g_assert_cmpint(new[3 * south_east + 2], ==, old[3 * south_east + 2]);

  kiln_history_go_to(fixture->project->history, 0);
  g_autoptr(GBytes) undone = picture_map(fixture->toolbox, &width, &height);
  g_assert_true(g_bytes_equal(before, undone));
}

static void test_the_minimap_shows_tiles(Fixture *fixture, gconstpointer unused)
{
  open_farm(fixture);
  int width, height;
  g_autoptr(GBytes) before = picture_map(fixture->toolbox, &width, &height);
  const char *water = "4";
  use_tool(fixture, "tiles", "tile_set", "glade.xml", "tile", water, NULL);
  drag_on_map(fixture, 54.5f, 26.5f, 58.5f, 26.5f);

  g_autoptr(GBytes) tiled = picture_map(fixture->toolbox, &width, &height);
  const guint8 *old = g_bytes_get_data(before, NULL), *new = g_bytes_get_data(tiled, NULL);
  int column = width * 56 / 64, on_it = height * 11 / 64 * width + column,
      beside = height * 8 / 32 * width + column;
  g_assert_cmpint(new[3 * on_it + 2], >, old[3 * on_it + 2] + 40);
  g_assert_cmpint(new[3 * beside + 2], ==, old[3 * beside + 2]);
}

static void test_bookmarks_are_saved_with_the_map(Fixture *fixture, gconstpointer unused)
{
  run_command(fixture, "look-at", "x", "30", "z", "90", NULL);
  KilnCamera marked = kiln_stage_get_view(fixture->stage)->camera;
  run_command(fixture, "set-bookmark", "name", "Hill", NULL);
  run_command(fixture, "top-view", NULL);
  run_command(fixture, "set-bookmark", "key", "7", NULL);
  g_assert_true(kiln_project_save(fixture->project, NULL));
  close_project(fixture);
  open_project(fixture);

  g_assert_cmpstr(run_command(fixture, "list-bookmarks", NULL), ==,
                  "[{\"name\":\"Hill\",\"key\":1},{\"name\":\"View 7\",\"key\":7}]");
  const KilnCamera *camera = &kiln_stage_get_view(fixture->stage)->camera;
  run_command(fixture, "go-to-bookmark", "key", "7", NULL);
  g_assert_cmpfloat(camera->span, >, 0);
  run_command(fixture, "go-to-bookmark", "name", "Hill", NULL);
  g_assert_cmpfloat(glms_vec3_distance(camera->eye, marked.eye), <, 0.01);
  g_assert_cmpfloat(camera->span, ==, 0);
}

void add_view_tests(void)
{
  add_editing_test("/views/outliner-rows", test_outliner_shows_groups_families_and_crowds);
  add_editing_test("/views/outliner-refusals", test_nothing_becomes_its_own_ancestor_or_takes_a_name_twice);
  add_editing_test("/views/outliner-follows", test_an_outliner_that_followed_equals_a_new_one);
  add_editing_test("/views/passability", test_the_passability_overlay_shows_what_play_would_close);
  add_editing_test("/views/minimap-tiles", test_the_minimap_shows_tiles);
  add_editing_test("/views/minimap", test_the_minimap_has_north_up_and_follows_undo);
  add_editing_test("/views/bookmarks", test_bookmarks_are_saved_with_the_map);
}
