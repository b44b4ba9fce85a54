/* Editing and previewing a map's camera paths. The Shapes tool's `path` option names the one in hand. */
#pragma once
#include "editor/tools/toolbox.h"
#include "shared/formats/camera-path.h"

/* As they are now; gone after the next edit. */
typedef struct {
  GPtrArray *all;
  const KilnCameraPath *in_hand; /* NULL if there are none. */
} KilnCameraPaths;

KilnCameraPaths kiln_camera_paths_read(const KilnToolbox *toolbox);
void kiln_camera_paths_clear(KilnCameraPaths *paths);

/* Adds an empty one and takes it in hand. With a NULL `name`, it gets a free one. */
KilnNode kiln_camera_path_add(KilnTransaction *transaction, KilnToolbox *toolbox, const char *name);

/* At the end of the path in hand, which is made if need be. It has no target yet. */
KilnNode kiln_camera_path_add_node(KilnTransaction *transaction, KilnToolbox *toolbox, vec3s eye);

/* `part` is "Position" or "Target". */
void kiln_camera_node_set_point(KilnTransaction *transaction, KilnDocument *map, KilnNode node,
                                const char *part, vec3s point);

/* `number` counts from 0. The later nodes come that much sooner. */
void kiln_camera_path_remove_node(KilnTransaction *transaction, KilnDocument *map, const KilnCameraPath *path,
                                  guint number);

void kiln_camera_paths_draw(KilnToolbox *toolbox, KilnDrawList *list);

/* Lends the view to the path in hand at some moment. FALSE, with the view given back, if that has no node. */
gboolean kiln_camera_preview_seek(KilnToolbox *toolbox, double seconds);
void kiln_camera_preview_advance(KilnToolbox *toolbox, double seconds);

/* Gives the view back. TRUE if it was lent. */
gboolean kiln_camera_preview_stop(KilnToolbox *toolbox);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnCameraPaths, kiln_camera_paths_clear)
