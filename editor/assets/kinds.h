/* The kinds of file in a mod stack, and the names that other files know them by. */
#pragma once
#include "shared/formats/sound.h"
#include "shared/vfs/vfs.h"

/* With a path after it, the key of any file's thumbnail, and what is dragged. */
#define KILN_FILE_PREFIX "file|"

#define KILN_MESH_FOLDER "art/meshes/"
#define KILN_CLIP_FOLDER "art/animation/"
#define KILN_SKIN_FOLDER "art/textures/skins/"
#define KILN_VARIANT_FOLDER "art/variants/"
#define KILN_GROUND_FOLDER "art/terrains/"
#define KILN_PATCH_FOLDER "simulation/patches/"

typedef enum {
  KILN_FILE_MAP,
  KILN_FILE_TEMPLATE,
  KILN_FILE_PREFAB,
  KILN_FILE_ACTOR,
  KILN_FILE_VARIANT,
  KILN_FILE_MESH,
  KILN_FILE_CLIP,
  KILN_FILE_TEXTURE,
  KILN_FILE_MATERIAL,
  KILN_FILE_GROUND,
  KILN_FILE_PARTICLES,
  KILN_FILE_SPRITE,
  KILN_FILE_TILE_SET,
  KILN_FILE_SOUND_GROUP,
  KILN_FILE_SOUND,
  KILN_FILE_VIDEO,
  KILN_FILE_FONT,
  KILN_FILE_TRANSLATION,
  KILN_FILE_DIALOGUE,
  KILN_FILE_PAGE,
  KILN_FILE_STYLES,
  KILN_FILE_SCRIPT,
  KILN_FILE_SHADER,
  KILN_FILE_SOURCE,
  KILN_FILE_OTHER,
  KILN_N_FILE_KINDS
} KilnFileKind;

/* By its name alone. */
KilnFileKind kiln_file_get_kind(const char *path);

/* Translated, as in "Actor" and "Actors". */
const char *kiln_file_kind_get_label(KilnFileKind kind);
const char *kiln_file_kind_get_plural(KilnFileKind kind);
const char *kiln_file_kind_get_icon(KilnFileKind kind);

/* Whether the file opens in a tab. */
gboolean kiln_file_is_text(const char *path);

/* The sorted files at any depth below `folder`, as other files name them: "x.dae.cached.pmd" is listed as
 * "x.dae". A map's terrain and baked light count as part of the map, and are left out. */
GPtrArray *kiln_files_list(KilnVfs *vfs, const char *folder);

/* What is read when another file names `path`. It need not exist. */
char *kiln_file_dup_stored_path(KilnVfs *vfs, const char *path);

/* Like kiln_vfs_find(), for a name that may stand for a converted file. */
int kiln_file_find(KilnVfs *vfs, const char *path);

/* The key that places or paints the file (see editor/tools/listing.h), or NULL. */
char *kiln_file_dup_tool_key(const char *path);

/* The file behind a tool's key or a thumbnail's, or NULL if there is none. */
char *kiln_key_dup_path(KilnVfs *vfs, const char *key);
