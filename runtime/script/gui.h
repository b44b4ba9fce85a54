/* The Lua state of the player's interface, on the thread that shows the game. It hears the simulation's
 * notices and the player's input, and gives commands. It is no part of the simulation, and is not saved. */
#pragma once
#include "runtime/sim/output.h"

#define KILN_GUI_SCRIPT_FOLDER "gui/scripts/"

typedef struct KilnGui KilnGui;

typedef struct {
  double x, z;         /* On the ground. */
  KilnEntityId entity; /* Under the pointer, or 0. */
  gboolean shift, control;
} KilnClick;

/* Runs every script in the folder, and its `init`. Borrows both. */
KilnGui *kiln_gui_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_gui_free(KilnGui *gui);

gboolean kiln_gui_has_scripts(const KilnGui *gui);
guint kiln_gui_count_errors(const KilnGui *gui);

/* Unless a script takes it, a click becomes the command "click". */
void kiln_gui_click(KilnGui *gui, const KilnClick *click);

/* For an animation that has passed one of its events. */
void kiln_gui_hear_animation(KilnGui *gui, KilnEntityId entity, const char *event);

/* Hands over the notices (KilnParcel), and then calls each `update`. */
void kiln_gui_update(KilnGui *gui, const GArray *notices, double seconds);

/* What the scripts have commanded (KilnParcel) and printed. Both are lent; the caller empties them. */
GArray *kiln_gui_get_commands(KilnGui *gui);
GPtrArray *kiln_gui_get_log(KilnGui *gui);
