#include "editor/mods/model-unit.h"

#include "runtime/game/level.h"

/* 0 A.D. has thousands of templates, and its rosters name them by pattern, so its example is known. */
static const KilnModelUnit example_of_0ad = {"units/athen/infantry_spearman_b", NULL,
                                             "structures/athen/civil_centre", "Trainer/Entities"};

/* What makes a good example. Each outweighs all those before it. */
enum {
  MERIT_OF_WALKING = 1 << 0,
  MERIT_OF_HEALTH = 1 << 1,
  MERIT_OF_ATTACK = 1 << 2,
  MERIT_OF_STARTING = 1 << 3,
  MERIT_OF_TRAINING = 1 << 4
};

KilnPlacement kiln_map_find_owned(const KilnXml *map, const char *template_name)
{
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (kiln_map_read_id(map, node) == 0)
      continue;
    KilnPlacement placement = kiln_map_read_placement(map, node, NULL);
    if (placement.player > 0 && g_str_equal(placement.template_name, template_name))
      return placement;
  }
  return (KilnPlacement){0};
}

typedef struct {
  const char *template_name;
  GHashTable *listings; /* A word to the KilnModelUnit that says where it is first listed. */
} RosterSearch;

static void note_roster(const char *path, const KilnParam *value, gpointer data)
{
  const RosterSearch *search = data;
  if (strchr(path, '/') != strrchr(path, '/') ||
      !g_str_equal(kiln_param_get(value, "@datatype", ""), "tokens"))
    return;
  g_auto(GStrv) words = g_strsplit(value->value, " ", -1);
  for (char **word = words; *word != NULL; word++) {
    KilnModelUnit listing = {g_intern_string(*word), NULL, search->template_name, g_intern_string(path)};
    if (!g_hash_table_contains(search->listings, listing.name))
      g_hash_table_insert(search->listings, (gpointer)listing.name, g_memdup2(&listing, sizeof listing));
  }
}

static int weigh(const KilnModelUnit *unit, const KilnParam *values, const KilnXml *start_map)
{
  if (kiln_param_find(values, "UnitMotion") == NULL)
    return 0;
  int merit = MERIT_OF_WALKING;
  merit += kiln_param_find(values, "Health/Max") != NULL ? MERIT_OF_HEALTH : 0;
  merit += kiln_param_find(values, "Attack") != NULL ? MERIT_OF_ATTACK : 0;
  if (unit->trainer != NULL)
    return merit + MERIT_OF_TRAINING;
  return merit +
         (start_map != NULL && kiln_map_find_owned(start_map, unit->name).id != 0 ? MERIT_OF_STARTING : 0);
}

static KilnModelUnit search_game(KilnVfs *vfs, KilnTemplates *templates)
{
  g_autoptr(GPtrArray) names = kiln_templates_list(vfs, FALSE);
  g_autoptr(GHashTable) listings = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  for (guint i = 0; i < names->len; i++)
    kiln_param_visit_values(kiln_templates_get(templates, names->pdata[i], (KilnOrigin){0}), note_roster,
                            &(RosterSearch){g_intern_string(names->pdata[i]), listings});

  g_autofree char *start_path = kiln_level_dup_start_map(vfs, NULL);
  g_autoptr(KilnXml) start_map = start_path != NULL ? kiln_map_load(vfs, start_path, NULL) : NULL;
  KilnModelUnit best = {NULL};
  int best_merit = 0;
  for (guint i = 0; i < names->len; i++) {
    const char *name = g_intern_string(names->pdata[i]);
    const KilnModelUnit *listed = g_hash_table_lookup(listings, name);
    KilnModelUnit unit = listed != NULL ? *listed : (KilnModelUnit){name};
    int merit = weigh(&unit, kiln_templates_get(templates, name, (KilnOrigin){0}), start_map);
    if (merit > best_merit) {
      best = unit;
      best_merit = merit;
    }
  }
  return best;
}

KilnModelUnit *kiln_model_unit_choose(KilnVfs *vfs, GError **error)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnTemplates) templates = kiln_templates_new(vfs, problems);
  gboolean is_0ad = kiln_vfs_is_pyrogenesis(vfs) &&
                    kiln_templates_get(templates, example_of_0ad.name, (KilnOrigin){0}) != NULL &&
                    kiln_templates_get(templates, example_of_0ad.trainer, (KilnOrigin){0}) != NULL;
  KilnModelUnit unit = is_0ad ? example_of_0ad : search_game(vfs, templates);
  if (unit.name == NULL) {
    kiln_fail(error, NULL, 0, _("The game has no unit to start from. Choose another start."));
    return NULL;
  }
  unit.values = kiln_param_copy(kiln_templates_get(templates, unit.name, (KilnOrigin){0}));
  return g_memdup2(&unit, sizeof unit);
}

void kiln_model_unit_free(KilnModelUnit *unit)
{
  if (unit == NULL)
    return;
  kiln_param_free(unit->values);
  g_free(unit);
}
