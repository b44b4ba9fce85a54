/* The tools of the map view, without any widgets. A gesture, from press to release, is one transaction. */
#pragma once
#include "editor/tools/option.h"
#include "editor/tools/stage.h"
#include "runtime/input/navigator.h"

typedef enum {
  KILN_NOTHING_MOVED,
  KILN_OVERLAY_MOVED,
  KILN_PICTURE_MOVED
} KilnMovement;

/* A tool is described once. Its button, its key, its pane and Lua's strokes all read that description. */
typedef struct {
  const char *name; /* One lower-case word. */
  const char *label, *help, *icon, *keys;
  const KilnOption *const *options; /* NULL-terminated, or NULL. */
  const char *const *commands;      /* Names of those that get a button on the view while they are enabled. */
  gboolean hides_selection;
  gboolean is_momentary; /* It is taken up for one gesture, so the panes stay as they are. */
  gboolean (*needs_pane)(
      KilnToolbox *toolbox); /* In this mode, though it shows the selection. May be NULL. */

  /* What the tool keeps for one map; see kiln_toolbox_get_state(). */
  gsize state_size;
  GDestroyNotify clear_state;

  /* Any function but the first may be NULL. */
  const char *(*get_hint)(KilnToolbox *toolbox);
  KilnMovement (*hover)(KilnToolbox *toolbox);
  void (*leave)(KilnToolbox *toolbox); /* The pointer has left the view. */
  void (*press)(KilnToolbox *toolbox);
  void (*drag)(KilnToolbox *toolbox);
  void (*release)(KilnToolbox *toolbox);           /* Before the gesture's transaction is committed. */
  void (*dab)(KilnToolbox *toolbox, vec3s centre); /* A brush's one touch. */
  void (*draw)(KilnToolbox *toolbox, KilnDrawList *list);

  /* However the gesture ends, before its transaction does. For a tool that saves its edits for then. */
  void (*conclude)(KilnToolbox *toolbox, gboolean is_kept);

  /* Hides an option that it shares with other tools, in a mode that makes no use of it. */
  gboolean (*ignores)(KilnToolbox *toolbox, const KilnOption *option);

  /* Drops work that spans several gestures, on Escape. TRUE if there was any. A change of tool does so too,
   * unless the second says that the work can wait. */
  gboolean (*abandon)(KilnToolbox *toolbox);
  gboolean (*can_wait)(KilnToolbox *toolbox);

  /* While the first says that there is such work, Undo calls the second and leaves the history alone. */
  gboolean (*can_take_back)(KilnToolbox *toolbox);
  void (*take_back)(KilnToolbox *toolbox);

  /* While the first says so, the second is called before each frame. */
  gboolean (*is_animating)(KilnToolbox *toolbox);
  void (*animate)(KilnToolbox *toolbox, double seconds);

  /* For a tool that is fed from the assets pane, with keys as listing.h has them. The first is FALSE if the
   * tool has no use for the asset. The second gives the interned key of what another would replace. */
  gboolean (*take_asset)(KilnToolbox *toolbox, const char *key);
  const char *(*get_asset)(KilnToolbox *toolbox);
} KilnTool;

#define KILN_TOOL_FOREACH_OPTION(option, tool)                                                               \
  for (const KilnOption *const *(option) = (tool)->options; (option) != NULL && *(option) != NULL; (option)++)

/* What the assets pane chooses. */
extern const KilnOption kiln_place_template, kiln_paint_ground, kiln_tile_set, kiln_tile_number;

KilnToolbox *kiln_toolbox_new(KilnStage *stage);
void kiln_toolbox_free(KilnToolbox *toolbox);

KilnStage *kiln_toolbox_get_stage(const KilnToolbox *toolbox);
const KilnTool *kiln_toolbox_get_tool(const KilnToolbox *toolbox);
void kiln_toolbox_set_tool(KilnToolbox *toolbox, const KilnTool *tool);

/* For the camera and the tool alike. */
KilnMovement kiln_toolbox_handle_pointer(KilnToolbox *toolbox, const KilnPointerEvent *event);
void kiln_toolbox_handle_leave(KilnToolbox *toolbox);

/* A pointer event whose x and y are metres east and north on the map, as if seen from straight above with
 * KILN_OVERHEAD_PIXELS to a metre. The camera stays where it is. Scripts and tests use the tools this way. */
#define KILN_OVERHEAD_PIXELS 32.0f
void kiln_toolbox_handle_overhead(KilnToolbox *toolbox, KilnPointerEvent event);

/* Lets a brush that is held still go on working, and a tool animate. */
void kiln_toolbox_advance(KilnToolbox *toolbox, double seconds);
gboolean kiln_toolbox_is_animating(KilnToolbox *toolbox);

gboolean kiln_toolbox_is_in_gesture(const KilnToolbox *toolbox);
gboolean kiln_toolbox_is_brushing(const KilnToolbox *toolbox);

/* The gesture's transaction, begun under that name if it is not yet open. */
KilnTransaction *kiln_toolbox_edit(KilnToolbox *toolbox, const char *name);

/* Both end the gesture, if there is one: keeping what it did, or undoing it. */
void kiln_toolbox_finish(KilnToolbox *toolbox);
void kiln_toolbox_cancel(KilnToolbox *toolbox);

/* Backs out of the innermost thing: the gesture, the tool's unfinished work, the tool, and last the
 * selection. */
void kiln_toolbox_escape(KilnToolbox *toolbox);

/* For drag and drop: previews, or places, a template under a point of the view. FALSE off the ground. */
gboolean kiln_toolbox_hover_template(KilnToolbox *toolbox, const char *template_name, float x, float y);
gboolean kiln_toolbox_drop_template(KilnToolbox *toolbox, const char *template_name, float x, float y);

/* The ground under the pointer, if any. */
gboolean kiln_toolbox_get_ground(const KilnToolbox *toolbox, vec3s *ground);

/* What the mouse will do. */
const char *kiln_toolbox_get_hint(KilnToolbox *toolbox);
void kiln_toolbox_draw(KilnToolbox *toolbox, KilnDrawList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnToolbox, kiln_toolbox_free)
