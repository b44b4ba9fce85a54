/* The tools of the map view, without any widgets. A gesture, from press to release, is one transaction. */
#pragma once
#include "editor/tools/stage.h"
#include "runtime/input/navigator.h"

typedef enum {
  KILN_TOOL_SELECT,
  KILN_TOOL_PLACE,
  KILN_TOOL_SCULPT,
  KILN_TOOL_PAINT,
  KILN_TOOL_TILES,
  KILN_N_TOOLS
} KilnToolKind;
typedef enum {
  KILN_SCULPT_RAISE,
  KILN_SCULPT_LOWER,
  KILN_SCULPT_SMOOTH,
  KILN_SCULPT_HOLES
} KilnSculptMode;

/* Set these freely between gestures. */
typedef struct {
  KilnSculptMode sculpt_mode;
  float brush_radius;        /* Metres. */
  float brush_strength;      /* From 0 to 1. */
  const char *template_name; /* What Place places; interned, or NULL. */
  const char *ground_type;   /* What Paint paints; interned, or NULL. */
  const char *tile_set;      /* Of what Tiles lays: under art/tiles/ and interned, or NULL. */
  guint16 tile;
  int tile_order; /* Of the layer that it goes into. */
} KilnToolSettings;

typedef struct KilnToolbox KilnToolbox;

KilnToolbox *kiln_toolbox_new(KilnStage *stage);
void kiln_toolbox_free(KilnToolbox *toolbox);

KilnToolSettings *kiln_toolbox_get_settings(KilnToolbox *toolbox);
KilnToolKind kiln_toolbox_get_tool(const KilnToolbox *toolbox);
void kiln_toolbox_set_tool(KilnToolbox *toolbox, KilnToolKind tool);

typedef enum {
  KILN_NOTHING_MOVED,
  KILN_OVERLAY_MOVED,
  KILN_PICTURE_MOVED
} KilnMovement;

/* For the camera and the tool alike. */
KilnMovement kiln_toolbox_handle_pointer(KilnToolbox *toolbox, const KilnPointerEvent *event);
void kiln_toolbox_handle_leave(KilnToolbox *toolbox);

void kiln_toolbox_toggle_top_view(KilnToolbox *toolbox);

/* Lets a brush that is held still go on working. */
void kiln_toolbox_advance(KilnToolbox *toolbox, double seconds);

gboolean kiln_toolbox_is_in_gesture(const KilnToolbox *toolbox);
gboolean kiln_toolbox_is_brushing(const KilnToolbox *toolbox);

/* Metres that suit this map. */
void kiln_toolbox_get_radius_range(const KilnToolbox *toolbox, float *smallest, float *largest);

/* The gesture's transaction, begun under that name if it is not yet open. */
KilnTransaction *kiln_toolbox_edit(KilnToolbox *toolbox, const char *name);

/* Both end the gesture, if there is one: keeping what it did, or undoing it. */
void kiln_toolbox_finish(KilnToolbox *toolbox);
void kiln_toolbox_cancel(KilnToolbox *toolbox);

/* For drag and drop: previews, or places, a template under a point of the view. FALSE off the ground. */
gboolean kiln_toolbox_hover_template(KilnToolbox *toolbox, const char *template_name, float x, float y);
gboolean kiln_toolbox_drop_template(KilnToolbox *toolbox, const char *template_name, float x, float y);

/* The ground under the pointer, if any. */
gboolean kiln_toolbox_get_ground(const KilnToolbox *toolbox, vec3s *ground);

/* Where the dot that turns the selection is, if it is shown. */
gboolean kiln_toolbox_get_turn_handle(KilnToolbox *toolbox, vec2s *on_screen);

/* What the mouse will do. */
const char *kiln_toolbox_get_hint(const KilnToolbox *toolbox);
void kiln_toolbox_draw(KilnToolbox *toolbox, KilnDrawList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnToolbox, kiln_toolbox_free)
