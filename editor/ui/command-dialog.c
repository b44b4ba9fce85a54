#include "editor/ui/command-dialog.h"

#include "editor/ui/command-actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/field-row.h"
#include "editor/ui/widgets.h"

#include <adwaita.h>

enum {
  DIALOG_WIDTH = 400
};

/* Lives as long as its window. */
typedef struct {
  KilnSession *session;
  const KilnCommand *command;
  GtkWidget *window, *error;
  KilnFieldRow *rows[KILN_MAX_PARAMETERS];
} Dialog;

static void accept(Dialog *dialog)
{
  g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  for (guint i = 0; i < dialog->command->n_parameters; i++) {
    g_ptr_array_add(arguments, g_strdup(dialog->command->parameters[i].key));
    g_ptr_array_add(arguments, kiln_field_row_dup_value(dialog->rows[i]));
  }

  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(dialog->session, dialog->command->name, (const char *const *)arguments->pdata,
                               NULL, &error))
    gtk_window_destroy(GTK_WINDOW(dialog->window));
  else
    kiln_label_set_or_hide(dialog->error, error->message);
}

static GtkWidget *build_form(Dialog *dialog)
{
  KilnVfs *vfs = kiln_session_get_state(dialog->session)->project->vfs;
  GtkWidget *form = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "dialog-form");
  gtk_box_append(GTK_BOX(form), kiln_paragraph_new(_(dialog->command->help), "dim-label"));
  for (guint i = 0; i < dialog->command->n_parameters; i++) {
    const KilnField *parameter = &dialog->command->parameters[i];
    dialog->rows[i] = kiln_field_row_new(parameter, parameter->key, vfs);
    kiln_field_row_set_value(dialog->rows[i], kiln_field_get_initial(parameter), FALSE, NULL);
    gtk_box_append(GTK_BOX(form), GTK_WIDGET(dialog->rows[i]));
  }
  dialog->error = kiln_paragraph_new("", "error");
  gtk_widget_set_visible(dialog->error, FALSE);
  gtk_box_append(GTK_BOX(form), dialog->error);
  return form;
}

void kiln_command_dialog_show(GtkWidget *parent, KilnSession *session, const KilnCommand *command)
{
  Dialog *dialog = g_new(Dialog, 1);
  *dialog = (Dialog){session, command};
  GtkWidget *button;
  dialog->window = kiln_dialog_new(parent, _(command->label), _("_OK"), build_form(dialog), &button);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept), dialog);
  gtk_window_set_default_size(GTK_WINDOW(dialog->window), DIALOG_WIDTH, -1);
  kiln_field_row_focus(dialog->rows[0]);
  gtk_window_present(GTK_WINDOW(dialog->window));
}
