/* The card that asks for a heightmap, and for whatever its file leaves open. */
#pragma once
#include "editor/project/heightmap.h"
#include "editor/ui/map-form.h"
#include "editor/ui/map-preview.h"

typedef struct {
  KilnMapForm *form;
  GtkWidget *card, *file, *remark, *question;
  KilnNumberSlider *black, *white, *raw_width, *raw_depth;
  GtkDropDown *byte_order;
  GtkCheckButton *smooth;
} KilnHeightmapCard;

/* `self` must last as long as the form. */
void kiln_heightmap_card_init(KilnHeightmapCard *self, KilnMapForm *form, double black, double white);

/* The file's name is the caller's to free, and NULL while none is chosen. */
KilnHeightmapSource kiln_heightmap_card_dup_source(const KilnHeightmapCard *self);

/* Shows what reading the file gave: a heightmap, or else a question or a failure. */
void kiln_heightmap_card_show_outcome(KilnHeightmapCard *self, const KilnHeightmap *heightmap,
                                      const GError *error);

/* Stands in for a picture of the heightmap. `error` is NULL while no file is chosen. */
void kiln_heightmap_explain(KilnMapPreview *preview, const GError *error);
