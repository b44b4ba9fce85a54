/* What the GUI adds to the world for one frame: rings, lines, rectangles, outlines, and actors that are no
 * entities. */
#pragma once
#include "runtime/game/game.h"

typedef struct KilnMarks KilnMarks;

typedef enum {
  KILN_MARK_RING,
  KILN_MARK_LINE,
  KILN_MARK_RECTANGLE,
  KILN_MARK_OUTLINE,
  KILN_MARK_SEEN_THROUGH,
  KILN_MARK_ACTOR,
  KILN_MARK_GHOST /* An actor on a coloured plot. */
} KilnMarkKind;

/* An entity as it is drawn, or else a point on the ground. */
typedef struct {
  KilnEntityId entity;
  float x, z;
} KilnMarkPlace;

typedef struct {
  KilnMarkKind kind;
  KilnMarkPlace place, end; /* Only a line has an end, and a rectangle its opposite corner. */
  float size;               /* A ring's radius in metres, or an actor's scale. */
  float width;              /* Of a line, in the view's units. */
  guint32 colour;           /* 0xRRGGBBAA. */
  guint32 fill;             /* Of a rectangle. */
  float yaw;
  int player;
  KilnReference actor;
} KilnMark;

KilnMarks *kiln_marks_new(void);
void kiln_marks_free(KilnMarks *marks);
void kiln_marks_clear(KilnMarks *marks);

/* While they are kept as they are, adding does nothing. */
void kiln_marks_keep(KilnMarks *marks, gboolean are_kept);

/* FALSE if there are too many. */
gboolean kiln_marks_add(KilnMarks *marks, const KilnMark *mark);
guint64 kiln_marks_get_fingerprint(const KilnMarks *marks);

/* Whether that visual of a scene is one of the actors. */
gboolean kiln_visual_is_mark(KilnEntityId id);

/* The first puts the actors into the game's scene before that is built, and the second adds the rest after.
 */
void kiln_marks_place(KilnMarks *marks, KilnGame *game);
void kiln_marks_draw(const KilnMarks *marks, KilnGame *game, KilnDrawList *list);
