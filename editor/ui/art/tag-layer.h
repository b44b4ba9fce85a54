/* Small labels over a view, each beside a point. One that would cover an earlier one is left out. */
#pragma once
#include <gtk/gtk.h>

#define KILN_TYPE_TAG_LAYER (kiln_tag_layer_get_type())
G_DECLARE_FINAL_TYPE(KilnTagLayer, kiln_tag_layer, KILN, TAG_LAYER, GtkWidget)

typedef enum {
  KILN_TAG_BESIDE,
  KILN_TAG_STRESSED, /* Beside it too. */
  KILN_TAG_BELOW
} KilnTagStyle;

KilnTagLayer *kiln_tag_layer_new(void);

/* Both may be called while the view below is being drawn. */
void kiln_tag_layer_clear(KilnTagLayer *self);
void kiln_tag_layer_add(KilnTagLayer *self, const char *text, float x, float y, KilnTagStyle style);
