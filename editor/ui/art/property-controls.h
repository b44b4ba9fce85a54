/* The widget that edits each type of value. */
#pragma once
#include "editor/ui/art/art-page.h"

typedef struct KilnPropertyControl KilnPropertyControl;

/* Whoever makes one fills in the first three members. */
struct KilnPropertyControl {
  KilnArtPage *page;
  const KilnArtProperty *property;
  void (*write)(KilnPropertyControl *control, const char *value); /* NULL asks for the initial value. */

  GtkWidget *widget;
  GtkWidget *part; /* Within `widget`, for some types. */
};

/* Sets `widget`, in which the control is named "art-KEY". `control` must outlive it. */
void kiln_property_control_build(KilnPropertyControl *control);

/* `value` may be NULL. This may call `write`, which should then do nothing. */
void kiln_property_control_show(KilnPropertyControl *control, const char *value);
