/* Styles within a string: [b]bold[/b], [i]italic[/i], [color=#f80]…[/color], [size=1.5]…[/size] (times the
 * text's size) and [icon=NAME] (art/textures/ui/icons/NAME.png). "[[" is one bracket, and whatever is no tag
 * stays as it is written. */
#pragma once
#include "runtime/canvas/area.h"

/* Markup that shows `text` as it is. */
char *kiln_markup_escape(const char *text);

/* The style of a stretch of plain text, which ends where the next one starts. */
typedef struct {
  guint start; /* A byte of the plain text. */
  gboolean is_bold, is_italic, has_colour;
  KilnColour colour;
  float scale;
  const char *icon; /* An interned path. The stretch is then one U+FFFC. */
} KilnTextSpan;

/* Returns the plain text of valid UTF-8, and appends at least one KilnTextSpan to `spans`. */
char *kiln_markup_parse(const char *markup, GArray *spans);
