#include "editor/ui/gui/attribute-controls.h"

#include "editor/gui/suggestions.h"
#include "editor/tools/expression.h"
#include "editor/ui/art/colour-button.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"
#include "runtime/gui/value.h"
#include "shared/base/number.h"

#include <math.h>

#define WIDEST_SLID_RANGE 10

typedef KilnAttributeControl Control;

static const KilnGuiAttributeInfo *get_info(const Control *control)
{
  return &kiln_gui_attributes[control->attribute];
}

static gboolean is_number(const Control *control)
{
  return get_info(control)->type >= KILN_GUI_TYPE_INTEGER && get_info(control)->type <= KILN_GUI_TYPE_INSETS;
}

static void on_typed(Control *control)
{
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(control->entry));
  if (g_strcmp0(typed, g_object_get_data(G_OBJECT(control->entry), "shown")) == 0)
    return;
  g_autofree char *text = g_strdup(typed);
  double number;
  if (get_info(control)->type != KILN_GUI_TYPE_TEXT)
    g_strstrip(text);
  if (is_number(control) && strchr(text, ' ') == NULL && kiln_expression_evaluate(text, &number)) {
    g_free(text);
    text = g_strdup(kiln_number_format(number).text);
  }
  g_object_set_data(G_OBJECT(control->entry), "shown", NULL);
  control->write(control, *text != '\0' ? text : NULL);
}

/* Up and Down step a number, by ten with Shift. */
static gboolean on_entry_key(Control *control, guint key, guint code, GdkModifierType modifiers)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(control->entry));
  double number;
  if ((key != GDK_KEY_Up && key != GDK_KEY_Down) || !is_number(control) ||
      !kiln_number_parse(*text != '\0' ? text : gtk_entry_get_placeholder_text(GTK_ENTRY(control->entry)),
                         &number))
    return GDK_EVENT_PROPAGATE;
  number += (key == GDK_KEY_Up ? 1 : -1) * ((modifiers & GDK_SHIFT_MASK) != 0 ? 10 : 1);
  control->write(control,
                 kiln_number_format(CLAMP(number, get_info(control)->min, get_info(control)->max)).text);
  return GDK_EVENT_STOP;
}

static GtkWidget *build_entry(Control *control, const char *name)
{
  control->entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "width-chars", 4, "max-width-chars", 4,
                                "hexpand", TRUE, "enable-undo", FALSE, "placeholder-text", " ", NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control->entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(get_info(control)->label), -1);
  GtkEventController *focus = gtk_event_controller_focus_new(), *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(control->entry, "activate", G_CALLBACK(on_typed), control);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_typed), control);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_entry_key), control);
  gtk_widget_add_controller(control->entry, focus);
  gtk_widget_add_controller(control->entry, keys);
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  gtk_box_append(GTK_BOX(box), control->entry);
  return box;
}

/* What is being typed stays, unless the value itself has changed. */
static void show_entry(Control *control, const char *own, const char *inherited)
{
  own = own != NULL ? own : "";
  gtk_entry_set_placeholder_text(GTK_ENTRY(control->entry), *inherited != '\0' ? inherited : " ");
  if (g_strcmp0(own, g_object_get_data(G_OBJECT(control->entry), "shown")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(control->entry), "shown", g_strdup(own), g_free);
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(control->entry)), own))
    gtk_editable_set_text(GTK_EDITABLE(control->entry), own);
}

static void on_word_clicked(Control *control, GtkWidget *button)
{
  control->write(control, g_object_get_data(G_OBJECT(button), "word"));
}

static GtkWidget *build_word_button(Control *control, const char *name, const char *word, const char *tooltip)
{
  g_autofree char *button_name = g_strconcat(name, "-", word, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", button_name, "tooltip-text", tooltip, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, tooltip, -1);
  g_object_set_data(G_OBJECT(button), "word", (gpointer)word);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_word_clicked), control);
  return button;
}

static void mark_chosen_word(GtkWidget *holder, const char *value)
{
  for (GtkWidget *child = gtk_widget_get_first_child(holder); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    (g_strcmp0(g_object_get_data(G_OBJECT(child), "word"), value) == 0
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class)(child, "chosen");
}

static GtkWidget *build_size(Control *control, const char *name)
{
  GtkWidget *box = build_entry(control, name);
  GtkWidget *fit = build_word_button(control, name, "auto", _("Fit the content"));
  GtkWidget *fill = build_word_button(control, name, "fill", _("Fill the parent"));
  gtk_button_set_label(GTK_BUTTON(fit), _("Auto"));
  gtk_button_set_label(GTK_BUTTON(fill), _("Fill"));
  gtk_box_append(GTK_BOX(box), fit);
  gtk_box_append(GTK_BOX(box), fill);
  return box;
}

static GtkWidget *build_anchor(Control *control, const char *name)
{
  static const char *const labels[] = {N_("Top left"),    N_("Top"),    N_("Top right"),
                                       N_("Left"),        N_("Centre"), N_("Right"),
                                       N_("Bottom left"), N_("Bottom"), N_("Bottom right")};
  GtkWidget *grid =
      g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "halign", GTK_ALIGN_START, NULL);
  for (int i = 0; i < 9; i++)
    gtk_grid_attach(GTK_GRID(grid),
                    build_word_button(control, name, get_info(control)->words[i], _(labels[i])), i % 3, i / 3,
                    1, 1);
  return kiln_styled(grid, "anchor-grid");
}

/* No choice has more words than fit in a row. */
static GtkWidget *build_choice(Control *control, const char *name)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  for (const char *const *word = get_info(control)->words; *word != NULL; word++) {
    g_autofree char *label = g_strdup(*word);
    label[0] = g_ascii_toupper(label[0]);
    GtkWidget *button = build_word_button(control, name, *word, label);
    g_object_set(button, "label", label, "hexpand", TRUE, "tooltip-text", _(get_info(control)->help), NULL);
    gtk_box_append(GTK_BOX(box), button);
  }
  return box;
}

static void on_suggestion_chosen(Control *control, KilnItem *item)
{
  control->write(control, item->title);
}

static void list_suggestions(GtkMenuButton *button, gpointer data)
{
  Control *control = data;
  g_autoptr(GPtrArray) names =
      kiln_gui_suggest(kiln_art_page_get_project(control->page)->vfs, control->attribute);
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < names->len; i++)
    kiln_items_add(items, names->pdata[i], NULL, NULL, i);
  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"suggestion-search", _("The game has none yet")});
  kiln_list_pane_set_items(list, items, _("Search"));
  kiln_list_pane_drop_from(list, button, 220, 280);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_suggestion_chosen), control);
}

static GtkWidget *build_suggested(Control *control, const char *name)
{
  GtkWidget *box = build_entry(control, name);
  g_autofree char *list_name = g_strconcat(name, "-list", NULL),
                  *follow_name = g_strconcat(name, "-open", NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", list_name, "tooltip-text",
                                   _("Choose one that the game has"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_suggestions, control, NULL);
  gtk_box_append(GTK_BOX(box), button);
  if (get_info(control)->type != KILN_GUI_TYPE_HANDLER)
    return box;
  GtkWidget *follow =
      g_object_new(GTK_TYPE_BUTTON, "name", follow_name, "icon-name", "kiln-script-symbolic", "tooltip-text",
                   _("Open the function in the page's mode, and write it if it is missing"), NULL);
  g_signal_connect_swapped(follow, "clicked", G_CALLBACK(control->follow), control);
  gtk_box_append(GTK_BOX(box), follow);
  return box;
}

static void on_colour_chosen(Control *control)
{
  KilnGuiValue value = {0};
  kiln_colour_button_get_colour(KILN_COLOUR_BUTTON(control->part), value.numbers);
  g_autofree char *text = kiln_gui_value_format(control->attribute, &value);
  control->write(control, text);
}

static GtkWidget *build_colour(Control *control, const char *name)
{
  GtkWidget *box = build_entry(control, name);
  g_autofree char *button_name = g_strconcat(name, "-swatch", NULL);
  KilnColourButton *button =
      kiln_colour_button_new(control->page, button_name, _(get_info(control)->label), _("None"));
  kiln_colour_button_use_alpha(button);
  g_signal_connect_swapped(button, "chosen", G_CALLBACK(on_colour_chosen), control);
  control->part = GTK_WIDGET(button);
  gtk_widget_remove_css_class(box, "linked");
  g_object_set(box, "spacing", 4, "homogeneous", TRUE, NULL);
  gtk_box_prepend(GTK_BOX(box), control->part);
  return box;
}

static void on_switched(Control *control)
{
  control->write(control, gtk_switch_get_active(GTK_SWITCH(control->widget)) ? "true" : "false");
}

static void on_slid(Control *control)
{
  control->write(control,
                 kiln_number_format(kiln_number_slider_get_value(KILN_NUMBER_SLIDER(control->widget))).text);
}

static GtkWidget *build_slider(Control *control, const char *name)
{
  const KilnGuiAttributeInfo *info = get_info(control);
  KilnField field = {
      .label = info->label, .type = KILN_FIELD_NUMBER, .min = info->min, .max = info->max, .unit = "%"};
  KilnNumberSlider *slider = kiln_number_slider_new(&field, FALSE, name);
  g_signal_connect_swapped(slider, "moved", G_CALLBACK(on_slid), control);
  kiln_art_page_watch_gestures(control->page, gtk_widget_get_first_child(GTK_WIDGET(slider)));
  return GTK_WIDGET(slider);
}

static void on_file_chosen(Control *control, const char *name)
{
  control->write(control, name);
}

static GtkWidget *build_file(Control *control, const char *name)
{
  const KilnGuiAttributeInfo *info = get_info(control);
  const KilnDesign *design = kiln_art_page_get_design(control->page);
  gboolean is_picture = control->attribute == KILN_GUI_PICTURE || control->attribute == KILN_GUI_ICON;
  KilnAssetPickerDesc desc = {name, _(info->label), info->folder,
                              .extensions = is_picture ? KILN_TEXTURE_EXTENSIONS : info->extension,
                              .omits_extension = info->extension != NULL};
  KilnAssetPicker *picker = kiln_asset_picker_new(design->session, design->thumbnails, &desc);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_file_chosen), control);
  return GTK_WIDGET(picker);
}

static GtkWidget *build(Control *control, const char *name)
{
  const KilnGuiAttributeInfo *info = get_info(control);
  switch (info->type) {
  case KILN_GUI_TYPE_BOOLEAN: {
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "name", name, "halign", GTK_ALIGN_START, "valign",
                                     GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_PROPERTY_LABEL, _(info->label), -1);
    g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_switched), control);
    return toggle;
  }
  case KILN_GUI_TYPE_NUMBER:
    return info->max - info->min <= WIDEST_SLID_RANGE ? build_slider(control, name)
                                                      : build_entry(control, name);
  case KILN_GUI_TYPE_SIZE:
    return build_size(control, name);
  case KILN_GUI_TYPE_COLOUR:
    return build_colour(control, name);
  case KILN_GUI_TYPE_CHOICE:
    return control->attribute == KILN_GUI_ANCHOR ? build_anchor(control, name) : build_choice(control, name);
  case KILN_GUI_TYPE_FILE:
    return build_file(control, name);
  case KILN_GUI_TYPE_STYLE:
  case KILN_GUI_TYPE_FONT:
  case KILN_GUI_TYPE_SOUND:
  case KILN_GUI_TYPE_HANDLER:
    return build_suggested(control, name);
  default:
    return build_entry(control, name);
  }
}

void kiln_attribute_control_build(KilnAttributeControl *control, const char *name)
{
  control->widget = build(control, name);
  gtk_widget_set_hexpand(control->widget, TRUE);
}

void kiln_attribute_control_show(KilnAttributeControl *control, const char *own, const char *inherited)
{
  const char *value = own != NULL ? own : inherited;
  KilnGuiType type = get_info(control)->type;
  double numbers[4];
  gboolean is_on = FALSE;
  if (control->entry != NULL)
    show_entry(control, own, inherited);
  if (type == KILN_GUI_TYPE_BOOLEAN)
    kiln_switch_show(control->widget, kiln_boolean_parse(value, &is_on) && is_on);
  else if (type == KILN_GUI_TYPE_CHOICE || type == KILN_GUI_TYPE_SIZE)
    mark_chosen_word(control->widget, value);
  else if (type == KILN_GUI_TYPE_COLOUR)
    kiln_colour_button_set_colour(
        KILN_COLOUR_BUTTON(control->part),
        kiln_gui_colour_parse(value, numbers) && !g_str_equal(value, "none") ? numbers : NULL);
  else if (type == KILN_GUI_TYPE_FILE)
    kiln_asset_picker_set_value(KILN_ASSET_PICKER(control->widget), value);
  else if (KILN_IS_NUMBER_SLIDER(control->widget))
    kiln_number_slider_set_value(KILN_NUMBER_SLIDER(control->widget),
                                 kiln_number_parse(value, numbers) ? numbers[0] : NAN);
}
