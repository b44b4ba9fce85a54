/* The formats that a Lua plugin is likely to meet. */
#include "editor/plugins/decompress.h"
#include "editor/plugins/guest-private.h"
#include "editor/plugins/services.h"
#include "editor/script/values.h"
#include "shared/base/limits.h"
#include "shared/formats/image.h"
#include "shared/formats/png.h"

enum {
  BYTES_PER_INSTRUCTION = 2,
  STACK_PER_ELEMENT = 4
};

static const char *check_bytes(lua_State *lua, int index, size_t *size)
{
  const char *data = luaL_checklstring(lua, index, size);
  kiln_sandbox_charge(lua, (gint64)(*size / BYTES_PER_INSTRUCTION));
  return data;
}

/* The second argument, as messages are to name that file. */
static const char *get_file_name(lua_State *lua)
{
  return kiln_plugin_job_locate(kiln_guest_get(lua)->job, kiln_guest_opt_text(lua, 2, NULL), 0).path;
}

static void set_text(lua_State *lua, const char *key, const char *text)
{
  lua_pushstring(lua, text);
  lua_setfield(lua, -2, key);
}

static void set_integer(lua_State *lua, const char *key, int value)
{
  lua_pushinteger(lua, value);
  lua_setfield(lua, -2, key);
}

static void push_element(lua_State *lua, const KilnXml *xml, KilnNode node)
{
  luaL_checkstack(lua, STACK_PER_ELEMENT, NULL);
  lua_newtable(lua);
  set_text(lua, "name", kiln_xml_name(xml, node));
  set_text(lua, "text", kiln_xml_text(xml, node));
  set_integer(lua, "line", kiln_xml_origin(xml, node).line);

  lua_newtable(lua);
  for (const char *name = NULL, *value; kiln_xml_next_attribute(xml, node, &name, &value);)
    set_text(lua, name, value);
  lua_setfield(lua, -2, "attributes");

  lua_newtable(lua);
  lua_Integer count = 0;
  KILN_XML_FOREACH (child, xml, node) {
    push_element(lua, xml, child);
    lua_rawseti(lua, -2, ++count);
  }
  lua_setfield(lua, -2, "children");
}

static int parse_xml(lua_State *lua)
{
  size_t size;
  const char *data = check_bytes(lua, 1, &size), *name = get_file_name(lua);
  GBytes *bytes = g_bytes_new(data, size);
  KilnXml *xml = kiln_xml_parse(name != NULL ? name : "XML", bytes, kiln_guest_prepare_refusal(lua));
  g_bytes_unref(bytes);
  if (xml == NULL)
    return kiln_guest_refuse(lua);
  push_element(lua, kiln_guest_hold(lua, xml, (GDestroyNotify)kiln_xml_free), kiln_xml_root(xml));
  return 1;
}

static int parse_json(lua_State *lua)
{
  size_t size;
  const char *data = check_bytes(lua, 1, &size), *name = get_file_name(lua);
  JsonObject *object = kiln_json_parse_object(name, 1, data, size, kiln_guest_prepare_refusal(lua));
  if (object == NULL)
    return kiln_guest_refuse(lua);
  JsonNode *node = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(node, object);
  kiln_lua_push_json(lua, kiln_guest_hold(lua, node, (GDestroyNotify)json_node_unref));
  return 1;
}

static int escape_xml(lua_State *lua)
{
  lua_pushstring(lua, kiln_guest_hold(lua, g_markup_escape_text(kiln_guest_check_text(lua, 1), -1), g_free));
  return 1;
}

static int give_reason(lua_State *lua, const char *reason)
{
  lua_pushnil(lua);
  lua_pushstring(lua, reason);
  return 2;
}

static int decode_base64(lua_State *lua)
{
  size_t size;
  const char *text = check_bytes(lua, 1, &size);
  if (strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\r\n") != size)
    return give_reason(lua, _("not Base64 text"));
  guchar *data = g_base64_decode(text, &size);
  kiln_guest_push_bytes(lua, g_bytes_new_take(data, size));
  return 1;
}

static int decompress(lua_State *lua)
{
  size_t size;
  const char *data = check_bytes(lua, 1, &size);
  GBytes *bytes = kiln_decompress(data, size, KILN_MAX_SCRIPT_BYTES / 2, kiln_guest_prepare_refusal(lua));
  if (bytes == NULL)
    return give_reason(lua, kiln_error_get_text(kiln_guest_get(lua)->refusal));
  kiln_guest_push_bytes(lua, bytes);
  return 1;
}

static int decode_image(lua_State *lua)
{
  size_t size;
  const char *data = check_bytes(lua, 1, &size), *name = get_file_name(lua);
  GBytes *bytes = g_bytes_new(data, size);
  KilnImage *image = kiln_image_decode(name != NULL ? name : "", bytes, kiln_guest_prepare_refusal(lua));
  g_bytes_unref(bytes);
  if (image == NULL)
    return give_reason(lua, kiln_error_get_text(kiln_guest_get(lua)->refusal));

  int width = image->levels[0].width, height = image->levels[0].height;
  GBytes *pixels = kiln_image_dup_rgba(image, 0);
  kiln_image_free(image);
  kiln_guest_push_bytes(lua, pixels);
  lua_newtable(lua);
  lua_insert(lua, -2);
  lua_setfield(lua, -2, "pixels");
  set_integer(lua, "width", width);
  set_integer(lua, "height", height);
  return 1;
}

static int get_side(lua_State *lua, const char *key)
{
  lua_getfield(lua, 1, key);
  lua_Integer side = lua_tointeger(lua, -1);
  if (side < 1 || side > KILN_MAX_IMAGE_SIDE)
    luaL_error(lua, _("“%s” must be a whole number from 1 to %d"), key, KILN_MAX_IMAGE_SIDE);
  return (int)side;
}

static int encode_png(lua_State *lua)
{
  luaL_checktype(lua, 1, LUA_TTABLE);
  int width = get_side(lua, "width"), height = get_side(lua, "height");
  size_t count = (size_t)width * height, size = 0;
  const char *pixels = lua_getfield(lua, 1, "pixels") == LUA_TSTRING ? check_bytes(lua, -1, &size) : NULL;
  if (pixels == NULL || (size != count && size != count * KILN_PNG_GREY16 && size != count * KILN_PNG_RGBA))
    return luaL_error(lua, "%s", _("“pixels” must be a string of 1, 2 or 4 bytes for each pixel"));

  KilnPngLayout layout = (KilnPngLayout)(size / count);
  guint16 *samples = g_memdup2(pixels, size);
  for (size_t i = 0; layout == KILN_PNG_GREY16 && i < count; i++)
    samples[i] = GUINT16_FROM_BE(samples[i]);
  GBytes *png = kiln_png_encode(layout, width, height, samples);
  g_free(samples);
  kiln_guest_push_bytes(lua, png);
  return 1;
}

const luaL_Reg kiln_guest_data_functions[] = {
    {"parse_xml", parse_xml},   {"parse_json", parse_json},
    {"escape_xml", escape_xml}, {"decode_base64", decode_base64},
    {"decompress", decompress}, {"decode_image", decode_image},
    {"encode_png", encode_png}, {NULL, NULL},
};
