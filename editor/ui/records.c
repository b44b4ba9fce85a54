#include "editor/ui/records.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/play.h"

#define FOLDER_KEY "records-folder"

static const KilnMod *get_mod(KilnWorkspace *workspace)
{
  return kiln_vfs_get_top(kiln_session_get_state(kiln_workspace_get_session(workspace))->project->vfs);
}

/* Returns the workspace's session. */
static KilnSession *remember_folder(gpointer workspace, const char *filename)
{
  g_object_set_data_full(workspace, FOLDER_KEY, g_path_get_dirname(filename), g_free);
  return kiln_workspace_get_session(workspace);
}

static void write_save(gpointer workspace, const char *filename)
{
  kiln_play_write(remember_folder(workspace, filename), KILN_RECORD_SAVE, filename);
}

static void write_replay(gpointer workspace, const char *filename)
{
  kiln_play_write(remember_folder(workspace, filename), KILN_RECORD_REPLAY, filename);
}

static void open_save(gpointer workspace, const char *filename)
{
  kiln_play_open(remember_folder(workspace, filename), KILN_RECORD_SAVE, filename);
}

static void open_replay(gpointer workspace, const char *filename)
{
  kiln_play_open(remember_folder(workspace, filename), KILN_RECORD_REPLAY, filename);
}

/* The first folder is the one that holds the project, as these files are no part of it. */
static void ask(KilnWorkspace *workspace, KilnFileQuestion question,
                void (*chosen)(gpointer workspace, const char *filename))
{
  KilnSession *session = kiln_workspace_get_session(workspace);
  if (kiln_session_get_state(session)->game != NULL)
    kiln_play_pause(session);
  g_autofree char *beside = g_path_get_dirname(get_mod(workspace)->location);
  const char *last = g_object_get_data(G_OBJECT(workspace), FOLDER_KEY);
  question.folder = last != NULL ? last : beside;
  kiln_dialog_choose_file(GTK_WIDGET(workspace), &question, chosen);
}

void kiln_records_ask_to_write(KilnWorkspace *workspace, KilnRecordKind kind)
{
  gboolean is_save = kind == KILN_RECORD_SAVE;
  g_autofree char *name = g_strconcat(get_mod(workspace)->name, is_save ? ".save" : ".replay", NULL);
  KilnFileQuestion question = {is_save ? _("Save Game") : _("Save Replay"), _("_Save"),
                               GTK_FILE_CHOOSER_ACTION_SAVE, .name = name};
  ask(workspace, question, is_save ? write_save : write_replay);
}

void kiln_records_ask_to_open(KilnWorkspace *workspace, KilnRecordKind kind)
{
  gboolean is_save = kind == KILN_RECORD_SAVE;
  KilnFileQuestion question = {is_save ? _("Play from Saved Game") : _("Watch Replay"), _("_Play"),
                               GTK_FILE_CHOOSER_ACTION_OPEN};
  ask(workspace, question, is_save ? open_save : open_replay);
}
