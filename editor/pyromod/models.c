/* Kiln's meshes and animations become .pmd and .psa files. */
#include "editor/pyromod/conversion.h"
#include "shared/formats/pmd-write.h"

/* A share of a texture, and of a bone's scale, that nobody would notice. */
#define UV_TOLERANCE 0.01f
#define SCALE_TOLERANCE 0.02f

static gboolean starts_with(GBytes *bytes, const char *magic)
{
  return g_bytes_get_size(bytes) >= strlen(magic) &&
         memcmp(g_bytes_get_data(bytes, NULL), magic, strlen(magic)) == 0;
}

/* The game cuts a name at its dots, and prefers any .dae of the same stem. So "a.b.kmesh" is "a_b_kmesh.pmd".
 * A packed mod has its converted COLLADA under the game's own name, which stays. */
static char *dup_converted_path(const char *path, const char *extension)
{
  if (kiln_path_has_extension(path, extension))
    return g_strdup(path);
  g_autofree char *stem = g_strdup(path);
  g_strdelimit(stem + (kiln_path_get_name(path) - path), ".", '_');
  return g_strconcat(stem, extension, NULL);
}

static void add_converted(KilnPyromod *mod, const char *path, const char *extension, GBytes *bytes)
{
  char *converted_path = dup_converted_path(path, extension);
  kiln_pyromod_take(mod, converted_path, bytes);
  g_hash_table_replace(mod->models, g_strdup(path), converted_path);
}

/* Kiln repeats a model's textures, and the game smears their edges. Each triangle is fine as long as it lies
 * within one repeat, so a mesh that does as a whole is moved to the first. */
static gboolean move_into_first_repeat(KilnMesh *mesh)
{
  vec2s least = {{INFINITY, INFINITY}}, most = {{-INFINITY, -INFINITY}};
  for (guint i = 0; i < mesh->n_vertices; i++) {
    least = glms_vec2_minv(least, mesh->vertices[i].uv);
    most = glms_vec2_maxv(most, mesh->vertices[i].uv);
  }
  vec2s start = {{floorf(least.x + UV_TOLERANCE), floorf(least.y + UV_TOLERANCE)}};
  if (fmaxf(most.x - start.x, most.y - start.y) > 1 + UV_TOLERANCE)
    return FALSE;
  for (guint i = 0; i < mesh->n_vertices; i++)
    mesh->vertices[i].uv = glms_vec2_sub(mesh->vertices[i].uv, start);
  return TRUE;
}

void kiln_pyromod_add_mesh(KilnPyromod *mod, const char *path)
{
  g_autoptr(GBytes) bytes = kiln_pyromod_read(mod, path);
  if (bytes == NULL || !starts_with(bytes, "KMSH")) {
    kiln_pyromod_take(mod, path, g_steal_pointer(&bytes));
    return;
  }
  g_autoptr(KilnMesh) mesh = kiln_mesh_decode(path, bytes, &mod->error);
  if (mesh == NULL)
    return;

  if (mesh->n_vertices > KILN_PMD_MAX_VERTICES) {
    kiln_pyromod_list(mod, kiln_whole_file(path),
                      _("a mesh in 0 A.D. has at most %d vertices and this has %u, so it is left out"),
                      KILN_PMD_MAX_VERTICES, mesh->n_vertices);
    g_hash_table_replace(mod->models, g_strdup(path), NULL);
    return;
  }
  if (!move_into_first_repeat(mesh))
    kiln_pyromod_list(
        mod, kiln_whole_file(path),
        _("0 A.D. does not repeat a model’s textures, so they are smeared where this mesh does"));
  add_converted(mod, path, ".pmd", kiln_pmd_encode(mesh));
}

static gboolean changes_scale(const KilnClip *clip)
{
  for (gsize i = clip->n_bones; i < (gsize)clip->n_bones * clip->n_frames; i++) {
    vec3s first = clip->keys[i % clip->n_bones].scale;
    if (glms_vec3_distance(clip->keys[i].scale, first) > SCALE_TOLERANCE * glms_vec3_norm(first))
      return TRUE;
  }
  return FALSE;
}

void kiln_pyromod_add_clip(KilnPyromod *mod, const char *path)
{
  g_autoptr(GBytes) bytes = kiln_pyromod_read(mod, path);
  if (bytes == NULL || !starts_with(bytes, "KANM")) {
    kiln_pyromod_take(mod, path, g_steal_pointer(&bytes));
    return;
  }
  g_autoptr(KilnClip) clip = kiln_clip_decode(path, bytes, &mod->error);
  if (clip == NULL)
    return;
  if (changes_scale(clip))
    kiln_pyromod_list(mod, kiln_whole_file(path),
                      _("bones in 0 A.D. cannot grow or shrink, so here they only move and turn"));
  add_converted(mod, path, ".psa", kiln_psa_encode(clip));
}
