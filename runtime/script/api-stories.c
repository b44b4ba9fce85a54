/* Dialogues, and the conditions and effects of a table of facts. */
#include "runtime/script/api.h"
#include "shared/formats/dialogue.h"
#include "shared/formats/facts.h"

/* Where the arguments and the result of the two functions on facts lie. */
enum {
  TEXT = 1,
  FACTS,
  CHANGES
};

/* Reading a step of a dialogue takes about as long as so many instructions. */
enum {
  INSTRUCTIONS_FOR_A_STEP = 500
};

static int get_fact(const char *name, gsize length, gpointer data)
{
  lua_State *lua = data;
  lua_pushlstring(lua, name, length);
  int type = lua_rawget(lua, FACTS), is_integer;
  lua_Integer value = lua_tointegerx(lua, -1, &is_integer);
  if (type != LUA_TNIL && (type != LUA_TNUMBER || !is_integer))
    luaL_error(lua, _("the fact “%s” is not a whole number"), lua_pushlstring(lua, name, length));
  lua_pop(lua, 1);
  return (int)CLAMP(value, -KILN_MOST_FACT, KILN_MOST_FACT);
}

static void set_fact(const char *name, gsize length, int value, gpointer data)
{
  lua_State *lua = data;
  int before = get_fact(name, length, lua);
  if (value == before)
    return;
  lua_pushlstring(lua, name, length);
  if (value != 0)
    lua_pushinteger(lua, value);
  else
    lua_pushnil(lua);
  lua_rawset(lua, FACTS);

  lua_createtable(lua, 0, 3);
  lua_pushlstring(lua, name, length);
  lua_setfield(lua, -2, "name");
  lua_pushinteger(lua, before);
  lua_setfield(lua, -2, "before");
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, "after");
  lua_rawseti(lua, CHANGES, (lua_Integer)lua_rawlen(lua, CHANGES) + 1);
}

static const char *check_text_and_facts(lua_State *lua)
{
  gsize length;
  const char *text = luaL_checklstring(lua, TEXT, &length);
  luaL_checktype(lua, FACTS, LUA_TTABLE);
  lua_settop(lua, FACTS);
  kiln_sandbox_charge(lua, 4 * (gint64)length);
  return text;
}

static int api_holds(lua_State *lua)
{
  const char *text = check_text_and_facts(lua);
  gboolean holds;
  GError *error = NULL;
  if (!kiln_condition_test(text, &(KilnFacts){get_fact, NULL, lua}, &holds, &error))
    return kiln_api_raise(lua, error);
  return kiln_api_push_boolean(lua, holds);
}

static int api_apply_effects(lua_State *lua)
{
  const char *text = check_text_and_facts(lua);
  lua_newtable(lua);
  GError *error = NULL;
  if (!kiln_effects_apply(text, &(KilnFacts){get_fact, set_fact, lua}, &error))
    return kiln_api_raise(lua, error);
  return 1;
}

static void push_links(lua_State *lua, const GPtrArray *links)
{
  kiln_sandbox_charge(lua, links->len);
  lua_createtable(lua, (int)links->len, 0);
  for (guint i = 0; i < links->len; i++) {
    lua_pushstring(lua, ((const KilnStep *)links->pdata[i])->id);
    lua_rawseti(lua, -2, i + 1);
  }
}

static void push_step(lua_State *lua, const KilnStep *step)
{
  const char *const kinds[] = {
      [KILN_STEP_LINE] = "line", [KILN_STEP_CHOICE] = "choice", [KILN_STEP_BRANCH] = "branch"};
  const struct {
    const char *key, *value;
  } members[] = {
      {"kind", kinds[step->kind]},    {"id", step->id},           {"speaker", step->speaker},
      {"text", step->text},           {"effects", step->effects}, {"call", step->call},
      {"condition", step->condition}, {"target", step->target},   {"argument", step->argument},
  };
  kiln_sandbox_charge(lua, INSTRUCTIONS_FOR_A_STEP);
  lua_createtable(lua, 0, G_N_ELEMENTS(members) + 1);
  for (gsize i = 0; i < G_N_ELEMENTS(members); i++) {
    lua_pushstring(lua, members[i].value);
    lua_setfield(lua, -2, members[i].key);
  }
  push_links(lua, step->next);
  lua_setfield(lua, -2, "next");
}

static int push_dialogue(lua_State *lua)
{
  const KilnDialogue *dialogue = lua_touserdata(lua, 1);
  lua_createtable(lua, 0, 2);
  push_links(lua, dialogue->start);
  lua_setfield(lua, -2, "start");
  lua_createtable(lua, 0, (int)dialogue->steps->len);
  for (guint i = 0; i < dialogue->steps->len; i++) {
    const KilnStep *step = dialogue->steps->pdata[i];
    push_step(lua, step);
    lua_setfield(lua, -2, step->id);
  }
  lua_setfield(lua, -2, "steps");
  return 1;
}

static int api_dialogue(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  const char *path = kiln_path_intern(KILN_DIALOGUE_FOLDER, kiln_api_check_name(lua, 1));
  GError *error = NULL;
  KilnDialogue *dialogue = kiln_dialogue_load(world->desc.vfs, path, world->desc.problems, &error);
  if (dialogue == NULL)
    return kiln_api_raise(lua, error);

  /* Protected, so that the dialogue is freed if the script's memory or time runs out. */
  lua_pushcfunction(lua, push_dialogue);
  lua_pushlightuserdata(lua, dialogue);
  int status = lua_pcall(lua, 1, 1, 0);
  kiln_dialogue_free(dialogue);
  return status == LUA_OK ? 1 : lua_error(lua);
}

const luaL_Reg kiln_api_story_readers[] = {
    {"apply_effects", api_apply_effects}, {"dialogue", api_dialogue}, {"holds", api_holds}, {NULL, NULL}};
