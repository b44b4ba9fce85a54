/* The widget that edits each type of attribute. */
#pragma once
#include "editor/ui/art/art-page.h"
#include "runtime/gui/vocabulary.h"

typedef struct KilnAttributeControl KilnAttributeControl;

/* Whoever makes one fills in the first four members. */
struct KilnAttributeControl {
  KilnArtPage *page;
  KilnGuiAttribute attribute;
  void (*write)(KilnAttributeControl *control, const char *text); /* NULL leaves it to the style. */
  void (*follow)(KilnAttributeControl *control); /* Opens the function that a handler names. */

  GtkWidget *widget;
  GtkWidget *entry, *part; /* Within `widget`, for some types. */
};

/* Sets `widget`, in which the control is named `name`. `control` must outlive it. */
void kiln_attribute_control_build(KilnAttributeControl *control, const char *name);

/* `own` is NULL while `inherited` holds. This may call `write`, which should then do nothing. */
void kiln_attribute_control_show(KilnAttributeControl *control, const char *own, const char *inherited);
