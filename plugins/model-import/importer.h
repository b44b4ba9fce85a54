/* The parts of kiln-import-model. Assimp's scene is right-handed; everything that leaves here is mirrored
 * in Z, which also turns a model that faced +Z to face −Z, as Kiln's do. */
#pragma once
#include "shared/formats/clip.h"
#include "shared/formats/material.h"

#include <assimp/scene.h>

typedef struct {
  const struct aiNode *source;
  int parent; /* An earlier node, or -1. */
  KilnPose local;
  mat4s rest; /* In model space. */
} KilnRigNode;

/* Every node of the scene, parents first. In a model that moves, each is a bone. */
typedef struct {
  const struct aiScene *scene;
  GArray *nodes;
  gboolean is_animated;
} KilnRig;

KilnRig kiln_rig_read(const struct aiScene *scene);
void kiln_rig_clear(KilnRig *rig);
int kiln_rig_find(const KilnRig *rig, const char *name);

vec3s kiln_convert_vector(struct aiVector3D vector);
mat4s kiln_convert_matrix(const struct aiMatrix4x4 *matrix);

/* All triangles of one material, in the rest pose; NULL if there are none. Not yet finished. */
KilnMesh *kiln_rig_build_mesh(const KilnRig *rig, guint material);
KilnClip *kiln_rig_build_clip(const KilnRig *rig, const struct aiAnimation *animation);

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

/* Every file read so far, relative to the model's folder. The strings are lent. */
GList *kiln_sources_list(void);
