#include "editor/ui/focus-mends.h"

#include "editor/ui/watch-widgets.h"

/* The outermost closed one that holds the focus, or NULL. */
static GtkWidget *find_closed_popover(GtkWindow *window)
{
  GtkWidget *closed = NULL;
  for (GtkWidget *each = gtk_window_get_focus(window); each != NULL; each = gtk_widget_get_parent(each))
    if (GTK_IS_POPOVER(each) && !gtk_widget_get_visible(each))
      closed = each;
  return closed;
}

static gboolean leave_closed_popover(gpointer window)
{
  GtkWidget *popover = find_closed_popover(window);
  if (popover == NULL)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_parent(popover) != NULL)
    gtk_widget_grab_focus(gtk_widget_get_parent(popover));
  if (find_closed_popover(window) != NULL)
    gtk_window_set_focus(window, NULL);
  return G_SOURCE_REMOVE;
}

/* The popover may be about to open, so this waits, though not for the next key. */
static void on_focus_moved(GtkWindow *window)
{
  if (find_closed_popover(window) != NULL)
    g_idle_add_full(G_PRIORITY_HIGH, leave_closed_popover, g_object_ref(window), g_object_unref);
}

void kiln_focus_keep_out_of_closed_popovers(GtkWindow *window)
{
  g_signal_connect(window, "notify::focus-widget", G_CALLBACK(on_focus_moved), NULL);
}

static void close_if_open(GtkWidget *unmapped)
{
  if (GTK_IS_POPOVER(unmapped))
    gtk_widget_set_visible(unmapped, FALSE);
}

void kiln_popovers_close_with_their_parents(void)
{
  kiln_watch_all_widgets("unmap", close_if_open);
}

static gboolean is_within(GtkWidget *widget, GtkWidget *area)
{
  return widget != NULL && area != NULL && (widget == area || gtk_widget_is_ancestor(widget, area));
}

void kiln_focus_leave(GtkWidget *area, GtkWidget *kept)
{
  GtkRoot *root = gtk_widget_get_root(area);
  GtkWidget *focus = gtk_root_get_focus(root);
  if (is_within(focus, area) && !is_within(focus, kept))
    gtk_root_set_focus(root, NULL);
}
