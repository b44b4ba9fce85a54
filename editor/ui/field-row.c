#include "editor/ui/field-row.h"

#include "editor/tools/expression.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  LABEL_WIDTH = 122
};

struct _KilnFieldRow {
  GtkBox parent;
  const char *path, *folder; /* Interned. */
  KilnFieldType type;
  KilnVfs *vfs;
  GtkWidget *label, *editor, *revert, *note, *error;
  char *value; /* As last set or entered. */
  gboolean is_updating, is_mixed;
};

G_DEFINE_FINAL_TYPE(KilnFieldRow, kiln_field_row, GTK_TYPE_BOX)

/* Arithmetic in a number field is worked out. Anything else is passed on, to be accepted or refused. */
static char *dup_normalised(const KilnFieldRow *self, const char *text)
{
  double number;
  gboolean is_numeric = self->type == KILN_FIELD_NUMBER || self->type == KILN_FIELD_INTEGER;
  if (is_numeric && !kiln_number_parse(text, &number) && kiln_expression_evaluate(text, &number))
    return g_strdup(kiln_number_format(number).text);
  return g_strstrip(g_strdup(text));
}

char *kiln_field_row_dup_value(KilnFieldRow *self)
{
  return dup_normalised(self, GTK_IS_ENTRY(self->editor) ? gtk_editable_get_text(GTK_EDITABLE(self->editor))
                                                         : self->value);
}

static void enter(KilnFieldRow *self, const char *text)
{
  if (self->is_updating || g_strcmp0(text, self->value) == 0)
    return;
  g_free(self->value);
  self->value = g_strdup(text);
  kiln_field_row_show_error(self, NULL);

  g_autofree char *entered = dup_normalised(self, text);
  g_signal_emit_by_name(self, "entered", entered);
}

void kiln_field_row_flush(KilnFieldRow *self)
{
  if (GTK_IS_ENTRY(self->editor))
    enter(self, gtk_editable_get_text(GTK_EDITABLE(self->editor)));
}

static void on_switched(KilnFieldRow *self)
{
  enter(self, gtk_switch_get_active(GTK_SWITCH(self->editor)) ? "true" : "false");
}

static void on_choice_made(KilnFieldRow *self)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item(GTK_DROP_DOWN(self->editor));
  if (choice != NULL)
    enter(self, gtk_string_object_get_string(choice));
}

static void on_picked(KilnFieldRow *self, KilnItem *item, GtkWidget *list)
{
  gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(list, GTK_TYPE_POPOVER)));
  gtk_editable_set_text(GTK_EDITABLE(self->editor), item->title);
  kiln_field_row_flush(self);
}

static void list_files(KilnFieldRow *self, GPtrArray *items)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(self->vfs, self->folder, ".xml");
  for (guint i = 0; i < paths->len; i++)
    kiln_items_add(items, (const char *)paths->pdata[i] + strlen(self->folder), NULL, NULL, 0);
}

static void build_pick_list(GtkMenuButton *button, gpointer data)
{
  KilnFieldRow *self = data;
  gboolean picks_file = self->type == KILN_FIELD_FILE;
  g_autoptr(GPtrArray) items = kiln_items_new();
  if (picks_file)
    list_files(self, items);
  else
    g_signal_emit_by_name(self, "suggest", items);

  KilnListPane *list = kiln_list_pane_new(
      picks_file ? (KilnListStyle){"file-search", _("There are no files of this kind")}
                 : (KilnListStyle){"suggestion-search", _("Nothing to offer. Type into the field instead.")});
  kiln_list_pane_set_items(list, items, _("Search"));
  gtk_widget_set_size_request(GTK_WIDGET(list), picks_file ? 320 : 260, picks_file ? 300 : 200);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_picked), self);
  gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", list, "has-arrow", FALSE,
                                                   "halign", GTK_ALIGN_END, NULL));
}

void kiln_field_row_add_control(KilnFieldRow *self, GtkWidget *control)
{
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->editor)), control, self->editor);
}

static void add_picker(KilnFieldRow *self, const char *icon, const char *tooltip)
{
  g_autofree char *name = g_strconcat("pick-", self->path, NULL);
  GtkWidget *picker = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                   "has-frame", FALSE, "name", name, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(picker), build_pick_list, self, NULL);
  kiln_field_row_add_control(self, picker);
}

void kiln_field_row_offer_suggestions(KilnFieldRow *self)
{
  add_picker(self, "pan-down-symbolic", _("Choose from a list"));
}

void kiln_field_row_focus(KilnFieldRow *self)
{
  gtk_widget_grab_focus(self->editor);
}

static GtkWidget *build_entry(KilnFieldRow *self)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "enable-undo",
                                  FALSE, "activates-default", TRUE, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(kiln_field_row_flush), self);
  g_signal_connect_object(focus, "leave", G_CALLBACK(kiln_field_row_flush), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(entry, focus);
  return entry;
}

static GtkWidget *build_editor(KilnFieldRow *self, const KilnField *field)
{
  GtkWidget *editor;
  if (field->type == KILN_FIELD_BOOLEAN) {
    editor = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(editor, "notify::active", G_CALLBACK(on_switched), self);
  } else if (field->type == KILN_FIELD_CHOICE) {
    editor = gtk_drop_down_new_from_strings(field->choices);
    g_signal_connect_swapped(editor, "notify::selected", G_CALLBACK(on_choice_made), self);
  } else {
    editor = build_entry(self);
  }
  g_object_set(editor, "hexpand", TRUE, "name", self->path, NULL);
  return editor;
}

static void on_revert_clicked(KilnFieldRow *self)
{
  kiln_field_row_show_error(self, NULL);
  g_signal_emit_by_name(self, "reverted");
}

static GtkWidget *build_label(const KilnField *field)
{
  g_autofree char *name = field->label != NULL ? g_strdup(_(field->label)) : kiln_field_dup_label(field->key);
  g_autofree char *text =
      field->unit != NULL ? g_strdup_printf("%s (%s)", name, field->unit) : g_strdup(name);
  GtkWidget *label = kiln_label_new(text, "");

  /* Nested values share the start of their paths. */
  if (field->label == NULL && strchr(field->key, '/') != NULL)
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_START);
  g_object_set(label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "tooltip-text",
               field->help != NULL ? _(field->help) : text, NULL);
  return label;
}

KilnFieldRow *kiln_field_row_new(const KilnField *field, const char *path, KilnVfs *vfs)
{
  KilnFieldRow *self = g_object_new(KILN_TYPE_FIELD_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->path = g_intern_string(path);
  self->folder = g_intern_string(field->folder);
  self->type = field->type;
  self->vfs = vfs;
  self->label = build_label(field);
  self->editor = build_editor(self, field);
  self->revert = kiln_icon_button_new("edit-undo-symbolic", _("Go back to the inherited value"));
  self->note = kiln_label_new("", "caption dim-label");
  self->error = kiln_paragraph_new("", "caption error");
  gtk_label_set_xalign(GTK_LABEL(self->note), 1);
  gtk_widget_set_visible(self->error, FALSE);
  g_autofree char *revert_name = g_strconcat("revert-", path, NULL);
  gtk_widget_set_name(self->revert, revert_name);
  g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(on_revert_clicked), self);

  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  gtk_box_append(line, self->label);
  gtk_box_append(line, self->editor);
  if (field->type == KILN_FIELD_FILE)
    add_picker(self, "system-search-symbolic", _("Choose a file"));
  if (field->type == KILN_FIELD_WORDS)
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->editor), _("Words, with spaces"));
  gtk_box_append(line, self->revert);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
  gtk_box_append(GTK_BOX(self), self->note);
  gtk_box_append(GTK_BOX(self), self->error);
  return self;
}

const char *kiln_field_row_get_path(KilnFieldRow *self)
{
  return self->path;
}

static void show_value(KilnFieldRow *self, const char *text)
{
  gboolean is_true;
  if (GTK_IS_SWITCH(self->editor)) {
    kiln_switch_show(self->editor, kiln_boolean_parse(text, &is_true) && is_true);
  } else if (GTK_IS_DROP_DOWN(self->editor)) {
    GtkStringList *choices = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->editor)));
    for (guint i = 0; gtk_string_list_get_string(choices, i) != NULL; i++)
      if (g_str_equal(gtk_string_list_get_string(choices, i), text))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->editor), i);
  } else {
    gtk_editable_set_text(GTK_EDITABLE(self->editor), text);
    gboolean is_number = self->type == KILN_FIELD_NUMBER || self->type == KILN_FIELD_INTEGER;
    gtk_widget_set_tooltip_text(self->editor, is_number ? NULL : text);
    if (self->type == KILN_FIELD_FILE)
      gtk_editable_set_position(GTK_EDITABLE(self->editor), -1);
  }
}

/* A list gets one more choice to say so, since it cannot show none. */
static void show_mixing(KilnFieldRow *self, gboolean is_mixed)
{
  if (is_mixed == self->is_mixed)
    return;
  self->is_mixed = is_mixed;
  self->is_updating = TRUE;
  if (GTK_IS_DROP_DOWN(self->editor)) {
    GListModel *choices = gtk_drop_down_get_model(GTK_DROP_DOWN(self->editor));
    if (is_mixed)
      gtk_string_list_append(GTK_STRING_LIST(choices), _("Mixed"));
    else
      gtk_string_list_remove(GTK_STRING_LIST(choices), g_list_model_get_n_items(choices) - 1);
    g_clear_pointer(&self->value, g_free);
  } else if (GTK_IS_ENTRY(self->editor)) {
    const char *usual = self->type == KILN_FIELD_WORDS ? _("Words, with spaces") : "";
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->editor), is_mixed ? _("Mixed") : usual);
  }
  self->is_updating = FALSE;
}

static void show_state(KilnFieldRow *self, const char *text, gboolean can_revert, const char *note)
{
  gboolean is_being_typed = self->value != NULL && GTK_IS_ENTRY(self->editor) &&
                            !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->editor)), self->value);
  if (!is_being_typed && g_strcmp0(text, self->value) != 0) {
    g_free(self->value);
    self->value = g_strdup(text);
    self->is_updating = TRUE;
    show_value(self, text);
    self->is_updating = FALSE;
    if (!gtk_widget_has_css_class(self->editor, "error"))
      kiln_field_row_show_error(self, NULL);
    gtk_widget_remove_css_class(self->editor, "error");
  }

  gtk_widget_set_visible(self->revert, can_revert);
  if (can_revert)
    gtk_widget_add_css_class(self->label, "accent");
  else
    gtk_widget_remove_css_class(self->label, "accent");
  kiln_label_set_or_hide(self->note, note);
}

void kiln_field_row_set_value(KilnFieldRow *self, const char *text, gboolean can_revert, const char *note)
{
  show_mixing(self, FALSE);
  show_state(self, text, can_revert, note);
}

void kiln_field_row_set_mixed(KilnFieldRow *self, gboolean can_revert)
{
  show_mixing(self, TRUE);
  show_state(self, GTK_IS_DROP_DOWN(self->editor) ? _("Mixed") : "", can_revert,
             GTK_IS_SWITCH(self->editor) ? _("Mixed: on for some") : NULL);
}

/* The message outlasts the next update, which puts the accepted value back. */
void kiln_field_row_show_error(KilnFieldRow *self, const char *message)
{
  kiln_label_set_or_hide(self->error, message);
  if (message != NULL)
    gtk_widget_add_css_class(self->editor, "error");
  else
    gtk_widget_remove_css_class(self->editor, "error");
}

static void kiln_field_row_finalize(GObject *object)
{
  g_free(KILN_FIELD_ROW(object)->value);
  G_OBJECT_CLASS(kiln_field_row_parent_class)->finalize(object);
}

static void kiln_field_row_class_init(KilnFieldRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_field_row_finalize;
  g_signal_new("entered", KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("suggest", KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  g_signal_new("reverted", KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_field_row_init(KilnFieldRow *self)
{
}
