/* What a map keeps of a wall. Every part has the wall's number, its line and its style in "wall…" attributes,
 * with the place where that part was laid. So no part matters more than another, and the line lies wherever
 * most of them have since been carried. */
#pragma once
#include "editor/tools/wall-plan.h"

typedef struct {
  guint32 number;
  GArray *points; /* KilnPoint, on the map. */
  gboolean is_smooth, is_closed;
  KilnWallStyle style;
} KilnWall;

/* The number of the wall that an <Entity> is part of, or 0. */
guint32 kiln_wall_read_number(const KilnXml *xml, KilnNode entity);

/* Reports an <Entity>'s "wall…" attributes that cannot be read. */
void kiln_wall_check(const KilnXml *xml, KilnNode entity, KilnProblems *problems);

/* Random, so that branches do not collide. */
guint32 kiln_wall_make_number(void);

/* FALSE if no part of it is left that has a line. */
gboolean kiln_wall_read(const KilnXml *map, guint32 number, KilnWall *wall);
void kiln_wall_clear(KilnWall *wall);

/* Makes each KilnNode a part of that wall, where it now stands. */
void kiln_wall_write(KilnTransaction *transaction, KilnDocument *map, const GArray *parts, guint32 number,
                     const KilnSpline *spline, const KilnWallStyle *style);

/* Both are for copies that are not yet in a map. The first makes one entity no part of any wall, and the
 * second gives each wall among the root's children a new number. */
void kiln_wall_disown(KilnXml *copies, KilnNode entity);
void kiln_walls_renumber(KilnXml *copies);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnWall, kiln_wall_clear)
