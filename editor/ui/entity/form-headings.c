/* The form's cards, and the headings and buttons among its values. */
#include "editor/entity/value-edits.h"
#include "editor/entity/wire-edits.h"
#include "editor/tools/entries.h"
#include "editor/tools/placement-fields.h"
#include "editor/ui/entity/form-private.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

enum {
  INDENT = 10
};

const char *kiln_form_button_get_path(GtkWidget *button)
{
  return g_object_get_data(G_OBJECT(button), "path");
}

GtkWidget *kiln_form_wire_button(KilnForm *self, GtkWidget *button, const char *prefix, const char *path,
                                 void (*clicked)(KilnForm *self, GtkWidget *button))
{
  g_autofree char *name = g_strconcat(prefix, path, NULL);
  g_object_set(button, "name", name, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "path", (gpointer)path);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return button;
}

static void run_edit(KilnForm *self, GtkWidget *button, const char *heading,
                     gboolean (*edit)(KilnSubject subject, const char *path, GError **error))
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && kiln_form_can_edit(self) &&
      !edit(self->subject, kiln_form_button_get_path(button), &error))
    kiln_session_fail(self->session, heading, error);
}

static void on_remove_component_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Component Could Not Be Removed"), kiln_subject_remove_component);
}

static void on_add_entry_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Entry Could Not Be Added"), kiln_entry_add);
}

static void on_remove_entry_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Entry Could Not Be Removed"), kiln_entry_remove);
}

static void on_remove_value_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Value Could Not Be Removed"), kiln_subject_remove_value);
}

static void on_restore_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Value Could Not Be Put Back"), kiln_subject_revert_value);
}

static void on_restore_component_clicked(KilnForm *self, GtkWidget *button)
{
  run_edit(self, button, _("The Component Could Not Be Put Back"), kiln_subject_add_component);
}

static void on_fold_clicked(KilnForm *self, GtkWidget *button)
{
  kiln_form_set_unfolded(self, kiln_form_button_get_path(button), FALSE);
}

static void on_unfold_clicked(KilnForm *self, GtkWidget *button)
{
  kiln_form_set_unfolded(self, kiln_form_button_get_path(button), TRUE);
}

static void on_edit_script_clicked(KilnForm *self, GtkWidget *button)
{
  const KilnDescription *description =
      kiln_form_can_edit(self) ? kiln_form_describe(self->subject, kiln_form_button_get_path(button)) : NULL;
  if (description != NULL && description->script != NULL)
    kiln_session_open(self->session, description->script, 0);
}

static void on_renamed(KilnForm *self, const char *name, KilnFieldRow *row)
{
  const char *path = kiln_field_row_get_path(row);
  g_autofree char *group = g_path_get_dirname(path), *new_path = g_strconcat(group, "/", name, NULL);
  g_autoptr(GError) error = NULL;
  if (kiln_form_can_edit(self) && !kiln_entry_rename(self->subject, path, name, &error))
    kiln_field_row_show_error(row, error->message);
  g_hash_table_insert(self->folding.chosen, (gpointer)g_intern_string(new_path), GINT_TO_POINTER(TRUE));
  kiln_session_touch(self->session);
}

GtkWidget *kiln_form_remove_button_new(KilnForm *self, const char *path)
{
  GtkWidget *button = kiln_styled(kiln_icon_button_new("user-trash-symbolic", _("Remove")), "on-hover");
  gtk_widget_set_valign(button, GTK_ALIGN_START);
  return kiln_form_wire_button(self, button, "remove-", path, on_remove_value_clicked);
}

/* `title` is kept in the button's line as data, for updating. */
static GtkWidget *build_folder(KilnForm *self, const KilnFormLine *line, const char *prefix, GtkWidget *title,
                               const char *help)
{
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content),
                 gtk_image_new_from_icon_name(line->is_unfolded ? "pan-down-symbolic" : "pan-end-symbolic"));
  gtk_box_append(GTK_BOX(content), title);
  GtkWidget *fold =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "tooltip-text", help, NULL);
  return kiln_form_wire_button(self, kiln_styled(fold, "flat fold"), prefix, line->path,
                               line->is_unfolded ? on_fold_clicked : on_unfold_clicked);
}

static GtkWidget *build_removed_card(KilnForm *self, const KilnFormLine *line)
{
  GtkWidget *title = kiln_label_new(line->path, "heading struck dim-label");
  g_object_set(title, "hexpand", TRUE, "margin-start", 6, NULL);
  GtkWidget *restore = kiln_icon_button_new("edit-undo-symbolic", _("Put the inherited component back"));
  GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4));
  gtk_box_append(header, title);
  gtk_box_append(header, kiln_label_new(_("removed here"), "caption dim-label"));
  gtk_box_append(header,
                 kiln_form_wire_button(self, restore, "revert-", line->path, on_restore_component_clicked));

  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "card component");
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(header));
  return card;
}

static GtkWidget *build_card(KilnForm *self, const KilnFormLine *line)
{
  if (line->is_removed)
    return build_removed_card(self, line);
  const KilnDescription *description = kiln_form_describe(self->subject, line->path);
  const char *help = description != NULL && description->help != NULL ? _(description->help) : NULL;
  const char *name = description != NULL ? description->name : line->path;
  GtkWidget *title =
      kiln_label_new(g_str_equal(line->path, KILN_PLACEMENT_CARD) ? _("Placement") : name, "heading");
  GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_box_append(header, build_folder(self, line, "", title, help));
  if (description != NULL && description->script != NULL)
    gtk_box_append(
        header, kiln_form_wire_button(self, kiln_icon_button_new("kiln-script-symbolic", _("Edit its Lua")),
                                      "edit-", line->path, on_edit_script_clicked));
  if (description != &kiln_placement_description)
    gtk_box_append(header, kiln_form_wire_button(
                               self, kiln_icon_button_new("list-remove-symbolic", _("Remove this component")),
                               "remove-", line->path, on_remove_component_clicked));

  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "card component");
  g_object_set_data(G_OBJECT(card), "title", title);
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(header));
  if (help != NULL && description->n_fields + description->n_entry_fields == 0 && line->is_unfolded)
    gtk_box_append(GTK_BOX(card), kiln_paragraph_new(help, "caption dim-label"));
  return card;
}

static GtkWidget *build_entry_remover(KilnForm *self, const char *path)
{
  return kiln_form_wire_button(self, kiln_icon_button_new("user-trash-symbolic", _("Remove")), "remove-",
                               path, on_remove_entry_clicked);
}

static GtkWidget *build_wire(KilnForm *self, const KilnFormLine *line)
{
  GtkWidget *title = kiln_label_new("", "plain"), *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_object_set_data(G_OBJECT(box), "title", title);
  gtk_box_append(GTK_BOX(box), build_folder(self, line, "fold-", title, NULL));
  gtk_box_append(GTK_BOX(box), build_entry_remover(self, line->path));
  return kiln_styled(box, line->is_unfolded ? "wire-heading open" : "wire-heading");
}

static GtkWidget *build_entry(KilnForm *self, const KilnFormLine *line)
{
  const char *component = kiln_form_describe(self->subject, line->path)->name;
  gboolean is_wire = g_str_equal(component, KILN_CONNECTIONS_COMPONENT);
  KilnField name = {.key = "Name",
                    .label = is_wire ? N_("Name") : kiln_entry_get_noun(component),
                    .type = KILN_FIELD_TEXT,
                    .help = N_("Its name, by which scripts and overrides find it")};
  KilnFieldRow *row = kiln_field_row_new(&name, line->path, NULL);
  g_signal_connect_object(row, "entered", G_CALLBACK(on_renamed), self, G_CONNECT_SWAPPED);
  if (is_wire)
    return GTK_WIDGET(row);
  kiln_field_row_add_control(row, build_entry_remover(self, line->path));
  return kiln_styled(GTK_WIDGET(row), "entry-heading");
}

static GtkWidget *build_add_content(const char *label)
{
  return g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label", label, "halign",
                      GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *build_add_entry(KilnForm *self, const KilnFormLine *line)
{
  g_autofree char *text = g_strdup_printf(_("Add %s"), _(kiln_entry_get_noun(line->path)));
  GtkWidget *button =
      kiln_styled(g_object_new(GTK_TYPE_BUTTON, "child", build_add_content(text), NULL), "add-entry");
  return kiln_form_wire_button(self, button, "add-to-", line->path, on_add_entry_clicked);
}

static void fill_adder(GtkMenuButton *button, gpointer self)
{
  gtk_menu_button_set_popover(
      button, kiln_form_add_value_popover_new(self, kiln_form_button_get_path(GTK_WIDGET(button))));
}

static GtkWidget *build_value_adder(KilnForm *self, const char *group)
{
  g_autofree char *name = g_strconcat("add-value-", group, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "name", name, "has-frame", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "path", (gpointer)group);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_adder, self, NULL);
  return button;
}

static GtkWidget *build_add_value(KilnForm *self, const KilnFormLine *line)
{
  GtkWidget *button = build_value_adder(self, line->path);
  g_object_set(button, "child", build_add_content(_("Add Value")), "halign", GTK_ALIGN_START, NULL);
  return kiln_styled(button, "add-value");
}

static GtkWidget *build_named_line(const KilnFormLine *line, const char *style)
{
  g_autofree char *text = kiln_field_dup_label(line->field.key);
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "group-line");
  GtkWidget *label = kiln_label_new(text, style);
  g_object_set(label, "hexpand", TRUE, "margin-start", (int)line->depth * INDENT, "tooltip-text", line->path,
               NULL);
  gtk_box_append(GTK_BOX(box), label);
  return box;
}

static GtkWidget *build_group(KilnForm *self, const KilnFormLine *line)
{
  GtkWidget *box = build_named_line(line, "group-name"), *adder = build_value_adder(self, line->path);
  g_object_set(adder, "icon-name", "list-add-symbolic", "tooltip-text", _("Add a value to this group"), NULL);
  gtk_box_append(GTK_BOX(box), kiln_styled(adder, "on-hover"));
  gtk_box_append(GTK_BOX(box), kiln_form_remove_button_new(self, line->path));
  return box;
}

static GtkWidget *build_removed(KilnForm *self, const KilnFormLine *line)
{
  GtkWidget *box = build_named_line(line, "struck dim-label");
  GtkWidget *restore = kiln_icon_button_new("edit-undo-symbolic", _("Put the inherited value back"));
  gtk_box_append(GTK_BOX(box), kiln_label_new(_("removed here"), "caption dim-label"));
  gtk_box_append(GTK_BOX(box),
                 kiln_form_wire_button(self, restore, "revert-", line->path, on_restore_clicked));
  return box;
}

GtkWidget *kiln_form_build_heading(KilnForm *self, const KilnFormLine *line)
{
  static GtkWidget *(*const builders[])(KilnForm * self, const KilnFormLine *line) = {
      [KILN_LINE_CARD] = build_card,           [KILN_LINE_WIRE] = build_wire,
      [KILN_LINE_ENTRY] = build_entry,         [KILN_LINE_ADD_ENTRY] = build_add_entry,
      [KILN_LINE_GROUP] = build_group,         [KILN_LINE_REMOVED] = build_removed,
      [KILN_LINE_ADD_VALUE] = build_add_value,
  };
  return builders[line->kind](self, line);
}

static void summarise_wire(KilnForm *self, GtkLabel *title, const char *path)
{
  const KilnParam *entry = kiln_param_find(kiln_subject_get_values(self->subject), path);
  KilnWire wire = {.argument = kiln_param_get(entry, "@argument", "")};
  kiln_number_parse(kiln_param_get(entry, "@delay", "0"), &wire.delay);
  kiln_boolean_parse(kiln_param_get(entry, "@once", "false"), &wire.is_once);
  g_autofree char *remarks = kiln_wire_dup_remarks(&wire);
  const char *message = kiln_param_get(entry, "@on", ""), *target = kiln_param_get(entry, "@target", "");
  const char *action = kiln_param_get(entry, "@call", "");
  g_autofree char *markup =
      g_markup_printf_escaped("<b>%s</b> → %s%s<b>%s</b>  <span alpha='60%%' size='smaller'>%s</span>",
                              *message != '\0' ? message : "?", target, *target != '\0' ? " · " : "",
                              *action != '\0' ? action : "?", remarks);
  if (!g_str_equal(gtk_label_get_label(title), markup))
    gtk_label_set_markup(title, markup);
}

void kiln_form_update_heading(KilnForm *self, GtkWidget *widget, const KilnFormLine *line)
{
  GtkWidget *title = g_object_get_data(G_OBJECT(widget), "title");
  if (line->kind == KILN_LINE_ENTRY) {
    kiln_field_row_set_value(KILN_FIELD_ROW(widget), strrchr(line->path, '/') + 1, FALSE, NULL);
  } else if (line->kind == KILN_LINE_WIRE) {
    summarise_wire(self, GTK_LABEL(title), line->path);
  } else if (line->kind == KILN_LINE_CARD && !line->is_removed) {
    gboolean hides_own_values = !line->is_unfolded && !g_str_equal(line->path, KILN_PLACEMENT_CARD) &&
                                kiln_subject_sets(self->subject, line->path);
    if (hides_own_values)
      gtk_widget_add_css_class(title, "accent");
    else
      gtk_widget_remove_css_class(title, "accent");
  }
}
