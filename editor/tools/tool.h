/* What the toolbox shares with its tools. */
#pragma once
#include "editor/tools/reselection.h"
#include "editor/tools/toolbox.h"
#include "runtime/base/vectors.h"

/* Enough for any pointer, and it keeps the files readable. */
static inline double kiln_round_to_centimetres(double metres)
{
  return round(metres * 100) / 100;
}

/* The `state_size` bytes that the tool keeps for this map. They start as zeroes. */
gpointer kiln_toolbox_get_state(KilnToolbox *toolbox, const KilnTool *tool);

typedef struct {
  const KilnOption *option;
  const KilnTool *tool; /* NULL unless the option `is_per_tool`. */
  KilnValue value;
} KilnOptionChoice;

struct KilnToolbox {
  KilnStage *stage;
  const KilnTool *tool;
  GArray *choices; /* KilnOptionChoice, for the options that have been set. */
  GHashTable *tool_states;
  KilnNavigator navigator;
  KilnReselection *reselection;

  KilnPointerEvent pointer; /* The latest. */
  gboolean has_pointer;     /* It is over the view. */
  gboolean is_on_ground;
  vec3s ground;

  gboolean is_pressed;
  KilnPointerEvent press;
  gboolean has_moved;           /* Far enough from the press to be a drag, not a click. */
  KilnTransaction *transaction; /* NULL until the gesture changes something. */

  struct {
    int river_point; /* The number of the one being dragged, or 0. */
  } select;
  struct {
    KilnEntityId latest; /* Of the copies that the last Duplicate made, or 0. */
    guint count;
    KilnVector source; /* The centre of their originals. */
  } duplication;
  struct {
    gboolean has_dabbed;
    vec3s last_dab;
    double idle_seconds;
  } brush;
};

/* Where the pointer's ray meets a level plane. */
gboolean kiln_toolbox_cast_at_level(KilnToolbox *toolbox, float height, vec3s *hit);

/* The yaw that faces from `centre` towards the pointer; Control snaps it to 15°. */
gboolean kiln_toolbox_aim(KilnToolbox *toolbox, vec3s centre, double *yaw);

/* For an Owner option: Automatic, and then each player from 0. */
extern const char *const kiln_owner_choices[];
extern const char *const kiln_owner_labels[];

/* Place's two halves, which drag and drop uses too. */
void kiln_place_preview(KilnToolbox *toolbox, const char *template_name);
void kiln_place_entity(KilnToolbox *toolbox, const char *template_name);

/* Whether Place is in hand with something chosen, and a clockwise turn of that. */
gboolean kiln_place_is_ready(KilnToolbox *toolbox);
void kiln_place_turn(KilnToolbox *toolbox, double degrees);
