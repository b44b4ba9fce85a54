/* One frame, as plain data: the scene fills it, tools add overlays, and the renderer draws it.
 * It involves no GL, and keeps its memory from frame to frame. It borrows from the scene that built it. */
#pragma once
#include "runtime/render/effects.h"
#include "runtime/render/look.h"
#include "runtime/render/shroud.h"
#include "runtime/render/table.h"
#include "runtime/render/view.h"
#include "shared/formats/baked-light.h"

enum {
  KILN_MAX_CASCADES = 3,
  KILN_MAX_TREADS = 8 /* As in grass.vert. */
};

/* The points of view from which a frame is drawn. */
typedef enum {
  KILN_PASS_MAIN,
  KILN_PASS_MIRROR,  /* What water reflects. */
  KILN_PASS_CASCADE, /* The sun's, nearest first. */
  KILN_N_PASSES = KILN_PASS_CASCADE + KILN_MAX_CASCADES
} KilnPassKind;

/* One draw call. */
typedef struct {
  const KilnLook *look;
  int level;          /* Of the mesh's detail. */
  guint first, count; /* In the list's instances. */
  float nearest;      /* Metres from the camera. */
} KilnDrawBatch;

typedef struct {
  gboolean is_active;
  mat4s matrix; /* World to clip space. */
  KilnFrustum frustum;
  vec3s eye;
  GArray *batches; /* KilnDrawBatch: solid things, by rank. */
} KilnDrawPass;

/* Squares of shadow map, one inside the next, as the sun sees them. */
typedef struct {
  int count, side; /* The side is in texels. */
  mat4s to_sun;    /* x and y are metres across the light; z runs from −1 to 1 along it. */
  vec2s centres[KILN_MAX_CASCADES];
  float radii[KILN_MAX_CASCADES];
  float floor; /* The lowest height that a shadow can fall on. */
} KilnCascades;

typedef struct {
  vec3s position;
  float range;
  vec3s power;  /* Linear. */
  float weight; /* How much it matters to this view. */
} KilnDrawLight;

/* Where a unit or a character stands, and pushes the grass aside. */
typedef struct {
  int count;
  vec4s places[KILN_MAX_TREADS];    /* Its foot, and how far around that the grass gives way. */
  float distances[KILN_MAX_TREADS]; /* From the camera. The nearest are kept. */
} KilnTreads;

/* A slot is four texels that place one part of a model, or one bone: three rows of a matrix, then a packed
 * tint, the slot of the first bone, and two numbers for baked light. */
enum {
  KILN_SLOT_TEXELS = 4,
  KILN_PACKET_SLOTS = 16
};

/* Work for pose.vert. Packet number n fills the posed slots from n × KILN_PACKET_SLOTS. */
typedef struct {
  gint32 entity;     /* A texel of the list's entities. */
  gint32 part;       /* A texel of the rigs. */
  gint32 first_bone; /* Of that part; or −1 for the parts themselves, from that one on. */
  gint32 count;
} KilnPosePacket;

typedef struct {
  vec3s position;
  guint8 colour[4];
} KilnOverlayVertex;

/* Draws the ground as one layer's alpha map, white on dark, in place of its textures. All zeroes is off. */
typedef struct {
  gboolean is_on;
  int layer; /* Negative for a ground that the map lacks, which shows nowhere. */
} KilnAlphaView;

/* Why an entity is outlined. Later ones are drawn over earlier ones. */
typedef enum {
  KILN_HIGHLIGHT_HOVERED,
  KILN_HIGHLIGHT_SELECTED,
  KILN_HIGHLIGHT_LATEST,
  KILN_HIGHLIGHT_GHOST,
  KILN_N_HIGHLIGHTS
} KilnHighlight;

typedef struct KilnDrawGrading KilnDrawGrading;
typedef struct KilnDrawLandscape KilnDrawLandscape;
typedef struct KilnDrawGrass KilnDrawGrass;
typedef struct KilnDrawGuides KilnDrawGuides;
typedef struct KilnDrawDecals KilnDrawDecals;
typedef struct KilnDrawQuads KilnDrawQuads;
typedef struct KilnDrawSky KilnDrawSky;
typedef struct KilnDrawWater KilnDrawWater;

typedef struct {
  KilnView view;     /* In pixels of the picture. */
  float pixel_ratio; /* Pixels of the picture for one of the user's. */
  float near, far;   /* Metres. */
  KilnQuality quality;
  KilnEffects effects;
  KilnAlphaView alpha_view;
  double seconds;
  KilnEnvironment environment; /* As it is at this moment of the day. */
  gboolean is_under_water;     /* The camera is; the fog then stands in for the sky. */
  KilnProblems *problems;
  gboolean is_pyrogenesis; /* The textures of models are clamped, not repeated. */
  gint64 build_microseconds;
  guint64 scene_serial;
  guint64 fingerprint; /* Equal for two lists that would give the same picture, overlay aside. */

  /* What is near the view, and how much of it has not arrived. Until all has, the frame is not whole. */
  guint n_wanted, n_loading;

  /* In a game: every KilnMaterial of the stack, so that all shaders can be made before play. Otherwise NULL.
   */
  const GPtrArray *materials;

  KilnDrawPass passes[KILN_N_PASSES];
  KilnCascades cascades;
  KilnTreads treads;
  GArray *lights;    /* KilnDrawLight, weightiest first. */
  GArray *top_ranks; /* KilnDrawRank: those in use that are on top, lowest first. */

  GArray *instances;   /* guint32 slots. */
  GArray *translucent; /* KilnDrawBatch: blended things of the main pass, by rank and then farthest first. */
  GArray *seen_through[KILN_MAX_PLAYERS + 1]; /* KilnDrawBatch, by owner: what shows where it is hidden. */
  const KilnTable *still_slots, *rigs;
  KilnTable entities; /* Those that move; see rig.h. */
  GArray *packets;    /* KilnPosePacket. */

  const KilnTerrain *terrain;  /* With none, the background is transparent. */
  const KilnBakedLight *baked; /* Without one, the effects lack KILN_WITH(BAKED_LIGHT). */
  guint64 baked_serial;
  KilnShroud shroud; /* The list holds a reference to its texels. */
  GArray *overlay;   /* KilnOverlayVertex; triangles drawn over everything. */

  GArray
      *highlights[KILN_N_HIGHLIGHTS]; /* KilnDrawBatch. Like the overlay, they are no part of the picture. */
  KilnBox highlight_bounds;

  /* Each is lent by the contributor that made it; see contributor.h. NULL when it has nothing to show. */
  struct KilnContributions {
    const KilnDrawGrading *grading;
    const KilnDrawLandscape *landscape;
    const KilnDrawGrass *grass;
    const KilnDrawDecals *decals;
    const KilnDrawQuads *quads;
    const KilnDrawSky *sky;
    const KilnDrawWater *water;
    const KilnDrawGuides *guides; /* Lent by the editor. */
  } parts;
} KilnDrawList;

KilnDrawList *kiln_draw_list_new(void);
void kiln_draw_list_free(KilnDrawList *list);
void kiln_draw_list_clear(KilnDrawList *list);

/* Whoever draws something with a rank that may be on top says so here. */
void kiln_draw_list_note_rank(KilnDrawList *list, KilnDrawRank rank);

/* From 0 to 1, for a frame that is not yet whole. */
double kiln_draw_list_get_progress(const KilnDrawList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnDrawList, kiln_draw_list_free)
