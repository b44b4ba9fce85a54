/* A whole game as its player meets it: the stack of modes, input, sound, settings and saves, around the
 * KilnGame that is being played. A host gives it a size, events and frames; kiln-player and the editor's view
 * are both hosts. Everything here is for one thread. */
#pragma once
#include "runtime/game/game.h"
#include "runtime/gl/compositor.h"
#include "runtime/gl/renderer.h"
#include "runtime/input/event.h"
#include "runtime/services/player-mods.h"
#include "runtime/services/user-folders.h"

#define KILN_MODE_FOLDER "gui/modes/"
#define KILN_OVERLAY_FOLDER "gui/overlays/"
#define KILN_GUI_SCRIPT_FOLDER "gui/scripts/"

/* What base's menus say and offer. The runtime does not read it, but the names in it are checked. */
#define KILN_GAME_DESCRIPTION "gui/game.lua"

/* The modes that a host starts with: the first from the menus, the second straight into a map. */
#define KILN_TITLE_MODE "title"
#define KILN_PLAY_MODE "play"

typedef struct KilnShell KilnShell;

typedef enum {
  KILN_HOST_PLAYER,
  KILN_HOST_EDITOR,
  KILN_HOST_HEADLESS /* It has no sound and no frames, and every run is the same. */
} KilnHostKind;

/* Only `print` is needed. */
typedef struct {
  KilnHostKind kind;
  gpointer data;
  void (*print)(const char *line, gpointer data);

  /* When a script starts another game: before the old one is freed, and once the new one has been made. */
  void (*before_game)(KilnLevel *level, gpointer data);
  void (*after_game)(gpointer data);

  void (*copy_text)(const char *text, gpointer data);         /* To the clipboard. */
  gboolean (*open_folder)(const char *folder, gpointer data); /* In the system's file manager. */
} KilnShellHost;

typedef struct {
  KilnVfs *vfs;
  KilnAssets *assets; /* Borrowed. */
  KilnProblems *problems;
  KilnShellHost host;
  KilnUserFolders folders; /* Taken. */
  const char *first_mode;  /* If the stack lacks it there are no modes, and the world is simply shown. */
  KilnLevel *level;        /* Taken, or NULL. Its game starts paused. */
  JsonObject *setup;       /* For that game, or NULL. */
  guint n_threads;         /* For the games that scripts start. */
  KilnPlayerMods *mods;    /* Borrowed, or NULL. A script that applies other mods quits the shell. */
} KilnShellDesc;

gboolean kiln_shell_has_mode(KilnVfs *vfs, const char *name);

/* Reports what is wrong with the input, the modes and the overlays. Any thread may call it. */
void kiln_shell_check(KilnVfs *vfs, KilnProblems *problems);

/* No mode starts until the first update. */
KilnShell *kiln_shell_new(const KilnShellDesc *desc);
void kiln_shell_free(KilnShell *shell);

/* NULL until there is one. An update may replace it. */
KilnGame *kiln_shell_get_game(KilnShell *shell);

/* Whether gui/scripts/ has any, which must hear of each tick for a run to be repeatable. */
gboolean kiln_shell_has_scripts(const KilnShell *shell);

/* In the units of pointer events, of which each has `pixel_ratio` pixels. */
void kiln_shell_set_size(KilnShell *shell, float width, float height, float pixel_ratio);

/* It takes effect in the next update. */
void kiln_shell_handle(KilnShell *shell, const KilnEvent *event);

/* Whether the game has a use for that key, for a host that has uses of its own. */
gboolean kiln_shell_wants_key(const KilnShell *shell, const KilnEvent *event);
gboolean kiln_shell_is_typing(const KilnShell *shell);

/* Whether the key asks for the clipboard, whose text the host then gives to kiln_shell_paste(). */
gboolean kiln_shell_wants_clipboard(const KilnShell *shell, const KilnEvent *event);
void kiln_shell_paste(KilnShell *shell, const char *text);

/* Whether the pointer moves the camera, because no mode has taken that on. */
gboolean kiln_shell_has_free_camera(const KilnShell *shell);

/* The player has asked to close the window, which a mode may want to confirm. */
void kiln_shell_ask_to_close(KilnShell *shell);

typedef struct {
  KilnSimulatorStatus game; /* Its count of script errors includes the GUI's. */
  gboolean is_lively;       /* Otherwise nothing needs a frame, and a few updates a second are enough. */
  gboolean has_quit;
  const char *failure; /* Lent: the error that took the last mode. Otherwise NULL. */
} KilnShellStatus;

/* `elapsed` is the real time since the last call, in seconds. */
KilnShellStatus kiln_shell_update(KilnShell *shell, double elapsed);

/* Takes up changed files, for the game too; see kiln_game_reload(). The modes start afresh. */
void kiln_shell_reload(KilnShell *shell, GHashTable *files);

/* Lent, for the settings that are the host's to carry out. */
JsonObject *kiln_shell_get_settings(const KilnShell *shell);

/* Saves the game that is being played. FALSE if there is none, or it could not be written. */
gboolean kiln_shell_rescue_game(KilnShell *shell);

/* For tests: the modes, the widgets that can be used, and the camera. */
JsonObject *kiln_shell_describe(KilnShell *shell);

/* A frame. While kiln_shell_needs_world(), the host builds the game's scene, has it marked, prepares it and
 * says how that went. It draws that if kiln_shell_shows_world(), and in any case ends with the GUI. */

gboolean kiln_shell_needs_world(const KilnShell *shell);
void kiln_shell_mark_world(KilnShell *shell, KilnDrawList *list);
void kiln_shell_note_world(KilnShell *shell, const KilnDrawList *list, gboolean is_whole);
gboolean kiln_shell_shows_world(const KilnShell *shell);

typedef struct {
  KilnCompositor *compositor;
  guint framebuffer;
  int width, height;
  KilnRenderer *renderer;    /* With `world`, what it has just drawn, for the thumbnails of saves. */
  const KilnDrawList *world; /* Or NULL. */
} KilnShellTarget;

/* Also takes the pictures that scripts have asked for. TRUE if all of the GUI had loaded. */
gboolean kiln_shell_draw_gui(KilnShell *shell, const KilnShellTarget *target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnShell, kiln_shell_free)
