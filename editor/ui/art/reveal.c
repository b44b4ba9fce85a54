#include "editor/ui/art/reveal.h"

typedef struct {
  GtkWidget *last;
  double margin;
  gboolean has_waited; /* For one frame, in which the layout is made. */
} Request;

static void request_free(gpointer request)
{
  g_object_unref(((Request *)request)->last);
  g_free(request);
}

static gboolean scroll(GtkWidget *first, GdkFrameClock *clock, gpointer data)
{
  Request *request = data;
  if (!request->has_waited) {
    request->has_waited = TRUE;
    return G_SOURCE_CONTINUE;
  }
  GtkWidget *viewport = gtk_widget_get_ancestor(first, GTK_TYPE_VIEWPORT);
  GtkWidget *content = gtk_viewport_get_child(GTK_VIEWPORT(viewport));
  graphene_rect_t top, bottom;
  if (gtk_widget_get_mapped(first) && gtk_widget_compute_bounds(first, content, &top) &&
      gtk_widget_compute_bounds(request->last, content, &bottom))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              top.origin.y - request->margin,
                              bottom.origin.y + bottom.size.height + request->margin / 2);
  return G_SOURCE_REMOVE;
}

void kiln_reveal_soon(GtkWidget *first, GtkWidget *last, double margin)
{
  Request *request = g_new(Request, 1);
  *request = (Request){g_object_ref(last), margin};
  gtk_widget_add_tick_callback(first, scroll, request, request_free);
}
