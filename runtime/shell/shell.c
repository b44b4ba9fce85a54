#include "runtime/base/hash.h"
#include "runtime/shell/shell-private.h"

#include "runtime/audio/overlay.h"
#include "runtime/script/json-values.h"

#define SECONDS_BETWEEN_FLUSHES 1.0

static KilnWorld *lend_world(gpointer shell)
{
  return kiln_shell_borrow_world(shell);
}

static void give_setup(lua_State *lua, gpointer data)
{
  KilnShell *shell = data;
  kiln_json_push_object(lua, shell->desc.setup);
  kiln_shell_give_command(shell, lua, g_intern_static_string("setup"), 1);
}

KilnShell *kiln_shell_new(const KilnShellDesc *desc)
{
  KilnShell *shell = g_new0(KilnShell, 1);
  shell->desc = *desc;
  shell->desc.first_mode = g_intern_string(desc->first_mode);
  kiln_vfs_ref(desc->vfs);
  kiln_problems_ref(desc->problems);
  shell->audio = desc->host.kind == KILN_HOST_HEADLESS ? kiln_audio_new_silent(desc->vfs, desc->problems)
                                                       : kiln_audio_new(desc->vfs, desc->problems);
  shell->settings = kiln_ledger_open(desc->folders.settings, "settings.json", desc->problems);
  shell->achievements = kiln_achievements_new_local(desc->folders.data, desc->problems);
  shell->lender = (KilnWorldLender){lend_world, shell};
  shell->commands = kiln_parcels_new();
  shell->log = g_ptr_array_new_with_free_func(g_free);
  shell->loader = kiln_loader_new();
  shell->width = shell->height = shell->pixel_ratio = 1;
  shell->events = g_array_new(FALSE, FALSE, sizeof(KilnEvent));
  shell->pads = g_hash_table_new(NULL, NULL);
  shell->painting = kiln_painting_new();
  shell->marks = kiln_marks_new();
  shell->minimap = kiln_game_minimap_new(desc->assets);
  shell->wanted_thumbnails = g_ptr_array_new_with_free_func(g_free);
  kiln_gui_open(shell);

  /* Before any command that a script gives as it starts. */
  if (desc->setup != NULL)
    kiln_gui_run(shell, NULL, give_setup, shell);
  shell->desc.setup = NULL;
  if (desc->level != NULL)
    kiln_shell_begin_game(shell, g_steal_pointer(&shell->desc.level));
  kiln_shell_post_commands(shell, FALSE);
  return shell;
}

void kiln_shell_free(KilnShell *shell)
{
  if (shell == NULL)
    return;
  kiln_loader_free(shell->loader);
  kiln_painting_free(shell->painting);
  kiln_gui_free(shell->gui);
  kiln_game_minimap_free(shell->minimap);
  kiln_marks_free(shell->marks);
  kiln_game_free(shell->game);
  kiln_audio_free(shell->audio);
  shell->achievements->free(shell->achievements);
  kiln_ledger_free(shell->settings);

  g_clear_pointer(&shell->result, json_node_unref);
  g_free(shell->screenshot_file);
  g_free(shell->screenshot_error);
  g_ptr_array_unref(shell->wanted_thumbnails);
  g_hash_table_unref(shell->pads);
  g_array_unref(shell->events);
  g_bytes_unref(shell->setup);
  g_ptr_array_unref(shell->log);
  g_array_unref(shell->commands);
  kiln_user_folders_clear(&shell->desc.folders);
  kiln_problems_unref(shell->desc.problems);
  kiln_vfs_unref(shell->desc.vfs);
  g_free(shell);
}

KilnGame *kiln_shell_get_game(KilnShell *shell)
{
  return shell->game;
}

gboolean kiln_shell_has_scripts(const KilnShell *shell)
{
  return shell->gui->scripts->len > 0;
}

JsonObject *kiln_shell_get_settings(const KilnShell *shell)
{
  return kiln_ledger_get_values(shell->settings);
}

void kiln_shell_set_size(KilnShell *shell, float width, float height, float pixel_ratio)
{
  shell->width = MAX(width, 1);
  shell->height = MAX(height, 1);
  shell->pixel_ratio = pixel_ratio;
  if (shell->game == NULL)
    return;
  kiln_game_get_view(shell->game)->width = shell->width;
  kiln_game_get_view(shell->game)->height = shell->height;
}

KilnWorld *kiln_shell_borrow_world(KilnShell *shell)
{
  if (shell->world != NULL || shell->game == NULL)
    return shell->world;
  shell->world = kiln_simulator_borrow_world(kiln_game_get_simulator(shell->game));
  if (shell->world != NULL)
    kiln_onlooker_begin(shell->world);
  return shell->world;
}

void kiln_shell_return_world(KilnShell *shell)
{
  if (shell->world == NULL)
    return;
  kiln_onlooker_end(g_steal_pointer(&shell->world));
  kiln_simulator_return_world(kiln_game_get_simulator(shell->game));
}

void kiln_shell_post_commands(KilnShell *shell, gboolean is_deliberate)
{
  shell->has_played |= is_deliberate && shell->commands->len > 0;
  if (shell->game != NULL && shell->commands->len > 0)
    kiln_game_post(shell->game, shell->commands, is_deliberate);
  g_array_set_size(shell->commands, 0);
}

static int push_notice(lua_State *lua, gconstpointer data)
{
  const KilnParcel *notice = data;
  lua_pushstring(lua, notice->name);
  kiln_plain_push(lua, notice->data);
  return 2;
}

static int push_animation_event(lua_State *lua, gconstpointer data)
{
  const KilnAnimationEvent *event = data;
  lua_pushinteger(lua, event->entity);
  lua_pushstring(lua, event->name);
  return 2;
}

static void hear_game(KilnShell *shell)
{
  GArray *events = kiln_game_get_animation_events(shell->game), *notices = kiln_game_get_notices(shell->game);
  for (guint i = 0; i < events->len; i++)
    kiln_modes_tell_news(shell, (KilnCall){"animation_event", push_animation_event,
                                           &g_array_index(events, KilnAnimationEvent, i)});
  for (guint i = 0; i < notices->len; i++)
    kiln_modes_tell_news(shell, (KilnCall){"notice", push_notice, &g_array_index(notices, KilnParcel, i)});
  kiln_modes_settle(shell);
  g_array_set_size(events, 0);
  g_array_set_size(notices, 0);
}

static void tell_of_screenshot(KilnShell *shell)
{
  g_autofree char *file = g_steal_pointer(&shell->screenshot_file);
  g_autofree char *error = g_steal_pointer(&shell->screenshot_error);
  if (file != NULL)
    kiln_modes_tell_all(shell, (KilnCall){"screenshot_saved", kiln_call_push_text, file});
  if (error != NULL)
    kiln_modes_tell_all(shell, (KilnCall){"screenshot_failed", kiln_call_push_text, error});
}

static void paint(KilnShell *shell, double elapsed)
{
  kiln_painting_clear(shell->painting);
  kiln_modes_paint(shell, elapsed);
  shell->is_minimap_loading = kiln_game_minimap_take_loading(shell->minimap);
  if (!shell->shows_audio_overlay)
    return;
  KilnView view = {.width = shell->width * shell->pixel_ratio, .height = shell->height * shell->pixel_ratio};
  if (shell->game != NULL)
    view.camera = kiln_game_get_view(shell->game)->camera;
  kiln_audio_paint_overlay(shell->audio, shell->painting, shell->gui->fonts,
                           shell->game != NULL ? &view : NULL);
}

void kiln_shell_repaint(KilnShell *shell)
{
  kiln_marks_keep(shell->marks, TRUE);
  paint(shell, 0);
  kiln_marks_keep(shell->marks, FALSE);
  kiln_shell_return_world(shell);
}

/* `passed` is on the game's clock. */
static void run_scripts(KilnShell *shell, double elapsed, double passed)
{
  kiln_marks_clear(shell->marks);
  if (!shell->has_started)
    kiln_modes_start(shell);
  shell->has_started = TRUE;

  kiln_shell_route_events(shell, elapsed);
  kiln_shell_post_commands(shell, TRUE);
  /* What a new game says as it starts is for the mode that will play it. */
  if (shell->game != NULL && shell->loading != KILN_LOADING_VIEW)
    hear_game(shell);
  tell_of_screenshot(shell);
  kiln_modes_update(shell, elapsed, passed);
  paint(shell, elapsed);
  kiln_shell_post_commands(shell, FALSE);
  kiln_input_end_frame(shell->gui->input);
  if (shell->game != NULL)
    kiln_marks_place(shell->marks, shell->game);
}

static void keep_house(KilnShell *shell, double elapsed)
{
  for (guint i = 0; i < shell->log->len; i++)
    shell->desc.host.print(shell->log->pdata[i], shell->desc.host.data);
  g_ptr_array_set_size(shell->log, 0);
  kiln_audio_update(shell->audio, elapsed);

  shell->unflushed_seconds += elapsed;
  if (shell->unflushed_seconds < SECONDS_BETWEEN_FLUSHES)
    return;
  shell->unflushed_seconds = 0;
  kiln_ledger_flush(shell->settings);
  shell->achievements->flush(shell->achievements);
}

/* Whether anything looks different from how the last update left it. */
static gboolean note_changes(KilnShell *shell)
{
  KilnHash hash = {kiln_painting_get_fingerprint(shell->painting)};
  kiln_hash_add_integer(&hash, kiln_marks_get_fingerprint(shell->marks));
  kiln_hash_add_integer(&hash, kiln_shell_shows_world(shell));
  if (shell->game != NULL)
    kiln_hash_add_bytes(&hash, (const char *)kiln_game_get_view(shell->game), sizeof(KilnView));
  gboolean has_changed = hash.value != shell->fingerprint;
  shell->fingerprint = hash.value;
  return has_changed;
}

KilnShellStatus kiln_shell_update(KilnShell *shell, double elapsed)
{
  KilnShellStatus status = {.game.is_at_rest = TRUE};
  kiln_shell_follow_loading(shell);
  double passed = 0;
  if (shell->game != NULL) {
    double before = kiln_game_get_seconds(shell->game);
    status.game = kiln_game_update(shell->game, elapsed);
    passed = kiln_game_get_seconds(shell->game) - before;
  }
  if (shell->desc.host.kind == KILN_HOST_HEADLESS)
    elapsed = passed;

  /* A script cannot be stopped half way, so in the editor it first makes sure that no breakpoint has the
   * world.
   */
  kiln_sandbox_begin_round(shell->gui->sandbox);
  if (shell->desc.host.kind != KILN_HOST_EDITOR || kiln_shell_borrow_world(shell) != NULL)
    run_scripts(shell, elapsed, passed);
  kiln_sandbox_end_round(shell->gui->sandbox);
  kiln_shell_return_world(shell);
  keep_house(shell, elapsed);

  gboolean runs = kiln_modes_run_world(shell) && shell->loading != KILN_LOADING_VIEW;
  gboolean starts = shell->game != NULL && kiln_game_set_held(shell->game, !runs);
  status.game.is_at_rest &= !starts;
  status.game.n_script_errors += shell->gui->n_errors;
  status.is_lively = note_changes(shell) || !status.game.is_at_rest || kiln_audio_is_fading(shell->audio) ||
                     shell->loading != KILN_LOADING_NOTHING || !shell->is_picture_whole ||
                     shell->wants_screenshot || shell->wanted_thumbnails->len > 0 ||
                     !kiln_input_is_idle(shell->gui->input) || kiln_modes_are_animating(shell);
  status.has_quit = shell->has_quit;
  status.failure = shell->gui->failure;
  return status;
}

static gboolean is_for_gui(gpointer path, gpointer bytes, gpointer unused)
{
  return kiln_path_is_for_gui_alone(path) || g_str_has_prefix(path, KILN_GUI_PICTURE_FOLDER);
}

void kiln_shell_reload(KilnShell *shell, GHashTable *files)
{
  g_autoptr(KilnVfs) old = shell->desc.vfs;
  shell->desc.vfs = kiln_vfs_snapshot_with(old, files);
  if (shell->game != NULL)
    kiln_game_reload(shell->game, files);
  if (g_hash_table_find(files, is_for_gui, NULL) != NULL)
    kiln_gui_reload(shell);
}
