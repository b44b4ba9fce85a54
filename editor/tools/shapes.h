/* The Shapes tool hands each of its modes to a file of its own. */
#pragma once
#include "editor/tools/handles.h"
#include "shared/formats/camera-path.h"

typedef enum {
  KILN_SHAPE_CIRCLE,
  KILN_SHAPE_BOX,
  KILN_SHAPE_MARKER,
  KILN_SHAPE_LOCATOR,
  KILN_SHAPE_PATH
} KilnShapeMode;

extern const KilnOption kiln_shapes_mode, kiln_shapes_path, kiln_shapes_eye_height, kiln_shapes_node_seconds;

typedef struct {
  const char *hint; /* To be translated. */
  void (*list_handles)(KilnToolbox *toolbox, GArray *handles);

  /* `handle` is NULL for a press on none. The state's `held` is already a copy of it. */
  void (*press)(KilnToolbox *toolbox, const KilnHandle *handle);
  void (*drag)(KilnToolbox *toolbox); /* Only once the pointer has moved, and while something is held. */
} KilnShapeEditor;

extern const KilnShapeEditor kiln_region_editor, kiln_marker_editor, kiln_locator_editor, kiln_path_editor;

typedef struct {
  KilnHandle held;  /* Its role is 0 while nothing is. */
  KilnPoint anchor; /* What stays still during the drag. */

  gboolean is_previewing; /* The view looks through the path, and `home` is where it was. */
  gboolean is_playing;
  double seconds;
  KilnCamera home;
} KilnShapesState;

KilnShapesState *kiln_shapes_get_state(KilnToolbox *toolbox);
KilnShapeMode kiln_shapes_get_mode(const KilnToolbox *toolbox);

/* Between an entity's own axes, at its scale, and the map. */
KilnPoint kiln_placement_to_map(const KilnPlacement *placement, KilnPoint own);
KilnPoint kiln_placement_to_own(const KilnPlacement *placement, KilnPoint at);

/* Carry the selected entity, with its descendants, to a point or to a yaw. */
void kiln_shapes_move_selected(KilnToolbox *toolbox, const char *step_name, KilnPoint at);
void kiln_shapes_turn_selected(KilnToolbox *toolbox, const char *step_name, double yaw);

/* Metres that so many units of the view span at a point. */
float kiln_shapes_measure_pixels(const KilnToolbox *toolbox, vec3s point, float pixels);
