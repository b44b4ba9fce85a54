#include "editor/ui/rename-popover.h"

#include "editor/ui/command-actions.h"
#include "editor/ui/widgets.h"

/* Lives as long as its popover. */
typedef struct {
  KilnSession *session;
  GtkWidget *popover, *entry, *refusal;
  gboolean is_of_group;
  const char *subject; /* The group's name or the entity's uid. Interned. */
} Renaming;

static void apply(Renaming *renaming)
{
  const char *arguments[] = {renaming->is_of_group ? "group" : "entity", renaming->subject, "name",
                             gtk_editable_get_text(GTK_EDITABLE(renaming->entry)), NULL};
  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(renaming->session, renaming->is_of_group ? "rename-group" : "rename-entity",
                               arguments, NULL, &error))
    gtk_popover_popdown(GTK_POPOVER(renaming->popover));
  else
    kiln_label_set_or_hide(renaming->refusal, error->message);
}

GtkWidget *kiln_rename_popover_new(KilnSession *session)
{
  Renaming *renaming = g_new(Renaming, 1);
  *renaming =
      (Renaming){session, g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL),
                 g_object_new(GTK_TYPE_ENTRY, "name", "new-name", "placeholder-text", _("Name"), NULL),
                 kiln_paragraph_new("", "caption error")};
  g_object_set_data_full(G_OBJECT(renaming->popover), "renaming", renaming, g_free);
  gtk_label_set_max_width_chars(GTK_LABEL(renaming->refusal), 24);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(box), renaming->entry);
  gtk_box_append(GTK_BOX(box), renaming->refusal);
  gtk_popover_set_child(GTK_POPOVER(renaming->popover), box);
  g_signal_connect_swapped(renaming->entry, "activate", G_CALLBACK(apply), renaming);
  return renaming->popover;
}

void kiln_rename_popover_show(GtkWidget *popover, const KilnOutlinerRow *row)
{
  Renaming *renaming = g_object_get_data(G_OBJECT(popover), "renaming");
  g_autofree char *uid = g_strdup_printf("%u", row->id);
  renaming->is_of_group = row->kind == KILN_ROW_GROUP;
  renaming->subject = g_intern_string(renaming->is_of_group ? row->title : uid);
  gtk_editable_set_text(GTK_EDITABLE(renaming->entry), renaming->is_of_group ? row->title : row->name);
  kiln_label_set_or_hide(renaming->refusal, NULL);
  gtk_popover_popup(GTK_POPOVER(popover));
  gtk_widget_grab_focus(renaming->entry);
}
