/* What the parts of the actor designer share. All of it lives as long as the page. */
#pragma once
#include "editor/art/fitting.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/art/art-view.h"

typedef struct {
  KilnArtPage *page;
  KilnFitting *fitting;
  KilnArtView *view;
  GtkWidget *form;
} KilnActorParts;

/* clip-bar.c: the choice of animation, with its play button and scrubber. It runs the view's clock. */
GtkWidget *kiln_clip_bar_new(const KilnActorParts *parts);
void kiln_clip_bar_show(GtkWidget *box);

/* prop-points.c: shows attach points in the view, with a toggle for them, and takes clicks and drops there.
 */
void kiln_prop_points_add(const KilnActorParts *parts);
