/* One frame, as plain data: the scene fills it, tools add overlays, and the renderer draws it.
 * It involves no GL, and keeps its memory from frame to frame. */
#pragma once
#include "runtime/render/assets.h"
#include "runtime/render/effects.h"
#include "runtime/render/shroud.h"
#include "runtime/render/view.h"
#include "shared/formats/actor.h"
#include "shared/formats/mesh.h"

/* The top three rows of a matrix. */
typedef struct {
  vec4s rows[3];
} KilnAffine;

typedef struct {
  KilnAffine transform;
  vec3s tint;       /* Shows where the texture's alpha is 0. */
  float first_bone; /* Into the list's bones. */
} KilnDrawInstance;

/* When something is drawn: whatever is on top comes last, and otherwise lower orders come first. */
typedef struct {
  gint64 order;
  gboolean is_on_top;
} KilnDrawRank;

/* Instances that agree in all of this are drawn by one call. */
typedef struct {
  KilnAsset *mesh, *texture;
  gboolean is_cut_out, is_skinned, casts_shadow;
  KilnDrawRank rank;
} KilnDrawKey;

typedef struct {
  KilnDrawKey key;
  GArray *instances;
  float nearest; /* Metres from the camera. */
} KilnDrawBatch;

typedef struct {
  KilnAsset *texture;
  guint first_vertex, n_vertices;
  KilnDrawRank rank;
} KilnDrawDecal;

typedef struct {
  KilnAsset *texture;
  float size, angle;
} KilnDrawLayer;

typedef struct {
  vec3s position;
  guint8 colour[4];
} KilnOverlayVertex;

enum {
  KILN_SKY_FRONT,
  KILN_SKY_LEFT,
  KILN_SKY_BACK,
  KILN_SKY_RIGHT,
  KILN_SKY_TOP,
  KILN_N_SKY_FACES
};

typedef struct {
  KilnView view;     /* In pixels of the picture. */
  float pixel_ratio; /* Pixels of the picture for one of the user's. */
  KilnQuality quality;
  mat4s view_matrix;   /* World to clip space. */
  mat4s shadow_matrix; /* World to the sun's clip space. */
  float shadow_radius; /* Metres that the shadow map spans from its middle. */
  double seconds;
  KilnEnvironment environment;
  gboolean clamps_model_textures;
  guint n_models, n_models_loading; /* Near the view. */

  const KilnTerrain *terrain;       /* With none, the background is transparent. */
  GArray *chunks;                   /* int: those in view. */
  int terrain_stride;               /* Tiles each way that are drawn as one. */
  GArray *layers;                   /* KilnDrawLayer, one for each of the terrain's. */
  KilnAsset *sky[KILN_N_SKY_FACES]; /* All NULL for a computed sky. */
  KilnShroud shroud;                /* The list holds a reference to its texels. */

  GPtrArray *batches;              /* KilnDrawBatch. */
  GArray *bones;                   /* KilnAffine. */
  GArray *decals, *decal_vertices; /* KilnDrawDecal and KilnVertex. */
  GArray *overlay;                 /* KilnOverlayVertex; triangles drawn over everything. */

  GHashTable *batches_by_key; /* Owns the batches, including those unused in this frame. */
} KilnDrawList;

KilnDrawList *kiln_draw_list_new(void);
void kiln_draw_list_free(KilnDrawList *list);
void kiln_draw_list_clear(KilnDrawList *list);

int kiln_draw_rank_compare(KilnDrawRank a, KilnDrawRank b);

KilnAffine kiln_affine_from_matrix(mat4s matrix);
void kiln_draw_list_add_instance(KilnDrawList *list, KilnDrawKey key, const KilnDrawInstance *instance,
                                 float distance);

/* Drapes a decal on the terrain, no lower than `floor`. */
void kiln_draw_list_add_decal(KilnDrawList *list, KilnAsset *texture, const KilnDecal *decal, mat4s transform,
                              float floor, KilnDrawRank rank);

/* By rank. Within one, solid goes before cut-out and near before far, so that hidden pixels are not shaded.
 */
void kiln_draw_list_sort(KilnDrawList *list);

/* Equal for two lists that would give the same picture, overlay aside. */
guint64 kiln_draw_list_fingerprint(const KilnDrawList *list);
guint kiln_draw_list_count_triangles(const KilnDrawList *list);

/* From 0 to 1, for a frame that is not yet whole. */
double kiln_draw_list_get_progress(const KilnDrawList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnDrawList, kiln_draw_list_free)
