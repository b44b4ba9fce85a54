/* Runs `kiln check` in the background, a moment after each change, and keeps what it finds in the session's
 * `check_problems`. Only what a change can have affected is checked again. It emits "finished". */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_SURVEYOR (kiln_surveyor_get_type())
G_DECLARE_FINAL_TYPE(KilnSurveyor, kiln_surveyor, KILN, SURVEYOR, GObject)

KilnSurveyor *kiln_surveyor_new(KilnSession *session);

/* Waits for the thread, and checks no more. Call it before the session closes. */
void kiln_surveyor_close(KilnSurveyor *self);

/* Checks everything, at once. */
void kiln_surveyor_check_all(KilnSurveyor *self);

/* TRUE until the first check of everything has ended. */
gboolean kiln_surveyor_is_starting(KilnSurveyor *self);

/* The label of the problem's fix, or NULL. */
const char *kiln_surveyor_get_fix(KilnSurveyor *self, const KilnProblem *problem);
