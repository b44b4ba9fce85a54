#include "runtime/script/peek.h"

#include "shared/base/number.h"

#include "shared/base/messages.h"

enum {
  MAX_DEPTH = 6,
  MAX_MEMBERS = 100, /* Of one table. */
  MAX_VALUES = 1000, /* In all. */
  MAX_TEXT_BYTES = 500,
  SLOTS_PER_LEVEL = 4
};

typedef struct {
  lua_State *lua;
  gconstpointer ancestors[MAX_DEPTH]; /* The tables being copied, outermost first. */
  int depth, n_values;
} Peek;

static char *dup_text(lua_State *lua, int index)
{
  switch (lua_type(lua, index)) {
  case LUA_TBOOLEAN:
    return g_strdup(lua_toboolean(lua, index) ? "true" : "false");
  case LUA_TNUMBER:
    if (lua_isinteger(lua, index))
      return g_strdup_printf("%" G_GINT64_FORMAT, (gint64)lua_tointeger(lua, index));
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.7g", lua_tonumber(lua, index)));
  case LUA_TSTRING:
    return g_strndup(lua_tostring(lua, index), MIN(lua_rawlen(lua, index), MAX_TEXT_BYTES));
  default:
    return g_strdup(lua_typename(lua, lua_type(lua, index)));
  }
}

static KilnReadingKind get_kind(lua_State *lua)
{
  switch (lua_type(lua, -1)) {
  case LUA_TBOOLEAN:
    return KILN_READING_BOOLEAN;
  case LUA_TNUMBER:
    return KILN_READING_NUMBER;
  case LUA_TSTRING:
    return lua_rawlen(lua, -1) <= MAX_TEXT_BYTES ? KILN_READING_TEXT : KILN_READING_OTHER;
  case LUA_TTABLE:
    return KILN_READING_TABLE;
  default:
    return KILN_READING_OTHER;
  }
}

/* Numbers in their order, and then names. */
static int compare_members(gconstpointer first, gconstpointer second)
{
  const char *a = (*(KilnReading *const *)first)->name, *b = (*(KilnReading *const *)second)->name;
  double number_a, number_b;
  gboolean is_number_a = kiln_number_parse(a, &number_a), is_number_b = kiln_number_parse(b, &number_b);
  if (is_number_a && is_number_b)
    return (number_a > number_b) - (number_a < number_b);
  return is_number_a != is_number_b ? is_number_b - is_number_a : strcmp(a, b);
}

static gboolean may_enter(const Peek *peek)
{
  for (int i = 0; i < peek->depth; i++)
    if (peek->ancestors[i] == lua_topointer(peek->lua, -1))
      return FALSE;
  return peek->depth < MAX_DEPTH && lua_checkstack(peek->lua, SLOTS_PER_LEVEL);
}

static KilnReading *copy_value(Peek *peek, KilnReading *parent, const char *name);

static void copy_members(Peek *peek, KilnReading *table)
{
  lua_State *lua = peek->lua;
  guint count = 0;
  peek->ancestors[peek->depth++] = lua_topointer(lua, -1);
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    if (count++ >= MAX_MEMBERS || peek->n_values >= MAX_VALUES)
      continue;
    g_autofree char *key = dup_text(lua, -2);
    copy_value(peek, table, key);
  }
  peek->depth--;
  g_ptr_array_sort(table->children, compare_members);
  g_free(table->text);
  table->text =
      count == 0 ? g_strdup(_("empty")) : g_strdup_printf(ngettext("%u entry", "%u entries", count), count);
}

static KilnReading *copy_value(Peek *peek, KilnReading *parent, const char *name)
{
  g_autofree char *text = dup_text(peek->lua, -1);
  KilnReading *reading = kiln_reading_new(parent, name, get_kind(peek->lua), text);
  peek->n_values++;
  if (reading->kind == KILN_READING_TABLE && may_enter(peek))
    copy_members(peek, reading);
  return reading;
}

KilnReading *kiln_lua_peek(lua_State *lua, KilnReading *parent, const char *name)
{
  return copy_value(&(Peek){.lua = lua}, parent, name);
}
