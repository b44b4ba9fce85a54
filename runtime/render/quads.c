#include "runtime/render/quads.h"

#include "runtime/render/emission.h"
#include "runtime/render/lightning.h"
#include "runtime/render/precipitation.h"
#include "runtime/render/sprites.h"
#include "runtime/render/tile-meshes.h"

/* A sprite or an emitter. */
typedef struct {
  KilnDrawRank rank;
  gboolean stands; /* What lies on the ground is under everything of its rank that does not. */
  float depth;
  KilnEntityId entity;
  guint part;
  const KilnEmitter *emitter;
  const KilnSprite *sprite;
  const KilnAttachment *attachment;
} Item;

typedef struct {
  KilnQuadBatcher *batcher;
  KilnEmitters *emitters;
  GArray *items;
  KilnTileMeshes tiles;
  KilnPrecipitation precipitation;
  KilnLightning lightning;
} Quads;

static void init(gpointer data, const KilnContributorContext *context)
{
  *(Quads *)data = (Quads){kiln_quad_batcher_new(context->desc->assets), kiln_emitters_new(),
                           g_array_new(FALSE, FALSE, sizeof(Item))};
}

static void clear(gpointer data)
{
  Quads *self = data;
  kiln_quad_batcher_free(self->batcher);
  kiln_emitters_free(self->emitters);
  g_array_unref(self->items);
  kiln_tile_meshes_clear(&self->tiles);
}

static void aim(gpointer data, const KilnContributorContext *context, KilnDrawList *list)
{
  kiln_lightning_aim(&((Quads *)data)->lightning, list);
}

static int compare_items(gconstpointer first, gconstpointer second)
{
  const Item *a = first, *b = second;
  int by_rank = kiln_draw_rank_compare(a->rank, b->rank);
  if (by_rank != 0)
    return by_rank;
  if (a->stands != b->stands)
    return a->stands - b->stands;
  if (a->depth != b->depth)
    return a->depth < b->depth ? 1 : -1;
  if (a->entity != b->entity)
    return a->entity < b->entity ? -1 : 1;
  return (a->part > b->part) - (a->part < b->part);
}

static void list_items(Quads *self, const KilnContributorContext *context, const KilnDrawList *list)
{
  /* From straight above all are equally deep, and then what is further up the picture is behind. */
  const float lean = 0.01f;
  KilnCameraAxes axes = kiln_camera_get_axes(&list->view.camera);
  vec3s away = glms_vec3_muladds(axes.up, lean, axes.forward);
  g_array_set_size(self->items, 0);

  KilnFlatArt *art = kiln_actors_get_flat_art(context->actors);
  for (guint i = 0; i < context->attachments->len; i++) {
    const KilnAttachment *attachment = &g_array_index(context->attachments, KilnAttachment, i);
    const KilnSprite *sprite = kiln_flat_art_get_sprite(art, attachment->part->sprite);
    if (sprite == NULL)
      continue;
    Item item = {kiln_visual_get_rank(attachment->visual),
                 sprite->facing != KILN_FACING_GROUND,
                 glms_vec3_dot(glms_vec3(attachment->transform.col[3]), away),
                 attachment->visual->id,
                 attachment->part_number,
                 .sprite = sprite,
                 .attachment = attachment};
    g_array_append_val(self->items, item);
  }

  const GPtrArray *emitters = kiln_emitters_update(self->emitters, context, list);
  for (guint i = 0; i < emitters->len; i++) {
    const KilnEmitter *emitter = emitters->pdata[i];
    float depth = glms_vec3_dot(kiln_wake_sample(emitter->wake, list->seconds).position, away);
    Item item = {emitter->rank, TRUE, depth, emitter->entity, emitter->part, emitter};
    g_array_append_val(self->items, item);
  }
  g_array_sort(self->items, compare_items);
}

static void add_items(Quads *self, gboolean on_top, KilnDrawList *list)
{
  KilnCameraAxes axes = kiln_camera_get_axes(&list->view.camera);
  for (guint i = 0; i < self->items->len; i++) {
    const Item *item = &g_array_index(self->items, Item, i);
    if (item->rank.is_on_top != on_top)
      continue;
    kiln_draw_list_note_rank(list, item->rank);
    if (item->emitter != NULL)
      kiln_emitter_add_quads(item->emitter, list, self->batcher);
    else
      kiln_sprite_add_quads(item->sprite, item->attachment, list, &axes, self->batcher);
  }
}

static void add(gpointer data, const KilnContributorContext *context, KilnDrawList *list)
{
  Quads *self = data;
  list_items(self, context, list);
  kiln_quad_batcher_start(self->batcher, list);
  kiln_tile_meshes_add_quads(&self->tiles, FALSE, context, list, self->batcher);
  add_items(self, FALSE, list);
  kiln_tile_meshes_add_quads(&self->tiles, TRUE, context, list, self->batcher);
  kiln_lightning_add_quads(&self->lightning, self->batcher);
  kiln_precipitation_add_quads(&self->precipitation, list, self->batcher);
  add_items(self, TRUE, list);
  list->parts.quads = kiln_quad_batcher_finish(self->batcher);
}

const KilnContributor kiln_quads_contributor = {sizeof(Quads), init, clear, aim, add};
