#include "editor/ui/entity/wrap-box.h"

enum {
  GAP = 4
};

static GtkSizeRequestMode get_request_mode(GtkWidget *box)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int measure_width(GtkWidget *child, int room)
{
  int least, natural;
  gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX(least, MIN(natural, room));
}

/* Returns the height. */
static int lay_out(GtkWidget *box, int width, gboolean allocates)
{
  int x = 0, y = 0, line_height = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(box); child != NULL;
       child = gtk_widget_get_next_sibling(child)) {
    if (!gtk_widget_should_layout(child))
      continue;
    GtkAllocation place = {.width = measure_width(child, width)};
    if (x > 0 && x + place.width > width) {
      y += line_height + GAP;
      x = line_height = 0;
    }
    if (gtk_widget_get_hexpand(child))
      place.width = MAX(place.width, width - x);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL, NULL);
    place.x = x;
    place.y = y;
    if (allocates)
      gtk_widget_size_allocate(child, &place, -1);
    x += place.width + GAP;
    line_height = MAX(line_height, place.height);
  }
  return y + line_height;
}

static void measure(GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
  int least = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(box); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_should_layout(child))
      least = MAX(least, measure_width(child, 0));
  if (orientation == GTK_ORIENTATION_VERTICAL)
    least = lay_out(box, for_size >= 0 ? for_size : G_MAXINT / 2, FALSE);
  *minimum = *natural = least;
  *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *box, int width, int height, int baseline)
{
  lay_out(box, width, TRUE);
}

GtkWidget *kiln_wrap_box_new(void)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_layout_manager(box, gtk_custom_layout_new(get_request_mode, measure, allocate));
  return box;
}
