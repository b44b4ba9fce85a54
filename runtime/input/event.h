/* Input in one form, whichever toolkit or device it came from. */
#pragma once
#include "runtime/input/pointer.h"

typedef enum {
  KILN_EVENT_POINTER,
  KILN_EVENT_KEY,
  KILN_EVENT_TEXT,
  KILN_EVENT_PAD, /* A button or an axis of a gamepad has a new value. */
  KILN_EVENT_PAD_ADDED,
  KILN_EVENT_PAD_REMOVED,
  KILN_EVENT_POINTER_LEFT,
  KILN_EVENT_FOCUS_LOST /* Whatever is held will not be seen to be let go. */
} KilnEventKind;

typedef struct {
  KilnEventKind kind;
  KilnPointerEvent pointer;

  /* Interned. Of a key, in lower case: "a", "1", "f5", "escape", "return", "left", "home", "backspace".
   * Of a pad's control: "a", "start", "up", "left_x". Of text: the UTF-8 that was typed. Of a pad: its name.
   */
  const char *name;
  float value; /* 1 for down and 0 for up. A stick runs from −1 to 1, rightwards and downwards. */
  gboolean is_repeat;
  gboolean shift, control, alt;
  int pad; /* Tells pads apart. */
} KilnEvent;
