/* A player's saved games. A slot is SLOT.ksave, which is all that loading needs, with SLOT.json and SLOT.png
 * beside it to describe it. */
#pragma once
#include "shared/base/json.h"

#define KILN_SAVE_EXTENSION ".ksave"
#define KILN_SAVE_NOTES_EXTENSION ".json"
#define KILN_SAVE_PICTURE_EXTENSION ".png"

typedef struct {
  char *slot;
  gint64 time;       /* Seconds since 1970. */
  JsonObject *notes; /* Empty if they are missing or damaged. */
} KilnSave;

/* Letters, digits, "-" and "_", so that it is a file name on every system. */
gboolean kiln_save_slot_is_valid(const char *slot);
char *kiln_save_dup_filename(const char *folder, const char *slot, const char *extension);

/* KilnSave elements, newest first. `folder` may be NULL. */
GArray *kiln_saves_list(const char *folder);

/* Replaces a slot whole or not at all. The first gives the name to write the game to, and the second puts
 * that file and `notes` in place. The old picture goes. */
char *kiln_save_begin(const char *folder, const char *slot, GError **error);
gboolean kiln_save_finish(const char *folder, const char *slot, JsonObject *notes, GError **error);
gboolean kiln_save_delete(const char *folder, const char *slot, GError **error);
