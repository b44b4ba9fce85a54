#include "editor/tools/family.h"

#include "editor/document/map-edit.h"
#include "runtime/base/exact.h"

typedef struct {
  KilnStage *stage;
  GHashTable *gathered; /* Ids. It also ends the loops that a faulty map may have. */
} Gatherer;

static void gatherer_clear(Gatherer *gatherer)
{
  g_hash_table_unref(gatherer->gathered);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gatherer, gatherer_clear)

static Gatherer gatherer_new(KilnStage *stage)
{
  return (Gatherer){stage, g_hash_table_new(NULL, NULL)};
}

static void add_member(Gatherer *gatherer, GArray *family, KilnEntityId id)
{
  if (!g_hash_table_add(gatherer->gathered, GUINT_TO_POINTER(id)))
    return;
  KilnPlacement member = kiln_stage_get_placement(gatherer->stage, id);
  g_array_append_val(family, member);
}

/* Generation by generation, so the last member is one of the deepest. */
static GArray *gather(Gatherer *gatherer, KilnEntityId head)
{
  GArray *family = g_array_new(FALSE, FALSE, sizeof(KilnPlacement));
  add_member(gatherer, family, head);
  for (guint i = 0; i < family->len; i++) {
    const GArray *children =
        kiln_stage_get_children(gatherer->stage, g_array_index(family, KilnPlacement, i).id);
    for (guint n = 0; children != NULL && n < children->len; n++)
      add_member(gatherer, family, g_array_index(children, KilnEntityId, n));
  }
  return family;
}

GArray *kiln_family_gather(KilnStage *stage, KilnEntityId head)
{
  g_auto(Gatherer) gatherer = gatherer_new(stage);
  return gather(&gatherer, head);
}

/* 0 if it has none, or names one that is not in the map. */
static KilnEntityId find_parent(KilnStage *stage, KilnEntityId id)
{
  KilnEntityId parent = kiln_stage_get_placement(stage, id).parent;
  return kiln_stage_find(stage, parent) != 0 ? parent : 0;
}

static KilnEntityId find_eldest_selected(KilnStage *stage, KilnEntityId id)
{
  KilnEntityId eldest = id;
  for (guint depth = 0; depth < KILN_MAX_PARENT_DEPTH && id != 0; depth++) {
    id = find_parent(stage, id);
    if (id != 0 && kiln_stage_is_selected(stage, id))
      eldest = id;
  }
  return eldest;
}

GPtrArray *kiln_family_gather_selection(KilnStage *stage)
{
  g_auto(Gatherer) gatherer = gatherer_new(stage);
  GPtrArray *families = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  const GArray *selection = kiln_stage_get_selection(stage);
  for (guint i = 0; i < selection->len; i++) {
    KilnEntityId head = find_eldest_selected(stage, g_array_index(selection, KilnEntityId, i));
    if (!g_hash_table_contains(gatherer.gathered, GUINT_TO_POINTER(head)))
      g_ptr_array_add(families, gather(&gatherer, head));
  }
  return families;
}

void kiln_family_move(KilnTransaction *transaction, KilnDocument *map, const GArray *family, double x,
                      double z)
{
  const KilnPlacement *head = kiln_family_get_head(family);
  for (guint i = 0; i < family->len; i++) {
    const KilnPlacement *member = &g_array_index(family, KilnPlacement, i);
    kiln_map_move_entity(transaction, map, member->node, x + (member->x - head->x),
                         z + (member->z - head->z));
  }
}

void kiln_family_turn(KilnTransaction *transaction, KilnDocument *map, const GArray *family, double radians)
{
  const KilnPlacement *head = kiln_family_get_head(family);
  kiln_map_turn_entity(transaction, map, head->node, head->yaw + radians);
  for (guint i = 1; i < family->len; i++) {
    const KilnPlacement *member = &g_array_index(family, KilnPlacement, i);
    KilnPoint offset =
        kiln_point_turn((KilnPoint){member->x - head->x, member->z - head->z}, kiln_exact_turn(radians));
    kiln_map_move_entity(transaction, map, member->node, head->x + offset.x, head->z + offset.z);
    kiln_map_turn_entity(transaction, map, member->node, member->yaw + radians);
  }
}

gboolean kiln_family_check_parent(KilnStage *stage, KilnEntityId child, KilnEntityId parent, GError **error)
{
  if (parent == child)
    return kiln_fail(error, NULL, 0, _("An entity cannot be its own parent"));
  g_autoptr(GArray) family = kiln_family_gather(stage, child);
  for (guint i = 1; i < family->len; i++)
    if (g_array_index(family, KilnPlacement, i).id == parent)
      return kiln_fail(error, NULL, 0, _("That entity descends from this one, so it cannot be its parent"));

  /* The ancestors that the deepest descendant would have. */
  guint depth = 0;
  for (KilnEntityId id = g_array_index(family, KilnPlacement, family->len - 1).id; id != child; depth++)
    id = find_parent(stage, id);
  for (KilnEntityId id = parent; id != 0 && depth <= KILN_MAX_PARENT_DEPTH; depth++)
    id = find_parent(stage, id);
  return depth <= KILN_MAX_PARENT_DEPTH ||
         kiln_fail(error, NULL, 0, _("An entity can have at most %d ancestors"), KILN_MAX_PARENT_DEPTH);
}
