/* Fields as Lua values. A field never changes: each operation makes a new one. data/lua/map.lua describes
 * them. */
#include "runtime/mapgen/arguments.h"
#include "runtime/mapgen/generator.h"
#include "shared/base/limits.h"

#define FIELD_TYPE "field"

/* Keeps every sum and product of two values finite. */
#define MAX_VALUE 1e15

/* What an operation costs for each value, in Lua instructions that would take as long. */
enum {
  ARITHMETIC_EFFORT = 1,
  OCTAVE_EFFORT = 3,
  BLUR_EFFORT = 4,
  DISTANCE_EFFORT = 8,
  CALL_EFFORT = 10,
  SPOT_EFFORT = 16,
};

enum {
  MAX_OCTAVES = 10
};

double *kiln_generator_push_field(lua_State *lua, int effort)
{
  int count = kiln_grid_count(&kiln_generator_check(lua)->grid);
  kiln_generator_charge(lua, effort);
  double *field = lua_newuserdatauv(lua, count * sizeof *field, 0);
  luaL_setmetatable(lua, FIELD_TYPE);
  return field;
}

const double *kiln_generator_check_field(lua_State *lua, int index)
{
  return luaL_checkudata(lua, index, FIELD_TYPE);
}

static const KilnGrid *get_grid(lua_State *lua)
{
  return &kiln_generator_check(lua)->grid;
}

static void push_point(lua_State *lua, KilnGridPoint point)
{
  lua_createtable(lua, 0, 2);
  lua_pushnumber(lua, point.x);
  lua_setfield(lua, -2, "x");
  lua_pushnumber(lua, point.z);
  lua_setfield(lua, -2, "z");
}

static double check_value(lua_State *lua, double value, int index)
{
  if (!(fabs(value) <= MAX_VALUE)) {
    KilnGridPoint point = kiln_grid_locate(get_grid(lua), index);
    luaL_error(lua, _("the field's value at x = %f, z = %f is too large, or not a number"), point.x, point.z);
  }
  return value;
}

static int make_field(lua_State *lua)
{
  const KilnGrid *grid = get_grid(lua);
  gboolean is_constant = lua_type(lua, 1) == LUA_TNUMBER;
  luaL_argexpected(lua, is_constant || lua_isfunction(lua, 1), 1, "number or function");
  double constant = is_constant ? check_value(lua, lua_tonumber(lua, 1), 0) : 0;

  double *field = kiln_generator_push_field(lua, is_constant ? ARITHMETIC_EFFORT : CALL_EFFORT);
  for (int i = 0; i < kiln_grid_count(grid); i++) {
    field[i] = constant;
    if (is_constant)
      continue;
    KilnGridPoint point = kiln_grid_locate(grid, i);
    lua_pushvalue(lua, 1);
    lua_pushnumber(lua, point.x);
    lua_pushnumber(lua, point.z);
    lua_call(lua, 2, 1);
    field[i] = check_value(lua, lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN, i);
    lua_pop(lua, 1);
  }
  return 1;
}

static int make_noise(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  KilnNoiseDesc desc;
  desc.size = kiln_argument_number(lua, 1, "size", 0.01, KILN_MAX_COORDINATE);
  desc.octaves = lua_isnoneornil(lua, 2) ? 1 : kiln_argument_integer(lua, 2, "octaves", 1, MAX_OCTAVES);
  desc.roughness = lua_isnoneornil(lua, 3) ? 0.5 : kiln_argument_number(lua, 3, "roughness", 0, 1);
  double *field = kiln_generator_push_field(lua, desc.octaves * OCTAVE_EFFORT);
  kiln_grid_fill_with_noise(&generator->grid, desc, &generator->random_state, field);
  return 1;
}

static int measure_distances(lua_State *lua)
{
  const KilnGrid *grid = get_grid(lua);
  luaL_checktype(lua, 1, LUA_TTABLE);
  luaL_argcheck(lua, !kiln_option_is_given(lua, "x"), 1, _("expected a list of points, not one point"));
  int n_points = (int)MIN(lua_rawlen(lua, 1), G_MAXINT32);
  kiln_sandbox_charge(lua, (gint64)n_points * SPOT_EFFORT);
  KilnGridPoint *points = lua_newuserdatauv(lua, n_points * sizeof *points, 0);
  for (int i = 0; i < n_points; i++) {
    lua_geti(lua, 1, i + 1);
    points[i] = kiln_argument_point(lua, -1, "point");
    lua_pop(lua, 1);
  }
  kiln_grid_measure_distances(grid, points, n_points, kiln_generator_push_field(lua, DISTANCE_EFFORT));
  return 1;
}

/* A field, or a number that stands for a field of that value. */
typedef struct {
  const double *field;
  double number;
} Operand;

static Operand check_operand(lua_State *lua, int index)
{
  if (lua_type(lua, index) == LUA_TNUMBER)
    return (Operand){NULL, check_value(lua, lua_tonumber(lua, index), 0)};
  const double *field = luaL_testudata(lua, index, FIELD_TYPE);
  if (field == NULL)
    luaL_error(lua, _("a field can be combined only with a field or a number, not with %s"),
               luaL_typename(lua, index));
  return (Operand){field, 0};
}

typedef enum {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  LESSER,
  GREATER
} Operation;

static double calculate(Operation operation, double a, double b)
{
  switch (operation) {
  case ADD:
    return a + b;
  case SUBTRACT:
    return a - b;
  case MULTIPLY:
    return a * b;
  case DIVIDE:
    return a / b;
  case LESSER:
    return MIN(a, b);
  default:
    return MAX(a, b);
  }
}

static int push_combination(lua_State *lua, Operation operation, Operand first, Operand second)
{
  int count = kiln_grid_count(get_grid(lua));
  double *result = kiln_generator_push_field(lua, ARITHMETIC_EFFORT);
  for (int i = 0; i < count; i++) {
    double a = first.field != NULL ? first.field[i] : first.number;
    double b = second.field != NULL ? second.field[i] : second.number;
    result[i] = check_value(lua, calculate(operation, a, b), i);
  }
  return 1;
}

/* Its upvalue is the operation. */
static int field_combine(lua_State *lua)
{
  Operand first = check_operand(lua, 1);
  Operand second = check_operand(lua, 2);
  return push_combination(lua, (Operation)lua_tointeger(lua, lua_upvalueindex(1)), first, second);
}

static int field_negate(lua_State *lua)
{
  return push_combination(lua, SUBTRACT, (Operand){0}, check_operand(lua, 1));
}

/* Lua would show its address. */
static int field_to_text(lua_State *lua)
{
  lua_pushliteral(lua, FIELD_TYPE);
  return 1;
}

static int field_at(lua_State *lua)
{
  const double *field = kiln_generator_check_field(lua, 1);
  KilnGridPoint point = kiln_argument_point(lua, 2, "point");
  lua_pushnumber(lua, kiln_grid_sample(get_grid(lua), field, point));
  return 1;
}

static int field_ramp(lua_State *lua)
{
  const double *field = kiln_generator_check_field(lua, 1);
  double from = kiln_argument_number(lua, 2, "from", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
  double to = kiln_argument_number(lua, 3, "to", -KILN_MAX_COORDINATE, KILN_MAX_COORDINATE);
  int count = kiln_grid_count(get_grid(lua));
  double *result = kiln_generator_push_field(lua, ARITHMETIC_EFFORT);
  for (int i = 0; i < count; i++) {
    double share = from == to ? field[i] > from : CLAMP((field[i] - from) / (to - from), 0, 1);
    result[i] = share * share * (3 - 2 * share);
  }
  return 1;
}

static int field_blur(lua_State *lua)
{
  const double *field = kiln_generator_check_field(lua, 1);
  double radius = kiln_argument_number(lua, 2, "radius", 0, KILN_MAX_COORDINATE);
  double *result = kiln_generator_push_field(lua, BLUR_EFFORT);
  memcpy(result, field, kiln_grid_count(get_grid(lua)) * sizeof *field);
  kiln_grid_blur(get_grid(lua), result, radius);
  return 1;
}

static int field_depth(lua_State *lua)
{
  const double *field = kiln_generator_check_field(lua, 1);
  double *result = kiln_generator_push_field(lua, DISTANCE_EFFORT);
  kiln_grid_measure_depths(get_grid(lua), field, result);
  return 1;
}

static int field_highest(lua_State *lua)
{
  const double *field = kiln_generator_check_field(lua, 1);
  int count = kiln_grid_count(get_grid(lua)), best = 0;
  kiln_generator_charge(lua, ARITHMETIC_EFFORT);
  for (int i = 1; i < count; i++)
    if (field[i] > field[best])
      best = i;
  push_point(lua, kiln_grid_locate(get_grid(lua), best));
  lua_pushnumber(lua, field[best]);
  return 2;
}

static int field_spots(lua_State *lua)
{
  KilnGenerator *generator = kiln_generator_check(lua);
  const double *field = kiln_generator_check_field(lua, 1);
  double spacing = kiln_argument_number(lua, 2, "spacing", 0, KILN_MAX_COORDINATE);
  int n_corners = kiln_grid_count(&generator->grid);
  int wanted = lua_isnoneornil(lua, 3) ? n_corners : kiln_argument_integer(lua, 3, "count", 0, G_MAXINT32);
  wanted = MIN(wanted, n_corners);
  kiln_generator_charge(lua, SPOT_EFFORT);

  KilnGridPoint *spots = lua_newuserdatauv(lua, wanted * sizeof *spots, 0);
  int n_spots =
      kiln_grid_find_spots(&generator->grid, field, spacing, &generator->random_state, spots, wanted);
  lua_createtable(lua, n_spots, 0);
  for (int i = 0; i < n_spots; i++) {
    push_point(lua, spots[i]);
    lua_seti(lua, -2, i + 1);
  }
  return 1;
}

static void set_operation(lua_State *lua, const char *name, Operation operation)
{
  lua_pushinteger(lua, operation);
  lua_pushcclosure(lua, field_combine, 1);
  lua_setfield(lua, -2, name);
}

void kiln_generator_offer_fields(lua_State *lua)
{
  static const luaL_Reg functions[] = {
      {"distances", measure_distances}, {"field", make_field}, {"noise", make_noise}, {NULL, NULL}};
  static const luaL_Reg operators[] = {{"__tostring", field_to_text}, {"__unm", field_negate}, {NULL, NULL}};
  static const luaL_Reg methods[] = {{"at", field_at},
                                     {"blur", field_blur},
                                     {"depth", field_depth},
                                     {"highest", field_highest},
                                     {"ramp", field_ramp},
                                     {"spots", field_spots},
                                     {NULL, NULL}};
  kiln_sandbox_offer(lua, functions);

  luaL_newmetatable(lua, FIELD_TYPE);
  luaL_setfuncs(lua, operators, 0);
  set_operation(lua, "__add", ADD);
  set_operation(lua, "__sub", SUBTRACT);
  set_operation(lua, "__mul", MULTIPLY);
  set_operation(lua, "__div", DIVIDE);

  luaL_newlib(lua, methods);
  set_operation(lua, "min", LESSER);
  set_operation(lua, "max", GREATER);
  lua_setfield(lua, -2, "__index");
  lua_pop(lua, 1);
}
