#include "runtime/render/model.h"

#include "runtime/render/emitters.h"
#include "runtime/render/markers.h"
#include "runtime/render/posing.h"

/* How much further than its rest pose an animated mesh is assumed to reach. */
#define ANIMATION_REACH 1.6f

struct KilnModels {
  KilnAssets *assets;
  KilnProblems *problems;
  KilnActors *actors;
  GHashTable *by_key;
  KilnMaterial pin_material;
};

typedef enum {
  STAND_IN_NOTHING,
  STAND_IN_BOX,
  STAND_IN_PIN /* Plus a KilnMarker. */
} StandIn;

static void model_free(gpointer data)
{
  g_free(((KilnModel *)data)->parts);
  g_free(data);
}

KilnModels *kiln_models_new(KilnVfs *vfs, KilnAssets *assets, KilnProblems *problems)
{
  KilnModels *models = g_new(KilnModels, 1);
  *models = (KilnModels){assets, kiln_problems_ref(problems), kiln_actors_new(vfs, problems),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, model_free),
                         kiln_material_default()};
  models->pin_material.alpha = KILN_ALPHA_OBJECT_COLOUR;
  return models;
}

void kiln_models_free(KilnModels *models)
{
  g_hash_table_unref(models->by_key);
  kiln_actors_free(models->actors);
  kiln_problems_unref(models->problems);
  g_free(models);
}

KilnActors *kiln_models_get_actors(KilnModels *models)
{
  return models->actors;
}

static void become_stand_in(KilnModels *models, KilnModelPart *part, StandIn kind)
{
  *part = (KilnModelPart){.source = part->source,
                          .material = kiln_actors_get_material(models->actors, (KilnReference){0}),
                          .tint = glms_vec3_one()};
  if (kind >= STAND_IN_PIN) {
    KilnMarker marker = kind - STAND_IN_PIN;
    part->mesh_asset = kiln_assets_get_marker(models->assets, marker);
    part->maps[KILN_MAP_BASE] = kiln_assets_get(models->assets, KILN_ASSET_TEXTURE, (KilnReference){0});
    part->material = &models->pin_material;
    part->tint = kiln_marker_get_colour(marker);
  } else if (kind == STAND_IN_BOX) {
    part->mesh_asset = kiln_assets_get(models->assets, KILN_ASSET_MESH, (KilnReference){0});
    part->maps[KILN_MAP_BASE] = kiln_assets_get_placeholder(models->assets);
  }
}

static KilnModelPart bind_part(KilnModels *models, const KilnPart *source)
{
  KilnModelPart part = {.source = *source};
  KilnFlatArt *art = kiln_actors_get_flat_art(models->actors);
  const KilnParticles *particles = kiln_flat_art_get_particles(art, source->particles);
  const KilnSprite *sprite = kiln_flat_art_get_sprite(art, source->sprite);
  gboolean is_broken = source->actor == NULL || (source->particles.path != NULL && particles == NULL) ||
                       (source->sprite.path != NULL && sprite == NULL);
  become_stand_in(models, &part, is_broken ? STAND_IN_BOX : STAND_IN_NOTHING);
  part.particles = particles;
  part.sprite = sprite;
  if (source->actor == NULL || source->mesh.path == NULL)
    return part;

  /* The blank texture has no alpha for a built-in material to use. */
  if (source->textures[KILN_MAP_BASE].path != NULL || source->actor->material->shader.code != NULL)
    part.material = source->actor->material;
  if (part.material->alpha == KILN_ALPHA_OBJECT_COLOUR)
    part.tint = source->colour;
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    if (kind == KILN_MAP_BASE || source->textures[kind].path != NULL)
      part.maps[kind] = kiln_assets_get(models->assets, KILN_ASSET_TEXTURE, source->textures[kind]);
  part.mesh_asset = kiln_assets_get(models->assets, KILN_ASSET_MESH, source->mesh);
  if (source->animation.file.path != NULL)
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

static KilnModel *get_stand_in(KilnModels *models, StandIn kind)
{
  char key[24];
  g_snprintf(key, sizeof key, "stand-in %d", kind);
  KilnModel *model = g_hash_table_lookup(models->by_key, key);
  if (model == NULL) {
    model = add_model(models, key, 1);
    model->parts[0].source.parent = -1;
    become_stand_in(models, &model->parts[0], kind);
  }
  return model;
}

KilnModel *kiln_models_get(KilnModels *models, const KilnVisual *visual, gboolean shows_markers)
{
  if (visual->actor.path == NULL && visual->is_broken)
    return get_stand_in(models, STAND_IN_BOX);
  if (visual->actor.path == NULL || (visual->is_editor_only && !shows_markers))
    return get_stand_in(models, shows_markers ? STAND_IN_PIN + visual->marker : STAND_IN_NOTHING);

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
  become_stand_in(models, part, STAND_IN_BOX);
  return kiln_asset_request(part->mesh_asset);
}

static KilnBox get_part_bounds(const KilnModelPart *part)
{
  const KilnDecal *decal = &part->source.decal;
  if (part->mesh != NULL)
    return part->mesh->bounds;
  if (part->sprite != NULL)
    return kiln_sprite_get_bounds(part->sprite);
  if (!decal->is_set)
    return (KilnBox){0};
  float reach = hypotf(fabsf(decal->width) / 2 + fabsf(decal->offset_x),
                       fabsf(decal->depth) / 2 + fabsf(decal->offset_z));
  return (KilnBox){kiln_vec3(-reach, 0, -reach), kiln_vec3(reach, 0, reach)};
}

static void attach_part(KilnModelPart *part, const KilnModelPart *parent)
{
  /* An imported model is several actors that play one clip, and they must stay in one piece. */
  if (part->clip_asset != NULL && part->clip_asset == parent->clip_asset) {
    part->source.animation.speed = parent->source.animation.speed;
    part->source.animation.plays_once = parent->source.animation.plays_once;
  }
  part->is_hidden = parent->is_hidden;
  if (parent->source.sprite.path != NULL || parent->source.particles.path != NULL)
    return;

  const KilnPropPoint *point =
      parent->mesh != NULL ? kiln_mesh_find_point(parent->mesh, part->source.attachment.point) : NULL;
  part->is_hidden |= point == NULL || (part->source.is_ammunition && parent->clip == NULL);
  if (point == NULL)
    return;
  part->local = point->transform;
  if (parent->clip != NULL)
    part->bone = point->bone;
  else if (point->bone != KILN_NO_BONE)
    part->local = glms_mat4_mul(parent->mesh->bones[point->bone].rest, point->transform);
}

/* Ammunition shows from the moment of loading to that of release, in place of the other props on its point.
 */
static void time_ammunition(KilnModel *model, KilnModelPart *ammunition)
{
  const KilnActorAnimation *animation = &model->parts[ammunition->source.parent].source.animation;
  float release = animation->release >= 0 ? animation->release : 1;
  float held = release >= animation->load ? release - animation->load : 1 + release - animation->load;
  for (guint i = 1; i < model->n_parts; i++) {
    KilnModelPart *part = &model->parts[i];
    if (part->source.parent != ammunition->source.parent ||
        part->source.attachment.point != ammunition->source.attachment.point)
      continue;
    part->shown_from = part->source.is_ammunition ? animation->load : release;
    part->shown_for = part->source.is_ammunition ? held : 1 - held;
  }
}

static float get_grain(const KilnModelPart *part)
{
  if (part->sprite != NULL || part->source.light.range > 0)
    return INFINITY;
  if (part->particles != NULL)
    return 2 * kiln_particles_get_largest(part->particles);
  return part->source.decal.is_set ? part->radius / 3 : 0;
}

static void adjust_prop(KilnModelPart *part, const KilnModelPart *parent)
{
  const KilnActorProp *prop = &part->source.attachment;
  float scale = prop->scale > 0 ? prop->scale : 1;
  part->local = glms_scale_uni(glms_rotate_y(glms_translate(part->local, prop->offset), prop->angle), scale);
  part->scale = parent->scale * scale;
}

static void connect_part(KilnModel *model, KilnModelPart *part)
{
  const KilnPart *source = &part->source;
  part->local = glms_mat4_identity();
  part->bone = KILN_NO_BONE;
  part->shown_for = 1;
  part->scale = 1;
  if (source->parent >= 0) {
    attach_part(part, &model->parts[source->parent]);
    adjust_prop(part, &model->parts[source->parent]);
  }
  if (part->is_hidden)
    return;

  if (part->mesh_asset != NULL)
    part->mesh = kiln_asset_get_data(part->mesh_asset);
  const KilnClip *clip = part->clip_asset != NULL ? kiln_asset_get_data(part->clip_asset) : NULL;
  if (clip != NULL && part->mesh != NULL && clip->n_bones == part->mesh->n_bones)
    part->clip = clip;

  KilnBox bounds = get_part_bounds(part);
  part->centre = kiln_box_centre(bounds);
  part->radius = kiln_box_radius(bounds) * part->scale * (part->clip != NULL ? ANIMATION_REACH : 1);
  part->grain = get_grain(part);
  if (source->decal.is_set)
    part->influence = part->radius;
  else if (part->sprite != NULL)
    part->influence = glms_vec3_norm(part->centre) + part->radius;
  else if (part->particles != NULL)
    part->influence = kiln_particles_get_reach(part->particles);
  if (source->light.range > 0)
    part->influence = fmaxf(part->influence, source->light.range + glms_vec3_norm(source->light.offset));
}

static void note_animation(KilnModel *model, const KilnModelPart *part)
{
  const KilnActorAnimation *animation = &part->source.animation;
  if (part->clip == NULL)
    return;
  if (!model->is_animated) {
    model->period = (float)part->clip->n_frames * part->clip->frame_seconds / animation->speed;
    model->plays_once = animation->plays_once;
  }
  model->is_animated = TRUE;
  model->has_events |= animation->n_events > 0;
  model->is_timed |= animation->plays_once || animation->release >= 0;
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
    /* An emitter counts towards the bounds only when it is the actor's own, and not a prop. */
    gboolean is_effect = i == 0 && part->particles != NULL;
    KilnBox *box = part->mesh != NULL || part->sprite != NULL || is_effect ? &solid : &flat;
    *box = kiln_box_add_box(
        *box, is_effect ? kiln_particles_get_portrait_bounds(part->particles) : get_part_bounds(part),
        transform);
    float offset = glms_vec3_norm(kiln_transform_point(transform, part->centre));
    model->reach = fmaxf(model->reach, offset + part->radius);
    if (part->influence > 0)
      model->influence = fmaxf(model->influence, offset + part->influence);
    model->grain = fmaxf(model->grain, part->grain);
    model->follows_ground |=
        part->source.attachment.min_height != 0 || part->source.attachment.max_height != 0;
    note_animation(model, part);
  }
  model->bounds = kiln_box_is_empty(solid) ? flat : solid;

  /* A prop casts a shadow when what carries it does. */
  model->casts_shadow = model->parts[0].source.actor == NULL || model->parts[0].source.actor->casts_shadow;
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
  for (guint i = 0; i < model->n_parts; i++)
    if (model->parts[i].source.is_ammunition && !model->parts[i].is_hidden)
      time_ammunition(model, &model->parts[i]);
  measure(model);
  model->is_ready = TRUE;
  return TRUE;
}

KilnLook kiln_model_part_get_look(const KilnModelPart *part, KilnDrawRank rank, gboolean is_posed)
{
  KilnLook look = {.mesh = part->mesh_asset,
                   .material = part->material,
                   .is_skinned = part->clip != NULL,
                   .is_posed = is_posed,
                   .rank = rank};
  memcpy(look.maps, part->maps, sizeof look.maps);
  return look;
}
