/* The parts of kiln-import-model. Assimp's scene is right-handed; everything that leaves here is mirrored
 * in Z, which also turns a model that faced +Z to face −Z, as Kiln's do. */
#pragma once
#include "shared/base/pose.h"
#include "shared/formats/clip.h"
#include "shared/formats/material.h"

#include <assimp/scene.h>

/* Also starts kiln_sources_list() afresh. `filename` is absolute. The scene lives until the process ends. */
const struct aiScene *kiln_scene_import(const char *filename, gboolean uses_collada_names, GError **error);

/* The names of the nodes that its animations move, one a line. */
GBytes *kiln_scene_list_moved_nodes(const struct aiScene *scene);

/* `count` animations, played at once. With none, it is the rest pose. */
typedef struct {
  const char *name; /* Interned. */
  guint first, count;
} KilnMotion;

typedef struct {
  GPtrArray *animations; /* struct aiAnimation, lent by their scenes. */
  GArray *list;          /* KilnMotion. */
} KilnMotions;

KilnMotions kiln_motions_new(void);
void kiln_motions_clear(KilnMotions *motions);

/* A scene with just one motion gives it `lone_name`. */
void kiln_motions_add_scene(KilnMotions *motions, const struct aiScene *scene, const char *lone_name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnMotions, kiln_motions_clear)

typedef struct {
  const struct aiNode *source;
  int parent; /* An earlier node, or -1. */
  KilnPose local;
  mat4s rest;  /* In model space. */
  int carrier; /* The bone that it moves with: its own, or an ancestor's. -1 for none. */
  gboolean is_omitted;
} KilnRigNode;

typedef struct {
  int node;   /* -1 for a bone of a standard skeleton that the model lacks. */
  int parent; /* An earlier bone, or -1. */
} KilnRigBone;

typedef struct {
  const struct aiScene *scene;
  GArray *nodes;   /* KilnRigNode: all of the scene's, parents first. */
  GArray *bones;   /* KilnRigBone. A model that neither moves nor is skinned has none. */
  mat4s placement; /* Applied after the root node. */

  /* Pyrogenesis's bones are in model space, unscaled, and keep the file's axes: `bone_axes` comes first. */
  gboolean is_pyrogenesis;
  mat4s bone_axes;
} KilnRig;

/* It has no bones yet. */
KilnRig kiln_rig_read(const struct aiScene *scene);
void kiln_rig_clear(KilnRig *rig);
int kiln_rig_find(const KilnRig *rig, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnRig, kiln_rig_clear)

static inline KilnRigNode *kiln_rig_get_node(const KilnRig *rig, guint node)
{
  return &g_array_index(rig->nodes, KilnRigNode, node);
}

/* Turns, scales or moves the whole model, after whatever has been done to it before. */
void kiln_rig_place(KilnRig *rig, mat4s transform);

/* Makes every node a bone or, if there are too many, those that move. */
gboolean kiln_rig_choose_bones(KilnRig *rig, GError **error);

/* Reads the model in `filename` as Pyrogenesis would, with the skeleton of the XML files in `folder` that
 * fits it. */
gboolean kiln_rig_adopt_pyrogenesis(KilnRig *rig, const char *filename, const char *folder, GError **error);

/* Relative to the node's carrier, or to the model if it has none. */
mat4s kiln_rig_get_pyrogenesis_point(const KilnRig *rig, const KilnRigNode *node);

/* A node's model-space matrix as a bone's. */
mat4s kiln_rig_to_bone(const KilnRig *rig, mat4s node_matrix);

typedef struct {
  double height; /* Metres; 0 keeps the file's. */
  double facing; /* Degrees clockwise, seen from above. */
  gboolean is_z_up;
  char **omitted; /* Names of nodes, or NULL. */
} KilnModelOptions;

/* Gives the height that it would have without a target. */
float kiln_rig_apply_options(KilnRig *rig, const KilnModelOptions *options);

/* Adds meshes, animations, textures, materials and actors to the file set `files`. */
gboolean kiln_model_add_files(const KilnRig *rig, const KilnMotions *motions, const char *name,
                              const char *model_folder, GHashTable *files, GError **error);

/* A WAV file as Ogg Vorbis. */
GBytes *kiln_sound_encode(GBytes *wav, GError **error);

vec3s kiln_convert_vector(struct aiVector3D vector);
mat4s kiln_convert_matrix(const struct aiMatrix4x4 *matrix);

#define KILN_ALL_MATERIALS G_MAXUINT

/* All triangles of one material, in the rest pose; NULL if there are none. Not yet finished. */
KilnMesh *kiln_rig_build_mesh(const KilnRig *rig, guint material);

/* `count` of the scene's animations played at once. With none, it is one frame of the rest pose. */
KilnClip *kiln_rig_build_clip(const KilnRig *rig, guint first, guint count);

typedef struct {
  GBytes *images[KILN_N_MAPS]; /* NULL for a map that it lacks. The caller owns these, and `own_material`. */
  const char *material;        /* A file under art/materials/ that every project has. */
  char *own_material;          /* The XML of one, when none of those will do; else NULL. */
} KilnSurface;

/* With its dot. */
const char *kiln_image_file_get_extension(GBytes *image);

/* Whether its occlusion map lies on the second set of texture coordinates. */
gboolean kiln_surface_needs_second_uvs(const struct aiScene *scene, guint material);

/* A material without a usable texture gets one of its plain colour. */
KilnSurface kiln_surface_read(const struct aiScene *scene, guint material, const char *model_folder);

/* The file access to give Assimp. `model_folder` is absolute. */
struct aiFileIO *kiln_sources_open(const char *model_folder);
void kiln_sources_note(const char *filename);

/* `name` is relative to the model's folder. The second gives them all, one a line. */
void kiln_sources_note_missed(const char *name);
GBytes *kiln_sources_dup_missed(void);

/* Every file read so far, relative to the model's folder. The strings are lent. */
GList *kiln_sources_list(void);
