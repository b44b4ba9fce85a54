/* SDL's keyboard and mouse, in the runtime's form. */
#pragma once
#include "runtime/input/event.h"

union SDL_Event;

/* `latest` holds the pointer and the modifiers from one call to the next. FALSE for an event of no interest.
 */
gboolean kiln_player_translate_event(const union SDL_Event *from, KilnEvent *latest, KilnEvent *event);
