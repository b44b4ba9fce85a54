/* The page designer without its widgets: what is selected, and what the pointer and commands do to a page.
 * Points are in pixels of the easel's view. A drag changes only what is shown, and edits once as it ends. */
#pragma once
#include "editor/gui/easel.h"
#include "editor/gui/page-edit.h"
#include "runtime/input/pointer.h"

/* Unless `begin` returns FALSE, the board edits and then calls `end`. That is one step of the history. */
typedef struct {
  gpointer data;
  gboolean (*begin)(gpointer data, const char *step_name, KilnArtEdit *edit);
  void (*end)(gpointer data);
} KilnBoardHost;

typedef enum {
  KILN_DRAG_NONE,
  KILN_DRAG_PENDING, /* The button is down, and the pointer has hardly moved. */
  KILN_DRAG_MOVE,
  KILN_DRAG_RESIZE
} KilnDragKind;

/* Which edges a handle moves: −1 for the left or the top, 1 for the other, 0 for neither. */
typedef struct {
  int across, down;
} KilnGrip;

typedef struct {
  KilnDragKind kind;
  KilnWidget *widget;
  char *source; /* Of a widget that is not in the page yet; or NULL. */
  KilnGrip grip;
  vec2s start;
  KilnArea before, box;
  KilnArea room; /* The inside of its parent, before a resize. */

  KilnWidget *target; /* The container that it would go into; or NULL. */
  KilnWidget *next;   /* In a line or a grid: the child that it would come before. */
  vec2s guides;       /* The x and the y that it has snapped to, or NAN. */
} KilnDrag;

typedef struct {
  KilnEasel *easel;
  KilnDocument *document;
  KilnBoardHost host;
  GArray *selections; /* KilnNode, latest last, so that undo finds again what was selected. */
  KilnNode hovered;
  gboolean shows_hidden; /* From the next reload. */
  KilnDrag drag;
} KilnBoard;

KilnBoard *kiln_board_new(KilnProject *project, KilnDocument *document, KilnBoardHost host);
void kiln_board_free(KilnBoard *board);

/* Shows the document as it is now, and drops any drag. Its `xml` must be there for all that follows. */
void kiln_board_reload(KilnBoard *board);

/* Never 0: the root stands in. */
KilnNode kiln_board_get_selection(const KilnBoard *board);
void kiln_board_select(KilnBoard *board, KilnNode node);

/* NULL for an element that is not shown, such as an unknown one. */
KilnWidget *kiln_board_find_widget(const KilnBoard *board, KilnNode node);

/* Gives empty containers a size, so that they can be seen and aimed at. */
void kiln_board_make_room(KilnWidget *widget);

/* What a click there would select. */
KilnNode kiln_board_pick(const KilnBoard *board, vec2s point);

/* Commands. Each that adds or moves something selects it. */
gboolean kiln_board_add(KilnBoard *board, const char *source, KilnSpot spot);
gboolean kiln_board_add_near_selection(KilnBoard *board, const char *source);
void kiln_board_move(KilnBoard *board, KilnNode node, KilnSpot spot);
void kiln_board_duplicate(KilnBoard *board);
void kiln_board_delete(KilnBoard *board);

/* Puts the selection into a new container. */
void kiln_board_wrap(KilnBoard *board, KilnWidgetKind kind);

/* One place earlier (−1) or later (1) among its siblings. */
void kiln_board_reorder(KilnBoard *board, int direction);

/* Moves an anchored widget by so many of the smallest steps, and reorders any other. */
void kiln_board_nudge(KilnBoard *board, int right, int down);

/* It stays where it is, or with `moves` goes to that point of its parent. */
void kiln_board_set_anchor(KilnBoard *board, int anchor, gboolean moves);

/* board-drag.c */

/* For the left button. Control keeps the parent and stops snapping, and Shift keeps to one axis. */
void kiln_board_point(KilnBoard *board, const KilnPointerEvent *event);

/* Starts to drag a new widget, which the pointer's moves and its release then place. */
gboolean kiln_board_bring(KilnBoard *board, const char *source);
void kiln_board_cancel(KilnBoard *board);

/* Of the selection; all zeroes where there is none. */
KilnGrip kiln_board_find_grip(const KilnBoard *board, vec2s point);

/* board-marks.c: the page, with outlines, handles and guides over it. */
void kiln_board_paint(KilnBoard *board, KilnPainting *painting);
