#include "runtime/script/data.h"

#include "runtime/script/sandbox.h"

#include <math.h>

struct KilnLuaData {
  const char *path; /* Interned. */
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnSandbox *sandbox;
  int root; /* A registry reference, or 0. */
};

typedef struct {
  const KilnLuaData *data;
  const char *key;
  int type;
  double number; /* Also for a boolean. */
  const char *text;
} Lookup;

static void run_file(lua_State *lua, gpointer user_data)
{
  KilnLuaData *data = user_data;
  kiln_sandbox_run_file(lua, data->path);
  if (!lua_istable(lua, -1))
    luaL_error(lua, "%s", _("a data file must return a table"));
  data->root = luaL_ref(lua, LUA_REGISTRYINDEX);
}

KilnLuaData *kiln_lua_data_load(KilnVfs *vfs, const char *path, KilnProblems *problems)
{
  KilnLuaData *data = g_new(KilnLuaData, 1);
  *data = (KilnLuaData){g_intern_string(path), kiln_vfs_ref(vfs), problems, NULL, 0};
  if (!kiln_vfs_exists(vfs, path))
    return data;

  g_autoptr(GError) error = NULL;
  data->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){.vfs = vfs});
  if (!kiln_sandbox_run(data->sandbox, run_file, data, &error))
    kiln_problems_add_error(problems, error, (KilnOrigin){data->path, 0});
  return data;
}

void kiln_lua_data_free(KilnLuaData *data)
{
  kiln_sandbox_free(data->sandbox);
  kiln_vfs_unref(data->vfs);
  g_free(data);
}

static void look_up(lua_State *lua, gpointer user_data)
{
  Lookup *lookup = user_data;
  lua_rawgeti(lua, LUA_REGISTRYINDEX, lookup->data->root);
  for (const char *part = lookup->key; *part != '\0' && !lua_isnil(lua, -1);) {
    if (!lua_istable(lua, -1)) {
      lookup->type = LUA_TNONE;
      return;
    }
    gsize length = strcspn(part, ".");
    if (strspn(part, G_CSET_DIGITS) == length)
      lua_pushinteger(lua, g_ascii_strtoll(part, NULL, 10));
    else
      lua_pushlstring(lua, part, length);
    lua_rawget(lua, -2);
    lua_remove(lua, -2);
    part += length + (part[length] == '.');
  }

  lookup->type = lua_type(lua, -1);
  lookup->number = lookup->type == LUA_TBOOLEAN ? lua_toboolean(lua, -1) : lua_tonumber(lua, -1);
  if (lookup->type == LUA_TSTRING && g_utf8_validate(lua_tostring(lua, -1), -1, NULL))
    lookup->text = g_intern_string(lua_tostring(lua, -1));
}

static Lookup find(const KilnLuaData *data, const char *key)
{
  Lookup lookup = {data, key, LUA_TNIL, 0, NULL};
  if (data->root != 0)
    kiln_sandbox_run(data->sandbox, look_up, &lookup, NULL);
  return lookup;
}

/* Values do not remember their lines, so this follows the key's names through the text. */
static int find_line(const KilnLuaData *data, const char *key)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(data->vfs, data->path, NULL);
  if (bytes == NULL)
    return 0;
  g_autofree char *text = g_utf8_make_valid(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  g_auto(GStrv) parts = g_strsplit(key, ".", -1);
  int offset = 0, line = 1;
  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *pattern = g_strdup_printf("\\b%s\\s*=", *part);
    g_autoptr(GRegex) assignment = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (assignment != NULL && g_regex_match_full(assignment, text, -1, offset, 0, &match, NULL))
      g_match_info_fetch_pos(match, 0, &offset, NULL);
  }
  for (int i = 0; i < offset; i++)
    line += text[i] == '\n';
  return line;
}

/* Returns `is_right`, and reports a value that is present but wrong. */
static gboolean accept(const Lookup *lookup, gboolean is_right, const char *wanted)
{
  const KilnLuaData *data = lookup->data;
  if (!is_right && lookup->type != LUA_TNIL)
    kiln_problems_add(data->problems, KILN_SEVERITY_ERROR,
                      (KilnOrigin){data->path, find_line(data, lookup->key)}, _("%s must be %s"), lookup->key,
                      wanted);
  return is_right;
}

static gboolean is_between(const Lookup *lookup, double min, double max)
{
  return lookup->type == LUA_TNUMBER && lookup->number >= min && lookup->number <= max;
}

double kiln_lua_data_get_number(KilnLuaData *data, const char *key, double min, double max, double fallback)
{
  Lookup lookup = find(data, key);
  g_autofree char *wanted = g_strdup_printf(_("a number from %g to %g"), min, max);
  return accept(&lookup, is_between(&lookup, min, max), wanted) ? lookup.number : fallback;
}

int kiln_lua_data_get_integer(KilnLuaData *data, const char *key, int min, int max, int fallback)
{
  Lookup lookup = find(data, key);
  g_autofree char *wanted = g_strdup_printf(_("a whole number from %d to %d"), min, max);
  gboolean is_right = is_between(&lookup, min, max) && lookup.number == floor(lookup.number);
  return accept(&lookup, is_right, wanted) ? (int)lookup.number : fallback;
}

gboolean kiln_lua_data_get_boolean(KilnLuaData *data, const char *key, gboolean fallback)
{
  Lookup lookup = find(data, key);
  return accept(&lookup, lookup.type == LUA_TBOOLEAN, _("true or false")) ? lookup.number != 0 : fallback;
}

const char *kiln_lua_data_get_text(KilnLuaData *data, const char *key, const char *fallback)
{
  Lookup lookup = find(data, key);
  return accept(&lookup, lookup.text != NULL, _("a string")) ? lookup.text : g_intern_string(fallback);
}
