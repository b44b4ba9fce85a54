#include "runtime/render/decals.h"

#include "shared/formats/mesh.h"
#include "shared/terrain/surface.h"

/* A decal's place on the ground. */
typedef struct {
  const KilnDecal *decal;
  float x, z, sine, cosine;
} DecalFrame;

static vec2s get_decal_uv(const DecalFrame *frame, vec3s position)
{
  float east = position.x - frame->x, north = position.z - frame->z;
  float local_x = east * frame->cosine - north * frame->sine,
        local_z = east * frame->sine + north * frame->cosine;
  const KilnDecal *decal = frame->decal;
  return (vec2s){
      {0.5f + (local_x - decal->offset_x) / decal->width, 0.5f - (local_z - decal->offset_z) / decal->depth}};
}

static KilnRect get_decal_tiles(const DecalFrame *frame, const KilnTerrain *terrain)
{
  const KilnDecal *decal = frame->decal;
  float centre_x = frame->x + decal->offset_x * frame->cosine + decal->offset_z * frame->sine;
  float centre_z = frame->z - decal->offset_x * frame->sine + decal->offset_z * frame->cosine;
  float reach_x = (fabsf(decal->width * frame->cosine) + fabsf(decal->depth * frame->sine)) / 2;
  float reach_z = (fabsf(decal->width * frame->sine) + fabsf(decal->depth * frame->cosine)) / 2;
  return kiln_terrain_cover(terrain, KILN_PLANE_TILES, centre_x, centre_z, reach_x, reach_z);
}

static void add_decal(KilnDrawDecals *self, const KilnDrawList *list, KilnAsset *texture,
                      const KilnDecal *decal, mat4s transform, float floor, KilnDrawRank rank)
{
  if (list->terrain == NULL || decal->width == 0 || decal->depth == 0)
    return;

  float angle = atan2f(transform.m20, transform.m22) + decal->angle;
  DecalFrame frame = {decal, transform.m30, transform.m32, sinf(angle), cosf(angle)};
  KilnRect tiles = get_decal_tiles(&frame, list->terrain);
  KilnDrawDecal drawn = {texture, self->vertices->len, tiles.width * tiles.depth * 6, rank};
  g_array_append_val(self->decals, drawn);

  for (int z = tiles.z; z < tiles.z + tiles.depth; z++) {
    for (int x = tiles.x; x < tiles.x + tiles.width; x++) {
      KilnVertex vertices[4];
      for (int i = 0; i < 4; i++) {
        vertices[i].position = kiln_terrain_vertex_position(list->terrain, x + (i & 1), z + (i >> 1));
        vertices[i].position.y = fmaxf(vertices[i].position.y, floor);
        vertices[i].normal = kiln_terrain_vertex_normal(list->terrain, x + (i & 1), z + (i >> 1));
        vertices[i].uv = get_decal_uv(&frame, vertices[i].position);
      }
      const guint8 *corners = kiln_terrain_tile_corners(list->terrain, x, z);
      for (int i = 0; i < 6; i++)
        g_array_append_val(self->vertices, vertices[corners[i]]);
    }
  }
}

static int compare_decals(gconstpointer first, gconstpointer second)
{
  const KilnDrawDecal *a = first, *b = second;
  return kiln_draw_rank_compare(a->rank, b->rank);
}

static void init(gpointer self, const KilnContributorContext *context)
{
  *(KilnDrawDecals *)self = (KilnDrawDecals){g_array_new(FALSE, FALSE, sizeof(KilnDrawDecal)),
                                             g_array_new(FALSE, FALSE, sizeof(KilnVertex))};
}

static void clear(gpointer self)
{
  g_array_unref(((KilnDrawDecals *)self)->decals);
  g_array_unref(((KilnDrawDecals *)self)->vertices);
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  KilnDrawDecals *drawn = self;
  g_array_set_size(drawn->decals, 0);
  g_array_set_size(drawn->vertices, 0);
  for (guint i = 0; i < context->attachments->len && (list->effects & KILN_WITH(DECALS)); i++) {
    const KilnAttachment *attachment = &g_array_index(context->attachments, KilnAttachment, i);
    const KilnPart *part = attachment->part;
    if (!part->decal.is_set)
      continue;
    float floor =
        part->actor->floats && list->environment.has_water ? list->environment.water_height : -FLT_MAX;
    KilnAsset *texture =
        kiln_assets_get(context->desc->assets, KILN_ASSET_TEXTURE, part->textures[KILN_MAP_BASE]);
    add_decal(drawn, list, texture, &part->decal, attachment->transform, floor,
              kiln_visual_get_rank(attachment->visual));
    kiln_draw_list_note_rank(list, kiln_visual_get_rank(attachment->visual));
  }
  g_array_sort(drawn->decals, compare_decals);
  list->parts.decals = drawn;
}

const KilnContributor kiln_decals_contributor = {sizeof(KilnDrawDecals), init, clear, .add = add};
