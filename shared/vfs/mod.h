/* One mod: its mod.json and an index of its files. A mod never changes once it is open. */
#pragma once
#include "shared/base/json.h"
#include "shared/base/problems.h"
#include "shared/base/versions.h"
#include "shared/vfs/path.h"
#include "shared/vfs/zip.h"

/* A project and an archive keep the mods they depend on in this folder. */
#define KILN_EMBEDDED_MODS "mods/"

/* A file X.DELETED hides the file or folder X in the mods below. */
#define KILN_DELETED_SUFFIX ".DELETED"

typedef struct {
  KilnZip *zip; /* NULL for a loose file. */
  const KilnZipEntry *entry;
  char *filename;
  gint64 modified_time; /* Seconds since 1970; an entry has that of its archive. */
} KilnModFile;

typedef struct {
  const char *name, *version, *label; /* Lent by `manifest`. */
  JsonObject *manifest;
  JsonObject *settings; /* The manifest's "kiln" member. A Pyrogenesis mod has none. */
  char *location;       /* Absolute name of the folder or the archive. */
  KilnZip *archive;     /* NULL for a folder. */
  char *prefix;         /* Where the mod's files start in `archive`. */
  GHashTable *files;    /* Path to KilnModFile. */
  GPtrArray *hidden;    /* Paths that X.DELETED files hide in the mods below. */
  GHashTable
      *spellings; /* The path of a loose file or folder to how the disk spells it, where that differs. */
  GPtrArray *zips;
  KilnProblems *flaws; /* Files that were left out of the index. */
  gatomicrefcount n_index_users;
} KilnMod;

/* `location` is a folder or an archive with a mod.json. */
KilnMod *kiln_mod_open(const char *location, GError **error);

/* The mod that `host` keeps as mods/NAME. Gives NULL with no error when there is none. */
KilnMod *kiln_mod_open_embedded(const KilnMod *host, const char *name, GError **error);

/* A folder's own mod.json, without indexing its files. NULL if it has none that can be read. */
JsonObject *kiln_folder_read_manifest(const char *folder);

/* The first fails unless `bytes` would open as a mod.json, and the second only if a newer Kiln made it.
 * Errors call it `shown`. */
gboolean kiln_manifest_check(const char *shown, GBytes *bytes, GError **error);
gboolean kiln_manifest_check_not_newer(const char *shown, GBytes *bytes, GError **error);

KilnMod *kiln_mod_ref(KilnMod *mod);
void kiln_mod_unref(KilnMod *mod);

/* Turns a reference into one that keeps the names and the manifest, but not the index of files, which is
 * large. The second function ends that one. */
void kiln_mod_retire(KilnMod *mod);
void kiln_mod_unref_retired(KilnMod *mod);

gboolean kiln_mod_hides(const KilnMod *mod, const char *path);
GBytes *kiln_mod_read(const KilnMod *mod, const char *path, GError **error);

/* Where a loose file is, or would be written: from the mod's folder, and as an absolute name. */
char *kiln_mod_dup_stored_path(const KilnMod *mod, const char *path);
char *kiln_mod_dup_filename(const KilnMod *mod, const char *path);

/* The mod's own paths, sorted. */
GPtrArray *kiln_mod_list(const KilnMod *mod);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnMod, kiln_mod_unref)
