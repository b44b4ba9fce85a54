#include "editor/ui/field-row.h"

#include "editor/tools/expression.h"
#include "editor/ui/entity/value-slider.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"
#include "shared/schema/templates.h"

enum {
  LABEL_WIDTH = 122,
  INDENT = 10
};

struct _KilnFieldRow {
  GtkBox parent;
  const char *path, *folder; /* Interned. */
  KilnFieldType type;
  gboolean names_template;
  KilnVfs *vfs;
  GtkWidget *label, *editor, *revert, *note, *apply, *error;
  KilnValueSlider *slider; /* NULL unless the field has a range that suits one. */
  KilnRowEditor custom;    /* All NULL for an editor of the row's own. */
  char *value;             /* As last set or entered. */
  GStrv choices;           /* What each line of a drop-down stands for. */
  gboolean is_updating, is_mixed, can_revert;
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

void kiln_field_row_enter(KilnFieldRow *self, const char *text)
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
    kiln_field_row_enter(self, gtk_editable_get_text(GTK_EDITABLE(self->editor)));
  else if (self->custom.flush != NULL)
    self->custom.flush(self->editor);
}

/* A slider must keep its length while it is held. */
static void show_revert(KilnFieldRow *self)
{
  if (self->slider == NULL || !kiln_value_slider_is_held(self->slider))
    gtk_widget_set_visible(self->revert, self->can_revert);
}

static void on_slid(KilnFieldRow *self, const char *text)
{
  gtk_editable_set_text(GTK_EDITABLE(self->editor), text);
  kiln_field_row_flush(self);
}

gboolean kiln_field_row_is_continuing(KilnFieldRow *self)
{
  return self->slider != NULL && kiln_value_slider_is_continuing(self->slider);
}

static void on_switched(KilnFieldRow *self)
{
  kiln_field_row_enter(self, gtk_switch_get_active(GTK_SWITCH(self->editor)) ? "true" : "false");
}

static void on_choice_made(KilnFieldRow *self)
{
  guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->editor));
  if (chosen < g_strv_length(self->choices))
    kiln_field_row_enter(self, self->choices[chosen]);
}

/* A field without a label is shown as its file spells it, and so are its choices. */
static GtkWidget *build_drop_down(KilnFieldRow *self, const KilnField *field)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  self->choices = g_strdupv((char **)field->choices);
  for (char **choice = self->choices; *choice != NULL; choice++)
    gtk_string_list_append(labels, field->label != NULL ? _(*choice) : *choice);
  return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static void on_picked(KilnFieldRow *self, KilnItem *item)
{
  gtk_editable_set_text(GTK_EDITABLE(self->editor), item->title);
  kiln_field_row_flush(self);
}

static void list_files(KilnFieldRow *self, GPtrArray *items)
{
  const char *extension = g_strcmp0(self->folder, "art/textures/") == 0 ? "" : ".xml";
  g_autoptr(GPtrArray) paths = self->names_template ? kiln_templates_list(self->vfs, TRUE)
                                                    : kiln_vfs_list(self->vfs, self->folder, extension);
  gsize skipped = self->names_template ? 0 : strlen(self->folder);
  for (guint i = 0; i < paths->len; i++)
    kiln_items_add(items, (const char *)paths->pdata[i] + skipped, NULL, NULL, 0);
}

static void build_pick_list(GtkMenuButton *button, gpointer data)
{
  KilnFieldRow *self = data;
  gboolean picks_file = self->vfs != NULL && (self->type == KILN_FIELD_FILE || self->names_template);
  g_autoptr(GPtrArray) items = kiln_items_new();
  if (picks_file)
    list_files(self, items);
  else
    g_signal_emit_by_name(self, "suggest", items);

  KilnListPane *list = kiln_list_pane_new(
      picks_file ? (KilnListStyle){"file-search", _("There are no files of this kind")}
                 : (KilnListStyle){"suggestion-search", _("Nothing to offer. Type into the field instead."),
                                   .stacks_detail = TRUE});
  kiln_list_pane_set_items(list, items, _("Search"));
  kiln_list_pane_drop_from(list, button, 320, picks_file ? 300 : 260);
  gtk_widget_set_halign(GTK_WIDGET(gtk_menu_button_get_popover(button)), GTK_ALIGN_END);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_picked), self);
}

void kiln_field_row_add_control(KilnFieldRow *self, GtkWidget *control)
{
  gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->editor)), control, self->editor);
}

void kiln_field_row_add_last_control(KilnFieldRow *self, GtkWidget *control)
{
  gtk_box_append(GTK_BOX(gtk_widget_get_parent(self->label)), control);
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
  if (!gtk_widget_grab_focus(self->editor))
    gtk_widget_child_focus(self->editor, GTK_DIR_TAB_FORWARD);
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
    editor = build_drop_down(self, field);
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
      field->unit != NULL ? g_strdup_printf("%s (%s)", name, _(field->unit)) : g_strdup(name);
  GtkWidget *label = kiln_label_new(text, "");

  /* Nested values share the start of their paths. */
  if (field->label == NULL && strchr(field->key, '/') != NULL)
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_START);
  g_object_set(label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "tooltip-text",
               field->help != NULL ? _(field->help) : text, NULL);
  return label;
}

static void on_apply_clicked(KilnFieldRow *self)
{
  g_signal_emit_by_name(self, "applied");
}

static GtkWidget *build_note_line(KilnFieldRow *self)
{
  g_autofree char *note_name = g_strconcat("note-", self->path, NULL);
  g_autofree char *apply_name = g_strconcat("apply-", self->path, NULL);
  self->note = kiln_label_new("", "caption dim-label value-note");
  g_object_set(self->note, "name", note_name, "hexpand", TRUE, "halign", GTK_ALIGN_END, "visible", FALSE,
               NULL);
  self->apply = g_object_new(GTK_TYPE_BUTTON, "name", apply_name, "label", _("To Template"), "tooltip-text",
                             _("Apply to the template, for every entity of this kind"), "visible", FALSE,
                             "hexpand", FALSE, "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped(self->apply, "clicked", G_CALLBACK(on_apply_clicked), self);

  GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, NULL);
  gtk_box_append(GTK_BOX(line), self->note);
  gtk_box_append(GTK_BOX(line), kiln_styled(self->apply, "flat caption note-button"));
  return line;
}

static KilnFieldRow *new_bare(const KilnField *field, const char *path)
{
  KilnFieldRow *self = g_object_new(KILN_TYPE_FIELD_ROW, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->path = g_intern_string(path);
  self->folder = g_intern_string(field->folder);
  self->type = field->type;
  self->names_template = field->subject == KILN_NAMES_TEMPLATE;
  self->label = build_label(field);
  return self;
}

static void assemble(KilnFieldRow *self)
{
  g_autofree char *revert_name = g_strconcat("revert-", self->path, NULL);
  self->revert = kiln_icon_button_new("edit-undo-symbolic", _("Go back to the inherited value"));
  g_object_set(self->revert, "name", revert_name, "valign", GTK_ALIGN_START, "visible", FALSE, NULL);
  g_signal_connect_swapped(self->revert, "clicked", G_CALLBACK(on_revert_clicked), self);
  self->error = kiln_paragraph_new("", "caption error");
  gtk_widget_set_visible(self->error, FALSE);

  GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  gtk_box_append(line, self->label);
  if (self->slider != NULL)
    gtk_box_append(line, GTK_WIDGET(self->slider));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
  gtk_box_append(self->custom.is_wide ? GTK_BOX(self) : line, self->editor);
  gtk_box_append(line, self->revert);
  gtk_widget_set_hexpand(self->label, self->custom.is_wide);
  gtk_box_append(GTK_BOX(self), build_note_line(self));
  gtk_box_append(GTK_BOX(self), self->error);
}

KilnFieldRow *kiln_field_row_new(const KilnField *field, const char *path, KilnVfs *vfs)
{
  KilnFieldRow *self = new_bare(field, path);
  self->vfs = vfs;
  self->editor = build_editor(self, field);
  if (kiln_value_slider_suits(field)) {
    self->slider = kiln_value_slider_new(field, path, gtk_label_get_text(GTK_LABEL(self->label)));
    g_object_set(self->editor, "hexpand", FALSE, "width-chars", 5, "max-width-chars", 5, NULL);
    g_signal_connect_swapped(self->slider, "slid", G_CALLBACK(on_slid), self);
    g_signal_connect_swapped(self->slider, "let-go", G_CALLBACK(show_revert), self);
  }
  assemble(self);
  if (vfs != NULL && (field->type == KILN_FIELD_FILE || self->names_template))
    add_picker(self, "system-search-symbolic",
               self->names_template ? _("Choose a template") : _("Choose a file"));
  if (field->type == KILN_FIELD_WORDS)
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->editor), _("Words, with spaces"));
  return self;
}

KilnFieldRow *kiln_field_row_new_with_editor(const KilnField *field, const char *path, KilnRowEditor editor)
{
  KilnFieldRow *self = new_bare(field, path);
  self->custom = editor;
  self->editor = editor.widget;
  gtk_widget_set_hexpand(self->editor, TRUE);
  assemble(self);
  return self;
}

const char *kiln_field_row_get_path(KilnFieldRow *self)
{
  return self->path;
}

GtkWidget *kiln_field_row_get_editor(KilnFieldRow *self)
{
  return self->editor;
}

static gboolean explain(GtkWidget *self, GVariant *arguments, gpointer unused)
{
  g_signal_emit_by_name(self, "explain");
  return TRUE;
}

static void on_label_clicked(KilnFieldRow *self)
{
  explain(GTK_WIDGET(self), NULL, NULL);
}

void kiln_field_row_offer_explanation(KilnFieldRow *self)
{
  GtkWidget *labels[] = {self->label, self->note};
  for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_label_clicked), self);
    gtk_widget_add_controller(labels[i], GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_cursor_from_name(labels[i], "pointer");
  }
  gtk_widget_set_tooltip_text(self->note, _("Show where this value comes from (Alt+Enter)"));

  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                       gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Return, GDK_ALT_MASK),
                                                        gtk_callback_action_new(explain, NULL, NULL)));
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void kiln_field_row_set_applicable(KilnFieldRow *self, gboolean is_applicable)
{
  gtk_widget_set_visible(self->apply, is_applicable);
}

void kiln_field_row_set_depth(KilnFieldRow *self, guint depth)
{
  int indent = (int)MIN(depth, 5) * INDENT;
  g_object_set(self->label, "margin-start", indent, "width-request", LABEL_WIDTH - indent, NULL);
}

static void show_value(KilnFieldRow *self, const char *text)
{
  gboolean is_true;
  if (self->slider != NULL)
    kiln_value_slider_show(self->slider, text);
  if (self->custom.show != NULL) {
    self->custom.show(self->editor, text);
  } else if (GTK_IS_SWITCH(self->editor)) {
    kiln_switch_show(self->editor, kiln_boolean_parse(text, &is_true) && is_true);
  } else if (GTK_IS_DROP_DOWN(self->editor)) {
    for (guint i = 0; self->choices[i] != NULL; i++)
      if (g_str_equal(self->choices[i], text))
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

  self->can_revert = can_revert;
  show_revert(self);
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
  const char *note = GTK_IS_SWITCH(self->editor) ? _("Mixed: on for some") : NULL;
  show_mixing(self, TRUE);
  show_state(self, GTK_IS_DROP_DOWN(self->editor) ? _("Mixed") : "", can_revert,
             self->custom.show != NULL ? _("Mixed") : note);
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
  g_strfreev(KILN_FIELD_ROW(object)->choices);
  G_OBJECT_CLASS(kiln_field_row_parent_class)->finalize(object);
}

static void kiln_field_row_class_init(KilnFieldRowClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_field_row_finalize;
  g_signal_new("entered", KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
  g_signal_new("suggest", KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
  const char *plain_signals[] = {"reverted", "applied", "explain"};
  for (gsize i = 0; i < G_N_ELEMENTS(plain_signals); i++)
    g_signal_new(plain_signals[i], KILN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void kiln_field_row_init(KilnFieldRow *self)
{
}
