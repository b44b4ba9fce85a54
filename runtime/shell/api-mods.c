/* The mods in the player's folders, and those that a save was made with. */
#include "runtime/game/record-mods.h"
#include "runtime/script/api.h"
#include "runtime/script/json-values.h"
#include "runtime/services/player-mods.h"
#include "runtime/services/saves.h"
#include "runtime/shell/shell-private.h"
#include "shared/vfs/dependency.h"
#include "shared/vfs/stack.h"

/* Reading a folder of mods, or a save, costs about as much as this many instructions. */
#define READING_CHARGE 1000000

/* Each opens a window of another program, so a script may not do it without end. */
#define MAX_OPENINGS 20

static const char *const flaw_names[] = {
    [KILN_ADD_ON_IS_UNUSABLE] = "unusable",  [KILN_ADD_ON_NEEDS_MISSING] = "missing",
    [KILN_ADD_ON_NEEDS_VERSION] = "version", [KILN_ADD_ON_NEEDS_SWITCHED_OFF] = "switched_off",
    [KILN_ADD_ON_NEEDS_FLAWED] = "flawed",   [KILN_ADD_ON_IS_IN_CIRCLE] = "circle",
};

/* -1 if the stack lacks it. */
static int find_in_stack(KilnVfs *vfs, const char *name)
{
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    if (g_str_equal(kiln_vfs_get_mod(vfs, i)->name, name))
      return (int)i;
  return -1;
}

static JsonObject *describe_flaw(const KilnAddOn *add_on)
{
  JsonObject *flaw = json_object_new();
  json_object_set_string_member(flaw, "kind", flaw_names[add_on->flaw]);
  json_object_set_string_member(flaw, "message", add_on->message);
  json_object_set_string_member(flaw, "culprit", add_on->culprit);
  json_object_set_string_member(flaw, "condition", add_on->condition);
  json_object_set_string_member(flaw, "found", add_on->found);
  return flaw;
}

static void describe_manifest(JsonObject *object, const KilnMod *mod)
{
  json_object_set_string_member(object, "label", mod->label);
  json_object_set_string_member(object, "version", mod->version);
  json_object_set_string_member(object, "description",
                                kiln_json_get_string(mod->manifest, "description", ""));
  g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(mod);
  for (guint i = 0; i < dependencies->len; i++)
    json_array_add_string_element(json_object_get_array_member(object, "needs"),
                                  g_array_index(dependencies, KilnDependency, i).name);
}

static JsonObject *describe_add_on(KilnVfs *vfs, const KilnAddOn *add_on)
{
  g_autofree char *file = g_filename_display_name(add_on->location);
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "name", add_on->name);
  json_object_set_string_member(object, "label", add_on->name);
  json_object_set_string_member(object, "version", "");
  json_object_set_string_member(object, "description", "");
  json_object_set_string_member(object, "file", file);
  json_object_set_boolean_member(object, "enabled", add_on->is_on);
  json_object_set_array_member(object, "needs", json_array_new());
  if (add_on->mod != NULL)
    describe_manifest(object, add_on->mod);
  if (add_on->flaw != KILN_ADD_ON_IS_SOUND)
    json_object_set_object_member(object, "flaw", describe_flaw(add_on));

  int place = add_on->mod != NULL ? find_in_stack(vfs, add_on->name) : -1;
  if (place >= 0 && g_str_equal(kiln_vfs_get_mod(vfs, place)->location, add_on->mod->location))
    json_object_set_int_member(object, "loaded", place + 1);
  return object;
}

static void try_choices(lua_State *lua, KilnPlayerMods *mods)
{
  g_autoptr(JsonNode) choices = kiln_json_from_lua(lua, 1);
  kiln_player_mods_try(mods, JSON_NODE_HOLDS_ARRAY(choices) ? json_node_get_array(choices) : NULL);
}

static int api_mods(lua_State *lua)
{
  const KilnShell *shell = kiln_shell_from_lua(lua);
  KilnPlayerMods *mods = shell->desc.mods;
  luaL_argexpected(lua, lua_isnoneornil(lua, 1) || lua_istable(lua, 1), 1, "table");
  kiln_sandbox_charge(lua, READING_CHARGE);
  if (mods != NULL && lua_istable(lua, 1))
    try_choices(lua, mods);
  else if (mods != NULL)
    kiln_player_mods_rescan(mods);

  JsonArray *array = json_array_new();
  for (guint i = 0; mods != NULL && i < mods->add_ons->len; i++)
    json_array_add_object_element(array, describe_add_on(shell->desc.vfs, mods->add_ons->pdata[i]));
  return kiln_shell_push_array(lua, array);
}

static int api_apply_mods(lua_State *lua)
{
  KilnShell *shell = kiln_shell_from_lua(lua);
  luaL_checktype(lua, 1, LUA_TTABLE);
  kiln_sandbox_charge(lua, READING_CHARGE);
  GError *error = NULL;
  if (shell->desc.mods == NULL) {
    kiln_fail(&error, NULL, 0, _("this run of the game has no mods folder"));
    return kiln_shell_push_outcome(lua, error);
  }
  try_choices(lua, shell->desc.mods);
  shell->has_quit |= kiln_player_mods_keep(shell->desc.mods, &error);
  return kiln_shell_push_outcome(lua, error);
}

static int api_mod_folders(lua_State *lua)
{
  const KilnPlayerMods *mods = kiln_shell_from_lua(lua)->desc.mods;
  const char *folders[] = {mods != NULL ? mods->own_folder : NULL, mods != NULL ? mods->shared_folder : NULL};
  JsonArray *array = json_array_new();
  for (gsize i = 0; i < G_N_ELEMENTS(folders) && folders[i] != NULL; i++) {
    g_autofree char *shown = g_filename_display_name(folders[i]);
    json_array_add_string_element(array, shown);
  }
  return kiln_shell_push_array(lua, array);
}

static int api_open_mod_folder(lua_State *lua)
{
  const KilnShellDesc *desc = &kiln_shell_from_lua(lua)->desc;
  gboolean is_open = desc->mods != NULL && desc->host.open_folder != NULL &&
                     desc->mods->n_openings++ < MAX_OPENINGS &&
                     g_mkdir_with_parents(desc->mods->own_folder, 0777) == 0 &&
                     desc->host.open_folder(desc->mods->own_folder, desc->host.data);
  return kiln_api_push_boolean(lua, is_open);
}

static int api_mod_failure(lua_State *lua)
{
  const KilnPlayerMods *mods = kiln_shell_from_lua(lua)->desc.mods;
  lua_pushstring(lua, mods != NULL ? mods->failure : NULL);
  return 1;
}

/* A newer version of the game itself is expected to play its old saves, so that is no news. */
static void add_difference(JsonArray *array, const char *name, const char *recorded, const char *loaded)
{
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "name", name);
  json_object_set_string_member(object, "version", recorded);
  json_object_set_string_member(object, "found", loaded);
  json_array_add_object_element(array, object);
}

static gboolean is_recorded(const GArray *recorded, const char *name)
{
  for (guint i = 0; i < recorded->len; i++)
    if (g_str_equal(g_array_index(recorded, KilnRecordedMod, i).name, name))
      return TRUE;
  return FALSE;
}

static JsonArray *describe_lacking(KilnVfs *vfs, const char *filename)
{
  JsonArray *array = json_array_new();
  int game = find_in_stack(vfs, kiln_vfs_get_game(vfs)->name);
  g_autoptr(GArray) recorded = kiln_save_list_mods(filename);
  for (guint i = 0; i < recorded->len; i++) {
    const KilnRecordedMod *mod = &g_array_index(recorded, KilnRecordedMod, i);
    int place = find_in_stack(vfs, mod->name);
    const char *found = place >= 0 ? kiln_vfs_get_mod(vfs, place)->version : NULL;
    if (found == NULL || (place > game && !g_str_equal(found, mod->version)))
      add_difference(array, mod->name, mod->version, found);
  }

  /* A save that cannot be read records nothing, and loading it will say why. */
  for (guint place = (guint)game + 1; recorded->len > 0 && place < kiln_vfs_count_mods(vfs); place++) {
    const KilnMod *mod = kiln_vfs_get_mod(vfs, place);
    if (!is_recorded(recorded, mod->name))
      add_difference(array, mod->name, NULL, mod->version);
  }
  return array;
}

static int api_lacking_mods(lua_State *lua)
{
  const KilnShellDesc *desc = &kiln_shell_from_lua(lua)->desc;
  const char *slot = luaL_checkstring(lua, 1);
  luaL_argcheck(lua, kiln_save_slot_is_valid(slot), 1, _("a slot is named with letters, digits, - and _"));
  kiln_sandbox_charge(lua, READING_CHARGE);
  if (desc->folders.saves == NULL)
    return kiln_shell_push_array(lua, json_array_new());
  char *filename = kiln_save_dup_filename(desc->folders.saves, slot, KILN_SAVE_EXTENSION);
  JsonArray *lacking = describe_lacking(desc->vfs, filename);
  g_free(filename);
  return kiln_shell_push_array(lua, lacking);
}

const luaL_Reg kiln_shell_api_mods[] = {
    {"apply_mods", api_apply_mods},
    {"lacking_mods", api_lacking_mods},
    {"mod_failure", api_mod_failure},
    {"mod_folders", api_mod_folders},
    {"mods", api_mods},
    {"open_mod_folder", api_open_mod_folder},
    {NULL, NULL},
};
