/* Carrying a running game over to changed scripts and templates. */
#pragma once
#include "runtime/sim/world.h"

/* A new world with the content of `vfs` and the state of `world`, which is left as it was. An entity takes
 * each value that its template or a component's default has changed, gains and loses components as its
 * template did, and gets back those that an error had switched off.
 * Gives NULL, with the reason among the world's problems, if a script or a template in use no longer loads.
 */
KilnWorld *kiln_world_reload(KilnWorld *world, KilnVfs *vfs);
