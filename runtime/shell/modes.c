#include "runtime/gui/page-api.h"
#include "runtime/shell/shell-private.h"
#include "shared/base/limits.h"

enum {
  MAX_CHANGES_AT_ONCE = 100
};

typedef struct {
  const char *path;
  GBytes *data; /* Packed, or NULL. */
  int reference;
} Listed;

const char *kiln_mode_get_path(const char *name)
{
  g_autofree char *file = g_strconcat(name, ".lua", NULL);
  return kiln_path_intern(KILN_MODE_FOLDER, file);
}

gboolean kiln_shell_has_mode(KilnVfs *vfs, const char *name)
{
  return name != NULL && kiln_vfs_exists(vfs, kiln_mode_get_path(name));
}

KilnMode *kiln_modes_get_top(const KilnShell *shell)
{
  const GPtrArray *modes = shell->gui->modes;
  return modes->len > 0 ? modes->pdata[modes->len - 1] : NULL;
}

static void leave_top(KilnShell *shell)
{
  GPtrArray *modes = shell->gui->modes;
  kiln_mode_call(shell, modes->pdata[modes->len - 1], (KilnCall){"leave"});
  g_ptr_array_remove_index(modes, modes->len - 1);
}

static void push(KilnShell *shell, const KilnModeChange *change)
{
  KilnMode *covered = kiln_modes_get_top(shell), *mode = kiln_mode_new(shell, change->path, change->data);
  if (covered != NULL && covered->page != NULL)
    kiln_page_suspend(covered->page);
  g_ptr_array_add(shell->gui->modes, mode);
  kiln_mode_call(shell, mode, (KilnCall){"reset", kiln_call_push_reference, &mode->data});
}

static void pop(KilnShell *shell, int result)
{
  if (shell->gui->modes->len > 0)
    leave_top(shell);
  if (shell->gui->modes->len > 0)
    kiln_mode_call(shell, kiln_modes_get_top(shell), (KilnCall){"resume", kiln_call_push_reference, &result});
  else
    shell->has_quit = TRUE;
  kiln_sandbox_release(shell->gui->sandbox, result);
}

static void carry_out(KilnShell *shell, const KilnModeChange *change)
{
  const GPtrArray *modes = shell->gui->modes;
  shell->gui->is_capturing = FALSE;
  if (change->kind == KILN_MODE_POP) {
    pop(shell, change->data);
    return;
  }
  if (change->kind == KILN_MODE_SWITCH && modes->len > 0)
    leave_top(shell);
  while (change->kind == KILN_MODE_SET && modes->len > 0)
    leave_top(shell);
  push(shell, change);
}

/* TRUE if there was one. */
static gboolean remove_failed(GPtrArray *modes)
{
  guint count = modes->len;
  for (guint i = count; i > 0; i--)
    if (((KilnMode *)modes->pdata[i - 1])->has_failed)
      g_ptr_array_remove_index(modes, i - 1);
  return modes->len < count;
}

/* A menu that fails gives way to what opened it. Without a mode that was below others, the game is lost. */
static void bury_failures(KilnShell *shell)
{
  KilnGui *gui = shell->gui;
  remove_failed(gui->scripts);
  remove_failed(gui->overlays);
  if (gui->modes->len == 0)
    return;
  if (((KilnMode *)gui->modes->pdata[0])->has_failed) {
    g_free(gui->failure);
    gui->failure = g_strdup(gui->last_error);
    g_ptr_array_set_size(gui->modes, 0);
    g_array_set_size(gui->changes, 0);
  } else if (kiln_modes_get_top(shell)->has_failed) {
    remove_failed(gui->modes);
    kiln_mode_call(shell, kiln_modes_get_top(shell), (KilnCall){"resume"});
  } else {
    remove_failed(gui->modes);
  }
}

static void set_contexts(KilnShell *shell)
{
  g_autoptr(GPtrArray) contexts = g_ptr_array_new();
  for (guint i = 0; i < shell->gui->overlays->len; i++)
    g_ptr_array_extend(contexts, ((KilnMode *)shell->gui->overlays->pdata[i])->contexts, NULL, NULL);
  if (kiln_modes_get_top(shell) != NULL)
    g_ptr_array_extend(contexts, kiln_modes_get_top(shell)->contexts, NULL, NULL);
  kiln_input_set_contexts(shell->gui->input, contexts);
}

static void collect_garbage(lua_State *lua, gpointer unused)
{
  lua_gc(lua, LUA_GCCOLLECT);
}

void kiln_modes_settle(KilnShell *shell)
{
  KilnGui *gui = shell->gui;
  guint n_changes = 0;
  for (bury_failures(shell); gui->changes->len > 0; bury_failures(shell)) {
    KilnModeChange change = g_array_index(gui->changes, KilnModeChange, 0);
    g_array_remove_index(gui->changes, 0);
    if (++n_changes <= MAX_CHANGES_AT_ONCE &&
        (gui->modes->len < KILN_MAX_MODES || change.kind != KILN_MODE_PUSH)) {
      carry_out(shell, &change);
      continue;
    }
    kiln_problems_add(shell->desc.problems, KILN_SEVERITY_ERROR, (KilnOrigin){change.path},
                      _("modes start one another without end"));
    gui->n_errors++;
    g_array_set_size(gui->changes, 0);
  }

  /* The page of a mode that has left may still be playing a video. */
  if (n_changes > 0)
    kiln_gui_run(shell, NULL, collect_garbage, NULL);
  set_contexts(shell);
}

static void start_overlays(KilnShell *shell)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(shell->gui->vfs, KILN_OVERLAY_FOLDER, ".lua");
  for (guint i = 0; i < paths->len; i++) {
    KilnMode *overlay = kiln_mode_new(shell, paths->pdata[i], 0);
    g_ptr_array_add(shell->gui->overlays, overlay);
    kiln_mode_call(shell, overlay, (KilnCall){"reset"});
  }
}

void kiln_modes_start(KilnShell *shell)
{
  start_overlays(shell);
  if (kiln_shell_has_mode(shell->gui->vfs, shell->desc.first_mode))
    push(shell, &(KilnModeChange){.path = kiln_mode_get_path(shell->desc.first_mode)});
  kiln_modes_settle(shell);
}

void kiln_modes_load_scripts(KilnShell *shell)
{
  GPtrArray *scripts = shell->gui->scripts;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(shell->gui->vfs, KILN_GUI_SCRIPT_FOLDER, ".lua");
  g_ptr_array_set_size(scripts, 0);
  for (guint i = 0; i < paths->len && shell->game != NULL; i++)
    g_ptr_array_add(scripts, kiln_mode_new_script(shell, paths->pdata[i]));
  for (guint i = 0; i < scripts->len; i++)
    kiln_mode_call(shell, scripts->pdata[i], (KilnCall){"init"});
  kiln_shell_return_world(shell);
}

static void pack_data(lua_State *lua, gpointer data)
{
  Listed *listed = data;
  kiln_call_push_reference(lua, &listed->reference);
  listed->data = kiln_plain_pack(lua, 1);
}

static void unpack_data(lua_State *lua, gpointer data)
{
  Listed *listed = data;
  kiln_plain_push(lua, listed->data);
  listed->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void clear_listed(gpointer listed)
{
  g_bytes_unref(((Listed *)listed)->data);
}

/* It stops at a mode that was given a function, which cannot be copied. */
GArray *kiln_modes_list(KilnShell *shell)
{
  GArray *list = g_array_new(FALSE, FALSE, sizeof(Listed));
  g_array_set_clear_func(list, clear_listed);
  for (guint i = 0; i < shell->gui->modes->len; i++) {
    const KilnMode *mode = shell->gui->modes->pdata[i];
    Listed listed = {mode->path, NULL, mode->data};
    if (!kiln_sandbox_run(shell->gui->sandbox, pack_data, &listed, NULL))
      break;
    g_array_append_val(list, listed);
  }
  return list;
}

void kiln_modes_restart(KilnShell *shell, const GArray *list)
{
  if (list->len == 0) {
    kiln_modes_start(shell);
    return;
  }
  start_overlays(shell);
  for (guint i = 0; i < list->len; i++) {
    Listed listed = g_array_index(list, Listed, i);
    if (kiln_gui_run(shell, listed.path, unpack_data, &listed))
      push(shell, &(KilnModeChange){KILN_MODE_PUSH, listed.path, listed.reference});
  }
  kiln_modes_settle(shell);
}

static void tell_each(KilnShell *shell, const GPtrArray *modes, KilnCall call)
{
  for (guint i = 0; i < modes->len; i++)
    kiln_mode_call(shell, modes->pdata[i], call);
}

gboolean kiln_modes_tell_top(KilnShell *shell, KilnCall call)
{
  KilnMode *top = kiln_modes_get_top(shell);
  gboolean result = top != NULL && kiln_mode_call(shell, top, call);
  kiln_modes_settle(shell);
  return result;
}

gboolean kiln_modes_offer(KilnShell *shell, KilnCall call)
{
  gboolean is_taken = FALSE;
  for (guint i = shell->gui->overlays->len; i > 0 && !is_taken; i--)
    is_taken = kiln_mode_call(shell, shell->gui->overlays->pdata[i - 1], call);
  if (!is_taken)
    return kiln_modes_tell_top(shell, call);
  kiln_modes_settle(shell);
  return TRUE;
}

void kiln_modes_tell_news(KilnShell *shell, KilnCall call)
{
  tell_each(shell, shell->gui->scripts, call);
  tell_each(shell, shell->gui->modes, call);
  tell_each(shell, shell->gui->overlays, call);
  if (shell->gui->changes->len > 0)
    kiln_modes_settle(shell);
}

void kiln_modes_tell_all(KilnShell *shell, KilnCall call)
{
  kiln_modes_tell_news(shell, call);
  kiln_modes_settle(shell);
}

void kiln_modes_update(KilnShell *shell, double elapsed, double passed)
{
  KilnGui *gui = shell->gui;
  KilnCall update = {"update", kiln_call_push_number, &elapsed};
  tell_each(shell, gui->scripts, (KilnCall){"update", kiln_call_push_number, &passed});
  for (guint i = 0; i < gui->modes->len; i++)
    kiln_mode_deliver(shell, gui->modes->pdata[i]);
  kiln_modes_settle(shell);
  kiln_modes_tell_top(shell, update);
  for (guint i = 0; i < gui->overlays->len; i++)
    kiln_mode_deliver(shell, gui->overlays->pdata[i]);
  tell_each(shell, gui->overlays, update);
  kiln_modes_settle(shell);
}

/* The index of the lowest mode that shows. */
static guint find_lowest_shown(const GPtrArray *modes)
{
  guint lowest = modes->len > 0 ? modes->len - 1 : 0;
  while (lowest > 0 && ((const KilnMode *)modes->pdata[lowest])->shows_below)
    lowest--;
  return lowest;
}

/* The modes that show, and then the overlays. */
static GPtrArray *list_shown(const KilnGui *gui)
{
  GPtrArray *shown = g_ptr_array_new();
  for (guint i = find_lowest_shown(gui->modes); i < gui->modes->len; i++)
    g_ptr_array_add(shown, gui->modes->pdata[i]);
  g_ptr_array_extend(shown, gui->overlays, NULL, NULL);
  return shown;
}

static int push_canvas(lua_State *lua, gconstpointer data)
{
  const KilnShell *shell = data;
  kiln_canvas_push(lua, shell->gui->kit, shell->painting, shell->width * shell->pixel_ratio,
                   shell->height * shell->pixel_ratio);
  return 1;
}

/* What a mode draws lies under its own page, as health bars do under a HUD. */
void kiln_modes_paint(KilnShell *shell, double elapsed)
{
  g_autoptr(GPtrArray) shown = list_shown(shell->gui);
  for (guint i = 0; i < shown->len; i++) {
    KilnMode *mode = shown->pdata[i];
    kiln_mode_call(shell, mode, (KilnCall){"draw", push_canvas, shell});
    if (mode->page == NULL)
      continue;
    kiln_page_update(mode->page, shell->width * shell->pixel_ratio, shell->height * shell->pixel_ratio,
                     elapsed);
    kiln_page_paint(mode->page, shell->painting);
  }
}

gboolean kiln_modes_show_world(const KilnShell *shell)
{
  const GPtrArray *modes = shell->gui->modes;
  gboolean shows = modes->len == 0;
  for (guint i = find_lowest_shown(modes); i < modes->len; i++)
    shows |= ((const KilnMode *)modes->pdata[i])->shows_world;
  return shows;
}

gboolean kiln_modes_run_world(const KilnShell *shell)
{
  return kiln_modes_get_top(shell) == NULL || kiln_modes_get_top(shell)->runs_world;
}

gboolean kiln_modes_are_animating(const KilnShell *shell)
{
  g_autoptr(GPtrArray) shown = list_shown(shell->gui);
  gboolean are_animating = shell->gui->changes->len > 0;
  for (guint i = 0; i < shown->len; i++) {
    const KilnMode *mode = shown->pdata[i];
    are_animating |= mode->page != NULL && kiln_page_is_animating(mode->page);
  }
  return are_animating;
}
