#include "editor/project/pack.h"

#include "editor/assets/kinds.h"
#include "editor/check/check.h"
#include "editor/plugins/folder.h"
#include "editor/project/manifest.h"
#include "runtime/game/level.h"
#include "runtime/script/precompile.h"
#include "shared/formats/collada.h"

typedef struct {
  const KilnPackDesc *desc;
  KilnVfs *vfs;
  KilnZipWriter *zip;
  guint n_done, n_files;
} Packing;

/* A mod's own bytecode is never passed on: the exported game would trust it. */
static gboolean is_left_out(const Packing *packing, const char *path)
{
  return g_str_has_prefix(path, KILN_SOURCES_FOLDER) || g_str_has_prefix(path, KILN_PLUGIN_FOLDER) ||
         kiln_path_has_extension(path, KILN_ARCHIVE_EXTENSION) ||
         kiln_path_has_extension(path, ".lua" KILN_PRECOMPILED_SUFFIX) ||
         (packing->desc->left_out != NULL && g_hash_table_contains(packing->desc->left_out, path));
}

static gboolean add_bytecode(Packing *packing, const char *name, const char *path, GBytes *source,
                             GError **error)
{
  gboolean is_wanted = packing->desc->precompiles && kiln_path_has_extension(path, ".lua");
  g_autoptr(GBytes) bytecode = is_wanted ? kiln_script_precompile(path, source) : NULL;
  g_autofree char *compiled_name = g_strconcat(name, KILN_PRECOMPILED_SUFFIX, NULL);
  return bytecode == NULL ||
         kiln_zip_writer_add(packing->zip, compiled_name, bytecode, KILN_ZIP_DEFLATED, error);
}

/* The player cannot convert COLLADA, so such a file that the game would read is packed in its converted form,
 * under `ending`. NULL for any other file, and for one that does not convert, which the check has reported.
 */
static GBytes *dup_converted(Packing *packing, const KilnMod *mod, const char *path, const char **ending)
{
  gboolean is_clip = g_str_has_prefix(path, KILN_CLIP_FOLDER);
  if (!kiln_path_has_extension(path, ".dae") || !(is_clip || g_str_has_prefix(path, KILN_MESH_FOLDER)))
    return NULL;
  *ending = is_clip ? ".cached.psa" : ".cached.pmd";
  g_autofree char *stored_path = kiln_file_dup_stored_path(packing->vfs, path);
  int supplier = kiln_vfs_find(packing->vfs, stored_path);
  if (!g_str_equal(stored_path, path) || supplier < 0 || kiln_vfs_get_mod(packing->vfs, supplier) != mod)
    return NULL;
  return kiln_collada_read_converted(packing->vfs, path,
                                     is_clip ? KILN_CONVERT_TO_CLIP : KILN_CONVERT_TO_MESH, NULL);
}

static GBytes *dup_contents(const KilnMod *mod, const char *path, GError **error)
{
  GBytes *portable = g_str_equal(path, KILN_MANIFEST) ? kiln_manifest_dup_portable(mod) : NULL;
  return portable != NULL ? portable : kiln_mod_read(mod, path, error);
}

/* What a game chose to ship uncompressed stays so, which also keeps 3 GB of 0 A.D. quick to pack. */
static KilnZipMode choose_mode(const KilnMod *mod, const char *path)
{
  const KilnZipEntry *packed = ((const KilnModFile *)g_hash_table_lookup(mod->files, path))->entry;
  if (packed == NULL)
    return kiln_zip_mode_for(path);
  return packed->method != 0 ? KILN_ZIP_DEFLATED : KILN_ZIP_STORED;
}

static gboolean add_mod(Packing *packing, const KilnMod *mod, const char *prefix, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_mod_list(mod);
  g_autoptr(GHashTable) superseded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    kiln_progress_report(packing->desc->progress, packing->n_done++, packing->n_files);
    if (!kiln_progress_may_go_on(packing->desc->is_cancelled, error))
      return FALSE;
    if (is_left_out(packing, path) || g_hash_table_contains(superseded, path))
      continue;

    const char *ending = "";
    g_autoptr(GBytes) bytes = dup_converted(packing, mod, path, &ending);
    if (bytes != NULL) {
      g_hash_table_add(superseded, g_strconcat(path, ending, NULL));
    } else {
      ending = "";
      bytes = dup_contents(mod, path, error);
    }

    g_autofree char *name = g_strconcat(prefix, path, ending, NULL);
    if (bytes == NULL || !kiln_zip_writer_add(packing->zip, name, bytes, choose_mode(mod, path), error) ||
        !add_bytecode(packing, name, path, bytes, error))
      return FALSE;
  }
  return TRUE;
}

gboolean kiln_pack_write(const KilnPackDesc *desc, GError **error)
{
  g_autoptr(KilnZipWriter) zip = kiln_zip_writer_new(desc->filename, error);
  if (zip == NULL)
    return FALSE;

  Packing packing = {desc, desc->vfs, zip};
  guint n_mods = kiln_vfs_count_mods(desc->vfs), lowest = desc->is_top_only ? n_mods - 1 : 0;
  for (guint i = lowest; i < n_mods; i++)
    packing.n_files += g_hash_table_size(kiln_vfs_get_mod(desc->vfs, i)->files);
  for (guint i = n_mods; i > lowest; i--) {
    g_autofree char *prefix = kiln_vfs_dup_embedded_prefix(desc->vfs, i - 1);
    if (!add_mod(&packing, kiln_vfs_get_mod(desc->vfs, i - 1), prefix, error))
      return FALSE;
  }
  return kiln_zip_writer_finish(zip, error);
}

/* An earlier archive may be replaced; the mods themselves, and what is in them, may not. */
static gboolean is_part_of_stack(KilnVfs *vfs, const char *filename)
{
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++) {
    const char *location = kiln_vfs_get_mod(vfs, i)->location;
    g_autofree char *inside = g_strconcat(location, "/", NULL);
    if (g_str_equal(absolute, location) ||
        (g_str_has_prefix(absolute, inside) && !kiln_path_has_extension(absolute, KILN_ARCHIVE_EXTENSION)))
      return TRUE;
  }
  return FALSE;
}

gboolean kiln_pack_check_destination(KilnVfs *vfs, const char *filename, GError **error)
{
  return !is_part_of_stack(vfs, filename) ||
         kiln_fail(error, filename, 0,
                   _("would become or replace part of the project; choose another folder"));
}

gboolean kiln_pack_check_start(KilnVfs *vfs, KilnProblems *problems, GError **error)
{
  g_autofree char *start_map = kiln_level_dup_start_map(vfs, NULL);
  g_autoptr(KilnProblems) found = problems != NULL ? kiln_problems_ref(problems) : kiln_problems_new();
  g_autoptr(KilnLevel) level = start_map != NULL ? kiln_level_load(vfs, start_map, 0, found, error) : NULL;
  return start_map == NULL || level != NULL;
}

gboolean kiln_pack(const KilnPackDesc *desc, KilnProblems *problems, GError **error)
{
  if (!kiln_pack_check_destination(desc->vfs, desc->filename, error) ||
      !kiln_pack_check_start(desc->vfs, problems, error))
    return FALSE;
  kiln_check(desc->vfs, &(KilnCheckScope){0}, problems, (KilnProgress){0});
  return kiln_pack_write(desc, error);
}
