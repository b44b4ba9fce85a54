#include "editor/ui/tile-items.h"

#include "editor/art/frame-runs.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/selection.h"
#include "editor/tools/tile-hand.h"
#include "runtime/render/placeholders.h"

/* Its texts are interned, and `kind` may be NULL. */
typedef struct {
  const char *set, *kind;
  guint16 frame;
} Tile;

typedef struct {
  KilnSheet sheet;
  gsize width, height;
  GBytes *pixels;
} Picture;

static const char *intern_key(Tile tile)
{
  g_autofree char *key = tile.kind != NULL ? g_strdup_printf(KILN_TILE_PREFIX "%s|=%s", tile.set, tile.kind)
                                           : g_strdup_printf(KILN_TILE_PREFIX "%s|%d", tile.set, tile.frame);
  return g_intern_string(key);
}

static Tile parse_key(const char *key)
{
  const char *start = key + strlen(KILN_TILE_PREFIX), *kind = strstr(start, "|=");
  const char *bar = kind != NULL ? kind : strrchr(key, '|');
  g_autofree char *set = g_strndup(start, bar - start);
  return (Tile){g_intern_string(set), kind != NULL ? g_intern_string(kind + strlen("|=")) : NULL,
                (guint16)g_ascii_strtoull(bar + 1, NULL, 10)};
}

/* Without a set, or a picture that can be read, every frame is a chequer. */
static Picture load_picture(KilnVfs *vfs, const KilnTileSet *set)
{
  KilnSheet sheet = set != NULL ? set->sheet : (KilnSheet){0};
  g_autoptr(KilnImage) image =
      sheet.texture.path != NULL ? kiln_image_load(vfs, sheet.texture.path, NULL) : NULL;
  if (image == NULL) {
    image = kiln_placeholder_chequer_new();
    sheet.columns = sheet.rows = 1;
  }
  return (Picture){sheet, image->levels[0].width, image->levels[0].height, kiln_image_dup_rgba(image, 0)};
}

/* The pixel nearest to one of `side` each way in a frame, which keeps pixel art crisp. */
static const guint8 *get_pixel(const Picture *picture, int frame, gsize x, gsize y, gsize side)
{
  gsize columns = picture->sheet.columns, rows = picture->sheet.rows;
  gsize row = (frame / columns % rows * side + y) * picture->height / rows / side;
  gsize column = (frame % columns * side + x) * picture->width / columns / side;
  return (const guint8 *)g_bytes_get_data(picture->pixels, NULL) + 4 * (row * picture->width + column);
}

static gboolean is_blank(const Picture *picture, int frame)
{
  gsize side = MAX(picture->width / picture->sheet.columns, picture->height / picture->sheet.rows);
  for (gsize i = 0; i < side * side; i++)
    if (get_pixel(picture, frame, i % side, i / side, side)[3] != 0)
      return FALSE;
  return TRUE;
}

static void list_set(GPtrArray *kinds, GPtrArray *frames, KilnVfs *vfs, const char *path)
{
  const char *name = path + strlen(KILN_TILE_SET_FOLDER);
  g_autofree KilnTileSet *set = kiln_tile_set_load(vfs, path, NULL, NULL);
  g_autofree char *set_title = kiln_template_dup_title(name);
  if (set == NULL)
    return;
  for (const KilnTileKind *kind = set->kinds; kind < set->kinds + set->n_kinds; kind++) {
    g_autofree char *title = kiln_template_dup_title(kind->name);
    kiln_items_add(kinds, title, NULL, intern_key((Tile){name, kind->name}), 0);
  }

  Picture picture = load_picture(vfs, set);
  for (int frame = 0; frame < kiln_sheet_count_frames(&set->sheet);
       frame += set->frames[frame].kind == NULL ? set->frames[frame].n_frames : 1) {
    if (set->frames[frame].kind != NULL || is_blank(&picture, frame))
      continue;
    g_autofree char *title = g_strdup_printf("%s %d", set_title, frame);
    kiln_items_add(frames, title, NULL, intern_key((Tile){name, NULL, (guint16)frame}), 0);
  }
  g_bytes_unref(picture.pixels);
}

void kiln_tile_items_list(GPtrArray *items, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TILE_SET_FOLDER, ".xml");
  GPtrArray *frames = kiln_items_new();
  for (guint i = 0; i < paths->len; i++)
    list_set(items, frames, vfs, paths->pdata[i]);
  g_ptr_array_extend_and_steal(items, frames);
}

const char *kiln_tile_items_get_held_key(KilnToolbox *toolbox)
{
  Tile tile = {kiln_option_get_name(toolbox, &kiln_tile_set), kiln_option_get_name(toolbox, &kiln_tile_kind),
               (guint16)kiln_option_get_number(toolbox, &kiln_tile_number)};
  return tile.set != NULL ? intern_key(tile) : NULL;
}

void kiln_tile_items_take_up(KilnToolbox *toolbox, const char *key)
{
  Tile tile = parse_key(key);
  kiln_toolbox_set_tool(toolbox, &kiln_tile_tool);
  kiln_tile_hand_take(toolbox, tile.set, tile.kind, tile.frame);
}

/* A kind is shown as a square patch that tells how it is laid. */
static const char *const *choose_patch(const KilnTileKind *kind)
{
  static const char *const patches[][4] = {[KILN_TILES_SINGLE] = {"#"},
                                           [KILN_TILES_RANDOM] = {"##", "##"},
                                           [KILN_TILES_EDGES] = {"###", "#.#", "###"},
                                           [KILN_TILES_BLOB] = {"###", "###", "###"}};
  return patches[kind->pattern];
}

GdkTexture *kiln_tile_picture_new(KilnVfs *vfs, const char *key, int side)
{
  Tile tile = parse_key(key);
  g_autofree KilnTileSet *set =
      kiln_tile_set_load(vfs, kiln_path_intern(KILN_TILE_SET_FOLDER, tile.set), NULL, NULL);
  const KilnTileKind *kind =
      set != NULL && tile.kind != NULL ? kiln_tile_set_find_kind(set, tile.kind) : NULL;
  const KilnTileKind lone = {.first = tile.frame};
  if (kind == NULL)
    kind = &lone;

  Picture picture = load_picture(vfs, set);
  const char *const *patch = choose_patch(kind);
  int n_cells = (int)strlen(patch[0]);
  gsize stride = (gsize)side * 4;
  guint8 *rgba = g_malloc0(side * stride);
  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++) {
      guint16 frame = kiln_tile_kind_sample(kind, patch, x * n_cells / side, y * n_cells / side);
      if (frame != KILN_NO_TILE)
        memcpy(rgba + y * stride + (gsize)4 * x,
               get_pixel(&picture, frame, x * n_cells % side, y * n_cells % side, side), 4);
    }
  }
  g_bytes_unref(picture.pixels);
  g_autoptr(GBytes) pixels = g_bytes_new_take(rgba, side * stride);
  return gdk_memory_texture_new(side, side, GDK_MEMORY_R8G8B8A8, pixels, stride);
}
