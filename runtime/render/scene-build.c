/* Turns a scene and a camera into a draw list. */
#include "runtime/base/hash.h"
#include "runtime/render/decals.h"
#include "runtime/render/grading.h"
#include "runtime/render/grass.h"
#include "runtime/render/landscape.h"
#include "runtime/render/lights.h"
#include "runtime/render/quads.h"
#include "runtime/render/scene-private.h"
#include "runtime/render/sky.h"
#include "runtime/render/water.h"

#define LEAST_CACHE_BYTES (48 << 20)

/* clang-format off */
const KilnContributor *const kiln_contributors[] = {
    &kiln_sky_contributor,
    &kiln_grading_contributor,
    &kiln_lights_contributor,
    &kiln_landscape_contributor,
    &kiln_grass_contributor,
    &kiln_decals_contributor,
    &kiln_quads_contributor,
    &kiln_water_contributor,
    NULL,
};
/* clang-format on */

static void add_shroud(KilnScene *scene, KilnDrawList *list)
{
  if (scene->fog.cells == NULL)
    return;
  if (scene->shroud.texels == NULL)
    scene->shroud = kiln_shroud_from_fog(&scene->fog);
  list->shroud = scene->shroud;
  g_bytes_ref(list->shroud.texels);
}

static const GPtrArray *get_materials(KilnScene *scene)
{
  if (scene->materials != NULL)
    return scene->materials;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(scene->desc.vfs, KILN_MATERIAL_FOLDER, ".xml");
  scene->materials = g_ptr_array_new();
  for (guint i = 0; i <= paths->len; i++) {
    KilnReference file = {i < paths->len ? g_intern_string(paths->pdata[i]) : NULL};
    g_ptr_array_add(scene->materials, (gpointer)kiln_actors_get_material(scene->context.actors, file));
  }
  return scene->materials;
}

/* A long game would otherwise leave bins and rigs behind without end. */
static void limit_caches(KilnScene *scene)
{
  gsize bytes =
      g_hash_table_size(scene->batcher.bins) * sizeof(KilnBin) + scene->rigs.table.n_texels * sizeof(vec4s);
  if (scene->cache_limit == 0)
    scene->cache_limit = MAX(2 * bytes, LEAST_CACHE_BYTES);
  if (bytes <= scene->cache_limit)
    return;

  for (int i = 0; i < scene->n_cells; i++)
    kiln_cell_stir(scene, &scene->cells[i]);
  kiln_rigs_clear(&scene->rigs);
  kiln_batcher_clear(&scene->batcher);
  scene->rigs = kiln_rigs_init();
  scene->batcher = kiln_batcher_init();
  scene->cache_limit = 0;
}

/* A whole picture follows from these alone. */
static guint64 get_fingerprint(const KilnScene *scene, const KilnFrame *frame)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, (const char *)&frame->view, sizeof frame->view);
  const guint64 integers[] = {scene->serial, scene->revision, frame->quality, frame->effects,
                              frame->max_triangles};
  kiln_hash_add_bytes(&hash, (const char *)integers, sizeof integers);
  kiln_hash_add_number(&hash, frame->seconds);
  kiln_hash_add_number(&hash, frame->expendable_pixels);
  kiln_hash_add_bytes(&hash, (const char *)&frame->alpha_view, sizeof frame->alpha_view);

  const KilnTerrain *terrain = scene->desc.terrain;
  guint64 revisions = terrain != NULL ? terrain->layers->len : 0;
  for (int i = 0; terrain != NULL && i < scene->n_cells; i++)
    revisions += (guint64)terrain->chunks[i].shape_revision + terrain->chunks[i].paint_revision;
  kiln_hash_add_integer(&hash, revisions);
  return hash.value;
}

static void start_list(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list)
{
  kiln_draw_list_clear(list);
  list->view = frame->view;
  list->pixel_ratio = frame->pixel_ratio > 0 ? frame->pixel_ratio : 1;
  list->quality = frame->quality;
  list->effects = scene->baked != NULL ? frame->effects : frame->effects & ~KILN_WITH(BAKED_LIGHT);
  list->alpha_view = frame->alpha_view;
  list->baked = scene->baked;
  list->baked_serial = scene->baked_serial;
  list->seconds = frame->seconds;
  list->environment = scene->desc.environment;
  list->problems = scene->desc.problems;
  list->is_pyrogenesis = kiln_vfs_is_pyrogenesis(scene->desc.vfs);
  list->scene_serial = scene->serial;
  list->materials = frame->is_played ? get_materials(scene) : NULL;
  list->terrain = scene->desc.terrain;
  list->still_slots = &scene->still_slots;
  list->rigs = &scene->rigs.table;
  add_shroud(scene, list);
}

/* Of this thread, so that waiting for a busy processor does not count. */
static gint64 get_processor_microseconds(void)
{
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (gint64)now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void kiln_scene_build(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list)
{
  gint64 start = get_processor_microseconds();
  limit_caches(scene);
  kiln_scene_get_waters(scene);
  g_array_set_size(scene->attachments, 0);
  g_array_set_size(scene->events, 0);
  start_list(scene, frame, list);

  kiln_draw_list_aim_main(list);
  for (int i = 0; kiln_contributors[i] != NULL; i++)
    if (kiln_contributors[i]->aim != NULL)
      kiln_contributors[i]->aim(scene->contributors[i], &scene->context, list);
  kiln_draw_list_aim_cascades(list, scene->shadow_focus);

  kiln_scene_gather(scene, frame, list);
  for (int i = 0; kiln_contributors[i] != NULL; i++)
    if (kiln_contributors[i]->add != NULL)
      kiln_contributors[i]->add(scene->contributors[i], &scene->context, list);
  list->fingerprint = get_fingerprint(scene, frame);
  list->build_microseconds = get_processor_microseconds() - start;
}
