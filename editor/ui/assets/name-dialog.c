#include "editor/ui/assets/name-dialog.h"

#include "editor/ui/assets/file-jobs.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"

enum {
  DIALOG_WIDTH = 440
};

/* Lives as long as its window. Strings are interned. */
typedef struct {
  KilnBrowser *browser;
  const char *path, *extension;
  gboolean duplicates;
  GtkWidget *window, *name, *folder, *error;
} Dialog;

void kiln_name_dialog_show_error(GtkWidget *dialog, const char *text)
{
  kiln_label_set_or_hide(((Dialog *)g_object_get_data(G_OBJECT(dialog), "dialog"))->error, text);
}

static char *dup_typed_path(const Dialog *dialog)
{
  g_autofree char *folder = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(dialog->folder))));
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(dialog->name))));
  return g_strconcat(folder, kiln_entry_is_folder(folder) ? "" : "/", name,
                     g_str_has_suffix(name, dialog->extension) ? "" : dialog->extension, NULL);
}

static void accept(Dialog *dialog)
{
  KilnBrowser *browser = dialog->browser;
  g_autofree char *path = dup_typed_path(dialog);
  g_autoptr(GError) error = NULL;
  if (!dialog->duplicates && g_str_equal(path, dialog->path)) {
    gtk_window_destroy(GTK_WINDOW(dialog->window));
  } else if (!dialog->duplicates) {
    kiln_file_jobs_move(browser, dialog->path, path, dialog->window);
  } else if (kiln_session_run_command(kiln_browser_get_session(browser), "duplicate-file",
                                      (const char *[]){"file", dialog->path, "to", path, NULL}, NULL,
                                      &error)) {
    gtk_window_destroy(GTK_WINDOW(dialog->window));
    if (kiln_file_is_text(path))
      kiln_browser_open(browser, path);
    else
      kiln_browser_show(browser, path);
  } else {
    kiln_label_set_or_hide(dialog->error, error->message);
  }
}

static GtkWidget *add_entry(Dialog *dialog, GtkWidget *grid, int row, const char *name, const char *label,
                            const char *text)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "text", text, "hexpand", TRUE, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_swapped(entry, "activate", G_CALLBACK(accept), dialog);
  gtk_grid_attach(GTK_GRID(grid), g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row,
                  1, 1);
  gtk_grid_attach(GTK_GRID(grid), entry, 1, row, row == 0 ? 1 : 2, 1);
  return entry;
}

static GtkWidget *build_form(Dialog *dialog)
{
  g_autofree char *folder = kiln_entry_dup_parent(dialog->path), *name = kiln_entry_dup_name(dialog->path);
  g_autofree char *stem = kiln_entry_is_folder(dialog->path) ? g_strdup(name) : kiln_path_dup_stem(name);
  g_autofree char *proposal = g_strconcat(stem, dialog->duplicates ? "_copy" : "", NULL);
  dialog->extension = g_intern_string(kiln_entry_is_folder(dialog->path) ? "/" : name + strlen(stem));

  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 8, NULL);
  dialog->name = add_entry(dialog, grid, 0, "new-name", _("Name"), proposal);
  dialog->folder = add_entry(dialog, grid, 1, "new-folder", _("Folder"), folder);
  gtk_grid_attach(GTK_GRID(grid), kiln_styled(gtk_label_new(dialog->extension), "dim-label"), 2, 0, 1, 1);
  dialog->error = kiln_paragraph_new("", "error");
  gtk_widget_set_visible(dialog->error, FALSE);

  GtkWidget *form = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "dialog-form");
  const char *help = dialog->duplicates ? _("The copy belongs to this project, and nothing uses it yet.")
                                        : _("Maps, templates, art and scripts that use it will follow.");
  gtk_box_append(GTK_BOX(form), kiln_paragraph_new(help, "dim-label"));
  gtk_box_append(GTK_BOX(form), grid);
  gtk_box_append(GTK_BOX(form), dialog->error);
  return form;
}

static void show(KilnBrowser *browser, const char *path, gboolean duplicates)
{
  Dialog *dialog = g_new(Dialog, 1);
  *dialog = (Dialog){browser, g_intern_string(path), .duplicates = duplicates};
  GtkWidget *button;
  dialog->window =
      kiln_dialog_new(kiln_browser_get_workspace(browser), duplicates ? _("Duplicate") : _("Rename or Move"),
                      duplicates ? _("_Duplicate") : _("_OK"), build_form(dialog), &button);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(accept), dialog);
  gtk_window_set_default_size(GTK_WINDOW(dialog->window), DIALOG_WIDTH, -1);
  gtk_widget_grab_focus(dialog->name);
  gtk_window_present(GTK_WINDOW(dialog->window));
}

void kiln_name_dialog_move(KilnBrowser *browser, const char *path)
{
  show(browser, path, FALSE);
}

void kiln_name_dialog_duplicate(KilnBrowser *browser, const char *path)
{
  show(browser, path, TRUE);
}
