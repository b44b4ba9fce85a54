/* What the parts of the dialogue designer share. Any edit replaces `cards`, so only ids, which are interned,
 * may be kept across one. */
#pragma once
#include "editor/dialogue/cards.h"
#include "editor/dialogue/story-index.h"
#include "editor/dialogue/walk.h"
#include "editor/ui/art/art-page.h"
#include "editor/ui/dialogue/dialogue-designer.h"

typedef enum {
  KILN_SPOT_NOTHING,
  KILN_SPOT_CARD,
  KILN_SPOT_NEW_PORT,
  KILN_SPOT_PORT, /* Where a link leaves its card. */
  KILN_SPOT_LINK
} KilnSpotKind;

/* Something in the graph as it is now. */
typedef struct {
  KilnSpotKind kind;
  guint card, link;
} KilnSpot;

typedef enum {
  KILN_CARD_DRAG_NONE,
  KILN_CARD_DRAG_PAN,
  KILN_CARD_DRAG_CARDS,
  KILN_CARD_DRAG_BOX,
  KILN_CARD_DRAG_LINK
} KilnCardDrag;

typedef struct KilnStepForm KilnStepForm;
typedef struct KilnPlayPane KilnPlayPane;

typedef struct {
  KilnArtPage *page;
  KilnSession *session;
  KilnDocument *document;
  char *owner;           /* What to call whoever has the dialogue. */
  KilnCards *cards;      /* NULL until the first refresh. */
  guint shown_revision;  /* Of the project's content. */
  KilnStoryIndex *index; /* NULL until it is needed. */

  GPtrArray *selection;                /* Ids, of which the last is shown in the form. */
  const char *chosen_from, *chosen_to; /* The selected link; the second is NULL for none. */
  const char *lit;                     /* The step that the play-through is at, or NULL. */

  GtkWidget *canvas, *search, *menu;
  GtkStack *side;
  GActionMap *actions;
  KilnStepForm *form;
  KilnPlayPane *play;

  KilnGraphView view;
  gboolean keeps_first_view; /* Until the user works in the graph. */
  vec2s pointer, press;      /* In the canvas. */
  KilnSpot hovered, dragged;
  KilnCardDrag drag;
  vec2s drag_start; /* In the graph. */
  gboolean has_moved;
} KilnDialogueDesigner;

/* designer.c */

/* Lands any typing, and brings `cards` up to date. FALSE if the dialogue cannot be edited now. */
gboolean kiln_dialogue_designer_prepare(KilnDialogueDesigner *self);

/* Follows kiln_art_page_begin_edit(). `reveals` brings the selected card into view. */
void kiln_dialogue_designer_end_edit(KilnDialogueDesigner *self, gboolean reveals);

/* The first only changes `selection`; NULL empties it. The second shows it in the graph and the form. */
void kiln_dialogue_designer_select(KilnDialogueDesigner *self, const char *id);
void kiln_dialogue_designer_show_selection(KilnDialogueDesigner *self);
gboolean kiln_dialogue_designer_is_selected(const KilnDialogueDesigner *self, const char *id);

/* The last that was selected, or NULL. */
const KilnCard *kiln_dialogue_designer_get_card(const KilnDialogueDesigner *self);
const KilnStoryIndex *kiln_dialogue_designer_get_index(KilnDialogueDesigner *self);

/* canvas.c */
GtkWidget *kiln_card_canvas_new(KilnDialogueDesigner *self);
void kiln_card_canvas_fit(KilnDialogueDesigner *self);
void kiln_card_canvas_show_start(KilnDialogueDesigner *self);
void kiln_card_canvas_reveal(KilnDialogueDesigner *self, const char *id);
vec2s kiln_card_canvas_get_size(const KilnDialogueDesigner *self);
KilnSpot kiln_card_canvas_find_spot(const KilnDialogueDesigner *self, vec2s in_canvas);

/* -1 for none. */
int kiln_card_canvas_find_chosen_link(const KilnDialogueDesigner *self);

/* canvas-drawing.c */
void kiln_card_canvas_draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer designer);
float kiln_card_canvas_measure(const KilnStep *step, gpointer designer);

/* canvas-pointer.c */
void kiln_card_canvas_attach_pointer(KilnDialogueDesigner *self);

/* step-actions.c. The actions are "dialogue.NAME" within `scope`, which is a box. */
void kiln_step_actions_install(KilnDialogueDesigner *self, GtkWidget *scope);
GMenuModel *kiln_step_actions_new_menu(void);
void kiln_step_actions_enable(KilnDialogueDesigner *self);
void kiln_step_actions_add(KilnDialogueDesigner *self, int kind);

/* step-form.c. It belongs to its widget. */
KilnStepForm *kiln_step_form_new(KilnDialogueDesigner *designer, GtkWidget **widget);
void kiln_step_form_show(KilnStepForm *form);

/* Brings the form forward, with the cursor in the step's text, or else in its condition. */
void kiln_step_form_start_typing(KilnStepForm *form);

/* link-list.c */
GtkWidget *kiln_link_list_new(KilnDialogueDesigner *designer);
void kiln_link_list_show(GtkWidget *widget);

/* play-pane.c. It belongs to its widget. */
KilnPlayPane *kiln_play_pane_new(KilnDialogueDesigner *designer, GtkWidget **widget);
void kiln_play_pane_show(KilnPlayPane *pane);

/* From the step with that id, or with NULL from the start. */
void kiln_play_pane_start(KilnPlayPane *pane, const char *id);

/* wording.c */
const char *kiln_step_kind_get_label(KilnStepKind kind);

/* A game's markup as Pango's, in colours that can be read in the present theme. */
char *kiln_dup_pango_markup(const char *markup);

/* One plain line that tells the step from others. */
char *kiln_step_dup_summary(const KilnStep *step);
