/* Edits to a map's list of ground layers, in its XML and its terrain alike. Layers go by their numbers.
 * Only the first function is for a terrain that is painted by tile too. */
#pragma once
#include "editor/document/history.h"

/* The paint stays where it is, and shows the other ground. */
void kiln_map_set_layer_type(KilnTransaction *transaction, KilnDocument *map, int layer, const char *type);

/* Neither of these is for layer 0. */
void kiln_map_set_layer_hidden(KilnTransaction *transaction, KilnDocument *map, int layer,
                               gboolean is_hidden);
void kiln_map_move_layer(KilnTransaction *transaction, KilnDocument *map, int layer, int place);

/* There must be another. When layer 0 goes, the next takes its place and covers everything. */
void kiln_map_delete_layer(KilnTransaction *transaction, KilnDocument *map, int layer);
