#include "tests/unit/gui-support.h"

#include "runtime/gui/page-api.h"
#include "shared/formats/png.h"

#define MODE                                                                                                 \
  "local mode = {} "                                                                                         \
  "for _, name in ipairs({ 'go', 'back', 'never', 't', 's', 'c', 'e', 'leave', 'pick', 'open', 'send', "     \
  "    'look', 'pan', 'order', 'played', 'gone' }) do "                                                      \
  "  mode[name] = function(_, widget, event) "                                                               \
  "    local place = event.x and string.format(' %g %g', event.x, event.z) or '' "                           \
  "    print(name .. place .. (event.shift and ' shift' or '')) "                                            \
  "  end "                                                                                                   \
  "end "                                                                                                     \
  "return mode"

static void play_sound(gpointer gui, const char *name)
{
  g_ptr_array_add(((Gui *)gui)->log, g_strconcat("sound ", name, NULL));
}

/* The map is 100 m a side. */
static gboolean find_ground(gpointer gui, KilnArea box, float x, float y, float *east, float *north)
{
  *east = 100 * (x - box.x) / box.width;
  *north = 100 - 100 * (y - box.y) / box.height;
  return TRUE;
}

static void set_up(Gui *gui, gconstpointer unused)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "game", NULL);
  g_autofree char *manifest = g_build_filename(folder, "mod.json", NULL);
  g_mkdir_with_parents(folder, 0700);
  g_assert_true(g_file_set_contents(
      manifest, "{\"name\": \"game\", \"version\": \"1.0\", \"kiln\": {\"format\": 1}}", -1, NULL));
  g_autoptr(GError) error = NULL;
  gui->desc = (KilnGuiKitDesc){kiln_vfs_open(folder, NULL, &error), .problems = kiln_problems_new(),
                               .host = {gui, play_sound, NULL, find_ground}};
  g_assert_no_error(error);
  gui->log = g_ptr_array_new_with_free_func(g_free);
  gui->painting = kiln_painting_new();
  gui->size = (vec2s){{1280, 720}};
}

static void tear_down(Gui *gui, gconstpointer unused)
{
  assert_log(gui, "");
  assert_problems(gui, "");
  kiln_painting_free(gui->painting);
  kiln_sandbox_free(gui->sandbox);
  kiln_gui_kit_free(gui->kit);
  kiln_translator_free(gui->desc.translator);
  kiln_fonts_free(gui->desc.fonts);
  kiln_assets_free(gui->desc.assets);
  kiln_problems_unref(gui->desc.problems);
  kiln_vfs_unref(gui->desc.vfs);
  g_ptr_array_unref(gui->log);
}

void add_gui_test(const char *path, void (*test)(Gui *gui, gconstpointer unused))
{
  g_test_add(path, Gui, NULL, set_up, test, tear_down);
}

void gui_put(Gui *gui, const char *path, const char *text)
{
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  kiln_vfs_set_draft(gui->desc.vfs, path, bytes);
}

void gui_put_png(Gui *gui, const char *name, int width, int height, const guint8 *rgba)
{
  g_autofree char *path = g_strconcat(KILN_GUI_PICTURE_FOLDER, name, NULL);
  g_autoptr(GBytes) bytes = kiln_png_encode(KILN_PNG_RGBA, width, height, rgba);
  kiln_vfs_set_draft(gui->desc.vfs, path, bytes);
}

static void open_state(lua_State *lua, gpointer data)
{
  Gui *gui = data;
  kiln_page_open_api(lua, gui->kit);
  kiln_page_push(lua, gui->page);
  lua_setfield(lua, LUA_REGISTRYINDEX, "page");
  kiln_sandbox_run_file(lua, "mode.lua");
  lua_setfield(lua, LUA_REGISTRYINDEX, "mode");
}

void gui_open(Gui *gui, const char *xml)
{
  KilnGuiKitDesc *desc = &gui->desc;
  gui_put(gui, "gui/pages/test.xml", xml);
  gui_put(gui, "mode.lua", MODE);
  desc->assets = kiln_assets_new(desc->vfs, desc->problems);
  desc->fonts = kiln_fonts_new(desc->vfs, desc->problems);
  desc->translator = kiln_translator_new(desc->vfs, desc->problems);
  gui->kit = kiln_gui_kit_new(desc);
  gui->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){desc->vfs, NULL, &gui->random_state, gui->log});
  g_autoptr(GError) error = NULL;
  gui->page = kiln_page_load(gui->kit, "test", &error);
  g_assert_no_error(error);
  kiln_sandbox_run(gui->sandbox, open_state, gui, &error);
  g_assert_no_error(error);
  gui_frame(gui, 0);
}

static void deliver(lua_State *lua, gpointer gui)
{
  lua_getfield(lua, LUA_REGISTRYINDEX, "mode");
  kiln_page_deliver(lua, ((Gui *)gui)->page, -1);
}

void gui_frame(Gui *gui, double seconds)
{
  g_autoptr(GError) error = NULL;
  if (!kiln_sandbox_run(gui->sandbox, deliver, gui, &error))
    g_ptr_array_add(gui->log, g_strdup(error->message));
  gboolean is_loading;
  do {
    kiln_assets_wait(gui->desc.assets, G_USEC_PER_SEC);
    gui->page->is_loading = FALSE;
    kiln_page_update(gui->page, gui->size.x, gui->size.y, seconds);
    is_loading = gui->page->is_loading;
    kiln_painting_clear(gui->painting);
    kiln_page_paint(gui->page, gui->painting);
    seconds = 0;
  } while (is_loading || gui->page->is_loading);
}

typedef struct {
  Gui *gui;
  const char *script;
} Run;

static void run_script(lua_State *lua, gpointer data)
{
  const Run *run = data;
  const char *source = lua_pushfstring(lua, "local page, canvas = ... %s", run->script);
  if (luaL_loadbuffer(lua, source, strlen(source), "@script.lua") != LUA_OK)
    lua_error(lua);
  lua_getfield(lua, LUA_REGISTRYINDEX, "page");
  kiln_canvas_push(lua, run->gui->kit, run->gui->painting, run->gui->size.x, run->gui->size.y);
  lua_call(lua, 2, 0);
}

void gui_run(Gui *gui, const char *script)
{
  g_autoptr(GError) error = NULL;
  kiln_sandbox_run(gui->sandbox, run_script, &(Run){gui, script}, &error);
  g_assert_no_error(error);
}

void gui_refuse(Gui *gui, const char *script, const char *message)
{
  g_autoptr(GError) error = NULL;
  g_assert_false(kiln_sandbox_run(gui->sandbox, run_script, &(Run){gui, script}, &error));
  g_assert_true(g_str_has_prefix(error->message, "script.lua:1: "));
  if (strstr(error->message, message) == NULL)
    g_assert_cmpstr(error->message, ==, message);
}

KilnWidget *gui_find(Gui *gui, const char *id)
{
  kiln_page_settle(gui->page);
  KilnWidget *widget = kiln_widget_find(gui->page->root, id);
  g_assert_nonnull(widget);
  return widget;
}

gboolean gui_point(Gui *gui, KilnPointerAction action, KilnButton button, float x, float y)
{
  return kiln_page_handle(gui->page, &(KilnEvent){KILN_EVENT_POINTER, {action, button, x, y}});
}

void gui_click(Gui *gui, const char *id)
{
  KilnArea box = gui_find(gui, id)->box;
  for (KilnPointerAction action = KILN_POINTER_PRESS; action <= KILN_POINTER_RELEASE; action++)
    g_assert_true(gui_point(gui, action, KILN_BUTTON_LEFT, box.x + box.width / 2, box.y + box.height / 2));
  gui_frame(gui, 0);
}

void assert_log(Gui *gui, const char *expected)
{
  g_ptr_array_add(gui->log, NULL);
  g_autofree char *joined = g_strjoinv("|", (char **)gui->log->pdata);
  g_ptr_array_set_size(gui->log, 0);
  g_assert_cmpstr(joined, ==, expected);
}

void assert_problems(Gui *gui, const char *expected)
{
  g_autoptr(GArray) problems = kiln_problems_dup_list(gui->desc.problems);
  g_autoptr(GString) joined = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const KilnProblem *problem = &g_array_index(problems, KilnProblem, i);
    g_string_append_printf(joined, "%s%s:%d: %s", i > 0 ? "|" : "", kiln_path_get_name(problem->origin.path),
                           problem->origin.line, problem->text);
  }
  kiln_problems_clear(gui->desc.problems);
  g_assert_cmpstr(joined->str, ==, expected);
}
