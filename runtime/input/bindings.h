/* A game's commands and axes, and the controls that they are bound to, from every file in gui/input/. */
#pragma once
#include "runtime/input/control.h"
#include "shared/base/limits.h"
#include "shared/base/problems.h"
#include "shared/base/versions.h"
#include "shared/vfs/vfs.h"

#define KILN_INPUT_FOLDER "gui/input/"

typedef struct {
  KilnControl each[KILN_MAX_BINDINGS];
  guint count;
} KilnControls;

/* All strings are interned. */
typedef struct {
  const char *name, *context;
  const char *label; /* NULL for one that players cannot rebind. */
  gboolean repeats;  /* While it is held. */
  KilnControls defaults, controls;
} KilnInputCommand;

/* Runs from −1 to 1, as two commands pull it. */
typedef struct {
  const char *name, *negative, *positive;
  KilnOrigin origin;
} KilnInputAxis;

typedef struct {
  GArray *commands;           /* KilnInputCommand, in the order of the files. */
  GArray *axes;               /* KilnInputAxis. */
  GHashTable *context_labels; /* Each context's name, to its label or NULL. */
} KilnBindings;

/* What a higher mod declares takes the place of a lower one's of the same name. */
KilnBindings *kiln_bindings_load(KilnVfs *vfs, KilnProblems *problems);
void kiln_bindings_free(KilnBindings *bindings);

/* By interned name; NULL if there is none. */
KilnInputCommand *kiln_bindings_find_command(const KilnBindings *bindings, const char *name);
KilnInputAxis *kiln_bindings_find_axis(const KilnBindings *bindings, const char *name);

/* Controls with white space between them. The error has no place. */
gboolean kiln_controls_parse(const char *text, KilnControls *controls, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnBindings, kiln_bindings_free)
