#include "runtime/render/decals.h"

#include "runtime/base/hash.h"
#include "runtime/render/drape.h"
#include "shared/terrain/surface.h"

/* Its triangles are made again only when it moves, or the ground under it changes. */
typedef struct {
  KilnEntityId entity;
  guint part_number;

  KilnDecalLook look;
  KilnReference textures[KILN_N_MAPS];
  KilnDrape drape;
  guint64 ground; /* See kiln_drape_sign_ground(). */
  KilnGroundMesh mesh;
  guint last_frame;
} Decal;

typedef struct {
  KilnDrawDecals drawn;
  GHashTable *decals; /* A set of Decal. */
  GPtrArray *shown;   /* Decal. */
  guint frame;
  guint64 signature; /* Of what the drawn mesh was merged from. */
} Decals;

static guint decal_hash(gconstpointer data)
{
  const Decal *decal = data;
  return (guint)decal->entity * 31 + decal->part_number;
}

static gboolean decal_equal(gconstpointer first, gconstpointer second)
{
  const Decal *a = first, *b = second;
  return a->entity == b->entity && a->part_number == b->part_number;
}

static void decal_free(gpointer decal)
{
  kiln_ground_mesh_clear(&((Decal *)decal)->mesh);
  g_free(decal);
}

static void init(gpointer self, const KilnContributorContext *context)
{
  Decals *decals = self;
  decals->drawn.looks = g_array_new(FALSE, FALSE, sizeof(KilnDecalLook));
  decals->decals = g_hash_table_new_full(decal_hash, decal_equal, decal_free, NULL);
  decals->shown = g_ptr_array_new();
  kiln_ground_mesh_empty(&decals->drawn.mesh);
}

static void clear(gpointer self)
{
  Decals *decals = self;
  kiln_ground_mesh_clear(&decals->drawn.mesh);
  g_ptr_array_unref(decals->shown);
  g_hash_table_unref(decals->decals);
  g_array_unref(decals->drawn.looks);
}

/* Only the yaw, the entity's scale and the position of the part count. */
static KilnDrape place(const KilnAttachment *attachment, KilnWaters *waters)
{
  const KilnDecal *decal = &attachment->part->decal;
  float angle = atan2f(attachment->transform.m20, attachment->transform.m22) + decal->angle;
  float scale = attachment->visual->scale;
  vec2s right = {{scale * cosf(angle), -scale * sinf(angle)}}, ahead = {{-right.y, right.x}};
  vec2s offset =
      glms_vec2_add(glms_vec2_scale(right, decal->offset_x), glms_vec2_scale(ahead, decal->offset_z));
  vec2s centre = {{attachment->transform.m30 + offset.x, attachment->transform.m32 + offset.y}};
  return (KilnDrape){
      .centre = centre,
      .across = glms_vec2_scale(right, decal->width),
      .down = glms_vec2_scale(ahead, -decal->depth),
      .floor = attachment->part->actor->floats ? (float)kiln_waters_get_level(waters, centre.x, centre.y)
                                               : -INFINITY,
  };
}

static gboolean is_same_drape(const KilnDrape *a, const KilnDrape *b)
{
  return glms_vec2_eqv(a->centre, b->centre) && glms_vec2_eqv(a->across, b->across) &&
         glms_vec2_eqv(a->down, b->down) && a->floor == b->floor;
}

/* Returns whether the look changed. */
static gboolean dress(Decal *decal, const KilnContributorContext *context, const KilnAttachment *attachment)
{
  const KilnPart *part = attachment->part;
  KilnDrawRank rank = kiln_visual_get_rank(attachment->visual);
  gboolean is_same =
      decal->look.material == part->actor->material && kiln_draw_rank_compare(decal->look.rank, rank) == 0;
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++)
    is_same &= decal->textures[kind].path == part->textures[kind].path;
  if (is_same)
    return FALSE;

  decal->look = (KilnDecalLook){.material = part->actor->material, .rank = rank};
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++) {
    decal->textures[kind] = part->textures[kind];
    if (kind == KILN_MAP_BASE || part->textures[kind].path != NULL)
      decal->look.maps[kind] =
          kiln_assets_get(context->desc->assets, KILN_ASSET_TEXTURE, part->textures[kind]);
  }
  return TRUE;
}

/* In steps, so that the drawn mesh is merged again only now and then. */
static float get_opacity(const KilnAttachment *attachment)
{
  const float steps = 64, lifetime = attachment->part->decal.lifetime;
  if (lifetime == 0 || isinf(attachment->age))
    return 1;
  return roundf(steps * glm_clamp_zo(2 * (1 - (float)attachment->age / lifetime))) / steps;
}

static void show(Decals *decals, const KilnContributorContext *context, KilnDrawList *list,
                 const KilnAttachment *attachment)
{
  KilnDrape drape = place(attachment, context->waters);
  guint64 ground = kiln_drape_sign_ground(&drape, list);
  if (ground == 0)
    return;

  Decal key = {attachment->visual->id, attachment->part_number};
  Decal *decal = g_hash_table_lookup(decals->decals, &key);
  if (decal == NULL) {
    decal = g_memdup2(&key, sizeof key);
    g_hash_table_add(decals->decals, decal);
  }
  if (dress(decal, context, attachment) || decal->ground != ground || !is_same_drape(&decal->drape, &drape)) {
    kiln_drape_build(&drape, list, &decal->mesh);
    decal->drape = drape;
    decal->ground = ground;
    decal->look.is_afloat =
        drape.floor > kiln_terrain_height_at(list->terrain, drape.centre.x, drape.centre.y);
  }
  decal->look.opacity = get_opacity(attachment);
  decal->last_frame = decals->frame;
  if (decal->mesh.runs->len > 0 && decal->look.opacity > 0) {
    g_ptr_array_add(decals->shown, decal);
    kiln_draw_list_note_rank(list, decal->look.rank);
  }
}

/* By name, so that overlapping decals lie the same way in every frame and every run. */
static int compare_looks(const Decal *a, const Decal *b)
{
  int order = kiln_draw_rank_compare(a->look.rank, b->look.rank);
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS && order == 0; kind++)
    if (a->textures[kind].path != b->textures[kind].path)
      order = g_strcmp0(a->textures[kind].path, b->textures[kind].path);
  if (order == 0)
    order = (a->look.opacity > b->look.opacity) - (a->look.opacity < b->look.opacity);
  return order != 0 ? order : a->look.is_afloat - b->look.is_afloat;
}

static int compare_decals(gconstpointer first, gconstpointer second)
{
  const Decal *a = *(Decal *const *)first, *b = *(Decal *const *)second;
  int order = compare_looks(a, b);
  if (order == 0)
    order = (a->entity > b->entity) - (a->entity < b->entity);
  return order != 0 ? order : (int)a->part_number - (int)b->part_number;
}

static gboolean is_out_of_sight(gpointer decal, gpointer unused, gpointer decals)
{
  return ((Decal *)decal)->last_frame != ((Decals *)decals)->frame;
}

static void merge(Decals *decals)
{
  GArray *looks = decals->drawn.looks;
  g_autoptr(GPtrArray) meshes = g_ptr_array_sized_new(decals->shown->len);
  g_array_set_size(looks, 0);
  g_ptr_array_sort(decals->shown, compare_decals);
  for (guint i = 0; i < decals->shown->len; i++) {
    Decal *decal = decals->shown->pdata[i];
    const Decal *last = i > 0 ? decals->shown->pdata[i - 1] : NULL;
    if (last == NULL || compare_looks(last, decal) != 0 || last->look.material != decal->look.material)
      g_array_append_val(looks, decal->look);
    g_array_index(decal->mesh.runs, KilnGroundRun, 0).layer = (int)looks->len - 1;
    g_ptr_array_add(meshes, &decal->mesh);
  }
  kiln_ground_mesh_merge(&decals->drawn.mesh, meshes);
  g_hash_table_foreach_remove(decals->decals, is_out_of_sight, decals);
}

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  Decals *decals = self;
  if (list->parts.landscape == NULL || !(list->effects & KILN_WITH(DECALS)))
    return;

  decals->frame++;
  g_ptr_array_set_size(decals->shown, 0);
  for (guint i = 0; i < context->attachments->len; i++) {
    const KilnAttachment *attachment = &g_array_index(context->attachments, KilnAttachment, i);
    const KilnDecal *decal = &attachment->part->decal;
    if (decal->is_set && decal->width != 0 && decal->depth != 0)
      show(decals, context, list, attachment);
  }

  KilnHash signature = {0};
  for (guint i = 0; i < decals->shown->len; i++) {
    const Decal *decal = decals->shown->pdata[i];
    kiln_hash_add_integer(&signature, decal->mesh.serial);
    kiln_hash_add_number(&signature, decal->look.opacity);
  }
  if (signature.value != decals->signature)
    merge(decals);
  decals->signature = signature.value;
  if (decals->shown->len > 0)
    list->parts.decals = &decals->drawn;
}

const KilnContributor kiln_decals_contributor = {sizeof(Decals), init, clear, .add = add};
