#include "editor/ui/resize-dialog.h"

#include "editor/document/terrain-copy.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/map-form.h"
#include "editor/ui/resize-plan.h"
#include "editor/ui/widgets.h"
#include "shared/formats/pmp.h"

enum {
  ANCHORS_IN_A_ROW = 3,
  N_ANCHORS = 9,
  CENTRE = 4
};

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  KilnTerrainShape old;
  int anchor;
  GtkWidget *window, *accept, *losses, *no_losses, *complaint;
  KilnResizePlan *plan;
  KilnNumberSlider *width, *depth, *east, *north, *lowest, *highest;
  GtkCheckButton *keep;
} Dialog;

static const KilnField width_field = {"width", N_("Width"),        KILN_FIELD_INTEGER, NULL,
                                      1,       KILN_MAX_MAP_TILES, N_("tiles")};
static const KilnField depth_field = {"depth", N_("Depth"),        KILN_FIELD_INTEGER, NULL,
                                      1,       KILN_MAX_MAP_TILES, N_("tiles")};
static const KilnField east_field = {"east", N_("Shift east"), KILN_FIELD_INTEGER, .unit = N_("tiles"),
                                     .help = N_("From the anchor. You can also drag the map in the plan")};
static const KilnField north_field = {"north", N_("Shift north"), KILN_FIELD_INTEGER, .unit = N_("tiles"),
                                      .help = N_("From the anchor. You can also drag the map in the plan")};
static const KilnField lowest_field = {"lowest", N_("Lowest"), KILN_FIELD_NUMBER, .unit = N_("m"),
                                       .help = N_("How low the ground can be sculpted")};
static const KilnField highest_field = {"highest", N_("Highest"), KILN_FIELD_NUMBER, .unit = N_("m"),
                                        .help = N_("How high the ground can be sculpted")};

static KilnStage *get_stage(const Dialog *dialog)
{
  return kiln_session_get_state(dialog->session)->stage;
}

static int get_tiles(KilnNumberSlider *number)
{
  return (int)CLAMP(kiln_number_slider_get_value(number), -KILN_MAX_MAP_TILES, KILN_MAX_MAP_TILES);
}

/* Before the anchor is applied. */
static KilnResize read_choices(const Dialog *dialog)
{
  KilnResize resize = {dialog->old, get_tiles(dialog->east), get_tiles(dialog->north),
                       gtk_check_button_get_active(dialog->keep)};
  KilnTerrainShape *shape = &resize.shape;
  shape->tiles_x = get_tiles(dialog->width);
  shape->tiles_z = get_tiles(dialog->depth);
  if (shape->is_tiled)
    shape->tiles_z = shape->tiles_x =
        KILN_PMP_PATCH_TILES * (int)ceil((double)shape->tiles_x / KILN_PMP_PATCH_TILES);
  else
    kiln_terrain_shape_set_range(shape, kiln_number_slider_get_value(dialog->lowest),
                                 kiln_number_slider_get_value(dialog->highest));
  return resize;
}

static void update(Dialog *dialog)
{
  KilnResize resize = read_choices(dialog);
  kiln_resize_apply_anchor(&resize, &dialog->old, dialog->anchor);
  guint n_fallen = kiln_resize_plan_show(dialog->plan, &resize);

  g_autoptr(GError) error = NULL;
  gboolean is_possible = kiln_resize_check(&resize, kiln_stage_get_map(get_stage(dialog)), &error);
  g_autofree char *losses = is_possible ? kiln_resize_dup_losses(&resize, get_stage(dialog), n_fallen) : NULL;
  kiln_label_set_or_hide(dialog->complaint, is_possible ? NULL : error->message);
  kiln_label_set_or_hide(dialog->losses, losses);
  kiln_label_set_or_hide(dialog->no_losses, is_possible && losses == NULL ? _("Nothing is cut off.") : NULL);
  gtk_widget_set_visible(GTK_WIDGET(dialog->keep), is_possible && n_fallen > 0);
  gtk_widget_set_sensitive(dialog->accept, is_possible);
}

static void set_shift(Dialog *dialog, int east, int north)
{
  kiln_number_slider_set_value(dialog->east, east);
  kiln_number_slider_set_value(dialog->north, north);
  update(dialog);
}

static void on_dragged(Dialog *dialog, int east, int north)
{
  set_shift(dialog, get_tiles(dialog->east) + east, get_tiles(dialog->north) + north);
}

static void on_anchor_clicked(GObject *button, Dialog *dialog)
{
  dialog->anchor = GPOINTER_TO_INT(g_object_get_data(button, "anchor"));
  set_shift(dialog, 0, 0);
}

static GtkWidget *new_anchors(Dialog *dialog)
{
  static const char *const arrows[N_ANCHORS] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
  const char *const labels[N_ANCHORS] = {_("North-west"), _("North"),  _("North-east"),
                                         _("West"),       _("Centre"), _("East"),
                                         _("South-west"), _("South"),  _("South-east")};
  GtkWidget *grid =
      g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign", GTK_ALIGN_START, NULL);
  for (int i = 0; i < N_ANCHORS; i++) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", arrows[i], "tooltip-text", labels[i],
                                     "name", kiln_anchor_names[i], "group", gtk_widget_get_first_child(grid),
                                     "active", i == dialog->anchor, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, labels[i], -1);
    g_object_set_data(G_OBJECT(button), "anchor", GINT_TO_POINTER(i));
    g_signal_connect(button, "clicked", G_CALLBACK(on_anchor_clicked), dialog);
    gtk_grid_attach(GTK_GRID(grid), button, i % ANCHORS_IN_A_ROW, i / ANCHORS_IN_A_ROW, 1, 1);
  }
  return kiln_styled(grid, "anchors");
}

static void accept(Dialog *dialog)
{
  KilnResize resize = read_choices(dialog);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "anchor", kiln_anchor_names[dialog->anchor], "keep_fallen",
                          resize.keeps_fallen ? "true" : "false", NULL);
  kiln_arguments_add_number(builder, "width", resize.shape.tiles_x);
  kiln_arguments_add_number(builder, "depth", resize.shape.tiles_z);
  kiln_arguments_add_number(builder, "east", resize.east);
  kiln_arguments_add_number(builder, "north", resize.north);
  kiln_arguments_add_number(builder, "min_height", resize.shape.min_height);
  kiln_arguments_add_number(builder, "max_height", kiln_terrain_shape_get_max_height(&resize.shape));

  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(dialog->session, "resize-map", (const char *const *)arguments, NULL, &error))
    gtk_window_destroy(GTK_WINDOW(dialog->window));
  else
    kiln_label_set_or_hide(dialog->complaint, error->message);
}

static KilnNumberSlider *add_number(KilnMapForm *form, const KilnField *field, double value)
{
  KilnNumberSlider *number = kiln_map_form_add_number(form, field, field->min > 0);
  kiln_number_slider_set_value(number, value);
  return number;
}

static KilnMapForm *new_form(Dialog *dialog)
{
  const KilnTerrainShape *old = &dialog->old;
  g_autofree char *heading = g_strdup_printf(_("Size (now %d × %d)"), old->tiles_x, old->tiles_z);
  KilnMapForm *form = kiln_map_form_new();
  kiln_map_form_add_card(form, heading);
  dialog->width = add_number(form, &width_field, old->tiles_x);
  dialog->depth = add_number(form, &depth_field, old->tiles_z);
  dialog->lowest = add_number(form, &lowest_field, old->min_height);
  dialog->highest = add_number(form, &highest_field, kiln_terrain_shape_get_max_height(old));
  kiln_map_form_show_row(dialog->depth, !old->is_tiled);
  kiln_map_form_show_row(dialog->lowest, !old->is_tiled);
  kiln_map_form_show_row(dialog->highest, !old->is_tiled);
  kiln_label_set_or_hide(kiln_map_form_add_note(form, "caption dim-label"),
                         old->is_tiled ? _("A .pmp map is square, and its side is rounded up to 16 tiles.")
                                       : NULL);

  kiln_map_form_add_card(form, _("Where the Old Map Goes"));
  kiln_map_form_add_row(form, _("Anchor"), new_anchors(dialog));
  dialog->east = add_number(form, &east_field, 0);
  dialog->north = add_number(form, &north_field, 0);

  kiln_map_form_add_card(form, NULL);
  dialog->no_losses = kiln_map_form_add_note(form, "dim-label");
  dialog->losses = kiln_map_form_add_note(form, "warning");
  dialog->complaint = kiln_map_form_add_note(form, "error");
  dialog->keep = kiln_map_form_add_check(form, _("Keep the entities beyond the edge"), "keep-fallen");
  return form;
}

void kiln_resize_dialog_show(GtkWidget *parent, KilnSession *session)
{
  Dialog *dialog = g_new(Dialog, 1);
  *dialog = (Dialog){session, .anchor = CENTRE};
  dialog->old = kiln_stage_get_map(get_stage(dialog))->terrain->shape;
  dialog->plan = kiln_resize_plan_new(get_stage(dialog));
  KilnMapForm *form = new_form(dialog);
  dialog->window = kiln_map_dialog_new(parent, _("Resize or Shift Map"), _("_Apply"),
                                       GTK_WIDGET(dialog->plan), form, &dialog->accept);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(form, "changed", G_CALLBACK(update), dialog);
  g_signal_connect_swapped(dialog->plan, "dragged", G_CALLBACK(on_dragged), dialog);
  g_signal_connect_swapped(dialog->accept, "clicked", G_CALLBACK(accept), dialog);
  update(dialog);
  gtk_widget_grab_focus(GTK_WIDGET(dialog->width));
  gtk_window_present(GTK_WINDOW(dialog->window));
}
