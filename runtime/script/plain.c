#include "runtime/script/plain.h"

#include "runtime/script/sandbox-private.h"
#include "shared/base/limits.h"

/* These are saved. Keys sort in this order. */
typedef enum {
  TAG_NIL,
  TAG_FALSE,
  TAG_TRUE,
  TAG_INTEGER,
  TAG_FLOAT,
  TAG_STRING,
  TAG_TABLE,
  TAG_KNOWN_TABLE,
  TAG_CONSTANT /* A name, and then a copy of the table in case the scripts no longer have it. */
} Tag;

typedef struct {
  Tag tag;
  lua_Integer integer;
  double number;
  const char *text; /* Lent by Lua. */
  gsize length;
} Scalar;

/* The way from the root to the value that is being written. */
typedef struct Trail {
  const struct Trail *parent;
  Scalar key;
  int depth;
  gboolean is_in_constant; /* Where a function is no flaw. */
} Trail;

struct KilnPlain {
  KilnSandbox *sandbox;
  KilnStream *stream;
  GHashTable *numbers; /* Writing: each table so far, to its number from 1. */
  GArray *keys;        /* Writing: the Scalar keys of every table on the trail. */
  int tables;          /* Reading: a reference to the list of tables so far. */

  gboolean names_constants;

  int reference; /* Of the value being streamed. */
  const char *label;
  GString *flaw; /* The first thing that was not plain. */
};

KilnPlain *kiln_plain_new(KilnSandbox *sandbox, KilnStream *stream)
{
  KilnPlain *plain = g_new(KilnPlain, 1);
  *plain = (KilnPlain){.sandbox = sandbox,
                       .stream = stream,
                       .numbers = g_hash_table_new(NULL, NULL),
                       .keys = g_array_new(FALSE, FALSE, sizeof(Scalar)),
                       .flaw = g_string_new(NULL)};
  return plain;
}

KilnPlain *kiln_plain_new_for_saving(KilnSandbox *sandbox, KilnStream *stream)
{
  KilnPlain *plain = kiln_plain_new(sandbox, stream);
  plain->names_constants = TRUE;
  return plain;
}

void kiln_plain_free(KilnPlain *plain)
{
  kiln_sandbox_release(plain->sandbox, plain->tables);
  g_hash_table_unref(plain->numbers);
  g_array_unref(plain->keys);
  g_string_free(plain->flaw, TRUE);
  g_free(plain);
}

/* Whatever is not a scalar gives TAG_NIL. */
static Scalar get_scalar(lua_State *lua, int index)
{
  Scalar scalar = {TAG_NIL};
  if (lua_isboolean(lua, index)) {
    scalar.tag = lua_toboolean(lua, index) ? TAG_TRUE : TAG_FALSE;
  } else if (lua_isinteger(lua, index)) {
    scalar = (Scalar){.tag = TAG_INTEGER, .integer = lua_tointeger(lua, index)};
  } else if (lua_type(lua, index) == LUA_TNUMBER) {
    scalar = (Scalar){.tag = TAG_FLOAT, .number = lua_tonumber(lua, index)};
  } else if (lua_type(lua, index) == LUA_TSTRING) {
    scalar.tag = TAG_STRING;
    scalar.text = lua_tolstring(lua, index, &scalar.length);
  }
  return scalar;
}

static void push_scalar(lua_State *lua, const Scalar *scalar)
{
  if (scalar->tag == TAG_FALSE || scalar->tag == TAG_TRUE)
    lua_pushboolean(lua, scalar->tag == TAG_TRUE);
  else if (scalar->tag == TAG_INTEGER)
    lua_pushinteger(lua, scalar->integer);
  else if (scalar->tag == TAG_FLOAT)
    lua_pushnumber(lua, scalar->number);
  else if (scalar->tag == TAG_STRING)
    lua_pushlstring(lua, scalar->text, scalar->length);
  else
    lua_pushnil(lua);
}

/* A table's tag is followed by a count, and a known table's by its number; both travel as `integer`. */
static void stream_scalar(KilnStream *stream, Scalar *scalar)
{
  int tag = (int)scalar->tag;
  kiln_stream_int(stream, &tag, TAG_NIL, TAG_CONSTANT);
  scalar->tag = (Tag)tag;
  if (tag == TAG_FLOAT) {
    kiln_stream_any_number(stream, &scalar->number);
  } else if (tag == TAG_STRING || tag == TAG_CONSTANT) {
    kiln_stream_span(stream, &scalar->text, &scalar->length);
  } else if (tag == TAG_TABLE) {
    scalar->integer = kiln_stream_count(stream, (guint)scalar->integer);
  } else if (tag == TAG_INTEGER || tag == TAG_KNOWN_TABLE) {
    guint64 bits = (guint64)scalar->integer;
    kiln_stream_u64(stream, &bits);
    scalar->integer = (lua_Integer)bits;
  }
}

static int compare_keys(const void *first, const void *second)
{
  const Scalar *a = first, *b = second;
  if (a->tag != b->tag)
    return (int)a->tag - (int)b->tag;
  if (a->tag == TAG_INTEGER)
    return (a->integer > b->integer) - (a->integer < b->integer);
  if (a->tag != TAG_STRING)
    return (a->number > b->number) - (a->number < b->number);
  int order = memcmp(a->text, b->text, MIN(a->length, b->length));
  return order != 0 ? order : (a->length > b->length) - (a->length < b->length);
}

static void append_trail(KilnPlain *plain, const Trail *trail)
{
  if (trail->parent == NULL) {
    g_string_append(plain->flaw, plain->label);
    return;
  }
  append_trail(plain, trail->parent);
  if (trail->key.tag == TAG_STRING)
    g_string_append_printf(plain->flaw, ".%.40s", trail->key.text);
  else if (trail->key.tag == TAG_INTEGER)
    g_string_append_printf(plain->flaw, "[%lld]", (long long)trail->key.integer);
  else
    g_string_append(plain->flaw, "[…]");
}

static void note_flaw(KilnPlain *plain, const Trail *trail, const char *flaw)
{
  if (plain->flaw->len > 0 || trail->is_in_constant)
    return;
  append_trail(plain, trail);
  g_string_append_printf(plain->flaw, " %s", flaw);
}

static void write_top(lua_State *lua, KilnPlain *plain, const Trail *trail);

/* The constants' names are at the bottom of the stack. TRUE if the table on top is one. */
static gboolean write_constant_name(lua_State *lua, KilnPlain *plain)
{
  if (!plain->names_constants)
    return FALSE;
  lua_pushvalue(lua, -1);
  lua_rawget(lua, 1);
  Scalar name = get_scalar(lua, -1);
  lua_pop(lua, 1);
  if (name.tag != TAG_STRING)
    return FALSE;
  name.tag = TAG_CONSTANT;
  stream_scalar(plain->stream, &name);
  return TRUE;
}

static void write_table(lua_State *lua, KilnPlain *plain, const Trail *trail)
{
  guint first = plain->keys->len;
  for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
    Scalar key = get_scalar(lua, -2);
    if (key.tag != TAG_NIL)
      g_array_append_val(plain->keys, key);
    else
      note_flaw(plain, trail, _("has a table or a function as a key"));
  }
  guint count = plain->keys->len - first;
  if (count > 1)
    qsort(&g_array_index(plain->keys, Scalar, first), count, sizeof(Scalar), compare_keys);

  stream_scalar(plain->stream, &(Scalar){.tag = TAG_TABLE, .integer = count});
  for (guint i = 0; i < count; i++) {
    Trail member = {trail, g_array_index(plain->keys, Scalar, first + i), trail->depth + 1,
                    trail->is_in_constant};
    stream_scalar(plain->stream, &member.key);
    push_scalar(lua, &member.key);
    lua_rawget(lua, -2);
    write_top(lua, plain, &member);
    lua_pop(lua, 1);
  }
  g_array_set_size(plain->keys, first);
}

static void write_top(lua_State *lua, KilnPlain *plain, const Trail *trail)
{
  Scalar scalar = get_scalar(lua, -1);
  luaL_checkstack(lua, 4, NULL);
  if (lua_isfunction(lua, -1)) {
    note_flaw(plain, trail, _("holds a function; state must be numbers, strings, booleans and tables"));
  } else if (trail->depth > KILN_MAX_STATE_DEPTH) {
    note_flaw(plain, trail, _("is nested too deeply"));
    scalar.tag = TAG_NIL;
  } else if (trail->depth > 0 && lua_istable(lua, -1) && lua_getmetatable(lua, -1)) {
    lua_pop(lua, 1);
    note_flaw(plain, trail, _("holds a component; keep its entity instead"));
  } else if (lua_istable(lua, -1)) {
    gpointer table = (gpointer)lua_topointer(lua, -1);
    scalar = (Scalar){.tag = TAG_KNOWN_TABLE,
                      .integer = GPOINTER_TO_UINT(g_hash_table_lookup(plain->numbers, table))};
    if (scalar.integer == 0) {
      g_hash_table_insert(plain->numbers, table, GUINT_TO_POINTER(g_hash_table_size(plain->numbers) + 1));
      Trail inside = *trail;
      inside.is_in_constant |= write_constant_name(lua, plain);
      write_table(lua, plain, &inside);
      return;
    }
  }
  stream_scalar(plain->stream, &scalar);
}

/* Puts the constant of that name, if there still is one, in place of its copy on top of the stack. */
static void restore_constant(lua_State *lua, const Scalar *name, int tables, lua_Integer number)
{
  kiln_sandbox_push_helper(lua, "find_constant");
  lua_pushlstring(lua, name->text, name->length);
  lua_call(lua, 1, 1);
  if (lua_istable(lua, -1)) {
    lua_copy(lua, -1, -2);
    lua_rawseti(lua, tables, number);
  } else {
    lua_pop(lua, 1);
  }
}

static void read_rest(lua_State *lua, KilnStream *stream, Scalar scalar, int tables, int depth);

/* `tables` is the stack index of the list of tables so far. */
static void read_value(lua_State *lua, KilnStream *stream, int tables, int depth)
{
  Scalar first = {TAG_NIL}, copy = {TAG_NIL};
  luaL_checkstack(lua, 6, NULL);
  stream_scalar(stream, &first);

  /* Only a save's stream has names, and only a save may name the scripts' own tables. */
  if (first.tag != TAG_CONSTANT || !kiln_stream_expect(stream, stream->names != NULL)) {
    read_rest(lua, stream, first, tables, depth);
    return;
  }
  lua_Integer number = (lua_Integer)lua_rawlen(lua, tables) + 1;
  stream_scalar(stream, &copy);
  read_rest(lua, stream, copy, tables, depth);
  if (kiln_stream_expect(stream, copy.tag == TAG_TABLE && depth <= KILN_MAX_STATE_DEPTH))
    restore_constant(lua, &first, tables, number);
}

static void read_rest(lua_State *lua, KilnStream *stream, Scalar scalar, int tables, int depth)
{
  if (scalar.tag == TAG_KNOWN_TABLE) {
    kiln_stream_expect(stream, lua_rawgeti(lua, tables, scalar.integer) == LUA_TTABLE);
    return;
  }
  if (scalar.tag != TAG_TABLE || !kiln_stream_expect(stream, depth <= KILN_MAX_STATE_DEPTH)) {
    push_scalar(lua, &scalar);
    return;
  }

  lua_newtable(lua);
  lua_pushvalue(lua, -1);
  lua_rawseti(lua, tables, (lua_Integer)lua_rawlen(lua, tables) + 1);
  for (lua_Integer i = 0; i < scalar.integer && !kiln_stream_is_damaged(stream); i++) {
    Scalar key = {TAG_NIL};
    stream_scalar(stream, &key);
    if (!kiln_stream_expect(stream, key.tag > TAG_NIL && key.tag < TAG_TABLE && !isnan(key.number)))
      return;
    push_scalar(lua, &key);
    read_value(lua, stream, tables, depth + 1);
    lua_rawset(lua, -3);
  }
}

static void read_reference(lua_State *lua, gpointer data)
{
  KilnPlain *plain = data;
  if (plain->tables == 0) {
    lua_newtable(lua);
    plain->tables = luaL_ref(lua, LUA_REGISTRYINDEX);
  }
  lua_rawgeti(lua, LUA_REGISTRYINDEX, plain->tables);
  read_value(lua, plain->stream, lua_gettop(lua), 0);
  plain->reference = lua_isnil(lua, -1) ? 0 : luaL_ref(lua, LUA_REGISTRYINDEX);
}

static void write_reference(lua_State *lua, gpointer data)
{
  KilnPlain *plain = data;
  if (plain->names_constants)
    kiln_sandbox_push_helper(lua, "constant_names");
  if (plain->reference != 0)
    lua_rawgeti(lua, LUA_REGISTRYINDEX, plain->reference);
  else
    lua_pushnil(lua);
  write_top(lua, plain, &(Trail){0});
}

gboolean kiln_plain_stream(KilnPlain *plain, int *reference, const char *label, GError **error)
{
  gboolean is_reading = kiln_stream_is_reading(plain->stream);
  plain->reference = is_reading ? 0 : *reference;
  plain->label = label;
  g_string_truncate(plain->flaw, 0);
  gboolean has_run =
      kiln_sandbox_run(plain->sandbox, is_reading ? read_reference : write_reference, plain, error);
  *reference = plain->reference;
  return kiln_stream_expect(plain->stream, has_run) &&
         (plain->flaw->len == 0 || kiln_fail(error, NULL, 0, "%s", plain->flaw->str));
}

static GBytes *pack_reference(KilnSandbox *sandbox, int reference, char *message, gsize message_size)
{
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  g_autoptr(KilnPlain) plain = kiln_plain_new(sandbox, &stream);
  g_autoptr(GError) error = NULL;
  if (!kiln_plain_stream(plain, &reference, "data", &error))
    g_strlcpy(message, error->message, message_size);
  else if (stream.output->len > KILN_MAX_COPIED_BYTES)
    g_strlcpy(message, _("too much data to copy"), message_size);
  else
    return kiln_stream_steal_bytes(&stream);
  return NULL;
}

GBytes *kiln_plain_pack(lua_State *lua, int index)
{
  if (lua_isnoneornil(lua, index))
    return NULL;
  char message[256];
  KilnSandbox *sandbox = kiln_sandbox_get(lua);
  lua_pushvalue(lua, index);
  int reference = luaL_ref(lua, LUA_REGISTRYINDEX);
  GBytes *bytes = pack_reference(sandbox, reference, message, sizeof message);
  kiln_sandbox_release(sandbox, reference);
  if (bytes == NULL)
    luaL_error(lua, "%s", message);

  /* Charging could raise an error here, with the bytes held; the hook will notice instead. */
  sandbox->instructions_left -= (gint64)g_bytes_get_size(bytes) * 4;
  return bytes;
}

void kiln_plain_push(lua_State *lua, GBytes *bytes)
{
  if (bytes == NULL) {
    lua_pushnil(lua);
    return;
  }

  /* Plain data holds no names, so this stream needs no memory of its own. */
  KilnStream stream = {.reader = kiln_reader_for_bytes(bytes)};
  lua_newtable(lua);
  read_value(lua, &stream, lua_gettop(lua), 0);
  lua_remove(lua, -2);
  if (kiln_stream_is_damaged(&stream)) {
    lua_pop(lua, 1);
    lua_pushnil(lua);
  }
}
