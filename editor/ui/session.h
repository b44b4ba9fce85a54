/* What the panes of one open project share. They read `KilnSessionState`, and hear of changes by signal:
 *
 *   changed            Soon after anything changed: a document, the selection, the tool, playing.
 *   redraw             At once, when the picture is out of date.
 *   adjusting          A control is being dragged, so the picture should be quick rather than sharp.
 *   flush              Typing that has not reached its document must do so now.
 *   notice (text)      Something to tell the user in passing.
 *   failure (heading, text)
 *   conflict (path)    Saving would overwrite what another program wrote, and waits for the user's word.
 *   files-changed      Another program has changed files of the project, and they have been read again.
 *   changed-outside    Another program has changed some file, whether or not it has been read again.
 *   log (line), log-error (line)
 *   play-began         There is a shell.
 *   game-ending        The user is done with the game, which is still there.
 *   game-ended         It has gone, for whatever reason. The shell stays if a script has started another.
 *   reported           The game has said more about itself; see live/live.h.
 *   show-file (path, line)
 *   map-failed (path)  It could not be opened.
 *   last-map-closed    No map is open any more.
 */
#pragma once
#include "editor/project/progress.h"
#include "editor/recovery/journal.h"
#include "editor/tools/toolbox.h"
#include "runtime/shell/shell.h"

#include <adwaita.h>

#define KILN_TYPE_SESSION (kiln_session_get_type())
G_DECLARE_FINAL_TYPE(KilnSession, kiln_session, KILN, SESSION, GObject)

typedef struct {
  KilnProject *project;
  KilnStage
      *stage; /* Of the map whose tab was shown last. These two are NULL while there is none, or it loads. */
  KilnToolbox *toolbox;
  const char *map_path; /* Of that map, even while it loads. Interned, or NULL. */
  guint stage_serial;   /* Changes whenever `stage` does. */
  gboolean is_loading_map;
  int saved_step; /* The position in the history at which nothing is unsaved, or -1. */

  KilnShell *shell; /* These two are NULL unless playing. */
  KilnGame *game;   /* The shell's. */
  gboolean is_shell_lively, has_shell_failed;
  guint shell_source; /* Updates it now and then while it is not. */
  KilnSimulatorStatus game_status;
  guint tick_rate;
  gboolean is_at_breakpoint;
  guint64 replay_end; /* The last tick of the replay that the game started as; otherwise 0. */

  const char *job_label;  /* NULL unless something is running in the background. */
  gint *job_is_cancelled; /* NULL unless that can be cancelled. */
  KilnQuality quality;
  KilnEffects switched_effects; /* Those that the user has set otherwise than the quality does. */
  guint n_typing;               /* Text panes whose typing has not reached its document. */
  guint n_pending;              /* Panes that have yet to show the result of some work. */
  gboolean animates;            /* While editing. */
  KilnProblems *check_problems, *play_problems;
} KilnSessionState;

/* Takes both. */
KilnSession *kiln_session_new(KilnProject *project, KilnJournal *journal);
KilnSessionState *kiln_session_get_state(KilnSession *self);

/* Emits "changed" soon, and "redraw" now. */
void kiln_session_touch(KilnSession *self);
void kiln_session_notice(KilnSession *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void kiln_session_fail(KilnSession *self, const char *heading, const GError *error);
void kiln_session_log(const char *line, gpointer self);

/* Call before any edit from outside the view. Ends the gesture in progress; FALSE while a map loads. */
gboolean kiln_session_prepare_edit(KilnSession *self);

/* The same, and it also flushes typing. For commands such as Save, Undo and Play. */
gboolean kiln_session_prepare_command(KilnSession *self);

/* For a control that is being dragged, with or without a map: the step that stays open until the next
 * kiln_session_prepare_edit(). It is begun with that name if need be. The second takes it back. */
KilnTransaction *kiln_session_continue_edit(KilnSession *self, const char *name);
void kiln_session_cancel_edit(KilnSession *self);

/* Shows the file's tab. Maps that were open stay open. */
void kiln_session_open(KilnSession *self, const char *path, int line);

/* Makes it the current map, and leaves the tabs as they are. FALSE while a job runs. */
gboolean kiln_session_show_map(KilnSession *self, const char *path, int line);

/* NULL unless that map is open. */
KilnStage *kiln_session_find_stage(KilnSession *self, const char *path);

/* Does nothing unless a game is playing. */
void kiln_session_end_game(KilnSession *self);

/* The map's edits stay in the project. FALSE while a job runs. */
gboolean kiln_session_close_map(KilnSession *self, const char *path);

/* As the map has it or was left with it; NULL if it was never open. The second is for when it next opens. */
const KilnCamera *kiln_session_get_camera(KilnSession *self, const char *path);
void kiln_session_plan_camera(KilnSession *self, const char *path, const KilnCamera *camera);

/* TRUE if everything is now saved. The second does not stop for a conflict. */
gboolean kiln_session_save(KilnSession *self);
gboolean kiln_session_overwrite(KilnSession *self);
void kiln_session_go_to_step(KilnSession *self, guint position);

/* Everything known to be wrong, gathered into a new list. */
KilnProblems *kiln_session_dup_problems(KilnSession *self);
guint kiln_session_get_problems_revision(KilnSession *self);

/* `work` runs on another thread; `done` follows on this one, with its error if any. Then `data` is freed. */
typedef struct {
  const char *label;
  void (*work)(gpointer data, KilnProgress progress, GError **error);
  void (*done)(KilnSession *self, gpointer data, const GError *error);
  gpointer data;
  GDestroyNotify free_data;
  gint *is_cancelled; /* An atomic flag in `data` that `work` watches, or NULL. */
} KilnJob;

/* One at a time; a second is refused with a notice. */
gboolean kiln_session_start_job(KilnSession *self, KilnJob job);
/* TRUE, with that notice, while a job runs. */
gboolean kiln_session_refuse_if_busy(KilnSession *self);
void kiln_session_cancel_job(KilnSession *self);

/* From 0 to 1, or negative when the job does not say. */
double kiln_session_get_job_progress(KilnSession *self);

/* Stops the game, lets jobs end unheard and drops the journal, before the panes go. */
void kiln_session_close(KilnSession *self);
