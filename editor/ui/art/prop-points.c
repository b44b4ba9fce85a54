#include "editor/art/actor-edit.h"
#include "editor/art/anatomy.h"
#include "editor/assets/kinds.h"
#include "editor/ui/art/actor-parts.h"
#include "editor/ui/art/tag-layer.h"
#include "editor/ui/asset-drag.h"
#include "editor/ui/picture-grid.h"
#include "editor/ui/widgets.h"
#include "runtime/render/overlay.h"

#define CLICK_REACH 12.0f /* Pixels. A drop goes to the nearest point, however far. */

enum {
  FEW_POINTS = 12 /* Of more, the free ones are faint until the pointer comes, and have no names. */
};

/* Lives as long as its page. */
typedef struct {
  KilnActorParts parts;
  KilnPreview *preview;
  KilnTagLayer *tags;
  GtkToggleButton *toggle;
  GtkPopover *popover; /* In which an actor is chosen for `clicked`. These two are NULL until then. */
  KilnPictureGrid *grid;
  GArray *points;                /* KilnAttachPoint, as they were last drawn. */
  const char *hovered, *clicked; /* Interned, or NULL. */
  gboolean has_pointer;
  gboolean is_dragged_over; /* By an actor. */
  const char *drop_use;     /* What any other file that is dragged over would become, or NULL. */
  vec2s pointer;
} Points;

static void points_free(gpointer data)
{
  g_array_unref(((Points *)data)->points);
  g_free(data);
}

static const KilnOutlineVariant *get_variant(const Points *self)
{
  return self->parts.fitting->outline != NULL ? kiln_fitting_get_selected(self->parts.fitting) : NULL;
}

/* That of the prop which is open in the form, unless the pointer is on another. */
static const char *get_stressed(const Points *self)
{
  if (self->popover != NULL && gtk_widget_get_visible(GTK_WIDGET(self->popover)))
    return self->clicked;
  int open = kiln_item_list_get_open(kiln_art_form_get_list(self->parts.form, "props"));
  const KilnXml *xml = kiln_art_page_get_place(self->parts.page, "").xml;
  if (self->hovered != NULL || open < 0 || xml == NULL || get_variant(self) == NULL)
    return self->hovered;
  g_autofree char *address =
      g_strdup_printf("%s/props/prop[%d]/@attachpoint", get_variant(self)->address, open + 1);
  return g_intern_string(kiln_address_read(xml, address));
}

static void add_tag(Points *self, const KilnAttachPoint *point, KilnTagStyle style)
{
  vec2s place;
  if (kiln_view_project(kiln_preview_get_view(self->preview), point->position, &place))
    kiln_tag_layer_add(self->tags, point->name, place.x, place.y, style);
}

static void draw(Points *self, KilnDrawList *list)
{
  KilnInspection inspection;
  kiln_tag_layer_clear(self->tags);
  g_array_set_size(self->points, 0);
  if (self->drop_use != NULL)
    kiln_tag_layer_add(self->tags, self->drop_use, self->pointer.x, self->pointer.y - 20, KILN_TAG_STRESSED);
  gboolean are_shown = gtk_toggle_button_get_active(self->toggle) || self->is_dragged_over;
  if (!are_shown || self->parts.fitting->is_crowd || !kiln_art_view_inspect(self->parts.view, 0, &inspection))
    return;

  g_array_unref(self->points);
  self->points = kiln_anatomy_list_points(&inspection);
  const KilnAttachPoint *points = (const KilnAttachPoint *)self->points->data;
  const char *stressed = get_stressed(self);
  for (guint i = 0; i < self->points->len; i++) {
    gboolean is_faint = self->points->len > FEW_POINTS && !self->has_pointer && !points[i].is_taken;
    if (is_faint && points[i].name != stressed) {
      kiln_overlay_add_dot(list, points[i].position, 3.5f, 0xFFFFFF90);
      continue;
    }
    float width = points[i].name == stressed ? 12 : 7;
    kiln_overlay_add_dot(list, points[i].position, width + 3, points[i].is_taken ? 0xFFFFFFE0 : 0x000000A0);
    kiln_overlay_add_dot(list, points[i].position, width,
                         points[i].is_taken || points[i].name == stressed ? 0x3584E4FF : 0xFFFFFFFF);
    if (points[i].name == stressed)
      add_tag(self, &points[i], KILN_TAG_STRESSED);
  }
  for (guint i = 0; i < self->points->len; i++)
    if ((self->points->len <= FEW_POINTS && self->has_pointer) || self->is_dragged_over)
      add_tag(self, &points[i], KILN_TAG_BESIDE);
}

static void hover(Points *self, double x, double y, float reach)
{
  self->pointer = (vec2s){{(float)x, (float)y}};
  int index =
      kiln_anatomy_pick_point(self->points, kiln_preview_get_view(self->preview), self->pointer, reach);
  const char *name = index >= 0 ? g_array_index(self->points, KilnAttachPoint, index).name : NULL;
  if (name != self->hovered || !self->has_pointer)
    kiln_preview_redraw(self->preview);
  self->has_pointer = TRUE;
  self->hovered = name;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self->preview), name != NULL ? "pointer" : NULL);
}

static void on_motion(Points *self, double x, double y)
{
  hover(self, x, y, CLICK_REACH);
}

static void on_leave(Points *self)
{
  self->has_pointer = self->is_dragged_over = FALSE;
  self->hovered = self->drop_use = NULL;
  kiln_preview_redraw(self->preview);
}

static void open_prop(Points *self, int index)
{
  KilnItemList *list = kiln_art_form_get_list(self->parts.form, "props");
  kiln_item_list_open(list, index);
  kiln_art_page_refresh(self->parts.page);
  kiln_item_list_reveal(list);
}

static gboolean attach(Points *self, const char *point, const char *path)
{
  g_autofree char *name = kiln_path_dup_stem(path);
  g_autofree char *step_name = g_strdup_printf(_("Attach %s to %s"), name, point);
  KilnArtEdit edit;
  if (path == self->parts.fitting->exhibit.actor) {
    kiln_session_notice(kiln_art_page_get_design(self->parts.page)->session,
                        _("An actor cannot carry itself"));
    return FALSE;
  }
  if (get_variant(self) == NULL || !kiln_art_page_begin_edit(self->parts.page, step_name, &edit))
    return FALSE;
  guint index = kiln_variant_attach(edit, get_variant(self)->address, point, path);
  kiln_art_page_end_edit(self->parts.page);
  open_prop(self, (int)index);
  return TRUE;
}

static void on_actor_chosen(Points *self, KilnItem *item)
{
  gtk_popover_popdown(self->popover);
  attach(self, self->clicked, kiln_path_intern(KILN_ACTOR_FOLDER, item->detail));
}

static void choose_actor(Points *self, double x, double y)
{
  const int columns = 4;
  if (self->grid == NULL) {
    self->grid = kiln_picture_grid_new(kiln_art_page_get_design(self->parts.page)->thumbnails, "prop-search",
                                       _("The actor to attach"), columns);
    g_signal_connect_swapped(self->grid, "chosen", G_CALLBACK(on_actor_chosen), self);
    self->popover = g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", self->grid, "position",
                                 GTK_POS_RIGHT, NULL);
    gtk_box_append(GTK_BOX(self->parts.view), GTK_WIDGET(self->popover));
  }
  g_autoptr(GPtrArray) paths = kiln_vfs_list(self->parts.fitting->vfs, KILN_ACTOR_FOLDER, ".xml");
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *title = kiln_path_dup_stem(path), *key = g_strconcat(KILN_FILE_PREFIX, path, NULL);
    kiln_items_add(items, g_strdelimit(title, "_", ' '), path + strlen(KILN_ACTOR_FOLDER), key, 0);
  }
  kiln_picture_grid_set_items(self->grid, items);
  gtk_popover_set_pointing_to(self->popover, &(GdkRectangle){(int)x - 6, (int)y - 6, 12, 12});
  gtk_popover_popup(self->popover);
}

/* A point that has a prop leads to it, in whichever worn variant put it there. */
static void on_clicked(Points *self, double x, double y)
{
  KilnFitting *fitting = self->parts.fitting;
  const KilnXml *xml = kiln_art_page_get_place(self->parts.page, "").xml;
  hover(self, x, y, CLICK_REACH);
  self->clicked = self->hovered;
  if (self->clicked == NULL || get_variant(self) == NULL)
    return;
  for (guint group = fitting->worn->len; !g_str_equal(self->clicked, "root") && group-- > 0;) {
    guint worn = (guint)g_array_index(fitting->worn, int, group);
    const KilnOutlineVariant *variant = kiln_actor_outline_get(fitting->outline, group, worn);
    int index = variant != NULL ? kiln_variant_find_prop(xml, variant->address, self->clicked) : -1;
    if (index >= 0) {
      kiln_fitting_select(fitting, group, worn);
      open_prop(self, index);
      return;
    }
  }
  choose_actor(self, x, y);
}

static GdkDragAction on_drag_motion(Points *self, double x, double y, GtkDropTarget *target)
{
  const char *path =
      get_variant(self) != NULL ? kiln_asset_drag_get_path(gtk_drop_target_get_value(target)) : NULL;
  if (!self->is_dragged_over)
    self->is_dragged_over = path != NULL && kiln_file_find_actor(self->parts.fitting->vfs, path) != NULL;
  self->drop_use = path != NULL ? kiln_variant_describe_use(path) : NULL;
  hover(self, x, y, self->is_dragged_over ? INFINITY : 0);
  kiln_preview_redraw(self->preview);
  return self->is_dragged_over || self->drop_use != NULL ? GDK_ACTION_COPY : 0;
}

static gboolean on_drop(Points *self, const GValue *value, double x, double y)
{
  const char *path = g_intern_string(kiln_asset_drag_get_path(value));
  hover(self, x, y, INFINITY);
  const char *point = self->hovered != NULL ? self->hovered : "root";
  on_leave(self);
  if (path == NULL || get_variant(self) == NULL)
    return FALSE;
  const KilnFitting *fitting = self->parts.fitting;
  const char *actor = kiln_file_find_actor(fitting->vfs, path);
  if (actor != NULL)
    return attach(self, point, actor);

  g_autofree char *step_name = g_strdup_printf(_("Use %s"), kiln_path_get_name(path));
  KilnArtEdit edit;
  if (kiln_variant_describe_use(path) == NULL ||
      !kiln_art_page_begin_edit(self->parts.page, step_name, &edit))
    return FALSE;
  kiln_variant_use_file(edit, fitting->vfs, fitting->outline, get_variant(self)->address, path);
  kiln_art_page_end_edit(self->parts.page);
  return TRUE;
}

static void list_names(Points *self)
{
  KilnInspection inspection;
  if (!kiln_art_view_inspect(self->parts.view, 0, &inspection))
    return;
  g_autoptr(GArray) points = kiln_anatomy_list_points(&inspection);
  GPtrArray *names = kiln_art_page_get_points(self->parts.page);
  g_ptr_array_set_size(names, 0);
  for (guint i = 0; i < points->len; i++)
    g_ptr_array_add(names, (gpointer)g_array_index(points, KilnAttachPoint, i).name);
  g_ptr_array_sort(names, kiln_compare_strings);
}

static void take_input(Points *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self->preview), motion);
  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_drag_motion), self);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self->preview), GTK_EVENT_CONTROLLER(target));
  g_signal_connect_swapped(self->preview, "clicked", G_CALLBACK(on_clicked), self);
}

void kiln_prop_points_add(const KilnActorParts *parts)
{
  Points *self = g_new(Points, 1);
  *self = (Points){*parts, kiln_art_view_get_preview(parts->view), kiln_tag_layer_new(),
                   .points = g_array_new(FALSE, FALSE, sizeof(KilnAttachPoint))};
  g_object_set_data_full(G_OBJECT(parts->page), "points", self, points_free);
  self->toggle =
      kiln_art_view_add_toggle(parts->view, "show-points", "kiln-points-symbolic", _("Attach Points"));
  gtk_toggle_button_set_active(self->toggle, TRUE);
  kiln_art_view_add_layer(parts->view, GTK_WIDGET(self->tags));
  take_input(self);

  g_signal_connect_swapped(self->toggle, "toggled", G_CALLBACK(kiln_preview_redraw), self->preview);
  g_signal_connect_swapped(kiln_art_form_get_list(parts->form, "props"), "opened",
                           G_CALLBACK(kiln_preview_redraw), self->preview);
  g_signal_connect_swapped(self->preview, "overlay", G_CALLBACK(draw), self);
  g_signal_connect_swapped(parts->view, "loaded", G_CALLBACK(list_names), self);
}
