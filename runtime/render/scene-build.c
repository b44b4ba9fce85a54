/* Turns a scene and a camera into a draw list. */
#include "runtime/render/scene-private.h"
#include "shared/formats/terrain-type.h"
#include "shared/terrain/surface.h"

/* Reading actors stops for this frame after so long, to keep a window responsive. */
#define LOADING_BUDGET_MICROSECONDS 40000
#define SMALLEST_PIXELS 2.0f

/* Seen from afar, tiles are merged until they would be wider than this. */
#define MERGED_TILE_PIXELS 12.0f
#define MAX_TERRAIN_STRIDE 8

/* An instance near the view whose model is there to be drawn. */
typedef struct {
  const KilnInstance *instance;
  const KilnModel *model;
  KilnWhereabouts whereabouts;
  float size; /* Its radius for each metre of distance. */
} Sighting;

typedef struct {
  KilnScene *scene;
  KilnDrawList *list;
  vec4s planes[6];
  float smallest;      /* The least radius, for each metre of distance, that is drawn. */
  vec3s shadow_offset; /* How far a shadow falls for each metre of height; zero without shadows. */
  gint64 deadline;
  GArray *sightings;
} Builder;

static gboolean sphere_in_view(const Builder *builder, vec3s centre, float radius)
{
  for (gsize i = 0; i < G_N_ELEMENTS(builder->planes); i++)
    if (glms_vec4_dot(builder->planes[i], glms_vec4(centre, 1)) < -radius)
      return FALSE;
  return TRUE;
}

/* Also true of something out of view whose shadow may not be. */
static gboolean sphere_matters(const Builder *builder, vec3s centre, float radius)
{
  if (radius < builder->smallest * glms_vec3_distance(centre, builder->list->view.camera.eye))
    return FALSE;
  if (sphere_in_view(builder, centre, radius))
    return TRUE;
  return builder->list->quality != KILN_QUALITY_LOW &&
         sphere_in_view(builder, glms_vec3_muladds(builder->shadow_offset, 1.5f * radius, centre), radius);
}

static gboolean box_in_view(Builder *builder, KilnBox box)
{
  return glms_aabb_frustum((vec3s[]){box.min, box.max}, builder->planes);
}

static float add_bones(KilnDrawList *list, const KilnMesh *mesh, const mat4s *bones)
{
  guint first = list->bones->len;
  g_array_set_size(list->bones, first + mesh->n_bones + 1);
  KilnAffine *skin = &g_array_index(list->bones, KilnAffine, first);
  for (guint i = 0; i < mesh->n_bones; i++)
    skin[i] = kiln_affine_from_matrix(glms_mat4_mul(bones[i], mesh->bones[i].inverse_rest));
  skin[mesh->n_bones] = kiln_affine_from_matrix(glms_mat4_identity());
  return (float)first;
}

static vec3s get_tint(const KilnDrawList *list, const KilnModelPart *part, int player)
{
  if (part->alpha == KILN_ALPHA_PLAYER_COLOUR)
    return list->environment.player_colours[player];
  return part->alpha == KILN_ALPHA_OBJECT_COLOUR ? part->source.colour : glms_vec3_one();
}

static void add_part(Builder *builder, const KilnModel *model, guint index, const KilnVisual *visual)
{
  const KilnModelPart *part = &model->parts[index];
  const KilnPosedModel *posed = &builder->scene->posed;
  KilnDrawList *list = builder->list;
  if (part->is_hidden)
    return;

  mat4s transform = g_array_index(posed->transforms, mat4s, index);
  if (part->source.decal.is_set) {
    float floor =
        part->source.actor->floats && list->environment.has_water ? list->environment.water_height : -FLT_MAX;
    kiln_draw_list_add_decal(list, part->texture, &part->source.decal, transform, floor,
                             kiln_visual_get_rank(visual));
    return;
  }

  vec3s centre = kiln_transform_point(transform, part->centre);
  if (part->mesh == NULL || !sphere_matters(builder, centre, part->radius))
    return;

  KilnDrawInstance instance = {kiln_affine_from_matrix(transform), get_tint(list, part, visual->player), 0};
  if (part->clip != NULL)
    instance.first_bone =
        add_bones(list, part->mesh,
                  &g_array_index(posed->bones, mat4s, g_array_index(posed->first_bones, guint, index)));

  /* A prop casts a shadow when what carries it does. */
  const KilnActor *root = model->parts[0].source.actor;
  gboolean casts_shadow = !visual->is_shadowless && (root == NULL || root->casts_shadow);
  KilnDrawKey key = {part->mesh_asset,   part->texture, part->alpha == KILN_ALPHA_CUT_OUT,
                     part->clip != NULL, casts_shadow,  kiln_visual_get_rank(visual)};
  kiln_draw_list_add_instance(list, key, &instance, glms_vec3_distance(centre, list->view.camera.eye));
}

static void sight_instance(Builder *builder, KilnInstance *instance)
{
  KilnScene *scene = builder->scene;
  KilnDrawList *list = builder->list;
  if (kiln_scene_fog_hides(scene, &instance->visual))
    return;

  gboolean was_ready = instance->model != NULL && instance->model->is_ready;
  KilnWhereabouts whereabouts = kiln_instance_locate(scene, instance, list->seconds);
  if (!sphere_matters(builder, whereabouts.position, was_ready ? instance->model->reach : KILN_GUESSED_REACH))
    return;

  gboolean has_time = instance->model != NULL || g_get_monotonic_time() < builder->deadline;
  gboolean is_ready = has_time && kiln_instance_prepare(scene, instance);
  const KilnModel *model = is_ready ? instance->model : instance->previous_model;
  list->n_models++;
  list->n_models_loading += !is_ready;
  if (model == NULL)
    return;
  if (!was_ready)
    whereabouts = kiln_instance_locate(scene, instance, list->seconds);

  Sighting sighting = {instance, model, whereabouts,
                       kiln_box_radius(model->bounds) /
                           glms_vec3_distance(whereabouts.position, list->view.camera.eye)};
  g_array_append_val(builder->sightings, sighting);
}

static void add_sighting(Builder *builder, const Sighting *sighting)
{
  KilnScene *scene = builder->scene;
  const KilnInstance *instance = sighting->instance;
  if (!sphere_matters(builder, sighting->whereabouts.position, sighting->model->reach))
    return;

  /* The seed puts neighbours out of step. */
  double seconds = builder->list->seconds + (instance->visual.seed % 1000) * 0.0137;
  kiln_model_pose(sighting->model, kiln_instance_get_transform(scene, instance, &sighting->whereabouts),
                  seconds, scene->desc.terrain, &scene->posed);
  for (guint i = 0; i < sighting->model->n_parts; i++)
    add_part(builder, sighting->model, i, &instance->visual);
}

static guint64 count_triangles_from(const GArray *sightings, float smallest)
{
  guint64 count = 0;
  for (guint i = 0; i < sightings->len; i++)
    if (g_array_index(sightings, Sighting, i).size >= smallest)
      count += g_array_index(sightings, Sighting, i).model->n_triangles;
  return count;
}

static void fit_triangle_budget(Builder *builder, const KilnFrame *frame)
{
  const float step = 1.2f;
  float largest_expendable = frame->expendable_pixels / 2 / kiln_view_get_focal_length(&frame->view);
  while (builder->smallest * step <= largest_expendable &&
         count_triangles_from(builder->sightings, builder->smallest) > frame->max_triangles)
    builder->smallest *= step;
}

static const KilnDrawLayer *get_layer(KilnScene *scene, const KilnLayer *layer)
{
  KilnDrawLayer *drawn = g_hash_table_lookup(scene->layers, layer->type);
  if (drawn != NULL)
    return drawn;
  if (scene->terrain_types == NULL)
    scene->terrain_types = kiln_terrain_types_index(scene->desc.vfs);

  KilnTerrainType type;
  g_autoptr(GError) error = NULL;
  drawn = g_new(KilnDrawLayer, 1);
  if (kiln_terrain_type_load(scene->desc.vfs, scene->terrain_types, layer->type, &type, &error)) {
    *drawn = (KilnDrawLayer){kiln_assets_get(scene->desc.assets, KILN_ASSET_TEXTURE, type.texture), type.size,
                             type.angle};
  } else {
    kiln_problems_add_error(scene->desc.problems, error, layer->origin);
    *drawn = (KilnDrawLayer){kiln_assets_get_placeholder(scene->desc.assets),
                             4 * scene->desc.terrain->shape.tile_size, 0};
  }
  g_hash_table_insert(scene->layers, (gpointer)layer->type, drawn);
  return drawn;
}

static void add_landscape(Builder *builder)
{
  KilnDrawList *list = builder->list;
  const KilnTerrain *terrain = list->terrain;
  for (guint i = 0; i < terrain->layers->len; i++)
    g_array_append_vals(list->layers,
                        get_layer(builder->scene, &g_array_index(terrain->layers, KilnLayer, i)), 1);

  float nearest = FLT_MAX;
  vec3s eye = list->view.camera.eye;
  for (int chunk = 0; chunk < terrain->chunks_x * terrain->chunks_z; chunk++) {
    KilnBox bounds = kiln_terrain_chunk_bounds(terrain, chunk);
    if (list->environment.has_water)
      bounds.max.y = fmaxf(bounds.max.y, list->environment.water_height);
    if (!box_in_view(builder, bounds))
      continue;
    g_array_append_val(list->chunks, chunk);
    nearest =
        fminf(nearest, glms_vec3_distance(eye, glms_vec3_minv(glms_vec3_maxv(eye, bounds.min), bounds.max)));
  }

  /* One stride for all chunks leaves no cracks between them. */
  float tile_pixels =
      terrain->shape.tile_size * kiln_view_get_focal_length(&list->view) / fmaxf(nearest, 0.01f);
  list->terrain_stride = 1;
  while (list->terrain_stride < MAX_TERRAIN_STRIDE &&
         tile_pixels * (float)list->terrain_stride * 2 <= MERGED_TILE_PIXELS)
    list->terrain_stride *= 2;

  KilnReference sky = list->environment.sky;
  const char *faces[KILN_N_SKY_FACES] = {"/front.dds", "/left.dds", "/back.dds", "/right.dds", "/top.dds"};
  for (int i = 0; sky.path != NULL && i < KILN_N_SKY_FACES; i++)
    list->sky[i] = kiln_assets_get(builder->scene->desc.assets, KILN_ASSET_TEXTURE,
                                   (KilnReference){kiln_path_intern(sky.path, faces[i]), sky.origin});
}

static void add_shroud(KilnScene *scene, KilnDrawList *list)
{
  if (scene->fog.cells == NULL)
    return;
  if (scene->shroud.texels == NULL)
    scene->shroud = kiln_shroud_from_fog(&scene->fog);
  list->shroud = scene->shroud;
  g_bytes_ref(list->shroud.texels);
}

/* One square of shadow around what the camera looks at. Its size moves in steps and its centre by whole
 * texels, so shadow edges hold still while the camera moves. */
static void aim_shadows(KilnDrawList *list)
{
  const float size_step = 1.25f, snap_steps = 256;
  vec3s focus =
      kiln_view_find_ground(&list->view, list->terrain, list->view.width / 2, list->view.height * 0.45f);
  float wanted = fmaxf(1.25f * glms_vec3_distance(focus, list->view.camera.eye), 12);
  float radius = powf(size_step, ceilf(logf(wanted) / logf(size_step)));

  vec3s sun = list->environment.sun_direction;
  mat4s to_sun =
      glms_look(glms_vec3_zero(), sun, fabsf(sun.y) > 0.99f ? kiln_vec3(0, 0, 1) : kiln_vec3(0, 1, 0));
  vec3s centre = kiln_transform_point(to_sun, focus);
  float step = radius / snap_steps, x = roundf(centre.x / step) * step, y = roundf(centre.y / step) * step;
  mat4s projection = glms_ortho(x - radius, x + radius, y - radius, y + radius, -centre.z - 3 * radius,
                                -centre.z + 3 * radius);
  list->shadow_matrix = glms_mat4_mul(projection, to_sun);
  list->shadow_radius = radius;
}

static mat4s get_view_matrix(const KilnDrawList *list)
{
  vec3s eye = list->view.camera.eye;
  if (list->terrain == NULL) {
    float distance = fmaxf(glms_vec3_norm(eye), 0.01f);
    return kiln_view_get_matrix(&list->view, distance / 50, distance * 10);
  }
  KilnBox bounds = kiln_terrain_bounds(list->terrain);
  float clearance = eye.y - (float)kiln_terrain_height_at(list->terrain, eye.x, eye.z);
  float far =
      glms_vec3_distance(eye, kiln_box_centre(bounds)) + 2 * kiln_box_radius(bounds) + KILN_GUESSED_REACH;
  return kiln_view_get_matrix(&list->view, glm_clamp(clearance / 25, 0.1f, 50), far);
}

void kiln_scene_build(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list)
{
  kiln_draw_list_clear(list);
  list->view = frame->view;
  list->pixel_ratio = frame->pixel_ratio > 0 ? frame->pixel_ratio : 1;
  list->quality = frame->quality;
  list->seconds = frame->seconds;
  list->environment = scene->desc.environment;
  list->terrain = scene->desc.terrain;
  list->clamps_model_textures = kiln_vfs_is_pyrogenesis(scene->desc.vfs);
  list->view_matrix = get_view_matrix(list);
  aim_shadows(list);
  add_shroud(scene, list);

  vec3s sun = list->environment.sun_direction;
  g_autoptr(GArray) sightings = g_array_new(FALSE, FALSE, sizeof(Sighting));
  Builder builder = {
      .sightings = sightings,
      .scene = scene,
      .list = list,
      .smallest = SMALLEST_PIXELS / 2 / kiln_view_get_focal_length(&frame->view),
      .shadow_offset = glms_vec3_divs(sun, fmaxf(-sun.y, 0.4f)),
  };
  glms_frustum_planes(list->view_matrix, builder.planes);
  if (list->terrain != NULL)
    add_landscape(&builder);

  builder.deadline = g_get_monotonic_time() + LOADING_BUDGET_MICROSECONDS;
  for (int cell = 0; cell < scene->n_cells; cell++) {
    GPtrArray *instances = scene->cells[cell].instances;
    if (instances->len == 0 || !box_in_view(&builder, kiln_scene_get_cell_bounds(scene, cell)))
      continue;
    for (guint i = 0; i < instances->len; i++)
      sight_instance(&builder, instances->pdata[i]);
  }

  /* Until all have loaded, the budget cannot say which will be drawn, and so whose textures are needed. */
  fit_triangle_budget(&builder, frame);
  if (list->n_models_loading > 0 && frame->waits_for_models)
    return;
  for (guint i = 0; i < sightings->len; i++)
    add_sighting(&builder, &g_array_index(sightings, Sighting, i));
  kiln_draw_list_sort(list);
}
