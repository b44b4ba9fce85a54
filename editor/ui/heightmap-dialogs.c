#include "editor/ui/heightmap-dialogs.h"

#include "editor/document/terrain-copy.h"
#include "editor/project/new-map.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/heightmap-card.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"
#include "shared/terrain/surface.h"

/* Even on a level map, white is suggested this share of the map's shorter side above black. */
#define LEAST_RISE_SHARE 0.1

enum {
  RELIEF_SIDE = 640
};

/* Each of these lives as long as its window. */
typedef struct {
  KilnSession *session;
  KilnTerrainShape shape;
  GtkWidget *window, *accept, *reach, *fit;
  KilnMapPreview *preview;
  KilnHeightmapCard card;
  gboolean has_typed_range;
} Import;

typedef struct {
  KilnSession *session;
  GtkWidget *window;
  GtkDropDown *format;
} Export;

typedef struct {
  Import *dialog; /* For the main thread only. */
  KilnHeightmapSource source;
  KilnTerrainShape shape;
  double black, white, sea_level;
  double lowest, highest; /* The metres that the ground will span. */
  KilnHeightmap *heightmap;
  KilnRelief relief;
  GError *error;
} Reading;

static void reading_free(gpointer data)
{
  Reading *reading = data;
  g_free((char *)reading->source.filename);
  kiln_heightmap_free(reading->heightmap);
  g_bytes_unref(reading->relief.pixels);
  g_clear_error(&reading->error);
  g_free(reading);
}

static const KilnDocument *get_map(KilnSession *session)
{
  return kiln_stage_get_map(kiln_session_get_state(session)->stage);
}

/* Below any ground, if the map has no sea. */
static double get_sea_level(KilnSession *session)
{
  const KilnEnvironment *environment = kiln_stage_get_environment(kiln_session_get_state(session)->stage);
  return environment->has_water ? environment->water_height : -INFINITY;
}

static void measure_reach(Reading *reading)
{
  const KilnHeightmap *heightmap = reading->heightmap;
  int darkest = G_MAXUINT16, lightest = 0;
  for (gsize i = 0; i < (gsize)heightmap->width * heightmap->depth; i++) {
    darkest = MIN(darkest, heightmap->samples[i]);
    lightest = MAX(lightest, heightmap->samples[i]);
  }
  reading->lowest = reading->shape.min_height + reading->shape.height_step * darkest;
  reading->highest = reading->shape.min_height + reading->shape.height_step * lightest;
}

static void read_heightmap(gpointer data)
{
  Reading *reading = data;
  if (reading->source.filename != NULL)
    reading->heightmap = kiln_heightmap_read(&reading->source, &reading->error);
  if (reading->heightmap == NULL ||
      !kiln_map_check_height_range(reading->black, reading->white, &reading->error))
    return;
  kiln_terrain_shape_set_range(&reading->shape, reading->black, reading->white);
  measure_reach(reading);
  reading->relief =
      kiln_heightmap_draw_relief(reading->heightmap, &reading->shape, RELIEF_SIDE, reading->sea_level);
}

/* A file that may be the map's own export gets the range that it was written with. Any other would make
 * spikes of that, and gets about the heights that the ground has now. Returns whether the range changed. */
static gboolean suggest_range(Import *dialog, const Reading *reading)
{
  double black = dialog->shape.min_height, white = kiln_terrain_shape_get_max_height(&dialog->shape);
  if (!kiln_heightmap_is_exact_for(reading->heightmap, &dialog->shape)) {
    KilnBox now = kiln_terrain_bounds(get_map(dialog->session)->terrain);
    double least_rise = LEAST_RISE_SHARE * fminf(now.max.x - now.min.x, now.max.z - now.min.z);
    black = fmax(black, floorf(now.min.y));
    white = ceil(fmax(now.max.y, black + least_rise));
  }
  kiln_number_slider_set_value(dialog->card.black, black);
  kiln_number_slider_set_value(dialog->card.white, white);
  return black != reading->black || white != reading->white;
}

static void note_typed_range(Import *dialog)
{
  dialog->has_typed_range = TRUE;
}

static void show_reading(gpointer data)
{
  const Reading *reading = data;
  Import *dialog = reading->dialog;
  const KilnHeightmap *heightmap = reading->heightmap;
  if (heightmap != NULL && !dialog->has_typed_range && suggest_range(dialog, reading)) {
    g_signal_emit_by_name(dialog->card.form, "changed");
    return;
  }

  int width = dialog->shape.tiles_x + 1, depth = dialog->shape.tiles_z + 1;
  gboolean is_stretched = heightmap != NULL && (heightmap->width != width || heightmap->depth != depth);
  g_autofree char *fit = g_strdup_printf(
      _("It will be stretched over this map's %d × %d vertices. To keep every sample, use New Map."), width,
      depth);
  KilnBox now = kiln_terrain_bounds(get_map(dialog->session)->terrain);
  g_autofree char *reach =
      g_strdup_printf(_("The ground will reach from %.1f to %.1f m. It now reaches from %.1f to %.1f m."),
                      reading->lowest, reading->highest, now.min.y, now.max.y);
  kiln_label_set_or_hide(dialog->reach, reading->relief.pixels != NULL ? reach : NULL);
  kiln_label_set_or_hide(dialog->fit, is_stretched ? fit : NULL);
  kiln_heightmap_card_show_outcome(&dialog->card, heightmap, reading->error);
  gtk_widget_set_sensitive(dialog->accept, reading->relief.pixels != NULL);
  if (reading->relief.pixels != NULL)
    kiln_map_preview_show_picture(dialog->preview, reading->relief.pixels, reading->relief.width,
                                  reading->relief.height);
  else
    kiln_heightmap_explain(dialog->preview, reading->error);
}

static void start_reading(Import *dialog)
{
  Reading reading = {dialog,
                     kiln_heightmap_card_dup_source(&dialog->card),
                     dialog->shape,
                     kiln_number_slider_get_value(dialog->card.black),
                     kiln_number_slider_get_value(dialog->card.white),
                     get_sea_level(dialog->session)};
  kiln_map_preview_run(dialog->preview, (KilnPreviewJob){read_heightmap, show_reading,
                                                         g_memdup2(&reading, sizeof reading), reading_free});
}

static void import(Import *dialog)
{
  KilnHeightmapSource source = kiln_heightmap_card_dup_source(&dialog->card);
  g_autofree char *filename = (char *)source.filename;
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "file", filename != NULL ? filename : "", "smooth",
                          source.smooths ? "true" : "false", "byte_order",
                          kiln_byte_order_names[source.byte_order], NULL);
  kiln_arguments_add_number(builder, "raw_width", source.raw_width);
  kiln_arguments_add_number(builder, "raw_depth", source.raw_depth);
  kiln_arguments_add_number(builder, "min_height", kiln_number_slider_get_value(dialog->card.black));
  kiln_arguments_add_number(builder, "max_height", kiln_number_slider_get_value(dialog->card.white));

  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(dialog->session, "import-heightmap", (const char *const *)arguments, NULL,
                               &error))
    gtk_window_destroy(GTK_WINDOW(dialog->window));
  else
    kiln_heightmap_explain(dialog->preview, error);
}

void kiln_import_heightmap_dialog_show(GtkWidget *parent, KilnSession *session)
{
  Import *dialog = g_new(Import, 1);
  *dialog = (Import){session, get_map(session)->terrain->shape,
                     .preview = kiln_map_preview_new(GTK_CONTENT_FIT_CONTAIN)};
  KilnMapForm *form = kiln_map_form_new();
  kiln_heightmap_card_init(&dialog->card, form, dialog->shape.min_height,
                           kiln_terrain_shape_get_max_height(&dialog->shape));
  dialog->reach = kiln_map_form_add_note(form, "caption dim-label");
  dialog->fit = kiln_map_form_add_note(form, "caption dim-label");
  dialog->window = kiln_map_dialog_new(parent, _("Import Heightmap"), _("_Import"),
                                       GTK_WIDGET(dialog->preview), form, &dialog->accept);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(form, "changed", G_CALLBACK(start_reading), dialog);
  g_signal_connect_swapped(dialog->card.black, "moved", G_CALLBACK(note_typed_range), dialog);
  g_signal_connect_swapped(dialog->card.white, "moved", G_CALLBACK(note_typed_range), dialog);
  g_signal_connect_swapped(dialog->accept, "clicked", G_CALLBACK(import), dialog);
  gtk_widget_set_sensitive(dialog->accept, FALSE);
  kiln_heightmap_explain(dialog->preview, NULL);
  gtk_widget_grab_focus(dialog->card.file);
  gtk_window_present(GTK_WINDOW(dialog->window));
}

/* The list of formats is in the order of KilnByteOrder, with PNG first. */
static KilnByteOrder get_byte_order(const Export *dialog)
{
  return gtk_drop_down_get_selected(dialog->format);
}

static void export_to(gpointer window, const char *filename)
{
  Export *dialog = g_object_get_data(window, "dialog");
  const char *order = get_byte_order(dialog) == KILN_BYTES_BIG_ENDIAN ? "big" : "little";
  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(dialog->session, "export-heightmap",
                               (const char *[]){"file", filename, "byte_order", order, NULL}, NULL, &error))
    gtk_window_destroy(window);
  else
    kiln_dialog_show_failure(window, _("The Heightmap Could Not Be Written"), error->message);
}

static void choose_destination(Export *dialog)
{
  g_autofree char *stem = kiln_path_dup_stem(get_map(dialog->session)->path);
  g_autofree char *name =
      g_strconcat(stem, get_byte_order(dialog) == KILN_BYTES_UNKNOWN ? ".png" : ".r16", NULL);
  kiln_dialog_choose_file(
      dialog->window,
      &(KilnFileQuestion){_("Save the Heightmap"), _("_Save"), GTK_FILE_CHOOSER_ACTION_SAVE, .name = name},
      export_to);
}

static void add_fact(KilnMapForm *form, const char *label, const char *text)
{
  kiln_map_form_add_row(form, label, g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL));
}

void kiln_export_heightmap_dialog_show(GtkWidget *parent, KilnSession *session)
{
  const char *const formats[] = {_("PNG, 16-bit grey"), _("Raw, little-endian"), _("Raw, big-endian"), NULL};
  const KilnTerrain *terrain = get_map(session)->terrain;
  KilnHeightmap heights = kiln_heightmap_of_terrain(terrain);
  g_autofree char *size =
      g_strdup_printf(_("%d × %d samples, north at the top"), heights.width, heights.depth);
  g_autofree char *black = g_strdup_printf(_("%s m"), kiln_number_format(terrain->shape.min_height).text);
  g_autofree char *white =
      g_strdup_printf(_("%s m"), kiln_number_format(kiln_terrain_shape_get_max_height(&terrain->shape)).text);

  Export *dialog = g_new(Export, 1);
  KilnMapForm *form = kiln_map_form_new();
  kiln_map_form_add_card(form, _("Heightmap"));
  *dialog = (Export){
      session, .format = kiln_map_form_add_choice(form, _("Format"), "format", gtk_string_list_new(formats))};
  add_fact(form, _("Size"), size);
  add_fact(form, _("Black is"), black);
  add_fact(form, _("White is"), white);

  KilnMapPreview *preview = kiln_map_preview_new(GTK_CONTENT_FIT_CONTAIN);
  KilnRelief relief =
      kiln_heightmap_draw_relief(&heights, &terrain->shape, RELIEF_SIDE, get_sea_level(session));
  kiln_map_preview_show_picture(preview, relief.pixels, relief.width, relief.height);
  g_bytes_unref(relief.pixels);

  GtkWidget *accept;
  dialog->window =
      kiln_map_dialog_new(parent, _("Export Heightmap"), _("_Export…"), GTK_WIDGET(preview), form, &accept);
  g_object_set_data_full(G_OBJECT(dialog->window), "dialog", dialog, g_free);
  g_signal_connect_swapped(accept, "clicked", G_CALLBACK(choose_destination), dialog);
  gtk_window_set_default_size(GTK_WINDOW(dialog->window), 720, 410);
  gtk_widget_grab_focus(accept);
  gtk_window_present(GTK_WINDOW(dialog->window));
}
