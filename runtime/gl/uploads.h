/* The GPU's copies of meshes and textures. They can always be made again from their assets. */
#pragma once
#include "runtime/render/assets.h"

#include <epoxy/gl.h>

/* Attribute locations, as the shaders declare them. */
enum {
  KILN_ATTRIBUTE_POSITION,
  KILN_ATTRIBUTE_NORMAL,
  KILN_ATTRIBUTE_UV,
  KILN_ATTRIBUTE_BONES,
  KILN_ATTRIBUTE_WEIGHTS,
  KILN_ATTRIBUTE_SECOND_UV,
  KILN_ATTRIBUTE_SLOT, /* For each instance. */
};

typedef struct {
  GLuint vertex_array, vertices, influences, second_uvs, indices;
  GLsizei n_indices;
} KilnGpuMesh;

typedef struct KilnUploads KilnUploads;

KilnUploads *kiln_uploads_new(void);
void kiln_uploads_free(KilnUploads *uploads);

/* Deletes the copies of files that have changed since. One that is asked for again is uploaded again. */
void kiln_uploads_drop_outdated(KilnUploads *uploads);

/* Gives 0 until the image has arrived. May change the bound texture. */
GLuint kiln_uploads_request_texture(KilnUploads *uploads, KilnAsset *texture);

/* 0 unless a request has succeeded. */
GLuint kiln_uploads_find_texture(const KilnUploads *uploads, const KilnAsset *texture);

/* Textures of one texel, which stand in for maps that a surface lacks. */
typedef enum {
  KILN_NEUTRAL_WHITE,
  KILN_NEUTRAL_BLACK,
  KILN_NEUTRAL_NORMAL,
  KILN_N_NEUTRALS
} KilnNeutral;

GLuint kiln_uploads_get_neutral(const KilnUploads *uploads, KilnNeutral neutral);

/* The asset must have loaded. Binds the mesh's vertex array. */
const KilnGpuMesh *kiln_uploads_bind_mesh(KilnUploads *uploads, KilnAsset *mesh);

/* A vertex array over a KilnVertex buffer and an index buffer, both still empty, and both bound. */
KilnGpuMesh kiln_gpu_mesh_init(void);
void kiln_gpu_mesh_clear(KilnGpuMesh *mesh);

/* Enables an attribute, and points it into the bound array buffer. */
void kiln_gl_point_attribute(GLuint location, GLint n_components, GLenum type, gsize stride, gsize offset);

/* Sets how the bound texture is filtered, and clamps it at its edges. */
void kiln_gl_set_filter(GLenum kind, GLenum filter);

/* A two-dimensional one with no storage yet, set like that, and bound. */
GLuint kiln_gl_create_texture(GLenum filter);
