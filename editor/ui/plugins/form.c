#include "editor/ui/plugins/form.h"

#include "editor/assets/kinds.h"
#include "editor/plugins/tools.h"
#include "editor/project/preferences.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/number-slider.h"
#include "editor/ui/widgets.h"
#include "shared/formats/terrain-type.h"
#include "shared/schema/templates.h"

enum {
  LABEL_CHARACTERS = 16
};

/* Lives as long as its box. */
typedef struct {
  KilnSession *session;
  const KilnOption *option;
  GtkWidget *control;
  const char *kept_text; /* Interned: its value when it was recalled or last remembered. */
} Row;

/* Lives as long as its box. */
typedef struct {
  const KilnFeature *feature;
  GPtrArray *rows;
} Form;

static gboolean has_picker(const KilnField *field)
{
  return kiln_field_names_ground(field) || field->subject == KILN_NAMES_TEMPLATE;
}

static KilnValue read_control(const Row *row)
{
  if (KILN_IS_NUMBER_SLIDER(row->control)) {
    double number = kiln_number_slider_get_value(KILN_NUMBER_SLIDER(row->control));
    return (KilnValue){.number = row->option->field.type == KILN_FIELD_INTEGER ? round(number) : number};
  }
  if (GTK_IS_SWITCH(row->control))
    return (KilnValue){.boolean = gtk_switch_get_active(GTK_SWITCH(row->control))};
  if (GTK_IS_DROP_DOWN(row->control))
    return (KilnValue){.choice = (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control))};
  if (!KILN_IS_ASSET_PICKER(row->control))
    return (KilnValue){.text = gtk_editable_get_text(GTK_EDITABLE(row->control))};
  const char *name = kiln_asset_picker_get_value(KILN_ASSET_PICKER(row->control));
  return (KilnValue){.text = kiln_field_names_ground(&row->option->field) ? kiln_path_get_name(name) : name};
}

/* A ground goes by its file's name, whatever the folder. One that this project lacks is shown as none. */
static void show_asset(const Row *row, const char *name)
{
  g_autofree char *shown = g_strdup(name);
  if (kiln_field_names_ground(&row->option->field)) {
    g_autoptr(GHashTable) types =
        kiln_terrain_types_index(kiln_session_get_state(row->session)->project->vfs);
    const char *path = g_hash_table_lookup(types, name);
    g_free(shown);
    shown = path != NULL ? kiln_path_dup_without_extension(path + strlen(KILN_GROUND_FOLDER)) : NULL;
  }
  kiln_asset_picker_set_value(KILN_ASSET_PICKER(row->control), shown);
}

static void show_value(const Row *row, KilnValue value)
{
  if (KILN_IS_NUMBER_SLIDER(row->control))
    kiln_number_slider_set_value(KILN_NUMBER_SLIDER(row->control), value.number);
  else if (GTK_IS_SWITCH(row->control))
    gtk_switch_set_active(GTK_SWITCH(row->control), value.boolean);
  else if (GTK_IS_DROP_DOWN(row->control))
    gtk_drop_down_set_selected(GTK_DROP_DOWN(row->control), value.choice);
  else if (KILN_IS_ASSET_PICKER(row->control))
    show_asset(row, value.text);
  else
    gtk_editable_set_text(GTK_EDITABLE(row->control), value.text);
}

/* The range of a height is that of the open map. */
static KilnField get_field(KilnSession *session, const KilnOption *option)
{
  KilnToolbox *toolbox = kiln_session_get_state(session)->toolbox;
  return toolbox != NULL ? kiln_option_get_field(toolbox, option) : option->field;
}

static GtkWidget *build_control(KilnSession *session, KilnThumbnails *thumbnails, const KilnOption *option,
                                const char *name)
{
  const KilnField ranged = get_field(session, option), *field = &ranged;
  if (has_picker(field)) {
    const char *folder = kiln_field_names_ground(field) ? KILN_GROUND_FOLDER : KILN_TEMPLATE_FOLDER;
    return GTK_WIDGET(
        kiln_asset_picker_new(session, thumbnails,
                              &(KilnAssetPickerDesc){name, _(field->label), folder, .extensions = ".xml",
                                                     .omits_extension = TRUE}));
  }
  if (field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER)
    return GTK_WIDGET(kiln_number_slider_new(field, FALSE, name));
  if (field->type == KILN_FIELD_BOOLEAN)
    return g_object_new(GTK_TYPE_SWITCH, "name", name, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER,
                        NULL);
  if (field->type != KILN_FIELD_CHOICE)
    return g_object_new(GTK_TYPE_ENTRY, "name", name, "width-chars", 5, "activates-default", TRUE, NULL);

  g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
  for (const char *const *label = option->choice_labels; *label != NULL; label++)
    gtk_string_list_append(labels, _(*label));
  return g_object_new(GTK_TYPE_DROP_DOWN, "name", name, "model", labels, NULL);
}

static GtkWidget *build_row(KilnSession *session, KilnThumbnails *thumbnails, const KilnOption *option,
                            const char *prefix, GtkSizeGroup *labels)
{
  const KilnField *field = &option->field;
  g_autofree char *name = g_strconcat(prefix, field->key, NULL);
  Row *row = g_new(Row, 1);
  *row = (Row){session, option, build_control(session, thumbnails, option, name)};
  gtk_widget_set_hexpand(row->control, TRUE);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_LABEL, _(field->label),
                                 -1);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(field->label), "xalign", 0.0, NULL);
  if (g_utf8_strlen(_(field->label), -1) > LABEL_CHARACTERS)
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", LABEL_CHARACTERS,
                 "max-width-chars", LABEL_CHARACTERS, NULL);
  gtk_size_group_add_widget(labels, label);
  gtk_box_append(GTK_BOX(box), label);
  gtk_box_append(GTK_BOX(box), row->control);
  if (field->help != NULL)
    gtk_widget_set_tooltip_text(box, _(field->help));
  g_object_set_data_full(G_OBJECT(box), "row", row, g_free);
  return box;
}

static char *dup_group(const KilnFeature *feature)
{
  return g_strconcat("Plugin ", feature->id, NULL);
}

static KilnValue recall(KilnSession *session, const KilnFeature *feature, const KilnOption *option)
{
  g_autofree char *group = dup_group(feature);
  g_autofree char *text =
      g_key_file_get_string(kiln_preferences_get(KILN_HABITS), group, option->field.key, NULL);
  KilnValue value;
  if (text == NULL || !kiln_field_parse(&option->field, text, &value, NULL))
    value = kiln_field_read(&option->field, NULL, NULL);
  KilnField field = get_field(session, option);
  if (option->is_height && field.min < field.max)
    value.number = CLAMP(value.number, field.min, field.max);
  return value;
}

static const char *intern_value(const Row *row)
{
  g_autofree char *text = kiln_field_dup_text(&row->option->field, read_control(row));
  return g_intern_string(text);
}

static void form_free(gpointer data)
{
  g_ptr_array_unref(((Form *)data)->rows);
  g_free(data);
}

GtkWidget *kiln_plugin_form_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnFeature *feature)
{
  Form *form = g_new(Form, 1);
  *form = (Form){feature, g_ptr_array_new()};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), *card = NULL;
  g_object_set_data_full(G_OBJECT(box), "form", form, form_free);

  g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  {
    const char *heading = (*option)->heading;
    if (card == NULL || heading != NULL) {
      card = kiln_card_new(heading != NULL ? _(heading) : "");
      gtk_widget_set_visible(gtk_widget_get_first_child(card), heading != NULL);
      gtk_box_append(GTK_BOX(box), card);
    }
    GtkWidget *line = build_row(session, thumbnails, *option, "plugin-", labels);
    Row *row = g_object_get_data(G_OBJECT(line), "row");
    show_value(row, recall(session, feature, *option));
    row->kept_text = intern_value(row);
    g_ptr_array_add(form->rows, row);
    gtk_box_append(GTK_BOX(card), line);
  }
  return box;
}

GStrv kiln_plugin_form_dup_arguments(GtkWidget *widget)
{
  const Form *form = g_object_get_data(G_OBJECT(widget), "form");
  GPtrArray *arguments = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  for (guint i = 0; i < form->rows->len; i++) {
    const Row *row = form->rows->pdata[i];
    g_ptr_array_add(arguments, g_strdup(row->option->field.key));
    g_ptr_array_add(arguments, kiln_field_dup_text(&row->option->field, read_control(row)));
  }
  return (GStrv)g_ptr_array_free(arguments, FALSE);
}

/* Only what the user has changed, and not what was merely fitted to this map or this project. */
void kiln_plugin_form_remember(GtkWidget *widget)
{
  const Form *form = g_object_get_data(G_OBJECT(widget), "form");
  g_autofree char *group = dup_group(form->feature);
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  for (guint i = 0; i < form->rows->len; i++) {
    Row *row = form->rows->pdata[i];
    if (intern_value(row) == row->kept_text)
      continue;
    row->kept_text = intern_value(row);
    g_key_file_set_string(file, group, row->option->field.key, row->kept_text);
  }
  kiln_preferences_store(KILN_HABITS);
}

static void give_to_tool(const Row *row)
{
  KilnToolbox *toolbox = kiln_session_get_state(row->session)->toolbox;
  if (toolbox != NULL)
    kiln_option_set(toolbox, row->option, read_control(row));
  kiln_session_touch(row->session);
}

static void follow_tool(GtkWidget *box)
{
  const Row *row = g_object_get_data(G_OBJECT(box), "row");
  const KilnToolbox *toolbox = kiln_session_get_state(row->session)->toolbox;
  if (toolbox != NULL && !g_str_equal(read_control(row).text, kiln_option_get(toolbox, row->option).text))
    show_value(row, kiln_option_get(toolbox, row->option));
}

GtkWidget *kiln_plugin_option_row_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnTool *tool,
                                      const KilnOption *option, GtkSizeGroup *labels)
{
  if (kiln_tool_get_feature(tool) == NULL || !has_picker(&option->field))
    return NULL;
  GtkWidget *box = build_row(session, thumbnails, option, "option-", labels);
  Row *row = g_object_get_data(G_OBJECT(box), "row");
  show_value(row, kiln_option_get(kiln_session_get_state(session)->toolbox, option));
  g_signal_connect_swapped(row->control, "chosen", G_CALLBACK(give_to_tool), row);
  g_signal_connect_object(session, "changed", G_CALLBACK(follow_tool), box, G_CONNECT_SWAPPED);
  return box;
}
