/* A new mod's first change: something that works at once, for its maker to take further. */
#pragma once
#include "editor/project/project.h"

/* Under "kiln" in mod.json: the file that the editor shows until it remembers the project's tabs. */
#define KILN_FIRST_FILE_KEY "first_file"

/* What a starter works on. It edits through the transaction, and may change the manifest. */
typedef struct {
  KilnProject *project;
  KilnTransaction *transaction;
  JsonObject *manifest;
  const char *language; /* A name or a code; NULL for one that the game lacks. */
} KilnModStart;

typedef struct {
  const char *name;         /* As in --starter. */
  const char *label, *help; /* Untranslated. */

  /* Returns the path of the file to edit. */
  char *(*make)(const KilnModStart *start, GError **error);
} KilnStarter;

/* Ends with a starter that has no name. */
extern const KilnStarter kiln_starters[];
const KilnStarter *kiln_starter_find(const char *name);

char *kiln_start_unit(const KilnModStart *start, GError **error);
char *kiln_start_map(const KilnModStart *start, GError **error);
char *kiln_start_balance(const KilnModStart *start, GError **error);
char *kiln_start_translation(const KilnModStart *start, GError **error);

typedef struct {
  const char *game;           /* As kiln_game_locate() takes it. */
  const KilnStarter *starter; /* NULL for an empty mod. */
  const char *language;
} KilnModRecipe;

/* Makes a mod in `folder`, which must be absent or empty, and is so again after a failure. `first_file` (may
 * be NULL) is set to what the starter made. May run on any thread. */
gboolean kiln_mod_create(const char *folder, const KilnModRecipe *recipe, char **first_file, GError **error);
