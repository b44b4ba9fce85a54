/* The value of an attribute, and its text in XML. */
#pragma once
#include "runtime/gui/vocabulary.h"

typedef enum {
  KILN_EXTENT_UNITS,
  KILN_EXTENT_PERCENT,
  KILN_EXTENT_FILL,
  KILN_EXTENT_AUTO /* Also marks a colour or a pair that is absent. */
} KilnExtent;

typedef struct {
  double numbers[4]; /* A colour is sRGB and alpha, from 0 to 1. A choice is the place of its word. */
  KilnExtent extent;
  float units; /* The height of the coordinate system that its lengths are in. */
  char *text;  /* Owned; NULL unless the type is kept as text. */
} KilnGuiValue;

static inline gboolean kiln_gui_type_is_text(KilnGuiType type)
{
  return type >= KILN_GUI_TYPE_TEXT;
}

/* The error says what was expected, and has no place. Nothing is allocated unless the type is kept as text.
 */
gboolean kiln_gui_value_parse(KilnGuiAttribute attribute, const char *text, float units, KilnGuiValue *value,
                              GError **error);
char *kiln_gui_value_format(KilnGuiAttribute attribute, const KilnGuiValue *value);

/* The same lengths, in a coordinate system that is `units` high. It lends the text. */
KilnGuiValue kiln_gui_value_convert(KilnGuiAttribute attribute, const KilnGuiValue *value, float units);

gboolean kiln_gui_value_equal(const KilnGuiValue *a, const KilnGuiValue *b);
void kiln_gui_value_clear(KilnGuiValue *value);

/* "#rgb", "#rrggbb", "#rrggbbaa" or "none". */
gboolean kiln_gui_colour_parse(const char *text, double rgba[4]);

/* The path in the stack of the file that an attribute names. */
char *kiln_gui_attribute_dup_path(KilnGuiAttribute attribute, const char *name);
