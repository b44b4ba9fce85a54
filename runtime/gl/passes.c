#include "runtime/gl/renderer-private.h"

/* How far a pass has come through the list's batches and decals, which are sorted by rank. */
typedef struct {
  guint batch, decal;
  gsize instance_offset; /* Bytes. */
} Cursor;

static const KilnDrawRank last_in_world = {G_MAXINT64, FALSE}, last_on_top = {G_MAXINT64, TRUE};

static gboolean bind_texture(KilnRenderer *renderer, KilnAsset *asset)
{
  GLuint texture = kiln_uploads_get_texture(renderer->uploads, asset);
  glBindTexture(GL_TEXTURE_2D, texture);
  return texture != 0;
}

static void draw_batch(KilnRenderer *renderer, const KilnDrawBatch *batch, gsize instance_offset)
{
  const KilnGpuMesh *mesh = kiln_uploads_bind_mesh(renderer->uploads, batch->key.mesh);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->instances);
  for (GLuint i = 0; i < 4; i++)
    kiln_gl_point_attribute(KILN_ATTRIBUTE_INSTANCE + i, 4, GL_FLOAT, sizeof(KilnDrawInstance),
                            instance_offset + i * sizeof(vec4s));
  glDrawElementsInstanced(GL_TRIANGLES, mesh->n_indices, GL_UNSIGNED_INT, NULL,
                          (GLsizei)batch->instances->len);
}

/* Draws from the cursor up to and including the rank `last`. */
static void draw_models(KilnRenderer *renderer, const KilnDrawList *list, guint features, Cursor *cursor,
                        KilnDrawRank last)
{
  glBindSampler(KILN_UNIT_BASE, list->clamps_model_textures ? renderer->clamping : renderer->repeating);
  for (; cursor->batch < list->batches->len; cursor->batch++) {
    const KilnDrawBatch *batch = list->batches->pdata[cursor->batch];
    if (kiln_draw_rank_compare(batch->key.rank, last) > 0)
      return;
    gboolean is_wanted = batch->key.casts_shadow || (features & KILN_WITH_DEPTH_ONLY) == 0;
    if (is_wanted && bind_texture(renderer, batch->key.texture)) {
      guint own_features =
          (batch->key.is_skinned ? KILN_WITH_SKINNED : 0) | (batch->key.is_cut_out ? KILN_WITH_CUT_OUT : 0);
      kiln_programs_use(&renderer->programs, KILN_SHADER_MODEL, features | own_features);
      draw_batch(renderer, batch, cursor->instance_offset);
    }
    cursor->instance_offset += batch->instances->len * sizeof(KilnDrawInstance);
  }
}

static void upload_decals(KilnRenderer *renderer, const KilnDrawList *list)
{
  if (list->decals->len == 0)
    return;
  glBindBuffer(GL_ARRAY_BUFFER, renderer->decals.vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->decal_vertices->len * sizeof(KilnVertex)),
               list->decal_vertices->data, GL_STREAM_DRAW);
}

/* Draws from the cursor up to and including the rank `last`. */
static void draw_decals(KilnRenderer *renderer, const KilnDrawList *list, guint features, Cursor *cursor,
                        KilnDrawRank last)
{
  if (cursor->decal == list->decals->len)
    return;
  kiln_programs_use(&renderer->programs, KILN_SHADER_GROUND, features | KILN_WITH_DECAL);
  glBindSampler(KILN_UNIT_BASE, renderer->clamping);
  glBindVertexArray(renderer->decals.vertex_array);

  for (; cursor->decal < list->decals->len; cursor->decal++) {
    const KilnDrawDecal *decal = &g_array_index(list->decals, KilnDrawDecal, cursor->decal);
    if (kiln_draw_rank_compare(decal->rank, last) > 0)
      return;
    if (bind_texture(renderer, decal->texture))
      glDrawArrays(GL_TRIANGLES, (GLint)decal->first_vertex, (GLsizei)decal->n_vertices);
  }
}

static guint get_shroud_feature(const KilnDrawList *list)
{
  return list->shroud.texels != NULL ? KILN_WITH_SHROUD : 0;
}

static void draw_sky(KilnRenderer *renderer, const KilnDrawList *list)
{
  gboolean is_box = list->sky[0] != NULL;
  guint features = get_shroud_feature(list) | (is_box ? KILN_WITH_SKY_BOX : 0);
  GLuint program = kiln_programs_use(&renderer->programs, KILN_SHADER_SKY, features);
  glUniform1i(glGetUniformLocation(program, "has_sea"), list->environment.has_water);
  glBindSampler(KILN_UNIT_BASE, renderer->clamping);
  glBindVertexArray(renderer->empty_array);

  /* The sides follow one another to the right, with the middle of "left" towards the sun. The top joins
   * "front". The sixth face is the bottom, which a sky box leaves black unless the fog of war tints it. */
  float front_yaw = list->environment.sun_rotation + KILN_PI / 2;
  for (int face = 0; face <= KILN_N_SKY_FACES; face++) {
    KilnCamera facing = {.yaw = front_yaw};
    if (face < KILN_SKY_TOP)
      facing.yaw += (float)face * KILN_PI / 2;
    else
      facing.pitch = face == KILN_SKY_TOP ? -KILN_PI / 2 : KILN_PI / 2;

    KilnCameraAxes axes = kiln_camera_get_axes(&facing);
    glUniformMatrix3fv(glGetUniformLocation(program, "face_axes"), 1, GL_FALSE, (const float *)&axes);
    if (!is_box ||
        (face < KILN_N_SKY_FACES ? bind_texture(renderer, list->sky[face]) : list->shroud.texels != NULL))
      glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }
}

void kiln_passes_draw_overlay(KilnRenderer *renderer, const KilnDrawList *list)
{
  if (list->overlay->len == 0)
    return;
  kiln_programs_use(&renderer->programs, KILN_SHADER_OVERLAY, 0);
  glEnable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glBindVertexArray(renderer->overlay_array);
  glBindBuffer(GL_ARRAY_BUFFER, renderer->overlay_vertices);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->overlay->len * sizeof(KilnOverlayVertex)),
               list->overlay->data, GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, (GLsizei)list->overlay->len);
}

void kiln_passes_draw_shadows(KilnRenderer *renderer, const KilnDrawList *list)
{
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_CULL_FACE);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1.5f, 4);
  draw_models(renderer, list, KILN_WITH_DEPTH_ONLY, &(Cursor){0}, last_on_top);
  if (list->terrain != NULL) {
    kiln_programs_use(&renderer->programs, KILN_SHADER_GROUND, KILN_WITH_DEPTH_ONLY);
    kiln_ground_draw_shape(renderer->ground, list, FLT_MAX);
  }
  glDisable(GL_POLYGON_OFFSET_FILL);
}

static void draw_landscape(KilnRenderer *renderer, const KilnDrawList *list, guint features, Cursor *cursor)
{
  glBindSampler(KILN_UNIT_BASE, renderer->repeating);
  kiln_ground_draw_layers(renderer->ground, list, renderer->uploads, &renderer->programs, features);
  glDisable(GL_BLEND);
  draw_sky(renderer, list);

  glEnable(GL_BLEND);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(-1, -4);
  draw_decals(renderer, list, features, cursor, last_in_world);
  glDisable(GL_POLYGON_OFFSET_FILL);
  if (list->environment.has_water) {
    kiln_programs_use(&renderer->programs, KILN_SHADER_WATER, get_shroud_feature(list));
    kiln_ground_draw_shape(renderer->ground, list, list->environment.water_height);
  }
}

static KilnDrawRank get_next_rank(const KilnDrawList *list, const Cursor *cursor)
{
  KilnDrawRank of_models = last_on_top, of_decals = last_on_top;
  if (cursor->batch < list->batches->len)
    of_models = ((const KilnDrawBatch *)list->batches->pdata[cursor->batch])->key.rank;
  if (cursor->decal < list->decals->len)
    of_decals = g_array_index(list->decals, KilnDrawDecal, cursor->decal).rank;
  return kiln_draw_rank_compare(of_models, of_decals) < 0 ? of_models : of_decals;
}

/* Each rank starts with an empty depth buffer, so it covers all before it and still hides its own back.
 * No shadows fall on it, since they would come from things that it is drawn over. */
static void draw_on_top(KilnRenderer *renderer, const KilnDrawList *list, Cursor *cursor)
{
  guint features = get_shroud_feature(list);
  while (cursor->batch < list->batches->len || cursor->decal < list->decals->len) {
    KilnDrawRank rank = get_next_rank(list, cursor);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    draw_decals(renderer, list, features, cursor, rank);

    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_models(renderer, list, features, cursor, rank);
  }
}

/* Models go first, so that the ground they hide is never shaded. */
void kiln_passes_draw_colour(KilnRenderer *renderer, const KilnDrawList *list)
{
  const guint features_by_quality[] = {0, KILN_WITH_SHADOWS, KILN_WITH_SHADOWS | KILN_WITH_SOFT_SHADOWS};
  guint features = features_by_quality[list->quality] | get_shroud_feature(list);
  upload_decals(renderer, list);
  glClearColor(0, 0, 0, list->terrain != NULL ? 1 : 0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glEnable(GL_CULL_FACE);

  Cursor cursor = {0};
  draw_models(renderer, list, features, &cursor, last_in_world);
  if (list->terrain != NULL)
    draw_landscape(renderer, list, features, &cursor);
  draw_on_top(renderer, list, &cursor);
}
