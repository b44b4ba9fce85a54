#include "editor/ui/map-page.h"

#include "editor/ui/bookmark-menu.h"
#include "editor/ui/live/timeline-bar.h"
#include "editor/ui/minimap-view.h"
#include "editor/ui/quality-menu.h"
#include "editor/ui/tool-bars.h"
#include "editor/ui/view-actions.h"

enum {
  PROGRESS_MILLISECONDS = 100,
  QUIET_TICKS = 2
};

struct _KilnMapPage {
  AdwBin parent;
  KilnSession *session;
  KilnViewport *viewport;
  guint progress_source, busy_ticks;

  GtkOverlay *overlay;
  KilnMinimapView *minimap;
  GtkMenuButton *quality_button, *overlays_button, *bookmarks_button;
  GtkWidget *view_bar, *no_map, *progress_box;
  GtkLabel *progress_label;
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

static void update(KilnMapPage *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  gtk_widget_set_visible(self->no_map, state->stage == NULL && !state->is_loading_map);
  gtk_widget_set_visible(self->view_bar, state->game == NULL);
  watch_progress(self);
}

/* A game's own GUI may be anywhere in the view, so in play nothing of the editor's lies over it. */
static GtkWidget *stack_on_timeline(KilnViewport *viewport, KilnSession *session)
{
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(column), GTK_WIDGET(viewport));
  gtk_box_append(GTK_BOX(column), kiln_timeline_bar_new(session));
  return column;
}

KilnMapPage *kiln_map_page_new(KilnSession *session, KilnViewport *viewport)
{
  KilnMapPage *self = g_object_new(KILN_TYPE_MAP_PAGE, NULL);
  self->session = session;
  self->viewport = viewport;
  gtk_overlay_set_child(self->overlay, stack_on_timeline(viewport, session));
  gtk_menu_button_set_popover(self->quality_button, kiln_quality_menu_new(session));
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(viewport, "drawn", G_CALLBACK(watch_progress), self, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover(self->bookmarks_button, kiln_bookmark_menu_new(session));
  gtk_menu_button_set_create_popup_func(self->overlays_button, kiln_view_actions_fill_overlay_menu, session,
                                        NULL);
  self->minimap = kiln_minimap_view_new(session, viewport);
  gtk_overlay_add_overlay(self->overlay, GTK_WIDGET(self->minimap));
  gtk_overlay_add_overlay(self->overlay, kiln_tool_bar_new(session));
  gtk_overlay_add_overlay(self->overlay, kiln_mode_bar_new(session));
  return self;
}

gboolean kiln_map_page_is_settled(KilnMapPage *self)
{
  return kiln_viewport_is_settled(self->viewport) && kiln_minimap_view_is_settled(self->minimap);
}

static gboolean kiln_map_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(KILN_MAP_PAGE(widget)->viewport));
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
  widget_class->grab_focus = kiln_map_page_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/map-page.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, overlay);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, quality_button);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, overlays_button);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, bookmarks_button);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, view_bar);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, no_map);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_box);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_label);
  gtk_widget_class_bind_template_child(widget_class, KilnMapPage, progress_bar);
}

static void kiln_map_page_init(KilnMapPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
