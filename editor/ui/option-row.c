#include "editor/ui/option-row.h"

#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  const KilnOption *option;
  GtkWidget *control;
  gboolean is_updating;
} Row;

static KilnValue read_control(const Row *row)
{
  if (KILN_IS_NUMBER_SLIDER(row->control))
    return (KilnValue){.number = kiln_number_slider_get_value(KILN_NUMBER_SLIDER(row->control))};
  if (GTK_IS_SWITCH(row->control))
    return (KilnValue){.boolean = gtk_switch_get_active(GTK_SWITCH(row->control))};
  if (GTK_IS_DROP_DOWN(row->control))
    return (KilnValue){.choice = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control))};
  return (KilnValue){.text = gtk_editable_get_text(GTK_EDITABLE(row->control))};
}

static void show_value(Row *row, KilnValue value)
{
  row->is_updating = TRUE;
  if (KILN_IS_NUMBER_SLIDER(row->control))
    kiln_number_slider_set_value(KILN_NUMBER_SLIDER(row->control), value.number);
  else if (GTK_IS_SWITCH(row->control))
    kiln_switch_show(row->control, value.boolean);
  else if (GTK_IS_DROP_DOWN(row->control))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), value.choice);
  else if (!g_str_equal(read_control(row).text, value.text))
    gtk_editable_set_text(GTK_EDITABLE(row->control), value.text);
  row->is_updating = FALSE;
}

static void on_changed(Row *row)
{
  KilnToolbox *toolbox = kiln_session_get_state(row->session)->toolbox;
  if (row->is_updating || toolbox == NULL)
    return;
  kiln_option_set(toolbox, row->option, read_control(row));
  kiln_session_touch(row->session);
}

static void update(GtkWidget *box)
{
  Row *row = g_object_get_data(G_OBJECT(box), "row");
  KilnToolbox *toolbox = kiln_session_get_state(row->session)->toolbox;
  if (toolbox == NULL)
    return;
  gtk_widget_set_visible(box, kiln_option_applies(toolbox, row->option));
  show_value(row, kiln_option_get(toolbox, row->option));
}

static GtkWidget *build_choices(const KilnOption *option)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (guint i = 0; option->field.choices[i] != NULL; i++)
    gtk_string_list_append(labels, _(option->choice_labels[i]));
  return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static void build_control(Row *row)
{
  KilnField field = kiln_option_get_field(kiln_session_get_state(row->session)->toolbox, row->option);
  g_autofree char *name = g_strconcat("option-", field.key, NULL);
  const char *signal = "changed";
  if (field.type == KILN_FIELD_NUMBER || field.type == KILN_FIELD_INTEGER) {
    row->control = GTK_WIDGET(kiln_number_slider_new(&field, row->option->is_logarithmic, name));
    signal = "moved";
  } else if (field.type == KILN_FIELD_BOOLEAN) {
    row->control = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
    signal = "notify::active";
  } else if (field.type == KILN_FIELD_CHOICE) {
    row->control = build_choices(row->option);
    signal = "notify::selected";
  } else {
    row->control = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, NULL);
  }

  if (!KILN_IS_NUMBER_SLIDER(row->control))
    g_object_set(row->control, "name", name, "focus-on-click", GTK_IS_ENTRY(row->control), NULL);
  gtk_widget_set_hexpand(row->control, TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL, _(field.label),
                                 -1);
  g_signal_connect_swapped(row->control, signal, G_CALLBACK(on_changed), row);
}

GtkWidget *kiln_option_row_new(KilnSession *session, const KilnOption *option, GtkSizeGroup *labels)
{
  Row *row = g_new(Row, 1);
  *row = (Row){session, option};
  build_control(row);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(option->field.label), "xalign", 0.0, NULL);
  gtk_size_group_add_widget(labels, label);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), row->control);
  if (option->field.help != NULL)
    gtk_widget_set_tooltip_text(box, _(option->field.help));
  g_object_set_data_full(G_OBJECT(box), "row", row, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), box, G_CONNECT_SWAPPED);
  update(box);
  return box;
}
