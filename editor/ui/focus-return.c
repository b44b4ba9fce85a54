#include "editor/ui/focus-return.h"

#define ENDED_WITH_ENTER "ended-with-enter"

static gboolean note_key(GObject *pane, guint key)
{
  g_object_set_data(pane, ENDED_WITH_ENTER,
                    GINT_TO_POINTER(key == GDK_KEY_Return || key == GDK_KEY_KP_Enter));
  return GDK_EVENT_PROPAGATE;
}

static void forget_enter(GObject *pane)
{
  g_object_set_data(pane, ENDED_WITH_ENTER, NULL);
}

static void on_pointer_moved(GtkWidget *viewport, GtkWidget *pane)
{
  if (g_object_steal_data(G_OBJECT(pane), ENDED_WITH_ENTER) == NULL)
    return;
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(pane));
  if (GTK_IS_TEXT(focus) && gtk_widget_is_ancestor(focus, pane))
    gtk_widget_grab_focus(viewport);
}

void kiln_focus_return_attach(GtkWidget *pane, KilnViewport *viewport)
{
  GtkEventController *keys =
      g_object_new(GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *clicks =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(note_key), pane);
  g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(forget_enter), pane);
  gtk_widget_add_controller(pane, keys);
  gtk_widget_add_controller(pane, clicks);
  g_signal_connect_object(viewport, "pointer-moved", G_CALLBACK(on_pointer_moved), pane, 0);
}
