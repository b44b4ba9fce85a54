#include "editor/ui/map-page.h"

#include "editor/ui/quality-menu.h"

enum {
  PROGRESS_MILLISECONDS = 100,
  QUIET_TICKS = 2
};

struct _KilnMapPage {
  AdwBin parent;
  KilnSession *session;
  KilnViewport *viewport;
  guint progress_source, busy_ticks;
  gboolean is_updating;

  GtkOverlay *overlay;
  GtkMenuButton *quality_button;
  GtkWidget *tools, *selection_bar, *brush_bar, *sculpt_modes, *strength_control, *no_map, *progress_box;
  GtkWidget *tile_bar;
  GtkAdjustment *radius, *strength;
  GtkLabel *radius_label, *strength_label, *progress_label;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE(KilnMapPage, kiln_map_page, ADW_TYPE_BIN)

/* Work that ends within a moment shows no bar, which would only flicker. */
static gboolean update_progress(gpointer data)
{
  KilnMapPage *self = data;
  const char *label = kiln_session_get_state(self->session)->job_label;
  double fraction = label != NULL ? kiln_session_get_job_progress(self->session)
                                  : kiln_viewport_get_progress(self->viewport);
  gboolean is_busy = label != NULL || fraction >= 0;
  self->busy_ticks = is_busy ? self->busy_ticks + 1 : 0;
  gtk_widget_set_visible(self->progress_box, self->busy_ticks > QUIET_TICKS);
  if (!is_busy) {
    self->progress_source = 0;
    return G_SOURCE_REMOVE;
  }

  gtk_label_set_text(self->progress_label, label != NULL ? label : _("Loading art…"));
  if (fraction >= 0)
    gtk_progress_bar_set_fraction(self->progress_bar, fraction);
  else
    gtk_progress_bar_pulse(self->progress_bar);
  return G_SOURCE_CONTINUE;
}

static void watch_progress(KilnMapPage *self)
{
  gboolean is_busy = kiln_session_get_state(self->session)->job_label != NULL ||
                     kiln_viewport_get_progress(self->viewport) >= 0;
  if (is_busy && self->progress_source == 0)
    self->progress_source = g_timeout_add(PROGRESS_MILLISECONDS, update_progress, self);
}

/* The slider is logarithmic, since brushes range from a footpath to a mountain. */
static void update_brush(KilnMapPage *self, KilnToolbox *toolbox)
{
  const KilnToolSettings *settings = kiln_toolbox_get_settings(toolbox);
  float smallest, largest;
  kiln_toolbox_get_radius_range(toolbox, &smallest, &largest);
  self->is_updating = TRUE;
  gtk_adjustment_configure(self->radius, log2f(settings->brush_radius), log2f(smallest), log2f(largest), 0.1,
                           0.5, 0);
  gtk_adjustment_set_value(self->strength, settings->brush_strength);
  self->is_updating = FALSE;

  g_autofree char *radius = g_strdup_printf("%.1f m", settings->brush_radius);
  g_autofree char *strength = g_strdup_printf("%.0f%%", 100 * settings->brush_strength);
  gtk_label_set_text(self->radius_label, radius);
  gtk_label_set_text(self->strength_label, strength);
}

static void update(KilnMapPage *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gboolean is_editing = state->toolbox != NULL && state->game == NULL;
  KilnToolKind tool = is_editing ? kiln_toolbox_get_tool(state->toolbox) : KILN_N_TOOLS;
  gtk_widget_set_visible(self->tools, is_editing);
  gtk_widget_set_visible(self->no_map, state->stage == NULL && !state->is_loading_map);
  gtk_widget_set_visible(self->selection_bar,
                         tool == KILN_TOOL_SELECT && kiln_stage_get_last_selected(state->stage) != 0);
  gtk_widget_set_visible(self->brush_bar, tool == KILN_TOOL_SCULPT || tool == KILN_TOOL_PAINT);
  gtk_widget_set_visible(self->tile_bar, tool == KILN_TOOL_TILES);
  gtk_widget_set_visible(self->sculpt_modes, tool == KILN_TOOL_SCULPT);
  watch_progress(self);
  if (!is_editing)
    return;

  /* A tile is painted, or cut out, or it is not. */
  gboolean is_by_tile = tool == KILN_TOOL_SCULPT
                            ? kiln_toolbox_get_settings(state->toolbox)->sculpt_mode == KILN_SCULPT_HOLES
                            : kiln_stage_get_map(state->stage)->terrain->shape.is_tiled;
  gtk_widget_set_visible(self->strength_control, !is_by_tile);
  update_brush(self, state->toolbox);
}

static void on_brush_adjusted(KilnMapPage *self)
{
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  if (self->is_updating || toolbox == NULL)
    return;
  kiln_toolbox_get_settings(toolbox)->brush_radius = (float)exp2(gtk_adjustment_get_value(self->radius));
  kiln_toolbox_get_settings(toolbox)->brush_strength = (float)gtk_adjustment_get_value(self->strength);
  update_brush(self, toolbox);
}

KilnMapPage *kiln_map_page_new(KilnSession *session, KilnViewport *viewport)
{
  KilnMapPage *self = g_object_new(KILN_TYPE_MAP_PAGE, NULL);
  self->session = session;
  self->viewport = viewport;
  gtk_overlay_set_child(self->overlay, GTK_WIDGET(viewport));
  gtk_menu_button_set_popover(self->quality_button, kiln_quality_menu_new(session));
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(viewport, "drawn", G_CALLBACK(watch_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->radius, "value-changed", G_CALLBACK(on_brush_adjusted), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->strength, "value-changed", G_CALLBACK(on_brush_adjusted), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void kiln_map_page_dispose(GObject *object)
{
  g_clear_handle_id(&KILN_MAP_PAGE(object)->progress_source, g_source_remove);
  G_OBJECT_CLASS(kiln_map_page_parent_class)->dispose(object);
}

static void kiln_map_page_class_init(KilnMapPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = kiln_map_page_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/map-page.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, overlay);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, quality_button);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, tools);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, selection_bar);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, brush_bar);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, tile_bar);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, sculpt_modes);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, strength_control);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, no_map);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_box);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, radius);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, strength);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, radius_label);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, strength_label);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_label);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_bar);
}

static void kiln_map_page_init(KilnMapPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
