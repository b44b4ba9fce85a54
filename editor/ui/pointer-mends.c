#include "editor/ui/pointer-mends.h"

#include "editor/ui/watch-widgets.h"

static void mend_tooltip(GtkWidget *widget)
{
  if (GTK_IS_NATIVE(widget) && g_str_equal(gtk_widget_get_css_name(widget), "tooltip")) {
    cairo_region_t *nowhere = cairo_region_create();
    gdk_surface_set_input_region(gtk_native_get_surface(GTK_NATIVE(widget)), nowhere);
    cairo_region_destroy(nowhere);
  }
}

void kiln_tooltips_let_clicks_through(void)
{
  kiln_watch_all_widgets("map", mend_tooltip);
}

/* A drop bubbles up to the window only when no target has taken it. */
static gboolean refuse_drop(GtkEventControllerLegacy *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type(event) != GDK_DROP_START)
    return GDK_EVENT_PROPAGATE;
  gdk_drop_finish(gdk_dnd_event_get_drop(event), 0);
  return GDK_EVENT_STOP;
}

static void mend_window(GtkWidget *widget)
{
  static const char key[] = "stray-drop-controller";
  if (GTK_IS_WINDOW(widget) && g_object_get_data(G_OBJECT(widget), key) == NULL) {
    GtkEventController *controller = gtk_event_controller_legacy_new();
    g_signal_connect(controller, "event", G_CALLBACK(refuse_drop), NULL);
    g_object_set_data(G_OBJECT(widget), key, controller);
    gtk_widget_add_controller(widget, controller);
  }
}

void kiln_windows_refuse_stray_drops(void)
{
  kiln_watch_all_widgets("map", mend_window);
}

typedef struct {
  GtkDropTarget *target;
  GdkDrop *drop;
} Visit;

static gboolean let_go(gpointer data)
{
  Visit *visit = data;
  gboolean is_attached = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(visit->target)) != NULL;
  if (is_attached && gtk_drop_target_get_current_drop(visit->target) == visit->drop)
    gtk_drop_target_reject(visit->target);
  g_object_unref(visit->target);
  g_object_unref(visit->drop);
  g_free(visit);
  return G_SOURCE_REMOVE;
}

/* A target may be in the middle of taking the drop, so this waits. */
static void on_drag_ended(GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop(target);
  if (drop == NULL)
    return;
  Visit visit = {g_object_ref(target), g_object_ref(drop)};
  g_idle_add_full(G_PRIORITY_DEFAULT, let_go, g_memdup2(&visit, sizeof visit), NULL);
}

static void follow_drag(GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop(target);
  GdkDrag *drag = drop != NULL ? gdk_drop_get_drag(drop) : NULL;
  if (drag == NULL)
    return;
  g_signal_connect_object(drag, "dnd-finished", G_CALLBACK(on_drag_ended), target, G_CONNECT_SWAPPED);
  g_signal_connect_object(drag, "cancel", G_CALLBACK(on_drag_ended), target, G_CONNECT_SWAPPED);
}

GtkDropTarget *kiln_drop_target_new(GType type, GdkDragAction actions)
{
  GtkDropTarget *target = gtk_drop_target_new(type, actions);
  g_signal_connect(target, "notify::current-drop", G_CALLBACK(follow_drag), NULL);
  return target;
}
