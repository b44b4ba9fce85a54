#include "editor/tools/brush.h"
#include "editor/tools/masks.h"
#include "editor/tools/scatter.h"
#include "shared/base/number.h"

gboolean kiln_scatter_is_erasing(KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_scatter_mode).choice == 1;
}

static gboolean sows(KilnToolbox *toolbox)
{
  return !kiln_scatter_is_erasing(toolbox);
}

static GArray *parse_items(const char *text)
{
  GArray *items = g_array_new(FALSE, FALSE, sizeof(KilnScatterItem));
  g_auto(GStrv) parts = g_strsplit(text, ",", -1);
  for (char **part = parts; *part != NULL; part++) {
    char *equals = strrchr(*part, '=');
    double weight = 1;
    if (equals != NULL && kiln_number_parse(equals + 1, &weight))
      *equals = '\0';
    KilnScatterItem item = {g_intern_string(g_strstrip(*part)), CLAMP(weight, 0, KILN_MOST_WEIGHT)};
    if (*item.template_name != '\0' && kiln_scatter_find_item(items, item.template_name) < 0)
      g_array_append_val(items, item);
  }
  return items;
}

static gboolean check_set(KilnVfs *vfs, const char *text, GError **error)
{
  g_autoptr(GArray) items = parse_items(text);
  for (guint i = 0; i < items->len; i++)
    if (!kiln_template_check_exists(vfs, g_array_index(items, KilnScatterItem, i).template_name, error))
      return FALSE;
  return TRUE;
}

const KilnOption kiln_scatter_mode = {.field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, "scatter",
                                                .help = N_("Whether the brush adds or removes"),
                                                .choices = (const char *const[]){"scatter", "erase", NULL}},
                                      .place = KILN_OPTION_IS_MODE,
                                      .choice_labels = (const char *const[]){N_("Scatter"), N_("Erase")}};
const KilnOption kiln_scatter_set = {
    .field = {"set", N_("Set"), KILN_FIELD_TEXT,
              .help = N_("Templates or actors with their weights, as in “nature/oak=3, actor|bush.xml”")},
    .place = KILN_OPTION_UNSHOWN,
    .check = check_set};
static const KilnOption radius = {KILN_RADIUS_OPTION("radius", "10")};
const KilnOption kiln_scatter_erases = {
    .field = {"erases", N_("Erases"), KILN_FIELD_CHOICE, "set",
              .help = N_("What the eraser removes. It always spares what is locked or hidden"),
              .choices = (const char *const[]){"set", "scenery", NULL}},
    .choice_labels = (const char *const[]){N_("The set's kinds"), N_("All scenery")},
    .applies = kiln_scatter_is_erasing};
const KilnOption kiln_scatter_density = {.field = {"density", N_("Density"), KILN_FIELD_NUMBER, "5",
                                                   KILN_DENSITY_RANGE, NULL,
                                                   N_("The most of the set on 10 m by 10 m")},
                                         .heading = N_("Spread"),
                                         .is_logarithmic = TRUE,
                                         .applies = sows};
const KilnOption kiln_scatter_spacing = {
    .field = {"spacing", N_("Spacing"), KILN_FIELD_NUMBER, "1.5", 0, 16, "m",
              N_("The least distance to anything else that stands there")},
    .is_in_tiles = TRUE,
    .applies = sows};
const KilnOption kiln_scatter_turn = {
    .field = {"turn", N_("Turn"), KILN_FIELD_NUMBER, "180", 0, 180, "°",
              N_("How far each may be turned either way from facing south")},
    .applies = sows};
const KilnOption kiln_scatter_min_scale = {.field = {"min_scale", N_("Smallest"), KILN_FIELD_NUMBER, "1",
                                                     KILN_SCATTER_SCALE_RANGE, "%",
                                                     N_("The least random scale")},
                                           .is_logarithmic = TRUE,
                                           .applies = sows};
const KilnOption kiln_scatter_max_scale = {.field = {"max_scale", N_("Largest"), KILN_FIELD_NUMBER, "1",
                                                     KILN_SCATTER_SCALE_RANGE, "%",
                                                     N_("The greatest random scale")},
                                           .is_logarithmic = TRUE,
                                           .applies = sows};
const KilnOption kiln_scatter_seed = {
    .field = {"seed", N_("Seed"), KILN_FIELD_INTEGER, "0",
              .help = N_("The same seed scatters the same way again. With 0, each stroke has a new one")},
    .applies = sows};
const KilnOption kiln_scatter_only_on = {
    .field = {"only_on", N_("Only on"), KILN_FIELD_TEXT,
              .help = N_("The kinds of ground to scatter on, between commas. With none, any will do")},
    .place = KILN_OPTION_UNSHOWN,
    .applies = sows};
const KilnOption kiln_scatter_never_on = {
    .field = {"never_on", N_("Never on"), KILN_FIELD_TEXT,
              .help = N_("The kinds of ground to keep clear, such as a road's, between commas")},
    .place = KILN_OPTION_UNSHOWN,
    .applies = sows};
const KilnOption kiln_scatter_avoid_water = {.field = {"avoid_water", N_("Dry land"), KILN_FIELD_BOOLEAN,
                                                       "true",
                                                       .help = N_("Keep out of the sea, lakes and rivers")},
                                             .applies = sows};

const KilnOption *const kiln_scatter_options[] = {
    &kiln_scatter_mode,        &kiln_scatter_set,        &radius,
    &kiln_scatter_erases,      &kiln_scatter_density,    &kiln_scatter_spacing,
    &kiln_scatter_turn,        &kiln_scatter_min_scale,  &kiln_scatter_max_scale,
    &kiln_scatter_seed,        &kiln_scatter_only_on,    &kiln_scatter_never_on,
    &kiln_scatter_avoid_water, KILN_GENTLE_MASK_OPTIONS, NULL};

GStrv kiln_scatter_dup_grounds(const KilnToolbox *toolbox, const KilnOption *option)
{
  GStrv grounds = g_strsplit(kiln_option_get(toolbox, option).text, ",", -1);
  for (char **ground = grounds; *ground != NULL; ground++)
    g_strstrip(*ground);
  return grounds;
}

void kiln_scatter_list_ground(KilnToolbox *toolbox, const KilnOption *option, const char *type,
                              gboolean is_listed)
{
  g_auto(GStrv) old = kiln_scatter_dup_grounds(toolbox, option);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (char **ground = old; *ground != NULL; ground++)
    if (!g_str_equal(*ground, type))
      g_strv_builder_add(builder, *ground);
  if (is_listed)
    g_strv_builder_add(builder, type);
  g_auto(GStrv) grounds = g_strv_builder_end(builder);
  g_autofree char *text = g_strjoinv(", ", grounds);
  kiln_option_set(toolbox, option, (KilnValue){.text = text});
}

GArray *kiln_scatter_get_items(const KilnToolbox *toolbox)
{
  return parse_items(kiln_option_get(toolbox, &kiln_scatter_set).text);
}

void kiln_scatter_set_items(KilnToolbox *toolbox, const GArray *items)
{
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < items->len; i++) {
    const KilnScatterItem *item = &g_array_index(items, KilnScatterItem, i);
    g_string_append_printf(text, "%s%s=%s", i > 0 ? ", " : "", item->template_name,
                           kiln_number_format(item->weight).text);
  }
  kiln_option_set(toolbox, &kiln_scatter_set, (KilnValue){.text = text->str});
}

int kiln_scatter_find_item(const GArray *items, const char *template_name)
{
  for (guint i = 0; i < items->len; i++)
    if (g_str_equal(g_array_index(items, KilnScatterItem, i).template_name, template_name))
      return (int)i;
  return -1;
}

void kiln_scatter_add_item(KilnToolbox *toolbox, const char *template_name)
{
  g_autoptr(GArray) items = kiln_scatter_get_items(toolbox);
  if (kiln_scatter_find_item(items, template_name) < 0)
    kiln_scatter_set_items(toolbox, g_array_append_vals(items, &(KilnScatterItem){template_name, 1}, 1));
}
