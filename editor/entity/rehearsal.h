/* The small world in a template's tab: one entity on level ground, loaded as any map is. What it can be asked
 * to show comes from the stack's editor/preview.xml, and from its own actor. */
#pragma once
#include "editor/project/project.h"
#include "runtime/game/level.h"

enum {
  KILN_REHEARSAL_SUBJECT = 1, /* The uid of the entity. */
  KILN_REHEARSAL_CREW = 2     /* That of the one whose actions are the scenes, and the one below. */
};

/* Its argument is the name of an animation for the entity to play. */
#define KILN_REHEARSAL_ANIMATE "Animate"

/* Strings are interned. */
typedef struct {
  const char *action, *help;
  float radius; /* Metres that the view should take in. */
} KilnRehearsalScene;

typedef struct {
  KilnLevel *level;
  GArray *scenes;        /* KilnRehearsalScene, of those that suit the entity. */
  GPtrArray *animations; /* Interned, and sorted. */
  const char *target;    /* Interned: the name of an entity to give to actions that want one, or "". */
  const char *remark;    /* Why some of it cannot be seen, or NULL. */
} KilnRehearsal;

/* `vfs` is a snapshot. If lights will be drawn, one that has a light stands in the dusk. May run on any
 * thread. */
KilnRehearsal *kiln_rehearsal_load(KilnVfs *vfs, const char *template_name, gboolean draws_lights,
                                   GError **error);
void kiln_rehearsal_free(KilnRehearsal *rehearsal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnRehearsal, kiln_rehearsal_free)
