/* A dialogue as a graph of cards, which is read downwards. Places are in pixels at a zoom of 1. It does not
 * refer to the document, so it outlasts edits. */
#pragma once
#include "editor/dialogue/edits.h"
#include "editor/graph/geometry.h"

enum {
  KILN_CARD_WIDTH = 220,
  KILN_CARD_HEADER = 22,
  KILN_CARD_ROW = 18,   /* For its condition, effects, call or flaw. */
  KILN_CARD_PADDING = 9 /* Beside its text. Half as much lies above and below. */
};

typedef struct {
  const char *id;       /* Interned. */
  const KilnStep *step; /* NULL for the start. */
  vec2s place;          /* Of its top left corner. */
  float height, text_height;
  gboolean is_placed; /* By the file. */
  guint first_link, n_links;

  char *flaw; /* The worst, or NULL. */
  gboolean is_broken, is_unreachable;
} KilnCard;

typedef struct {
  guint from, to; /* Cards. */
  gboolean is_tried;
  GArray *route; /* KilnBezier, end to end. */
} KilnLink;

typedef struct {
  KilnDialogue *dialogue;
  GArray *cards;       /* The start, and then the steps. */
  GArray *links;       /* Those of each card together, in the order in which they are tried. */
  GHashTable *numbers; /* An id to the number of its card. */
} KilnCards;

/* The height of a step's text on its card. */
typedef float (*KilnTextMeasure)(const KilnStep *step, gpointer data);

/* Laid out and routed. */
KilnCards *kiln_cards_new(const KilnXml *xml, KilnTextMeasure measure, gpointer data);
void kiln_cards_free(KilnCards *cards);

/* NULL if no card has that id, or it is NULL. */
KilnCard *kiln_cards_find(const KilnCards *cards, const char *id);

/* Where the link with that number leaves. The number after the last is the port for a new one. */
vec2s kiln_card_get_port(const KilnCard *card, guint number);

/* Whether its id, speaker, text, condition, effects or call holds the text, whatever the case. */
gboolean kiln_card_matches(const KilnCard *card, const char *text);

/* Writes where each card is, so that an edit moves none. */
void kiln_cards_pin(const KilnCards *cards, KilnArtEdit edit);

/* layout.c: places the cards that the file does not. */
void kiln_cards_lay_out(KilnCards *cards);

/* routes.c: leads the links round the cards, as they now stand. */
void kiln_cards_route(KilnCards *cards);

/* It leaves and arrives going down. */
KilnBezier kiln_bezier_downwards(vec2s from, vec2s to);

static inline KilnCard *kiln_cards_get(const KilnCards *cards, guint number)
{
  return &g_array_index(cards->cards, KilnCard, number);
}

static inline KilnLink *kiln_cards_get_link(const KilnCards *cards, guint number)
{
  return &g_array_index(cards->links, KilnLink, number);
}

static inline vec2s kiln_card_get_centre(const KilnCard *card)
{
  return (vec2s){{card->place.x + KILN_CARD_WIDTH / 2.0f, card->place.y + card->height / 2}};
}

static inline gboolean kiln_card_touches(const KilnCard *card, vec2s least, vec2s most)
{
  return most.x >= card->place.x && least.x <= card->place.x + KILN_CARD_WIDTH && most.y >= card->place.y &&
         least.y <= card->place.y + card->height;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnCards, kiln_cards_free)
