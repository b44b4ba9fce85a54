/* Edits to a map's entities and layers, made of primitives. `entity` is an <Entity> element. */
#pragma once
#include "editor/document/history.h"

/* Uses the placement's id, template, position, height, angles, scale and seed, and its player unless that is
 * negative. */
KilnNode kiln_map_add_entity(KilnTransaction *transaction, KilnDocument *map, const KilnPlacement *placement);

/* Adds the <Entity> in `source`, whose uid is `id`, in the order of uids. 0 if it is malformed. */
KilnNode kiln_map_insert_entity(KilnTransaction *transaction, KilnDocument *map, guint32 id,
                                const char *source);

void kiln_map_move_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double x,
                          double z);
void kiln_map_turn_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double yaw);
/* Each brings its values into range, and leaves out of the file those that are the default. */
void kiln_map_scale_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double scale);
void kiln_map_raise_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double height);
void kiln_map_tilt_entity(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, double pitch,
                          double roll);

void kiln_map_set_player(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, int player);
void kiln_map_set_seed(KilnTransaction *transaction, KilnDocument *map, KilnNode entity, guint32 seed);

void kiln_map_set_camera(KilnTransaction *transaction, KilnDocument *map, const KilnCamera *camera);

/* The layer of that ground type, which is added on top if the map has none. */
int kiln_map_ensure_layer(KilnTransaction *transaction, KilnDocument *map, const char *type);

/* The first child called `name`; failing that a new, empty one after `previous`, or last if that is 0. */
KilnNode kiln_ensure_child(KilnTransaction *transaction, KilnDocument *document, KilnNode parent,
                           KilnNode previous, const char *name);
