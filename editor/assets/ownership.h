/* Which mod a file belongs to. */
#pragma once
#include "shared/vfs/vfs.h"

typedef enum {
  KILN_FILE_IS_OWN,
  KILN_FILE_IS_INHERITED,
  KILN_FILE_OVERRIDES,  /* The project has its own file in place of an inherited one. */
  KILN_FILE_IS_PATCHED, /* An inherited template, some of whose values the project changes. */
} KilnFileStanding;

/* `lower` may be NULL. It is set to the mod that the file, or the one it replaces, comes from; or to NULL. */
KilnFileStanding kiln_file_get_standing(KilnVfs *vfs, const char *path, const KilnMod **lower);

/* Such as "Inherited from Base". NULL for the project's own. */
char *kiln_file_dup_standing_text(KilnVfs *vfs, const char *path);

/* What the mods below the project have under exactly that path, or NULL. */
GBytes *kiln_file_read_inherited(KilnVfs *vfs, const char *path);
