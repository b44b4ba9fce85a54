#include "editor/plugins/tools.h"

#include "editor/plugins/edits.h"
#include "editor/tools/brush.h"
#include "editor/tools/masks.h"
#include "runtime/render/overlay.h"

#include <lua.h>

#define MARK_COLOUR 0xFFFFFFFFU
#define MARK_SHADOW_COLOUR 0x00000080U

/* Where on the ground a gesture began, and where it last was. */
typedef struct {
  gboolean has_begun;
  vec3s start, latest;
} State;

typedef struct {
  vec3s point, start;
  gboolean shift, control;
  const KilnGrid *weights; /* Of a dab; otherwise NULL. */
  float radius;
} Event;

static const KilnOption falloff = {.field = KILN_FALLOFF_FIELD};

static const char *get_hint(KilnToolbox *toolbox);

const KilnFeature *kiln_tool_get_feature(const KilnTool *tool)
{
  return tool->get_hint == get_hint ? (const KilnFeature *)tool : NULL;
}

static const char *get_hint(KilnToolbox *toolbox)
{
  const KilnFeature *feature = kiln_tool_get_feature(toolbox->tool);
  const char *masked = kiln_brush_get_mask_hint(toolbox);
  if (masked != NULL)
    return masked;
  return feature->hint != NULL ? feature->hint : _(feature->tool.help);
}

static void set_number(lua_State *lua, const char *key, double number)
{
  lua_pushnumber(lua, number);
  lua_setfield(lua, -2, key);
}

static void set_boolean(lua_State *lua, const char *key, gboolean is_true)
{
  lua_pushboolean(lua, is_true);
  lua_setfield(lua, -2, key);
}

static void push_event(lua_State *lua, gconstpointer data)
{
  const Event *event = data;
  if (event->weights != NULL) {
    kiln_guest_push_grid(lua, event->weights);
    set_number(lua, "radius", event->radius);
  } else {
    lua_newtable(lua);
  }
  set_number(lua, "x", event->point.x);
  set_number(lua, "y", event->point.y);
  set_number(lua, "z", event->point.z);
  set_number(lua, "start_x", event->start.x);
  set_number(lua, "start_y", event->start.y);
  set_number(lua, "start_z", event->start.z);
  set_boolean(lua, "shift", event->shift);
  set_boolean(lua, "control", event->control);
}

static GHashTable *dup_values(const KilnToolbox *toolbox, const KilnFeature *feature)
{
  GHashTable *values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  KILN_FEATURE_FOREACH_OPTION(option, feature)
  g_hash_table_insert(values, (gpointer)(*option)->field.key,
                      kiln_field_dup_text(&(*option)->field, kiln_option_get(toolbox, *option)));
  return values;
}

/* The editor's commands end whatever gesture they find, and may take up other tools. So this one is put aside
 * while the plugin runs. */
static gboolean call_aside(KilnToolbox *toolbox, KilnGuestCall *call, GError **error)
{
  const KilnToolbox gesture = *toolbox;
  toolbox->transaction = NULL;
  toolbox->is_pressed = FALSE;
  gboolean has_worked = kiln_plugin_edits_call(call, error);
  *toolbox = gesture;
  return has_worked;
}

static void call_plugin(KilnToolbox *toolbox, const char *function, const KilnGrid *weights)
{
  const KilnFeature *feature = kiln_tool_get_feature(toolbox->tool);
  const State *state = kiln_toolbox_get_state(toolbox, toolbox->tool);
  Event event = {state->latest,
                 state->start,
                 toolbox->pointer.shift,
                 toolbox->pointer.control,
                 weights,
                 weights != NULL ? kiln_brush_read(toolbox).radius : 0};
  g_autoptr(GHashTable) values = dup_values(toolbox, feature);
  KilnGuestCall call = {feature, function,   toolbox, kiln_toolbox_edit(toolbox, feature->label),
                        values,  push_event, &event};

  g_autoptr(GError) error = NULL;
  if (call_aside(toolbox, &call, &error))
    return;
  kiln_toolbox_cancel(toolbox);
  kiln_plugin_edits_get_audience()->report(feature, error, kiln_plugin_edits_get_audience()->data);
}

/* Returns whether the gesture had begun before. One that starts off the map begins where it meets it. */
static gboolean follow(KilnToolbox *toolbox, vec3s point)
{
  State *state = kiln_toolbox_get_state(toolbox, toolbox->tool);
  gboolean had_begun = state->has_begun;
  *state = (State){TRUE, had_begun ? state->start : point, point};
  return had_begun;
}

static void drag(KilnToolbox *toolbox)
{
  if (toolbox->is_on_ground)
    call_plugin(toolbox, follow(toolbox, toolbox->ground) ? "drag" : "press", NULL);
}

static void press(KilnToolbox *toolbox)
{
  ((State *)kiln_toolbox_get_state(toolbox, toolbox->tool))->has_begun = FALSE;
  if (toolbox->tool->dab != NULL)
    kiln_brush_press(toolbox);
  else
    drag(toolbox);
}

static void release(KilnToolbox *toolbox)
{
  if (((State *)kiln_toolbox_get_state(toolbox, toolbox->tool))->has_begun)
    call_plugin(toolbox, "release", NULL);
}

static KilnMovement hover(KilnToolbox *toolbox)
{
  return KILN_OVERLAY_MOVED;
}

static void draw_mark(KilnDrawList *list, vec3s point)
{
  kiln_overlay_add_dot(list, kiln_overlay_drape(list->terrain, point), 10, MARK_SHADOW_COLOUR);
  kiln_overlay_add_dot(list, kiln_overlay_drape(list->terrain, point), 7, MARK_COLOUR);
}

static void draw(KilnToolbox *toolbox, KilnDrawList *list)
{
  const State *state = kiln_toolbox_get_state(toolbox, toolbox->tool);
  if (toolbox->is_pressed && state->has_begun) {
    kiln_brush_draw_line(list, state->start, state->latest, TRUE);
    draw_mark(list, state->start);
  }
  if (toolbox->is_on_ground)
    draw_mark(list, toolbox->ground);
}

static void dab(KilnToolbox *toolbox, vec3s centre)
{
  /* An earlier dab of this drag has failed. */
  if (!toolbox->is_pressed)
    return;
  g_auto(KilnFootprint) footprint = kiln_brush_cover(toolbox, KILN_PLANE_HEIGHTS, centre);
  KilnMasks masks = kiln_masks_read(toolbox);
  if (footprint.count == 0 ||
      !kiln_masks_apply(&masks, KILN_PLANE_HEIGHTS, footprint.rect, footprint.weights))
    return;
  float force = kiln_brush_read(toolbox).force;
  for (gsize i = 0; i < footprint.count; i++)
    footprint.weights[i] *= force;
  follow(toolbox, centre);
  call_plugin(toolbox, "dab", &(KilnGrid){footprint.rect, masks.terrain->shape.tile_size, footprint.weights});
}

static void add_options(GPtrArray *options, const KilnOption *const *added)
{
  for (; *added != NULL; added++)
    g_ptr_array_add(options, (gpointer)*added);
}

static gboolean check_keys(const GPtrArray *options, GError **error)
{
  g_autoptr(GHashTable) keys = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < options->len; i++) {
    const char *key = ((const KilnOption *)options->pdata[i])->field.key;
    if (!g_hash_table_add(keys, (gpointer)key))
      return kiln_fail(error, NULL, 0, _("the key “%s” is taken"), key);
  }
  return TRUE;
}

gboolean kiln_feature_make_tool(KilnFeature *feature, GError **error)
{
  gboolean is_brush = feature->kind == KILN_FEATURE_BRUSH;
  g_autoptr(GPtrArray) options = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  if (is_brush)
    add_options(options, (const KilnOption *const[]){&kiln_brush_radius, &falloff, NULL});
  g_ptr_array_extend(options, feature->options, NULL, NULL);
  if (is_brush)
    add_options(options, (const KilnOption *const[]){KILN_MASK_OPTIONS, KILN_PRESSURE_OPTIONS, NULL});
  if (!check_keys(options, error))
    return FALSE;

  const char *usual_help = is_brush ? N_("Drag over the ground") : N_("Click or drag on the ground");
  feature->tool =
      (KilnTool){.name = feature->id,
                 .label = feature->label,
                 .help = feature->help != NULL ? feature->help : usual_help,
                 .icon = feature->icon != NULL ? feature->icon : "application-x-addon-symbolic",
                 .keys = feature->keys,
                 .options = (const KilnOption *const *)g_ptr_array_free(g_steal_pointer(&options), FALSE),
                 .hides_selection = TRUE,
                 .state_size = sizeof(State),
                 .get_hint = get_hint,
                 .hover = hover,
                 .press = press,
                 .drag = is_brush ? kiln_brush_drag : drag,
                 .release = is_brush ? NULL : release,
                 .dab = is_brush ? dab : NULL,
                 .draw = is_brush ? kiln_brush_draw : draw};
  return TRUE;
}
