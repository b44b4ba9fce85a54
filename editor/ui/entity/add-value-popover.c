/* Asks for the name and the text of a value that nothing describes. */
#include "editor/entity/value-edits.h"
#include "editor/ui/entity/form-private.h"
#include "editor/ui/widgets.h"

/* Lives as long as its popover. */
typedef struct {
  KilnForm *form;
  const char *group;
  GtkWidget *popover, *name, *text, *error;
} Question;

static void accept(Question *question)
{
  KilnForm *form = question->form;
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(question->name))));
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(question->text))));
  g_autoptr(GError) error = NULL;
  if (!kiln_session_prepare_command(form->session) || !kiln_form_can_edit(form))
    return;
  if (kiln_subject_add_value(form->subject, question->group, name, text, &error))
    gtk_popover_popdown(GTK_POPOVER(question->popover));
  else
    kiln_label_set_or_hide(question->error, error->message);
}

static GtkWidget *add_entry(GtkBox *box, const char *name, const char *prompt)
{
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "name", name, "placeholder-text", prompt, "width-chars", 30, NULL);
  gtk_box_append(box, entry);
  return entry;
}

GtkWidget *kiln_form_add_value_popover_new(KilnForm *self, const char *group)
{
  Question *question = g_new(Question, 1);
  GtkBox *box = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "small-popover"));
  *question = (Question){self, group, g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL)};
  g_object_set_data_full(G_OBJECT(question->popover), "question", question, g_free);

  g_autofree char *heading = g_strdup_printf(_("Add to %s"), group);
  gtk_box_append(box, kiln_label_new(heading, "heading"));
  question->name = add_entry(box, "value-name", _("Name, such as Range or Damage/Hack"));
  question->text = add_entry(box, "value-text", _("Value"));
  question->error = kiln_paragraph_new("", "caption error");
  g_object_set(question->error, "visible", FALSE, "max-width-chars", 30, NULL);
  gtk_box_append(box, question->error);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Add"), "halign", GTK_ALIGN_END, NULL);
  gtk_box_append(box, kiln_styled(button, "suggested-action"));

  g_signal_connect_swapped(question->name, "activate", G_CALLBACK(gtk_widget_grab_focus), question->text);
  g_signal_connect_swapped(question->text, "activate", G_CALLBACK(accept), question);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept), question);
  return question->popover;
}
