#include "editor/ui/watch-widgets.h"

typedef struct {
  void (*notice)(GtkWidget *widget);
} Watch;

static gboolean on_emitted(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer watch)
{
  ((const Watch *)watch)->notice(g_value_get_object(&values[0]));
  return TRUE;
}

void kiln_watch_all_widgets(const char *signal, void (*notice)(GtkWidget *widget))
{
  /* The signals exist only once the class does. */
  g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
  Watch watch = {notice};
  g_signal_add_emission_hook(g_signal_lookup(signal, GTK_TYPE_WIDGET), 0, on_emitted,
                             g_memdup2(&watch, sizeof watch), g_free);
}
