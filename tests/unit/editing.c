#include "tests/unit/editing.h"

#include "editor/project/create.h"
#include "runtime/game/level.h"
#include "shared/terrain/surface.h"

void open_map(Fixture *fixture, const char *path)
{
  kiln_toolbox_free(fixture->toolbox);
  kiln_stage_free(fixture->stage);
  g_autoptr(GError) error = NULL;
  fixture->stage = kiln_stage_load(fixture->project, path, &error);
  g_assert_no_error(error);
  kiln_stage_attach(fixture->stage);
  kiln_stage_get_view(fixture->stage)->width = WIDTH;
  kiln_stage_get_view(fixture->stage)->height = HEIGHT;
  fixture->toolbox = kiln_toolbox_new(fixture->stage);
}

void open_project(Fixture *fixture)
{
  fixture->project = kiln_project_open(fixture->folder, NULL);
  open_map(fixture, MAP);
}

void close_project(Fixture *fixture)
{
  g_clear_pointer(&fixture->toolbox, kiln_toolbox_free);
  g_clear_pointer(&fixture->stage, kiln_stage_free);
  g_clear_pointer(&fixture->project, kiln_project_free);
}

static void set_up(Fixture *fixture, gconstpointer unused)
{
  fixture->folder = g_build_filename(g_get_home_dir(), "game", NULL);
  g_assert_true(kiln_create_from_template(fixture->folder, "blank", NULL));
  open_project(fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
  close_project(fixture);
  g_free(fixture->folder);
}

void add_editing_test(const char *path, void (*test)(Fixture *fixture, gconstpointer unused))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

void point(Fixture *fixture, KilnPointerAction action, float x, float y)
{
  kiln_toolbox_handle_pointer(fixture->toolbox, &(KilnPointerEvent){action, KILN_BUTTON_LEFT, x, y});
}

void drag_on_map(Fixture *fixture, float from_x, float from_z, float to_x, float to_z)
{
  const KilnPointerEvent events[] = {{KILN_POINTER_PRESS, KILN_BUTTON_LEFT, from_x, from_z},
                                     {KILN_POINTER_MOVE, KILN_BUTTON_NONE, to_x, to_z},
                                     {KILN_POINTER_RELEASE, KILN_BUTTON_LEFT, to_x, to_z}};
  for (gsize i = 0; i < G_N_ELEMENTS(events); i++)
    kiln_toolbox_handle_overhead(fixture->toolbox, events[i]);
}

void use_tool(Fixture *fixture, const char *name, ...)
{
  const KilnTool *tool = kiln_tool_find(name);
  kiln_toolbox_set_tool(fixture->toolbox, tool);
  va_list pairs;
  va_start(pairs, name);
  for (const char *key = va_arg(pairs, const char *); key != NULL; key = va_arg(pairs, const char *)) {
    const KilnOption *option = kiln_tool_find_option(tool, key);
    g_assert_nonnull(option);
    KilnField field = kiln_option_get_field(fixture->toolbox, option);
    KilnValue value;
    g_assert_true(kiln_field_parse(&field, va_arg(pairs, const char *), &value, NULL));
    kiln_option_set(fixture->toolbox, option, value);
  }
  va_end(pairs);
}

const char *run_command(Fixture *fixture, const char *name, ...)
{
  g_auto(KilnCall) call = kiln_call_init(kiln_command_find(name), fixture->project, fixture->toolbox);
  g_autoptr(GError) error = NULL;
  va_list pairs;
  va_start(pairs, name);
  for (const char *key = va_arg(pairs, const char *); key != NULL; key = va_arg(pairs, const char *)) {
    kiln_call_set_argument(&call, key, va_arg(pairs, const char *), &error);
    g_assert_no_error(error);
  }
  va_end(pairs);
  kiln_call_run(&call, &error);
  g_assert_no_error(error);
  return g_intern_string(call.result);
}

void assert_world_is_current(Fixture *fixture)
{
  g_autoptr(KilnVfs) snapshot = kiln_project_snapshot(fixture->project);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnLevel) level = kiln_level_load(snapshot, MAP, 0, problems, NULL);
  g_autoptr(KilnOutput) output = kiln_output_new();
  kiln_world_publish(level->world, output);
  g_assert_cmpuint(kiln_world_count_entities(kiln_stage_get_world(fixture->stage)), ==,
                   g_hash_table_size(output->visuals));

  g_autoptr(KilnWaters) waters =
      kiln_waters_new(level->map->terrain, kiln_environment_get_sea_level(&level->map->environment));
  kiln_waters_set_sources(waters, output->water_sources);
  kiln_scene_get_waters(kiln_stage_get_scene(fixture->stage));

  g_autoptr(GList) visuals = g_hash_table_get_values(output->visuals);
  for (GList *each = visuals; each != NULL; each = each->next) {
    const KilnVisual *visual = each->data;
    double lift =
        visual->altitude + (visual->floats ? kiln_waters_get_depth(waters, visual->x, visual->z) : 0);
    KilnWhereabouts shown;
    g_assert_true(kiln_scene_locate(kiln_stage_get_scene(fixture->stage), visual->id, 0, &shown));
    g_assert_true(shown.position.x == visual->x && shown.position.z == visual->z && shown.yaw == visual->yaw);
    g_assert_cmpfloat_with_epsilon(
        shown.position.y, kiln_terrain_height_at(level->map->terrain, visual->x, visual->z) + lift, 1e-4);
  }
}
