#include "editor/ui/art/colour-button.h"

#include "editor/ui/widgets.h"

#include <math.h>

struct _KilnColourButton {
  GtkBox parent;
  KilnArtPage *page;
  GtkWidget *swatch, *unset;
  GtkWidget *chooser; /* NULL until it is first opened. */
  GdkRGBA colour;
  gboolean has_alpha, is_updating;
};

G_DEFINE_FINAL_TYPE(KilnColourButton, kiln_colour_button, GTK_TYPE_BOX)

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  gdk_cairo_set_source_rgba(cairo, &KILN_COLOUR_BUTTON(data)->colour);
  cairo_paint(cairo);
}

static void on_chosen(KilnColourButton *self)
{
  g_autoptr(GdkRGBA) chosen = NULL;
  g_object_get(self->chooser, "rgba", &chosen, NULL);
  if (self->is_updating)
    return;
  self->colour = *chosen;
  gtk_widget_queue_draw(self->swatch);
  g_signal_emit_by_name(self, "chosen");
}

static void update_chooser(KilnColourButton *self)
{
  self->is_updating = TRUE;
  if (self->chooser != NULL)
    g_object_set(self->chooser, "rgba", &self->colour, "show-editor", TRUE, NULL);
  self->is_updating = FALSE;
}

static void build_chooser(GtkMenuButton *button, gpointer data)
{
  KilnColourButton *self = data;
  if (self->chooser != NULL)
    return;
  self->chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "name", "colour-chooser", "use-alpha",
                               self->has_alpha, NULL);
  update_chooser(self);
  g_signal_connect_object(self->chooser, "notify::rgba", G_CALLBACK(on_chosen), self, G_CONNECT_SWAPPED);
  kiln_art_page_watch_gestures(self->page, self->chooser);
  gtk_menu_button_set_popover(
      button, g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", self->chooser, NULL));
}

KilnColourButton *kiln_colour_button_new(KilnArtPage *page, const char *name, const char *label,
                                         const char *unset_label)
{
  KilnColourButton *self = g_object_new(KILN_TYPE_COLOUR_BUTTON, NULL);
  self->page = page;
  self->colour = (GdkRGBA){1, 1, 1, 1};
  self->swatch = kiln_styled(g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 16, "hexpand", TRUE,
                                          "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                             "swatch");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
  self->unset = kiln_label_new(unset_label, "plain dim-label");
  gtk_widget_set_hexpand(self->unset, TRUE);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(content), self->swatch);
  gtk_box_append(GTK_BOX(content), self->unset);

  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", name, "child", content, "always-show-arrow",
                                   TRUE, "hexpand", TRUE, NULL);
  gtk_widget_set_halign(gtk_widget_get_parent(content), GTK_ALIGN_FILL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build_chooser, self, NULL);
  gtk_box_append(GTK_BOX(self), button);
  return self;
}

void kiln_colour_button_use_alpha(KilnColourButton *self)
{
  self->has_alpha = TRUE;
}

void kiln_colour_button_get_colour(KilnColourButton *self, double *colour)
{
  if (self->has_alpha)
    colour[3] = self->colour.alpha;
  colour[0] = self->colour.red;
  colour[1] = self->colour.green;
  colour[2] = self->colour.blue;
}

/* The chooser would lose its hue among the greys if it were given back what it had just chosen. */
void kiln_colour_button_set_colour(KilnColourButton *self, const double *colour)
{
  const double unnoticed = 0.006;
  gtk_widget_set_visible(self->swatch, colour != NULL);
  gtk_widget_set_visible(self->unset, colour == NULL);
  double shown[4];
  kiln_colour_button_get_colour(self, shown);
  gboolean is_other = FALSE;
  for (int i = 0; colour != NULL && i < 3 + self->has_alpha; i++)
    is_other |= fabs(CLAMP(colour[i], 0, 1) - shown[i]) > unnoticed;
  if (!is_other)
    return;
  self->colour = (GdkRGBA){(float)CLAMP(colour[0], 0, 1), (float)CLAMP(colour[1], 0, 1),
                           (float)CLAMP(colour[2], 0, 1), self->has_alpha ? (float)colour[3] : 1};
  gtk_widget_queue_draw(self->swatch);
  update_chooser(self);
}

static void kiln_colour_button_class_init(KilnColourButtonClass *class)
{
  g_signal_new("chosen", KILN_TYPE_COLOUR_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_colour_button_init(KilnColourButton *self)
{
}
