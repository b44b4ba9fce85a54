/* What takes several frames or a pointer: the wake of an emitter, batching, picking sprites, the top view and
 * the tile brush. */
#include "editor/document/map-edit.h"
#include "editor/project/create.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/tile-layers.h"
#include "editor/tools/toolbox.h"
#include "runtime/render/census.h"
#include "runtime/render/quad-batches.h"
#include "tests/unit/tests.h"

enum {
  WIDTH = 800,
  HEIGHT = 600
};

typedef struct {
  KilnProject *project;
  KilnStage *stage;
  KilnToolbox *toolbox;
  KilnView *view;
  KilnScene *scene; /* As a game has it, and empty. */
  KilnDrawList *list;
} Fixture;

static void set_up(Fixture *fixture, gconstpointer unused)
{
  g_autofree char *folder = g_build_filename(g_get_home_dir(), "game", NULL);
  g_assert_true(kiln_create_from_template(folder, "blank", NULL));
  KilnProject *project = fixture->project = kiln_project_open(folder, NULL);
  fixture->stage = kiln_stage_load(project, "maps/glade.xml", NULL);
  kiln_stage_attach(fixture->stage);
  fixture->view = kiln_stage_get_view(fixture->stage);
  fixture->view->width = WIDTH;
  fixture->view->height = HEIGHT;
  fixture->toolbox = kiln_toolbox_new(fixture->stage);
  KilnEnvironment calm = kiln_environment_default();
  calm.wind_strength = 0;
  fixture->scene = kiln_scene_new(&(KilnSceneDesc){project->vfs, project->assets, project->art_problems,
                                                   kiln_stage_get_map(fixture->stage)->terrain, calm});
  fixture->list = kiln_draw_list_new();
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
  kiln_draw_list_free(fixture->list);
  kiln_scene_free(fixture->scene);
  kiln_toolbox_free(fixture->toolbox);
  kiln_stage_free(fixture->stage);
  kiln_project_free(fixture->project);
}

static void show(Fixture *fixture, KilnEntityId id, const char *actor, float x, float z, double now)
{
  KilnVisual visual = {id,
                       {kiln_path_intern(KILN_ACTOR_FOLDER, actor)},
                       .animation = g_intern_static_string("idle"),
                       .x = x,
                       .z = z};
  kiln_scene_set_visual(fixture->scene, &visual, now, 0);
}

static const KilnDrawQuads *build(Fixture *fixture, KilnScene *scene, double now)
{
  KilnFrame frame = {*fixture->view, KILN_QUALITY_LOW, kiln_effects_for_quality(KILN_QUALITY_LOW), now};
  do
    kiln_scene_build(scene, &frame, fixture->list);
  while (fixture->list->n_loading > 0);
  return fixture->list->parts.quads;
}

/* East at 4 m a second from x = 10, for two seconds. */
static const KilnDrawQuads *run_east(Fixture *fixture, const char *actor)
{
  for (int i = 0; i <= 60; i++) {
    show(fixture, 1, actor, 10 + 4 * (float)i / 30, 16, i / 30.0);
    build(fixture, fixture->scene, i / 30.0);
  }
  return fixture->list->parts.quads;
}

static void test_particles_stay_behind(Fixture *fixture, gconstpointer unused)
{
  const KilnDrawQuads *quads = run_east(fixture, "effects/smoke.xml");
  const KilnParticlePacket *packets = (const KilnParticlePacket *)quads->stream->data;
  gsize n_packets = quads->stream->len / sizeof *packets;
  g_assert_cmpuint(n_packets, >, 20);
  for (gsize i = 0; i < n_packets; i++)
    g_assert_cmpfloat_with_epsilon(packets[i].origin.x, fmaxf(18 - 4 * packets[i].age, 10), 0.01);

  /* With their entity gone they live on, and no more come. */
  kiln_scene_remove_visual(fixture->scene, 1);
  quads = build(fixture, fixture->scene, 3);
  packets = (const KilnParticlePacket *)quads->stream->data;
  g_assert_cmpfloat_with_epsilon(packets[quads->stream->len / sizeof *packets - 1].age, 1.1, 0.11);
  g_assert_null(build(fixture, fixture->scene, 7));
}

static KilnBox measure_vertices(const KilnDrawQuads *quads)
{
  KilnBox box = kiln_box_empty();
  for (gsize i = 0; i < quads->stream->len / sizeof(KilnQuadVertex); i++)
    box = kiln_box_add_point(box, ((const KilnQuadVertex *)quads->stream->data)[i].position);
  return box;
}

static void test_trail(Fixture *fixture, gconstpointer unused)
{
  /* Its file gives it 0.45 s and 0.16 m. */
  KilnBox box = measure_vertices(run_east(fixture, "effects/streak.xml"));
  g_assert_cmpfloat_with_epsilon(box.max.x, 18, 0.01);
  g_assert_cmpfloat_with_epsilon(box.min.x, 18 - 4 * 0.45, 0.01);
  g_assert_cmpfloat_with_epsilon(box.max.z - box.min.z, 0.16, 0.01);

  /* It does not join the two ends of a jump, and at rest it runs out. */
  show(fixture, 1, "effects/streak.xml", 18, 22, 2.01);
  build(fixture, fixture->scene, 2.01);
  g_assert_cmpfloat(measure_vertices(build(fixture, fixture->scene, 2.1)).max.z, <, 16.1);
  g_assert_null(build(fixture, fixture->scene, 3));
}

static void test_batching(Fixture *fixture, gconstpointer unused)
{
  const char *actors[] = {"pixel/coin.xml", "pixel/walker.xml", "effects/smoke.xml"};
  fixture->view->camera.span = 32;
  for (int i = 0; i < 64; i++) {
    int column = i % 8, row = i / 8;
    show(fixture, i + 1, actors[i % 2], (float)column * 3 + 5, (float)row * 3 + 5, 0);
  }
  g_assert_cmpuint(build(fixture, fixture->scene, 0)->batches->len, ==, 3); /* The walker has a mask. */
  for (int i = 0; i < 64; i++)
    show(fixture, i + 1, actors[2], (float)i / 2, 16, 0);
  g_assert_cmpuint(build(fixture, fixture->scene, 0)->batches->len, ==, 1);

  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(kiln_stage_get_map(fixture->stage)->xml, NULL);
  kiln_scene_set_tile_layers(fixture->scene, layers);
  g_assert_cmpuint(build(fixture, fixture->scene, 0)->batches->len, ==, 1 + layers->len);
}

static vec2s project(Fixture *fixture, float x, float z)
{
  vec2s point;
  g_assert_true(kiln_view_project(fixture->view, kiln_vec3(x, 0, z), &point));
  return point;
}

static KilnEntityId pick(Fixture *fixture, float x, float z)
{
  vec2s point = project(fixture, x, z);
  return kiln_scene_pick(fixture->scene, fixture->view, point.x, point.y);
}

static void test_picking(Fixture *fixture, gconstpointer unused)
{
  show(fixture, 1, "pixel/tree.xml", 16, 16, 0);
  show(fixture, 2, "pixel/tree.xml", 16, 17, 0);
  KilnAsset *sheet = g_array_index(build(fixture, fixture->scene, 0)->batches, KilnQuadBatch, 0).texture;
  while (!kiln_asset_request(sheet))
    kiln_scene_wait_for_assets(fixture->scene);

  g_assert_cmpuint(pick(fixture, 16, 18.2f), ==, 1); /* Both crowns are here; the southern is in front. */
  g_assert_cmpuint(pick(fixture, 16, 19.2f), ==, 2);
  g_assert_cmpuint(pick(fixture, 16.9f, 16.2f), ==, 0); /* Beside the trunk, where the frame is clear. */
}

static void send(Fixture *fixture, KilnPointerEvent event, float x, float z)
{
  vec2s point = project(fixture, x, z);
  event.x = point.x;
  event.y = point.y;
  kiln_toolbox_handle_pointer(fixture->toolbox, &event);
}

static void test_top_view(Fixture *fixture, gconstpointer unused)
{
  KilnCamera *camera = &fixture->view->camera;
  vec2s before = project(fixture, 20, 18);
  send(fixture, (KilnPointerEvent){KILN_POINTER_SCROLL, .scroll = -3}, 20, 18);
  g_assert_cmpfloat(camera->span, <, 10);
  g_assert_cmpfloat(glms_vec2_distance(project(fixture, 20, 18), before), <, 0.5);

  send(fixture, (KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_RIGHT}, 20, 18);
  vec2s target = project(fixture, 17, 16);
  send(fixture, (KilnPointerEvent){KILN_POINTER_MOVE}, 17, 16);
  send(fixture, (KilnPointerEvent){KILN_POINTER_RELEASE, KILN_BUTTON_RIGHT}, 20, 18);
  g_assert_cmpfloat(glms_vec2_distance(project(fixture, 20, 18), target), <, 0.5);
  g_assert_cmpfloat(camera->yaw, ==, 0);

  KilnDocument *map = kiln_stage_get_map(fixture->stage);
  const float spans[] = {0, camera->span};
  for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
    g_auto(KilnCall) call = kiln_call_init(kiln_command_find("top-view"), fixture->project, fixture->toolbox);
    g_assert_true(kiln_call_run(&call, NULL));
    KilnTransaction *transaction = kiln_history_begin(fixture->project->history, "Store");
    kiln_map_set_camera(transaction, map, camera);
    kiln_transaction_commit(transaction);
    g_assert_cmpfloat_with_epsilon(kiln_map_read_camera(map->xml, map->terrain, NULL).span, spans[i], 0.01);
  }
  g_assert_cmpfloat(glms_vec2_distance(project(fixture, 20, 18), target), <, 0.5);
}

static void stroke(Fixture *fixture, gboolean shift, float west, float east, float z)
{
  send(fixture, (KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_LEFT, .shift = shift}, west, z);
  send(fixture, (KilnPointerEvent){KILN_POINTER_MOVE}, east, z);
  send(fixture, (KilnPointerEvent){KILN_POINTER_RELEASE, KILN_BUTTON_LEFT}, east, z);
}

static void test_tile_brush(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *map = kiln_stage_get_map(fixture->stage);
  g_autoptr(GBytes) original = kiln_document_dup_bytes(map);
  guint n_batches = build(fixture, kiln_stage_get_scene(fixture->stage), 0)->batches->len;
  kiln_option_set(fixture->toolbox, &kiln_tile_set, (KilnValue){.text = "glade.xml"});
  kiln_option_set(fixture->toolbox, &kiln_tile_number, (KilnValue){.number = 3});
  kiln_option_set(fixture->toolbox, kiln_tool_find_option(&kiln_tile_tool, "layer"),
                  (KilnValue){.text = "overhead"});
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_tile_tool);
  stroke(fixture, FALSE, 10.5f, 14.5f, 12.5f);
  stroke(fixture, FALSE, 11.5f, 11.5f, 14.5f);
  stroke(fixture, FALSE, 11.5f, 11.5f, 13.5f);
  stroke(fixture, TRUE, 11.5f, 12.5f, 12.5f);
  stroke(fixture, TRUE, 10.5f, 12.5f, 13.5f);

  kiln_toolbox_handle_leave(fixture->toolbox);
  g_autofree char *source =
      kiln_xml_dup_source(map->xml, kiln_tile_layers_find(fixture->stage, "overhead")->node);
  g_assert_true(g_regex_match_simple(
      "order=\"1\">\\s+<Row z=\"14\" x=\"11\">3</Row>\\s+<Row z=\"12\" x=\"10\">3 \\. \\. 3 3</Row>\\s+</",
      source, 0, 0));
  const GArray *batches = build(fixture, kiln_stage_get_scene(fixture->stage), 0)->batches;
  g_assert_cmpuint(g_array_index(batches, KilnQuadBatch, n_batches).count, ==, 4);

  g_assert_cmpuint(kiln_history_count_steps(fixture->project->history), ==, 5);
  kiln_history_go_to(fixture->project->history, 0);
  g_autoptr(GBytes) undone = kiln_document_dup_bytes(map);
  g_assert_true(g_bytes_equal(original, undone));
  g_assert_cmpuint(build(fixture, kiln_stage_get_scene(fixture->stage), 0)->batches->len, ==, n_batches);
}

/* In the lowest layer that the scene has. */
static guint16 get_shown_tile(Fixture *fixture, int x, int z)
{
  const KilnSceneDesc *desc = kiln_scene_get_desc(kiln_stage_get_scene(fixture->stage));
  return kiln_tile_layer_get(desc->tile_layers->pdata[0], x, z);
}

static void test_tile_preview(Fixture *fixture, gconstpointer unused)
{
  KilnHistory *history = fixture->project->history;
  guint16 old = get_shown_tile(fixture, 12, 14), old_beside = get_shown_tile(fixture, 13, 14);
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_tile_tool);
  kiln_option_set(fixture->toolbox, &kiln_tile_number, (KilnValue){.number = 15});
  send(fixture, (KilnPointerEvent){KILN_POINTER_MOVE}, 12.5f, 14.5f);
  g_assert_cmpuint(get_shown_tile(fixture, 12, 14), ==, 15);

  /* It follows the options while the pointer is still. */
  kiln_option_set(fixture->toolbox, &kiln_tile_number, (KilnValue){.number = 14});
  kiln_toolbox_advance(fixture->toolbox, 0);
  g_assert_cmpuint(get_shown_tile(fixture, 12, 14), ==, 14);
  g_assert_false(kiln_toolbox_is_animating(fixture->toolbox));

  send(fixture, (KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_LEFT}, 12.5f, 14.5f);
  send(fixture, (KilnPointerEvent){KILN_POINTER_MOVE}, 15.5f, 14.5f);
  g_assert_cmpuint(get_shown_tile(fixture, 13, 14), ==, 14);
  kiln_toolbox_escape(fixture->toolbox);
  g_assert_cmpuint(get_shown_tile(fixture, 13, 14), ==, old_beside);
  send(fixture, (KilnPointerEvent){KILN_POINTER_MOVE}, 12.5f, 14.5f);
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_select_tool);
  g_assert_cmpuint(get_shown_tile(fixture, 12, 14), ==, old);
  g_assert_cmpuint(kiln_history_count_steps(history), ==, 0);

  /* A stroke that something else cuts short is kept. */
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_tile_tool);
  send(fixture, (KilnPointerEvent){KILN_POINTER_PRESS, KILN_BUTTON_LEFT}, 12.5f, 14.5f);
  kiln_toolbox_set_tool(fixture->toolbox, &kiln_select_tool);
  g_assert_cmpuint(get_shown_tile(fixture, 12, 14), ==, 14);
  g_assert_cmpuint(kiln_history_count_steps(history), ==, 1);
}

void add_quad_tests(void)
{
  g_test_add("/quads/particles-stay-behind", Fixture, NULL, set_up, test_particles_stay_behind, tear_down);
  g_test_add("/quads/trail", Fixture, NULL, set_up, test_trail, tear_down);
  g_test_add("/quads/batching", Fixture, NULL, set_up, test_batching, tear_down);
  g_test_add("/quads/picking", Fixture, NULL, set_up, test_picking, tear_down);
  g_test_add("/quads/top-view", Fixture, NULL, set_up, test_top_view, tear_down);
  g_test_add("/quads/tile-brush", Fixture, NULL, set_up, test_tile_brush, tear_down);
  g_test_add("/quads/tile-preview", Fixture, NULL, set_up, test_tile_preview, tear_down);
}
