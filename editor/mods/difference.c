#include "editor/mods/difference.h"

#include "editor/assets/kinds.h"
#include "shared/formats/map.h"
#include "shared/schema/templates.h"
#include "shared/vfs/stack.h"

/* Takes `before` and `after`. A value that is the same in both is passed over. */
static void add_value(KilnDifference *difference, const char *name, char *before, char *after)
{
  if (g_strcmp0(before, after) == 0) {
    g_free(before);
    g_free(after);
    return;
  }
  KilnValueChange value = {g_strdup(name), before, after};
  g_array_append_val(difference->values, value);
}

static void add_note(KilnDifference *difference, char *note)
{
  g_ptr_array_add(difference->notes, note);
}

typedef struct {
  KilnDifference *difference;
  const KilnParam *before, *after;
} Comparison;

static void compare_new_value(const char *path, const KilnParam *param, gpointer data)
{
  const Comparison *comparison = data;
  add_value(comparison->difference, path, g_strdup(kiln_param_get(comparison->before, path, NULL)),
            g_strdup(param->value));
}

static void compare_old_value(const char *path, const KilnParam *param, gpointer data)
{
  const Comparison *comparison = data;
  if (kiln_param_find(comparison->after, path) == NULL)
    add_value(comparison->difference, path, g_strdup(param->value), NULL);
}

static void compare_templates(KilnDifference *difference, KilnVfs *below, KilnVfs *vfs, const char *path)
{
  g_autofree char *name = kiln_template_dup_name(path);
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnTemplates) old = kiln_templates_new(below, problems);
  g_autoptr(KilnTemplates) new = kiln_templates_new(vfs, problems);
  g_autoptr(GError) error = NULL;
  kiln_templates_get_layers(new, name, &error);
  if (error != NULL) {
    add_note(difference, g_strdup(error->message));
    return;
  }
  Comparison comparison = {difference, kiln_templates_get(old, name, (KilnOrigin){0}),
                           kiln_templates_get(new, name, (KilnOrigin){0})};
  kiln_param_visit_values(comparison.after, compare_new_value, &comparison);
  kiln_param_visit_values(comparison.before, compare_old_value, &comparison);
  if (difference->values->len == 0)
    add_note(difference, g_strdup(_("Every value comes out as it was.")));
}

/* From each uid to its entity's source. */
static GHashTable *index_entities(const KilnXml *map)
{
  GHashTable *sources = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map))
    g_hash_table_replace(sources, GUINT_TO_POINTER(kiln_map_read_id(map, node)),
                         kiln_xml_dup_source(map, node));
  return sources;
}

static void compare_entities(KilnDifference *difference, const KilnXml *old_map, const KilnXml *new_map)
{
  g_autoptr(GHashTable) old = index_entities(old_map);
  g_autoptr(GHashTable) new = index_entities(new_map);
  guint n_added = 0, n_changed = 0;
  GHashTableIter iter;
  gpointer id, source;
  g_hash_table_iter_init(&iter, new);
  while (g_hash_table_iter_next(&iter, &id, &source)) {
    const char *old_source = g_hash_table_lookup(old, id);
    n_added += old_source == NULL;
    n_changed += old_source != NULL && !g_str_equal(old_source, source);
  }
  guint n_removed = g_hash_table_size(old) + n_added - g_hash_table_size(new);
  if (n_added + n_changed + n_removed > 0)
    add_note(difference, g_strdup_printf(_("Entities added: %u, changed: %u, removed: %u."), n_added,
                                         n_changed, n_removed));
}

static void compare_heights(KilnDifference *difference, const KilnTerrain *old, const KilnTerrain *new)
{
  gsize count = (gsize)(old->shape.tiles_x + 1) * (old->shape.tiles_z + 1);
  guint n_moved = 0;
  double furthest = 0;
  for (gsize i = 0; i < count; i++) {
    double rise = new->shape.min_height + new->heights[i] * new->shape.height_step -
                  (old->shape.min_height + old->heights[i] * old->shape.height_step);
    n_moved += fabs(rise) > new->shape.height_step / 2;
    furthest = fmax(furthest, fabs(rise));
  }
  if (n_moved > 0)
    add_note(
        difference,
        g_strdup_printf(ngettext("The ground has another height at %u point, by %.2f m.",
                                 "The ground has another height at %u points, by up to %.2f m.", n_moved),
                        n_moved, furthest));
}

static gboolean is_painted_alike(const KilnTerrain *old, const KilnTerrain *new)
{
  if (old->shape.is_tiled != new->shape.is_tiled || old->layers->len != new->layers->len ||
      old->shape.texels_per_tile != new->shape.texels_per_tile)
    return FALSE;
  if (old->shape.is_tiled) {
    for (gsize i = 0; i < (gsize)old->shape.tiles_x * old->shape.tiles_z; i++)
      if (kiln_terrain_get_layer(old, old->tiles[i].layer)->type !=
          kiln_terrain_get_layer(new, new->tiles[i].layer)->type)
        return FALSE;
    return TRUE;
  }
  KilnRect rect = kiln_terrain_plane_rect(old, 1);
  gsize size = (gsize)rect.width * rect.depth;
  g_autofree guint8 *old_alpha = g_malloc(size), *new_alpha = g_malloc(size);
  for (KilnPlane layer = 1; layer < (int)old->layers->len; layer++) {
    kiln_terrain_read(old, layer, rect, old_alpha);
    kiln_terrain_read(new, layer, rect, new_alpha);
    if (memcmp(old_alpha, new_alpha, size) != 0)
      return FALSE;
  }
  return TRUE;
}

static char *dup_tiles(const KilnTerrain *terrain)
{
  return g_strdup_printf("%d × %d", terrain->shape.tiles_x, terrain->shape.tiles_z);
}

static void compare_maps(KilnDifference *difference, KilnVfs *below, KilnVfs *vfs, const char *path)
{
  g_autoptr(KilnXml) old_map = kiln_map_load(below, path, NULL);
  g_autoptr(KilnXml) new_map = kiln_map_load(vfs, path, NULL);
  if (old_map == NULL || new_map == NULL)
    return;
  compare_entities(difference, old_map, new_map);
  g_autoptr(KilnTerrain) old = kiln_map_terrain_load(below, old_map, NULL);
  g_autoptr(KilnTerrain) new = kiln_map_terrain_load(vfs, new_map, NULL);
  if (old == NULL || new == NULL)
    return;
  add_value(difference, _("Tiles"), dup_tiles(old), dup_tiles(new));
  if (old->shape.tiles_x != new->shape.tiles_x || old->shape.tiles_z != new->shape.tiles_z)
    return;
  compare_heights(difference, old, new);
  if (!is_painted_alike(old, new))
    add_note(difference, g_strdup(_("The ground is painted differently.")));
}

/* `vfs` may be NULL. */
static GBytes *read_stored(KilnVfs *vfs, const char *path)
{
  g_autofree char *stored = vfs != NULL ? kiln_file_dup_stored_path(vfs, path) : NULL;
  return stored != NULL ? kiln_vfs_read(vfs, stored, NULL) : NULL;
}

/* "" for an absent file, and NULL for one that is no text. */
static char *dup_text(GBytes *bytes)
{
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
  if (size == 0)
    return g_strdup("");
  return memchr(data, '\0', size) == NULL ? g_utf8_make_valid(data, (gssize)size) : NULL;
}

static char *dup_size(GBytes *bytes)
{
  return bytes != NULL ? g_format_size(g_bytes_get_size(bytes)) : NULL;
}

static KilnImage *decode(const char *path, GBytes *bytes)
{
  g_autoptr(KilnImage) image = bytes != NULL ? kiln_image_decode(path, bytes, NULL) : NULL;
  if (image == NULL)
    return NULL;
  return kiln_image_new_rgba(image->levels[0].width, image->levels[0].height, kiln_image_dup_rgba(image, 0));
}

static void compare_contents(KilnDifference *difference, const char *path, GBytes *old, GBytes *new,
                             gboolean wants_pictures)
{
  g_autofree char *old_text = dup_text(old), *new_text = dup_text(new);
  if (old_text != NULL && new_text != NULL) {
    difference->lines = kiln_diff_lines(old_text, new_text);
    return;
  }
  if (wants_pictures) {
    difference->old_picture = decode(path, old);
    difference->new_picture = decode(path, new);
  }
  if (difference->old_picture != NULL || difference->new_picture != NULL)
    return;
  add_value(difference, _("File size"), dup_size(old), dup_size(new));
  if (difference->values->len == 0)
    add_note(difference, g_strdup(_("The contents differ.")));
}

static void value_clear(gpointer data)
{
  KilnValueChange *value = data;
  g_free(value->name);
  g_free(value->before);
  g_free(value->after);
}

KilnDifference *kiln_difference_new(KilnVfs *vfs, const KilnModChange *change, gboolean wants_pictures)
{
  KilnDifference *difference = g_new0(KilnDifference, 1);
  difference->values = g_array_new(FALSE, FALSE, sizeof(KilnValueChange));
  g_array_set_clear_func(difference->values, value_clear);
  difference->notes = g_ptr_array_new_with_free_func(g_free);

  g_autoptr(KilnVfs) below = kiln_vfs_new_below_top(vfs);
  gboolean has_both = below != NULL && change->action != KILN_MOD_ADDS && change->action != KILN_MOD_DELETES;
  if (has_both && g_str_has_prefix(change->path, KILN_TEMPLATE_FOLDER) &&
      kiln_path_has_extension(change->path, ".xml"))
    compare_templates(difference, below, vfs, change->path);
  else if (has_both && kiln_path_is_map(change->path))
    compare_maps(difference, below, vfs, change->path);

  const char *path = change->action == KILN_MOD_PATCHES ? change->files->pdata[0] : change->path;
  g_autoptr(GBytes) old = read_stored(below, path);
  g_autoptr(GBytes) new = read_stored(vfs, path);
  if (old == NULL && new == NULL && change->action == KILN_MOD_DELETES)
    add_note(difference, g_strdup(_("Every inherited file in this folder is deleted.")));
  else
    compare_contents(difference, path, old, new, wants_pictures);
  return difference;
}

void kiln_difference_free(KilnDifference *difference)
{
  if (difference == NULL)
    return;
  g_array_unref(difference->values);
  g_ptr_array_unref(difference->notes);
  g_clear_pointer(&difference->lines, g_array_unref);
  kiln_image_free(difference->old_picture);
  kiln_image_free(difference->new_picture);
  g_free(difference);
}
