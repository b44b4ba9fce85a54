#include "editor/tools/placement-fields.h"

#include "editor/document/map-edit.h"
#include "editor/tools/family.h"
#include "shared/base/number.h"
#include "shared/terrain/surface.h"

typedef enum {
  NAME,
  PARENT,
  X,
  Z,
  FACING,
  PLAYER,
  VARIATION,
  N_FIELDS
} Field;

static const char *const players[KILN_MAX_PLAYERS + 2] = {"Nature",   "Player 1", "Player 2", "Player 3",
                                                          "Player 4", "Player 5", "Player 6", "Player 7",
                                                          "Player 8", NULL};

static const KilnField fields[N_FIELDS] = {
    [NAME] = {.key = "Name",
              .type = KILN_FIELD_TEXT,
              .help = N_("Scripts and connections find the entity by this name")},
    [PARENT] = {.key = "Parent",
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
    [FACING] = {.key = "Facing",
                .type = KILN_FIELD_NUMBER,
                .min = -3600,
                .max = 3600,
                .unit = "°",
                .help = N_("Clockwise from north")},
    [PLAYER] = {.key = "Owner",
                .type = KILN_FIELD_CHOICE,
                .choices = players,
                .help = N_("Whose colour it wears")},
    [VARIATION] = {.key = "Variation",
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

char *kiln_placement_field_dup_value(KilnStage *stage, KilnEntityId id, const char *key)
{
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  double tenths_of_degrees = round(remainder(placement.yaw, 2 * G_PI) * 1800 / G_PI);
  const double numbers[N_FIELDS] = {[X] = placement.x,
                                    [Z] = placement.z,
                                    [FACING] = fmod(tenths_of_degrees + 3600, 3600) / 10,
                                    [VARIATION] = placement.seed};

  Field field = find_field(key);
  if (field == PARENT)
    return dup_reference(stage, placement.parent);
  if (field == NAME || field == PLAYER)
    return g_strdup(field == NAME ? placement.name : players[placement.player]);
  return g_strdup(kiln_number_format(numbers[field]).text);
}

static gboolean set_parent(KilnStage *stage, KilnEntityId id, const char *text, GError **error)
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

  KilnNode node = kiln_stage_find(stage, id);
  KilnTransaction *transaction =
      kiln_history_begin(kiln_stage_get_project(stage)->history, _("Change Parent"));
  kiln_transaction_set_attribute(transaction, kiln_stage_get_map(stage), node, "parent", uid);
  kiln_transaction_commit(transaction);
  return TRUE;
}

gboolean kiln_placement_field_set(KilnStage *stage, KilnEntityId id, const char *key, const char *text,
                                  GError **error)
{
  Field field = find_field(key);
  if (field == PARENT)
    return set_parent(stage, id, text, error);

  KilnDocument *map = kiln_stage_get_map(stage);
  KilnField limited = fields[field];
  if (field == X || field == Z)
    limited.max = kiln_terrain_bounds(map->terrain).max.raw[field == X ? 0 : 2];
  KilnValue value;
  if (!kiln_field_parse(&limited, text, &value, error))
    return FALSE;
  g_autoptr(GArray) family = kiln_family_gather(stage, id);
  KilnPlacement placement = *kiln_family_get_head(family);
  g_autofree char *step_name = g_strdup_printf(_("Change %s"), key);
  KilnTransaction *transaction = kiln_history_begin(kiln_stage_get_project(stage)->history, step_name);
  if (field == NAME)
    kiln_transaction_set_attribute(transaction, map, placement.node, "name", *text != '\0' ? text : NULL);
  else if (field == X || field == Z)
    kiln_family_move(transaction, map, family, field == X ? value.number : placement.x,
                     field == Z ? value.number : placement.z);
  else if (field == FACING)
    kiln_family_turn(transaction, map, family, value.number * G_PI / 180 - placement.yaw);
  else if (field == PLAYER)
    kiln_map_set_player(transaction, map, placement.node, value.choice);
  else
    kiln_map_set_seed(transaction, map, placement.node, (guint32)value.number);
  kiln_transaction_commit(transaction);
  return TRUE;
}
