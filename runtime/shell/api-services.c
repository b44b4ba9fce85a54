/* What is kept for the player: settings, saves, screenshots, achievements and statistics. */
#include "runtime/base/hash.h"
#include "runtime/script/api.h"
#include "runtime/script/json-values.h"
#include "runtime/services/saves.h"
#include "runtime/shell/shell-private.h"
#include "shared/base/limits.h"

/* A file costs about as much as this many instructions. */
#define FILE_CHARGE 200000

static int api_setting(lua_State *lua)
{
  JsonObject *settings = kiln_ledger_get_values(kiln_shell_from_lua(lua)->settings);
  lua_settop(lua, 2);
  kiln_json_push(lua, json_object_get_member(settings, kiln_api_check_name(lua, 1)));
  if (lua_isnil(lua, 3) || (!lua_isnil(lua, 2) && lua_type(lua, 2) != lua_type(lua, 3)))
    lua_pop(lua, 1);
  return 1;
}

static int api_set_setting(lua_State *lua)
{
  KilnShell *shell = kiln_shell_from_lua(lua);
  const char *key = kiln_api_check_name(lua, 1);
  if (!kiln_ledger_set(shell->settings, key, kiln_json_from_lua(lua, 2)))
    return luaL_error(lua, _("a game can have at most %d settings"), KILN_MAX_SETTINGS);
  kiln_shell_apply_settings(shell, key);
  return 0;
}

static const char *check_slot(lua_State *lua)
{
  const char *slot = luaL_checkstring(lua, 1);
  luaL_argcheck(lua, kiln_save_slot_is_valid(slot), 1, _("a slot is named with letters, digits, - and _"));
  kiln_sandbox_charge(lua, FILE_CHARGE);
  return slot;
}

static gboolean save_game(KilnShell *shell, const char *slot, JsonNode *notes, GError **error)
{
  g_autoptr(GArray) saves = kiln_saves_list(shell->desc.folders.saves);
  gboolean is_new = TRUE;
  for (guint i = 0; i < saves->len; i++)
    is_new &= !g_str_equal(g_array_index(saves, KilnSave, i).slot, slot);
  if (is_new && saves->len >= KILN_MAX_SAVES)
    return kiln_fail(error, NULL, 0, _("there are %d saved games already"), KILN_MAX_SAVES);
  g_autoptr(JsonObject) object =
      notes != NULL && JSON_NODE_HOLDS_OBJECT(notes) ? json_node_dup_object(notes) : json_object_new();
  return kiln_shell_save_game(shell, slot, object, error);
}

static int api_save_game(lua_State *lua)
{
  const char *slot = check_slot(lua);
  kiln_shell_check_game(lua);
  luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
  JsonNode *notes = kiln_json_from_lua(lua, 2);
  GError *error = NULL;
  save_game(kiln_shell_from_lua(lua), slot, notes, &error);
  g_clear_pointer(&notes, json_node_unref);
  return kiln_shell_push_outcome(lua, error);
}

static const char *check_saves_folder(lua_State *lua)
{
  const char *folder = kiln_shell_from_lua(lua)->desc.folders.saves;
  if (folder == NULL)
    luaL_error(lua, "%s", _("this run of the game keeps no saves"));
  return folder;
}

static int api_load_game(lua_State *lua)
{
  const char *slot = check_slot(lua);
  g_autofree char *filename = kiln_save_dup_filename(check_saves_folder(lua), slot, KILN_SAVE_EXTENSION);
  kiln_shell_load_game(kiln_shell_from_lua(lua), (KilnLevelDesc){.save_file = g_intern_string(filename)},
                       NULL);
  return 0;
}

static int api_delete_save(lua_State *lua)
{
  const char *slot = check_slot(lua);
  GError *error = NULL;
  kiln_save_delete(check_saves_folder(lua), slot, &error);
  return kiln_shell_push_outcome(lua, error);
}

/* Its name holds a hash, since a picture that has been shown is not read again. NULL if it has none. */
static const char *supply_thumbnail(const KilnShell *shell, const char *slot)
{
  g_autofree char *filename =
      kiln_save_dup_filename(shell->desc.folders.saves, slot, KILN_SAVE_PICTURE_EXTENSION);
  g_autofree char *png = NULL;
  gsize size = 0;
  if (!g_file_get_contents(filename, &png, &size, NULL))
    return NULL;
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, png, size);
  g_autofree char *name = g_strdup_printf("saves/%016" G_GINT64_MODIFIER "x.png", hash.value);
  const char *path = kiln_path_intern(KILN_GUI_PICTURE_FOLDER, name);
  if (!kiln_assets_are_supplied(shell->desc.assets, path))
    kiln_assets_supply(shell->desc.assets, path, g_bytes_new_take(g_steal_pointer(&png), size));
  return path + strlen(KILN_GUI_PICTURE_FOLDER);
}

static int api_save_picture(lua_State *lua)
{
  const char *slot = check_slot(lua);
  check_saves_folder(lua);
  lua_pushstring(lua, supply_thumbnail(kiln_shell_from_lua(lua), slot));
  return 1;
}

static JsonObject *describe_save(const KilnSave *save)
{
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(save->time);
  g_autofree char *date = time != NULL ? g_date_time_format(time, "%Y-%m-%d %H:%M") : g_strdup("");
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "slot", save->slot);
  json_object_set_int_member(object, "time", save->time);
  json_object_set_string_member(object, "date", date);
  json_object_set_object_member(object, "notes", json_object_ref(save->notes));
  return object;
}

static int api_saves(lua_State *lua)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  kiln_sandbox_charge(lua, FILE_CHARGE);
  JsonArray *array = json_array_new();
  GArray *saves = kiln_saves_list(shell->desc.folders.saves);
  for (guint i = 0; i < saves->len; i++)
    json_array_add_object_element(array, describe_save(&g_array_index(saves, KilnSave, i)));
  g_array_unref(saves);
  return kiln_shell_push_array(lua, array);
}

static int api_screenshot(lua_State *lua)
{
  KilnShell *shell = kiln_shell_from_lua(lua);
  if (shell->n_screenshots++ >= KILN_MAX_SAVES)
    return luaL_error(lua, _("a game can take at most %d screenshots in one run"), KILN_MAX_SAVES);
  shell->wants_screenshot = shell->desc.folders.screenshots != NULL;
  return 0;
}

static int api_unlock(lua_State *lua)
{
  KilnAchievements *achievements = kiln_shell_from_lua(lua)->achievements;
  const char *id = kiln_api_check_name(lua, 1);
  gboolean is_new = !achievements->is_unlocked(achievements, id);
  achievements->unlock(achievements, id);
  return kiln_api_push_boolean(lua, is_new);
}

static int api_is_unlocked(lua_State *lua)
{
  KilnAchievements *achievements = kiln_shell_from_lua(lua)->achievements;
  return kiln_api_push_boolean(lua, achievements->is_unlocked(achievements, kiln_api_check_name(lua, 1)));
}

static int api_statistic(lua_State *lua)
{
  KilnAchievements *achievements = kiln_shell_from_lua(lua)->achievements;
  double value = achievements->get_statistic(achievements, kiln_api_check_name(lua, 1));
  lua_Integer whole = 0;
  if (value != floor(value) || !lua_numbertointeger(value, &whole))
    return kiln_api_push_number(lua, value);
  lua_pushinteger(lua, whole);
  return 1;
}

static int api_set_statistic(lua_State *lua)
{
  KilnAchievements *achievements = kiln_shell_from_lua(lua)->achievements;
  const char *name = kiln_api_check_name(lua, 1);
  achievements->set_statistic(achievements, name, kiln_api_check_number(lua, 2, -G_MAXDOUBLE, G_MAXDOUBLE));
  return 0;
}

const luaL_Reg kiln_shell_api_services[] = {
    {"delete_save", api_delete_save},
    {"is_unlocked", api_is_unlocked},
    {"load_game", api_load_game},
    {"save_game", api_save_game},
    {"save_picture", api_save_picture},
    {"saves", api_saves},
    {"screenshot", api_screenshot},
    {"set_setting", api_set_setting},
    {"set_statistic", api_set_statistic},
    {"setting", api_setting},
    {"statistic", api_statistic},
    {"unlock", api_unlock},
    {NULL, NULL},
};
