#include "editor/tools/listing.h"
#include "editor/tools/spline.h"
#include "editor/tools/tool.h"

static gboolean lays_wall(KilnToolbox *toolbox)
{
  return kiln_spline_get_mode(toolbox) == KILN_SPLINE_WALL;
}

static gboolean lays_posts(KilnToolbox *toolbox)
{
  return lays_wall(toolbox) && kiln_option_get_name(toolbox, &kiln_spline_post) != NULL;
}

static gboolean lays_road(KilnToolbox *toolbox)
{
  return kiln_spline_get_mode(toolbox) == KILN_SPLINE_ROAD;
}

static gboolean lays_river(KilnToolbox *toolbox)
{
  return kiln_spline_get_mode(toolbox) == KILN_SPLINE_RIVER;
}

static gboolean can_close(KilnToolbox *toolbox)
{
  return !lays_river(toolbox);
}

static gboolean works_land(KilnToolbox *toolbox)
{
  return !lays_wall(toolbox);
}

static gboolean paints_softly(KilnToolbox *toolbox)
{
  return works_land(toolbox) && !kiln_stage_get_map(toolbox->stage)->terrain->shape.is_tiled;
}

const KilnOption kiln_spline_mode = {
    .field = {"mode", N_("Mode"), KILN_FIELD_CHOICE, "wall", .help = N_("What is laid along the line"),
              .choices = (const char *const[]){"wall", "road", "river", NULL}},
    .place = KILN_OPTION_IS_MODE,
    .choice_labels = (const char *const[]){N_("Wall"), N_("Road"), N_("River")}};

const KilnOption kiln_spline_piece = {.field = {"piece", N_("Piece"), KILN_FIELD_TEXT, "buildings/wall",
                                                .help = N_("The template or actor that is laid end to end")},
                                      .place = KILN_OPTION_UNSHOWN,
                                      .applies = lays_wall};
const KilnOption kiln_spline_post = {.field = {"post", N_("Post"), KILN_FIELD_TEXT,
                                               .help = N_("A post or a tower for each point, or nothing")},
                                     .place = KILN_OPTION_UNSHOWN,
                                     .applies = lays_wall};
const KilnOption kiln_spline_ground = {
    .field = {"ground", N_("Surface"), KILN_FIELD_TEXT, "dirt",
              .help = N_("The kind of ground that a road is painted with, or nothing")},
    .place = KILN_OPTION_UNSHOWN,
    .applies = lays_road};
const KilnOption kiln_spline_banks = {
    .field = {"banks", N_("Banks"), KILN_FIELD_TEXT, "sand",
              .help = N_("The kind of ground that a river's bed and banks are painted with, or nothing")},
    .place = KILN_OPTION_UNSHOWN,
    .applies = lays_river};

static const KilnOption smooth = {
    .field = {"smooth", N_("Curved"), KILN_FIELD_BOOLEAN,
              .help = N_("A wall bends through its points, instead of having corners")},
    .heading = N_("Shape"),
    .applies = lays_wall};
static const KilnOption joints = {
    .field = {"post_at_every_joint", N_("More posts"), KILN_FIELD_BOOLEAN,
              .help = N_("A post stands between every two pieces, and not only at the points")},
    .applies = lays_posts};
static const KilnOption piece_length = {
    .field = {"piece_length", N_("Piece length"), KILN_FIELD_NUMBER, "0", 0, 50, "m",
              N_("With 0, it is taken from the piece's footprint or its model")},
    .applies = lays_wall};
static const KilnOption owner = {
    .field = {"owner", N_("Owner"), KILN_FIELD_CHOICE,
              .help = N_("Of a wall that can be owned. Automatic is player 1, or nature for its own things"),
              .choices = kiln_owner_choices},
    .choice_labels = kiln_owner_labels,
    .applies = lays_wall};
static const KilnOption road_width = {
    .field = {"road_width", N_("Width"), KILN_FIELD_NUMBER, "3", 0.5, 32, "m", N_("Of a road")},
    .is_in_tiles = TRUE,
    .is_logarithmic = TRUE,
    .applies = lays_road};
static const KilnOption river_width = {
    .field = {"river_width", N_("Width"), KILN_FIELD_NUMBER, "6", 1.5, 48, "m", N_("Of a river")},
    .is_in_tiles = TRUE,
    .is_logarithmic = TRUE,
    .applies = lays_river};
const KilnOption kiln_spline_depth = {
    .field = {"depth", N_("Depth"), KILN_FIELD_NUMBER, "0.5", 0.1, 8, "m", N_("Of a river's water")},
    .is_in_tiles = TRUE,
    .is_logarithmic = TRUE,
    .applies = lays_river};
const KilnOption kiln_spline_variation = {
    .field = {"variation", N_("Variation"), KILN_FIELD_NUMBER, "0.25", 0, 0.5, "%",
              N_("How much a river and its banks narrow, widen and wander along the way")},
    .applies = lays_river};
const KilnOption kiln_spline_softness = {.field = {"softness", N_("Soft edge"), KILN_FIELD_NUMBER, "1.2", 0,
                                                   8, "m", N_("How far the paint takes to fade out")},
                                         .is_in_tiles = TRUE,
                                         .applies = paints_softly};
const KilnOption kiln_spline_level = {
    .field = {"level", N_("Flatten"), KILN_FIELD_BOOLEAN, "true",
              .help = N_("Make a road flat from side to side, and smooth its bumps")},
    .applies = lays_road};
const KilnOption kiln_spline_clear = {
    .field = {"clear", N_("Clear scenery"), KILN_FIELD_BOOLEAN, "true",
              .help =
                  N_("Remove the trees, rocks and the like that stand in the way, unless they are locked")}};
const KilnOption kiln_spline_closed = {
    .field = {"closed", N_("Closed"), KILN_FIELD_BOOLEAN,
              .help = N_("A wall or a road runs on from its last point to its first")},
    .applies = can_close};

const KilnOption *const kiln_spline_options[] = {&kiln_spline_mode,
                                                 &kiln_spline_piece,
                                                 &kiln_spline_post,
                                                 &kiln_spline_ground,
                                                 &kiln_spline_banks,
                                                 &smooth,
                                                 &road_width,
                                                 &river_width,
                                                 &kiln_spline_depth,
                                                 &kiln_spline_variation,
                                                 &kiln_spline_softness,
                                                 &kiln_spline_closed,
                                                 &joints,
                                                 &piece_length,
                                                 &owner,
                                                 &kiln_spline_level,
                                                 &kiln_spline_clear,
                                                 NULL};

KilnSplineMode kiln_spline_get_mode(const KilnToolbox *toolbox)
{
  return kiln_option_get(toolbox, &kiln_spline_mode).choice;
}

KilnSpline kiln_spline_describe(const KilnToolbox *toolbox, const GArray *points)
{
  KilnSplineMode mode = kiln_spline_get_mode(toolbox);
  return (KilnSpline){(const KilnPoint *)points->data, points->len,
                      mode != KILN_SPLINE_WALL || kiln_option_get(toolbox, &smooth).boolean,
                      mode != KILN_SPLINE_RIVER && kiln_option_get(toolbox, &kiln_spline_closed).boolean};
}

KilnWallStyle kiln_spline_get_wall_style(KilnToolbox *toolbox)
{
  return (KilnWallStyle){
      kiln_spline_get_asset(toolbox, &kiln_spline_piece), kiln_spline_get_asset(toolbox, &kiln_spline_post),
      kiln_option_get(toolbox, &joints).boolean, kiln_option_get(toolbox, &piece_length).number,
      kiln_option_get(toolbox, &owner).choice - 1};
}

void kiln_spline_set_wall(KilnToolbox *toolbox, const KilnWall *wall)
{
  kiln_option_set(toolbox, &kiln_spline_mode, (KilnValue){.choice = KILN_SPLINE_WALL});
  kiln_option_set(toolbox, &kiln_spline_piece, (KilnValue){.text = wall->style.piece});
  kiln_option_set(toolbox, &kiln_spline_post, (KilnValue){.text = wall->style.post});
  kiln_option_set(toolbox, &joints, (KilnValue){.boolean = wall->style.has_post_at_every_joint});
  kiln_option_set(toolbox, &piece_length, (KilnValue){.number = wall->style.length});
  kiln_option_set(toolbox, &owner,
                  (KilnValue){.choice = CLAMP(wall->style.player, -1, KILN_MAX_PLAYERS) + 1});
  kiln_option_set(toolbox, &smooth, (KilnValue){.boolean = wall->is_smooth});
  kiln_option_set(toolbox, &kiln_spline_closed, (KilnValue){.boolean = wall->is_closed});
}

double kiln_spline_get_width(const KilnToolbox *toolbox)
{
  gboolean is_river = kiln_spline_get_mode(toolbox) == KILN_SPLINE_RIVER;
  return kiln_option_get(toolbox, is_river ? &river_width : &road_width).number;
}

const char *kiln_spline_get_asset(KilnToolbox *toolbox, const KilnOption *option)
{
  const char *name = kiln_option_get_name(toolbox, option);
  if (name == NULL || g_strcmp0(name, option->field.initial) != 0)
    return name;
  if (option == &kiln_spline_piece)
    return kiln_stage_get_template(toolbox->stage, name) != NULL ? name : NULL;
  g_autofree char *path = g_strconcat("art/terrains/", name, ".xml", NULL);
  gboolean exists = kiln_vfs_exists(kiln_stage_get_project(toolbox->stage)->vfs, path) ||
                    kiln_terrain_find_layer(kiln_stage_get_map(toolbox->stage)->terrain, name) >= 0;
  return exists ? name : NULL;
}

const KilnOption *kiln_spline_get_open_slot(KilnToolbox *toolbox)
{
  if (lays_wall(toolbox))
    return kiln_draft_get(toolbox)->chooses_post ? &kiln_spline_post : &kiln_spline_piece;
  return lays_road(toolbox) ? &kiln_spline_ground : &kiln_spline_banks;
}

static gboolean take_wall_set(KilnToolbox *toolbox, const char *name)
{
  const KilnParam *parts =
      kiln_param_find(kiln_stage_get_template(toolbox->stage, name), "WallSet/Templates");
  const char *piece = kiln_param_get(parts, "WallMedium", NULL), *post = kiln_param_get(parts, "Tower", NULL);
  if (piece == NULL)
    return FALSE;
  kiln_option_set(toolbox, &kiln_spline_piece, (KilnValue){.text = piece});
  kiln_option_set(toolbox, &kiln_spline_post, (KilnValue){.text = post});
  kiln_option_set(toolbox, &joints, (KilnValue){.boolean = TRUE});
  return TRUE;
}

gboolean kiln_spline_take_asset(KilnToolbox *toolbox, const char *key)
{
  gboolean is_ground = g_str_has_prefix(key, KILN_GROUND_PREFIX);
  if (is_ground == lays_wall(toolbox))
    return FALSE;
  if (is_ground || !take_wall_set(toolbox, key))
    kiln_option_set(toolbox, kiln_spline_get_open_slot(toolbox),
                    (KilnValue){.text = is_ground ? key + strlen(KILN_GROUND_PREFIX) : key});
  return TRUE;
}

const char *kiln_spline_get_open_key(KilnToolbox *toolbox)
{
  const char *name = kiln_spline_get_asset(toolbox, kiln_spline_get_open_slot(toolbox));
  g_autofree char *key = g_strconcat(lays_wall(toolbox) ? "" : KILN_GROUND_PREFIX, name, NULL);
  return g_intern_string(key);
}
