#include "editor/ui/assets/entry-view.h"

#include "editor/assets/ownership.h"
#include "editor/ui/asset-drag.h"
#include "editor/ui/assets/file-jobs.h"
#include "editor/ui/assets/file-menu.h"
#include "editor/ui/widgets.h"
#include "editor/ui/workspace.h"

enum {
  TILE_PICTURE_SIDE = 60,
  ROW_PICTURE_SIDE = 20,
  MARK_SIDE = 11,
  ARROW_SIDE = 12,
  INDENT = 10
};

struct _KilnEntryView {
  GtkBox parent;
  KilnBrowser *browser;
  char *path; /* NULL for what is no file. */
  GtkWidget *picture, *title, *mark;
  GtkWidget *arrow, *detail; /* A tile has neither. */
};

G_DEFINE_FINAL_TYPE(KilnEntryView, kiln_entry_view, GTK_TYPE_BOX)

KilnItem *kiln_items_add_entry(GPtrArray *items, const char *path)
{
  g_autofree char *name = kiln_entry_dup_name(path), *key = g_strconcat(KILN_FILE_PREFIX, path, NULL);
  KilnItem *item = kiln_items_add(items, name, NULL, key, 0);
  item->tooltip = g_strdup(path);
  return item;
}

static gboolean is_shown_already(GListStore *store, guint position, const KilnItem *item)
{
  g_autoptr(KilnItem) shown = g_list_model_get_item(G_LIST_MODEL(store), position);
  return g_str_equal(shown->key, item->key) && g_str_equal(shown->title, item->title) &&
         shown->number == item->number && shown->icon == item->icon;
}

void kiln_items_update(GListStore *store, const GPtrArray *items)
{
  guint n_shown = g_list_model_get_n_items(G_LIST_MODEL(store)), most = MIN(n_shown, items->len);
  guint n_first = 0, n_last = 0;
  while (n_first < most && is_shown_already(store, n_first, items->pdata[n_first]))
    n_first++;
  while (n_first + n_last < most &&
         is_shown_already(store, n_shown - 1 - n_last, items->pdata[items->len - 1 - n_last]))
    n_last++;
  if (n_first + n_last < MAX(n_shown, items->len))
    g_list_store_splice(store, n_first, n_shown - n_first - n_last,
                        items->len > 0 ? items->pdata + n_first : NULL, items->len - n_first - n_last);
}

const char *kiln_entry_view_get_path(KilnEntryView *self)
{
  return self->path;
}

static gboolean is_file(KilnEntryView *self)
{
  return self->path != NULL && !kiln_entry_is_folder(self->path);
}

static void show_standing(KilnEntryView *self)
{
  KilnVfs *vfs = kiln_browser_get_project(self->browser)->vfs;
  KilnFileStanding standing =
      is_file(self) ? kiln_file_get_standing(vfs, self->path, NULL) : KILN_FILE_IS_OWN;
  gboolean is_changed = standing != KILN_FILE_IS_INHERITED;
  gtk_widget_set_visible(self->mark, standing != KILN_FILE_IS_OWN);
  gtk_widget_set_name(self->mark, is_changed ? "overrides" : "inherited");
  gtk_widget_set_css_classes(self->mark, (const char *[]){"file-mark", is_changed ? "changed" : NULL, NULL});
  gtk_image_set_from_icon_name(GTK_IMAGE(self->mark),
                               is_changed ? "document-edit-symbolic" : "kiln-inherited-symbolic");
}

/* Setting a tooltip asks the display where the pointer is, which is too slow for each tile that scrolls by.
 */
static gboolean on_query_tooltip(KilnEntryView *self, int x, int y, gboolean is_by_keyboard,
                                 GtkTooltip *tooltip)
{
  /* Behind a dialog, GTK would place it off the screen. */
  gboolean is_in_front = gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
  if (!is_in_front || self->path == NULL || *self->path == '\0')
    return FALSE;
  KilnVfs *vfs = kiln_browser_get_project(self->browser)->vfs;
  g_autofree char *origin = is_file(self) ? kiln_file_dup_standing_text(vfs, self->path) : NULL;
  g_autofree char *text = g_strjoin("\n", self->path, origin, NULL);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

/* An edit may make an overriding file the same as the inherited one, or differ again. */
static void on_content_changed(KilnEntryView *self)
{
  if (gtk_widget_get_visible(self->mark) &&
      kiln_project_find_document(kiln_browser_get_project(self->browser), self->path) != NULL)
    show_standing(self);
}

/* A tile's two short lines break at spaces, and its picture says what kind of file it is. */
static char *dup_short_title(const char *title)
{
  gboolean is_told = kiln_path_has_extension(title, ".xml") || kiln_file_get_kind(title) != KILN_FILE_OTHER;
  return g_strdelimit(is_told ? kiln_path_dup_without_extension(title) : g_strdup(title), "_", ' ');
}

void kiln_entry_view_bind(KilnEntryView *self, const KilnItem *item)
{
  g_free(self->path);
  self->path = g_strdup(item->tooltip);
  gboolean is_folder = self->path != NULL && kiln_entry_is_folder(self->path);
  gtk_widget_set_name(GTK_WIDGET(self), item->key);
  if (self->arrow != NULL) {
    g_autofree char *name = g_strconcat("files/", self->path, NULL);
    gtk_widget_set_name(GTK_WIDGET(self), name);
    gtk_widget_set_margin_start(self->arrow, (int)item->number * INDENT);
    gtk_widget_set_visible(self->arrow, *item->detail == '\0');
    gtk_image_set_from_icon_name(GTK_IMAGE(self->arrow), item->icon);
    kiln_label_set_or_hide(self->detail, *item->detail != '\0' ? item->detail : NULL);
  }
  g_autofree char *title = self->arrow != NULL ? g_strdup(item->title) : dup_short_title(item->title);
  gtk_label_set_text(GTK_LABEL(self->title), title);
  kiln_thumbnails_show(kiln_browser_get_thumbnails(self->browser), GTK_IMAGE(self->picture),
                       is_folder ? NULL : item->key);
  if (is_folder) {
    gtk_image_set_from_icon_name(GTK_IMAGE(self->picture),
                                 self->arrow == NULL && item->icon != NULL ? item->icon : "folder-symbolic");
    gtk_widget_add_css_class(self->picture, "kind-icon");
  }
  show_standing(self);
}

static gboolean is_secondary(GtkGesture *click)
{
  return gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) == GDK_BUTTON_SECONDARY;
}

/* The list must not also take a double click as its own. */
static void on_pressed(GtkGesture *click, int n_presses, double x, double y, KilnEntryView *self)
{
  if (n_presses == 2 || is_secondary(click))
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_released(GtkGesture *click, int n_presses, double x, double y, KilnEntryView *self)
{
  if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) == GDK_BUTTON_PRIMARY)
    g_signal_emit_by_name(self, n_presses == 2 ? "opened" : "clicked");
  else if (is_secondary(click) && self->path != NULL && *self->path != '\0')
    kiln_file_menu_show(self->browser, GTK_WIDGET(self), self->path, x, y);
}

/* A map shows the thing itself under the pointer, so no picture need follow it there. */
static gboolean is_shown_by_map(KilnEntryView *self)
{
  KilnTabs *tabs = kiln_workspace_get_tabs(KILN_WORKSPACE(kiln_browser_get_workspace(self->browser)));
  const char *shown = kiln_tabs_get_shown_path(tabs);
  g_autofree char *key = kiln_file_dup_tool_key(self->path);
  return self->arrow == NULL && shown != NULL && kiln_path_is_map(shown) && key != NULL &&
         !g_str_has_prefix(key, KILN_GROUND_PREFIX);
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, KilnEntryView *self)
{
  if (self->path == NULL || *self->path == '\0')
    return NULL;
  const int offset = -8;
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(self->picture);
  g_autoptr(GdkPaintable) icon =
      is_shown_by_map(self) ? gdk_paintable_new_empty(1, 1) : gdk_paintable_get_current_image(live);
  gtk_drag_source_set_icon(source, icon, offset, offset);
  return kiln_asset_drag_content_new(self->path);
}

/* Where a drop would move the dragged file to, or NULL. */
static char *dup_destination(KilnEntryView *self, const char *dragged)
{
  if (dragged == NULL || self->path == NULL || !kiln_entry_is_folder(self->path) ||
      (kiln_entry_is_folder(dragged) && g_str_has_prefix(self->path, dragged)))
    return NULL;
  g_autofree char *parent = kiln_entry_dup_parent(dragged);
  return g_str_equal(parent, self->path) ? NULL : g_strconcat(self->path, dragged + strlen(parent), NULL);
}

static GdkDragAction on_drag_motion(GtkDropTarget *target, double x, double y, KilnEntryView *self)
{
  const GValue *value = gtk_drop_target_get_value(target);
  g_autofree char *destination = dup_destination(self, kiln_asset_drag_get_path(value));
  if (value != NULL && destination == NULL)
    gtk_drop_target_reject(target);
  return destination != NULL ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y, KilnEntryView *self)
{
  g_autofree char *destination = dup_destination(self, kiln_asset_drag_get_path(value));
  if (destination != NULL)
    kiln_file_jobs_move(self->browser, kiln_asset_drag_get_path(value), destination, NULL);
  return destination != NULL;
}

static KilnEntryView *entry_view_new(KilnBrowser *browser, GtkOrientation orientation, int picture_side)
{
  KilnEntryView *self = g_object_new(KILN_TYPE_ENTRY_VIEW, "orientation", orientation, "spacing", 3, NULL);
  self->browser = browser;
  self->picture = kiln_styled(g_object_new(GTK_TYPE_IMAGE, "pixel-size", picture_side, "valign",
                                           GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL),
                              "thumbnail");
  self->title = kiln_label_new("", "");
  self->mark = g_object_new(GTK_TYPE_IMAGE, "pixel-size", MARK_SIDE, "halign", GTK_ALIGN_END, NULL);
  g_signal_connect_object(browser, "listing-changed", G_CALLBACK(show_standing), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(browser, "content-changed", G_CALLBACK(on_content_changed), self,
                          G_CONNECT_SWAPPED);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);

  GtkGesture *click = gtk_gesture_click_new();
  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = kiln_asset_drop_target_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
  g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect(click, "released", G_CALLBACK(on_released), self);
  g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), self);
  g_signal_connect(target, "motion", G_CALLBACK(on_drag_motion), self);
  g_signal_connect(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
  return self;
}

GtkWidget *kiln_entry_tile_new(KilnBrowser *browser)
{
  KilnEntryView *self = entry_view_new(browser, GTK_ORIENTATION_VERTICAL, TILE_PICTURE_SIDE);
  GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "child", self->picture, "halign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_valign(self->mark, GTK_ALIGN_START);
  gtk_overlay_add_overlay(GTK_OVERLAY(frame), self->mark);
  g_object_set(kiln_styled(self->title, "caption"), "xalign", 0.5, "yalign", 0.0, "width-chars", 11,
               "max-width-chars", 11, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 2,
               "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append(GTK_BOX(self), frame);
  gtk_box_append(GTK_BOX(self), self->title);
  return kiln_styled(GTK_WIDGET(self), "file-tile");
}

GtkWidget *kiln_entry_row_new(KilnBrowser *browser)
{
  KilnEntryView *self = entry_view_new(browser, GTK_ORIENTATION_HORIZONTAL, ROW_PICTURE_SIDE);
  self->arrow = g_object_new(GTK_TYPE_IMAGE, "pixel-size", ARROW_SIDE, "width-request", ARROW_SIDE, NULL);
  self->detail = kiln_label_new("", "caption dim-label");
  g_object_set(self->title, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_object_set(self->detail, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_widget_set_valign(self->mark, GTK_ALIGN_CENTER);
  GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                  "valign", GTK_ALIGN_CENTER, "margin-start", 2, NULL);
  gtk_box_append(GTK_BOX(texts), self->title);
  gtk_box_append(GTK_BOX(texts), self->detail);
  gtk_box_append(GTK_BOX(self), self->arrow);
  gtk_box_append(GTK_BOX(self), self->picture);
  gtk_box_append(GTK_BOX(self), texts);
  gtk_box_append(GTK_BOX(self), self->mark);
  return kiln_styled(GTK_WIDGET(self), "file-row");
}

static void kiln_entry_view_finalize(GObject *object)
{
  g_free(KILN_ENTRY_VIEW(object)->path);
  G_OBJECT_CLASS(kiln_entry_view_parent_class)->finalize(object);
}

static void kiln_entry_view_class_init(KilnEntryViewClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_entry_view_finalize;
  g_signal_new("clicked", KILN_TYPE_ENTRY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("opened", KILN_TYPE_ENTRY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_entry_view_init(KilnEntryView *self)
{
}
