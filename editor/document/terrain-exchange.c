#include "editor/document/terrain-exchange.h"

#include "editor/document/history-private.h"
#include "editor/document/map-edit.h"
#include "editor/document/terrain-copy.h"
#include "shared/base/number.h"
#include "shared/formats/pmp.h"

typedef struct {
  KilnEdit base;
  KilnTerrain *other;
  guint64 saved_revision; /* The document's, when `other` left it. */
} TerrainEdit;

typedef struct {
  KilnEdit base;
  double east, north; /* Metres that the next exchange adds. */
} ShiftEdit;

void kiln_map_mark_terrain_unsaved(KilnTerrain *terrain)
{
  for (KilnPlane plane = KILN_PLANE_HOLES; plane < (int)terrain->layers->len; plane++) {
    KilnRect pages = kiln_rect_to_cells(kiln_terrain_plane_rect(terrain, plane), KILN_PAGE_SIDE);
    for (int z = 0; z < pages.depth; z++)
      for (int x = 0; x < pages.width; x++)
        g_hash_table_add(terrain->unsaved_pages, kiln_terrain_page_key(plane, x, z));
  }
}

static void exchange_terrain(KilnEdit *base)
{
  TerrainEdit *edit = (TerrainEdit *)base;
  KilnDocument *map = base->change.document;
  KilnTerrain *arriving = edit->other;

  /* A save while it was away has put another terrain's pages on the disk. */
  if (edit->saved_revision != map->saved_revision)
    kiln_map_mark_terrain_unsaved(arriving);
  edit->other = map->terrain;
  edit->saved_revision = map->saved_revision;
  map->terrain = arriving;
}

static void clear_terrain(KilnEdit *base)
{
  kiln_terrain_free(((TerrainEdit *)base)->other);
}

static void set_number(KilnTransaction *transaction, KilnDocument *map, KilnNode node, const char *attribute,
                       double value)
{
  kiln_transaction_set_attribute(transaction, map, node, attribute, kiln_number_format(value).text);
}

static void describe_layers(KilnTransaction *transaction, KilnDocument *map, KilnNode node)
{
  for (guint i = 0; i < map->terrain->layers->len; i++) {
    const KilnLayer *layer = &g_array_index(map->terrain->layers, KilnLayer, i);
    g_autofree char *source =
        g_markup_printf_escaped("<Layer id=\"%s\" type=\"%s\"/>", layer->id, layer->type);
    kiln_transaction_insert(transaction, map, node, 0, source, NULL);
  }
}

static void describe_terrain(KilnTransaction *transaction, KilnDocument *map)
{
  static const char *const flat_attributes[] = {"patches", "texture", "priority", "height"};
  const KilnTerrainShape *shape = &map->terrain->shape;
  KilnNode root = kiln_xml_root(map->xml), node = kiln_xml_child(map->xml, root, "Terrain");
  if (shape->is_tiled) {
    int patches = shape->tiles_x / KILN_PMP_PATCH_TILES;
    if (node != 0)
      set_number(transaction, map, node, "patches", patches);
    return;
  }

  node = kiln_ensure_child(transaction, map, root, kiln_xml_first_child(map->xml, root), "Terrain");
  for (gsize i = 0; i < G_N_ELEMENTS(flat_attributes); i++)
    kiln_transaction_set_attribute(transaction, map, node, flat_attributes[i], NULL);
  set_number(transaction, map, node, "tilesx", shape->tiles_x);
  set_number(transaction, map, node, "tilesz", shape->tiles_z);
  set_number(transaction, map, node, "tilesize", shape->tile_size);
  set_number(transaction, map, node, "texels", shape->texels_per_tile);
  set_number(transaction, map, node, "minheight", shape->min_height);
  set_number(transaction, map, node, "maxheight", kiln_terrain_shape_get_max_height(shape));
  if (kiln_xml_child(map->xml, node, "Layer") == 0)
    describe_layers(transaction, map, node);
}

void kiln_map_replace_terrain(KilnTransaction *transaction, KilnDocument *map, KilnTerrain *terrain)
{
  TerrainEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit,
                                                (KilnChange){KILN_CHANGE_TERRAIN, map, 0}, exchange_terrain);
  edit->base.clear = clear_terrain;
  edit->other = terrain;
  edit->saved_revision = map->saved_revision;
  kiln_map_mark_terrain_unsaved(terrain);
  exchange_terrain(&edit->base);
  kiln_history_notify(transaction->history, edit->base.change);
  describe_terrain(transaction, map);
}

typedef struct {
  KilnEdit base;
  KilnXml *other_xml; /* These two are NULL when the content stays. */
  KilnTerrain *other_terrain;
  guint64 saved_revision; /* The document's, at the last exchange. */
} PresenceEdit;

static void exchange_presence(KilnEdit *base)
{
  PresenceEdit *edit = (PresenceEdit *)base;
  KilnDocument *map = base->change.document, current = *map;
  map->is_absent = !map->is_absent;
  if (edit->other_xml != NULL) {
    map->xml = edit->other_xml;
    map->terrain = edit->other_terrain;
    edit->other_xml = current.xml;
    edit->other_terrain = current.terrain;
    g_clear_pointer(&map->landmarks, g_array_unref);
  }

  /* A save while it was away has removed its pages. */
  if (edit->saved_revision != map->saved_revision)
    kiln_map_mark_terrain_unsaved(map->terrain);
  edit->saved_revision = map->saved_revision;
}

static void clear_presence(KilnEdit *base)
{
  kiln_xml_free(((PresenceEdit *)base)->other_xml);
  kiln_terrain_free(((PresenceEdit *)base)->other_terrain);
}

static void change_presence(KilnTransaction *transaction, KilnDocument *map, KilnDocument *content)
{
  PresenceEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit,
                                                 (KilnChange){KILN_CHANGE_FILE, map, 0}, exchange_presence);
  edit->base.clear = clear_presence;
  edit->saved_revision = map->saved_revision;
  if (content != NULL) {
    edit->other_xml = g_steal_pointer(&content->xml);
    edit->other_terrain = g_steal_pointer(&content->terrain);
  }
  exchange_presence(&edit->base);
  if (!map->is_absent)
    kiln_map_mark_terrain_unsaved(map->terrain);
  kiln_history_notify(transaction->history, edit->base.change);
}

void kiln_map_remove(KilnTransaction *transaction, KilnDocument *map)
{
  g_return_if_fail(!map->is_absent);
  change_presence(transaction, map, NULL);
}

void kiln_map_restore(KilnTransaction *transaction, KilnDocument *map, KilnDocument *content)
{
  g_return_if_fail(map->is_absent);
  change_presence(transaction, map, content);
}

static void exchange_shift(KilnEdit *base)
{
  ShiftEdit *edit = (ShiftEdit *)base;
  base->change.document->shifted_east += edit->east;
  base->change.document->shifted_north += edit->north;
  edit->east = -edit->east;
  edit->north = -edit->north;
}

void kiln_map_note_shift(KilnTransaction *transaction, KilnDocument *map, double east, double north)
{
  ShiftEdit *edit = kiln_transaction_add_edit(transaction, sizeof *edit,
                                              (KilnChange){KILN_CHANGE_TERRAIN, map, 0}, exchange_shift);
  edit->east = east;
  edit->north = north;
  exchange_shift(&edit->base);
  kiln_history_notify(transaction->history, edit->base.change);
}

typedef struct {
  KilnEdit base;
  KilnTerrainConflict conflict;
  GBytes *sides;
} ConflictEdit;

static void exchange_conflict(KilnEdit *base)
{
  ConflictEdit *edit = (ConflictEdit *)base;
  KilnTerrain *terrain = base->change.document->terrain;
  KilnRect rect = edit->conflict.rect;
  if (!g_hash_table_remove(terrain->conflicts, edit->conflict.name))
    g_hash_table_insert(terrain->conflicts, (gpointer)edit->conflict.name, g_bytes_ref(edit->sides));
  g_hash_table_add(
      terrain->unsaved_pages,
      kiln_terrain_page_key(edit->conflict.plane, rect.x / KILN_PAGE_SIDE, rect.z / KILN_PAGE_SIDE));
}

static void clear_conflict(KilnEdit *base)
{
  g_bytes_unref(((ConflictEdit *)base)->sides);
}

void kiln_map_drop_terrain_conflict(KilnTransaction *transaction, KilnDocument *map,
                                    const KilnTerrainConflict *conflict)
{
  ConflictEdit *edit = kiln_transaction_add_edit(
      transaction, sizeof *edit, (KilnChange){KILN_CHANGE_TERRAIN, map, 0}, exchange_conflict);
  edit->base.clear = clear_conflict;
  edit->conflict = *conflict;
  edit->sides = g_bytes_ref(g_hash_table_lookup(map->terrain->conflicts, conflict->name));
  exchange_conflict(&edit->base);
  kiln_history_notify(transaction->history, edit->base.change);
}

gboolean kiln_map_check_terrain_is_whole(const KilnDocument *map, GError **error)
{
  g_autoptr(GArray) conflicts = kiln_map_terrain_list_conflicts(map->terrain);
  if (conflicts->len > 0)
    return kiln_fail(error, map->path, 0, _("its terrain has a merge conflict; settle that first"));
  return kiln_map_check_terrain_is_readable(map, error);
}

gboolean kiln_map_check_terrain_is_readable(const KilnDocument *map, GError **error)
{
  return kiln_problems_count_all(map->terrain->flaws) == 0 ||
         kiln_fail(error, map->path, 0,
                   _("a page of its terrain cannot be read and would be lost; mend or remove it first"));
}
