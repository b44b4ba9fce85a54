/* The attributes of a widget or of a style, as searchable cards that are built from their description. */
#pragma once
#include "editor/ui/art/art-page.h"
#include "runtime/gui/widget.h"

typedef struct {
  gpointer data;
  void (*write)(gpointer data, KilnGuiAttribute attribute, const char *text); /* It is valid, or NULL. */
  void (*follow)(gpointer data, KilnGuiAttribute handler);
} KilnAttributeHost;

typedef struct {
  const KilnXml *xml;
  KilnNode node;            /* Has the attributes that are set. 0 has none. */
  const KilnWidget *widget; /* Has the values that hold, and says which attributes matter. NULL shows none. */
  gboolean is_style;
  float units; /* The height of the coordinate system that `xml` is written in. */
} KilnAttributeSubject;

/* As widgets, its controls are "PREFIX-ATTRIBUTE". `header` goes above the cards, and may be NULL. */
GtkWidget *kiln_attribute_form_new(KilnArtPage *page, const char *prefix, KilnAttributeHost host,
                                   GtkWidget *header);
void kiln_attribute_form_show(GtkWidget *widget, KilnAttributeSubject subject);
void kiln_attribute_form_focus(GtkWidget *widget, KilnGuiAttribute attribute);
