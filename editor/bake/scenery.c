#include "editor/bake/scenery.h"

#include "runtime/base/hash.h"
#include "runtime/render/scene-private.h"
#include "shared/formats/baked-light.h"

/* Metres. An animated mesh with a larger radius is a building, such as a windmill, and mostly holds still. */
#define ANIMATED_BUILDING_RADIUS 4.0f

/* Metres. A model with a smaller radius that carries a lamp is taken to be the lamp itself. */
#define HOUSING_RADIUS 2.0f

static void add_lamp(KilnScenery *scenery, const KilnInstance *instance, const KilnLight *light,
                     mat4s carrier)
{
  if (light->range <= 0 || light->intensity <= 0)
    return;
  KilnLamp lamp = {
      .position = kiln_transform_point(carrier, light->offset),
      .power = kiln_light_get_power(light),
      .range = light->range,
      .housing = instance->visual.scale * kiln_box_radius(instance->model->bounds) < HOUSING_RADIUS
                     ? instance->visual.id
                     : 0,
  };
  g_array_append_val(scenery->lamps, lamp);
}

static gboolean is_animated(const KilnModel *model, int number)
{
  for (; number >= 0; number = model->parts[number].source.parent)
    if (model->parts[number].clip != NULL)
      return TRUE;
  return FALSE;
}

static void add_part(KilnScenery *scenery, const KilnInstance *instance, guint number, mat4s transform)
{
  const KilnModelPart *part = &instance->model->parts[number];
  if (part->mesh == NULL || part->mesh->n_indices == 0 || part->source.actor == NULL)
    return;
  gboolean lets_light_through =
      part->material->alpha == KILN_ALPHA_CUT_OUT || part->material->alpha == KILN_ALPHA_BLENDED;
  KilnSceneryPart added = {
      .entity = instance->visual.id,
      .number = number,
      .mesh = part->mesh,
      .transform = transform,
      .cut_out = lets_light_through ? part->maps[KILN_MAP_BASE] : NULL,
      .is_two_sided = lets_light_through || (part->source.actor->material->flags & KILN_USE_TWO_SIDES),
      .is_animated = is_animated(instance->model, (int)number),
      .casts_shadow = !instance->visual.is_shadowless,
  };
  gboolean is_flattened = !isnormal(glms_mat4_det(transform));
  if (!is_flattened && (!added.is_animated || kiln_box_radius(part->mesh->bounds) > ANIMATED_BUILDING_RADIUS))
    g_array_append_val(scenery->parts, added);
}

static void add_instance(KilnScenery *scenery, KilnInstance *instance, KilnPosedModel *posed)
{
  KilnScene *scene = scenery->scene;
  while (!kiln_instance_prepare(scene, instance, 0))
    kiln_scene_wait_for_assets(scene);

  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, 0);
  mat4s transform = kiln_instance_get_transform(scene, instance, &whereabouts);
  kiln_model_pose(instance->model, transform, 0, scenery->terrain, posed);
  add_lamp(scenery, instance, &instance->visual.light, transform);
  for (guint i = 0; i < instance->model->n_parts; i++) {
    const KilnModelPart *part = &instance->model->parts[i];
    if (part->is_hidden)
      continue;
    add_lamp(scenery, instance, &part->source.light, g_array_index(posed->transforms, mat4s, i));
    add_part(scenery, instance, i, g_array_index(posed->transforms, mat4s, i));
  }
}

static int compare_instances(gconstpointer first, gconstpointer second)
{
  KilnEntityId a = ((const KilnInstance *)first)->visual.id, b = ((const KilnInstance *)second)->visual.id;
  return (a > b) - (a < b);
}

KilnScenery *kiln_scenery_load(KilnVfs *vfs, const char *map_path, KilnProblems *problems, GError **error)
{
  KilnLevel *level = kiln_level_load(vfs, map_path, 0, problems, error);
  if (level == NULL)
    return NULL;

  KilnScenery *scenery = g_new(KilnScenery, 1);
  *scenery = (KilnScenery){
      .terrain = level->map->terrain,
      .parts = g_array_new(FALSE, FALSE, sizeof(KilnSceneryPart)),
      .lamps = g_array_new(FALSE, FALSE, sizeof(KilnLamp)),
      .level = level,
      .assets = kiln_assets_new(vfs, problems),
  };
  scenery->scene = kiln_level_new_scene(level, level->map, scenery->assets);
  g_autoptr(KilnOutput) visuals = kiln_output_new();
  kiln_world_publish(level->world, visuals);
  kiln_scene_apply(scenery->scene, visuals, 0, 0);

  KilnPosedModel posed = kiln_posed_model_init();
  g_autoptr(GList) instances =
      g_list_sort(g_hash_table_get_values(scenery->scene->instances), compare_instances);
  for (GList *link = instances; link != NULL; link = link->next) {
    KilnInstance *instance = link->data;
    if (instance->visual.stays_in_fog && !instance->visual.is_on_top)
      add_instance(scenery, instance, &posed);
  }
  kiln_posed_model_clear(&posed);
  return scenery;
}

void kiln_scenery_free(KilnScenery *scenery)
{
  g_array_unref(scenery->parts);
  g_array_unref(scenery->lamps);
  kiln_scene_free(scenery->scene);
  kiln_assets_free(scenery->assets);
  kiln_level_free(scenery->level);
  g_free(scenery);
}

/* Rounded, since machines may differ in the last bit of a sine. */
static void hash_vector(KilnHash *hash, vec3s vector)
{
  const float steps_per_unit = 128;
  for (int i = 0; i < 3; i++)
    kiln_hash_add_integer(hash, (guint64)llroundf(vector.raw[i] * steps_per_unit));
}

guint64 kiln_scenery_get_fingerprint(const KilnScenery *scenery)
{
  KilnHash hash = {0};
  const KilnTerrainShape *shape = &scenery->terrain->shape;
  kiln_hash_add_number(&hash, shape->tile_size);
  kiln_hash_add_number(&hash, shape->height_step);
  kiln_hash_add_bytes(&hash, (const char *)scenery->terrain->heights,
                      sizeof(guint16) * (shape->tiles_x + 1) * (shape->tiles_z + 1));
  for (int i = 0; scenery->terrain->holes != NULL && i < shape->tiles_x * shape->tiles_z; i++)
    if (kiln_terrain_is_hole(scenery->terrain, i % shape->tiles_x, i / shape->tiles_x))
      kiln_hash_add_integer(&hash, i);

  for (guint i = 0; i < scenery->parts->len; i++) {
    const KilnSceneryPart *part = &g_array_index(scenery->parts, KilnSceneryPart, i);
    KilnBakedPart described =
        kiln_baked_part_describe(part->entity, part->number, part->mesh, part->transform);
    kiln_hash_add_integer(&hash, (guint64)described.entity << 32 | described.mesh_signature);
    kiln_hash_add_integer(&hash, (guint64)described.part << 32 | part->casts_shadow);
    for (gsize axis = 0; axis < G_N_ELEMENTS(described.axes); axis++)
      hash_vector(&hash, described.axes[axis]);
  }
  for (guint i = 0; i < scenery->lamps->len; i++) {
    const KilnLamp *lamp = &g_array_index(scenery->lamps, KilnLamp, i);
    hash_vector(&hash, lamp->position);
    hash_vector(&hash, lamp->power);
    kiln_hash_add_number(&hash, lamp->range);
  }
  return hash.value;
}
