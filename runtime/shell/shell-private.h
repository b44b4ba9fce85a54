/* The inside of a shell, for its parts and its bindings. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/input/input.h"
#include "runtime/script/onlooker.h"
#include "runtime/services/achievements.h"
#include "runtime/services/ledger.h"
#include "runtime/shell/loader.h"
#include "runtime/shell/marks.h"
#include "runtime/shell/minimap.h"
#include "runtime/shell/modes.h"
#include "runtime/shell/shell.h"

enum {
  KILN_HUMAN_PLAYER = 1
};

/* All that comes from gui/, fonts/ and l10n/. A reload makes another. */
typedef struct {
  KilnVfs *vfs;
  KilnFonts *fonts;
  KilnTranslator *translator;
  KilnGuiKit *kit;
  KilnInput *input;
  KilnSandbox *sandbox;
  guint64 random_state;
  GPtrArray *modes;      /* KilnMode, the top one last. */
  GPtrArray *overlays;   /* KilnMode, over every mode. */
  GPtrArray *scripts;    /* KilnMode without a page. They last as long as one game. */
  GArray *changes;       /* KilnModeChange, put off until the running handler returns. */
  gboolean is_capturing; /* The next control goes to the top mode, and gives no command. */
  guint n_errors;
  char *last_error;
  char *failure; /* The error that took the last mode, or NULL. */
} KilnGui;

typedef enum {
  KILN_LOADING_NOTHING,
  KILN_LOADING_LEVEL,
  KILN_LOADING_VIEW /* The game has been made, and waits for its first whole frame. */
} KilnLoadingStage;

struct KilnShell {
  KilnShellDesc desc; /* Its vfs has what was reloaded. */
  KilnAudio *audio;
  KilnLedger *settings;
  KilnAchievements *achievements;
  KilnGui *gui;
  gboolean has_started, has_quit;

  KilnGame *game;
  gboolean has_played; /* The player has given it a command. */
  KilnWorld *world;    /* On loan from the game, or NULL. */
  KilnWorldLender lender;
  GArray *commands; /* KilnParcel, not yet posted. */
  GPtrArray *log;

  KilnLoadingStage loading;
  double progress;
  KilnLoader *loader;
  GBytes *setup; /* For the game that is loading, or NULL. */

  float width, height, pixel_ratio;
  GArray *events; /* KilnEvent. */
  gboolean is_closing;
  KilnPointerEvent pointer; /* The latest. */
  gboolean has_pointer;
  KilnDevice last_device;
  GHashTable *pads; /* The number of each that is plugged in, to its interned name. */

  KilnPainting *painting;
  KilnMarks *marks;
  KilnGameMinimap *minimap;
  gboolean shows_audio_overlay;
  gboolean is_picture_whole, is_minimap_loading;
  guint64 fingerprint; /* Of what the last update left to see. */
  double unflushed_seconds;

  gboolean wants_screenshot;
  guint n_screenshots;
  GPtrArray *wanted_thumbnails;             /* File names. */
  char *screenshot_file, *screenshot_error; /* Of one that scripts have yet to hear of. */

  /* Held for a binding while it pushes them, which can raise an error. */
  JsonNode *result;
};

/* shell.c */

/* NULL without a game. It is given back at the end of the update. */
KilnWorld *kiln_shell_borrow_world(KilnShell *shell);
void kiln_shell_return_world(KilnShell *shell);

/* `is_deliberate` for what the player did, which after a rewind starts a new future. */
void kiln_shell_post_commands(KilnShell *shell, gboolean is_deliberate);

/* Paints the GUI again, with no time passing. */
void kiln_shell_repaint(KilnShell *shell);

/* frame.c */

/* As a PNG with no transparency. */
gboolean kiln_shell_write_framebuffer(guint framebuffer, int width, int height, const char *filename,
                                      GError **error);

/* gui.c */

/* Makes `shell->gui`, with no modes. */
void kiln_gui_open(KilnShell *shell);
void kiln_gui_free(KilnGui *gui);

/* Reports an error. `path` is interned: the file to blame if the error names none. */
gboolean kiln_gui_run(KilnShell *shell, const char *path, KilnSandboxBody body, gpointer data);
void kiln_gui_reload(KilnShell *shell);

/* view.c */

/* Where the game's units lie in the window. */
KilnGuiFrame kiln_gui_get_frame(const KilnShell *shell);
vec2s kiln_gui_from_view(const KilnShell *shell, vec2s point);
vec2s kiln_gui_to_view(const KilnShell *shell, vec2s point);

/* There must be a game. Points are in the view's units. The second gives a new array of KilnEntityId. */
KilnEntityId kiln_shell_pick(KilnShell *shell, vec2s point);
GArray *kiln_shell_pick_rectangle(KilnShell *shell, vec2s corner, vec2s opposite);

/* games.c */

/* Takes `level`. */
void kiln_shell_begin_game(KilnShell *shell, KilnLevel *level);

/* Takes `setup`, which may be NULL. The strings of `desc` are interned. */
void kiln_shell_load_game(KilnShell *shell, KilnLevelDesc desc, GBytes *setup);
void kiln_shell_follow_loading(KilnShell *shell);
gboolean kiln_shell_save_game(KilnShell *shell, const char *slot, JsonObject *notes, GError **error);

/* routing.c */

void kiln_shell_route_events(KilnShell *shell, double elapsed);

/* settings.c */

/* Carries out those of the settings that are the runtime's; or with a `key`, that one. */
void kiln_shell_apply_settings(KilnShell *shell, const char *key);

/* api.c, and the api-*.c that each have one subject. */

extern const luaL_Reg kiln_shell_api_modes[], kiln_shell_api_input[], kiln_shell_api_games[],
    kiln_shell_api_services[], kiln_shell_api_view[], kiln_shell_api_marks[], kiln_shell_api_mods[];

/* A sandbox's body, whose `data` is the shell. */
void kiln_shell_open_api(lua_State *lua, gpointer data);
KilnShell *kiln_shell_from_lua(lua_State *lua);

/* These raise a Lua error where they cannot give a result. */
KilnGame *kiln_shell_check_game(lua_State *lua);
const char *kiln_shell_check_path(lua_State *lua, int index);

/* Each takes its argument, and returns 1. */
int kiln_shell_push_array(lua_State *lua, JsonArray *array);
int kiln_shell_push_text(lua_State *lua, char *text);

/* Takes `error`, which may be NULL. Pushes true, or false and the message, and returns how many. */
int kiln_shell_push_outcome(lua_State *lua, GError *error);

void kiln_shell_give_command(KilnShell *shell, lua_State *lua, const char *name, int data_index);
