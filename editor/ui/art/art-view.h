/* A preview of an exhibit, with bars of buttons over it and a word on what is wrong. It emits "loaded" once
 * the models of what it was last given have arrived. */
#pragma once
#include "editor/art/showroom.h"
#include "editor/ui/art/art-page.h"
#include "editor/ui/preview.h"

#define KILN_TYPE_ART_VIEW (kiln_art_view_get_type())
G_DECLARE_FINAL_TYPE(KilnArtView, kiln_art_view, KILN, ART_VIEW, GtkBox)

/* What a surface needs to show all that a material can do. */
#define KILN_SURFACE_EFFECTS                                                                                 \
  (KILN_WITH(NORMAL_MAPS) | KILN_WITH(SPECULAR) | KILN_WITH(PARALLAX) | KILN_WITH(OCCLUSION_MAPS) |          \
   KILN_WITH(GLOW) | KILN_WITH(WIND))

/* Whatever the quality, it has shadows, smooth edges, what its models call for, and `effects`. */
KilnArtView *kiln_art_view_new(KilnArtPage *page, const char *label, KilnEffects effects);
KilnPreview *kiln_art_view_get_preview(KilnArtView *self);
KilnShowroom *kiln_art_view_get_showroom(KilnArtView *self);

void kiln_art_view_show(KilnArtView *self, const KilnExhibit *exhibit);

/* The camera is aimed anew when the exhibit has next loaded. It is anyway if that has a very different size,
 * unless the second has been called. */
void kiln_art_view_frame_soon(KilnArtView *self);
void kiln_art_view_hold_camera(KilnArtView *self);

/* Of one of the exhibit's entities, counted from 0. FALSE while it loads. */
gboolean kiln_art_view_inspect(KilnArtView *self, guint index, KilnInspection *inspection);

/* Whether anything in the exhibit changes as time passes. */
gboolean kiln_art_view_is_lively(KilnArtView *self);

/* Adds to the bar at the left for GTK_ALIGN_START, and otherwise to that at the right. */
void kiln_art_view_add_control(KilnArtView *self, GtkAlign side, GtkWidget *control);

/* A toggle button for a bar, with an icon. */
GtkToggleButton *kiln_art_view_add_toggle(KilnArtView *self, const char *name, const char *icon,
                                          const char *tooltip);

/* Lays a widget over the whole picture, under the bars. */
void kiln_art_view_add_layer(KilnArtView *self, GtkWidget *layer);

/* Each takes NULL for none. A warning shows unless the exhibit's files have a problem to tell of. */
void kiln_art_view_set_caption(KilnArtView *self, const char *text);
void kiln_art_view_set_warning(KilnArtView *self, const char *text);
