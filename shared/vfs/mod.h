/* One mod: its mod.json and an index of its files. A mod never changes once it is open. */
#pragma once
#include "shared/base/json.h"
#include "shared/vfs/zip.h"

/* The version of the "kiln" member of mod.json. */
#define KILN_MOD_FORMAT 1

/* A project and an archive keep the mods they depend on in this folder. */
#define KILN_EMBEDDED_MODS "mods/"

/* What content was made from. It is neither packed nor copied into new projects. */
#define KILN_SOURCES_FOLDER "sources/"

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
  GPtrArray *zips;
} KilnMod;

/* `location` is a folder or an archive with a mod.json. */
KilnMod *kiln_mod_open(const char *location, GError **error);

/* The mod that `host` keeps as mods/NAME. Gives NULL with no error when there is none. */
KilnMod *kiln_mod_open_embedded(const KilnMod *host, const char *name, GError **error);

KilnMod *kiln_mod_ref(KilnMod *mod);
void kiln_mod_unref(KilnMod *mod);

gboolean kiln_mod_hides(const KilnMod *mod, const char *path);
GBytes *kiln_mod_read(const KilnMod *mod, const char *path, GError **error);

/* The mod's own paths, sorted. */
GPtrArray *kiln_mod_list(const KilnMod *mod);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnMod, kiln_mod_unref)
