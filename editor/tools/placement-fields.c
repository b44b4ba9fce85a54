#include "editor/tools/placement-fields.h"

#include "editor/document/map-edit.h"
#include "editor/tools/rename.h"
#include "editor/tools/transform.h"
#include "shared/base/number.h"
#include "shared/terrain/surface.h"

typedef enum {
  NAME,
  PARENT,
  X,
  Z,
  HEIGHT,
  FACING,
  PITCH,
  ROLL,
  SCALE,
  PLAYER,
  VARIATION,
  N_FIELDS
} Field;

static const char *const players[KILN_MAX_PLAYERS + 2] = {
    N_("Nature"),   N_("Player 1"), N_("Player 2"), N_("Player 3"), N_("Player 4"),
    N_("Player 5"), N_("Player 6"), N_("Player 7"), N_("Player 8"), NULL};

static const KilnField fields[N_FIELDS] = {
    [NAME] = {.key = "Name",
              .label = N_("Name"),
              .type = KILN_FIELD_TEXT,
              .help = N_("Scripts and connections find the entity by this name")},
    [PARENT] = {.key = "Parent",
                .label = N_("Parent"),
                .type = KILN_FIELD_TEXT,
                .help = N_("The name or uid of an entity that it moves with, and is removed with")},
    [X] = {.key = "X",
           .type = KILN_FIELD_NUMBER,
           .min = 0,
           .max = KILN_MAX_COORDINATE,
           .unit = "m",
           .help = N_("East from the map's south-west corner")},
    [Z] = {.key = "Z",
           .type = KILN_FIELD_NUMBER,
           .min = 0,
           .max = KILN_MAX_COORDINATE,
           .unit = "m",
           .help = N_("North from the map's south-west corner")},
    [HEIGHT] = {.key = "Height",
                .label = N_("Height"),
                .type = KILN_FIELD_NUMBER,
                .min = -KILN_MOST_HEIGHT,
                .max = KILN_MOST_HEIGHT,
                .unit = "m",
                .help = N_("Above where it would rest")},
    [FACING] = {.key = "Facing",
                .label = N_("Facing"),
                .type = KILN_FIELD_NUMBER,
                .min = -3600,
                .max = 3600,
                .unit = "°",
                .help = N_("Clockwise from north")},
    [PITCH] = {.key = "Pitch",
               .label = N_("Tilt"),
               .type = KILN_FIELD_NUMBER,
               .min = -90,
               .max = 90,
               .unit = "°",
               .help = N_("Nose up")},
    [ROLL] = {.key = "Roll",
              .label = N_("Roll"),
              .type = KILN_FIELD_NUMBER,
              .min = -180,
              .max = 180,
              .unit = "°",
              .help = N_("Right side down")},
    [SCALE] = {.key = "Scale",
               .label = N_("Scale"),
               .type = KILN_FIELD_NUMBER,
               .min = KILN_LEAST_SCALE,
               .max = KILN_MOST_SCALE,
               .help = N_("How many times the size that it was made with")},
    [PLAYER] = {.key = "Owner",
                .label = N_("Owner"),
                .type = KILN_FIELD_CHOICE,
                .choices = players,
                .help = N_("Whose colour it wears")},
    [VARIATION] = {.key = "Variation",
                   .label = N_("Variation"),
                   .type = KILN_FIELD_INTEGER,
                   .min = 0,
                   .max = G_MAXINT32,
                   .help = N_("The seed that picks among the actor's variants")},
};

const KilnDescription kiln_placement_description = {"Placement", N_("Where it stands on this map"), 1, fields,
                                                    N_FIELDS};

static Field find_field(const char *key)
{
  return (Field)(kiln_description_find_field(&kiln_placement_description, key) - fields);
}

gboolean kiln_placement_field_applies(KilnStage *stage, KilnEntityId id, const char *key)
{
  return find_field(key) != PLAYER ||
         kiln_param_find(kiln_world_get_values(kiln_stage_get_world(stage), id), "Ownership") != NULL;
}

/* Its name if that leads back to it, and otherwise its uid. */
static char *dup_reference(KilnStage *stage, KilnEntityId id)
{
  if (id == 0)
    return g_strdup("");
  const char *name = kiln_stage_get_placement(stage, id).name;
  return *name != '\0' && kiln_stage_look_up(stage, name) == id ? g_strdup(name) : g_strdup_printf("%u", id);
}

/* To a tenth, and between −180 and 180. */
static double to_degrees(double radians)
{
  return round(remainder(radians, 2 * G_PI) * 1800 / G_PI) / 10 + 0.0; /* Adding 0 turns −0 into 0. */
}

static double get_number(const KilnPlacement *placement, Field field)
{
  const double numbers[N_FIELDS] = {[PARENT] = placement->parent,
                                    [X] = placement->x,
                                    [Z] = placement->z,
                                    [HEIGHT] = placement->height,
                                    [FACING] = fmod(round(to_degrees(placement->yaw) * 10) + 3600, 3600) / 10,
                                    [PITCH] = to_degrees(placement->pitch),
                                    [ROLL] = to_degrees(placement->roll),
                                    [SCALE] = placement->scale,
                                    [PLAYER] = placement->player,
                                    [VARIATION] = placement->seed};
  return numbers[field];
}

guint kiln_placement_fields_compare(const KilnPlacement *first, const KilnPlacement *second)
{
  guint differing = g_str_equal(first->name, second->name) ? 0 : 1U << NAME;
  for (Field field = PARENT; field < N_FIELDS; field++)
    if (get_number(first, field) != get_number(second, field))
      differing |= 1U << field;
  return differing;
}

char *kiln_placement_field_dup_value(KilnStage *stage, KilnEntityId id, const char *key)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  Field field = find_field(key);
  if (field == PARENT)
    return dup_reference(stage, placement.parent);
  if (field == NAME || field == PLAYER)
    return g_strdup(field == NAME ? placement.name : players[placement.player]);
  return g_strdup(kiln_number_format(get_number(&placement, field)).text);
}

static gboolean set_parent(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, const char *text,
                           GError **error)
{
  g_autofree char *uid = NULL;
  if (*text != '\0') {
    KilnEntityId parent = kiln_stage_look_up(stage, text);
    if (parent == 0)
      return kiln_fail(error, NULL, 0, _("No entity on this map has the name or uid “%s”"), text);
    if (!kiln_family_check_parent(stage, id, parent, error))
      return FALSE;
    uid = g_strdup_printf("%u", parent);
  }
  kiln_transaction_set_attribute(transaction, kiln_stage_get_map(stage), kiln_stage_find(stage, id), "parent",
                                 uid);
  return TRUE;
}

/* Descendants are carried along. */
static void set_number(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, Field field,
                       double number)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) family = kiln_family_gather(stage, id);
  const KilnPlacement *head = kiln_family_get_head(family);
  if (field == X || field == Z)
    kiln_family_move(transaction, map, family, field == X ? number : head->x, field == Z ? number : head->z);
  else if (field == HEIGHT)
    kiln_transform_family(transaction, map, family, (KilnTransform){.shift.y = number - head->height});
  else if (field == FACING)
    kiln_family_turn(transaction, map, family, number * G_PI / 180 - head->yaw);
  else if (field == SCALE)
    kiln_transform_family(transaction, map, family,
                          (KilnTransform){.is_about_heads = TRUE, .factor = number / head->scale});
  else if (field == VARIATION)
    kiln_map_set_seed(transaction, map, head->node, (guint32)number);
  else
    kiln_family_set_angle(transaction, stage, id, field == PITCH ? KILN_PITCH : KILN_ROLL,
                          number * G_PI / 180);
}

static gboolean set_all(KilnStage *stage, const KilnEntityId *ids, guint count, const char *key,
                        const char *text, GError **error)
{
  Field field = find_field(key);
  if (field == NAME && count != 1)
    return kiln_fail(error, NULL, 0, _("A name belongs to one entity"));
  if (field == NAME)
    return kiln_entity_rename(stage, ids[0], text, error);

  KilnDocument *map = kiln_stage_get_map(stage);
  KilnField limited = fields[field];
  if (field == X || field == Z)
    limited.max = kiln_terrain_bounds(map->terrain).max.raw[field == X ? 0 : 2];
  KilnValue value;
  if (!kiln_field_parse(&limited, text, &value, error))
    return FALSE;

  g_autofree char *step_name = g_strdup_printf(_("Change %s"), key);
  KilnTransaction *transaction = kiln_history_begin(kiln_stage_get_project(stage)->history, step_name);
  for (guint i = 0; i < count; i++) {
    if (field == PLAYER) {
      kiln_map_set_player(transaction, map, kiln_stage_find(stage, ids[i]), value.choice);
    } else if (field != PARENT) {
      set_number(transaction, stage, ids[i], field, value.number);
    } else if (!set_parent(transaction, stage, ids[i], text, error)) {
      kiln_transaction_cancel(transaction);
      return FALSE;
    }
  }
  kiln_transaction_commit(transaction);
  return TRUE;
}

gboolean kiln_placement_field_set(KilnStage *stage, KilnEntityId id, const char *key, const char *text,
                                  GError **error)
{
  return set_all(stage, &id, 1, key, text, error);
}

/* Ancestors go first, or they would carry off a descendant that already had the value. */
gboolean kiln_placement_field_set_selected(KilnStage *stage, const char *key, const char *text,
                                           GError **error)
{
  g_autoptr(GPtrArray) families = kiln_family_gather_selection(stage);
  g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(KilnEntityId));
  for (guint i = 0; i < families->len; i++) {
    const GArray *family = families->pdata[i];
    for (guint n = 0; n < family->len; n++)
      if (kiln_stage_is_selected(stage, g_array_index(family, KilnPlacement, n).id))
        g_array_append_val(ids, g_array_index(family, KilnPlacement, n).id);
  }
  return set_all(stage, (const KilnEntityId *)ids->data, ids->len, key, text, error);
}
