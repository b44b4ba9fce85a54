/* Finding entities by where they are in a view, and marking them in its picture. */
#pragma once
#include "runtime/render/scene.h"

/* Says which entities count. With no `accepts`, all do. */
typedef struct {
  gboolean (*accepts)(gpointer data, KilnEntityId id);
  gpointer data;
} KilnPickFilter;

/* Like kiln_scene_pick(), but it passes through what the filter refuses. */
KilnEntityId kiln_scene_pick_filtered(KilnScene *scene, const KilnView *view, vec2s point,
                                      KilnPickFilter filter);

/* A new array of the KilnEntityId whose foot or middle is between two opposite corners in the view, lowest
 * first. */
GArray *kiln_scene_find_in_rectangle(KilnScene *scene, const KilnView *view, vec2s corner, vec2s opposite,
                                     KilnPickFilter filter);

/* Adds the silhouettes of entities to the list that the scene has just built. Those in view that have no mesh
 * to outline are appended to `shapeless`, unless that is NULL. */
void kiln_scene_highlight(KilnScene *scene, KilnDrawList *list, KilnHighlight kind, const KilnEntityId *ids,
                          guint count, GArray *shapeless);

/* Likewise, to show in their owners' colours through what hides them. This changes the list's picture. */
void kiln_scene_show_through(KilnScene *scene, KilnDrawList *list, const KilnEntityId *ids, guint count);
