#include "editor/ui/probe.h"

#include "editor/tools/select-tool.h"
#include "editor/ui/accessibility.h"
#include "editor/ui/dialogue/dialogue-designer.h"
#include "editor/ui/entity/wiring-pane.h"
#include "editor/ui/gui/page-view.h"
#include "editor/ui/keymap.h"
#include "editor/ui/widgets.h"
#include "shared/base/json.h"

enum {
  INTERVAL_MILLISECONDS = 50
};

static guint n_wake_ups; /* Of the main loop, since the last report. */

static int count_wake_up(GPollFD *files, guint n_files, int timeout)
{
  n_wake_ups++;
  return g_poll(files, n_files, timeout);
}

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

static void check_accessibility(JsonObject *report, GtkWidget *widget)
{
  const char *fault = kiln_accessibility_check(widget);
  if (fault == NULL)
    return;
  g_autofree char *text =
      g_strdup_printf("%s (%s) in %s: %s", gtk_widget_get_name(widget), G_OBJECT_TYPE_NAME(widget),
                      gtk_widget_get_name(gtk_widget_get_parent(widget)), fault);
  json_array_add_string_element(json_object_get_array_member(report, "inaccessible"), text);
}

/* What a named field or text view holds. */
static void add_text(JsonObject *texts, GtkWidget *widget)
{
  if (g_str_equal(gtk_widget_get_name(widget), G_OBJECT_TYPE_NAME(widget)))
    return;
  g_autofree char *text = GTK_IS_TEXT_VIEW(widget) ? kiln_code_view_dup_text(widget) : NULL;
  if (text != NULL || GTK_IS_EDITABLE(widget))
    json_object_set_string_member(texts, gtk_widget_get_name(widget),
                                  text != NULL ? text : gtk_editable_get_text(GTK_EDITABLE(widget)));
}

static void add_widgets(JsonObject *report, JsonObject *widgets, JsonArray *labels, GtkWidget *widget)
{
  graphene_rect_t bounds;
  if (!gtk_widget_get_mapped(widget))
    return;
  if (!g_str_equal(gtk_widget_get_name(widget), G_OBJECT_TYPE_NAME(widget)) && locate(widget, &bounds))
    set_numbers(widgets, gtk_widget_get_name(widget),
                (double[]){bounds.origin.x, bounds.origin.y, bounds.size.width, bounds.size.height}, 4);
  if (json_object_has_member(report, "inaccessible"))
    check_accessibility(report, widget);
  if (g_str_equal(gtk_widget_get_name(widget), "best-finding"))
    json_object_set_string_member(report, "best_finding", gtk_label_get_text(GTK_LABEL(widget)));
  if (KILN_IS_WIRING_PANE(widget))
    json_object_set_object_member(report, "graph", kiln_wiring_pane_describe(KILN_WIRING_PANE(widget)));
  if (KILN_IS_PAGE_VIEW(widget))
    json_object_set_array_member(report, "page", kiln_page_view_describe(KILN_PAGE_VIEW(widget)));
  JsonObject *dialogue = kiln_dialogue_designer_describe(widget);
  if (dialogue != NULL)
    json_object_set_object_member(report, "dialogue", dialogue);
  add_text(json_object_get_object_member(report, "texts"), widget);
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

  json_object_set_int_member(report, "n_selected", kiln_stage_get_selection(state->stage)->len);

  KilnGizmo gizmo;
  JsonObject *handles = json_object_new();
  gboolean has_gizmo = kiln_select_tool_get_gizmo(state->toolbox, &gizmo);
  for (KilnHandle handle = KILN_HANDLE_PLANE; has_gizmo && handle < KILN_N_HANDLES; handle++) {
    vec2s point;
    if (kiln_gizmo_locate(&gizmo, kiln_stage_get_view(state->stage), handle, &point))
      set_numbers(handles, kiln_handle_names[handle], (double[]){point.x, point.y}, 2);
  }
  json_object_set_object_member(report, "handles", handles);
}

static void add_tabs(JsonObject *report, KilnTabs *tabs)
{
  g_autoptr(GPtrArray) paths = kiln_tabs_list_paths(tabs);
  JsonArray *array = json_array_new();
  for (guint i = 0; i < paths->len; i++)
    json_array_add_string_element(array, paths->pdata[i]);
  json_object_set_array_member(report, "tabs", array);
  json_object_set_int_member(report, "n_living_pages", kiln_tabs_count_living_pages(tabs));
  json_object_set_string_member(report, "tab", kiln_tabs_get_shown_path(tabs));
}

static void add_keys(JsonObject *report)
{
  JsonArray *bindings = json_array_new();
  KILN_FOREACH_ACTION (info) {
    g_auto(GStrv) keys = kiln_keymap_dup_keys(info);
    g_autofree char *joined = g_strjoinv("|", keys);
    JsonObject *binding = json_object_new();
    json_object_set_string_member(binding, "label", info->label);
    json_object_set_string_member(binding, "default", info->keys);
    json_object_set_string_member(binding, "keys", joined);
    json_object_set_boolean_member(binding, "asks", info->asks);
    json_array_add_object_element(bindings, binding);
  }
  json_object_set_array_member(report, "actions", bindings);
}

static void add_session(JsonObject *report, KilnWorkspace *workspace)
{
  const KilnSessionState *state = kiln_session_get_state(kiln_workspace_get_session(workspace));
  const KilnHistory *history = state->project->history;
  JsonArray *steps = json_array_new();
  for (guint i = 0; i < kiln_history_get_position(history); i++)
    json_array_add_string_element(steps, kiln_history_get_name(history, i));
  json_object_set_array_member(report, "steps", steps);
  add_tabs(report, kiln_workspace_get_tabs(workspace));
  json_object_set_boolean_member(report, "settled", kiln_workspace_is_settled(workspace));
  json_object_set_boolean_member(report, "dirty", kiln_project_is_dirty(state->project));
  json_object_set_boolean_member(report, "playing", state->game != NULL);
  json_object_set_boolean_member(report, "animating", state->animates);
  json_object_set_boolean_member(report, "loading", state->is_loading_map);
  if (state->shell != NULL)
    json_object_set_object_member(report, "game", kiln_shell_describe(state->shell));
  json_object_set_int_member(report, "tick", (gint64)state->game_status.tick);
  if (state->stage != NULL)
    add_view(report, workspace);
}

/* Tests of names and keys ask for them by choosing GTK's accessibility backend for tests. */
static char *dup_description(KilnWindow *window)
{
  g_autoptr(JsonObject) report = json_object_new();
  if (g_strcmp0(g_getenv("GTK_A11Y"), "test") == 0) {
    json_object_set_array_member(report, "inaccessible", json_array_new());
    add_keys(report);
  }
  JsonObject *widgets = json_object_new();
  JsonArray *labels = json_array_new();
  json_object_set_object_member(report, "texts", json_object_new());
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (GList *each = windows; each != NULL; each = each->next)
    add_widgets(report, widgets, labels, each->data);
  json_object_set_object_member(report, "widgets", widgets);
  json_object_set_array_member(report, "labels", labels);
  json_object_set_boolean_member(report, "active", gtk_window_is_active(GTK_WINDOW(window)));
  if (kiln_window_get_workspace(window) != NULL)
    add_session(report, kiln_window_get_workspace(window));

  return kiln_json_format(report);
}

static gboolean write_report(gpointer data);

/* Reports share the priority of drawing, and the interval counts from the end of the last one. Otherwise slow
 * reports would keep layout from running, and go on giving the old places of widgets. */
static void schedule_report(GObject *window)
{
  g_timeout_add_full(GDK_PRIORITY_REDRAW, INTERVAL_MILLISECONDS, write_report, g_object_ref(window),
                     g_object_unref);
}

/* "quiet" counts the reports in a row for which nothing else woke the editor. Nothing can have changed
 * between those. */
static gboolean write_report(gpointer data)
{
  static guint n_quiet;
  GObject *window = data;
  if (gtk_window_get_application(GTK_WINDOW(window)) == NULL)
    return G_SOURCE_REMOVE;

  n_quiet = n_wake_ups == 1 ? n_quiet + 1 : 0;
  n_wake_ups = 0;
  if (n_quiet <= 1)
    g_object_set_data_full(window, "description", dup_description(KILN_WINDOW(window)), g_free);
  const char *members = strchr(g_object_get_data(window, "description"), '{') + 1;
  g_autofree char *text = g_strdup_printf("{\"time\": %" G_GINT64_FORMAT ", \"quiet\": %u,%s",
                                          g_get_monotonic_time(), n_quiet, members);
  g_file_set_contents_full(g_object_get_data(G_OBJECT(window), "probe"), text, -1,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, NULL);
  schedule_report(window);
  return G_SOURCE_REMOVE;
}

void kiln_probe_start(KilnWindow *window, const char *filename)
{
  g_object_set_data_full(G_OBJECT(window), "probe", g_strdup(filename), g_free);
  g_main_context_set_poll_func(NULL, count_wake_up);
  schedule_report(G_OBJECT(window));
}
