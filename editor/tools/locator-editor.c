/* Points with a direction: markers, which are entities, and the locators of the selected entity. */
#include "editor/document/map-edit.h"
#include "editor/tools/entries.h"

#include "editor/tools/shapes.h"
#include "editor/tools/traits.h"
#include "runtime/base/exact.h"
#include "shared/base/number.h"

/* The handle that aims is this far from the one that moves. */
#define AIM_PIXELS 30.0f

enum {
  MOVE = 1,
  AIM
};

static void add_pair(KilnToolbox *toolbox, GArray *handles, vec3s at, double yaw, int number)
{
  vec3s ahead = kiln_vec3(sinf((float)yaw), 0, cosf((float)yaw));
  vec3s tip = glms_vec3_muladds(ahead, kiln_shapes_measure_pixels(toolbox, at, AIM_PIXELS), at);
  kiln_handles_add(handles, (KilnHandle){at, KILN_HANDLE_VIOLET, FALSE, MOVE, number});
  kiln_handles_add(handles, (KilnHandle){tip, KILN_HANDLE_YELLOW, TRUE, AIM, number});
}

/* Its id is 0 if nothing is selected, or that is locked. */
static KilnPlacement get_selected(KilnToolbox *toolbox)
{
  KilnEntityId id = kiln_stage_get_last_selected(toolbox->stage);
  return kiln_stage_get_placement(toolbox->stage, kiln_stage_is_locked(toolbox->stage, id) ? 0 : id);
}

static KilnEntityId pick(KilnToolbox *toolbox)
{
  KilnStage *stage = toolbox->stage;
  KilnEntityId id = kiln_scene_pick(kiln_stage_get_scene(stage), kiln_stage_get_view(stage),
                                    toolbox->pointer.x, toolbox->pointer.y);
  return kiln_stage_is_locked(stage, id) ? 0 : id;
}

static gboolean is_marker(KilnToolbox *toolbox, KilnEntityId id)
{
  const KilnParam *values = kiln_world_get_values(kiln_stage_get_world(toolbox->stage), id);
  return values != NULL && kiln_param_find(values, "VisualActor") == NULL;
}

static void list_marker_handles(KilnToolbox *toolbox, GArray *handles)
{
  KilnPlacement marker = get_selected(toolbox);
  if (is_marker(toolbox, marker.id))
    add_pair(toolbox, handles, kiln_toolbox_drape(toolbox, (KilnPoint){marker.x, marker.z}), marker.yaw, 0);
}

static void press_marker(KilnToolbox *toolbox, const KilnHandle *handle)
{
  if (handle != NULL || !toolbox->is_on_ground)
    return;
  KilnEntityId id = pick(toolbox);
  gboolean is_new = !is_marker(toolbox, id);
  if (is_new)
    id = kiln_stage_add_marker(kiln_toolbox_edit(toolbox, _("Add Marker")), toolbox->stage, "logic/marker",
                               kiln_toolbox_get_point(toolbox));
  kiln_stage_select(toolbox->stage, id);
  kiln_shapes_get_state(toolbox)->held.role = is_new ? AIM : MOVE;
}

static void drag_marker(KilnToolbox *toolbox)
{
  KilnPlacement marker = get_selected(toolbox);
  double yaw;
  if (marker.id == 0)
    return;
  if (kiln_shapes_get_state(toolbox)->held.role == MOVE && toolbox->is_on_ground)
    kiln_shapes_move_selected(toolbox, _("Move Marker"), kiln_toolbox_get_point(toolbox));
  else if (kiln_shapes_get_state(toolbox)->held.role == AIM &&
           kiln_toolbox_aim(toolbox, kiln_toolbox_drape(toolbox, (KilnPoint){marker.x, marker.z}), &yaw))
    kiln_shapes_turn_selected(toolbox, _("Turn Marker"), yaw);
}

const KilnShapeEditor kiln_marker_editor = {
    N_("Click to add a marker, and drag to aim it · The violet dot moves it and the yellow one aims"),
    list_marker_handles, press_marker, drag_marker};

typedef struct {
  const char *name; /* Interned. */
  vec3s at;         /* On the map, as the yaw is. */
  double yaw;
  double own_height; /* As the file has it. */
} Locator;

static double read_number(const KilnParam *values, const char *path)
{
  double number;
  return kiln_number_parse(kiln_param_get(values, path, ""), &number) ? number : 0;
}

static GArray *list_locators(KilnStage *stage, KilnEntityId id)
{
  GArray *locators = g_array_new(FALSE, FALSE, sizeof(Locator));
  KilnWhereabouts foot;
  if (!kiln_scene_locate(kiln_stage_get_scene(stage), id, 0, &foot))
    return locators;
  KilnPlacement owner = kiln_stage_get_placement(stage, id);
  const KilnParam *entries =
      kiln_param_find(kiln_world_get_values(kiln_stage_get_world(stage), id), "Locators");
  for (guint i = 0; i < kiln_param_count(entries); i++) {
    const KilnParam *entry = entries->children->pdata[i];
    KilnPoint at =
        kiln_placement_to_map(&owner, (KilnPoint){read_number(entry, "@x"), read_number(entry, "@z")});
    Locator locator = {.name = g_intern_string(entry->name),
                       .yaw = owner.yaw + read_number(entry, "@facing") * G_PI / 180,
                       .own_height = read_number(entry, "@y")};
    locator.at =
        kiln_vec3((float)at.x, foot.position.y + (float)(owner.scale * locator.own_height), (float)at.z);
    g_array_append_val(locators, locator);
  }
  return locators;
}

static void list_locator_handles(KilnToolbox *toolbox, GArray *handles)
{
  g_autoptr(GArray) locators = list_locators(toolbox->stage, get_selected(toolbox).id);
  for (guint i = 0; i < locators->len; i++) {
    const Locator *locator = &g_array_index(locators, Locator, i);
    add_pair(toolbox, handles, locator->at, locator->yaw, (int)i);
  }
}

static void set_attribute(KilnToolbox *toolbox, const char *step_name, const char *locator, const char *key,
                          double value)
{
  KilnTransaction *transaction = kiln_toolbox_edit(toolbox, step_name);
  KilnDocument *map = kiln_stage_get_map(toolbox->stage);
  KilnNode all =
      kiln_stage_ensure_component(transaction, toolbox->stage, get_selected(toolbox).id, "Locators");
  kiln_transaction_set_attribute(transaction, map, kiln_ensure_child(transaction, map, all, 0, locator), key,
                                 kiln_number_format(kiln_round_to_centimetres(value)).text);
}

static void put_locator(KilnToolbox *toolbox, const char *step_name, const char *name, KilnPoint at)
{
  KilnPlacement owner = get_selected(toolbox);
  KilnPoint own = kiln_placement_to_own(&owner, at);
  set_attribute(toolbox, step_name, name, "x", own.x);
  set_attribute(toolbox, step_name, name, "z", own.z);
}

/* A locator's height counts from its owner's foot. */
static void raise_locator(KilnToolbox *toolbox, const char *name, double by)
{
  KilnPlacement owner = get_selected(toolbox);
  g_autoptr(GArray) locators = list_locators(toolbox->stage, owner.id);
  for (guint i = 0; i < locators->len; i++) {
    const Locator *locator = &g_array_index(locators, Locator, i);
    if (g_str_equal(locator->name, name))
      set_attribute(toolbox, _("Raise Locator"), name, "y",
                    locator->own_height + (by - locator->at.y) / owner.scale);
  }
}

static void add_locator(KilnToolbox *toolbox, KilnEntityId owner)
{
  g_autofree char *path = kiln_entry_dup_free_path((KilnSubject){toolbox->stage, owner}, "Locators");
  const char *name = kiln_path_get_name(path);
  put_locator(toolbox, _("Add Locator"), name, kiln_toolbox_get_point(toolbox));
  raise_locator(toolbox, name, toolbox->ground.y);
  g_autoptr(GArray) locators = list_locators(toolbox->stage, owner);
  kiln_shapes_get_state(toolbox)->held =
      (KilnHandle){.at = toolbox->ground, .role = AIM, .number = (int)locators->len - 1};
}

static void press_locator(KilnToolbox *toolbox, const KilnHandle *handle)
{
  KilnEntityId owner = get_selected(toolbox).id, picked = pick(toolbox);

  /* Grass and bushes count as ground. */
  gboolean is_on_another = picked != 0 && picked != owner && !kiln_stage_is_scenery(toolbox->stage, picked);
  if (handle != NULL && handle->role == MOVE && toolbox->pointer.control) {
    g_autoptr(GArray) locators = list_locators(toolbox->stage, owner);
    g_autofree char *path =
        g_strconcat("Locators/", g_array_index(locators, Locator, handle->number).name, NULL);
    kiln_entry_remove((KilnSubject){toolbox->stage, owner}, path, NULL);
    kiln_shapes_get_state(toolbox)->held.role = 0;
  } else if (handle == NULL && (owner == 0 || is_on_another || toolbox->pointer.control)) {
    kiln_stage_select(toolbox->stage, picked);
  } else if (handle == NULL && toolbox->is_on_ground) {
    add_locator(toolbox, owner);
  }
}

static void drag_locator(KilnToolbox *toolbox)
{
  const KilnHandle *held = &kiln_shapes_get_state(toolbox)->held;
  KilnPlacement owner = get_selected(toolbox);
  g_autoptr(GArray) locators = list_locators(toolbox->stage, owner.id);
  if (held->number < 0 || held->number >= (int)locators->len)
    return;

  const Locator *locator = &g_array_index(locators, Locator, held->number);
  double yaw;
  vec3s at;
  if (held->role == AIM) {
    if (kiln_toolbox_aim(toolbox, locator->at, &yaw))
      set_attribute(toolbox, _("Aim Locator"), locator->name, "facing",
                    round(kiln_exact_wrap_angle(yaw - owner.yaw) * 180 / G_PI));
  } else if (toolbox->press.shift) {
    raise_locator(toolbox, locator->name,
                  held->at.y +
                      kiln_shapes_measure_pixels(toolbox, held->at, toolbox->press.y - toolbox->pointer.y));
  } else if (kiln_toolbox_cast_at_level(toolbox, held->at.y, &at)) {
    put_locator(toolbox, _("Move Locator"), locator->name, (KilnPoint){at.x, at.z});
  }
}

const KilnShapeEditor kiln_locator_editor = {N_("Click an entity, then the ground to add a locator · Drag to "
                                                "move, with Shift to raise · Ctrl+click removes "
                                                "one, or picks another entity"),
                                             list_locator_handles, press_locator, drag_locator};
