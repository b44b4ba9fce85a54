#include "tests/unit/random-edits.h"

#include "shared/base/number.h"
#include "shared/formats/pmp.h"

enum {
  MOST_SELECTED = 3,
  MOST_ENTITIES = 150,
  SIDE = 32
};

#define SMALL_MAP                                                                                            \
  "<Scenario version=\"7\" kiln=\"1\">\n  <!-- Kept. -->\n"                                                  \
  "  <Terrain tilesx=\"32\" tilesz=\"32\" tilesize=\"1\" texels=\"2\" minheight=\"-32\" maxheight=\"96\">\n" \
  "    <Layer id=\"grass\" type=\"grass\"/>\n  </Terrain>\n</Scenario>\n"

/* What a text with one of these keys may be. Any other keeps its initial value. */
static const struct {
  const char *keys, *texts;
} vocabulary[] = {
    {"template piece post", "characters/sheep,nature/oak,props/fence,lights/lamp,logic/trigger"},
    {"ground type", "snow,grass,dirt,rock,sand"},
    {"layer", "snow,grass,dirt,rock,sand"},
    {"stamp", "mountain,crater,dunes"},
    {"setting", "hour,water_height,wind_strength,exposure"},
    {"colour", "1 0 0,0.2 0.4 1"},
    {"tile_set", "glade.xml"},
    {"set", "nature/oak,props/fence"},
    {"path", "X,Height,Facing,Pitch,Roll,Scale,Name,Parent,Position/Altitude"},
    {"text", "<Entity name='North'><Template>nature/oak</Template></Entity>,<Entity>"},
    {"name group", "North,South,East,West,storm,overcast"},
    {"value", "1,2.5,7"},
    {"parent", "props/fence,template_unit,lights/lamp"},
    {"message", "Entered,Arrived"},
    {"action", "Destroy,Disable"},
    {"component", "Wander,Locators,Connections,Light"},
};

/* These write outside the history, leave the map, or take long. */
static const char *const shunned[] = {"save", "undo", "redo", "open", "bake", "write-file", "stroke", NULL};

static char *choose(GRand *random, const char *texts)
{
  g_auto(GStrv) each = g_strsplit(texts, ",", -1);
  return g_strdup(each[g_rand_int_range(random, 0, (int)g_strv_length(each))]);
}

/* NULL to leave it. Numbers are not interned, since thousands of them would outgrow GLib's table. */
static char *invent(Fixture *fixture, GRand *random, const KilnField *field)
{
  if (g_str_equal(field->key, "entity"))
    return g_strdup(kiln_number_format(kiln_stage_get_last_selected(fixture->stage)).text);
  if (field->type == KILN_FIELD_BOOLEAN)
    return choose(random, "true,false,false");
  if (field->type == KILN_FIELD_CHOICE)
    return g_strdup(field->choices[g_rand_int_range(random, 0, (int)g_strv_length((char **)field->choices))]);
  if (field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER) {
    gboolean has_range = field->min < field->max;
    double least = has_range ? MAX(field->min, 0) : 0;
    double most = has_range ? MIN(field->max, least + SIDE) : SIDE;
    double number = g_rand_double_range(random, least, most);
    return g_strdup(kiln_number_format(field->type == KILN_FIELD_INTEGER ? round(number) : number).text);
  }

  for (gsize i = 0; i < G_N_ELEMENTS(vocabulary); i++) {
    g_auto(GStrv) keys = g_strsplit(vocabulary[i].keys, " ", -1);
    if (g_strv_contains((const char *const *)keys, field->key))
      return choose(random, vocabulary[i].texts);
  }
  return NULL;
}

static float choose_place(GRand *random)
{
  return (float)g_rand_double_range(random, -1, SIDE + 1);
}

/* Too many entities would only make the test slow. */
void select_at_random(Fixture *fixture, GRand *random)
{
  const float reach = SIDE / 4.0f;
  float x = choose_place(random), z = choose_place(random);
  g_autoptr(GArray) near = kiln_stage_find_within(fixture->stage, x - reach, z - reach, x + reach, z + reach);
  kiln_stage_set_selection(fixture->stage, (KilnEntityId *)near->data, near->len);
  if (kiln_stage_count_entities(fixture->stage) > MOST_ENTITIES && near->len > 0) {
    use_tool(fixture, "select", NULL);
    run_command(fixture, "delete", NULL);
  } else {
    kiln_stage_set_selection(fixture->stage, (KilnEntityId *)near->data, MIN(near->len, MOST_SELECTED));
  }
}

static void use_random_tool(Fixture *fixture, GRand *random)
{
  const KilnTool *tool = kiln_tools[g_rand_int_range(random, 0, (int)g_strv_length((char **)kiln_tools))];
  kiln_toolbox_set_tool(fixture->toolbox, tool);
  KILN_TOOL_FOREACH_OPTION (option, tool) {
    KilnField field = kiln_option_get_field(fixture->toolbox, *option);
    g_autofree char *text = invent(fixture, random, &field);
    KilnValue value;
    if (text != NULL && kiln_field_parse(&field, text, &value, NULL))
      kiln_option_set(fixture->toolbox, *option, value);
  }

  /* Some tools gather several gestures, and wait for one of their commands. */
  const KilnHistory *history = fixture->project->history;
  for (int i = 0; i < 3; i++) {
    guint before = kiln_history_get_position(history);
    float places[] = {choose_place(random), choose_place(random), choose_place(random), choose_place(random)};
    drag_on_map(fixture, places[0], places[1], places[2], places[3]);
    g_assert_cmpuint(kiln_history_get_position(history), <=, before + 1);
    if (kiln_history_get_position(history) > before)
      return;
  }
  if (tool->commands != NULL) {
    g_auto(KilnCall) call =
        kiln_call_init(kiln_command_find(tool->commands[0]), fixture->project, fixture->toolbox);
    kiln_call_run(&call, NULL);
  }
}

/* A refusal is as good as an edit, provided that it changes nothing. */
static void run_random_command(Fixture *fixture, GRand *random, const GPtrArray *commands)
{
  const KilnCommand *command = commands->pdata[g_rand_int_range(random, 0, (int)commands->len)];
  if (command->needs_no_map || g_strv_contains(shunned, command->name) ||
      strstr(command->name, "export") != NULL)
    return;
  use_tool(fixture, "select", NULL);
  g_auto(KilnCall) call = kiln_call_init(command, fixture->project, fixture->toolbox);
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free); /* The call borrows them. */
  for (guint i = 0; i < command->n_parameters; i++) {
    char *text = invent(fixture, random, &command->parameters[i]);
    g_ptr_array_add(texts, text);
    if (text != NULL)
      kiln_call_set_argument(&call, command->parameters[i].key, text, NULL);
  }
  guint before = kiln_history_get_position(fixture->project->history);
  gboolean has_worked = kiln_call_run(&call, NULL);
  g_assert_cmpuint(kiln_history_get_position(fixture->project->history), <=, before + has_worked);
}

void edit_at_random(Fixture *fixture, GRand *random, const GPtrArray *commands)
{
  if (g_rand_int_range(random, 0, 4) == 0)
    use_random_tool(fixture, random);
  else
    run_random_command(fixture, random, commands);
}

guint hash_part(const char *name, gconstpointer data, gsize size)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  return g_str_hash(name) * (g_bytes_hash(bytes) | 1) + g_bytes_hash(bytes);
}

static guint hash_terrain(const KilnTerrain *terrain)
{
  if (terrain->tiles != NULL) {
    g_autoptr(GBytes) pmp = kiln_pmp_encode(terrain);
    return g_bytes_hash(pmp);
  }
  guint hash = 0;
  for (KilnPlane plane = KILN_PLANE_HOLES; plane < (int)terrain->layers->len; plane++) {
    if (plane == KILN_PLANE_TILES || plane == 0)
      continue;
    KilnRect rect = kiln_terrain_plane_rect(terrain, plane);
    gsize size = (gsize)rect.width * rect.depth * kiln_plane_sample_size(plane);
    g_autofree guint8 *samples = g_malloc(size);
    kiln_terrain_read(terrain, plane, rect, samples);
    hash += hash_part(kiln_number_format(plane).text, samples, size);
  }
  return hash;
}

guint hash_documents(Fixture *fixture)
{
  const KilnDocument *map = kiln_stage_get_map(fixture->stage);
  g_autoptr(GBytes) source = kiln_document_dup_bytes(map);
  guint hash = hash_terrain(map->terrain) + g_bytes_hash(source);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(fixture->project->vfs, "simulation/", ".xml");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(fixture->project->vfs, paths->pdata[i], NULL);
    hash += hash_part(paths->pdata[i], g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  }
  return hash;
}

void use_small_map(Fixture *fixture)
{
  close_project(fixture);
  g_autofree char *filename = g_build_filename(fixture->folder, MAP, NULL);
  g_autofree char *pages = g_build_filename(fixture->folder, "maps/island.terrain", NULL);
  g_autofree char *elsewhere = g_build_filename(g_get_home_dir(), "pages", NULL);
  g_assert_true(g_file_set_contents(filename, SMALL_MAP, -1, NULL) && rename(pages, elsewhere) == 0);
  open_project(fixture);
}
