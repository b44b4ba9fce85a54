/* Lines that lie on the ground and show through everything. Colours are 0xRRGGBBAA; widths are pixels. */
#pragma once
#include "runtime/render/draw-list.h"

void kiln_overlay_add_line(KilnDrawList *list, vec3s from, vec3s to, float width, guint32 colour);
void kiln_overlay_add_ring(KilnDrawList *list, vec3s centre, float radius, float width, guint32 colour);

/* Every three make a triangle. */
void kiln_overlay_add_vertex(KilnDrawList *list, vec3s position, guint32 colour);

/* A disc that faces the camera. */
void kiln_overlay_add_dot(KilnDrawList *list, vec3s centre, float width, guint32 colour);

/* `point`, moved up or down onto the ground. */
vec3s kiln_overlay_drape(const KilnTerrain *terrain, vec3s point);
