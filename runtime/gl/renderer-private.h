#pragma once
#include "runtime/gl/ground.h"
#include "runtime/gl/renderer.h"
#include "runtime/gl/targets.h"

struct KilnRenderer {
  KilnPrograms programs;
  KilnUploads *uploads;
  KilnGround *ground;
  KilnColourTarget picture, multisampled;
  KilnShadowTarget shadows;
  GLint max_samples;
  gboolean is_whole;           /* What the last preparation found. */
  guint64 picture_fingerprint; /* Of the list that `picture` shows in full; else 0. */

  GLuint repeating, clamping; /* Samplers. */
  GLuint uniforms, instances; /* Buffers, filled anew for each frame. */
  GLuint bones;               /* A texture, likewise. */
  GLuint shroud;              /* A texture, filled when the fog of war changes. */
  guint64 shroud_fingerprint;
  KilnGpuMesh decals;
  GLuint overlay_array, overlay_vertices;
  GLuint empty_array; /* For the sky, whose shader makes its own vertices. */
};

/* The passes of one frame, into the bound framebuffer. The frame's buffers must have been filled. */
void kiln_passes_draw_shadows(KilnRenderer *renderer, const KilnDrawList *list);
void kiln_passes_draw_colour(KilnRenderer *renderer, const KilnDrawList *list);
void kiln_passes_draw_overlay(KilnRenderer *renderer, const KilnDrawList *list);
