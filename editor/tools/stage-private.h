#pragma once
#include "editor/tools/entity-index.h"
#include "editor/tools/stage.h"
#include "shared/xml/xml-edit.h"

/* What is wrong, kept by cause, so that an edit needs only its own part checked again. */
typedef struct {
  KilnProblems *fresh;      /* The world reports here. It is sorted into the others after each use. */
  KilnProblems *of_content; /* In templates and scripts. */
  KilnProblems *of_setting; /* In the map, outside its entities. */
  KilnProblems *of_links;
  GHashTable *of_entities; /* An element to its KilnProblems, for the flawed ones. */
  GHashTable *linkers;     /* The ids of the entities that name others. */
  KilnProblems *all;
  gboolean is_merged;
  guint64 numbered_revision; /* The map's saved revision when its lines were last counted. */
} KilnStageChecks;

struct KilnStage {
  KilnProject *project;
  KilnDocument *map;
  gboolean owns_map; /* Until it is attached. */
  KilnView view;
  double shifted_east, shifted_north; /* The map's, as far as the view has followed them. */

  KilnEnvironment environment;
  KilnWorld *world;
  KilnScene *scene;
  const KilnTerrain *scene_terrain; /* Only to compare: it may be gone once the map has another. */
  KilnStageChecks checks;
  KilnEntityIndex *index;
  GHashTable *regions;
  KilnEntityId highest_id;
  GArray *roster_log;
  GArray *ghosts; /* KilnEntityId. */

  GArray *selection;
  GHashTable *selected; /* The same ids. */
  guint selection_revision;

  /* What is out of date. */
  GHashTable *stale_entities; /* Elements. */
  GPtrArray *tile_layers;
  gboolean world_is_stale, scene_is_stale, environment_is_stale, tiles_are_stale;
  gboolean art_is_stale; /* It waits while the project has art designers in sight. */
  gboolean entities_are_unchecked, setting_is_unchecked; /* These two wait for the edit to settle. */
  gboolean has_settled, has_new_terrain;
};

/* stage-follow.c */
void kiln_stage_observe(const KilnChange *change, gpointer data);
void kiln_stage_catch_up(KilnStage *stage);

/* stage-selection.c */
void kiln_stage_deselect_missing(KilnStage *stage);

/* stage-checks.c */
void kiln_stage_checks_init(KilnStageChecks *checks);
void kiln_stage_checks_clear(KilnStageChecks *checks);

/* Files what the world has just reported. Whatever lies in the map is held against `entity`. */
void kiln_stage_file_problems(KilnStage *stage, KilnNode entity);
void kiln_stage_check_parent(KilnStage *stage, KilnNode entity);
void kiln_stage_check_links(KilnStage *stage);
void kiln_stage_check_setting(KilnStage *stage);

/* Makes the map's line numbers true, if some problem shows one and that can be afforded. TRUE if it did. */
gboolean kiln_stage_count_lines(KilnStage *stage);
