#include "editor/tools/river-edit.h"

#include "editor/document/map-edit.h"
#include "editor/tools/course.h"
#include "editor/tools/tool.h"
#include "editor/tools/traits.h"
#include "runtime/base/exact.h"
#include "runtime/water/rivers.h"
#include "shared/base/number.h"
#include "shared/terrain/surface.h"

/* The banks stand this many times the water's depth above the bed, and are blended in out to this offset. */
#define BANK_HEIGHT 1.6
#define BANK_REACH 2.2

/* An offset just beyond the banks that hold the water. */
#define BANK_TOP 1.4f

/* Where it cuts through higher ground, its sides reach this many metres further for each metre of the cut. */
#define CUTTING_SPREAD 3.0
#define MOST_REACH 16.0

/* Radians: wide and narrow points mostly alternate, in no pattern that repeats. */
#define SWELL_A_POINT 2.4

/* In widths: how far apart the points are that make a long leg wander, and how far they stray for each unit
 * of variation. Radians: how quickly they change sides. */
#define MEANDER_SPACING 1.6
#define MEANDER_REACH 0.9
#define SWAY_A_POINT 1.9

/* Of the river's width, where it rises on dry land. */
#define SPRING_WIDTH 0.5

gboolean kiln_stage_find_river(KilnStage *stage, KilnEntityId id, KilnWaterSource *river)
{
  g_autoptr(GArray) sources = kiln_world_list_water_sources(kiln_stage_get_world(stage));
  for (guint i = 0; i < sources->len; i++) {
    *river = g_array_index(sources, KilnWaterSource, i);
    if (river->id == id && river->is_river)
      return TRUE;
  }
  return FALSE;
}

static char *dup_point_source(const KilnParam *point)
{
  GString *source = g_string_new("<");
  g_string_append(source, point->name);
  for (guint i = 0; i < kiln_param_count(point); i++) {
    const KilnParam *value = point->children->pdata[i];
    g_autofree char *text = g_markup_escape_text(value->value, -1);
    if (value->name[0] == '@')
      g_string_append_printf(source, " %s=\"%s\"", value->name + 1, text);
  }
  return g_string_free(g_string_append(source, "/>"), FALSE);
}

/* The entity's own <Points>, holding all of them in order. */
static KilnNode take_over_points(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnNode components = kiln_ensure_child(transaction, map, kiln_stage_find(stage, id), 0, "Components");
  KilnNode river = kiln_ensure_child(transaction, map, components, 0, "River");
  KilnNode old = kiln_xml_child(map->xml, river, "Points");
  const KilnParam *points =
      kiln_param_find(kiln_world_get_values(kiln_stage_get_world(stage), id), "River/Points");
  guint n_elements = 0;
  KILN_XML_FOREACH (node, map->xml, old)
    n_elements++;
  if (kiln_xml_attribute(map->xml, old, "replace") != NULL && n_elements == kiln_param_count(points))
    return old;

  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < kiln_param_count(points); i++)
    g_ptr_array_add(sources, dup_point_source(points->children->pdata[i]));
  if (old != 0)
    kiln_transaction_remove(transaction, map, old);
  KilnNode group = kiln_ensure_child(transaction, map, river, 0, "Points"), previous = 0;
  kiln_transaction_set_attribute(transaction, map, group, "replace", "");
  for (guint i = 0; i < sources->len; i++)
    previous = kiln_transaction_insert(transaction, map, group, previous, sources->pdata[i], NULL);
  return group;
}

/* 0 for point 0. */
static KilnNode find_point(const KilnXml *xml, KilnNode group, int point)
{
  KILN_XML_FOREACH (node, xml, group)
    if (--point == 0)
      return node;
  return 0;
}

static void set_metres(KilnTransaction *transaction, KilnDocument *map, KilnNode node, const char *name,
                       double metres)
{
  kiln_transaction_set_attribute(transaction, map, node, name,
                                 kiln_number_format(kiln_round_to_centimetres(metres)).text);
}

/* The KilnPoint that were given, and more between them, as far as a river has room for them. */
static GArray *add_meanders(const KilnPoint *points, guint n_points, KilnRiverStyle style)
{
  KilnSpline spline = {points, n_points, .is_smooth = TRUE};
  double length = 0;
  for (guint leg = 0; leg + 1 < n_points; leg++)
    length += kiln_point_distance(points[leg], points[leg + 1]);
  guint room = style.variation > 0 ? KILN_MAX_RIVER_POINTS + 1 - n_points : 0;
  double spacing = room > 0 ? fmax(MEANDER_SPACING * style.width, length / room) : INFINITY;

  GArray *all = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(KilnPoint)), points, 1);
  for (guint leg = 0; leg + 1 < n_points; leg++) {
    KilnPoint span = kiln_point_sub(points[leg + 1], points[leg]);
    int n_parts = (int)floor(kiln_point_length(span) / spacing);
    for (int part = 1; part < n_parts; part++) {
      double sway = MEANDER_REACH * style.variation * style.width * sin(SWAY_A_POINT * all->len);
      KilnPoint aside = kiln_point_scale((KilnPoint){span.z, -span.x}, sway / kiln_point_length(span));
      KilnPoint at = kiln_point_add(kiln_spline_find_point(&spline, leg, (double)part / n_parts), aside);
      g_array_append_val(all, at);
    }
    g_array_append_val(all, points[leg + 1]);
  }
  return all;
}

/* It may also come from other water, or from beyond the map. */
static gboolean rises_on_land(KilnStage *stage, KilnPoint spring, double width)
{
  const KilnTerrainShape *shape = &kiln_stage_get_map(stage)->terrain->shape;
  double to_edge = fmin(fmin(spring.x, (double)shape->tiles_x * shape->tile_size - spring.x),
                        fmin(spring.z, (double)shape->tiles_z * shape->tile_size - spring.z));
  return to_edge > width / 2 &&
         kiln_waters_get_depth(kiln_scene_get_waters(kiln_stage_get_scene(stage)), spring.x, spring.z) == 0;
}

KilnEntityId kiln_river_add(KilnTransaction *transaction, KilnStage *stage, const KilnPoint *given,
                            guint n_given, KilnRiverStyle style)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) all = add_meanders(given, n_given, style);
  const KilnPoint *points = (const KilnPoint *)all->data;
  guint n_points = all->len;
  KilnPoint first = points[0], last = points[n_points - 1];
  gboolean is_reversed = kiln_terrain_height_at(map->terrain, last.x, last.z) >
                         kiln_terrain_height_at(map->terrain, first.x, first.z) + style.depth;
  KilnPoint spring = is_reversed ? last : first;
  gboolean tapers = style.variation > 0 && rises_on_land(stage, spring, style.width);
  KilnEntityId id = kiln_stage_add_marker(transaction, stage, "water/river", spring);
  if (id == 0)
    return 0;

  KilnNode river = kiln_stage_ensure_component(transaction, stage, id, "River");
  kiln_component_set_metres(transaction, map, river, "Width",
                            tapers ? SPRING_WIDTH * style.width : style.width);
  kiln_component_set_metres(transaction, map, river, "Depth", style.depth);
  KilnNode group = kiln_ensure_child(transaction, map, river, 0, "Points");
  kiln_transaction_set_attribute(transaction, map, group, "replace", "");
  for (guint i = 1; i < n_points; i++) {
    KilnPoint offset = kiln_point_sub(points[is_reversed ? n_points - 1 - i : i], spring);
    g_autofree char *name = g_strdup_printf("Point%u", i);
    KilnNode node = kiln_ensure_child(transaction, map, group, 0, name);
    set_metres(transaction, map, node, "x", offset.x);
    set_metres(transaction, map, node, "z", offset.z);
    if (style.variation > 0)
      set_metres(transaction, map, node, "width",
                 style.width * (1 + style.variation * sin(SWELL_A_POINT * i)));
  }
  return id;
}

void kiln_river_move_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                           KilnPoint at)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnNode node = find_point(map->xml, take_over_points(transaction, stage, id), point);
  KilnPlacement placement = kiln_stage_get_placement(stage, id);
  KilnPoint offset = kiln_point_unturn(kiln_point_sub(at, (KilnPoint){placement.x, placement.z}),
                                       kiln_exact_turn(placement.yaw));
  set_metres(transaction, map, node, "x", offset.x);
  set_metres(transaction, map, node, "z", offset.z);
}

void kiln_river_widen_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                            double width)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  const KilnField *field =
      kiln_description_find_field(kiln_world_find_description(kiln_stage_get_world(stage), "River"), "Width");
  width = CLAMP(width, field->min, field->max);
  set_metres(transaction, map, find_point(map->xml, take_over_points(transaction, stage, id), point), "width",
             width);
}

/* The other points keep their names, so that a diff shows one new line. */
void kiln_river_insert_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point,
                             KilnPoint at)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  KilnNode group = take_over_points(transaction, stage, id);
  char name[32];
  int number = 1;
  do
    g_snprintf(name, sizeof name, "Point%d", number++);
  while (kiln_xml_child(map->xml, group, name) != 0);

  g_autofree char *source = g_strdup_printf("<%s/>", name);
  kiln_transaction_insert(transaction, map, group, find_point(map->xml, group, point - 1), source, NULL);
  kiln_river_move_point(transaction, stage, id, point, at);
}

void kiln_river_remove_point(KilnTransaction *transaction, KilnStage *stage, KilnEntityId id, int point)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  kiln_transaction_remove(transaction, map,
                          find_point(map->xml, take_over_points(transaction, stage, id), point));
}

KilnPoint kiln_river_find_sequel(const KilnWaterSource *river)
{
  const KilnRiverPoint *last = &river->points[river->n_points - 1];
  KilnPoint heading = river->n_points > 1 ? kiln_point_sub(last->at, last[-1].at) : (KilnPoint){0};
  double length = kiln_point_length(heading), stride = fmax(last->width, 3);
  return kiln_point_add(last->at,
                        length > 0 ? kiln_point_scale(heading, stride / length) : (KilnPoint){0, stride});
}

typedef struct {
  double bed;   /* Its height. */
  double reach; /* The offset out to which the ground is dug. */
} Section;

typedef struct {
  KilnRiverside nearest;
  double lowest; /* Of the heights that the stretches in reach ask for. */
} Cut;

typedef struct {
  const KilnTerrain *terrain;
  double bank_height;
  const Section *sections; /* For each station. */
  GHashTable *cuts;        /* A vertex's number to its Cut. */
  KilnRect changed;
} Dig;

/* The ground is sampled at the banks, so that digging a second time goes no deeper. */
static Section *plan_sections(const KilnTerrain *terrain, KilnWaters *waters, const KilnWaterSource *river,
                              const GArray *course)
{
  Section *sections = g_new(Section, course->len);
  double upstream = INFINITY;
  for (guint i = 0; i < course->len; i++) {
    const KilnRiverStation *station = &g_array_index(course, KilnRiverStation, i);
    KilnPoint across =
        kiln_point_scale((KilnPoint){station->heading.z, -station->heading.x}, 0.6 * station->width);
    double bank = fmin(kiln_terrain_height_at(terrain, station->at.x + across.x, station->at.z + across.z),
                       kiln_terrain_height_at(terrain, station->at.x - across.x, station->at.z - across.z));

    /* It leaves a lake at the lake's level, however deep that is. */
    double tile_size = terrain->shape.tile_size;
    const KilnWaterVertex *water = kiln_waters_get_vertex(waters, (int)round(station->at.x / tile_size),
                                                          (int)round(station->at.z / tile_size));
    double bed = bank - BANK_HEIGHT * river->depth;
    if (water != NULL && !water->source->is_river)
      bed = fmax(bed, water->level - river->depth);
    upstream = fmin(upstream, bed);
    double spread = CUTTING_SPREAD * (bed - upstream) / (station->width / 2);
    sections[i] = (Section){upstream, fmin(BANK_REACH + spread, MOST_REACH)};
  }
  return sections;
}

/* The height that one stretch of the river asks for. */
static double dig_from(const Dig *dig, const KilnRiverside *place)
{
  const Section *ends = dig->sections + place->station;
  double bed = ends[0].bed + (ends[1].bed - ends[0].bed) * place->along;
  double reach = ends[0].reach + (ends[1].reach - ends[0].reach) * place->along;

  /* The sides have one shape, however far they reach. */
  double offset =
      place->offset <= 1 ? place->offset : 1 + (place->offset - 1) * (BANK_REACH - 1) / (reach - 1);
  double ground = kiln_terrain_vertex_height(dig->terrain, place->x, place->z);
  double trough = bed + dig->bank_height * offset * offset;
  double untouched = glm_smoothstep(1, (float)BANK_REACH, (float)offset);
  return fmin(ground, trough + (ground - trough) * untouched);
}

static void note_riverside(const KilnRiverside *place, gpointer data)
{
  Dig *dig = data;
  gpointer key = GINT_TO_POINTER(place->z * (dig->terrain->shape.tiles_x + 1) + place->x);
  double height = dig_from(dig, place);
  Cut *cut = g_hash_table_lookup(dig->cuts, key);
  if (cut == NULL) {
    cut = g_memdup2(&(Cut){*place, height}, sizeof *cut);
    g_hash_table_insert(dig->cuts, key, cut);
  }
  cut->lowest = fmin(cut->lowest, height);
  if (place->offset < cut->nearest.offset)
    cut->nearest = *place;

  KilnRect *rect = &dig->changed;
  if (rect->width == 0)
    *rect = (KilnRect){place->x, place->z, 1, 1};
  int west = MIN(rect->x, place->x), south = MIN(rect->z, place->z);
  *rect = (KilnRect){west, south, MAX(rect->x + rect->width, place->x + 1) - west,
                     MAX(rect->z + rect->depth, place->z + 1) - south};
}

/* The bed follows the nearest stretch. So would the sides, but that leaves a crease inside each bend. */
static guint16 dig_sample(const Dig *dig, const Cut *cut)
{
  const KilnTerrainShape *shape = &dig->terrain->shape;
  double nearest = dig_from(dig, &cut->nearest);
  double height = nearest + (cut->lowest - nearest) *
                                glm_smoothstep(BANK_TOP, (float)(2 * BANK_REACH), (float)cut->nearest.offset);
  return (guint16)CLAMP(round((height - shape->min_height) / shape->height_step), 0, G_MAXUINT16);
}

void kiln_river_dig_bed(KilnTransaction *transaction, KilnStage *stage, const KilnWaterSource *river)
{
  KilnDocument *map = kiln_stage_get_map(stage);
  g_autoptr(GArray) course = kiln_river_trace(river, map->terrain);
  g_autofree Section *sections =
      plan_sections(map->terrain, kiln_scene_get_waters(kiln_stage_get_scene(stage)), river, course);
  g_autoptr(GHashTable) cuts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  Dig dig = {map->terrain, BANK_HEIGHT * river->depth, sections, cuts};
  double reach = BANK_REACH;
  for (guint i = 0; i < course->len; i++)
    reach = fmax(reach, sections[i].reach);
  kiln_river_visit(course, map->terrain, reach, note_riverside, &dig);
  KilnRect rect = dig.changed;
  if (rect.width == 0)
    return;

  g_autofree guint16 *samples = g_new(guint16, (gsize)rect.width * rect.depth);
  kiln_terrain_read(map->terrain, KILN_PLANE_HEIGHTS, rect, samples);
  g_autoptr(GList) places = g_hash_table_get_values(cuts);
  for (const GList *each = places; each != NULL; each = each->next) {
    const Cut *cut = each->data;
    samples[(cut->nearest.z - rect.z) * rect.width + cut->nearest.x - rect.x] = dig_sample(&dig, cut);
  }
  kiln_transaction_patch_terrain(transaction, map, KILN_PLANE_HEIGHTS, rect, samples);
}
