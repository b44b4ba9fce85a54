#include "editor/ui/steady-scroll.h"

#define PIXELS_KEY "pending-scroll"

enum {
  PIXELS_A_NOTCH = 48
};

static gboolean apply(GtkWidget *scroller, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_autofree double *pixels = g_object_steal_data(G_OBJECT(scroller), PIXELS_KEY);
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + *pixels);
  return G_SOURCE_REMOVE;
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double right, double down,
                          GtkWidget *scroller)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  if (gtk_adjustment_get_upper(adjustment) <= gtk_adjustment_get_page_size(adjustment))
    return GDK_EVENT_PROPAGATE;

  double *pixels = g_object_get_data(G_OBJECT(scroller), PIXELS_KEY);
  if (pixels == NULL) {
    pixels = g_new0(double, 1);
    g_object_set_data_full(G_OBJECT(scroller), PIXELS_KEY, pixels, g_free);
    gtk_widget_add_tick_callback(scroller, apply, NULL, NULL);
  }
  *pixels += gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? down * PIXELS_A_NOTCH
                                                                                       : down;
  return GDK_EVENT_STOP;
}

void kiln_scroller_steady(GtkScrolledWindow *scroller)
{
  if (gtk_check_version(4, 12, 0) == NULL)
    return;
  GtkEventController *controller = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
  g_signal_connect(controller, "scroll", G_CALLBACK(on_scroll), scroller);
  gtk_widget_add_controller(GTK_WIDGET(scroller), controller);
}
