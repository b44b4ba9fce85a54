/* The small scene in which a designer shows its file: an actor on a ruled floor, or a patch of ground. */
#pragma once
#include "editor/project/project.h"
#include "runtime/render/inspection.h"

enum {
  KILN_CROWD_COLUMNS = 4,
  KILN_CROWD_ROWS = 3,
  KILN_FIRST_EXHIBIT = 1 /* The entity of the exhibit's own seed. A crowd counts on from both. */
};

typedef struct {
  KilnVfs *vfs;          /* A snapshot of the project's, which may have drafts of its own. */
  const char *actor;     /* An interned path, or NULL. */
  const char *animation; /* Interned, in lower case; NULL is "idle". */
  guint32 seed;
  int player;
  float heading;  /* Radians that it is turned from facing south. */
  float altitude; /* Metres above the floor. */
  gboolean is_crowd;
  gboolean is_played; /* Its emitters start at 0 on the clock and behave as in a game. */
  const char *ground; /* A type, to be shown on a hill; NULL for the floor. */
} KilnExhibit;

void kiln_exhibit_clear(KilnExhibit *exhibit);

typedef struct KilnShowroom KilnShowroom;

KilnShowroom *kiln_showroom_new(KilnProject *project);
void kiln_showroom_free(KilnShowroom *showroom);

/* Makes a new scene, and frees the last. */
void kiln_showroom_show(KilnShowroom *showroom, const KilnExhibit *exhibit);
KilnScene *kiln_showroom_get_scene(KilnShowroom *showroom);
guint kiln_showroom_count_exhibits(const KilnShowroom *showroom);

/* Found in reading the exhibit's XML files. */
KilnProblems *kiln_showroom_get_problems(KilnShowroom *showroom);

/* Spreads a crowd out, and gives what there is to see. FALSE while models are loading. */
gboolean kiln_showroom_arrange(KilnShowroom *showroom, KilnBox *bounds);

/* Metres from the middle of the floor, for a first exhibit that moves about. */
void kiln_showroom_move(KilnShowroom *showroom, vec3s offset, float heading);

/* Lets the floor fade into the distance, however far away the list's camera is. */
void kiln_showroom_haze(KilnShowroom *showroom, KilnDrawList *list);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnExhibit, kiln_exhibit_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnShowroom, kiln_showroom_free)
