#include "editor/cli/heightmap.h"

#include "editor/cli/cli.h"
#include "editor/project/generate.h"
#include "editor/project/new-map.h"
#include "shared/base/number.h"

void kiln_heightmap_flags_add(KilnHeightmapFlags *flags, GOptionContext *context)
{
  const GOptionEntry entries[] = {
      {"heightmap", 0, 0, G_OPTION_ARG_FILENAME, &flags->map_path,
       _("Make this new map from one PNG or raw heightmap"), "PATH"},
      {"max-height", 0, 0, G_OPTION_ARG_STRING, &flags->max_height, _("The metres that white stands for"),
       "M"},
      {"min-height", 0, 0, G_OPTION_ARG_STRING, &flags->min_height, _("The metres that black stands for (0)"),
       "M"},
      {"tile-size", 0, 0, G_OPTION_ARG_STRING, &flags->tile_size, _("The metres between pixels (1)"), "M"},
      {"biome", 0, 0, G_OPTION_ARG_STRING, &flags->biome, _("Paint and light it as this biome (the first)"),
       "NAME"},
      {"smooth", 0, 0, G_OPTION_ARG_NONE, &flags->smooths, _("Round off the steps of an 8-bit heightmap"),
       NULL},
      {"raw-size", 0, 0, G_OPTION_ARG_STRING, &flags->raw_size, _("The samples of a raw heightmap"), "WxH"},
      {"byte-order", 0, 0, G_OPTION_ARG_STRING, &flags->byte_order, _("Of a raw heightmap"), "little|big"},
      {NULL}};
  g_option_context_add_main_entries(context, entries, NULL);
}

void kiln_heightmap_flags_clear(KilnHeightmapFlags *flags)
{
  g_free(flags->map_path);
  g_free(flags->max_height);
  g_free(flags->min_height);
  g_free(flags->tile_size);
  g_free(flags->biome);
  g_free(flags->raw_size);
  g_free(flags->byte_order);
}

gboolean kiln_heightmap_flags_are_used(const KilnHeightmapFlags *flags)
{
  return flags->map_path != NULL || flags->max_height != NULL || flags->min_height != NULL ||
         flags->tile_size != NULL || flags->biome != NULL || flags->raw_size != NULL ||
         flags->byte_order != NULL || flags->smooths;
}

static gboolean parse_byte_order(const char *text, KilnByteOrder *order, GError **error)
{
  for (*order = 0; kiln_byte_order_names[*order] != NULL; (*order)++)
    if (text == NULL || g_str_equal(text, kiln_byte_order_names[*order]))
      return TRUE;
  return kiln_fail(error, NULL, 0, _("--byte-order takes little or big"));
}

static gboolean parse_raw_size(const char *text, KilnHeightmapSource *source, GError **error)
{
  if (text == NULL)
    return TRUE;
  g_auto(GStrv) sides = g_strsplit(text, "x", -1);
  guint64 width, depth;
  if (g_strv_length(sides) != 2 ||
      !g_ascii_string_to_unsigned(sides[0], 10, 1, KILN_MAX_IMAGE_SIDE, &width, NULL) ||
      !g_ascii_string_to_unsigned(sides[1], 10, 1, KILN_MAX_IMAGE_SIDE, &depth, NULL))
    return kiln_fail(error, NULL, 0, _("--raw-size is like 513x257"));
  source->raw_width = (int)width;
  source->raw_depth = (int)depth;
  return TRUE;
}

static gboolean parse_metres(const char *flag, const char *text, double *metres, GError **error)
{
  return text == NULL || kiln_number_parse(text, metres) ||
         kiln_fail(error, NULL, 0, _("%s takes a number of metres, not “%s”"), flag, text);
}

static gboolean parse_flags(const KilnHeightmapFlags *flags, KilnHeightmapSource *source,
                            KilnMapRecipe *recipe, GError **error)
{
  if (flags->map_path == NULL || flags->max_height == NULL)
    return kiln_fail(error, NULL, 0, _("a heightmap needs both --heightmap PATH and --max-height M"));
  return parse_metres("--max-height", flags->max_height, &recipe->white, error) &&
         parse_metres("--min-height", flags->min_height, &recipe->black, error) &&
         parse_metres("--tile-size", flags->tile_size, &recipe->tile_size, error) &&
         kiln_map_check_height_range(recipe->black, recipe->white, error) &&
         parse_raw_size(flags->raw_size, source, error) &&
         parse_byte_order(flags->byte_order, &source->byte_order, error);
}

static KilnHeightmap *read_heightmap(const KilnHeightmapSource *source, GError **error)
{
  g_autoptr(GError) failure = NULL;
  KilnHeightmap *heightmap = kiln_heightmap_read(source, &failure);
  if (g_error_matches(failure, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_SIZE))
    kiln_fail(error, NULL, 0, _("%s with --raw-size WxH"), failure->message);
  else if (g_error_matches(failure, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_BYTE_ORDER))
    kiln_fail(error, NULL, 0, _("%s with --byte-order little or --byte-order big"), failure->message);
  else if (failure != NULL)
    g_propagate_error(error, g_steal_pointer(&failure));
  else if (MAX(heightmap->width, heightmap->depth) > KILN_MAX_MAP_TILES + 1)
    kiln_fail(error, source->filename, 0,
              _("it has %d×%d pixels, and a map has at most %d vertices each way"), heightmap->width,
              heightmap->depth, KILN_MAX_MAP_TILES + 1);
  else
    return heightmap;
  kiln_heightmap_free(heightmap);
  return NULL;
}

static void print_remarks(const KilnHeightmapSource *source, const KilnHeightmap *heightmap)
{
  if (heightmap->is_coarse && !source->smooths)
    g_printerr(_("%s: warning: an 8-bit heightmap gives stepped slopes; --smooth rounds them off\n"),
               source->filename);
  if (!heightmap->is_coarse && kiln_heightmap_is_raw(source->filename) &&
      (source->raw_width == 0 || source->byte_order == KILN_BYTES_UNKNOWN))
    g_printerr(_("%s: read as %d×%d, %s; --raw-size and --byte-order say otherwise\n"), source->filename,
               heightmap->width, heightmap->depth,
               heightmap->is_big_endian ? _("big-endian") : _("little-endian"));
}

int kiln_cli_import_heightmap(const KilnHeightmapFlags *flags, int argc, char **argv)
{
  g_autoptr(GError) error = NULL;
  KilnHeightmapSource source = {argv[2], .smooths = flags->smooths};
  KilnMapRecipe recipe = {.biome = flags->biome, .tile_size = 1};
  if (!parse_flags(flags, &source, &recipe, &error))
    return kiln_cli_wrong_call(error->message);
  if (argc > 3)
    return kiln_cli_wrong_call(_("--heightmap takes one file"));

  g_autofree char *map_path = kiln_path_normalise(flags->map_path);
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL || !kiln_generate_check_path(project, map_path, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_autoptr(KilnHeightmap) heightmap = read_heightmap(&source, &error);
  recipe.heightmap = heightmap;
  g_autoptr(GHashTable) files =
      heightmap != NULL ? kiln_new_map_dup_files(project->vfs, &recipe, map_path, &error) : NULL;
  if (files == NULL || !kiln_generate_add_map(project, map_path, files, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);

  print_remarks(&source, heightmap);
  kiln_cli_print_written(files);
  return EXIT_SUCCESS;
}

int kiln_cli_heightmap(int argc, char **argv)
{
  g_autofree char *output = NULL, *order_name = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, _("The .png, .raw or .r16 file to write"), "FILE"},
      {"byte-order", 0, 0, G_OPTION_ARG_STRING, &order_name, _("Of a raw file (little)"), "little|big"},
      {NULL}};
  g_autoptr(GOptionContext) context =
      kiln_cli_context_new("heightmap", "PROJECT PATH -o FILE",
                           _("Writes a map's heights with all 16 bits, top row north."), entries);
  g_autoptr(GError) error = NULL;
  KilnByteOrder order;
  if (!kiln_cli_parse(context, &argc, &argv, 2, 2))
    return KILN_EXIT_USAGE;
  if (output == NULL)
    return kiln_cli_wrong_call(_("heightmap needs -o FILE"));
  if (!parse_byte_order(order_name, &order, &error))
    return kiln_cli_wrong_call(error->message);

  g_autofree char *map_path = kiln_path_normalise(argv[2]);
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  g_autoptr(KilnDocument) map =
      project != NULL ? kiln_document_load_map(project->vfs, map_path, &error) : NULL;
  if (map == NULL || !kiln_heightmap_write(map->terrain, output, order, &error))
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  g_autofree char *description = kiln_heightmap_dup_description(map->terrain);
  puts(description);
  return EXIT_SUCCESS;
}
