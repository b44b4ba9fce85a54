#include "editor/project/pack.h"

#include "editor/assets/kinds.h"
#include "editor/check/check.h"
#include "runtime/game/level.h"
#include "runtime/script/precompile.h"
#include "shared/formats/collada.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

typedef struct {
  struct archive *zip;
  KilnVfs *vfs;
  const char *filename;
  KilnProgress progress;
  gboolean precompiles;
  guint n_done, n_files;
} Packing;

static gboolean fail_writing(Packing *packing, GError **error)
{
  int reason = archive_errno(packing->zip);
  return kiln_fail(error, packing->filename, 0, _("cannot write: %s"),
                   reason > 0 ? g_strerror(reason) : archive_error_string(packing->zip));
}

static gboolean is_compressed_already(const char *path)
{
  const char *extensions[] = {".png", ".jpg", ".dds", ".ogg"};
  for (gsize i = 0; i < G_N_ELEMENTS(extensions); i++)
    if (kiln_path_has_extension(path, extensions[i]))
      return TRUE;
  return FALSE;
}

static gboolean add_entry(Packing *packing, const char *name, GBytes *bytes, gboolean compresses)
{
  gsize size = g_bytes_get_size(bytes);
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname_utf8(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | 0644);
  archive_entry_set_size(entry, (la_int64_t)size);
  if (compresses)
    archive_write_zip_set_compression_deflate(packing->zip);
  else
    archive_write_zip_set_compression_store(packing->zip);

  gboolean written = archive_write_header(packing->zip, entry) >= ARCHIVE_WARN;
  if (written && size > 0)
    written = archive_write_data(packing->zip, g_bytes_get_data(bytes, NULL), size) == (la_ssize_t)size;
  archive_entry_free(entry);
  return written && archive_write_finish_entry(packing->zip) >= ARCHIVE_WARN;
}

/* A mod's own bytecode is never passed on: the exported game would trust it. */
static gboolean is_left_out(const char *path)
{
  return g_str_has_prefix(path, KILN_SOURCES_FOLDER) ||
         kiln_path_has_extension(path, KILN_ARCHIVE_EXTENSION) ||
         kiln_path_has_extension(path, ".lua" KILN_PRECOMPILED_SUFFIX);
}

static gboolean add_bytecode(Packing *packing, const char *name, const char *path, GBytes *source)
{
  gboolean is_wanted = packing->precompiles && kiln_path_has_extension(path, ".lua");
  g_autoptr(GBytes) bytecode = is_wanted ? kiln_script_precompile(path, source) : NULL;
  g_autofree char *compiled_name = g_strconcat(name, KILN_PRECOMPILED_SUFFIX, NULL);
  return bytecode == NULL || add_entry(packing, compiled_name, bytecode, TRUE);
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

static gboolean add_mod(Packing *packing, const KilnMod *mod, const char *prefix, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_mod_list(mod);
  g_autoptr(GHashTable) superseded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    kiln_progress_report(packing->progress, packing->n_done++, packing->n_files);
    if (is_left_out(path) || g_hash_table_contains(superseded, path))
      continue;

    const char *ending = "";
    g_autoptr(GBytes) bytes = dup_converted(packing, mod, path, &ending);
    if (bytes != NULL) {
      g_hash_table_add(superseded, g_strconcat(path, ending, NULL));
    } else {
      ending = "";
      bytes = kiln_mod_read(mod, path, error);
    }
    if (bytes == NULL)
      return FALSE;

    /* What a game chose to ship uncompressed stays so, which also keeps 3 GB of 0 A.D. quick to pack. */
    const KilnZipEntry *packed = ((const KilnModFile *)g_hash_table_lookup(mod->files, path))->entry;
    gboolean compresses = packed != NULL ? packed->method != 0 : !is_compressed_already(path);
    g_autofree char *name = g_strconcat(prefix, path, ending, NULL);
    if (!add_entry(packing, name, bytes, compresses) || !add_bytecode(packing, name, path, bytes))
      return fail_writing(packing, error);
  }
  return TRUE;
}

static gboolean write_zip(Packing *packing, KilnVfs *vfs, int descriptor, GError **error)
{
  archive_write_set_format_zip(packing->zip);
  archive_write_set_bytes_per_block(packing->zip, 1 << 20);
  archive_write_set_bytes_in_last_block(packing->zip, 1);
  if (archive_write_open_fd(packing->zip, descriptor) != ARCHIVE_OK)
    return fail_writing(packing, error);

  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    packing->n_files += g_hash_table_size(kiln_vfs_get_mod(vfs, i)->files);
  for (guint i = kiln_vfs_count_mods(vfs); i > 0; i--) {
    g_autofree char *prefix = kiln_vfs_dup_embedded_prefix(vfs, i - 1);
    if (!add_mod(packing, kiln_vfs_get_mod(vfs, i - 1), prefix, error))
      return FALSE;
  }
  return archive_write_close(packing->zip) == ARCHIVE_OK || fail_writing(packing, error);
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

/* A stack with no map at all is a library or an add-on, and has nothing to start. */
static gboolean check_start(KilnVfs *vfs, KilnProblems *problems, GError **error)
{
  g_autofree char *start_map = kiln_level_dup_start_map(vfs, NULL);
  g_autoptr(KilnLevel) level = start_map != NULL ? kiln_level_load(vfs, start_map, 0, problems, error) : NULL;
  return start_map == NULL || level != NULL;
}

static gboolean pack(KilnVfs *vfs, Packing packing, KilnProblems *problems, GError **error)
{
  const char *filename = packing.filename;
  if (is_part_of_stack(vfs, filename))
    return kiln_fail(
        error, filename, 0,
        _("would become or replace part of the game; choose another folder, or a name ending in .kiln"));
  if (!check_start(vfs, problems, error))
    return FALSE;
  kiln_check(vfs, &(KilnCheckScope){0}, problems, (KilnProgress){0});
  g_autofree char *folder = g_path_get_dirname(filename);
  g_autofree char *draft = g_build_filename(folder, ".packing-XXXXXX", NULL);
  int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return kiln_fail_errno(error, filename, _("cannot write"));

  packing.zip = archive_write_new();
  packing.vfs = vfs;
  gboolean done = write_zip(&packing, vfs, descriptor, error);
  archive_write_free(packing.zip);
  if (done && (fsync(descriptor) != 0 || g_rename(draft, filename) != 0))
    done = kiln_fail_errno(error, filename, _("cannot write"));
  close(descriptor);
  if (!done)
    g_unlink(draft);
  return done;
}

gboolean kiln_pack(KilnVfs *vfs, const char *filename, KilnProblems *problems, KilnProgress progress,
                   GError **error)
{
  return pack(vfs, (Packing){.filename = filename, .progress = progress}, problems, error);
}

gboolean kiln_pack_precompiled(KilnVfs *vfs, const char *filename, KilnProblems *problems,
                               KilnProgress progress, GError **error)
{
  return pack(vfs, (Packing){.filename = filename, .progress = progress, .precompiles = TRUE}, problems,
              error);
}
