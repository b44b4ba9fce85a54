#pragma once
#include "runtime/render/posing.h"
#include "runtime/render/rig.h"
#include "runtime/render/scene.h"

enum {
  KILN_REMEMBERED_ANIMATIONS = 3
};

/* What every frame reads of a moving instance comes first, to share cache lines. */
typedef struct {
  KilnModel *model;       /* The one that is drawn. NULL until one has loaded. */
  const KilnRig *rig;     /* NULL until it is next posed. */
  gboolean is_current;    /* The model is that of the visual; otherwise a new one is loading. */
  gboolean has_transform; /* It is at rest, and `transform` is up to date. */
  guint8 passes, player;  /* These three are copies, as fresh as the transform. */
  guint8 has_light;
  float scale; /* A copy, likewise. */
  float phase; /* Seconds by which its seed puts it out of step with its neighbours. */
  mat4s transform;
  double animation_start;          /* On the scene's clock. */
  double events_heard;             /* The moment of its animation up to which events were reported. */
  guint32 posed_build, posed_slot; /* The last build that posed it, and its first slot there. */

  const KilnModel *fading;          /* The model that it is cross-fading from, or NULL. */
  double fade_start, fading_offset; /* The second takes the scene's clock to the fading model's. */

  vec3s glide_from; /* x, z and altitude as y. */
  float glide_turn, glide_tilt, glide_seconds;
  double glide_start;
  KilnVisual visual;

  KilnModel *wanted; /* NULL until it is first near the view. */
  double birth, wanted_start;
  struct {
    const char *animation;
    KilnModel *model;
  } remembered[KILN_REMEMBERED_ANIMATIONS]; /* Choosing variants again for each change would be slow. */

  int cell;
  gboolean is_still;
  guint place; /* In its cell's list of the still, or of the restless. */
  guint first_piece, n_pieces, first_fixture, n_fixtures;
} KilnInstance;

/* One mesh of a still instance. */
typedef struct {
  vec3s centre;
  float radius;
  KilnBin *bin; /* NULL once the instance has stirred. */
  KilnInstance *instance;
  guint32 slot;
  KilnPasses passes; /* That it may be in. */
  float scale;
} KilnPiece;

/* The pieces of one cell that look alike. */
typedef struct {
  KilnPiece first_piece; /* With the radius and the scale of the largest. */
  guint first, count;    /* In the cell's `run_slots`. */
} KilnRun;

/* One attachment of a still instance. */
typedef struct {
  KilnInstance *instance; /* NULL once it has stirred. */
  guint part;
  float radius, grain;
  mat4s transform;
} KilnFixture;

/* The instances over one chunk of terrain. One that neither moves nor is animated is still: its parts are
 * placed once, and a frame only tests their spheres. */
typedef struct {
  GPtrArray *restless, *still;
  GArray *pieces, *fixtures;
  KilnBox still_bounds; /* Holds every piece. */
  float coarsest_grain; /* Of its fixtures. */
  GArray *runs, *run_slots;
  guint64 fog_signature; /* Of the fog of war that the runs allow for. */
  gboolean has_runs, has_gaps;
  guint shape_revision; /* Of the chunk, when they were placed. */
  float reach;          /* How far they can extend beyond the chunk. */
  float water_top;      /* The highest inland water over it, or −INFINITY. */
} KilnCell;

struct KilnScene {
  KilnSceneDesc desc;
  guint64 serial, revision; /* The second counts changes to what there is to see. */
  gboolean is_populated;    /* What arrives from now on is new, and was not there from the start. */
  KilnModels *models;
  GHashTable *instances; /* Id to KilnInstance. */
  int n_cells;
  KilnCell *cells;
  float longest_reach, highest_water; /* No cell's `reach` or `water_top` is greater. */
  guint32 n_builds;
  float smallest_drawn;  /* In the last build: a radius for each metre of distance. */
  KilnBakedLight *baked; /* Or NULL. */
  guint64 baked_serial;
  vec4s shadow_focus;    /* See inspection.h. */
  KilnWaters *waters;    /* NULL without a terrain. */
  guint64 flooded_shape; /* The terrain's revision, as the waters last saw it. */
  guint waters_revision; /* When things were last set afloat. */
  KilnFog fog;
  KilnShroud shroud; /* Made from the fog when a frame first needs it. */

  KilnTable still_slots;
  GArray *free_slots; /* guint32. */
  KilnBatcher batcher;
  KilnRigs rigs;
  gsize cache_limit; /* Bytes of bins and rigs, beyond which all are made afresh. 0 until it is next set. */

  KilnPosedModel posed;
  GArray *attachments, *events;
  GPtrArray *materials; /* NULL until a game needs them. */
  KilnContributorContext context;
  gpointer *contributors;
};

/* NULL-terminated, in the order in which they are called. */
extern const KilnContributor *const kiln_contributors[];

gboolean kiln_scene_fog_hides(const KilnScene *scene, const KilnVisual *visual);
KilnBox kiln_scene_get_ground_bounds(const KilnScene *scene, int cell);
KilnBox kiln_scene_get_cell_bounds(const KilnScene *scene, int cell);

/* instance.c */

/* Takes a new visual, and starts whatever glide or change of model that calls for. */
void kiln_instance_change(KilnInstance *instance, const KilnVisual *visual, double now, float glide_seconds);

/* Loads the model of its visual, and changes over to it once it has arrived. TRUE from then on. */
gboolean kiln_instance_prepare(KilnScene *scene, KilnInstance *instance, double now);

KilnWhereabouts kiln_instance_locate(const KilnScene *scene, const KilnInstance *instance, double now);
mat4s kiln_instance_get_transform(const KilnScene *scene, const KilnInstance *instance,
                                  const KilnWhereabouts *whereabouts);

static inline gboolean kiln_instance_is_gliding(const KilnInstance *instance, double now)
{
  return instance->glide_seconds > 0 && now < instance->glide_start + instance->glide_seconds;
}

/* Seconds into its model's animation. */
double kiln_instance_get_clock(const KilnInstance *instance, double now);

/* The passes that it may be in. */
KilnPasses kiln_instance_get_passes(const KilnInstance *instance);

/* How far a part's attachment reaches, counting the entity's own light with the first. 0 if it has none. */
float kiln_instance_get_influence(const KilnInstance *instance, guint part);

/* See KilnModelPart. */
static inline float kiln_instance_get_grain(const KilnInstance *instance, guint part)
{
  return part == 0 && instance->visual.light.range > 0
             ? INFINITY
             : instance->model->parts[part].grain * instance->visual.scale;
}

/* cells.c */

void kiln_cell_init(KilnCell *cell);
void kiln_cell_clear(KilnCell *cell);
void kiln_instance_enter_cell(KilnScene *scene, KilnInstance *instance);
void kiln_instance_leave_cell(KilnScene *scene, KilnInstance *instance);
void kiln_instance_widen_cell(KilnScene *scene, const KilnInstance *instance);

/* Calls `visit` for what is in each cell whose bounds `touches` accepts. Blocks of cells are tried first, so
 * the cost hardly grows with the map. */
typedef struct {
  gboolean (*touches)(gpointer data, KilnBox bounds);
  void (*visit)(gpointer data, const KilnInstance *instance);
  gpointer data;
} KilnCellSearch;

void kiln_scene_search(const KilnScene *scene, KilnCellSearch search);

/* Makes a restless instance still. Its transform must be up to date. */
void kiln_instance_settle(KilnScene *scene, KilnInstance *instance);

/* Makes every instance of the cell restless, and forgets where it was placed. */
void kiln_cell_stir(KilnScene *scene, KilnCell *cell);

/* Follows changes to the ground, and closes the gaps that departed instances left. */
void kiln_cell_tidy(KilnScene *scene, int index);

/* runs.c */

/* For a tidy cell. */
void kiln_cell_update_runs(KilnScene *scene, int index);

/* gather.c */

/* Adds the meshes of all that is near the view to the list, and collects attachments and events. */
void kiln_scene_gather(KilnScene *scene, const KilnFrame *frame, KilnDrawList *list);
