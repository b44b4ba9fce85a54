#include "runtime/base/hash.h"
#include "runtime/canvas/batches.h"
#include "shared/formats/image.h"

enum {
  MOST_VERTICES = 1 << 21, /* Whatever a script draws beyond that is dropped. */
  BATCHES_SEARCHED = 12
};

static const KilnArea everywhere = {-65536, -65536, 131072, 131072};

static void clear_batch(gpointer data)
{
  KilnPaintBatch *batch = data;
  g_array_unref(batch->indices);
}

KilnPainting *kiln_painting_new(void)
{
  KilnPainting *painting = g_new0(KilnPainting, 1);
  painting->vertices = g_array_new(FALSE, FALSE, sizeof(KilnPaintVertex));
  painting->batches = g_array_new(FALSE, FALSE, sizeof(KilnPaintBatch));
  g_array_set_clear_func(painting->batches, clear_batch);
  painting->clips = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(KilnArea)), &everywhere, 1);
  painting->opacities = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(float)), (float[]){1}, 1);
  return painting;
}

void kiln_painting_free(KilnPainting *painting)
{
  if (painting == NULL)
    return;
  kiln_painting_clear(painting);
  g_array_unref(painting->vertices);
  g_array_unref(painting->batches);
  g_array_unref(painting->clips);
  g_array_unref(painting->opacities);
  g_free(painting);
}

void kiln_painting_clear(KilnPainting *painting)
{
  for (guint i = 0; i < painting->n_batches; i++) {
    KilnPaintBatch *batch = kiln_painting_get_batch(painting, i);
    g_clear_pointer(&batch->source.pixels, kiln_pixels_unref);
    g_array_set_size(batch->indices, 0);
  }
  painting->n_batches = 0;
  g_array_set_size(painting->vertices, 0);
  g_array_set_size(painting->clips, 1);
  g_array_set_size(painting->opacities, 1);
}

static void hash_source(KilnHash *hash, const KilnPaintSource *source)
{
  kiln_hash_add_integer(hash, source->filter);
  if (source->texture != NULL) {
    kiln_hash_add_integer(hash, GPOINTER_TO_SIZE(source->texture));
    kiln_hash_add_integer(hash, kiln_asset_request(source->texture));
  } else if (source->pixels != NULL) {
    kiln_hash_add_integer(hash, source->pixels->id);
    kiln_hash_add_integer(hash, source->pixels->serial);
  } else if (source->view != NULL) {
    kiln_hash_add_integer(hash, source->view->fingerprint);
    kiln_hash_add_integer(hash, source->view->n_loading);
  }
}

guint64 kiln_painting_get_fingerprint(const KilnPainting *painting)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, painting->vertices->data, painting->vertices->len * sizeof(KilnPaintVertex));
  for (guint i = 0; i < painting->n_batches; i++) {
    const KilnPaintBatch *batch = kiln_painting_get_batch(painting, i);
    hash_source(&hash, &batch->source);
    kiln_hash_add_bytes(&hash, (const char *)&batch->clip, sizeof batch->clip);
    kiln_hash_add_bytes(&hash, batch->indices->data, batch->indices->len * sizeof(guint32));
  }
  return hash.value;
}

static KilnArea get_clip(const KilnPainting *painting)
{
  return g_array_index(painting->clips, KilnArea, painting->clips->len - 1);
}

static float get_opacity(const KilnPainting *painting)
{
  return g_array_index(painting->opacities, float, painting->opacities->len - 1);
}

void kiln_painting_push_clip(KilnPainting *painting, KilnArea area)
{
  KilnArea clip = kiln_area_intersect(get_clip(painting), kiln_area_snap(area));
  g_array_append_val(painting->clips, clip);
}

void kiln_painting_pop_clip(KilnPainting *painting)
{
  g_array_set_size(painting->clips, MAX(painting->clips->len - 1, 1));
}

void kiln_painting_push_opacity(KilnPainting *painting, float opacity)
{
  float product = get_opacity(painting) * fminf(fmaxf(opacity, 0), 1);
  g_array_append_val(painting->opacities, product);
}

void kiln_painting_pop_opacity(KilnPainting *painting)
{
  g_array_set_size(painting->opacities, MAX(painting->opacities->len - 1, 1));
}

static gboolean overlap(KilnArea first, KilnArea second)
{
  return first.x < second.x + second.width && second.x < first.x + first.width &&
         first.y < second.y + second.height && second.y < first.y + first.height;
}

static gboolean holds(KilnArea outer, KilnArea inner)
{
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
         inner.y + inner.height <= outer.y + outer.height;
}

static KilnArea unite(KilnArea first, KilnArea second)
{
  float left = MIN(first.x, second.x), top = MIN(first.y, second.y);
  return (KilnArea){left, top, MAX(first.x + first.width, second.x + second.width) - left,
                    MAX(first.y + first.height, second.y + second.height) - top};
}

gboolean kiln_painting_shows(const KilnPainting *painting, KilnArea area)
{
  KilnArea clip = get_clip(painting);
  return get_opacity(painting) > 0 && !kiln_area_is_empty(area) && !kiln_area_is_empty(clip) &&
         isfinite(area.width + area.height) && overlap(area, clip);
}

static gboolean can_join(const KilnPaintBatch *batch, const KilnPaintSource *source, KilnArea bounds,
                         KilnArea clip)
{
  if (batch->source.texture != source->texture || batch->source.pixels != source->pixels ||
      batch->source.view != source->view || batch->source.filter != source->filter)
    return FALSE;
  if (holds(clip, bounds))
    return holds(batch->clip, bounds);
  return holds(clip, batch->clip) && holds(batch->clip, clip);
}

/* A shape may join an earlier batch if it touches nothing that has been drawn since. */
static KilnPaintBatch *find_batch(KilnPainting *painting, const KilnPaintSource *source, KilnArea bounds)
{
  for (guint age = 1; age <= MIN(painting->n_batches, BATCHES_SEARCHED); age++) {
    KilnPaintBatch *batch = kiln_painting_get_batch(painting, painting->n_batches - age);
    if (can_join(batch, source, bounds, get_clip(painting)))
      return batch;
    if (overlap(batch->bounds, bounds))
      break;
  }
  return NULL;
}

static KilnPaintBatch *add_batch(KilnPainting *painting, const KilnPaintSource *source, KilnArea bounds)
{
  if (painting->n_batches == painting->batches->len) {
    KilnPaintBatch spare = {.indices = g_array_new(FALSE, FALSE, sizeof(guint32))};
    g_array_append_val(painting->batches, spare);
  }
  KilnPaintBatch *batch = kiln_painting_get_batch(painting, painting->n_batches++);
  batch->source = *source;
  batch->is_clipped = !holds(get_clip(painting), bounds);
  batch->clip = batch->is_clipped ? get_clip(painting) : everywhere;
  batch->bounds = bounds;
  if (source->pixels != NULL)
    kiln_pixels_ref(source->pixels);
  return batch;
}

GArray *kiln_painting_start_shape(KilnPainting *painting, const KilnPaintSource *source, KilnArea bounds)
{
  if (!kiln_painting_shows(painting, bounds) || painting->vertices->len > MOST_VERTICES)
    return NULL;
  KilnPaintBatch *batch = find_batch(painting, source, bounds);
  if (batch == NULL)
    return add_batch(painting, source, bounds)->indices;
  batch->bounds = unite(batch->bounds, bounds);
  return batch->indices;
}

static guint8 to_byte(float share)
{
  return share > 0 ? (guint8)lrintf(MIN(share, 1) * G_MAXUINT8) : 0;
}

guint32 kiln_painting_add_vertex(KilnPainting *painting, vec2s position, vec2s uv, KilnColour colour)
{
  float alpha = MIN(colour.alpha, 1) * get_opacity(painting);
  KilnPaintVertex vertex = {position,
                            uv,
                            {to_byte(colour.red * alpha), to_byte(colour.green * alpha),
                             to_byte(colour.blue * alpha), to_byte(alpha)}};
  g_array_append_val(painting->vertices, vertex);
  return painting->vertices->len - 1;
}

gboolean kiln_texture_get_size(KilnAsset *texture, int *width, int *height)
{
  const KilnImage *image = kiln_asset_request(texture) ? kiln_asset_get_data(texture) : NULL;
  if (image == NULL)
    return FALSE;
  *width = image->levels[0].width;
  *height = image->levels[0].height;
  return TRUE;
}
