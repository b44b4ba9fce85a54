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
  KILN_ATTRIBUTE_INSTANCE, /* And the three after it. */
};

typedef struct {
  GLuint vertex_array, vertices, influences, indices;
  GLsizei n_indices;
} KilnGpuMesh;

typedef struct KilnUploads KilnUploads;

KilnUploads *kiln_uploads_new(void);
void kiln_uploads_free(KilnUploads *uploads);

/* Requests the image if need be, and gives 0 until it has arrived. May change the bound texture. */
GLuint kiln_uploads_get_texture(KilnUploads *uploads, KilnAsset *texture);

gboolean kiln_uploads_has_texture(const KilnUploads *uploads, const KilnAsset *texture);

/* The asset must have loaded. Binds the mesh's vertex array. */
const KilnGpuMesh *kiln_uploads_bind_mesh(KilnUploads *uploads, KilnAsset *mesh);

/* A vertex array over a KilnVertex buffer and an index buffer, both still empty, and both bound. */
KilnGpuMesh kiln_gpu_mesh_init(void);
void kiln_gpu_mesh_clear(KilnGpuMesh *mesh);

/* Enables an attribute, and points it into the bound array buffer. */
void kiln_gl_point_attribute(GLuint location, GLint n_components, GLenum type, gsize stride, gsize offset);

/* Sets how the bound texture is filtered, and clamps it at its edges. */
void kiln_gl_set_filter(GLenum filter);
