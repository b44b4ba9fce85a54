/* Making, and making again, the GUI's Lua state and all that it reads from gui/. */
#include "runtime/shell/shell-private.h"

#include "runtime/text/fonts.h"
#include "runtime/text/translator.h"

enum {
  MAX_PRELOADED_PICTURES = 256
};

static void play_sound(gpointer data, const char *name)
{
  KilnShell *shell = data;
  kiln_audio_play_sound(shell->audio, name, NULL);
}

static void copy_text(gpointer data, const char *text)
{
  const KilnShellHost *host = &((KilnShell *)data)->desc.host;
  if (host->copy_text != NULL)
    host->copy_text(text, host->data);
}

static void paint_minimap(gpointer data, KilnPainting *painting, KilnArea area)
{
  KilnShell *shell = data;
  kiln_game_minimap_paint(shell->minimap, shell->game, painting, area);
}

static gboolean find_minimap_ground(gpointer data, KilnArea area, float x, float y, float *east, float *north)
{
  KilnShell *shell = data;
  return kiln_game_minimap_find_ground(shell->minimap, area, (vec2s){{x, y}}, east, north);
}

/* A menu would otherwise open without its skin for a frame. A stack with very many loads each when it shows.
 */
static void preload_pictures(const KilnShell *shell)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(shell->desc.vfs, KILN_GUI_PICTURE_FOLDER, ".png");
  for (guint i = 0; i < paths->len && paths->len <= MAX_PRELOADED_PICTURES; i++) {
    KilnReference picture = {g_intern_string(paths->pdata[i])};
    kiln_asset_request(kiln_assets_get(shell->desc.assets, KILN_ASSET_TEXTURE, picture));
  }
}

void kiln_gui_open(KilnShell *shell)
{
  KilnVfs *vfs = shell->desc.vfs;
  KilnProblems *problems = shell->desc.problems;
  KilnGui *gui = shell->gui = g_new0(KilnGui, 1);
  gui->vfs = kiln_vfs_ref(vfs);
  gui->fonts = kiln_fonts_new(vfs, problems);
  gui->translator = kiln_translator_new(vfs, problems);
  KilnGuiHost host = {.data = shell,
                      .play_sound = play_sound,
                      .copy_text = copy_text,
                      .paint_minimap = paint_minimap,
                      .find_minimap_ground = find_minimap_ground};
  gui->kit = kiln_gui_kit_new(&(KilnGuiKitDesc){vfs, shell->desc.assets, problems, gui->fonts,
                                                gui->translator, .audio = shell->audio, .host = host});
  gui->input = kiln_input_new(kiln_bindings_load(vfs, problems));
  gui->modes = g_ptr_array_new_with_free_func(kiln_mode_free);
  gui->overlays = g_ptr_array_new_with_free_func(kiln_mode_free);
  gui->scripts = g_ptr_array_new_with_free_func(kiln_mode_free);
  gui->changes = g_array_new(FALSE, FALSE, sizeof(KilnModeChange));

  if (shell->desc.host.kind != KILN_HOST_HEADLESS) {
    gui->random_state = g_random_int();
    preload_pictures(shell);
  }
  gui->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){vfs, NULL, &gui->random_state, shell->log});
  kiln_gui_run(shell, NULL, kiln_shell_open_api, shell);
  kiln_shell_apply_settings(shell, NULL);
}

void kiln_gui_free(KilnGui *gui)
{
  g_array_unref(gui->changes);
  g_ptr_array_unref(gui->scripts);
  g_ptr_array_unref(gui->overlays);
  g_ptr_array_unref(gui->modes);
  kiln_sandbox_free(gui->sandbox);
  kiln_input_free(gui->input);
  kiln_gui_kit_free(gui->kit);
  kiln_translator_free(gui->translator);
  kiln_fonts_free(gui->fonts);
  kiln_vfs_unref(gui->vfs);
  g_free(gui->last_error);
  g_free(gui->failure);
  g_free(gui);
}

gboolean kiln_gui_run(KilnShell *shell, const char *path, KilnSandboxBody body, gpointer data)
{
  g_autoptr(GError) error = NULL;
  if (kiln_sandbox_run(shell->gui->sandbox, body, data, &error))
    return TRUE;
  kiln_problems_add(shell->desc.problems, KILN_SEVERITY_ERROR, kiln_error_get_origin_or(error, path), "%s",
                    kiln_error_get_text(error));
  shell->gui->n_errors++;
  g_free(shell->gui->last_error);
  shell->gui->last_error =
      kiln_origin_format(kiln_error_get_origin_or(error, path), kiln_error_get_text(error));
  return FALSE;
}

/* If the new scripts fail as they start, the old ones go on. */
void kiln_gui_reload(KilnShell *shell)
{
  KilnGui *old = shell->gui;
  g_autoptr(GArray) stack = kiln_modes_list(shell);
  kiln_gui_open(shell);
  kiln_modes_load_scripts(shell);
  if (shell->has_started)
    kiln_modes_restart(shell, stack);
  kiln_shell_return_world(shell);

  kiln_painting_clear(shell->painting);
  if (shell->gui->n_errors == 0) {
    kiln_gui_free(old);
    return;
  }
  kiln_gui_free(shell->gui);
  shell->gui = old;
}
