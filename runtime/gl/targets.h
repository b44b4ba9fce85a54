/* The framebuffers that a frame is drawn into before it reaches its destination. */
#pragma once
#include <epoxy/gl.h>
#include <glib.h>

/* All zeroes is "none yet", for both. */
typedef struct {
  GLuint framebuffer, colour, depth;
  int width, height, samples;
} KilnColourTarget;

typedef struct {
  GLuint framebuffer, texture;
  int side;
} KilnShadowTarget;

/* Each binds its framebuffer and sets the viewport, making it anew if the size has changed. */
void kiln_colour_target_bind(KilnColourTarget *target, int width, int height, int samples);
void kiln_shadow_target_bind(KilnShadowTarget *target, int side);

/* Stretches the picture over the bound draw framebuffer. */
void kiln_colour_target_blit(const KilnColourTarget *target, int width, int height);

void kiln_colour_target_clear(KilnColourTarget *target);
void kiln_shadow_target_clear(KilnShadowTarget *target);
