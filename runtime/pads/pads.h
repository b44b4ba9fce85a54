/* Gamepads, through SDL, for the player and the editor alike. Any number can come and go. */
#pragma once
#include "runtime/input/event.h"

typedef struct KilnPads KilnPads;
union SDL_Event;

/* Where SDL has no gamepad support, there are simply no events. */
KilnPads *kiln_pads_new(void);
void kiln_pads_free(KilnPads *pads);

/* For a host that reads SDL's events itself. FALSE for one that is not about a pad. */
gboolean kiln_pads_translate(KilnPads *pads, const union SDL_Event *from, KilnEvent *event);

/* For any other host. FALSE when nothing more has happened. */
gboolean kiln_pads_poll(KilnPads *pads, KilnEvent *event);
