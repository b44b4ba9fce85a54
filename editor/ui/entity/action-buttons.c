#include "editor/ui/entity/action-buttons.h"

#include "editor/entity/wires.h"
#include "editor/ui/entity/wrap-box.h"
#include "editor/ui/field-row.h"
#include "editor/ui/widgets.h"

struct _KilnActionButtons {
  AdwBin parent;
  const char *target;
  char *layout; /* Differs whenever the buttons must. */
};

G_DEFINE_FINAL_TYPE(KilnActionButtons, kiln_action_buttons, ADW_TYPE_BIN)

static void on_clicked(KilnActionButtons *self, GtkWidget *button)
{
  g_autoptr(GString) arguments = g_string_new(NULL);
  GtkWidget *popover = gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER);
  GtkWidget *first = popover != NULL ? gtk_widget_get_first_child(gtk_widget_get_parent(button)) : NULL;
  for (GtkWidget *row = first; KILN_IS_FIELD_ROW(row); row = gtk_widget_get_next_sibling(row)) {
    g_autofree char *text = kiln_field_row_dup_value(KILN_FIELD_ROW(row));
    g_string_append_printf(arguments, "%s%s", row != first ? ", " : "", text);
  }
  if (popover != NULL)
    gtk_popover_popdown(GTK_POPOVER(popover));
  g_signal_emit_by_name(self, "called", g_object_get_data(G_OBJECT(button), "action"), arguments->str);
}

static GtkWidget *build_caller(KilnActionButtons *self, const char *action, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label(label);
  g_object_set_data(G_OBJECT(button), "action", (gpointer)g_intern_string(action));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
  return button;
}

static GtkWidget *build_asker(KilnActionButtons *self, const KilnPort *port, KilnVfs *vfs)
{
  GtkBox *form = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "small-popover"));
  gtk_widget_set_size_request(GTK_WIDGET(form), 290, -1);
  for (guint i = 0; i < port->signature->n_arguments; i++) {
    const KilnField *field = &port->signature->arguments[i];
    g_autofree char *name = g_strconcat("argument-", field->key, NULL);
    KilnFieldRow *row = kiln_field_row_new(field, name, vfs);
    const char *guess = i == 0 && field->subject == KILN_NAMES_ENTITY ? self->target : "";
    gboolean may_be_empty = field->initial == NULL && field->type != KILN_FIELD_CHOICE;
    kiln_field_row_set_value(row, may_be_empty ? guess : kiln_field_get_initial(field), FALSE, NULL);
    gtk_box_append(form, GTK_WIDGET(row));
  }
  GtkWidget *caller = kiln_styled(build_caller(self, port->name, port->name), "suggested-action");
  g_object_set(caller, "name", "call-action", "halign", GTK_ALIGN_END, NULL);
  gtk_box_append(form, caller);

  g_autofree char *label = g_strconcat(port->name, "…", NULL);
  GtkWidget *popover =
      g_object_new(GTK_TYPE_POPOVER, "child", form, "default-widget", caller, "has-arrow", FALSE, NULL);
  return g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(label), "popover", popover, "direction",
                      GTK_ARROW_UP, NULL);
}

static char *dup_layout(const GArray *ports)
{
  GString *layout = g_string_new(NULL);
  for (guint i = 0; i < ports->len; i++) {
    const KilnPort *port = &g_array_index(ports, KilnPort, i);
    g_string_append_printf(layout, "\n%s", port->name);
    for (guint n = 0; port->signature != NULL && n < port->signature->n_arguments; n++)
      g_string_append_printf(layout, " %s %d", port->signature->arguments[n].key,
                             port->signature->arguments[n].type);
  }
  return g_string_free(layout, FALSE);
}

void kiln_action_buttons_show(KilnActionButtons *self, KilnSubject subject, const char *target)
{
  self->target = target;
  g_autoptr(GArray) ports = kiln_subject_list_actions(subject);
  g_autofree char *layout = dup_layout(ports);
  if (g_strcmp0(layout, self->layout) == 0)
    return;
  g_free(self->layout);
  self->layout = g_steal_pointer(&layout);

  GtkWidget *box = kiln_styled(kiln_wrap_box_new(), "action-buttons");
  for (guint i = 0; i < ports->len; i++) {
    const KilnPort *port = &g_array_index(ports, KilnPort, i);
    const KilnSignature *signature = port->signature;
    GtkWidget *button = signature != NULL && signature->n_arguments > 0
                            ? build_asker(self, port, kiln_subject_get_project(subject)->vfs)
                            : build_caller(self, port->name, port->name);
    g_autofree char *name = g_strconcat("call-", port->name, NULL);
    g_object_set(button, "name", name, "hexpand", FALSE, "tooltip-text",
                 signature != NULL && signature->help != NULL ? _(signature->help) : port->component, NULL);
    gtk_box_append(GTK_BOX(box), button);
  }
  adw_bin_set_child(ADW_BIN(self), box);
}

KilnActionButtons *kiln_action_buttons_new(void)
{
  return g_object_new(KILN_TYPE_ACTION_BUTTONS, NULL);
}

static void kiln_action_buttons_finalize(GObject *object)
{
  g_free(KILN_ACTION_BUTTONS(object)->layout);
  G_OBJECT_CLASS(kiln_action_buttons_parent_class)->finalize(object);
}

static void kiln_action_buttons_class_init(KilnActionButtonsClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_action_buttons_finalize;
  g_signal_new("called", KILN_TYPE_ACTION_BUTTONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               G_TYPE_STRING, G_TYPE_STRING);
}

static void kiln_action_buttons_init(KilnActionButtons *self)
{
}
