/* A button for each action of a subject. One that takes arguments asks for them. It emits "called" (action,
 * arguments), with the arguments as a connection has them. */
#pragma once
#include "editor/tools/subject.h"

#include <adwaita.h>

#define KILN_TYPE_ACTION_BUTTONS (kiln_action_buttons_get_type())
G_DECLARE_FINAL_TYPE(KilnActionButtons, kiln_action_buttons, KILN, ACTION_BUTTONS, AdwBin)

KilnActionButtons *kiln_action_buttons_new(void);

/* A button's widget name is "call-ACTION". Those that still fit keep what was typed for them. An action's
 * first argument, if it is an entity, starts as the interned `target`. */
void kiln_action_buttons_show(KilnActionButtons *self, KilnSubject subject, const char *target);
