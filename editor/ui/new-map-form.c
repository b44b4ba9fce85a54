#include "editor/ui/new-map-form.h"

#include "editor/project/looks.h"
#include "editor/ui/widgets.h"
#include "runtime/mapgen/mapgen.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"
#include "shared/formats/pmp.h"

enum {
  LARGEST_ROLL = 99999,
  USUAL_WHITE = 64
};

static const KilnField width_field = {
    "width", N_("Width"),        KILN_FIELD_INTEGER, "256",
    16,      KILN_MAX_MAP_TILES, N_("tiles"),        N_("From west to east")};
static const KilnField depth_field = {
    "depth", N_("Depth"),        KILN_FIELD_INTEGER, "256",
    16,      KILN_MAX_MAP_TILES, N_("tiles"),        N_("From south to north")};
static const KilnField tile_field = {"tile-size",
                                     N_("Tile size"),
                                     KILN_FIELD_NUMBER,
                                     "1",
                                     0.125,
                                     128,
                                     N_("m"),
                                     N_("The distance between heights")};
static const KilnField hills_field = {"hills", N_("Hills"), KILN_FIELD_NUMBER,      "1", 0,
                                      4,       "%",         N_("0 is level ground")};
static const KilnField plants_field = {"plants",
                                       N_("Plants"),
                                       KILN_FIELD_NUMBER,
                                       "1",
                                       0,
                                       4,
                                       "%",
                                       N_("The biome's trees, bushes and rocks; 0 is bare ground")};

static KilnMapSource get_source(const KilnNewMapForm *self)
{
  KilnMapSource source = KILN_N_MAP_SOURCES - 1;
  while (source > 0 && !gtk_toggle_button_get_active(self->sources[source]))
    source--;
  return source;
}

/* NULL for an empty list. */
static gpointer get_chosen(GtkDropDown *drop_down, const GPtrArray *items)
{
  guint index = gtk_drop_down_get_selected(drop_down);
  return index < items->len ? items->pdata[index] : NULL;
}

static gboolean makes_pmp(const KilnNewMapForm *self)
{
  return kiln_vfs_is_pyrogenesis(self->vfs) && get_source(self) == KILN_MAP_FROM_BIOME;
}

static gboolean read_seed(const KilnNewMapForm *self, guint64 *seed)
{
  return g_ascii_string_to_unsigned(gtk_editable_get_text(GTK_EDITABLE(self->seed)), 10, 0, G_MAXINT64, seed,
                                    NULL);
}

gboolean kiln_new_map_form_check(const KilnNewMapForm *self, GError **error)
{
  guint64 seed;
  if (!read_seed(self, &seed))
    return kiln_fail(error, NULL, 0, _("The seed is a whole number, 0 or more."));
  return *gtk_editable_get_text(GTK_EDITABLE(self->name)) != '\0' ||
         kiln_fail(error, NULL, 0, _("The map needs a name."));
}

char *kiln_new_map_form_dup_path(const KilnNewMapForm *self)
{
  return kiln_new_map_dup_path(self->vfs, gtk_editable_get_text(GTK_EDITABLE(self->name)));
}

KilnMapOrder kiln_new_map_form_read(const KilnNewMapForm *self)
{
  const KilnBiome *biome = get_chosen(self->biome, self->biomes);
  KilnMapRecipe recipe = {.biome = biome != NULL ? g_intern_string(biome->name) : NULL,
                          .tile_size = kiln_number_slider_get_value(self->tile_size),
                          .tiles_x = (int)kiln_number_slider_get_value(self->width),
                          .tiles_z = (int)kiln_number_slider_get_value(self->depth),
                          .hills = kiln_number_slider_get_value(self->hills),
                          .plants = kiln_number_slider_get_value(self->plants),
                          .black = kiln_number_slider_get_value(self->heightmap.black),
                          .white = kiln_number_slider_get_value(self->heightmap.white)};
  read_seed(self, &recipe.seed);
  if (makes_pmp(self)) {
    recipe.tile_size = KILN_PMP_TILE_METRES;
    recipe.tiles_z = recipe.tiles_x =
        KILN_PMP_PATCH_TILES * (int)lround((double)recipe.tiles_x / KILN_PMP_PATCH_TILES);
  }
  return (KilnMapOrder){kiln_vfs_ref(self->vfs), get_source(self), recipe,
                        kiln_heightmap_card_dup_source(&self->heightmap),
                        g_strdup(get_chosen(self->script, self->scripts))};
}

/* From the file's name, since a script has to be run to give its label. */
static char *dup_script_title(const char *path)
{
  g_autofree char *stem = kiln_path_dup_stem(path);
  return kiln_look_dup_label(stem);
}

/* The label is left out where the list of scripts already says it. */
static char *dup_script_description(const KilnMapOrder *order)
{
  if (order->script_label == NULL)
    return NULL;
  g_autofree char *title = dup_script_title(order->script_path);
  return g_str_equal(title, order->script_label)
             ? g_strdup(order->script_help)
             : g_strconcat(order->script_label, "\n", order->script_help, NULL);
}

void kiln_new_map_form_show_outcome(KilnNewMapForm *self, const KilnMapOrder *order)
{
  const KilnHeightmap *heightmap = order->heightmap;
  int tiles_x = heightmap != NULL ? heightmap->width - 1 : order->recipe.tiles_x;
  int tiles_z = heightmap != NULL ? heightmap->depth - 1 : order->recipe.tiles_z;
  g_autofree char *extent = g_strdup_printf(_("%d × %d tiles cover %s × %s m"), tiles_x, tiles_z,
                                            kiln_number_format(tiles_x * order->recipe.tile_size).text,
                                            kiln_number_format(tiles_z * order->recipe.tile_size).text);
  g_autofree char *about = dup_script_description(order);
  kiln_label_set_or_hide(self->extent, order->files != NULL ? extent : NULL);
  kiln_label_set_or_hide(self->script_help, about);
  if (order->source == KILN_MAP_FROM_HEIGHTMAP)
    kiln_heightmap_card_show_outcome(&self->heightmap, heightmap, order->error);
}

static char *dup_name_stem(const KilnNewMapForm *self)
{
  const KilnBiome *biome = get_chosen(self->biome, self->biomes);
  const char *script = get_chosen(self->script, self->scripts);
  const char *file = gtk_editable_get_text(GTK_EDITABLE(self->heightmap.file));
  if (get_source(self) == KILN_MAP_FROM_SCRIPT && script != NULL)
    return dup_script_title(script);
  if (get_source(self) == KILN_MAP_FROM_HEIGHTMAP && *file != '\0')
    return kiln_path_dup_stem(file);
  return g_strdup(biome != NULL ? biome->label : _("Map"));
}

static gboolean is_name_taken(const KilnNewMapForm *self, const char *name)
{
  g_autofree char *path = kiln_new_map_dup_path(self->vfs, name);
  return kiln_vfs_exists(self->vfs, path);
}

/* The name follows the other choices until the user types one. */
static void suggest_name(KilnNewMapForm *self)
{
  if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->name)), self->suggested_name))
    return;
  g_autofree char *stem = dup_name_stem(self);
  GString *name = g_string_new(stem);
  for (int number = 2; is_name_taken(self, name->str); number++)
    g_string_printf(name, "%s %d", stem, number);
  g_free(self->suggested_name);
  self->suggested_name = g_string_free(name, FALSE);
  gtk_editable_set_text(GTK_EDITABLE(self->name), self->suggested_name);
}

static void show_what_applies(KilnNewMapForm *self)
{
  KilnMapSource source = get_source(self);
  const KilnBiome *biome = get_chosen(self->biome, self->biomes);
  gtk_widget_set_visible(self->script_card, source == KILN_MAP_FROM_SCRIPT && self->scripts->len > 0);
  gtk_widget_set_visible(self->heightmap.card, source == KILN_MAP_FROM_HEIGHTMAP);
  gtk_widget_set_visible(self->biome_card, source != KILN_MAP_FROM_SCRIPT);
  gtk_widget_set_visible(self->size_card, source != KILN_MAP_FROM_SCRIPT);
  kiln_map_form_show_row(gtk_widget_get_parent(self->seed), source != KILN_MAP_FROM_HEIGHTMAP);
  kiln_map_form_show_row(self->hills, source == KILN_MAP_FROM_BIOME);
  kiln_map_form_show_row(self->plants, biome != NULL && biome->plants->len > 0);
  kiln_map_form_show_row(self->width, source == KILN_MAP_FROM_BIOME);
  kiln_map_form_show_row(self->depth, source == KILN_MAP_FROM_BIOME && !makes_pmp(self));
  kiln_map_form_show_row(self->tile_size, !makes_pmp(self));
  kiln_label_set_or_hide(self->biome_help,
                         biome != NULL && source == KILN_MAP_FROM_BIOME ? biome->help : NULL);
  suggest_name(self);
}

static void emit_changed(KilnMapForm *form)
{
  g_signal_emit_by_name(form, "changed");
}

static void on_source_toggled(GtkToggleButton *button, KilnMapForm *form)
{
  if (gtk_toggle_button_get_active(button))
    emit_changed(form);
}

static void add_sources(KilnNewMapForm *self, KilnMapSource chosen)
{
  const char *const labels[] = {_("Biome"), _("Heightmap"), _("Script")};
  const char *const names[] = {"from-biome", "from-heightmap", "from-script"};
  GtkWidget *box = kiln_styled(g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL), "linked");
  for (KilnMapSource source = 0; source < KILN_N_MAP_SOURCES; source++) {
    self->sources[source] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", labels[source], "name", names[source], "group",
                     source > 0 ? self->sources[0] : NULL, "active", source == chosen, NULL);
    g_signal_connect(self->sources[source], "toggled", G_CALLBACK(on_source_toggled), self->form);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->sources[source]));
  }
  gtk_box_append(GTK_BOX(self->form), box);
}

static void roll_seed(GtkEditable *seed)
{
  gtk_editable_set_text(seed, kiln_number_format(g_random_int_range(1, LARGEST_ROLL + 1)).text);
}

static void add_name_and_seed(KilnNewMapForm *self)
{
  kiln_map_form_add_card(self->form, NULL);
  self->name = g_object_new(GTK_TYPE_ENTRY, "name", "map-name", "activates-default", TRUE, NULL);
  kiln_map_form_add_row(self->form, _("Name"), self->name);

  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  GtkWidget *dice = kiln_icon_button_new("kiln-dice-symbolic", _("Try Another Seed"));
  g_object_set(dice, "name", "roll", "has-frame", TRUE, NULL);
  self->seed =
      g_object_new(GTK_TYPE_ENTRY, "name", "seed", "hexpand", TRUE, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                   "activates-default", TRUE, "tooltip-text", _("The same seed gives the same map"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->seed), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Seed"), -1);
  roll_seed(GTK_EDITABLE(self->seed));
  g_signal_connect_swapped(dice, "clicked", G_CALLBACK(roll_seed), self->seed);
  g_signal_connect_swapped(self->seed, "changed", G_CALLBACK(emit_changed), self->form);
  gtk_box_append(GTK_BOX(box), self->seed);
  gtk_box_append(GTK_BOX(box), dice);
  kiln_map_form_add_row(self->form, _("Seed"), box);
  self->complaint = kiln_map_form_add_note(self->form, "error");
}

static void add_scripts(KilnNewMapForm *self)
{
  GtkStringList *names = gtk_string_list_new(NULL);
  for (guint i = 0; i < self->scripts->len; i++)
    gtk_string_list_take(names, dup_script_title(self->scripts->pdata[i]));
  self->script_card = kiln_map_form_add_card(self->form, _("Random Map"));
  self->script = kiln_map_form_add_choice(self->form, _("Script"), "script", names);
  self->script_help = kiln_map_form_add_note(self->form, "caption dim-label");
}

static void add_biomes(KilnNewMapForm *self)
{
  GtkStringList *labels = gtk_string_list_new(NULL);
  for (guint i = 0; i < self->biomes->len; i++)
    gtk_string_list_append(labels, ((const KilnBiome *)self->biomes->pdata[i])->label);
  self->biome_card = kiln_map_form_add_card(self->form, _("Landscape"));
  self->biome = kiln_map_form_add_choice(self->form, _("Biome"), "biome", labels);
  self->biome_help = kiln_map_form_add_note(self->form, "caption dim-label");
  self->hills = kiln_map_form_add_number(self->form, &hills_field, FALSE);
  self->plants = kiln_map_form_add_number(self->form, &plants_field, FALSE);
}

void kiln_new_map_form_init(KilnNewMapForm *self, KilnVfs *snapshot, KilnMapSource source)
{
  *self = (KilnNewMapForm){kiln_map_form_new(), snapshot, kiln_biomes_load(snapshot, NULL),
                           kiln_mapgen_list(snapshot), g_strdup("")};
  add_sources(self, source);
  add_name_and_seed(self);
  add_scripts(self);
  kiln_heightmap_card_init(&self->heightmap, self->form, 0, USUAL_WHITE);
  add_biomes(self);

  self->size_card = kiln_map_form_add_card(self->form, _("Size"));
  self->width = kiln_map_form_add_number(self->form, &width_field, TRUE);
  self->depth = kiln_map_form_add_number(self->form, &depth_field, TRUE);
  self->tile_size = kiln_map_form_add_number(self->form, &tile_field, TRUE);
  self->extent = kiln_map_form_add_note(self->form, "caption dim-label");
  g_signal_connect_swapped(self->form, "changed", G_CALLBACK(show_what_applies), self);
  show_what_applies(self);
}

void kiln_new_map_form_clear(KilnNewMapForm *self)
{
  kiln_vfs_unref(self->vfs);
  g_ptr_array_unref(self->biomes);
  g_ptr_array_unref(self->scripts);
  g_free(self->suggested_name);
}
