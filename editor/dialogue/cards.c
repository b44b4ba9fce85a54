#include "editor/dialogue/cards.h"

#include "editor/dialogue/fact-uses.h"
#include "editor/dialogue/flaws.h"
#include "editor/entity/tokens.h"

#define PORT_SPACING 24.0f
#define FARTHEST 1e6 /* That a card may lie from the origin. */

static void card_clear(gpointer card)
{
  g_free(((KilnCard *)card)->flaw);
}

static void link_clear(gpointer link)
{
  g_array_unref(((KilnLink *)link)->route);
}

/* For what the dialogue's reader reports too. NULL if there is nothing. */
static char *dup_fault(const KilnDialogue *dialogue, const KilnStep *step, const char *links)
{
  g_autoptr(GError) error = NULL;
  if (step != NULL && !(kiln_facts_check_syntax(step->condition, KILN_SYNTAX_CONDITION, &error) &&
                        kiln_facts_check_syntax(step->effects, KILN_SYNTAX_EFFECTS, &error)))
    return g_strdup(error->message);
  g_auto(GStrv) ids = kiln_tokens_split(links != NULL ? links : "");
  for (char **id = ids; *id != NULL; id++)
    if (!g_hash_table_contains(dialogue->by_id, *id))
      return g_strdup_printf(_("no step has the id “%s”"), *id);
  return NULL;
}

static void add_card(KilnCards *cards, const KilnXml *xml, const KilnStep *step)
{
  KilnNode node = step != NULL ? step->node : kiln_xml_root(xml);
  double x = kiln_xml_number(xml, node, "x", NAN, NULL), y = kiln_xml_number(xml, node, "y", NAN, NULL);
  KilnCard card = {g_intern_string(step != NULL ? step->id : KILN_START_ID), step};
  card.is_placed = fabs(x) < FARTHEST && fabs(y) < FARTHEST;
  if (card.is_placed)
    card.place = (vec2s){{(float)x, (float)y}};
  card.flaw =
      dup_fault(cards->dialogue, step, kiln_xml_attribute(xml, node, step != NULL ? "next" : "start"));
  card.is_broken = card.flaw != NULL;
  g_hash_table_insert(cards->numbers, (gpointer)card.id, GUINT_TO_POINTER(cards->cards->len));
  g_array_append_val(cards->cards, card);
}

static void add_links(KilnCards *cards, guint from)
{
  KilnCard *card = kiln_cards_get(cards, from);
  const GPtrArray *next = card->step != NULL ? card->step->next : cards->dialogue->start;
  card->first_link = cards->links->len;
  card->n_links = next->len;
  for (guint i = 0; i < next->len; i++) {
    guint to = GPOINTER_TO_UINT(g_hash_table_lookup(cards->numbers, ((const KilnStep *)next->pdata[i])->id));
    KilnLink link = {from, to, kiln_link_is_tried(next, i), g_array_new(FALSE, FALSE, sizeof(KilnBezier))};
    g_array_append_val(cards->links, link);
  }
}

static void mark_flaws(KilnCards *cards)
{
  g_autoptr(GArray) flaws = kiln_dialogue_find_flaws(cards->dialogue);
  for (guint i = 0; i < flaws->len; i++) {
    KilnStepFlaw flaw = g_array_index(flaws, KilnStepFlaw, i);
    KilnCard *card = kiln_cards_find(cards, flaw.step != NULL ? flaw.step->id : KILN_START_ID);
    card->is_unreachable |= flaw.is_unreachable;
    if (card->flaw == NULL)
      card->flaw = g_strdup(flaw.text);
  }
}

static void measure_card(KilnCard *card, KilnTextMeasure measure, gpointer data)
{
  const KilnStep *step = card->step;
  int n_rows = card->flaw != NULL;
  if (step != NULL)
    n_rows += (*step->condition != '\0') + (*step->effects != '\0') + (*step->call != '\0');
  if (step != NULL && *step->text != '\0')
    card->text_height = measure(step, data) + KILN_CARD_PADDING;
  card->height = KILN_CARD_HEADER + card->text_height + (float)(n_rows * KILN_CARD_ROW);
  card->height += card->text_height > 0 || n_rows > 0 ? KILN_CARD_PADDING / 2.0f : KILN_CARD_PADDING;
}

KilnCards *kiln_cards_new(const KilnXml *xml, KilnTextMeasure measure, gpointer data)
{
  KilnCards *cards = g_new(KilnCards, 1);
  *cards =
      (KilnCards){kiln_dialogue_read(xml, NULL), g_array_new(FALSE, FALSE, sizeof(KilnCard)),
                  g_array_new(FALSE, FALSE, sizeof(KilnLink)), g_hash_table_new(g_str_hash, g_str_equal)};
  g_array_set_clear_func(cards->cards, card_clear);
  g_array_set_clear_func(cards->links, link_clear);
  add_card(cards, xml, NULL);
  for (guint i = 0; i < cards->dialogue->steps->len; i++)
    add_card(cards, xml, cards->dialogue->steps->pdata[i]);
  mark_flaws(cards);
  for (guint i = 0; i < cards->cards->len; i++) {
    add_links(cards, i);
    measure_card(kiln_cards_get(cards, i), measure, data);
  }
  kiln_cards_lay_out(cards);
  kiln_cards_route(cards);
  return cards;
}

void kiln_cards_free(KilnCards *cards)
{
  if (cards == NULL)
    return;
  g_hash_table_unref(cards->numbers);
  g_array_unref(cards->links);
  g_array_unref(cards->cards);
  kiln_dialogue_free(cards->dialogue);
  g_free(cards);
}

KilnCard *kiln_cards_find(const KilnCards *cards, const char *id)
{
  gpointer number;
  if (id == NULL || !g_hash_table_lookup_extended(cards->numbers, id, NULL, &number))
    return NULL;
  return kiln_cards_get(cards, GPOINTER_TO_UINT(number));
}

vec2s kiln_card_get_port(const KilnCard *card, guint number)
{
  float spacing = fminf(PORT_SPACING, KILN_CARD_WIDTH / ((float)card->n_links + 2));
  float from_middle = (float)number - (float)(MAX(card->n_links, 1) - 1) / 2;
  return (vec2s){{kiln_card_get_centre(card).x + from_middle * spacing, card->place.y + card->height}};
}

gboolean kiln_card_matches(const KilnCard *card, const char *text)
{
  const KilnStep *step = card->step;
  if (step == NULL)
    return FALSE;
  g_autofree char *all = g_strjoin("\n", step->id, step->speaker, step->text, step->condition, step->effects,
                                   step->call, step->target, NULL);
  g_autofree char *folded = g_utf8_casefold(all, -1), *wanted = g_utf8_casefold(text, -1);
  return strstr(folded, wanted) != NULL;
}

void kiln_cards_pin(const KilnCards *cards, KilnArtEdit edit)
{
  for (guint i = 0; i < cards->cards->len; i++)
    if (!kiln_cards_get(cards, i)->is_placed)
      kiln_step_place(edit, kiln_cards_get(cards, i)->id, kiln_cards_get(cards, i)->place);
}
