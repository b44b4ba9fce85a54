#include "editor/ui/layer-row.h"

#include "editor/ui/command-actions.h"
#include "editor/ui/pointer-mends.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  PICTURE_SIDE = 26
};

/* Lives as long as its list item. */
typedef struct {
  KilnSession *session;
  GtkWidget *picture, *title, *badge, *eye;
} Row;

/* A layer's name. Having a type of its own keeps other drop targets from taking it. */
typedef char KilnDraggedLayer;
GType kiln_dragged_layer_get_type(void);
G_DEFINE_BOXED_TYPE(KilnDraggedLayer, kiln_dragged_layer, g_strdup, g_free)

void kiln_layer_row_toggle_hidden(KilnSession *session, const KilnItem *item)
{
  const char *const arguments[] = {"layer", item->key, "hidden", item->is_dimmed ? "false" : "true", NULL};
  kiln_session_run_command(session, "hide-layer", arguments, NULL, NULL);
}

/* A press can keep a row's widgets alive after the list has dropped it, so handlers go with the slot. */
static Row *get_row(GtkListItem *slot)
{
  return g_object_get_data(G_OBJECT(slot), "row");
}

static void on_eye_clicked(GtkListItem *slot)
{
  const Row *row = get_row(slot);
  kiln_layer_row_toggle_hidden(row->session, gtk_list_item_get_item(slot));
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y, GtkListItem *slot)
{
  const Row *row = get_row(slot);
  const KilnItem *item = gtk_list_item_get_item(slot);
  if (item == NULL || item->number != KILN_LAYER_ROW_MOVABLE)
    return NULL;
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(row->picture);
  gtk_drag_source_set_icon(source, picture, 0, 0);
  return gdk_content_provider_new_typed(kiln_dragged_layer_get_type(), item->key);
}

/* The dragged layer takes this row's place, or the one just above the base layer. */
static gboolean on_drop(GtkListItem *slot, const GValue *value)
{
  const Row *row = get_row(slot);
  const KilnTerrain *terrain = kiln_stage_get_map(kiln_session_get_state(row->session)->stage)->terrain;
  KilnNumberText position =
      kiln_number_format(MAX(terrain->layers->len - gtk_list_item_get_position(slot), 2));
  const char *const arguments[] = {"layer", g_value_get_boxed(value), "position", position.text, NULL};
  return kiln_session_run_command(row->session, "move-layer", arguments, NULL, NULL);
}

static void set_up(KilnSession *session, GtkListItem *slot)
{
  Row *row = g_new(Row, 1);
  *row = (Row){.session = session,
               .picture = g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "overflow",
                                       GTK_OVERFLOW_HIDDEN, "valign", GTK_ALIGN_CENTER, NULL),
               .title = kiln_label_new("", ""),
               .badge = kiln_styled(gtk_label_new(_("Base")), "dim-label caption layer-badge"),
               .eye = kiln_icon_button_new("view-reveal-symbolic", NULL)};
  g_object_set_data_full(G_OBJECT(slot), "row", row, g_free);

  /* Long names of grounds mostly differ at their ends. */
  g_object_set(row->title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_signal_connect_object(row->eye, "clicked", G_CALLBACK(on_eye_clicked), slot, G_CONNECT_SWAPPED);

  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "layer-row");
  gtk_box_append(GTK_BOX(box), kiln_styled(row->picture, "thumbnail"));
  gtk_box_append(GTK_BOX(box), row->title);
  gtk_box_append(GTK_BOX(box), row->badge);
  gtk_box_append(GTK_BOX(box), row->eye);
  gtk_list_item_set_child(slot, box);

  GtkDragSource *source = gtk_drag_source_new();
  GtkDropTarget *target = kiln_drop_target_new(kiln_dragged_layer_get_type(), GDK_ACTION_MOVE);
  gtk_drag_source_set_actions(source, GDK_ACTION_MOVE);
  g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag_prepare), slot, 0);
  g_signal_connect_object(target, "drop", G_CALLBACK(on_drop), slot, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(source));
  gtk_widget_add_controller(box, GTK_EVENT_CONTROLLER(target));
}

static void bind(KilnThumbnails *thumbnails, GtkListItem *slot)
{
  const double hidden_opacity = 0.4;
  const Row *row = get_row(slot);
  const KilnItem *item = gtk_list_item_get_item(slot);
  g_autofree char *name = g_strconcat("layer/", item->detail, NULL),
                  *eye_name = g_strconcat(name, "/eye", NULL);
  gtk_widget_set_name(gtk_list_item_get_child(slot), name);
  kiln_thumbnails_show(thumbnails, GTK_IMAGE(row->picture),
                       kiln_path_intern(KILN_GROUND_PREFIX, item->detail));
  gtk_label_set_text(GTK_LABEL(row->title), item->title);
  gtk_widget_set_tooltip_text(row->title, item->detail);
  gtk_widget_set_opacity(row->picture, item->is_dimmed ? hidden_opacity : 1);
  gtk_widget_set_opacity(row->title, item->is_dimmed ? hidden_opacity : 1);
  gtk_widget_set_visible(row->badge, item->number == KILN_LAYER_ROW_BASE);
  g_object_set(row->eye, "name", eye_name, "visible", item->number == KILN_LAYER_ROW_MOVABLE, "icon-name",
               item->is_dimmed ? "view-conceal-symbolic" : "view-reveal-symbolic", "tooltip-text",
               item->is_dimmed ? _("Show this layer (Space)") : _("Hide this layer, in the game too (Space)"),
               NULL);
}

GtkListItemFactory *kiln_layer_row_factory_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_object(factory, "setup", G_CALLBACK(set_up), session, G_CONNECT_SWAPPED);
  g_signal_connect_object(factory, "bind", G_CALLBACK(bind), thumbnails, G_CONNECT_SWAPPED);
  return factory;
}
