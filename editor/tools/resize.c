#include "editor/tools/resize.h"

#include "editor/document/map-edit.h"
#include "editor/document/player-edit.h"
#include "editor/document/terrain-copy.h"
#include "editor/document/terrain-exchange.h"
#include "editor/document/tile-edit.h"
#include "editor/project/new-map.h"
#include "runtime/water/rivers.h"
#include "shared/base/number.h"
#include "shared/formats/baked-light.h"
#include "shared/formats/tiles.h"
#include "shared/terrain/surface.h"

const char *const kiln_anchor_names[] = {"north_west", "north",      "north_east", "west",       "centre",
                                         "east",       "south_west", "south",      "south_east", NULL};

typedef struct {
  KilnTransaction *transaction;
  KilnDocument *map;
  const KilnResize *resize;
  KilnTerrainShape old;
  double east, north; /* Metres. */
} Shift;

void kiln_resize_apply_anchor(KilnResize *resize, const KilnTerrainShape *old, int anchor)
{
  resize->east += (resize->shape.tiles_x - old->tiles_x) * (anchor % 3) / 2;
  resize->north += (resize->shape.tiles_z - old->tiles_z) * (2 - anchor / 3) / 2;
}

static gboolean contains(const KilnTerrainShape *shape, double column, double row)
{
  return column >= 0 && row >= 0 && column <= shape->tiles_x && row <= shape->tiles_z;
}

static gboolean keeps(const KilnResize *resize, KilnPoint at)
{
  double tile_size = resize->shape.tile_size;
  return contains(&resize->shape, at.x / tile_size + resize->east, at.z / tile_size + resize->north);
}

static gboolean keeps_some_of_river(const KilnResize *resize, const GArray *waters, KilnEntityId id)
{
  for (guint i = 0; i < waters->len; i++) {
    const KilnWaterSource *source = &g_array_index(waters, KilnWaterSource, i);
    for (guint n = 0; source->id == id && n < source->n_points; n++)
      if (keeps(resize, source->points[n].at))
        return TRUE;
  }
  return FALSE;
}

gboolean kiln_resize_drops(const KilnResize *resize, const KilnTerrainShape *old, const GArray *waters,
                           KilnEntityId id, KilnPoint at)
{
  return contains(old, at.x / old->tile_size, at.z / old->tile_size) && !keeps(resize, at) &&
         !keeps_some_of_river(resize, waters, id);
}

gboolean kiln_resize_check(const KilnResize *resize, const KilnDocument *map, GError **error)
{
  const KilnTerrainShape *shape = &resize->shape, *old = &map->terrain->shape;
  if (!kiln_map_check_size(shape->tiles_x, shape->tiles_z, shape->is_tiled, error) ||
      !kiln_map_check_height_range(shape->min_height, kiln_terrain_shape_get_max_height(shape), error))
    return FALSE;
  if (shape->is_tiled && (shape->min_height != old->min_height || shape->height_step != old->height_step))
    return kiln_fail(error, NULL, 0, _("The range of heights of a .pmp map is fixed"));

  KilnRect moved = {resize->east, resize->north, old->tiles_x, old->tiles_z};
  if (kiln_rect_intersect(moved, (KilnRect){0, 0, shape->tiles_x, shape->tiles_z}).width == 0)
    return kiln_fail(error, NULL, 0, _("Nothing of the map would be left"));
  return kiln_map_check_terrain_is_whole(map, error);
}

static gboolean moves_edges(const KilnResize *resize, const KilnTerrainShape *old)
{
  return resize->east != 0 || resize->north != 0 || resize->shape.tiles_x != old->tiles_x ||
         resize->shape.tiles_z != old->tiles_z;
}

static void describe_cuts(GString *text, const KilnResize *resize, const KilnTerrainShape *old)
{
  const struct {
    int tiles;
    const char *side;
  } cuts[] = {{-resize->east, _("west")},
              {resize->east + old->tiles_x - resize->shape.tiles_x, _("east")},
              {-resize->north, _("south")},
              {resize->north + old->tiles_z - resize->shape.tiles_z, _("north")}};
  g_autoptr(GString) list = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(cuts); i++)
    if (cuts[i].tiles > 0)
      g_string_append_printf(list, "%s%d %s", list->len > 0 ? ", " : "", cuts[i].tiles, cuts[i].side);
  if (list->len > 0)
    g_string_append_printf(text, _("Tiles cut off: %s.\n"), list->str);
}

char *kiln_resize_dup_losses(const KilnResize *resize, KilnStage *stage, guint n_fallen)
{
  const KilnDocument *map = kiln_stage_get_map(stage);
  const KilnTerrainShape *shape = &resize->shape, *old = &map->terrain->shape;
  KilnBox bounds = kiln_terrain_bounds(map->terrain);
  g_autoptr(GString) text = g_string_new(NULL);
  describe_cuts(text, resize, old);
  if (n_fallen > 0 && !resize->keeps_fallen)
    g_string_append_printf(
        text, ngettext("%u entity will be deleted.\n", "%u entities will be deleted.\n", n_fallen), n_fallen);
  if (bounds.min.y < shape->min_height - old->height_step ||
      bounds.max.y > kiln_terrain_shape_get_max_height(shape) + old->height_step)
    g_string_append_printf(text, _("The ground reaches from %.1f to %.1f m, and will be clipped.\n"),
                           bounds.min.y, bounds.max.y);
  if (moves_edges(resize, old) &&
      kiln_vfs_exists(kiln_stage_get_project(stage)->vfs, kiln_baked_light_get_path(map->path)))
    g_string_append(text, _("The baked light will be removed.\n"));
  return text->len > 0 ? g_strndup(text->str, text->len - 1) : NULL;
}

static void shift_attribute(const Shift *shift, KilnNode node, const char *name, double metres)
{
  double value = kiln_xml_number(shift->map->xml, node, name, NAN, NULL);
  if (metres != 0 && !isnan(value))
    kiln_transaction_set_attribute(shift->transaction, shift->map, node, name,
                                   kiln_number_format(value + metres).text);
}

static void shift_point(const Shift *shift, KilnNode node)
{
  shift_attribute(shift, node, "x", shift->east);
  shift_attribute(shift, node, "z", shift->north);
}

static void shift_points_below(const Shift *shift, KilnNode parent)
{
  KILN_XML_FOREACH (node, shift->map->xml, parent) {
    if (kiln_xml_attribute(shift->map->xml, node, "z") != NULL)
      shift_point(shift, node);
    shift_points_below(shift, node);
  }
}

static void shift_cameras(const Shift *shift)
{
  static const char *const holders[] = {"Camera", "Paths", "Bookmarks"};
  const KilnXml *xml = shift->map->xml;
  for (gsize i = 0; i < G_N_ELEMENTS(holders); i++)
    shift_points_below(shift, kiln_xml_child(xml, kiln_xml_root(xml), holders[i]));

  g_autoptr(JsonObject) settings = kiln_map_dup_script_settings(xml, NULL);
  KilnPlayers players = kiln_players_read(settings);
  for (int player = 1; player <= players.count; player++)
    if (players.each[player].has_camera)
      kiln_player_shift_camera(kiln_script_settings_ensure_player(settings, player), shift->east,
                               shift->north);
  if (settings != NULL)
    kiln_map_write_script_settings(shift->transaction, shift->map, settings);
}

static void free_orphans(const Shift *shift, GHashTable *removed_ids)
{
  const KilnXml *xml = shift->map->xml;
  KILN_XML_FOREACH (entity, xml, kiln_map_get_entities(xml))
    if (kiln_xml_attribute(xml, entity, "parent") != NULL &&
        g_hash_table_contains(removed_ids,
                              GUINT_TO_POINTER(kiln_map_read_placement(xml, entity, NULL).parent)))
      kiln_transaction_set_attribute(shift->transaction, shift->map, entity, "parent", NULL);
}

static guint shift_entities(const Shift *shift, const GArray *waters)
{
  const KilnXml *xml = shift->map->xml;
  g_autoptr(GHashTable) removed_ids = g_hash_table_new(NULL, NULL);
  guint n_fallen = 0;
  KilnNode next;
  for (KilnNode entity = kiln_xml_first_child(xml, kiln_map_get_entities(xml)); entity != 0; entity = next) {
    next = kiln_xml_next(xml, entity);
    KilnNode position = kiln_xml_child(xml, entity, "Position");
    KilnPoint at = {kiln_xml_number(xml, position, "x", NAN, NULL),
                    kiln_xml_number(xml, position, "z", NAN, NULL)};
    gboolean falls = kiln_resize_drops(shift->resize, &shift->old, waters, kiln_map_read_id(xml, entity), at);
    n_fallen += falls;
    if (falls && !shift->resize->keeps_fallen) {
      g_hash_table_add(removed_ids, GUINT_TO_POINTER(kiln_map_read_id(xml, entity)));
      kiln_transaction_remove(shift->transaction, shift->map, entity);
    } else {
      shift_point(shift, position);
    }
  }
  if (g_hash_table_size(removed_ids) > 0)
    free_orphans(shift, removed_ids);
  return n_fallen;
}

/* `cells` is the new map, in the layer's old cells. */
static void shift_tile_row(const Shift *shift, const KilnTileRow *row, int z, KilnRect cells)
{
  guint16 tiles[KILN_MAX_TILE_CELLS];
  for (int x = 0; x < KILN_MAX_TILE_CELLS; x++) {
    int old_x = x + cells.x;
    tiles[x] = x < cells.width && old_x >= 0 && old_x < row->length ? row->tiles[old_x] : KILN_NO_TILE;
  }
  int start, new_z = z - cells.z;
  g_autofree char *text = kiln_tile_row_format(tiles, &start);
  if (*text == '\0' || new_z < 0 || new_z >= MIN(cells.depth, KILN_MAX_TILE_CELLS)) {
    kiln_transaction_remove(shift->transaction, shift->map, row->node);
    return;
  }
  kiln_transaction_set_attribute(shift->transaction, shift->map, row->node, "z",
                                 kiln_number_format(new_z).text);
  kiln_transaction_set_attribute(shift->transaction, shift->map, row->node, "x",
                                 start > 0 ? kiln_number_format(start).text : NULL);
  kiln_transaction_set_text(shift->transaction, shift->map, row->node, text);
}

static void shift_tile_layers(const Shift *shift, KilnVfs *vfs)
{
  const KilnTerrainShape *shape = &shift->resize->shape;
  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(shift->map->xml, NULL);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    g_autofree KilnTileSet *set =
        layer->set.path != NULL ? kiln_tile_set_load(vfs, layer->set.path, NULL, NULL) : NULL;
    double metres = set != NULL                             ? set->metres
                    : kiln_tile_layer_is_passability(layer) ? layer->metres
                                                            : 1,
           cells_per_tile = shape->tile_size / metres;
    KilnRect cells = {(int)-lround(shift->east / metres), (int)-lround(shift->north / metres),
                      (int)ceil(shape->tiles_x * cells_per_tile), (int)ceil(shape->tiles_z * cells_per_tile)};
    for (int z = 0; z < KILN_MAX_TILE_CELLS; z++)
      if (layer->rows[z].node != 0)
        shift_tile_row(shift, &layer->rows[z], z, cells);
  }
}

/* An auto-tiled kind runs on past the edge of the map, so it must be fitted again along the old edge and the
 * new. */
static void refit_tile_layer(const Shift *shift, const KilnTileLayer *layer, const KilnTileSet *set)
{
  const KilnTerrainShape *shape = &shift->resize->shape;
  g_autofree KilnTileGrid *grid = kiln_tile_grid_new(layer, set, shape->tiles_x * (double)shape->tile_size,
                                                     shape->tiles_z * (double)shape->tile_size);
  KilnRect old = {(int)lround(shift->east / set->metres), (int)lround(shift->north / set->metres),
                  kiln_tile_count_cells(shift->old.tiles_x * (double)shift->old.tile_size, set->metres),
                  kiln_tile_count_cells(shift->old.tiles_z * (double)shift->old.tile_size, set->metres)};
  KilnRect kept = kiln_rect_intersect(old, (KilnRect){0, 0, grid->width, grid->depth});
  for (int z = kept.z; z < kept.z + kept.depth; z++) {
    for (int x = kept.x; x < kept.x + kept.width; x++) {
      const KilnTileKind *kind = kiln_tile_set_get_kind(set, grid->tiles[z][x]);
      gboolean is_at_edge =
          x == kept.x || z == kept.z || x == kept.x + kept.width - 1 || z == kept.z + kept.depth - 1;
      if (is_at_edge && kind != NULL && kind->pattern >= KILN_TILES_EDGES)
        kiln_tile_grid_lay(grid, x, z, (KilnTileChoice){kind});
    }
  }
  kiln_map_write_tiles(shift->transaction, shift->map, layer->node, grid);
}

static void refit_tile_layers(const Shift *shift, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) layers = kiln_map_read_tile_layers(shift->map->xml, NULL);
  for (guint i = 0; i < layers->len; i++) {
    const KilnTileLayer *layer = layers->pdata[i];
    g_autofree KilnTileSet *set =
        layer->set.path != NULL ? kiln_tile_set_load(vfs, layer->set.path, NULL, NULL) : NULL;
    if (set != NULL)
      refit_tile_layer(shift, layer, set);
  }
}

/* Baked light is stretched over the whole map, so it would lie in the wrong place. */
static void remove_bake(const Shift *shift, KilnProject *project)
{
  const char *path = kiln_baked_light_get_path(shift->map->path);
  KilnDocument *bake =
      kiln_vfs_exists(project->vfs, path) ? kiln_project_get_document(project, path, NULL) : NULL;
  if (bake != NULL)
    kiln_transaction_write_file(shift->transaction, bake, NULL);
}

guint kiln_resize_apply(KilnTransaction *transaction, KilnStage *stage, const KilnResize *resize)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnProject *project = kiln_stage_get_project(stage);
  double tile_size = resize->shape.tile_size;
  Shift shift = {
      transaction, map, resize, map->terrain->shape, resize->east * tile_size, resize->north * tile_size};
  if (!moves_edges(resize, &shift.old) && resize->shape.min_height == shift.old.min_height &&
      resize->shape.height_step == shift.old.height_step)
    return 0;

  guint n_fallen = 0;
  if (moves_edges(resize, &shift.old)) {
    g_autoptr(GArray) waters = kiln_world_list_water_sources(kiln_stage_get_world(stage));
    remove_bake(&shift, project);
    n_fallen = shift_entities(&shift, waters);
    shift_cameras(&shift);
    shift_tile_layers(&shift, project->vfs);
    refit_tile_layers(&shift, project->vfs);
  }
  kiln_map_replace_terrain(
      transaction, map, kiln_terrain_dup_reshaped(map->terrain, resize->shape, resize->east, resize->north));
  kiln_map_note_shift(transaction, map, shift.east, shift.north);
  return n_fallen;
}
