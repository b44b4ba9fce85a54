#include "runtime/render/sprites.h"

#include "shared/formats/image.h"

/* A frame in the world. */
typedef struct {
  vec3s corner, across, up; /* From its bottom left, and each as long as a side. */
  int frame;
} Card;

static int choose_frame(const KilnSpriteAnimation *animation, const KilnAttachment *attachment, double now)
{
  const double long_ago = 1e6, seconds_per_seed = 0.0137;
  if (isfinite(attachment->animation_seconds))
    return kiln_sprite_animation_get_frame(animation, attachment->animation_seconds);

  /* The seed puts neighbours out of step. */
  return kiln_sprite_animation_get_frame(
      animation, animation->loops ? now + (attachment->visual->seed % 1000) * seconds_per_seed : long_ago);
}

static Card place_card(const KilnSprite *sprite, const KilnAttachment *attachment, const KilnCameraAxes *axes,
                       double now)
{
  /* Models face −Z. */
  vec3s ahead = glms_vec3_negate(glms_vec3(attachment->transform.col[2])),
        side = glms_vec3(attachment->transform.col[0]);
  float scale = attachment->visual->scale;
  vec3s right = glms_vec3_scale(axes->right, scale), up = glms_vec3_scale(axes->up, scale);
  if (sprite->facing == KILN_FACING_UPRIGHT) {
    up = kiln_vec3(0, scale, 0);
  } else if (sprite->facing == KILN_FACING_FIXED) {
    right = side;
    up = glms_vec3(attachment->transform.col[1]);
  } else if (sprite->facing == KILN_FACING_GROUND) {
    right = glms_vec3_negate(side);
    up = ahead;
  }

  float heading =
      atan2f(glms_vec3_dot(ahead, axes->right), ahead.z * axes->right.x - ahead.x * axes->right.z);
  KilnSpriteAnimation animation = kiln_sprite_find_animation(sprite, attachment->visual->animation, heading);
  Card card = {glms_vec3(attachment->transform.col[3]),
               glms_vec3_scale(right, animation.is_mirrored ? -sprite->size.x : sprite->size.x),
               glms_vec3_scale(up, sprite->size.y), choose_frame(&animation, attachment, now)};
  card.corner = glms_vec3_muladds(card.across, -sprite->pivot.x,
                                  glms_vec3_muladds(card.up, -sprite->pivot.y, card.corner));
  return card;
}

static vec3s get_tint(const KilnSprite *sprite, const KilnAttachment *attachment,
                      const KilnEnvironment *environment)
{
  if (sprite->tint_source == KILN_TINT_PLAYER)
    return environment->player_colours[attachment->visual->player];
  return sprite->tint_source == KILN_TINT_ACTOR ? attachment->part->colour : sprite->tint;
}

/* A card that leans back with the camera would sink into what stands behind it, and one on the ground into
 * every bump. Sliding a corner along its line of sight mends that, and changes nothing on screen. */
static vec3s bring_forward(const KilnSprite *sprite, const KilnDrawList *list, vec3s corner,
                           float height_share, float scale)
{
  const float margin = 0.15f; /* Of its height. */
  vec3s sight = kiln_draw_list_get_sight_line(list, corner);
  float metres = sprite->facing == KILN_FACING_FIXED ? 0 : margin * sprite->size.y;
  if (sprite->facing == KILN_FACING_CAMERA)
    metres += fabsf(height_share - sprite->pivot.y) * sprite->size.y * fabsf(sight.y);
  metres *= scale;
  if (list->view.camera.span == 0)
    metres = fminf(metres, glms_vec3_distance(corner, list->view.camera.eye) / 2);
  return glms_vec3_muladds(sight, -metres, corner);
}

void kiln_sprite_add_quads(const KilnSprite *sprite, const KilnAttachment *attachment,
                           const KilnDrawList *list, const KilnCameraAxes *axes, KilnQuadBatcher *batcher)
{
  Card card = place_card(sprite, attachment, axes, list->seconds);
  vec4s tint = glms_vec4(get_tint(sprite, attachment, &list->environment), 1);
  KilnQuadVertex plain[4], tinted[4];
  for (int i = 0; i < 4; i++) {
    float across = (float)(i & 1), up = (float)(i >> 1);
    vec3s corner = bring_forward(
        sprite, list, glms_vec3_muladds(card.across, across, glms_vec3_muladds(card.up, up, card.corner)), up,
        attachment->visual->scale);
    plain[i] = kiln_quad_vertex_make(corner, across, 1 - up, card.frame, glms_vec4_one());
    tinted[i] = kiln_quad_vertex_make(corner, across, 1 - up, card.frame, tint);
  }

  KilnQuadStyle style = {KILN_QUADS_VERTICES, &sprite->sheet,
                         .rank = kiln_visual_get_rank(attachment->visual)};
  if (sprite->mask.texture.path != NULL) {
    kiln_quad_batcher_add_quad(batcher, &style, plain);
    style.sheet = &sprite->mask;
  }
  kiln_quad_batcher_add_quad(batcher, &style, tinted);
}

/* What has not loaded, or is compressed, counts as painted all over. */
static gboolean is_painted(const KilnSheet *sheet, KilnAssets *assets, int frame, float u, float v)
{
  const guint8 least_opacity = 32;
  KilnAsset *asset = kiln_assets_get(assets, KILN_ASSET_TEXTURE, sheet->texture);
  const KilnImage *image = kiln_asset_request(asset) ? kiln_asset_get_data(asset) : NULL;
  if (image == NULL || image->format != KILN_PIXELS_RGBA)
    return TRUE;
  const KilnImageLevel *level = &image->levels[0];
  int column = frame % sheet->columns, row = frame / sheet->columns;
  gsize x = MIN((int)(((float)column + u) * (float)level->width / (float)sheet->columns), level->width - 1);
  gsize y = MIN((int)(((float)row + v) * (float)level->height / (float)sheet->rows), level->height - 1);
  return level->data[4 * (y * level->width + x) + 3] >= least_opacity;
}

float kiln_sprite_cast_ray(const KilnSprite *sprite, const KilnAttachment *attachment, const KilnView *view,
                           KilnRay ray, KilnAssets *assets)
{
  const float clearance = 0.05f, lean = 0.01f;
  KilnCameraAxes axes = kiln_camera_get_axes(&view->camera);
  Card card = place_card(sprite, attachment, &axes, 0);
  vec3s normal = glms_vec3_cross(card.across, card.up);
  float distance =
      glms_vec3_dot(glms_vec3_sub(card.corner, ray.origin), normal) / glms_vec3_dot(ray.direction, normal);
  vec3s offset = glms_vec3_sub(kiln_ray_at(ray, distance), card.corner);
  float across = glms_vec3_dot(offset, card.across) / glms_vec3_norm2(card.across),
        up = glms_vec3_dot(offset, card.up) / glms_vec3_norm2(card.up);
  if (!(distance > 0 && across >= 0 && across <= 1 && up >= 0 && up <= 1) ||
      !is_painted(&sprite->sheet, assets, card.frame, across, 1 - up))
    return INFINITY;
  if (sprite->facing == KILN_FACING_GROUND)
    return distance - clearance / 2;
  return distance - clearance - lean * (up - sprite->pivot.y) * sprite->size.y;
}
