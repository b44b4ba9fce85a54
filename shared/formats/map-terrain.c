#include "shared/formats/map-terrain.h"

#include "shared/base/limits.h"
#include "shared/base/number.h"
#include "shared/formats/both-sides.h"
#include "shared/formats/pmp.h"
#include "shared/formats/png.h"
#include "shared/xml/xml-range.h"

/* One PNG file's share of a plane. */
typedef struct {
  KilnPlane plane;
  int x, z;
  KilnRect rect;
  KilnPngLayout layout;
  gsize size;
} Page;

static void add_pages(GArray *pages, const KilnTerrain *terrain, KilnPlane plane)
{
  Page page = {.plane = plane, .layout = plane == KILN_PLANE_HEIGHTS ? KILN_PNG_GREY16 : KILN_PNG_GREY8};
  KilnRect all = kiln_terrain_plane_rect(terrain, plane), grid = kiln_rect_to_cells(all, KILN_PAGE_SIDE);
  for (page.z = 0; page.z < grid.depth; page.z++) {
    for (page.x = 0; page.x < grid.width; page.x++) {
      page.rect = kiln_rect_intersect(
          all, (KilnRect){page.x * KILN_PAGE_SIDE, page.z * KILN_PAGE_SIDE, KILN_PAGE_SIDE, KILN_PAGE_SIDE});
      page.size = (gsize)page.rect.width * page.rect.depth * page.layout;
      g_array_append_val(pages, page);
    }
  }
}

static GArray *list_pages(const KilnTerrain *terrain)
{
  GArray *pages = g_array_new(FALSE, FALSE, sizeof(Page));
  add_pages(pages, terrain, KILN_PLANE_HOLES);
  if (terrain->shape.is_tiled)
    return pages;

  /* Layer 0 has no alpha map. */
  add_pages(pages, terrain, KILN_PLANE_HEIGHTS);
  for (int layer = 1; layer < (int)terrain->layers->len; layer++)
    add_pages(pages, terrain, layer);
  return pages;
}

static char *dup_named_page_path(const char *map_path, const char *id, const Page *page)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map_path);
  /* With hyphens, so that no layer's id can give the same name. */
  if (page->plane == KILN_PLANE_HOLES)
    return g_strdup_printf("%s.terrain/holes-%d-%d.png", stem, page->x, page->z);
  return g_strdup_printf("%s.terrain/%s_%d_%d.png", stem, id, page->x, page->z);
}

static const char *get_page_id(const KilnTerrain *terrain, const Page *page)
{
  return page->plane < 0 ? KILN_HEIGHT_PAGE_ID : kiln_terrain_get_layer(terrain, page->plane)->id;
}

static char *dup_page_path(const KilnTerrain *terrain, const char *map_path, const Page *page)
{
  return dup_named_page_path(map_path, get_page_id(terrain, page), page);
}

static GPtrArray *list_dropped_files(const KilnTerrain *terrain, const char *map_path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(Page));
  add_pages(pages, terrain, 1);
  g_autoptr(GList) ids = g_hash_table_get_keys(terrain->dropped_ids);
  for (GList *id = ids; id != NULL; id = id->next)
    for (guint i = 0; i < pages->len; i++)
      g_ptr_array_add(paths, dup_named_page_path(map_path, id->data, &g_array_index(pages, Page, i)));
  return paths;
}

static char *dup_pmp_path(const char *map_path)
{
  g_autofree char *stem = kiln_path_dup_without_extension(map_path);
  return g_strconcat(stem, ".pmp", NULL);
}

char *kiln_terrain_file_dup_map_path(const char *path)
{
  const char *folder = g_strrstr(path, ".terrain/");
  if (!g_str_has_prefix(path, "maps/") || !kiln_path_has_extension(path, folder != NULL ? ".png" : ".pmp"))
    return NULL;
  g_autofree char *stem =
      folder != NULL ? g_strndup(path, folder - path) : kiln_path_dup_without_extension(path);
  return g_strconcat(stem, ".xml", NULL);
}

/* Without the map's own name, which may change. A NULL `page` is the .pmp. */
static const char *get_conflict_name(const KilnTerrain *terrain, const Page *page)
{
  g_autofree char *name = page != NULL ? dup_page_path(terrain, "", page) : dup_pmp_path("");
  return g_intern_string(name);
}

static void note_conflict(KilnTerrain *terrain, const Page *page, GBytes *file)
{
  GBytes *sides = kiln_both_sides_find(file);
  if (sides != NULL)
    g_hash_table_insert(terrain->conflicts, (gpointer)get_conflict_name(terrain, page), sides);
}

static GBytes *find_conflict(const KilnTerrain *terrain, const Page *page)
{
  gboolean has_any = g_hash_table_size(terrain->conflicts) > 0;
  return has_any ? g_hash_table_lookup(terrain->conflicts, get_conflict_name(terrain, page)) : NULL;
}

GArray *kiln_map_terrain_list_conflicts(const KilnTerrain *terrain)
{
  GArray *conflicts = g_array_new(FALSE, FALSE, sizeof(KilnTerrainConflict));
  if (terrain->shape.is_tiled && find_conflict(terrain, NULL) != NULL) {
    KilnTerrainConflict whole = {get_conflict_name(terrain, NULL), KILN_PLANE_TILES,
                                 kiln_terrain_plane_rect(terrain, KILN_PLANE_TILES)};
    g_array_append_val(conflicts, whole);
  }
  g_autoptr(GArray) pages = list_pages(terrain);
  for (guint i = 0; i < pages->len; i++) {
    const Page *page = &g_array_index(pages, Page, i);
    if (find_conflict(terrain, page) != NULL)
      g_array_append_vals(
          conflicts, &(KilnTerrainConflict){get_conflict_name(terrain, page), page->plane, page->rect}, 1);
  }
  return conflicts;
}

/* A picture starts in the north, and a plane in the south. */
static guint8 *dup_flipped(const Page *page, const guint8 *samples)
{
  return kiln_rows_dup_flipped(samples, (gsize)page->rect.width * page->layout, page->size);
}

/* What a page that is absent stands for: ground that is level at height 0, and no paint or holes. */
static guint8 *dup_absent_page(const KilnTerrain *terrain, const Page *page)
{
  guint16 *samples = g_malloc0(page->size);
  double level = round(-terrain->shape.min_height / terrain->shape.height_step);
  for (gsize i = 0; page->plane == KILN_PLANE_HEIGHTS && i < page->size / sizeof *samples; i++)
    samples[i] = (guint16)CLAMP(level, 0, G_MAXUINT16);
  return (guint8 *)samples;
}

static gboolean load_page(KilnVfs *vfs, KilnTerrain *terrain, const char *map_path, const Page *page,
                          GError **error)
{
  g_autofree char *path = dup_page_path(terrain, map_path, page);
  gboolean exists = kiln_vfs_exists(vfs, path);
  if (!exists && page->plane != KILN_PLANE_HEIGHTS)
    return TRUE;

  g_autofree guint8 *picture = exists ? g_malloc(page->size) : dup_absent_page(terrain, page);
  if (exists) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
    if (bytes == NULL ||
        !kiln_png_decode_grey(path, bytes, page->layout, page->rect.width, page->rect.depth, picture, error))
      return FALSE;
    note_conflict(terrain, page, bytes);
  }

  g_autofree guint8 *samples = dup_flipped(page, picture);
  kiln_terrain_write(terrain, page->plane, page->rect, samples);
  return TRUE;
}

GPtrArray *kiln_map_terrain_list_files(const KilnTerrain *terrain, const char *map_path)
{
  GPtrArray *paths = list_dropped_files(terrain, map_path);
  g_autoptr(GArray) pages = list_pages(terrain);
  for (guint i = 0; i < pages->len; i++)
    g_ptr_array_add(paths, dup_page_path(terrain, map_path, &g_array_index(pages, Page, i)));
  if (terrain->shape.is_tiled)
    g_ptr_array_add(paths, dup_pmp_path(map_path));
  return paths;
}

static gboolean is_id_taken(const KilnTerrain *terrain, const char *id)
{
  for (guint i = 0; i < terrain->layers->len; i++)
    if (g_str_equal(g_array_index(terrain->layers, KilnLayer, i).id, id))
      return TRUE;
  return g_str_equal(id, KILN_HEIGHT_PAGE_ID);
}

int kiln_map_terrain_add_layer(KilnTerrain *terrain, const char *type)
{
  g_autofree char *stem = kiln_path_dup_identifier(type);
  g_autoptr(GString) id = g_string_new(stem);
  for (int number = 2; is_id_taken(terrain, id->str); number++)
    g_string_printf(id, "%s-%d", stem, number);
  return kiln_terrain_add_layer(terrain, (KilnLayer){type, id->str});
}

static gboolean read_shape(const KilnXml *map, KilnNode node, KilnTerrainShape *shape, GError **error)
{
  double tiles_x = 128, tiles_z = 128, tile_size = 1, texels = 4, min_height = -64, max_height = 192;
  if (!kiln_xml_read_in_range(map, node, "tilesx", 1, KILN_MAX_MAP_TILES, &tiles_x, error) ||
      !kiln_xml_read_in_range(map, node, "tilesz", 1, KILN_MAX_MAP_TILES, &tiles_z, error) ||
      !kiln_xml_read_in_range(map, node, "tilesize", 0.01, 200, &tile_size, error) ||
      !kiln_xml_read_in_range(map, node, "texels", 1, KILN_MAX_TEXELS_PER_TILE, &texels, error) ||
      !kiln_xml_read_in_range(map, node, "minheight", -1e5, 1e5, &min_height, error) ||
      !kiln_xml_read_in_range(map, node, "maxheight", min_height + 0.01, 1e5 + 1, &max_height, error))
    return FALSE;

  double range = fmax(max_height - min_height, 0.01);
  *shape = (KilnTerrainShape){(int)tiles_x, (int)tiles_z, (float)tile_size, min_height, range / G_MAXUINT16,
                              (int)texels,  FALSE};
  return TRUE;
}

static gboolean read_layers(const KilnXml *map, KilnNode node, KilnTerrain *terrain, GError **error)
{
  g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
  g_hash_table_add(ids, KILN_HEIGHT_PAGE_ID);
  KILN_XML_FOREACH (child, map, node) {
    if (!kiln_xml_is(map, child, "Layer"))
      continue;
    KilnLayer layer = {kiln_xml_attribute(map, child, "type"), kiln_xml_attribute(map, child, "id"),
                       kiln_xml_origin(map, child)};
    layer.is_hidden = terrain->layers->len > 0 && kiln_text_is_true(kiln_xml_attribute(map, child, "hidden"));
    if (terrain->layers->len == KILN_MAX_GROUND_LAYERS)
      return kiln_fail(error, layer.origin.path, layer.origin.line,
                       _("more than the limit of %d layers of ground"), KILN_MAX_GROUND_LAYERS);
    if (layer.type == NULL || layer.id == NULL || !kiln_path_is_safe(layer.id) ||
        !g_hash_table_add(ids, (gpointer)layer.id))
      return kiln_fail(error, layer.origin.path, layer.origin.line,
                       _("a layer needs a type, and an id of its own"));
    kiln_terrain_add_layer(terrain, layer);
  }

  KilnOrigin origin = kiln_xml_origin(map, node);
  return terrain->layers->len > 0 ||
         kiln_fail(error, origin.path, origin.line, _("the terrain needs at least one <Layer>"));
}

static KilnTerrain *read_description(const KilnXml *map, KilnNode node, GError **error)
{
  KilnTerrainShape shape;
  if (!read_shape(map, node, &shape, error))
    return NULL;
  g_autoptr(KilnTerrain) terrain = kiln_terrain_new(shape);
  return read_layers(map, node, terrain, error) ? g_steal_pointer(&terrain) : NULL;
}

gboolean kiln_map_terrain_check_limits(KilnVfs *vfs, const KilnTerrain *terrain, const char *map_path,
                                       GError **error)
{
  if (!terrain->shape.is_tiled && terrain->layers->len > KILN_MAX_GROUND_LAYERS)
    return kiln_fail(error, map_path, 0, _("more than the limit of %d layers of ground"),
                     KILN_MAX_GROUND_LAYERS);
  g_autoptr(GArray) pages = list_pages(terrain);
  guint n_stored = 0;
  for (guint i = 0; pages->len > KILN_MAX_TERRAIN_PAGES && i < pages->len; i++) {
    g_autofree char *path = dup_page_path(terrain, map_path, &g_array_index(pages, Page, i));
    n_stored += kiln_vfs_exists(vfs, path);
    if (n_stored > KILN_MAX_TERRAIN_PAGES)
      return kiln_fail(error, map_path, 0, _("more than the limit of %d pages of terrain"),
                       KILN_MAX_TERRAIN_PAGES);
  }
  return TRUE;
}

static gboolean load_pages(KilnVfs *vfs, KilnTerrain *terrain, KilnOrigin origin, GError **error)
{
  if (!kiln_map_terrain_check_limits(vfs, terrain, origin.path, error))
    return FALSE;
  g_autoptr(GArray) pages = list_pages(terrain);
  for (guint i = 0; i < pages->len; i++) {
    const Page *page = &g_array_index(pages, Page, i);
    g_autoptr(GError) failure = NULL;
    if (load_page(vfs, terrain, origin.path, page, &failure))
      continue;

    /* Nothing could stand in for heights, and the first brush stroke would overwrite them. */
    if (page->plane == KILN_PLANE_HEIGHTS) {
      g_propagate_error(error, g_steal_pointer(&failure));
      return FALSE;
    }
    kiln_problems_add_error(terrain->flaws, failure,
                            page->plane < 0 ? origin
                                            : g_array_index(terrain->layers, KilnLayer, page->plane).origin);
  }
  g_hash_table_remove_all(terrain->unsaved_pages);
  return TRUE;
}

static KilnTerrain *load_flat(const KilnXml *map, KilnNode node, GError **error)
{
  const int max_patches = KILN_MAX_MAP_TILES / KILN_PMP_PATCH_TILES;
  double patches = 9, priority = 0, height = 16384;
  if (!kiln_xml_read_in_range(map, node, "patches", 1, max_patches, &patches, error) ||
      !kiln_xml_read_in_range(map, node, "priority", G_MININT32, G_MAXINT32, &priority, error) ||
      !kiln_xml_read_in_range(map, node, "height", 0, G_MAXUINT16, &height, error))
    return NULL;

  const char *texture = kiln_xml_attribute(map, node, "texture");
  KilnLayer layer = {.type = texture != NULL ? texture : "grass1_spring",
                     .origin = kiln_xml_origin(map, node)};
  return kiln_pmp_new_flat((int)patches, layer, (gint32)priority, (guint16)height);
}

static KilnTerrain *load_tiled(KilnVfs *vfs, const KilnXml *map, KilnNode node, GError **error)
{
  g_autofree char *path = dup_pmp_path(kiln_xml_origin(map, node).path);
  if (node != 0 && !kiln_vfs_exists(vfs, path))
    return load_flat(map, node, error);
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  KilnTerrain *terrain = bytes != NULL ? kiln_pmp_decode(path, bytes, error) : NULL;
  if (terrain != NULL)
    note_conflict(terrain, NULL, bytes);
  return terrain;
}

KilnTerrain *kiln_map_terrain_load(KilnVfs *vfs, const KilnXml *map, GError **error)
{
  KilnNode node = kiln_xml_child(map, kiln_xml_root(map), "Terrain");
  gboolean is_tiled = node == 0 || kiln_xml_attribute(map, node, "patches") != NULL;
  g_autoptr(KilnTerrain) terrain =
      is_tiled ? load_tiled(vfs, map, node, error) : read_description(map, node, error);
  if (terrain == NULL || !load_pages(vfs, terrain, kiln_xml_origin(map, node), error))
    return NULL;
  return g_steal_pointer(&terrain);
}

/* NULL for a page that need not be stored. */
static GBytes *encode_page(const KilnTerrain *terrain, const Page *page)
{
  g_autofree guint8 *samples = g_malloc(page->size);
  kiln_terrain_read(terrain, page->plane, page->rect, samples);
  g_autofree guint8 *absent = dup_absent_page(terrain, page);
  GBytes *conflict = find_conflict(terrain, page);
  if (conflict == NULL && memcmp(samples, absent, page->size) == 0)
    return NULL;
  g_autofree guint8 *picture = dup_flipped(page, samples);
  return kiln_both_sides_append(kiln_png_encode(page->layout, page->rect.width, page->rect.depth, picture),
                                conflict);
}

void kiln_map_terrain_collect_changes(const KilnTerrain *terrain, const char *map_path, GHashTable *files)
{
  /* A layer that came back has had all its paint written again, so its pages take these entries' place. */
  g_autoptr(GPtrArray) dropped = list_dropped_files(terrain, map_path);
  for (guint i = 0; i < dropped->len; i++)
    g_hash_table_replace(files, g_strdup(dropped->pdata[i]), NULL);

  guint n_unwritten = g_hash_table_size(terrain->unsaved_pages);
  g_autoptr(GArray) pages = list_pages(terrain);
  for (guint i = 0; i < pages->len; i++) {
    const Page *page = &g_array_index(pages, Page, i);
    if (!g_hash_table_contains(terrain->unsaved_pages, kiln_terrain_page_key(page->plane, page->x, page->z)))
      continue;
    g_hash_table_replace(files, dup_page_path(terrain, map_path, page), encode_page(terrain, page));
    n_unwritten--;
  }
  if (terrain->shape.is_tiled && n_unwritten > 0)
    g_hash_table_replace(files, dup_pmp_path(map_path),
                         kiln_both_sides_append(kiln_pmp_encode(terrain), find_conflict(terrain, NULL)));
}
