/* The stack of modes, with the overlays above it and the scripts beside it. */
#pragma once
#include "runtime/shell/mode.h"

typedef enum {
  KILN_MODE_PUSH,
  KILN_MODE_POP,
  KILN_MODE_SWITCH, /* In place of the top one. */
  KILN_MODE_SET     /* In place of them all. */
} KilnModeChangeKind;

typedef struct {
  KilnModeChangeKind kind;
  const char *path; /* Interned. */
  int data;         /* A reference, or 0. */
} KilnModeChange;

/* Interned. */
const char *kiln_mode_get_path(const char *name);

/* NULL if the stack is empty. */
KilnMode *kiln_modes_get_top(const KilnShell *shell);

/* The overlays, and the host's first mode. */
void kiln_modes_start(KilnShell *shell);

/* In place of those that there were. */
void kiln_modes_load_scripts(KilnShell *shell);

/* What the stack holds, in a form that another Lua state can start from. */
GArray *kiln_modes_list(KilnShell *shell);
void kiln_modes_restart(KilnShell *shell, const GArray *listed);

/* Removes what has failed, carries out the changes that scripts have asked for, and sets the input's
 * contexts. The functions below do it themselves. */
void kiln_modes_settle(KilnShell *shell);

/* TRUE if the handler returned true. */
gboolean kiln_modes_tell_top(KilnShell *shell, KilnCall call);

/* The overlays and then the top mode, until a handler returns true, as this then does. */
gboolean kiln_modes_offer(KilnShell *shell, KilnCall call);

/* Every script, mode and overlay. */
void kiln_modes_tell_all(KilnShell *shell, KilnCall call);

/* The same for one of many calls. It settles only for a change of modes, so the caller does after the last.
 */
void kiln_modes_tell_news(KilnShell *shell, KilnCall call);

/* Scripts go by the game's clock, and the rest by real time. */
void kiln_modes_update(KilnShell *shell, double elapsed, double passed);
void kiln_modes_paint(KilnShell *shell, double elapsed);

gboolean kiln_modes_show_world(const KilnShell *shell);
gboolean kiln_modes_run_world(const KilnShell *shell);
gboolean kiln_modes_are_animating(const KilnShell *shell);
