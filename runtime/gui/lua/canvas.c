/* Drawing at a cursor, in the game's units. A state has one canvas, which each frame aims anew. */
#include "runtime/gui/behaviour.h"
#include "runtime/gui/lua/objects.h"
#include "runtime/gui/page-api.h"
#include "runtime/script/api.h"

#define CANVAS_METATABLE "kiln.Canvas"
#define CANVAS_KEY "kiln.canvas"
#define FARTHEST 1e6      /* Units. */
#define LARGEST_TEXT 1024 /* Pixels. */

enum {
  SHAPE_COST = 500, /* Instructions' worth, which also bounds the size of a painting. */
  CHARACTER_COST = 100
};

typedef struct {
  KilnGuiKit *kit;
  KilnPainting *painting;
  KilnGuiFrame frame;
  vec2s cursor;
} Canvas;

static Canvas *check_canvas(lua_State *lua)
{
  return luaL_checkudata(lua, 1, CANVAS_METATABLE);
}

static vec2s check_pair(lua_State *lua, int index)
{
  float x = (float)kiln_api_check_number(lua, index, -FARTHEST, FARTHEST);
  return (vec2s){{x, (float)kiln_api_check_number(lua, index + 1, -FARTHEST, FARTHEST)}};
}

static vec2s to_pixels(const Canvas *canvas, vec2s point)
{
  return (vec2s){{canvas->frame.box.x + point.x * canvas->frame.scale,
                  canvas->frame.box.y + point.y * canvas->frame.scale}};
}

/* In pixels. The fallback is in the standard units. */
static float get_length(lua_State *lua, int options, const char *key, float fallback)
{
  const Canvas *canvas = check_canvas(lua);
  double units = fallback * canvas->kit->units.height / KILN_STANDARD_HEIGHT;
  return (float)kiln_api_get_number_option(lua, options, key, 0, FARTHEST, units) * canvas->frame.scale;
}

/* It is read as that attribute would be. */
static KilnGuiValue get_option(lua_State *lua, int options, const char *key, KilnGuiAttribute like,
                               KilnGuiValue fallback)
{
  int index = kiln_api_push_option(lua, options, key);
  return index != 0 ? kiln_lua_check_value(lua, index, like, 1) : fallback;
}

static KilnColour get_colour(lua_State *lua, int options, const char *key, KilnGuiAttribute like,
                             KilnColour fallback)
{
  KilnGuiValue value = get_option(
      lua, options, key, like, (KilnGuiValue){{fallback.red, fallback.green, fallback.blue, fallback.alpha}});
  return (KilnColour){(float)value.numbers[0], (float)value.numbers[1], (float)value.numbers[2],
                      (float)value.numbers[3]};
}

static int get_anchor(lua_State *lua, int options)
{
  return (int)get_option(lua, options, "anchor", KILN_GUI_ANCHOR, (KilnGuiValue){0}).numbers[0];
}

/* The size is in pixels. */
static KilnArea place(const Canvas *canvas, int anchor, vec2s size)
{
  vec2s at = to_pixels(canvas, canvas->cursor);
  int column = anchor % 3, row = anchor / 3;
  return (KilnArea){at.x - size.x * (float)column / 2, at.y - size.y * (float)row / 2, size.x, size.y};
}

/* Nothing between this and end_shape() may raise. */
static void begin_shape(lua_State *lua, const Canvas *canvas)
{
  kiln_sandbox_charge(lua, SHAPE_COST);
  kiln_painting_push_clip(canvas->painting, canvas->frame.box);
}

static int end_shape(lua_State *lua, const Canvas *canvas)
{
  kiln_painting_pop_clip(canvas->painting);
  lua_settop(lua, 1);
  return 1;
}

static int move_to(lua_State *lua)
{
  Canvas *canvas = check_canvas(lua);
  canvas->cursor = check_pair(lua, 2);
  lua_settop(lua, 1);
  return 1;
}

static int move_by(lua_State *lua)
{
  Canvas *canvas = check_canvas(lua);
  canvas->cursor = glms_vec2_add(canvas->cursor, check_pair(lua, 2));
  lua_settop(lua, 1);
  return 1;
}

static int position(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_pushnumber(lua, canvas->cursor.x);
  lua_pushnumber(lua, canvas->cursor.y);
  return 2;
}

static int draw_line(lua_State *lua, vec2s end)
{
  Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 4);
  kiln_api_check_options(lua, 4, " colour width ");
  KilnColour colour = get_colour(lua, 4, "colour", KILN_GUI_FILL, KILN_WHITE);
  float width = fmaxf(get_length(lua, 4, "width", 1), 1);
  begin_shape(lua, canvas);
  kiln_painting_add_line(canvas->painting, to_pixels(canvas, canvas->cursor), to_pixels(canvas, end), width,
                         colour);
  canvas->cursor = end;
  return end_shape(lua, canvas);
}

static int line_to(lua_State *lua)
{
  return draw_line(lua, check_pair(lua, 2));
}

static int line_by(lua_State *lua)
{
  return draw_line(lua, glms_vec2_add(check_canvas(lua)->cursor, check_pair(lua, 2)));
}

/* With neither a fill nor an outline, it is white. */
static KilnRectangleLook get_look(lua_State *lua, int options)
{
  KilnRectangleLook look = {.outline_colour =
                                get_colour(lua, options, "outline", KILN_GUI_OUTLINE, (KilnColour){0})};
  gboolean has_outline = kiln_api_push_option(lua, options, "outline") != 0;
  look.colour = get_colour(lua, options, "fill", KILN_GUI_FILL, has_outline ? (KilnColour){0} : KILN_WHITE);
  look.outline_width = has_outline ? fmaxf(get_length(lua, options, "outline_width", 1), 1) : 0;
  look.radius = get_length(lua, options, "radius", 0);
  look.end_colour = get_colour(lua, options, "fill_bottom", KILN_GUI_FILL_BOTTOM, look.colour);
  look.gradient =
      kiln_api_push_option(lua, options, "fill_bottom") != 0 ? KILN_GRADIENT_DOWN : KILN_GRADIENT_NONE;
  return look;
}

/* A negative size reaches left or up from the cursor, as a dragged box does. */
static int rectangle(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 4);
  kiln_api_check_options(lua, 4, " fill fill_bottom radius outline outline_width anchor ");
  KilnArea area = place(canvas, get_anchor(lua, 4), glms_vec2_scale(check_pair(lua, 2), canvas->frame.scale));
  area = (KilnArea){area.x + fminf(area.width, 0), area.y + fminf(area.height, 0), fabsf(area.width),
                    fabsf(area.height)};
  KilnRectangleLook look = get_look(lua, 4);
  begin_shape(lua, canvas);
  kiln_painting_add_rectangle(canvas->painting, area, &look);
  return end_shape(lua, canvas);
}

static int circle(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 3);
  kiln_api_check_options(lua, 3, " fill fill_bottom outline outline_width ");
  float radius = (float)kiln_api_check_number(lua, 2, 0, FARTHEST) * canvas->frame.scale;
  KilnRectangleLook look = get_look(lua, 3);
  begin_shape(lua, canvas);
  kiln_painting_add_circle(canvas->painting, to_pixels(canvas, canvas->cursor), radius, &look);
  return end_shape(lua, canvas);
}

static int picture(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 5);
  kiln_api_check_options(lua, 5, " tint radius angle anchor ");
  KilnArea area = place(canvas, get_anchor(lua, 5), glms_vec2_scale(check_pair(lua, 3), canvas->frame.scale));
  KilnPicture shown = {
      kiln_gui_kit_get_picture(canvas->kit, kiln_api_check_name(lua, 2), kiln_sandbox_locate(lua))};
  shown.tint = get_colour(lua, 5, "tint", KILN_GUI_TINT, KILN_WHITE);
  shown.radius = get_length(lua, 5, "radius", 0);
  shown.angle = (float)kiln_api_get_number_option(lua, 5, "angle", -FARTHEST, FARTHEST, 0);
  begin_shape(lua, canvas);
  if (shown.texture != NULL && shown.tint.alpha > 0)
    kiln_painting_add_picture(canvas->painting, area, &shown);
  return end_shape(lua, canvas);
}

#define FORMAT_KEYS " size font bold markup width "

static KilnTextFormat get_format(lua_State *lua, int options)
{
  const KilnGuiKit *kit = check_canvas(lua)->kit;
  KilnTextFormat format = {.font = kiln_api_get_name_option(lua, options, "font")};
  format.size = glm_clamp(
      get_length(lua, options, "size", (float)kit->defaults[KILN_GUI_TEXT_SIZE].numbers[0]), 1, LARGEST_TEXT);
  format.is_bold = get_option(lua, options, "bold", KILN_GUI_BOLD, (KilnGuiValue){0}).numbers[0] != 0;
  format.has_markup =
      get_option(lua, options, "markup", KILN_GUI_MARKUP, (KilnGuiValue){{TRUE}}).numbers[0] != 0;
  format.width = get_length(lua, options, "width", 0);
  return format;
}

static const char *check_words(lua_State *lua)
{
  const char *words = kiln_lua_check_value(lua, 2, KILN_GUI_TEXT, 1).text;
  kiln_sandbox_charge(lua, (gint64)strlen(words) * CHARACTER_COST);
  return words;
}

static int text(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 3);
  kiln_api_check_options(lua, 3, FORMAT_KEYS "colour shadow anchor ");
  const char *words = check_words(lua);
  int anchor = get_anchor(lua, 3);
  KilnTextFormat format = get_format(lua, 3);
  format.align = (KilnTextAlign[]){KILN_TEXT_LEFT, KILN_TEXT_CENTRE, KILN_TEXT_RIGHT}[anchor % 3];
  float offset = fmaxf(roundf(format.size / 16), 1);
  KilnTextInk ink = {.shadow_offset = {{offset, offset}}, .assets = canvas->kit->desc.assets};
  ink.colour = get_colour(lua, 3, "colour", KILN_GUI_TEXT_COLOUR, KILN_WHITE);
  ink.shadow_colour = get_colour(lua, 3, "shadow", KILN_GUI_TEXT_SHADOW, (KilnColour){0});

  begin_shape(lua, canvas);
  KilnText *shaped = kiln_text_new(canvas->kit->desc.fonts, words, &format);
  vec2s size = kiln_text_get_size(shaped);
  KilnArea area = place(canvas, anchor, (vec2s){{format.width > 0 ? format.width : size.x, size.y}});
  kiln_text_paint(shaped, canvas->painting, area.x, area.y, &ink);
  kiln_text_unref(shaped);
  return end_shape(lua, canvas);
}

static int measure(lua_State *lua)
{
  const Canvas *canvas = check_canvas(lua);
  lua_settop(lua, 3);
  kiln_api_check_options(lua, 3, FORMAT_KEYS "colour shadow anchor ");
  const char *words = check_words(lua);
  KilnTextFormat format = get_format(lua, 3);
  KilnText *shaped = kiln_text_new(canvas->kit->desc.fonts, words, &format);
  vec2s size = kiln_text_get_size(shaped);
  kiln_text_unref(shaped);
  lua_pushnumber(lua, size.x / canvas->frame.scale);
  lua_pushnumber(lua, size.y / canvas->frame.scale);
  return 2;
}

static int get_member(lua_State *lua)
{
  KilnGuiFrame frame = check_canvas(lua)->frame;
  const char *name = luaL_checkstring(lua, 2);
  if (lua_getfield(lua, lua_upvalueindex(1), name) != LUA_TNIL)
    return 1;
  if (strcmp(name, "width") != 0 && strcmp(name, "height") != 0)
    return luaL_error(lua, _("the canvas has no “%s”"), name);
  lua_pushnumber(lua, (name[0] == 'w' ? frame.box.width : frame.box.height) / frame.scale);
  return 1;
}

void kiln_lua_open_canvas(lua_State *lua, KilnGuiKit *kit)
{
  static const luaL_Reg methods[] = {
      {"move_to", move_to}, {"move_by", move_by},     {"position", position}, {"line_to", line_to},
      {"line_by", line_by}, {"rectangle", rectangle}, {"circle", circle},     {"picture", picture},
      {"text", text},       {"measure", measure},     {NULL, NULL},
  };
  *(Canvas *)lua_newuserdatauv(lua, sizeof(Canvas), 0) = (Canvas){kit};
  luaL_newmetatable(lua, CANVAS_METATABLE);
  luaL_newlib(lua, methods);
  lua_pushcclosure(lua, get_member, 1);
  lua_setfield(lua, -2, "__index");
  lua_pushliteral(lua, "canvas");
  lua_setfield(lua, -2, "__metatable");
  lua_setmetatable(lua, -2);
  lua_setfield(lua, LUA_REGISTRYINDEX, CANVAS_KEY);
}

void kiln_canvas_push(lua_State *lua, KilnGuiKit *kit, KilnPainting *painting, float width_pixels,
                      float height_pixels)
{
  lua_getfield(lua, LUA_REGISTRYINDEX, CANVAS_KEY);
  *(Canvas *)lua_touserdata(lua, -1) =
      (Canvas){kit, painting, kiln_gui_units_fit(kit->units, width_pixels, height_pixels)};
}
