/* Leads each link from the foot of one card to the head of another, round those that lie between. */
#include "editor/dialogue/cards.h"

#define CLEARANCE 14.0f /* Between a card and a link that passes it. */
#define LANE_SPACING 6.0f
#define TURN 36.0f /* How far a link that leads back swings out. */

enum {
  N_LANES = 3,
  N_SAMPLES = 24,
  MOST_DETOURS = 16
};

KilnBezier kiln_bezier_downwards(vec2s from, vec2s to)
{
  vec2s pull = {{0, fmaxf((to.y - from.y) / 2, fminf(glms_vec2_distance(from, to) / 2, TURN))}};
  return (KilnBezier){{from, glms_vec2_add(from, pull), glms_vec2_sub(to, pull), to}};
}

static void add(KilnLink *link, KilnBezier curve)
{
  g_array_append_val(link->route, curve);
}

static gboolean crosses(KilnBezier curve, const KilnCard *card)
{
  if (!kiln_card_touches(card, glms_vec2_minv(curve.points[0], curve.points[3]),
                         glms_vec2_maxv(curve.points[0], curve.points[3])))
    return FALSE;
  for (int i = 1; i < N_SAMPLES; i++) {
    vec2s point = kiln_bezier_get_point(curve, (float)i / N_SAMPLES);
    if (kiln_card_touches(card, glms_vec2_subs(point, 4), glms_vec2_adds(point, 4)))
      return TRUE;
  }
  return FALSE;
}

/* The highest card that the curve crosses, of those that lie wholly between its ends. */
static const KilnCard *find_obstacle(const KilnCards *cards, KilnBezier curve)
{
  const KilnCard *highest = NULL;
  for (guint i = 0; i < cards->cards->len; i++) {
    const KilnCard *card = kiln_cards_get(cards, i);
    if (card->place.y > curve.points[0].y && card->place.y + card->height < curve.points[3].y &&
        (highest == NULL || card->place.y < highest->place.y) && crosses(curve, card))
      highest = card;
  }
  return highest;
}

/* The x that is so far to the left or the right of a card. */
static float get_lane(const KilnCard *card, gboolean is_left, float clearance)
{
  return is_left ? card->place.x - clearance : card->place.x + KILN_CARD_WIDTH + clearance;
}

static void route_down(const KilnCards *cards, KilnLink *link, vec2s at, vec2s end, float clearance)
{
  for (int i = 0; i < MOST_DETOURS; i++) {
    const KilnCard *obstacle = find_obstacle(cards, kiln_bezier_downwards(at, end));
    if (obstacle == NULL)
      break;

    /* The way to one detour may need another, higher up. */
    vec2s top;
    for (const KilnCard *next = obstacle; next != NULL;
         next = find_obstacle(cards, kiln_bezier_downwards(at, top))) {
      obstacle = next;
      gboolean is_left = (2 * at.x + end.x) / 3 < kiln_card_get_centre(obstacle).x;
      top = (vec2s){{get_lane(obstacle, is_left, clearance), obstacle->place.y}};
    }
    add(link, kiln_bezier_downwards(at, top));
    at = (vec2s){{top.x, top.y + obstacle->height}};
    add(link, (KilnBezier){{top, top, at, at}});
  }
  add(link, kiln_bezier_downwards(at, end));
}

/* The nearest lane on that side of the link's first card that no card blocks. */
static float find_lane_up(const KilnCards *cards, const KilnLink *link, gboolean is_left, float clearance)
{
  const KilnCard *from = kiln_cards_get(cards, link->from), *to = kiln_cards_get(cards, link->to);
  float lane = get_lane(from, is_left, clearance);
  for (int detour = 0; detour < MOST_DETOURS; detour++) {
    float before = lane;
    for (guint i = 0; i < cards->cards->len; i++)
      if (kiln_card_touches(kiln_cards_get(cards, i), (vec2s){{lane - CLEARANCE / 2, to->place.y}},
                            (vec2s){{lane + CLEARANCE / 2, from->place.y + from->height}}))
        lane = get_lane(kiln_cards_get(cards, i), is_left, clearance);
    if (lane == before)
      break;
  }
  return lane;
}

static void route_up(const KilnCards *cards, KilnLink *link, vec2s start, vec2s end, float clearance)
{
  float left = find_lane_up(cards, link, TRUE, clearance),
        right = find_lane_up(cards, link, FALSE, clearance);
  gboolean is_left =
      fabsf(left - start.x) + fabsf(left - end.x) < fabsf(right - start.x) + fabsf(right - end.x);
  vec2s foot = {{is_left ? left : right, start.y}}, head = {{foot.x, end.y}}, swing = {{0, TURN}};
  add(link, (KilnBezier){{start, glms_vec2_add(start, swing), glms_vec2_add(foot, swing), foot}});
  add(link, (KilnBezier){{foot, foot, head, head}});
  add(link, (KilnBezier){{head, glms_vec2_sub(head, swing), glms_vec2_sub(end, swing), end}});
}

void kiln_cards_route(KilnCards *cards)
{
  for (guint i = 0; i < cards->links->len; i++) {
    KilnLink *link = kiln_cards_get_link(cards, i);
    const KilnCard *from = kiln_cards_get(cards, link->from), *to = kiln_cards_get(cards, link->to);
    vec2s start = kiln_card_get_port(from, i - from->first_link);
    vec2s end = {{kiln_card_get_centre(to).x, to->place.y}};

    /* Links to one card share a lane, and so run together. */
    float clearance = CLEARANCE + (float)(link->to % N_LANES) * LANE_SPACING;
    g_array_set_size(link->route, 0);
    if (end.y > start.y)
      route_down(cards, link, start, end, clearance);
    else
      route_up(cards, link, start, end, clearance);
  }
}
