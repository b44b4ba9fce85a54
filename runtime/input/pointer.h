/* Pointer input in one form, whichever toolkit it came from. */
#pragma once
#include <glib.h>

typedef enum {
  KILN_POINTER_MOVE,
  KILN_POINTER_PRESS,
  KILN_POINTER_RELEASE,
  KILN_POINTER_SCROLL
} KilnPointerAction;

/* Numbered as in both GTK and SDL. */
typedef enum {
  KILN_BUTTON_NONE,
  KILN_BUTTON_LEFT,
  KILN_BUTTON_MIDDLE,
  KILN_BUTTON_RIGHT
} KilnButton;

typedef struct {
  KilnPointerAction action;
  KilnButton button;
  float x, y;   /* In the view's units. */
  float scroll; /* Wheel notches; positive is towards the user. */
  gboolean shift, control;
  float pressure;     /* Of a pen, above 0 and up to 1. Other devices leave it 0, which counts as full. */
  gboolean is_double; /* A press that closely follows another. */
} KilnPointerEvent;
