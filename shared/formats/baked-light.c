#include "shared/formats/baked-light.h"

#include "shared/base/packing.h"
#include "shared/base/versions.h"

/* How far a part may be from where it was baked: metres, and about as many radians. */
#define PLACE_TOLERANCE 0.005f

enum {
  PART_RECORD_SIZE = 16 * 4,
  MAX_BODY_SIZE = 128 << 20,
};

KilnBakedLight *kiln_baked_light_new(int ground_width, int ground_depth)
{
  KilnBakedLight *baked = g_atomic_rc_box_new0(KilnBakedLight);
  baked->ground_width = ground_width;
  baked->ground_depth = ground_depth;
  baked->ground = g_new0(KilnBakedTexel, (gsize)ground_width * ground_depth);
  baked->parts = g_array_new(FALSE, TRUE, sizeof(KilnBakedPart));
  baked->texels = g_array_new(FALSE, TRUE, sizeof(KilnBakedTexel));
  return baked;
}

KilnBakedLight *kiln_baked_light_ref(KilnBakedLight *baked)
{
  return g_atomic_rc_box_acquire(baked);
}

static void finalize(gpointer data)
{
  KilnBakedLight *baked = data;
  g_free(baked->ground);
  g_array_unref(baked->parts);
  g_array_unref(baked->texels);
}

void kiln_baked_light_unref(KilnBakedLight *baked)
{
  if (baked != NULL)
    g_atomic_rc_box_release_full(baked, finalize);
}

const char *kiln_baked_light_get_path(const char *map_path)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map_path);
  return kiln_path_intern(stem, ".kbake");
}

KilnBakedTexel kiln_baked_texel_encode(vec3s linear_lamps, float openness)
{
  KilnBakedTexel texel = {.openness = (guint8)lroundf(G_MAXUINT8 * glm_clamp_zo(openness))};
  for (int i = 0; i < 3; i++) {
    float share = glm_clamp_zo(linear_lamps.raw[i] / KILN_BRIGHTEST_BAKED_LIGHT);
    texel.lamps[i] = (guint8)lroundf(G_MAXUINT8 * sqrtf(share));
  }
  return texel;
}

/* Tells meshes apart without reading their vertices. This is FNV-1a, a word at a time. */
static guint32 sign_mesh(const KilnMesh *mesh)
{
  const guint32 basis = 2166136261U, prime = 16777619U;
  guint32 words[8] = {mesh->n_vertices, mesh->n_indices};
  memcpy(&words[2], &mesh->bounds, sizeof mesh->bounds);
  guint32 signature = basis;
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    signature = (signature ^ words[i]) * prime;
  return signature;
}

KilnBakedPart kiln_baked_part_describe(guint32 entity, guint32 part, const KilnMesh *mesh, mat4s transform)
{
  KilnBakedPart described = {.entity = entity, .part = part, .mesh_signature = sign_mesh(mesh)};
  for (gsize i = 0; i < G_N_ELEMENTS(described.axes); i++)
    described.axes[i] = glms_vec3(transform.col[i]);
  return described;
}

static int compare_parts(gconstpointer first, gconstpointer second)
{
  const KilnBakedPart *a = first, *b = second;
  if (a->entity != b->entity)
    return a->entity < b->entity ? -1 : 1;
  return (a->part > b->part) - (a->part < b->part);
}

const KilnBakedPart *kiln_baked_light_find(const KilnBakedLight *baked, guint32 entity, guint32 part,
                                           const KilnMesh *mesh, mat4s transform)
{
  if (baked->parts->len == 0)
    return NULL;
  KilnBakedPart wanted = kiln_baked_part_describe(entity, part, mesh, transform);
  const KilnBakedPart *found =
      bsearch(&wanted, baked->parts->data, baked->parts->len, sizeof wanted, compare_parts);
  if (found == NULL || found->mesh_signature != wanted.mesh_signature ||
      (found->n_vertices != 0 && found->n_vertices != mesh->n_vertices))
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(wanted.axes); i++)
    if (glms_vec3_distance2(found->axes[i], wanted.axes[i]) > PLACE_TOLERANCE * PLACE_TOLERANCE)
      return NULL;
  return found;
}

/* Channel by channel, as differences from the texel before, which compresses far better. */
static void write_texels(GByteArray *body, const KilnBakedTexel *texels, gsize count)
{
  const guint8 *bytes = (const guint8 *)texels;
  guint at = body->len;
  g_byte_array_set_size(body, at + (guint)(count * sizeof *texels));
  for (gsize channel = 0; channel < sizeof *texels; channel++) {
    guint8 previous = 0;
    for (gsize i = 0; i < count; i++) {
      body->data[at++] = (guint8)(bytes[i * sizeof *texels + channel] - previous);
      previous = bytes[i * sizeof *texels + channel];
    }
  }
}

static void read_texels(KilnReader *reader, KilnBakedTexel *texels, gsize count)
{
  const guint8 *differences = kiln_read_span(reader, count * sizeof *texels);
  guint8 *bytes = (guint8 *)texels;
  for (gsize channel = 0; differences != NULL && channel < sizeof *texels; channel++) {
    guint8 value = 0;
    for (gsize i = 0; i < count; i++) {
      value += *differences++;
      bytes[i * sizeof *texels + channel] = value;
    }
  }
}

static GByteArray *write_body(const KilnBakedLight *baked)
{
  GByteArray *body = g_byte_array_new();
  kiln_write_u32(body, (guint32)baked->ground_width);
  kiln_write_u32(body, (guint32)baked->ground_depth);
  kiln_write_floats(body, baked->extent.raw, 2);
  kiln_write_u32(body, (guint32)baked->fingerprint);
  kiln_write_u32(body, (guint32)(baked->fingerprint >> 32));
  write_texels(body, baked->ground, (gsize)baked->ground_width * baked->ground_depth);

  kiln_write_u32(body, baked->parts->len);
  for (guint i = 0; i < baked->parts->len; i++) {
    const KilnBakedPart *part = &g_array_index(baked->parts, KilnBakedPart, i);
    kiln_write_u32(body, part->entity);
    kiln_write_u32(body, part->part);
    kiln_write_u32(body, part->mesh_signature);
    kiln_write_u32(body, part->n_vertices);
    for (gsize axis = 0; axis < G_N_ELEMENTS(part->axes); axis++)
      kiln_write_floats(body, part->axes[axis].raw, 3);
  }
  write_texels(body, (const KilnBakedTexel *)baked->texels->data, baked->texels->len);
  return body;
}

GBytes *kiln_baked_light_encode(const KilnBakedLight *baked)
{
  g_autoptr(GBytes) body = g_byte_array_free_to_bytes(write_body(baked));
  return kiln_pack_file(KILN_BAKE_MAGIC, KILN_BAKE_FORMAT, body);
}

static gboolean read_parts(KilnReader *reader, KilnBakedLight *baked)
{
  g_array_set_size(baked->parts, kiln_read_count(reader, PART_RECORD_SIZE));
  guint64 n_texels = 0;
  for (guint i = 0; i < baked->parts->len; i++) {
    KilnBakedPart *part = &g_array_index(baked->parts, KilnBakedPart, i);
    part->entity = kiln_read_u32(reader);
    part->part = kiln_read_u32(reader);
    part->mesh_signature = kiln_read_u32(reader);
    part->n_vertices = kiln_read_u32(reader);
    for (gsize axis = 0; axis < G_N_ELEMENTS(part->axes); axis++)
      kiln_read_floats(reader, part->axes[axis].raw, 3);

    part->first_texel = (guint32)n_texels;
    n_texels += 1 + (guint64)part->n_vertices;
    if (n_texels > KILN_MAX_BAKED_TEXELS || (i > 0 && compare_parts(part - 1, part) >= 0))
      return FALSE;
  }
  g_array_set_size(baked->texels, (guint)n_texels);
  read_texels(reader, (KilnBakedTexel *)baked->texels->data, n_texels);
  return !reader->overrun;
}

static KilnBakedLight *read_body(KilnReader *reader)
{
  guint32 width = kiln_read_u32(reader), depth = kiln_read_u32(reader);
  if (MIN(width, depth) == 0 || MAX(width, depth) > KILN_MAX_BAKED_GROUND_SIDE)
    return NULL;

  g_autoptr(KilnBakedLight) baked = kiln_baked_light_new((int)width, (int)depth);
  kiln_read_floats(reader, baked->extent.raw, 2);
  baked->fingerprint = kiln_read_u64(reader);
  read_texels(reader, baked->ground, (gsize)width * depth);
  if (fminf(baked->extent.x, baked->extent.y) < FLT_MIN || !read_parts(reader, baked))
    return NULL;
  return g_steal_pointer(&baked);
}

static KilnBakedLight *unpack_body(KilnReader *reader)
{
  g_autoptr(GBytes) body = kiln_read_packed(reader, MAX_BODY_SIZE);
  if (body == NULL)
    return NULL;
  KilnReader body_reader = kiln_reader_for_bytes(body);
  return read_body(&body_reader);
}

KilnBakedLight *kiln_baked_light_decode(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  guint32 version;
  if (!kiln_read_header(&reader, KILN_BAKE_MAGIC, &version)) {
    kiln_fail(error, path, 0, _("not baked light; bake the map again"));
    return NULL;
  }
  if (version != KILN_BAKE_FORMAT) {
    kiln_fail(error, path, 0, _("baked light of version %u cannot be read; bake the map again"), version);
    return NULL;
  }
  KilnBakedLight *baked = unpack_body(&reader);
  if (baked == NULL)
    kiln_fail(error, path, 0, _("the baked light is damaged; bake the map again"));
  return baked;
}

KilnBakedLight *kiln_baked_light_load(KilnVfs *vfs, const char *map_path, KilnProblems *problems)
{
  const char *path = kiln_baked_light_get_path(map_path);
  if (!kiln_vfs_exists(vfs, path))
    return NULL;

  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, &error);
  KilnBakedLight *baked = bytes != NULL ? kiln_baked_light_decode(path, bytes, &error) : NULL;
  if (baked == NULL)
    kiln_problems_add_error(problems, error, (KilnOrigin){path, 0});
  return baked;
}
