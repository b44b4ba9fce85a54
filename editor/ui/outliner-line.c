#include "editor/ui/outliner-line.h"

#include "editor/tools/entity-list.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/pointer-mends.h"
#include "editor/ui/widgets.h"

enum {
  INDENT = 14,
  MAX_INDENTS = 8,
};

/* What is dragged: uids, as a command takes them. A type of its own keeps text fields from accepting it. */
typedef char DraggedUids;
static GType dragged_uids_get_type(void);
G_DEFINE_BOXED_TYPE(DraggedUids, dragged_uids, g_strdup, g_free)

struct _KilnOutlinerLine {
  GtkBox parent;
  KilnOutlinerModel *model;
  GtkListItem *item; /* A weak pointer: a press keeps the line alive after the list has dropped it. */
  GtkWidget *arrow, *icon, *title, *detail, *lock, *eye;
};

G_DEFINE_FINAL_TYPE(KilnOutlinerLine, kiln_outliner_line, GTK_TYPE_BOX)

guint kiln_outliner_line_get_position(KilnOutlinerLine *self)
{
  return self->item != NULL ? gtk_list_item_get_position(self->item) : GTK_INVALID_LIST_POSITION;
}

static gboolean get_row(KilnOutlinerLine *self, KilnOutlinerRow *row)
{
  return kiln_outliner_model_get_row(self->model, kiln_outliner_line_get_position(self), row);
}

/* A list keeps a few hundred lines, and most of them are as they were. */
static void set_icon(GtkWidget *image, const char *name)
{
  if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(image)), name) != 0)
    gtk_image_set_from_icon_name(GTK_IMAGE(image), name);
}

static void set_text(GtkWidget *label, const char *text)
{
  if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
    gtk_label_set_text(GTK_LABEL(label), text);
}

static void set_style(GtkWidget *widget, const char *style, gboolean has_it)
{
  if (has_it)
    gtk_widget_add_css_class(widget, style);
  else
    gtk_widget_remove_css_class(widget, style);
}

static const char *choose_icon(const KilnOutlinerRow *row)
{
  if (row->kind == KILN_ROW_GROUP)
    return "folder-symbolic";
  return g_str_has_prefix(row->template_name, KILN_SCENERY_PREFIX) ? "kiln-scenery-symbolic"
                                                                   : "kiln-entity-symbolic";
}

static char *dup_detail(const KilnOutlinerRow *row)
{
  GString *detail = g_string_new(NULL);
  if (row->player > 0)
    g_string_printf(detail, _("P%d"), row->player);
  if (row->kind != KILN_ROW_ENTITY)
    g_string_append_printf(detail, "%s%u", detail->len > 0 ? " · " : "", row->count);
  return g_string_free(detail, FALSE);
}

static void update(KilnOutlinerLine *self)
{
  KilnOutlinerRow row;
  if (!get_row(self, &row))
    return;
  g_autofree char *detail = dup_detail(&row), *name = g_strconcat("row-", row.title, NULL);
  if (!g_str_equal(gtk_widget_get_name(GTK_WIDGET(self)), name))
    gtk_widget_set_name(GTK_WIDGET(self), name);
  gtk_widget_set_margin_start(self->arrow, (int)MIN(row.depth, MAX_INDENTS) * INDENT);
  set_icon(self->arrow, !row.can_open ? NULL : row.is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  set_icon(self->icon, choose_icon(&row));
  set_text(self->title, row.title);
  set_text(self->detail, detail);
  set_icon(self->lock, row.is_locked ? "changes-prevent-symbolic" : "changes-allow-symbolic");
  set_icon(self->eye, row.is_hidden ? "view-conceal-symbolic" : "view-reveal-symbolic");
  set_style(self->lock, "on", row.is_locked);
  set_style(self->eye, "on", row.is_hidden);
  set_style(self->title, "dim-label", row.is_hidden);
}

static gboolean on_query_tooltip(KilnOutlinerLine *self, int x, int y, gboolean is_by_keyboard,
                                 GtkTooltip *tooltip)
{
  KilnOutlinerRow row;
  if (!get_row(self, &row) || row.kind == KILN_ROW_GROUP)
    return FALSE;
  g_autoptr(GString) text = g_string_new(row.template_name);
  if (row.player > 0)
    g_string_append_printf(text, _("\nPlayer %d"), row.player);
  if (row.kind == KILN_ROW_ENTITY)
    g_string_append_printf(text, _("\nUid %u"), row.id);
  gtk_tooltip_set_text(tooltip, text->str);
  return TRUE;
}

static void on_switch_pressed(GtkGesture *click, int n_presses, double x, double y, KilnOutlinerLine *self)
{
  GtkWidget *image = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
  guint position = kiln_outliner_line_get_position(self);
  KilnOutlinerRow row;
  if (!get_row(self, &row) || (image == self->arrow && !row.can_open))
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (image == self->arrow) {
    kiln_outliner_model_set_open(self->model, position, !row.is_open);
    return;
  }

  gboolean is_eye = image == self->eye, was_on = is_eye ? row.is_hidden : row.is_locked;
  g_autofree char *uids = kiln_outliner_model_dup_uids(self->model, position);
  const char *arguments[] = {"entities", uids, is_eye ? "hidden" : "locked", was_on ? "false" : "true", NULL};
  kiln_session_run_command(kiln_outliner_model_get_session(self->model), is_eye ? "set-hidden" : "set-locked",
                           arguments, NULL, NULL);
}

static GtkWidget *add(KilnOutlinerLine *self, GtkWidget *widget)
{
  gtk_box_append(GTK_BOX(self), widget);
  return widget;
}

/* The keyboard has the arrows, H and L for these, so they need not be buttons. */
static GtkWidget *add_switch(KilnOutlinerLine *self, const char *style, const char *tooltip)
{
  GtkWidget *image = add(self, kiln_styled(gtk_image_new(), style));
  GtkGesture *click = gtk_gesture_click_new();
  gtk_widget_set_tooltip_text(image, tooltip);
  g_signal_connect(click, "pressed", G_CALLBACK(on_switch_pressed), self);
  gtk_widget_add_controller(image, GTK_EVENT_CONTROLLER(click));
  return image;
}

/* A selected row takes the whole selection along. */
static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, KilnOutlinerLine *self)
{
  KilnOutlinerRow row;
  if (!get_row(self, &row))
    return NULL;
  KilnStage *stage = kiln_session_get_state(kiln_outliner_model_get_session(self->model))->stage;
  g_autofree char *uids =
      row.is_selected ? kiln_entity_list_format(kiln_stage_get_selection(stage))
                      : kiln_outliner_model_dup_uids(self->model, kiln_outliner_line_get_position(self));
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(self->icon);
  gtk_drag_source_set_icon(source, picture, -12, 0);
  return gdk_content_provider_new_typed(dragged_uids_get_type(), uids);
}

static gboolean on_drop(GtkEventController *target, const GValue *value, double x, double y,
                        KilnOutlinerModel *model)
{
  GtkWidget *widget = gtk_event_controller_get_widget(target);
  KilnOutlinerRow row = {.joined_group = ""};
  if (KILN_IS_OUTLINER_LINE(widget) && !get_row(KILN_OUTLINER_LINE(widget), &row))
    return FALSE;

  gboolean has_parent = row.joined_parent != 0;
  g_autofree char *joined =
      has_parent ? g_strdup_printf("%u", row.joined_parent) : g_strdup(row.joined_group);
  const char *uids = g_value_get_boxed(value);
  const char *arguments[] = {"entities", uids, has_parent ? "parent" : "group", joined, NULL};
  KilnSession *session = kiln_outliner_model_get_session(model);
  g_autoptr(GError) error = NULL;

  /* A drag that ends on its own row was a click with an unsteady hand. */
  if (has_parent && g_str_equal(uids, joined))
    return TRUE;
  if (!kiln_session_run_command(session, has_parent ? "set-parent" : "move-to-group", arguments, NULL,
                                &error))
    kiln_session_notice(session, "%s", error->message);
  else if (KILN_IS_OUTLINER_LINE(widget) && row.kind != KILN_ROW_FOLD)
    kiln_outliner_model_set_open(model, kiln_outliner_line_get_position(KILN_OUTLINER_LINE(widget)), TRUE);
  return TRUE;
}

void kiln_outliner_accept_drops(GtkWidget *widget, KilnOutlinerModel *model)
{
  GtkDropTarget *target = kiln_drop_target_new(dragged_uids_get_type(), GDK_ACTION_COPY);
  g_signal_connect(target, "drop", G_CALLBACK(on_drop), model);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

GtkWidget *kiln_outliner_line_new(KilnOutlinerModel *model, GtkListItem *item)
{
  KilnOutlinerLine *self = g_object_new(KILN_TYPE_OUTLINER_LINE, "spacing", 4, "has-tooltip", TRUE, NULL);
  self->model = model;
  g_set_weak_pointer(&self->item, item);
  self->arrow = add_switch(self, "arrow", NULL);
  self->icon = add(self, gtk_image_new());
  self->title = add(self, kiln_label_new("", "row-title"));
  self->detail = add(self, kiln_styled(gtk_label_new(""), "caption dim-label numeric"));
  self->lock = add_switch(self, "row-switch", _("Lock or unlock"));
  self->eye = add_switch(self, "row-switch", _("Hide or show"));
  gtk_widget_set_hexpand(self->title, TRUE);

  GtkDragSource *source = gtk_drag_source_new();
  g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(source));
  kiln_outliner_accept_drops(GTK_WIDGET(self), model);
  g_signal_connect(self, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  g_signal_connect_object(item, "notify::position", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(item, "notify::item", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "refreshed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
  g_clear_weak_pointer(&KILN_OUTLINER_LINE(object)->item);
  G_OBJECT_CLASS(kiln_outliner_line_parent_class)->dispose(object);
}

static void kiln_outliner_line_class_init(KilnOutlinerLineClass *class)
{
  G_OBJECT_CLASS(class)->dispose = dispose;
}

static void kiln_outliner_line_init(KilnOutlinerLine *self)
{
}
