#include "editor/ui/choice-list.h"

#include "editor/ui/widgets.h"

#define KILN_TYPE_CHOICE_LIST (kiln_choice_list_get_type())
G_DECLARE_FINAL_TYPE(KilnChoiceList, kiln_choice_list, KILN, CHOICE_LIST, AdwBin)

struct _KilnChoiceList {
  AdwBin parent;
  GtkListBox *rows;
  GtkCheckButton *chosen;
};

G_DEFINE_FINAL_TYPE(KilnChoiceList, kiln_choice_list, ADW_TYPE_BIN)

GtkWidget *kiln_choice_list_new(void)
{
  return g_object_new(KILN_TYPE_CHOICE_LIST, NULL);
}

static void on_toggled(KilnChoiceList *self, GtkCheckButton *choice)
{
  if (!gtk_check_button_get_active(choice))
    return;
  self->chosen = choice;
  g_signal_emit_by_name(self, "changed");
}

void kiln_choice_list_add(GtkWidget *list, const char *title, const char *subtitle, const char *value)
{
  KilnChoiceList *self = KILN_CHOICE_LIST(list);
  GtkCheckButton *choice =
      g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->chosen, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *title_markup = g_markup_escape_text(title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                                   "subtitle-lines", 2, "activatable-widget", choice, "name", value, NULL);
  adw_action_row_add_prefix(row, GTK_WIDGET(choice));
  gtk_list_box_append(self->rows, GTK_WIDGET(row));
  g_signal_connect_swapped(choice, "toggled", G_CALLBACK(on_toggled), self);
  if (self->chosen == NULL)
    gtk_check_button_set_active(choice, TRUE);
}

const char *kiln_choice_list_get(GtkWidget *list)
{
  GtkWidget *chosen = GTK_WIDGET(KILN_CHOICE_LIST(list)->chosen);
  return chosen != NULL ? gtk_widget_get_name(gtk_widget_get_ancestor(chosen, ADW_TYPE_ACTION_ROW)) : NULL;
}

gboolean kiln_choice_list_choose(GtkWidget *list, const char *value)
{
  GtkListBoxRow *row;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(KILN_CHOICE_LIST(list)->rows, i)) != NULL; i++) {
    if (g_str_equal(gtk_widget_get_name(GTK_WIDGET(row)), value)) {
      gtk_check_button_set_active(
          GTK_CHECK_BUTTON(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(row))), TRUE);
      return TRUE;
    }
  }
  return FALSE;
}

static void kiln_choice_list_class_init(KilnChoiceListClass *class)
{
  g_signal_new("changed", KILN_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void kiln_choice_list_init(KilnChoiceList *self)
{
  self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  adw_bin_set_child(ADW_BIN(self), kiln_styled(GTK_WIDGET(self->rows), "boxed-list"));
}
