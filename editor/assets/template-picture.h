/* The flat picture that stands for a template, such as an item's icon. */
#pragma once
#include "runtime/sim/world.h"

/* The interned path in its first field that names a texture of the game's interface. It is "" if it has such
 * a field and leaves it empty, and NULL if it has none. `world` gives the descriptions. */
const char *kiln_template_find_picture(const KilnWorld *world, const KilnParam *values);
gboolean kiln_template_has_actor(const KilnParam *values);
