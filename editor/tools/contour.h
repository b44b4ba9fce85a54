/* The line along which the ground has one height. */
#pragma once
#include "runtime/render/draw-list.h"

/* For the height of `point`, and about as far around it as the view shows. The cost does not depend on the
 * map's size. */
void kiln_contour_draw(KilnDrawList *list, vec3s point, guint32 colour);
