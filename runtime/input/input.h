/* Turns events into the presses and releases of named commands. Only the commands of the active contexts
 * hear a control, and of those that bind it only the ones in the last context. */
#pragma once
#include "runtime/input/bindings.h"

typedef struct KilnInput KilnInput;

typedef struct {
  const char *command; /* Interned. */
  gboolean is_press;
} KilnStroke;

typedef struct {
  float strength; /* From 0 to 1. */
  gboolean is_held;
  gboolean was_pressed, was_released; /* In this frame. */
} KilnCommandState;

/* Takes `bindings`. */
KilnInput *kiln_input_new(KilnBindings *bindings);
void kiln_input_free(KilnInput *input);
const KilnBindings *kiln_input_get_bindings(const KilnInput *input);
void kiln_input_rebind(KilnInput *input, const char *command, const KilnControls *controls);

/* Interned names. What is held in a context that is left out is released. */
void kiln_input_set_contexts(KilnInput *input, const GPtrArray *contexts);

/* Whether an active command is bound to what the event moves. */
gboolean kiln_input_is_bound(const KilnInput *input, const KilnEvent *event);
void kiln_input_handle(KilnInput *input, const KilnEvent *event);

/* For an event that was put to another use: a stick that it leaves over gives no command until it is let go.
 */
void kiln_input_ignore(KilnInput *input, const KilnEvent *event);

/* Once a frame, after its events: presses again the commands that repeat. */
void kiln_input_advance(KilnInput *input, double seconds);
void kiln_input_end_frame(KilnInput *input);

/* The oldest that has not been taken. FALSE if there is none. */
gboolean kiln_input_take_stroke(KilnInput *input, KilnStroke *stroke);

/* All zeroes for a command that does not exist. */
KilnCommandState kiln_input_get_state(const KilnInput *input, const char *command);
gboolean kiln_input_is_idle(const KilnInput *input);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnInput, kiln_input_free)
