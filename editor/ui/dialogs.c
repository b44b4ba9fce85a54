#include "editor/ui/dialogs.h"

#include "editor/project/preferences.h"

#include "shared/base/messages.h"

void kiln_dialog_show_failure(GtkWidget *parent, const char *heading, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), heading, valid);
  adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
  adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
  gtk_window_present(GTK_WINDOW(dialog));
}

char *kiln_dialog_dup_path_list(const GPtrArray *paths)
{
  const guint most_named = 8;
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(paths->len, most_named); i++)
    g_string_append_printf(list, "\n%s", (const char *)paths->pdata[i]);
  if (paths->len > most_named)
    g_string_append_printf(list, _("\nand %u more"), paths->len - most_named);
  return g_string_free(list, FALSE);
}

GtkWidget *kiln_dialog_ask_to_save(GtkWidget *parent, const GPtrArray *paths, const char *note)
{
  g_autoptr(GString) body = g_string_new(_("Changes that are not saved will be lost for good:\n"));
  g_autofree char *list = kiln_dialog_dup_path_list(paths);
  g_string_append(body, list);
  if (note != NULL)
    g_string_append_printf(body, "\n\n%s", note);

  g_autofree char *valid = g_utf8_make_valid(body->str, -1);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), _("Save Changes?"), valid));
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"), "save",
                                   _("_Save"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "save");
  adw_message_dialog_set_close_response(dialog, "cancel");
  gtk_window_present(GTK_WINDOW(dialog));
  return GTK_WIDGET(dialog);
}

void kiln_dialog_close_on_escape(GtkWidget *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0), gtk_named_action_new("window.close")));
  gtk_widget_add_controller(window, keys);
}

typedef struct {
  GWeakRef owner;
  void (*chosen)(gpointer owner, const char *filename);
} Choice;

static void remember_folder(GFile *file)
{
  g_autoptr(GFile) folder = g_file_get_parent(file);
  if (folder == NULL)
    return;
  g_autofree char *uri = g_file_get_uri(folder);
  g_key_file_set_string(kiln_preferences_edit(KILN_HABITS), "Files", "folder", uri);
  kiln_preferences_store(KILN_HABITS);
}

/* The one that was asked for; else where the last file was chosen; else the user's home. */
static GFile *choose_start_folder(const char *asked)
{
  g_autofree char *uri = g_key_file_get_string(kiln_preferences_get(KILN_HABITS), "Files", "folder", NULL);
  g_autofree char *last = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
  const char *candidates[] = {asked, last};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++)
    if (candidates[i] != NULL && g_file_test(candidates[i], G_FILE_TEST_IS_DIR))
      return g_file_new_for_path(candidates[i]);
  return g_file_new_for_path(g_get_home_dir());
}

static void on_response(GtkNativeDialog *chooser, int response, gpointer data)
{
  g_autofree Choice *choice = data;
  g_autoptr(GObject) owner = g_weak_ref_get(&choice->owner);
  g_autoptr(GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
  g_weak_ref_clear(&choice->owner);
  if (owner != NULL && file != NULL && g_file_peek_path(file) != NULL) {
    remember_folder(file);
    choice->chosen(owner, g_file_peek_path(file));
  }
  g_object_unref(chooser);
}

void kiln_dialog_choose_file(GtkWidget *owner, const KilnFileQuestion *question,
                             void (*chosen)(gpointer owner, const char *filename))
{
  GtkFileChooserNative *native =
      gtk_file_chooser_native_new(question->title, GTK_WINDOW(gtk_widget_get_root(owner)), question->action,
                                  question->accept_label, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
  g_autoptr(GFile) folder = choose_start_folder(question->folder);
  gtk_file_chooser_set_current_folder(chooser, folder, NULL);
  if (question->name != NULL)
    gtk_file_chooser_set_current_name(chooser, question->name);
  if (question->filter_name != NULL) {
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, question->filter_name);
    for (const char *const *suffix = question->suffixes; *suffix != NULL; suffix++)
      gtk_file_filter_add_suffix(filter, *suffix);
    gtk_file_chooser_add_filter(chooser, filter);
  }

  Choice *choice = g_new(Choice, 1);
  choice->chosen = chosen;
  g_weak_ref_init(&choice->owner, owner);
  g_signal_connect(native, "response", G_CALLBACK(on_response), choice);
  gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
  gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

GtkWidget *kiln_dialog_new(GtkWidget *parent, const char *title, const char *accept_label, GtkWidget *content,
                           GtkWidget **accept)
{
  *accept =
      g_object_new(GTK_TYPE_BUTTON, "name", "accept", "label", accept_label, "use-underline", TRUE, NULL);
  gtk_widget_add_css_class(*accept, "suggested-action");
  AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                      "show-end-title-buttons", FALSE, NULL);
  adw_header_bar_pack_start(header, g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline",
                                                 TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end(header, *accept);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), GTK_WIDGET(header));
  gtk_box_append(GTK_BOX(box), content);
  GtkWidget *window = g_object_new(ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "destroy-with-parent",
                                   TRUE, "transient-for", gtk_widget_get_root(parent), "content", box,
                                   "default-widget", *accept, NULL);
  kiln_dialog_close_on_escape(window);
  return window;
}
