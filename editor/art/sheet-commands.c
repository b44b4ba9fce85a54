/* The commands that start a sprite or a tile set from a picture, and a map for tiles. */
#include "editor/art/slicing.h"
#include "editor/project/generate.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"
#include "shared/base/number.h"
#include "shared/formats/actor.h"
#include "shared/formats/image.h"
#include "shared/formats/sprite.h"
#include "shared/formats/terrain-type.h"
#include "shared/formats/tile-set.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

enum {
  LARGEST_PIXEL_ART = 64, /* Pixels across a frame. */
  MOST_ROWS_IN_VIEW = 24
};

typedef struct {
  KilnSlicing slicing;
  int frame_width, frame_height;
  char *elements; /* That name the picture, and say how it is cut. */
} Sheet;

static void sheet_clear(Sheet *sheet)
{
  g_free(sheet->elements);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

static gboolean cut_picture(const KilnCall *call, KilnSlicing (*guess)(const guint8 *, int, int),
                            Sheet *sheet, GError **error)
{
  const char *path = call->arguments[1].file.path;
  if (path == NULL)
    return kiln_fail(error, NULL, 0, _("Choose a picture"));
  g_autoptr(KilnImage) image = kiln_image_load(call->project->vfs, path, error);
  if (image == NULL)
    return FALSE;

  g_autoptr(GBytes) pixels = kiln_image_dup_rgba(image, 0);
  int width = image->levels[0].width, height = image->levels[0].height;
  sheet->slicing = guess(g_bytes_get_data(pixels, NULL), width, height);
  sheet->frame_width = width / sheet->slicing.columns;
  sheet->frame_height = height / sheet->slicing.rows;
  g_autofree char *escaped = g_markup_escape_text(path, -1);
  sheet->elements = g_strdup_printf("  <texture>%s</texture>\n  <sheet columns=\"%d\" rows=\"%d\"/>\n%s",
                                    escaped, sheet->slicing.columns, sheet->slicing.rows,
                                    sheet->frame_width <= LARGEST_PIXEL_ART ? "  <pixel_art/>\n" : "");
  return TRUE;
}

G_GNUC_PRINTF(3, 4) static void add_file(GHashTable *files, const char *path, const char *format, ...)
{
  GString *text = g_string_new(DECLARATION);
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(text, format, arguments);
  va_end(arguments);
  g_hash_table_insert(files, g_strdup(path), g_string_free_to_bytes(text));
}

static gboolean create_sprite(KilnCall *call, GError **error)
{
  g_auto(Sheet) sheet = {0};
  g_autofree char *path = kiln_new_file_dup_path(call, KILN_SPRITE_FOLDER, ".xml", error);
  g_autofree char *actor =
      path != NULL ? kiln_new_file_dup_path(call, KILN_ACTOR_FOLDER "sprites/", ".xml", error) : NULL;
  if (actor == NULL || !cut_picture(call, kiln_slicing_guess_by_gaps, &sheet, error))
    return FALSE;

  g_autoptr(GHashTable) files = kiln_file_set_new();
  double height = CLAMP(round(100.0 * sheet.frame_height / sheet.frame_width) / 100, 0.01, 1000);
  add_file(files, path, "<sprite version=\"1\">\n%s  <size width=\"1\" height=\"%s\"/>\n</sprite>\n",
           sheet.elements, kiln_number_format(height).text);
  add_file(files, actor,
           "<actor version=\"1\">\n  <group>\n    <variant>\n      <sprite file=\"%s\"/>\n    </variant>\n"
           "  </group>\n</actor>\n",
           path + strlen(KILN_SPRITE_FOLDER));
  call->notice = g_strdup_printf(_("Place it as the actor %s"), actor);
  return kiln_new_file_write(call, files, path, error);
}

static gboolean create_tile_set(KilnCall *call, GError **error)
{
  g_auto(Sheet) sheet = {0};
  g_autofree char *path = kiln_new_file_dup_path(call, KILN_TILE_SET_FOLDER, ".xml", error);
  if (path == NULL || !cut_picture(call, kiln_slicing_guess_by_seams, &sheet, error))
    return FALSE;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  add_file(files, path, "<tileset version=\"1\">\n%s  <size width=\"1\"/>\n</tileset>\n", sheet.elements);
  return kiln_new_file_write(call, files, path, error);
}

/* What shows where no tile lies. NULL if the project has no ground types. */
static const char *choose_ground(KilnVfs *vfs)
{
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(types), (GCompareFunc)strcmp);
  return names != NULL ? g_intern_string(names->data) : NULL;
}

static char *dup_top_camera(int columns, int rows, double metres)
{
  double span = CLAMP(MIN(rows, MOST_ROWS_IN_VIEW) * metres, KILN_LEAST_SPAN, KILN_MOST_SPAN);
  return g_strdup_printf(
      "  <Camera>\n    <Position x=\"%s\" y=\"%s\" z=\"%s\"/>\n    <Rotation angle=\"0\"/>\n"
      "    <Declination angle=\"1.5708\"/>\n    <Orthographic span=\"%s\"/>\n  </Camera>\n",
      kiln_number_format(columns * metres / 2).text, kiln_number_format(span).text,
      kiln_number_format(rows * metres / 2).text, kiln_number_format(span).text);
}

static gboolean create_map(KilnCall *call, GError **error)
{
  KilnVfs *vfs = call->project->vfs;
  const char *set_path = call->arguments[1].file.path, *ground = choose_ground(vfs);
  g_autofree char *path = kiln_new_file_dup_path(call, "maps/", ".xml", error);
  if (path == NULL)
    return FALSE;
  if (set_path == NULL || !g_str_has_prefix(set_path, KILN_TILE_SET_FOLDER))
    return kiln_fail(error, NULL, 0, _("Choose a tile set; New Tile Set makes one from a picture"));
  if (ground == NULL)
    return kiln_fail(error, NULL, 0, _("A map lies on ground, and there is no ground type yet"));
  g_autofree KilnTileSet *set = kiln_tile_set_load(vfs, set_path, NULL, error);
  if (set == NULL)
    return FALSE;

  int columns = (int)call->arguments[2].number, rows = (int)call->arguments[3].number;
  g_autofree char *layers =
      g_markup_printf_escaped("  <Terrain tilesx=\"%d\" tilesz=\"%d\" tilesize=\"%s\" texels=\"1\" "
                              "minheight=\"-32\" maxheight=\"96\">\n"
                              "    <Layer id=\"%s\" type=\"%s\"/>\n  </Terrain>\n  <TileLayers>\n"
                              "    <TileLayer name=\"floor\" set=\"%s\" order=\"-1\"/>\n  </TileLayers>\n",
                              columns, rows, kiln_number_format(set->metres).text, ground, ground,
                              set_path + strlen(KILN_TILE_SET_FOLDER));
  g_autofree char *camera = dup_top_camera(columns, rows, set->metres);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  add_file(files, path, "<Scenario version=\"7\" kiln=\"%d\">\n%s%s  <Entities/>\n</Scenario>\n",
           KILN_MAP_FORMAT, layers, camera);
  if (!kiln_generate_add_map(call->project, path, files, error))
    return FALSE;
  call->map_to_show = g_strdup(path);
  call->result = g_strdup(path);
  return TRUE;
}

#define NAME_PARAMETER                                                                                       \
  {                                                                                                          \
    "name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the file, with “/” after a folder")                  \
  }

static const KilnField of_sheet[] = {
    NAME_PARAMETER,
    {"picture", N_("Picture"), KILN_FIELD_FILE, .folder = "art/textures/",
     .help = N_("A sheet of frames under art/textures/")},
};

static const KilnField of_map[] = {
    NAME_PARAMETER,
    {"tile_set", N_("Tile set"), KILN_FIELD_FILE, .folder = KILN_TILE_SET_FOLDER,
     .help = N_("A file under art/tiles/, for its first layer")},
    {"columns", N_("Columns"), KILN_FIELD_INTEGER, "64", 4, KILN_MAX_TILE_CELLS,
     .help = N_("Tiles from west to east")},
    {"rows", N_("Rows"), KILN_FIELD_INTEGER, "64", 4, KILN_MAX_TILE_CELLS,
     .help = N_("Tiles from south to north")},
};

#define NEW(command, title, text, fields, function)                                                          \
  {                                                                                                          \
    .name = (command), .label = (title), .help = (text), .section = KILN_SECTION_PROJECT,                    \
    .needs_no_map = TRUE, .parameters = (fields), .n_parameters = G_N_ELEMENTS(fields), .run = (function)    \
  }

const KilnCommand kiln_sheet_commands[] = {
    NEW("new-sprite", N_("New Sprite"),
        N_("Cut a picture into the frames of a sprite, with an actor under “sprites” that places it"),
        of_sheet, create_sprite),
    NEW("new-tile-set", N_("New Tile Set"), N_("Cut a picture into tiles to lay on maps"), of_sheet,
        create_tile_set),
    NEW("new-tile-map", N_("New 2D Map"), N_("Start a level map of tiles, seen from straight above"), of_map,
        create_map),
    {NULL},
};
