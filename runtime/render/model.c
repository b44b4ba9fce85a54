#include "runtime/render/model.h"

#include "shared/terrain/surface.h"

/* How much further than its rest pose an animated mesh is assumed to reach. */
#define ANIMATION_REACH 1.6f

struct KilnModels {
  KilnAssets *assets;
  KilnProblems *problems;
  KilnActors *actors;
  GHashTable *by_key;
};

static void model_free(gpointer data)
{
  g_free(((KilnModel *)data)->parts);
  g_free(data);
}

KilnModels *kiln_models_new(KilnVfs *vfs, KilnAssets *assets, KilnProblems *problems)
{
  KilnModels *models = g_new(KilnModels, 1);
  *models = (KilnModels){assets, kiln_problems_ref(problems), kiln_actors_new(vfs, problems),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, model_free)};
  return models;
}

void kiln_models_free(KilnModels *models)
{
  g_hash_table_unref(models->by_key);
  kiln_actors_free(models->actors);
  kiln_problems_unref(models->problems);
  g_free(models);
}

static void become_pin(KilnModels *models, KilnModelPart *part)
{
  part->mesh_asset = kiln_assets_get_pin(models->assets);
  part->texture = kiln_assets_get(models->assets, KILN_ASSET_TEXTURE, (KilnReference){0});
  part->alpha = KILN_ALPHA_OBJECT_COLOUR;
  part->source.colour = kiln_vec3(0.3f, 0.85f, 1);
}

static void become_box(KilnModels *models, KilnModelPart *part)
{
  part->mesh_asset = kiln_assets_get(models->assets, KILN_ASSET_MESH, (KilnReference){0});
  part->texture = kiln_assets_get_placeholder(models->assets);
  part->alpha = KILN_ALPHA_IGNORED;
  part->clip_asset = NULL;
}

static KilnModelPart bind_part(KilnModels *models, const KilnPart *source)
{
  KilnModelPart part = {.source = *source};
  if (source->actor == NULL) {
    become_box(models, &part);
    return part;
  }

  part.alpha =
      source->textures[KILN_MAP_BASE].path != NULL ? source->actor->material->alpha : KILN_ALPHA_IGNORED;
  part.texture = kiln_assets_get(models->assets, KILN_ASSET_TEXTURE, source->textures[KILN_MAP_BASE]);
  if (source->mesh.path != NULL)
    part.mesh_asset = kiln_assets_get(models->assets, KILN_ASSET_MESH, source->mesh);
  if (source->mesh.path != NULL && source->animation.file.path != NULL)
    part.clip_asset = kiln_assets_get(models->assets, KILN_ASSET_CLIP, source->animation.file);
  return part;
}

static KilnModel *add_model(KilnModels *models, const char *key, guint n_parts)
{
  KilnModel *model = g_new0(KilnModel, 1);
  model->n_parts = n_parts;
  model->parts = g_new0(KilnModelPart, n_parts);
  g_hash_table_insert(models->by_key, g_strdup(key), model);
  return model;
}

static KilnModel *get_stand_in(KilnModels *models, gboolean is_broken)
{
  const char *key = is_broken ? "broken" : "marker";
  KilnModel *model = g_hash_table_lookup(models->by_key, key);
  if (model == NULL) {
    model = add_model(models, key, 1);
    model->parts[0].source.parent = -1;
    (is_broken ? become_box : become_pin)(models, &model->parts[0]);
  }
  return model;
}

KilnModel *kiln_models_get(KilnModels *models, const KilnVisual *visual)
{
  if (visual->actor.path == NULL)
    return get_stand_in(models, visual->is_broken);

  g_autoptr(KilnVariation) variation = kiln_variation_select(
      models->actors, visual->actor, visual->seed, visual->animation, visual->selections, models->problems);
  KilnModel *model = g_hash_table_lookup(models->by_key, variation->key->str);
  if (model == NULL) {
    model = add_model(models, variation->key->str, variation->parts->len);
    for (guint i = 0; i < model->n_parts; i++)
      model->parts[i] = bind_part(models, &g_array_index(variation->parts, KilnPart, i));
    model->floats = model->parts[0].source.actor != NULL && model->parts[0].source.actor->floats;
  }
  return model;
}

static gboolean request_part(KilnModels *models, KilnModelPart *part)
{
  if (part->mesh_asset == NULL)
    return TRUE;
  gboolean has_clip = part->clip_asset == NULL || kiln_asset_request(part->clip_asset);
  if (!kiln_asset_request(part->mesh_asset))
    return FALSE;
  if (kiln_asset_get_data(part->mesh_asset) != NULL)
    return has_clip;
  become_box(models, part);
  return kiln_asset_request(part->mesh_asset);
}

static KilnBox get_part_bounds(const KilnModelPart *part)
{
  const KilnDecal *decal = &part->source.decal;
  if (part->mesh != NULL)
    return part->mesh->bounds;
  if (!decal->is_set)
    return (KilnBox){0};
  float reach = hypotf(fabsf(decal->width) / 2 + fabsf(decal->offset_x),
                       fabsf(decal->depth) / 2 + fabsf(decal->offset_z));
  return (KilnBox){kiln_vec3(-reach, 0, -reach), kiln_vec3(reach, 0, reach)};
}

static void connect_part(KilnModel *model, KilnModelPart *part)
{
  if (part->mesh_asset != NULL)
    part->mesh = kiln_asset_get_data(part->mesh_asset);
  const KilnClip *clip = part->clip_asset != NULL ? kiln_asset_get_data(part->clip_asset) : NULL;
  if (clip != NULL && part->mesh != NULL && clip->n_bones == part->mesh->n_bones)
    part->clip = clip;

  if (part->source.parent >= 0) {
    const KilnModelPart *parent = &model->parts[part->source.parent];
    part->point = kiln_mesh_find_point(parent->mesh, part->source.attachment.point);
    part->is_hidden = parent->is_hidden || part->point == NULL;
  }
  KilnBox bounds = get_part_bounds(part);
  part->centre = kiln_box_centre(bounds);
  part->radius = kiln_box_radius(bounds) * (part->clip != NULL ? ANIMATION_REACH : 1);
}

static void measure(KilnModel *model)
{
  KilnPosedModel posed = kiln_posed_model_init();
  kiln_model_pose(model, glms_mat4_identity(), 0, NULL, &posed);
  KilnBox solid = kiln_box_empty(), flat = kiln_box_empty();

  for (guint i = 0; i < model->n_parts; i++) {
    const KilnModelPart *part = &model->parts[i];
    if (part->is_hidden)
      continue;
    mat4s transform = g_array_index(posed.transforms, mat4s, i);
    model->n_triangles += part->mesh != NULL ? part->mesh->n_indices / 3 : 0;
    KilnBox *box = part->mesh != NULL ? &solid : &flat;
    *box = kiln_box_add_box(*box, get_part_bounds(part), transform);
    model->reach =
        fmaxf(model->reach, glms_vec3_norm(kiln_transform_point(transform, part->centre)) + part->radius);
  }
  model->bounds = kiln_box_is_empty(solid) ? flat : solid;
  kiln_posed_model_clear(&posed);
}

gboolean kiln_models_prepare(KilnModels *models, KilnModel *model)
{
  if (model->is_ready)
    return TRUE;

  gboolean has_all = TRUE;
  for (guint i = 0; i < model->n_parts; i++)
    has_all &= request_part(models, &model->parts[i]);
  if (!has_all)
    return FALSE;

  for (guint i = 0; i < model->n_parts; i++)
    connect_part(model, &model->parts[i]);
  measure(model);
  model->is_ready = TRUE;
  return TRUE;
}

KilnPosedModel kiln_posed_model_init(void)
{
  return (KilnPosedModel){g_array_new(FALSE, FALSE, sizeof(mat4s)), g_array_new(FALSE, FALSE, sizeof(guint)),
                          g_array_new(FALSE, FALSE, sizeof(mat4s))};
}

void kiln_posed_model_clear(KilnPosedModel *posed)
{
  g_array_unref(posed->transforms);
  g_array_unref(posed->first_bones);
  g_array_unref(posed->bones);
}

static mat4s place_prop(const KilnModel *model, const KilnModelPart *part, const KilnTerrain *terrain,
                        const KilnPosedModel *posed)
{
  int parent_index = part->source.parent;
  const KilnModelPart *parent = &model->parts[parent_index];
  mat4s parent_transform = g_array_index(posed->transforms, mat4s, parent_index),
        local = part->point->transform;
  guint8 bone = part->point->bone;
  if (bone != KILN_NO_BONE && parent->clip != NULL)
    local = glms_mat4_mul(
        g_array_index(posed->bones, mat4s, g_array_index(posed->first_bones, guint, parent_index) + bone),
        local);
  else if (bone != KILN_NO_BONE)
    local = glms_mat4_mul(parent->mesh->bones[bone].rest, local);

  mat4s transform = glms_mat4_mul(parent_transform, local);
  const KilnActorProp *attachment = &part->source.attachment;
  if (terrain != NULL && (attachment->min_height != 0 || attachment->max_height != 0)) {
    double rise = kiln_terrain_height_at(terrain, transform.m30, transform.m32) -
                  kiln_terrain_height_at(terrain, parent_transform.m30, parent_transform.m32);
    transform.m31 += glm_clamp((float)rise, attachment->min_height, attachment->max_height);
  }
  return transform;
}

void kiln_model_pose(const KilnModel *model, mat4s transform, double seconds, const KilnTerrain *terrain,
                     KilnPosedModel *posed)
{
  g_array_set_size(posed->transforms, model->n_parts);
  g_array_set_size(posed->first_bones, model->n_parts);
  g_array_set_size(posed->bones, 0);

  for (guint i = 0; i < model->n_parts; i++) {
    const KilnModelPart *part = &model->parts[i];
    if (part->is_hidden)
      continue;
    guint first_bone = posed->bones->len;
    g_array_index(posed->transforms, mat4s, i) =
        part->source.parent < 0 ? transform : place_prop(model, part, terrain, posed);
    g_array_index(posed->first_bones, guint, i) = first_bone;
    if (part->clip != NULL) {
      g_array_set_size(posed->bones, first_bone + part->clip->n_bones);
      kiln_clip_sample(part->clip, seconds * part->source.animation.speed,
                       &g_array_index(posed->bones, mat4s, first_bone));
    }
  }
}

static float cast_at_mesh(const KilnMesh *mesh, KilnRay ray)
{
  float nearest = INFINITY, enter, leave;
  if (!kiln_ray_hits_box(ray, mesh->bounds, &enter, &leave))
    return nearest;

  for (guint i = 0; i < mesh->n_indices; i += 3) {
    float distance;
    const guint32 *corners = &mesh->indices[i];
    if (glm_ray_triangle(ray.origin.raw, ray.direction.raw, mesh->vertices[corners[0]].position.raw,
                         mesh->vertices[corners[1]].position.raw, mesh->vertices[corners[2]].position.raw,
                         &distance))
      nearest = fminf(nearest, distance);
  }
  return nearest;
}

float kiln_model_cast_ray(const KilnModel *model, const KilnPosedModel *posed, KilnRay ray)
{
  float nearest = INFINITY;
  for (guint i = 0; i < model->n_parts; i++) {
    if (model->parts[i].is_hidden || model->parts[i].mesh == NULL)
      continue;

    /* The direction keeps its scale, so distances stay in world metres. */
    mat4s to_local = glms_mat4_inv(g_array_index(posed->transforms, mat4s, i));
    KilnRay local = {kiln_transform_point(to_local, ray.origin), glms_mat4_mulv3(to_local, ray.direction, 0)};
    nearest = fminf(nearest, cast_at_mesh(model->parts[i].mesh, local));
  }
  return nearest;
}
