/* Lays cards out in rows, by how many links lead up to each. */
#include "editor/dialogue/cards.h"

#include "editor/graph/ranks.h"

#define ROW_GAP 46.0f
#define CARD_GAP 40.0f
#define PITCH (KILN_CARD_WIDTH + CARD_GAP)

/* How far apart the followers of one card would like to be, as a share of the pitch. It only orders them. */
#define FAN_OUT 0.0002f

typedef struct {
  KilnCard *card;
  guint rank;
  float sum_x; /* Of where each card above that leads to it would have it. */
  guint n_leaders;
} Slot;

/* Neighbours in a row that stand shoulder to shoulder. */
typedef struct {
  guint first, count;
  float sum_x; /* Of where each would have the first to be. */
} Huddle;

static float get_ideal_x(const Slot *slot)
{
  return slot->n_leaders > 0 ? slot->sum_x / (float)slot->n_leaders : 0;
}

static int compare_ranks(gconstpointer first, gconstpointer second)
{
  const Slot *a = *(Slot *const *)first, *b = *(Slot *const *)second;
  return (a->rank > b->rank) - (a->rank < b->rank);
}

static int compare_ideals(gconstpointer first, gconstpointer second, gpointer unused)
{
  float a = get_ideal_x(*(Slot *const *)first), b = get_ideal_x(*(Slot *const *)second);
  return (a > b) - (a < b);
}

static float get_left(Huddle huddle)
{
  return huddle.sum_x / (float)huddle.count;
}

/* Puts each as near to its ideal as its neighbours allow. Returns the row's height. */
static float lay_out_row(Slot **row, guint count, float y)
{
  g_qsort_with_data(row, (int)count, sizeof(Slot *), compare_ideals, NULL);
  g_autofree Huddle *huddles = g_new(Huddle, count);
  guint n_huddles = 0;
  for (guint i = 0; i < count; i++) {
    Huddle huddle = {i, 1, get_ideal_x(row[i])};
    while (n_huddles > 0 && get_left(huddles[n_huddles - 1]) + (float)huddles[n_huddles - 1].count * PITCH >
                                get_left(huddle)) {
      Huddle left = huddles[--n_huddles];
      huddle = (Huddle){left.first, left.count + huddle.count,
                        left.sum_x + huddle.sum_x - (float)left.count * (float)huddle.count * PITCH};
    }
    huddles[n_huddles++] = huddle;
  }

  float height = 0;
  for (const Huddle *huddle = huddles; huddle < huddles + n_huddles; huddle++) {
    for (guint i = 0; i < huddle->count; i++) {
      KilnCard *card = row[huddle->first + i]->card;
      card->place = (vec2s){{roundf(get_left(*huddle)) + (float)i * PITCH, y}};
      height = fmaxf(height, card->height);
    }
  }
  return ceilf(height);
}

static void pull_followers(const KilnCards *cards, const KilnCard *card, Slot *slots)
{
  for (guint i = 0; i < card->n_links; i++) {
    Slot *follower = &slots[kiln_cards_get_link(cards, card->first_link + i)->to];
    follower->sum_x += card->place.x + ((float)i - (float)(card->n_links - 1) / 2) * PITCH * FAN_OUT;
    follower->n_leaders++;
  }
}

static void lay_out_rows(const KilnCards *cards, const GPtrArray *order, Slot *slots)
{
  float y = 0;
  for (guint first = 0, end = 0; first < order->len; first = end) {
    Slot **row = (Slot **)order->pdata + first;
    while (end < order->len && ((Slot *)order->pdata[end])->rank == row[0]->rank)
      end++;
    y += lay_out_row(row, end - first, y) + ROW_GAP;
    for (guint i = 0; i < end - first; i++)
      pull_followers(cards, row[i]->card, slots);
  }
}

static const KilnCard *find_obstacle(const GPtrArray *settled, const KilnCard *card)
{
  vec2s least = glms_vec2_subs(card->place, CARD_GAP / 2);
  vec2s most =
      glms_vec2_add(card->place, (vec2s){{KILN_CARD_WIDTH + CARD_GAP / 2, card->height + CARD_GAP / 2}});
  for (guint i = 0; i < settled->len; i++)
    if (kiln_card_touches(settled->pdata[i], least, most))
      return settled->pdata[i];
  return NULL;
}

/* Below a card that leads to it, or else level with the highest. */
static vec2s choose_place(const KilnCards *cards, const GPtrArray *settled, const KilnCard *card)
{
  const KilnCard *highest = settled->pdata[0];
  for (guint i = 0; i < settled->len; i++) {
    const KilnCard *other = settled->pdata[i];
    for (guint n = 0; n < other->n_links; n++)
      if (kiln_cards_get(cards, kiln_cards_get_link(cards, other->first_link + n)->to) == card)
        return (vec2s){{other->place.x, roundf(other->place.y + other->height + ROW_GAP)}};
    highest = other->place.y < highest->place.y ? other : highest;
  }
  return (vec2s){
      {highest->place.x, highest->place.y - (card->step == NULL ? roundf(card->height) + ROW_GAP : 0)}};
}

/* Each goes to the right until there is room. */
static void fit_in(const KilnCards *cards, const GPtrArray *order, GPtrArray *settled)
{
  for (guint i = 0; i < order->len; i++) {
    KilnCard *card = ((Slot *)order->pdata[i])->card;
    if (card->is_placed)
      continue;
    card->place = choose_place(cards, settled, card);
    for (const KilnCard *obstacle; (obstacle = find_obstacle(settled, card)) != NULL;)
      card->place.x = obstacle->place.x + PITCH;
    g_ptr_array_add(settled, card);
  }
}

void kiln_cards_lay_out(KilnCards *cards)
{
  g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(KilnArc));
  for (guint i = 0; i < cards->links->len; i++) {
    KilnArc arc = {kiln_cards_get_link(cards, i)->from, kiln_cards_get_link(cards, i)->to};
    g_array_append_val(arcs, arc);
  }
  g_autofree guint *ranks = kiln_ranks_new(cards->cards->len, arcs);
  g_autofree Slot *slots = g_new(Slot, cards->cards->len);
  g_autoptr(GPtrArray) order = g_ptr_array_new(), placed = g_ptr_array_new();
  for (guint i = 0; i < cards->cards->len; i++) {
    slots[i] = (Slot){kiln_cards_get(cards, i), ranks[i]};
    g_ptr_array_add(order, &slots[i]);
    if (slots[i].card->is_placed)
      g_ptr_array_add(placed, slots[i].card);
  }
  g_ptr_array_sort(order, compare_ranks);
  if (placed->len == 0)
    lay_out_rows(cards, order, slots);
  else
    fit_in(cards, order, placed);
}
