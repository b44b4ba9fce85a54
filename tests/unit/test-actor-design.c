/* Rearranging an actor, and what the designer then shows of it. */
#include "editor/art/actor-edit.h"
#include "editor/art/anatomy.h"
#include "editor/art/fitting.h"
#include "editor/check/check.h"
#include "tests/unit/art-support.h"
#include "tests/unit/tests.h"

#define ACTOR "art/actors/new.xml"
#define GAME "/usr/share/games/0ad/mods/public"

static KilnVariation *vary(KilnVfs *vfs, const char *path, guint32 seed, const char *animation,
                           KilnActors **actors)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  *actors = kiln_actors_new(vfs, problems);
  return kiln_variation_new(*actors, (KilnReference){g_intern_string(path)}, seed,
                            g_intern_string(animation != NULL ? animation : "idle"), problems);
}

/* Only its paths last. */
static KilnPart get_shown(KilnFitting *fitting, const KilnXml *xml)
{
  kiln_fitting_update(fitting, xml);
  const KilnExhibit *exhibit = &fitting->exhibit;
  g_autoptr(KilnActors) actors = NULL;
  g_autoptr(KilnVariation) variation =
      vary(exhibit->vfs, exhibit->actor, exhibit->seed, exhibit->animation, &actors);
  return g_array_index(variation->parts, KilnPart, 0);
}

static void test_a_duplicate_is_seen_in_games(Fixture *fixture, gconstpointer unused)
{
  KilnVfs *vfs = fixture->project->vfs;
  KilnDocument *document = put_art(
      fixture, ACTOR,
      "<actor>\n  <group>\n    <variant><mesh>a</mesh><!-- Kept. --></variant>\n  </group>\n</actor>");
  g_autoptr(KilnActorOutline) outline = kiln_actor_outline_new(vfs, document->xml, KILN_BEST_LEVEL);
  KilnArtEdit edit = begin_art_edit(fixture, document);
  g_assert_cmpuint(kiln_actor_duplicate_variant(edit, outline, 0, 0), ==, 1);
  kiln_address_write(edit, "group/variant[2]/mesh", "b");
  kiln_address_write(edit, "group/variant[2]/@frequency", "3");
  kiln_address_swap(edit, "group/variant", 0);
  kiln_transaction_commit(edit.transaction);
  assert_text_is(document,
                 "<actor>\n  <group>\n"
                 "    <variant name=\"variant-2\" frequency=\"3\"><mesh>b</mesh><!-- Kept. --></variant>\n"
                 "    <variant name=\"variant-1\" frequency=\"1\"><mesh>a</mesh><!-- Kept. --></variant>\n"
                 "  </group>\n</actor>");

  const int n_seeds = 400;
  int n_first = 0;
  for (int seed = 0; seed < n_seeds; seed++) {
    g_autoptr(KilnActors) actors = NULL;
    g_autoptr(KilnVariation) variation = vary(vfs, ACTOR, (guint32)seed, NULL, &actors);
    n_first += g_array_index(variation->choices, guint, 0) == 0;
  }
  g_autoptr(KilnActorOutline) after = kiln_actor_outline_new(vfs, document->xml, KILN_BEST_LEVEL);
  g_assert_cmpfloat(kiln_actor_outline_get(after, 0, 0)->share, ==, 0.75);
  g_assert_cmpfloat_with_epsilon((double)n_first / n_seeds, 0.75, 0.07);
}

static void test_any_variant_and_clip_can_be_shown(Fixture *fixture, gconstpointer unused)
{
  put_art(fixture, "art/variants/chop.xml",
          "<variant name='chop'><animations><animation name='chop' file='c' "
          "event='0.4'/></animations></variant>");
  KilnDocument *document = put_art(
      fixture, ACTOR,
      "<actor><group><variant><mesh>a</mesh></variant><variant><mesh>b</mesh></variant></group><group/>"
      "<group><variant name='calm' frequency='1'><animations><animation name='Idle' file='x'/>"
      "<animation name='idle' file='y'/></animations></variant><variant file='chop.xml'/></group></actor>");
  g_autoptr(KilnFitting) fitting = kiln_fitting_new(fixture->project->vfs, ACTOR);
  g_assert_cmpstr(get_shown(fitting, document->xml).mesh.path, ==, "art/meshes/a");
  g_assert_true(kiln_actor_outline_get(fitting->outline, 0, 1)->is_eclipsed);
  kiln_fitting_select(fitting, 0, 1);
  g_assert_cmpstr(get_shown(fitting, document->xml).mesh.path, ==, "art/meshes/b");

  const char *const clips[] = {"art/animation/x", "art/animation/y", "art/animation/c"};
  for (guint i = 0; i < G_N_ELEMENTS(clips); i++) {
    kiln_fitting_play(fitting, &g_array_index(fitting->outline->animations, KilnOutlineAnimation, i));
    g_assert_cmpstr(get_shown(fitting, document->xml).animation.file.path, ==, clips[i]);
  }
  g_assert_cmpstr(fitting->animation->path, ==, "art/variants/chop.xml");
  g_assert_cmpfloat(g_array_index(fitting->animation->markers, KilnOutlineMarker, 0).at, ==, 0.4);
  g_assert_cmpint(g_array_index(fitting->worn, int, 2), ==, 1);
  kiln_fitting_play(fitting, NULL);
  g_assert_null(get_shown(fitting, document->xml).animation.file.path);

  g_autoptr(KilnFitting) of_file = kiln_fitting_new(fixture->project->vfs, "art/variants/chop.xml");
  g_autoptr(KilnXml) file = kiln_xml_load(fixture->project->vfs, of_file->path, NULL, NULL);
  of_file->host = g_intern_string(ACTOR);
  g_assert_cmpstr(get_shown(of_file, file).animation.file.path, ==, "art/animation/c");
  g_assert_cmpstr(get_shown(of_file, file).mesh.path, ==, "art/meshes/a");
}

static void test_quality_levels(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *document = put_art(
      fixture, ACTOR,
      "<qualitylevels><actor quality='low'><group><variant><mesh>low</mesh></variant></group></actor>"
      "<actor quality='medium' inline=''/><actor inline=''/><inline><group>"
      "<variant name='a' maxquality='high'><mesh>medium</mesh></variant>"
      "<variant name='b' minquality='high'><mesh>best</mesh></variant></group></inline></qualitylevels>");
  g_autoptr(KilnFitting) fitting = kiln_fitting_new(fixture->project->vfs, ACTOR);
  g_assert_cmpstr(get_shown(fitting, document->xml).mesh.path, ==, "art/meshes/best");
  const char *const meshes[] = {"art/meshes/low", "art/meshes/medium", "art/meshes/best"};
  for (fitting->level = 0; fitting->level < G_N_ELEMENTS(meshes); fitting->level++) {
    kiln_fitting_reseed(fitting, 1);
    g_assert_cmpstr(get_shown(fitting, document->xml).mesh.path, ==, meshes[fitting->level]);
    g_autofree char *address = kiln_address_join(kiln_fitting_get_selected(fitting)->address, "mesh");
    g_assert_cmpstr(kiln_address_read(document->xml, address), ==,
                    kiln_path_get_name(meshes[fitting->level]));
  }
}

static KilnInspection wait_for_model(KilnScene *scene, KilnEntityId id, double now)
{
  KilnInspection inspection;
  while (!kiln_scene_inspect(scene, id, now, &inspection))
    kiln_scene_wait_for_assets(scene);
  return inspection;
}

static void test_a_prop_shows_in_the_preview_and_on_the_map(Fixture *fixture, gconstpointer unused)
{
  KilnProject *project = fixture->project;
  KilnDocument *document = kiln_project_get_document(project, "art/actors/hero.xml", NULL);
  const KilnEntityId hero = 3973401;
  g_assert_cmpuint(kiln_stage_find(fixture->stage, hero), !=, 0);
  guint n_triangles = wait_for_model(kiln_stage_get_scene(fixture->stage), hero, 0).model->n_triangles;

  g_assert_nonnull(kiln_document_get_xml(document, NULL));
  KilnArtEdit edit = begin_art_edit(fixture, document);
  kiln_variant_attach(edit, "group[1]/variant[1]", "head", "art/actors/key.xml");
  const char *barrel = kiln_file_find_actor(project->vfs, "simulation/templates/props/barrel.xml");
  g_assert_cmpuint(kiln_variant_attach(edit, "group[1]/variant[1]", "head", barrel), ==, 0);
  kiln_transaction_commit(edit.transaction);
  const KilnModel *on_map = wait_for_model(kiln_stage_get_scene(fixture->stage), hero, 0).model;
  g_assert_cmpuint(on_map->n_triangles, >, n_triangles);
  g_assert_cmpstr(on_map->parts[1].source.attachment.actor.path, ==, "art/actors/barrel.xml");

  g_autoptr(KilnFitting) fitting = kiln_fitting_new(project->vfs, document->path);
  g_autoptr(KilnShowroom) showroom = kiln_showroom_new(project);
  kiln_fitting_update(fitting, document->xml);
  kiln_showroom_show(showroom, &fitting->exhibit);
  KilnInspection shown = wait_for_model(kiln_showroom_get_scene(showroom), KILN_FIRST_EXHIBIT, 0.25);
  g_assert_cmpfloat(shown.clock, ==, 0.25);
  g_autoptr(GArray) points = kiln_anatomy_list_points(&shown);
  for (guint i = 0; i < points->len; i++) {
    const KilnAttachPoint *point = &g_array_index(points, KilnAttachPoint, i);
    g_assert_cmpint(point->is_taken, ==, g_str_equal(point->name, "head"));
    g_assert_true(!point->is_taken || point->position.y > 1);
  }
  g_assert_cmpuint(points->len, >, 4);
}

static void test_dropped_files_find_their_use(Fixture *fixture, gconstpointer unused)
{
  KilnVfs *vfs = fixture->project->vfs;
  KilnDocument *document = put_art(fixture, ACTOR, "<actor><group><variant/></group></actor>");
  g_autoptr(KilnFitting) fitting = kiln_fitting_new(vfs, ACTOR);
  kiln_fitting_update(fitting, document->xml);
  const char *const paths[] = {"art/meshes/hero.kmesh", "art/animation/hero/walk.kanim",
                               "art/materials/glass.xml"};
  KilnArtEdit edit = begin_art_edit(fixture, document);
  for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
    kiln_variant_use_file(edit, vfs, fitting->outline, "group[1]/variant[1]", paths[i]);
  kiln_transaction_commit(edit.transaction);

  KilnPart part = get_shown(fitting, document->xml);
  g_assert_cmpstr(part.mesh.path, ==, paths[0]);
  g_assert_cmpstr(part.textures[KILN_MAP_BASE].path, ==, "art/textures/skins/hero.png");
  g_assert_cmpstr(part.animation.file.path, ==, paths[1]);
  g_assert_cmpstr(kiln_address_read(document->xml, "material"), ==, "glass.xml");
  g_assert_null(kiln_variant_describe_use("audio/chime.ogg"));
}

static void test_starters(Fixture *fixture, gconstpointer unused)
{
  const char *const commands[][2] = {{"new-actor", "art/actors/my/thing.xml"},
                                     {"new-material", "art/materials/my/thing.xml"},
                                     {"new-ground-type", "art/terrains/my/thing.xml"},
                                     {"new-particle-effect", "art/particles/my/thing.xml"},
                                     {"new-sound-group", "audio/my/thing.xml"}};
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_assert_cmpstr(run_command(fixture, commands[i][0], "name", "My/Thing", NULL), ==, commands[i][1]);
    const char *const refused[] = {"my/thing", "../thing", ""};
    for (gsize n = 0; n < G_N_ELEMENTS(refused); n++) {
      g_auto(KilnCall) call = kiln_call_init(kiln_command_find(commands[i][0]), fixture->project, NULL);
      kiln_call_set_argument(&call, "name", refused[n], NULL);
      g_assert_false(kiln_call_run(&call, NULL));
    }
  }
  g_assert_cmpuint(kiln_history_count_steps(fixture->project->history), ==, G_N_ELEMENTS(commands));
  g_assert_true(kiln_vfs_exists(fixture->project->vfs, "art/actors/effects/my/thing.xml"));
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  kiln_check(fixture->project->vfs, &(KilnCheckScope){0}, problems, (KilnProgress){0});
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
}

/* Pinning what a seed gives must change nothing, down to the props' own choices. */
static void test_fittings_of_0ad(void)
{
  g_autoptr(KilnVfs) vfs = g_file_test(GAME, G_FILE_TEST_EXISTS) ? kiln_vfs_open(GAME, NULL, NULL) : NULL;
  if (vfs == NULL) {
    g_test_skip("0ad-data is not installed");
    return;
  }
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_ACTOR_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i += g_test_thorough() ? 3 : 61) {
    g_autoptr(KilnXml) xml = kiln_xml_load(vfs, paths->pdata[i], NULL, NULL);
    g_autoptr(KilnFitting) fitting = kiln_fitting_new(vfs, paths->pdata[i]);
    kiln_fitting_update(fitting, xml);
    kiln_fitting_update(fitting, xml);
    const char *animation = fitting->exhibit.animation;
    g_autoptr(KilnActors) real_actors = NULL, shown_actors = NULL;
    g_autoptr(KilnVariation) real = vary(vfs, fitting->path, fitting->seed, animation, &real_actors);
    g_autoptr(KilnVariation) shown =
        vary(fitting->exhibit.vfs, fitting->path, fitting->seed, animation, &shown_actors);
    gboolean is_same = real->parts->len == shown->parts->len;
    for (guint n = 0; is_same && n < real->parts->len; n++) {
      const KilnPart *a = &g_array_index(real->parts, KilnPart, n),
                     *b = &g_array_index(shown->parts, KilnPart, n);
      is_same =
          a->mesh.path == b->mesh.path && a->textures[KILN_MAP_BASE].path == b->textures[KILN_MAP_BASE].path;
    }
    if (!is_same)
      g_test_fail_printf("%s is not shown as its seed has it", fitting->path);
  }
}

void add_actor_design_tests(void)
{
  add_editing_test("/actors/a-duplicate-is-seen-in-games", test_a_duplicate_is_seen_in_games);
  add_editing_test("/actors/any-variant-and-clip-can-be-shown", test_any_variant_and_clip_can_be_shown);
  add_editing_test("/actors/quality-levels", test_quality_levels);
  add_editing_test("/actors/a-prop-shows-in-the-preview-and-on-the-map",
                   test_a_prop_shows_in_the_preview_and_on_the_map);
  add_editing_test("/actors/dropped-files-find-their-use", test_dropped_files_find_their_use);
  add_editing_test("/art/starters", test_starters);
  g_test_add_func("/0ad/fittings", test_fittings_of_0ad);
}
