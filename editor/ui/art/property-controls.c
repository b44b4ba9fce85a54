#include "editor/ui/art/property-controls.h"

#include "editor/ui/art/colour-button.h"
#include "editor/ui/art/curve-editor.h"
#include "editor/ui/art/range-slider.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

#include <math.h>

typedef KilnPropertyControl Control;

static double get_shown_per_unit(const Control *control)
{
  return control->property->is_radians ? 180 / G_PI : 1;
}

static KilnField describe(const KilnArtProperty *property)
{
  return (KilnField){.label = property->label,
                     .type = property->type == KILN_ART_INTEGER ? KILN_FIELD_INTEGER : KILN_FIELD_NUMBER,
                     .min = property->min,
                     .max = property->max,
                     .unit = property->unit};
}

static void on_number_moved(Control *control)
{
  double shown = kiln_number_slider_get_value(KILN_NUMBER_SLIDER(control->widget));
  control->write(control, kiln_number_format(shown / get_shown_per_unit(control)).text);
}

static GtkWidget *build_number(Control *control, const char *name)
{
  KilnField field = describe(control->property);
  double least, most;
  kiln_property_get_limits(control->property, &least, &most);
  KilnNumberSlider *slider = kiln_number_slider_new(&field, control->property->is_logarithmic, name);
  kiln_number_slider_allow(slider, least, most);
  g_signal_connect_swapped(slider, "moved", G_CALLBACK(on_number_moved), control);

  GtkWidget *scale = gtk_widget_get_first_child(GTK_WIDGET(slider));
  g_autofree char *scale_name = g_strconcat(name, "-slider", NULL);
  gtk_widget_set_name(scale, scale_name);
  gtk_scale_set_has_origin(GTK_SCALE(scale), field.min >= 0);
  kiln_art_page_watch_gestures(control->page, scale);
  return GTK_WIDGET(slider);
}

static void show_number(Control *control, const char *value)
{
  double number;
  gboolean is_set = value != NULL && kiln_number_parse(value, &number);
  kiln_number_slider_set_value(KILN_NUMBER_SLIDER(control->widget),
                               is_set ? number * get_shown_per_unit(control) : NAN);
}

static void on_range_moved(Control *control)
{
  double ends[2];
  kiln_range_slider_get_ends(KILN_RANGE_SLIDER(control->widget), ends);
  double scale = get_shown_per_unit(control);
  g_autofree char *text = kiln_numbers_dup_text((double[]){ends[0] / scale, ends[1] / scale}, 2);
  control->write(control, text);
}

static GtkWidget *build_range(Control *control, const char *name)
{
  KilnField field = describe(control->property);
  double least, most;
  kiln_property_get_limits(control->property, &least, &most);
  KilnRangeSlider *slider = kiln_range_slider_new(&field, least, most, name);
  g_signal_connect_swapped(slider, "moved", G_CALLBACK(on_range_moved), control);
  kiln_art_page_watch_gestures(control->page, kiln_range_slider_get_bar(slider));
  return GTK_WIDGET(slider);
}

/* Hundredths of a degree would not fit the field. */
static void show_range(Control *control, const char *value)
{
  double ends[2];
  if (!kiln_numbers_parse(value, ' ', ends, 2))
    kiln_numbers_parse(control->property->initial, ' ', ends, 2);
  for (int i = 0; control->property->is_radians && i < 2; i++)
    ends[i] = round(ends[i] * get_shown_per_unit(control) * 10) / 10;
  kiln_range_slider_set_ends(KILN_RANGE_SLIDER(control->widget), ends);
}

static void on_switched(Control *control)
{
  control->write(control, gtk_switch_get_active(GTK_SWITCH(control->widget)) ? "true" : "false");
}

static GtkWidget *build_switch(Control *control, const char *name)
{
  GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "name", name, "halign", GTK_ALIGN_START, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_switched), control);
  return toggle;
}

static void show_switch(Control *control, const char *value)
{
  gboolean is_on = FALSE;
  kiln_switch_show(control->widget, value != NULL && kiln_boolean_parse(value, &is_on) && is_on);
}

static void on_typed(Control *control)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(control->part));
  if (g_strcmp0(text, g_object_get_data(G_OBJECT(control->part), "shown")) == 0)
    return;
  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  g_object_set_data(G_OBJECT(control->part), "shown", NULL);
  control->write(control, *trimmed != '\0' ? trimmed : NULL);
}

static GtkWidget *build_text(Control *control, const char *name)
{
  control->part = g_object_new(GTK_TYPE_ENTRY, "name", name, "width-chars", 6, "max-width-chars", 6,
                               "hexpand", TRUE, "enable-undo", FALSE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(control->part, "activate", G_CALLBACK(on_typed), control);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_typed), control);
  gtk_widget_add_controller(control->part, focus);
  return control->part;
}

/* What is being typed stays, unless the value itself has changed. */
static void show_text(Control *control, const char *value)
{
  value = value != NULL ? value : "";
  if (g_strcmp0(value, g_object_get_data(G_OBJECT(control->part), "shown")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(control->part), "shown", g_strdup(value), g_free);
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(control->part)), value))
    gtk_editable_set_text(GTK_EDITABLE(control->part), value);
}

static void on_point_chosen(Control *control, KilnItem *item)
{
  control->write(control, item->title);
}

static void list_points(GtkMenuButton *button, gpointer data)
{
  Control *control = data;
  const GPtrArray *points = kiln_art_page_get_points(control->page);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < points->len; i++)
    kiln_items_add(items, points->pdata[i], NULL, NULL, i);
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"point-search", _("The mesh has not loaded")});
  kiln_list_pane_set_items(list, items, _("Search the mesh's points"));
  kiln_list_pane_drop_from(list, button, 220, 260);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_point_chosen), control);
}

/* Any name may be typed, since another variant's mesh may have other points. */
static GtkWidget *build_point(Control *control, const char *name)
{
  g_autofree char *button_name = g_strconcat(name, "-list", NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", button_name, "tooltip-text",
                                   _("Choose among the mesh's points"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_points, control, NULL);
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  gtk_box_append(GTK_BOX(box), build_text(control, name));
  gtk_box_append(GTK_BOX(box), button);
  return box;
}

static void on_choice_made(Control *control)
{
  guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(control->widget));
  if (selected != GTK_INVALID_LIST_POSITION)
    control->write(control, control->property->choices[selected]);
}

static GtkWidget *build_choice(Control *control, const char *name)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (const char *const *label = control->property->choice_labels; *label != NULL; label++)
    gtk_string_list_append(labels, _(*label));
  GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
  gtk_widget_set_name(drop_down, name);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_choice_made), control);
  return drop_down;
}

static void show_choice(Control *control, const char *value)
{
  for (guint i = 0; control->property->choices[i] != NULL; i++)
    if (g_ascii_strcasecmp(control->property->choices[i], value) == 0)
      gtk_drop_down_set_selected(GTK_DROP_DOWN(control->widget), i);
}

static void on_file_chosen(Control *control, const char *name)
{
  control->write(control, *name != '\0' ? name : NULL);
}

static GtkWidget *build_file(Control *control, const char *name)
{
  const KilnArtProperty *property = control->property;
  const KilnDesign *design = kiln_art_page_get_design(control->page);
  g_autofree char *extensions = g_strjoinv(" ", (char **)property->choices);
  KilnAssetPickerDesc desc = {name,
                              _(property->label),
                              property->folder,
                              *property->folder == '\0' ? "art/textures/" : NULL,
                              extensions,
                              .is_required = property->is_required,
                              .none_label = property->unset_label != NULL ? _(property->unset_label) : NULL};
  KilnAssetPicker *picker = kiln_asset_picker_new(design->session, design->thumbnails, &desc);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_file_chosen), control);
  return GTK_WIDGET(picker);
}

static void show_file(Control *control, const char *value)
{
  kiln_asset_picker_set_value(KILN_ASSET_PICKER(control->widget), value);
}

static void on_colour_chosen(Control *control)
{
  double colour[3], full = control->property->max, steps = full > 1 ? full : 100;
  kiln_colour_button_get_colour(KILN_COLOUR_BUTTON(control->widget), colour);
  for (int i = 0; i < 3; i++)
    colour[i] = round(colour[i] * steps) * full / steps;
  g_autofree char *text = kiln_numbers_dup_text(colour, 3);
  control->write(control, text);
}

static GtkWidget *build_colour(Control *control, const char *name)
{
  const KilnArtProperty *property = control->property;
  KilnColourButton *button =
      kiln_colour_button_new(control->page, name, _(property->label),
                             property->unset_label != NULL ? _(property->unset_label) : NULL);
  g_signal_connect_swapped(button, "chosen", G_CALLBACK(on_colour_chosen), control);
  return GTK_WIDGET(button);
}

static void show_colour(Control *control, const char *value)
{
  double colour[3];
  gboolean is_set = value != NULL && kiln_numbers_parse(value, ' ', colour, 3);
  for (int i = 0; is_set && i < 3; i++)
    colour[i] /= control->property->max;
  kiln_colour_button_set_colour(KILN_COLOUR_BUTTON(control->widget), is_set ? colour : NULL);
}

static void on_curve_changed(Control *control)
{
  g_autofree char *text = kiln_curve_editor_dup_text(KILN_CURVE_EDITOR(control->widget));
  control->write(control, text);
}

static GtkWidget *build_curve(Control *control, const char *name)
{
  KilnCurveEditor *editor = kiln_curve_editor_new(control->page, control->property, name);
  g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_curve_changed), control);
  return GTK_WIDGET(editor);
}

static void show_curve(Control *control, const char *value)
{
  kiln_curve_editor_set_text(KILN_CURVE_EDITOR(control->widget), value);
}

static const struct {
  GtkWidget *(*build)(Control *control, const char *name);
  void (*show)(Control *control, const char *value);
} types[] = {
    [KILN_ART_NUMBER] = {build_number, show_number}, [KILN_ART_INTEGER] = {build_number, show_number},
    [KILN_ART_SWITCH] = {build_switch, show_switch}, [KILN_ART_TEXT] = {build_text, show_text},
    [KILN_ART_POINT] = {build_point, show_text},     [KILN_ART_CHOICE] = {build_choice, show_choice},
    [KILN_ART_FILE] = {build_file, show_file},       [KILN_ART_COLOUR] = {build_colour, show_colour},
    [KILN_ART_RANGE] = {build_range, show_range},    [KILN_ART_CURVE] = {build_curve, show_curve},
    [KILN_ART_GRADIENT] = {build_curve, show_curve},
};

void kiln_property_control_build(KilnPropertyControl *control)
{
  g_autofree char *name = g_strconcat("art-", control->property->key, NULL);
  control->widget = types[control->property->type].build(control, name);
  gtk_widget_set_hexpand(control->widget, TRUE);
}

void kiln_property_control_show(KilnPropertyControl *control, const char *value)
{
  types[control->property->type].show(control, value);
}
