#include "editor/tools/wall-record.h"

#include "editor/tools/tool.h"
#include "shared/base/number.h"
#include "shared/xml/xml-edit.h"

/* Metres. A part further than this from where a motion would put it did not go with the others. */
#define TOLERANCE 0.25

/* Of one part's vote: less is only rounding. */
#define LEAST_LEAD 0.01

enum {
  NUMBER,
  LAID_AT,
  LINE,
  PIECE,
  POST,
  JOINTS,
  LENGTH,
  SMOOTH,
  CLOSED,
  N_ATTRIBUTES
};

static const char *const attributes[N_ATTRIBUTES] = {"wall",        "wall-at",     "wall-line",
                                                     "wall-piece",  "wall-post",   "wall-joints",
                                                     "wall-length", "wall-smooth", "wall-closed"};

typedef struct {
  KilnPoint laid, now;
} Trip;

/* A shift, a turn and a change of scale. The last two are a complex number, with x as its real part. */
typedef struct {
  Trip pivot;
  KilnPoint factor;
} Motion;

static KilnPoint multiply(KilnPoint a, KilnPoint b)
{
  return (KilnPoint){a.x * b.x - a.z * b.z, a.x * b.z + a.z * b.x};
}

static KilnPoint carry(const Motion *motion, KilnPoint laid)
{
  return kiln_point_add(motion->pivot.now,
                        multiply(kiln_point_sub(laid, motion->pivot.laid), motion->factor));
}

/* The one that takes both parts where they went. For parts that were laid in one place it is a shift. */
static Motion join_trips(Trip first, Trip second)
{
  KilnPoint before = kiln_point_sub(second.laid, first.laid), after = kiln_point_sub(second.now, first.now);
  double length = kiln_point_length(before);
  if (length < TOLERANCE || kiln_point_length(after) < TOLERANCE)
    return (Motion){first, {1, 0}};
  KilnPoint inverse = kiln_point_scale((KilnPoint){before.x, -before.z}, 1 / (length * length));
  return (Motion){first, multiply(after, inverse)};
}

static double count_votes(const Motion *motion, const GArray *trips)
{
  double votes = 0;
  for (guint i = 0; i < trips->len; i++) {
    const Trip *trip = &g_array_index(trips, Trip, i);
    votes += fmax(1 - kiln_point_distance(carry(motion, trip->laid), trip->now) / TOLERANCE, 0);
  }
  return votes;
}

/* The motion that most parts share. In a tie the wall has not moved. */
static Motion find_motion(const GArray *trips)
{
  const guint most_tries = 200;
  Motion best = {.factor = {1, 0}};
  double most = count_votes(&best, trips);
  for (guint i = 0; i < trips->len; i += 1 + trips->len / most_tries) {
    guint other = (i + 1 + trips->len / 3) % trips->len;
    Motion motion = join_trips(g_array_index(trips, Trip, i), g_array_index(trips, Trip, other));
    double votes = count_votes(&motion, trips);
    if (votes > most + LEAST_LEAD) {
      most = votes;
      best = motion;
    }
  }
  return best;
}

static gboolean parse_point(const char *text, KilnPoint *point)
{
  double pair[2];
  if (text == NULL || !kiln_numbers_parse(text, ',', pair, 2))
    return FALSE;
  *point = (KilnPoint){pair[0], pair[1]};
  return fmax(fabs(point->x), fabs(point->z)) <= KILN_MAX_COORDINATE;
}

static void append_point(GString *text, KilnPoint point)
{
  g_string_append_printf(text, "%s%s,%s", text->len > 0 ? " " : "",
                         kiln_number_format(round(point.x * 1000) / 1000).text,
                         kiln_number_format(round(point.z * 1000) / 1000).text);
}

static gboolean has_flag(const KilnXml *xml, KilnNode node, int attribute)
{
  return kiln_xml_boolean(xml, node, attributes[attribute], FALSE, NULL);
}

/* NULL unless all of it is points, and at least two. */
static GArray *parse_line(const char *line)
{
  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(KilnPoint));
  g_auto(GStrv) pairs = g_strsplit_set(line, " \t\r\n", -1);
  for (char **pair = pairs; *pair != NULL; pair++) {
    KilnPoint point;
    if (parse_point(*pair, &point))
      g_array_append_val(points, point);
    else if (**pair != '\0')
      return NULL;
  }
  return points->len >= 2 ? g_steal_pointer(&points) : NULL;
}

static void report_unreadable(const KilnXml *xml, KilnNode entity, int attribute, const char *example,
                              KilnProblems *problems)
{
  const char *text = kiln_xml_attribute(xml, entity, attributes[attribute]);
  if (text != NULL)
    kiln_problems_add(problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, entity),
                      _("%s: “%s” is not written like “%s”"), attributes[attribute], text, example);
}

void kiln_wall_check(const KilnXml *xml, KilnNode entity, KilnProblems *problems)
{
  if (kiln_wall_read_number(xml, entity) == 0) {
    report_unreadable(xml, entity, NUMBER, "12", problems);
    return;
  }
  const char *line = kiln_xml_attribute(xml, entity, attributes[LINE]);
  g_autoptr(GArray) points = line != NULL ? parse_line(line) : NULL;
  KilnPoint point;
  if (points == NULL)
    report_unreadable(xml, entity, LINE, "1.5,2 8,2", problems);
  if (!parse_point(kiln_xml_attribute(xml, entity, attributes[LAID_AT]), &point))
    report_unreadable(xml, entity, LAID_AT, "1.5,2", problems);
  kiln_xml_number(xml, entity, attributes[LENGTH], 0, problems);
  kiln_xml_boolean(xml, entity, attributes[JOINTS], FALSE, problems);
  kiln_xml_boolean(xml, entity, attributes[SMOOTH], FALSE, problems);
  kiln_xml_boolean(xml, entity, attributes[CLOSED], FALSE, problems);
}

/* With the line as it was laid. */
static gboolean read_record(const KilnXml *xml, KilnNode node, KilnWall *wall)
{
  const char *line = kiln_xml_attribute(xml, node, attributes[LINE]);
  const char *piece = kiln_xml_attribute(xml, node, attributes[PIECE]);
  g_autoptr(GArray) points = line != NULL && piece != NULL ? parse_line(line) : NULL;
  if (points == NULL)
    return FALSE;

  KilnWallStyle style = {
      g_intern_string(piece), g_intern_string(kiln_xml_attribute(xml, node, attributes[POST])),
      has_flag(xml, node, JOINTS), kiln_xml_number(xml, node, attributes[LENGTH], 0, NULL), .player = -1};
  *wall = (KilnWall){kiln_wall_read_number(xml, node), g_steal_pointer(&points), has_flag(xml, node, SMOOTH),
                     has_flag(xml, node, CLOSED), style};
  return TRUE;
}

guint32 kiln_wall_read_number(const KilnXml *xml, KilnNode entity)
{
  double number = kiln_xml_number(xml, entity, attributes[NUMBER], 0, NULL);
  return number >= 1 && number <= G_MAXINT32 && number == floor(number) ? (guint32)number : 0;
}

guint32 kiln_wall_make_number(void)
{
  return (guint32)g_random_int_range(1, G_MAXINT32);
}

gboolean kiln_wall_read(const KilnXml *map, guint32 number, KilnWall *wall)
{
  g_autoptr(GArray) trips = g_array_new(FALSE, FALSE, sizeof(Trip));
  int player = -1;
  *wall = (KilnWall){0};
  KILN_XML_FOREACH (node, map, kiln_map_get_entities(map)) {
    if (number == 0 || kiln_wall_read_number(map, node) != number)
      continue;
    KilnPlacement part = kiln_map_read_placement(map, node, NULL);
    Trip trip = {.now = {part.x, part.z}};
    if (parse_point(kiln_xml_attribute(map, node, attributes[LAID_AT]), &trip.laid))
      g_array_append_val(trips, trip);
    if (kiln_xml_child(map, node, "Player") != 0 && (player < 0 || *part.name == '\0'))
      player = part.player;
    if (wall->points == NULL)
      read_record(map, node, wall);
  }
  if (wall->points == NULL)
    return FALSE;

  wall->style.player = player;
  Motion motion = find_motion(trips);
  for (guint i = 0; i < wall->points->len; i++) {
    KilnPoint *point = &g_array_index(wall->points, KilnPoint, i), at = carry(&motion, *point);
    *point = (KilnPoint){kiln_round_to_centimetres(at.x), kiln_round_to_centimetres(at.z)};
  }
  return TRUE;
}

void kiln_wall_clear(KilnWall *wall)
{
  g_clear_pointer(&wall->points, g_array_unref);
}

void kiln_wall_write(KilnTransaction *transaction, KilnDocument *map, const GArray *parts, guint32 number,
                     const KilnSpline *spline, const KilnWallStyle *style)
{
  g_autoptr(GString) line = g_string_new(NULL), laid_at = g_string_new(NULL);
  for (guint i = 0; i < spline->n_points; i++)
    append_point(line, spline->points[i]);
  KilnNumberText length = kiln_number_format(style->length), number_text = kiln_number_format(number);
  const char *values[N_ATTRIBUTES] = {[NUMBER] = number_text.text,
                                      [LINE] = line->str,
                                      [PIECE] = style->piece,
                                      [POST] = style->post,
                                      [JOINTS] = style->has_post_at_every_joint ? "true" : NULL,
                                      [LENGTH] = style->length > 0 ? length.text : NULL,
                                      [SMOOTH] = spline->is_smooth ? "true" : NULL,
                                      [CLOSED] = kiln_spline_is_loop(spline) ? "true" : NULL};
  for (guint i = 0; i < parts->len; i++) {
    KilnPlacement part = kiln_map_read_placement(map->xml, g_array_index(parts, KilnNode, i), NULL);
    append_point(g_string_truncate(laid_at, 0), (KilnPoint){part.x, part.z});
    values[LAID_AT] = laid_at->str;
    for (int n = 0; n < N_ATTRIBUTES; n++)
      kiln_transaction_set_attribute(transaction, map, part.node, attributes[n], values[n]);
  }
}

void kiln_wall_disown(KilnXml *copies, KilnNode entity)
{
  for (int i = 0; i < N_ATTRIBUTES; i++)
    kiln_xml_set_attribute(copies, entity, attributes[i], NULL);
}

void kiln_walls_renumber(KilnXml *copies)
{
  g_autoptr(GHashTable) successors = g_hash_table_new(NULL, NULL);
  KILN_XML_FOREACH (node, copies, kiln_xml_root(copies)) {
    gpointer old = GUINT_TO_POINTER(kiln_wall_read_number(copies, node));
    if (old == NULL)
      continue;
    if (!g_hash_table_contains(successors, old))
      g_hash_table_insert(successors, old, GUINT_TO_POINTER(kiln_wall_make_number()));
    guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(successors, old));
    kiln_xml_set_attribute(copies, node, attributes[NUMBER], kiln_number_format(number).text);
  }
}
