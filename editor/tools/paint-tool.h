/* What the layer list and the view need of the Paint tool. */
#pragma once
#include "editor/tools/toolbox.h"

extern const KilnOption kiln_paint_alpha_view;

/* Fails, saying so, unless there is a ground type of that name. */
gboolean kiln_paint_check_ground(KilnVfs *vfs, const char *type, GError **error);

/* The layer of the chosen ground; −1 if none is chosen, or the map has no layer of it yet. */
int kiln_paint_get_layer(const KilnToolbox *toolbox);
void kiln_paint_choose_layer(KilnToolbox *toolbox, int layer);

/* It is on only while the Paint tool is in hand. */
KilnAlphaView kiln_paint_get_alpha_view(const KilnToolbox *toolbox);

/* What commands call a layer: its id, or on a terrain painted by tile its ground. */
static inline const char *kiln_layer_get_name(const KilnLayer *layer)
{
  return layer->id != NULL ? layer->id : layer->type;
}
