/* Framebuffers whose attachments are textures. */
#pragma once
#include <epoxy/gl.h>
#include <glib.h>

enum {
  KILN_MAX_TARGET_COLOURS = 2
};

typedef struct {
  int width, height;
  GLenum colours[KILN_MAX_TARGET_COLOURS]; /* Sized formats, or 0. */
  gboolean has_depth;
  GLuint shared_depth; /* Another target's, to use in place of its own. */
} KilnTargetDesc;

/* All zeroes is "none yet". Colours are filtered, and depth is not. */
typedef struct {
  KilnTargetDesc desc;
  GLuint framebuffer, colours[KILN_MAX_TARGET_COLOURS], depth;
} KilnTarget;

/* Makes it anew if the description has changed, and then binds it. */
void kiln_target_start(KilnTarget *target, KilnTargetDesc desc);

/* Binds its framebuffer and sets the viewport. */
void kiln_target_bind(const KilnTarget *target);

/* Stretches its first colour, or copies its depth, over the bound draw framebuffer. */
void kiln_target_blit(const KilnTarget *target, GLbitfield buffers, int width, int height);

void kiln_target_clear(KilnTarget *target);

/* The best format for linear light that can be drawn to. OpenGL ES 3.0 may have none that goes beyond white.
 */
GLenum kiln_gl_get_light_format(void);

/* A depth texture with a layer for each cascade. All zeroes is "none yet". */
typedef struct {
  GLuint framebuffer, texture;
  int side, n_layers;
} KilnShadowTarget;

void kiln_shadow_target_start(KilnShadowTarget *target, int side, int n_layers, int layer);
void kiln_shadow_target_clear(KilnShadowTarget *target);
