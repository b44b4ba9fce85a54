/* What the top mod of a stack does to the mods below it. Any thread. */
#pragma once
#include "shared/vfs/vfs.h"

#define KILN_DELETED_SUFFIX ".DELETED"

typedef enum {
  KILN_MOD_ADDS,
  KILN_MOD_OVERRIDES,
  KILN_MOD_PATCHES,
  KILN_MOD_DELETES,
  KILN_N_MOD_ACTIONS
} KilnModAction;

/* One file as a user knows it: a map includes its terrain, and a template its patch. */
typedef struct {
  const char *path; /* Interned, as is `original`. */
  KilnModAction action;
  const char *original; /* The label of the mod that supplies what is changed; NULL if none does. */
  GPtrArray *files;     /* The top mod's paths that make the change. */
} KilnModChange;

/* KilnModChange elements, by path. A file that is the same as the inherited one is no change. `vfs` should
 * be a project's snapshot, so that it holds the unsaved maps. */
GArray *kiln_mod_list_changes(KilnVfs *vfs);

/* NULL if that file is unchanged. */
const KilnModChange *kiln_mod_changes_find(const GArray *changes, const char *path);

/* The interned path that a file of `mod` counts under, or NULL for one that no game reads. `action` becomes
 * KILN_MOD_PATCHES, KILN_MOD_DELETES or otherwise KILN_MOD_OVERRIDES. */
const char *kiln_mod_get_subject(const KilnMod *mod, const char *stored_path, KilnModAction *action);

/* As in JSON, and translated. */
const char *kiln_mod_action_get_name(KilnModAction action);
const char *kiln_mod_action_get_label(KilnModAction action);
