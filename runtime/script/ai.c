#include "runtime/script/ai.h"

#include "runtime/base/exact.h"
#include "runtime/script/api.h"
#include "runtime/script/plain.h"

enum {
  MAX_COMMANDS_PER_TICK = 10000
};

struct KilnAi {
  KilnWorld *world;
  KilnSandbox *sandbox;
  guint64 random_state;        /* The thinker's, while it thinks. */
  KilnComputerPlayer *thinker; /* Or NULL. */
  GBytes *copy;                /* On its way in. It is held here because unpacking can raise an error. */
};

KilnAi *kiln_ai_new(KilnWorld *world)
{
  KilnAi *ai = g_new0(KilnAi, 1);
  ai->world = world;
  return ai;
}

void kiln_ai_free(KilnAi *ai)
{
  kiln_sandbox_free(ai->sandbox);
  g_bytes_unref(ai->copy);
  g_free(ai);
}

static int api_command(lua_State *lua)
{
  KilnWorld *world = kiln_api_get_world(lua);
  KilnParcel command = {kiln_api_check_name(lua, 1), NULL, (int)world->ai->thinker->player};
  luaL_argexpected(lua, lua_isnoneornil(lua, 2) || lua_istable(lua, 2), 2, "table");
  if (world->ai_commands->len >= MAX_COMMANDS_PER_TICK)
    luaL_error(lua, "%s", _("too many commands in one tick"));
  command.data = kiln_plain_pack(lua, 2);
  g_array_append_val(world->ai_commands, command);
  return 0;
}

static void open_api(lua_State *lua, gpointer unused)
{
  static const luaL_Reg commanding[] = {{"command", api_command}, {NULL, NULL}};
  kiln_api_open_for_reading(lua);
  kiln_sandbox_offer(lua, commanding);
  kiln_sandbox_push_helper(lua, "watch_files");
  lua_call(lua, 0, 0);
}

KilnSandbox *kiln_ai_get_sandbox(KilnAi *ai)
{
  if (ai->sandbox == NULL) {
    ai->sandbox =
        kiln_sandbox_new(&(KilnSandboxDesc){ai->world->desc.vfs, ai->world, &ai->random_state,
                                            ai->world->unpublished->log, .debugger = &ai->world->debugger});
    kiln_sandbox_run(ai->sandbox, open_api, NULL, NULL);
  }
  return ai->sandbox;
}

void kiln_ai_forget(KilnAi *ai, KilnComputerPlayer *player)
{
  if (player->self != 0)
    kiln_sandbox_release(ai->sandbox, player->self);
  player->self = 0;
}

void kiln_ai_audit(KilnAi *ai)
{
  if (ai->sandbox != NULL)
    kiln_world_audit(ai->world, ai->sandbox);
}

static GBytes *pack(KilnWorld *world, int reference)
{
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  g_autoptr(KilnPlain) plain = kiln_plain_new(kiln_scripts_get_sandbox(world->scripts), &stream);
  kiln_plain_stream(plain, &reference, "self", NULL);
  return kiln_stream_steal_bytes(&stream);
}

void kiln_ai_push_copy(KilnAi *ai, lua_State *lua, int reference)
{
  g_bytes_unref(ai->copy);
  ai->copy = pack(ai->world, reference);
  kiln_sandbox_charge(lua, (gint64)g_bytes_get_size(ai->copy));
  kiln_plain_push(lua, ai->copy);
}

static void call_method(lua_State *lua, int self, const char *name, gboolean is_required)
{
  if (lua_getfield(lua, self, name) == LUA_TFUNCTION) {
    lua_pushvalue(lua, self);
    lua_call(lua, 1, 0);
  } else if (is_required) {
    luaL_error(lua, _("an AI script must return a table with a function “%s”"), name);
  }
}

/* A metatable is not saved, so `self` is given its script anew for each thought. */
static void think(lua_State *lua, gpointer data)
{
  KilnComputerPlayer *player = data;
  gboolean is_new = player->self == 0;
  if (is_new) {
    lua_newtable(lua);
    player->self = luaL_ref(lua, LUA_REGISTRYINDEX);
  }
  if (lua_rawgeti(lua, LUA_REGISTRYINDEX, player->self) != LUA_TTABLE ||
      !kiln_path_has_extension(player->script.path, ".lua"))
    luaL_error(lua, "%s", _("not an AI script"));
  lua_pushinteger(lua, (lua_Integer)player->player);
  lua_setfield(lua, 1, "player");

  lua_createtable(lua, 0, 1);
  lua_getglobal(lua, "require");
  lua_pushlstring(lua, player->script.path, strlen(player->script.path) - strlen(".lua"));
  lua_call(lua, 1, 1);
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, 1);
  if (is_new)
    call_method(lua, 1, "init", FALSE);
  call_method(lua, 1, "think", TRUE);
}

static void give_turn(KilnAi *ai, KilnComputerPlayer *player)
{
  KilnWorld *world = ai->world;
  if (player->self == 0) {
    player->random_state = world->desc.seed ^ (guint64)player->player << 56;
    kiln_exact_random(&player->random_state);
  }

  g_autoptr(GError) error = NULL;
  KilnSandbox *sandbox = kiln_ai_get_sandbox(ai);
  ai->thinker = player;
  ai->random_state = player->random_state;
  world->onlooker = player->sees_all ? 0 : (int)player->player;
  player->has_failed = !kiln_sandbox_run(sandbox, think, player, &error);
  world->onlooker = 0;
  player->random_state = ai->random_state;
  ai->thinker = NULL;
  if (!player->has_failed)
    return;

  kiln_world_report(world, kiln_error_get_origin_or(error, player->script.path), "%s",
                    kiln_error_get_text(error));
  kiln_ai_forget(ai, player);
}

void kiln_ai_think(KilnAi *ai)
{
  KilnWorld *world = ai->world;
  const GPtrArray *entities = kiln_roster_settle(world, KILN_ROSTER_THINKING);
  for (guint i = 0; i < entities->len; i++) {
    KilnComputerPlayer *player = kiln_entity_get(world, entities->pdata[i], KILN_COMPUTER_PLAYER);
    gboolean is_due = world->tick % kiln_world_count_ticks(world, player->interval) == 0;
    if (is_due && !player->has_failed && player->script.path != NULL &&
        !kiln_entity_is_frozen(world, player->entity))
      give_turn(ai, player);
  }
}
