/* A stack of mods seen as one tree of files, with unsaved drafts on top. Safe from any thread. */
#pragma once
#include "shared/vfs/mod.h"
#include "shared/vfs/path.h"

typedef struct KilnVfs KilnVfs;

/* `add_ons` (NULL-terminated, or NULL) are mounted above the mod at `location`. */
KilnVfs *kiln_vfs_open(const char *location, const char *const *add_ons, GError **error);

/* The same mods and drafts. Later drafts on either side do not reach the other. */
KilnVfs *kiln_vfs_snapshot(KilnVfs *vfs);

/* A snapshot that also has each file of the file set `files` as a draft. */
KilnVfs *kiln_vfs_snapshot_with(KilnVfs *vfs, GHashTable *files);

/* Reads the loose files below `folder` now, so that neither this stack nor its snapshots see them change on
 * disk. Call it before the stack is shared. */
void kiln_vfs_pin(KilnVfs *vfs, const char *folder);
KilnVfs *kiln_vfs_ref(KilnVfs *vfs);
void kiln_vfs_unref(KilnVfs *vfs);

/* Mods count from the lowest. A lent mod lives as long as `vfs`, but its `files` only until the next rescan.
 */
guint kiln_vfs_count_mods(KilnVfs *vfs);
const KilnMod *kiln_vfs_get_mod(KilnVfs *vfs, guint index);
const KilnMod *kiln_vfs_get_top(KilnVfs *vfs);

/* TRUE when the lowest mod is 0 A.D. or another that Kiln did not make. */
gboolean kiln_vfs_is_pyrogenesis(KilnVfs *vfs);

/* Declares `archive` to be the running program's own, as an exported game's is. Its mods are then trusted as
 * much as the program. Call it before the stack is shared; a snapshot keeps it. */
void kiln_vfs_set_own_archive(KilnVfs *vfs, const char *archive);
gboolean kiln_vfs_is_own_mod(KilnVfs *vfs, guint index);

/* The "kiln" object of the highest mod.json that sets `key`, or NULL. */
JsonObject *kiln_vfs_find_setting(KilnVfs *vfs, const char *key);

/* The index of the mod that supplies `path`, or -1. A draft belongs to the top mod. */
int kiln_vfs_find(KilnVfs *vfs, const char *path);
gboolean kiln_vfs_exists(KilnVfs *vfs, const char *path);
/* Whether the top mod supplies it. */
gboolean kiln_vfs_is_from_top(KilnVfs *vfs, const char *path);
GBytes *kiln_vfs_read(KilnVfs *vfs, const char *path, GError **error);

/* Where a mod goes when the stack is stored as one: "" for the top, "mods/NAME/" for the others. */
char *kiln_vfs_dup_embedded_prefix(KilnVfs *vfs, guint index);

/* `path`, or in its place the "PATH.cached.EXTENSION" that a released Pyrogenesis mod holds,
 * or failing both "STEM.EXTENSION". `extension` includes its dot. */
char *kiln_vfs_dup_converted_path(KilnVfs *vfs, const char *path, const char *extension);
GBytes *kiln_vfs_read_converted(KilnVfs *vfs, const char *path, const char *extension, GError **error);

/* Sorted paths at any depth below `folder` ("" or ending in a slash) that end in `extension`. */
GPtrArray *kiln_vfs_list(KilnVfs *vfs, const char *folder, const char *extension);

/* Stands `bytes` in for the file. NULL makes the file absent. */
void kiln_vfs_set_draft(KilnVfs *vfs, const char *path, GBytes *bytes);
void kiln_vfs_drop_draft(KilnVfs *vfs, const char *path);

/* Indexes the top mod again, after files were added to it or removed. */
gboolean kiln_vfs_rescan(KilnVfs *vfs, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnVfs, kiln_vfs_unref)

/* A table from path to GBytes, where NULL stands for a file that must not exist. */
GHashTable *kiln_file_set_new(void);

/* Its paths, sorted and lent. */
GPtrArray *kiln_file_set_list(GHashTable *files);
