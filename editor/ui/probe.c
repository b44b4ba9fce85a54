#include "editor/ui/probe.h"

#include "shared/base/json.h"

enum {
  INTERVAL_MILLISECONDS = 50
};

static void set_numbers(JsonObject *object, const char *key, const double *values, guint count)
{
  JsonArray *array = json_array_new();
  for (guint i = 0; i < count; i++)
    json_array_add_double_element(array, values[i]);
  json_object_set_array_member(object, key, array);
}

/* In the window's surface, also for a widget in a popover. */
static gboolean locate(GtkWidget *widget, graphene_rect_t *bounds)
{
  GtkNative *native = gtk_widget_get_native(widget);
  GdkSurface *surface = gtk_native_get_surface(native);
  double x, y;
  gtk_native_get_surface_transform(native, &x, &y);
  if (GDK_IS_POPUP(surface)) {
    x += gdk_popup_get_position_x(GDK_POPUP(surface));
    y += gdk_popup_get_position_y(GDK_POPUP(surface));
  }
  if (!gtk_widget_compute_bounds(widget, GTK_WIDGET(native), bounds))
    return FALSE;
  graphene_rect_offset(bounds, (float)x, (float)y);
  return bounds->size.width > 0;
}

static void add_widgets(JsonObject *report, JsonObject *widgets, JsonArray *labels, GtkWidget *widget)
{
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(widget))
    return;
  if (!g_str_equal(gtk_widget_get_name(widget), G_OBJECT_TYPE_NAME(widget)) && locate(widget, &bounds))
    set_numbers(widgets, gtk_widget_get_name(widget),
                (double[]){bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height}, 4);
  if (g_str_equal(gtk_widget_get_name(widget), "best-finding"))
    json_object_set_string_member(report, "best_finding", gtk_label_get_text(GTK_LABEL(widget)));
  if (GTK_IS_LABEL(widget))
    json_array_add_string_element(labels, gtk_label_get_text(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    add_widgets(report, widgets, labels, child);
}

static void add_view(JsonObject *report, KilnWorkspace *workspace)
{
  const KilnSessionState *state = kiln_session_get_state(kiln_workspace_get_session(workspace));
  const KilnCamera *camera = &kiln_viewport_get_view(kiln_workspace_get_viewport(workspace))->camera;
  set_numbers(report, "camera",
              (double[]){camera->eye.x, camera->eye.y, camera->eye.z, camera->yaw, camera->pitch}, 5);
  json_object_set_int_member(report, "selected", kiln_stage_get_last_selected(state->stage));

  vec2s handle;
  if (kiln_toolbox_get_turn_handle(state->toolbox, &handle))
    set_numbers(report, "turn_handle", (double[]){handle.x, handle.y}, 2);
}

static void add_session(JsonObject *report, KilnWorkspace *workspace)
{
  const KilnSessionState *state = kiln_session_get_state(kiln_workspace_get_session(workspace));
  const KilnHistory *history = state->project->history;
  JsonArray *steps = json_array_new();
  for (guint i = 0; i < kiln_history_get_position(history); i++)
    json_array_add_string_element(steps, kiln_history_get_name(history, i));
  json_object_set_array_member(report, "steps", steps);
  json_object_set_boolean_member(report, "settled", kiln_workspace_is_settled(workspace));
  json_object_set_boolean_member(report, "dirty", kiln_project_is_dirty(state->project));
  json_object_set_boolean_member(report, "playing", state->game != NULL);
  json_object_set_int_member(report, "tick", (gint64)state->game_status.tick);
  if (state->stage != NULL)
    add_view(report, workspace);
}

static gboolean write_report(gpointer data)
{
  KilnWindow *window = data;
  if (gtk_window_get_application(GTK_WINDOW(window)) == NULL)
    return G_SOURCE_REMOVE;

  g_autoptr(JsonObject) report = json_object_new();
  JsonObject *widgets = json_object_new();
  JsonArray *labels = json_array_new();
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *each = windows; each != NULL; each = each->next)
    add_widgets(report, widgets, labels, each->data);
  json_object_set_object_member(report, "widgets", widgets);
  json_object_set_array_member(report, "labels", labels);
  json_object_set_int_member(report, "time", g_get_monotonic_time());
  json_object_set_boolean_member(report, "active", gtk_window_is_active(GTK_WINDOW(window)));
  if (kiln_window_get_workspace(window) != NULL)
    add_session(report, kiln_window_get_workspace(window));

  g_autofree char *text = kiln_json_format(report);
  g_file_set_contents_full(g_object_get_data(G_OBJECT(window), "probe"), text, -1,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
  return G_SOURCE_CONTINUE;
}

void kiln_probe_start(KilnWindow *window, const char *filename)
{
  g_object_set_data_full(G_OBJECT(window), "probe", g_strdup(filename), g_free);
  g_timeout_add_full(G_PRIORITY_DEFAULT, INTERVAL_MILLISECONDS, write_report, g_object_ref(window),
                     g_object_unref);
}
