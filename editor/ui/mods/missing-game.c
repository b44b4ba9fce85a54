#include "editor/ui/mods/missing-game.h"

#include "editor/mods/games.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/vfs/stack.h"

#define QUESTION_KEY "missing-game"

/* The window keeps the last one, as it outlives the dialog. */
typedef struct {
  char *location, *name;
  void (*found)(gpointer window, const char *location);
} Question;

static void question_free(gpointer data)
{
  Question *question = data;
  g_free(question->location);
  g_free(question->name);
  g_free(question);
}

static void relocate(gpointer window, const char *filename)
{
  const Question *question = g_object_get_data(window, QUESTION_KEY);
  g_autoptr(GError) error = NULL;
  if (kiln_game_relocate(question->location, question->name, filename, &error))
    question->found(window, question->location);
  else
    kiln_dialog_show_failure(window, _("The Project Could Not Be Opened"), error->message);
}

static void on_answer(GtkWidget *window, const char *response)
{
  gboolean is_folder = g_str_equal(response, "folder");
  KilnFileQuestion question = {
      is_folder ? _("Choose the Folder of a Game or a Project") : _("Choose a Game’s Program or Archive"),
      _("_Select"), is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN};
  if (is_folder || g_str_equal(response, "file"))
    kiln_dialog_choose_file(window, &question, relocate);
}

gboolean kiln_missing_game_ask(GtkWindow *window, const char *location,
                               void (*found)(gpointer window, const char *location))
{
  g_autoptr(KilnMod) mod = g_file_test(location, G_FILE_TEST_IS_DIR) ? kiln_mod_open(location, NULL) : NULL;
  char *name = mod != NULL && mod->settings != NULL
                   ? kiln_stack_dup_missing_name(mod, kiln_game_find_installed)
                   : NULL;
  if (name == NULL)
    return FALSE;
  Question question = {g_strdup(location), name, found};
  g_object_set_data_full(G_OBJECT(window), QUESTION_KEY, g_memdup2(&question, sizeof question),
                         question_free);

  g_autofree char *heading = g_strdup_printf(_("Where Is “%s”?"), name);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, NULL));
  adw_message_dialog_format_body(dialog, _("“%s” needs it, but it has moved, or is not on this computer."),
                                 mod->label);
  adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "file", _("Program or Archive…"), "folder",
                                   _("Game’s Folder…"), NULL);
  adw_message_dialog_set_default_response(dialog, "folder");
  g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), window, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return TRUE;
}
