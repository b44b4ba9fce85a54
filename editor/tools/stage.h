/* A map being edited: its document, a world and a scene that follow the document's changes,
 * a camera and a selection. */
#pragma once
#include "editor/project/project.h"
#include "runtime/render/scene.h"
#include "runtime/sim/world.h"

typedef struct KilnStage KilnStage;

/* May run on another thread, provided that nothing edits the project meanwhile. */
KilnStage *kiln_stage_load(KilnProject *project, const char *map_path, GError **error);
void kiln_stage_free(KilnStage *stage);

/* On the project's thread, before any other use: hands the map to the project and starts following it. */
void kiln_stage_attach(KilnStage *stage);

KilnProject *kiln_stage_get_project(const KilnStage *stage);
KilnDocument *kiln_stage_get_map(const KilnStage *stage);
KilnView *kiln_stage_get_view(KilnStage *stage);

/* These first catch up with the documents. What they lend may be gone after the next edit. */
KilnWorld *kiln_stage_get_world(KilnStage *stage);
KilnScene *kiln_stage_get_scene(KilnStage *stage);
KilnProblems *kiln_stage_get_problems(KilnStage *stage);
const KilnEnvironment *kiln_stage_get_environment(KilnStage *stage);

/* NULL for one that cannot be read. */
const KilnTileSet *kiln_stage_get_tile_set(KilnStage *stage, KilnReference file);

/* Lends the KilnTileLayer of the map as it is now, lowest first. */
GPtrArray *kiln_stage_get_tile_layers(KilnStage *stage);

/* The entity's element, or 0. */
KilnNode kiln_stage_find(KilnStage *stage, KilnEntityId id);
KilnPlacement kiln_stage_get_placement(KilnStage *stage, KilnEntityId id);

/* As a connection finds its target: a number is a uid, and a name means the first that has it. 0 for none. */
KilnEntityId kiln_stage_look_up(KilnStage *stage, const char *name_or_uid);

/* The component among an entity's values that has a Radius, a Width and a Depth to drag, or NULL. */
const char *kiln_stage_find_region(const KilnParam *values);

/* The ids, as pointers, of the entities that have one. The caller frees the list. */
GList *kiln_stage_list_regions(KilnStage *stage);

/* The same, of those that have connections or a field that names an entity. */
GList *kiln_stage_list_linkers(KilnStage *stage);

/* Random, so that branches do not collide; in a Pyrogenesis map, the next of its counter. */
KilnEntityId kiln_stage_make_id(KilnStage *stage);

guint kiln_stage_count_entities(KilnStage *stage);

/* KilnEntityId elements in no order, or NULL for none. */
const GArray *kiln_stage_get_children(KilnStage *stage, KilnEntityId id);

/* A new array of the KilnEntityId that stand in a rectangle of metres, lowest first. */
GArray *kiln_stage_find_within(KilnStage *stage, double west, double south, double east, double north);

/* By the entity's own attributes, which only the editor reads. A hidden entity is not in the scene. */
gboolean kiln_stage_is_hidden(KilnStage *stage, KilnEntityId id);
gboolean kiln_stage_is_locked(KilnStage *stage, KilnEntityId id);

/* The KilnEntityId of each entity that, since the map was opened, was added or removed, or took another name,
 * template, owner, parent or group, or was hidden or locked. It only grows, and its length is the revision.
 */
const GArray *kiln_stage_get_roster_log(KilnStage *stage);
guint kiln_stage_get_roster_revision(KilnStage *stage);

/* KilnEntityId elements, the latest last. */
const GArray *kiln_stage_get_selection(KilnStage *stage);
KilnEntityId kiln_stage_get_last_selected(KilnStage *stage);
gboolean kiln_stage_is_selected(KilnStage *stage, KilnEntityId id);

/* Changes whenever the selection may have. */
guint kiln_stage_get_selection_revision(KilnStage *stage);

/* Repeats, and ids that are not in the map, are left out; so 0 selects nothing. */
void kiln_stage_set_selection(KilnStage *stage, const KilnEntityId *ids, guint count);
void kiln_stage_select(KilnStage *stage, KilnEntityId id);
void kiln_stage_toggle_selected(KilnStage *stage, KilnEntityId id);

/* Shows an entity that is not in the map, to preview placing it. NULL hides it. */
void kiln_stage_set_ghost(KilnStage *stage, const KilnPlacement *placement);

/* The same for several, whose overrides are in `xml`. The second gives their KilnEntityId in the scene. */
void kiln_stage_set_ghosts(KilnStage *stage, const KilnXml *xml, const KilnPlacement *placements,
                           guint count);
const GArray *kiln_stage_get_ghosts(KilnStage *stage);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnStage, kiln_stage_free)
