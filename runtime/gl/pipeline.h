/* Takes the painters through the passes and steps of a frame. */
#pragma once
#include "runtime/base/profile.h"
#include "runtime/gl/painter.h"

typedef struct {
  KilnCanvas canvas;
  gpointer *painters; /* The state of each. */
  KilnShadowTarget shadows;
  KilnTarget mirror;
  GLuint uniforms;
  gboolean is_warming_up;
  KilnProfile *profile; /* Borrowed, or NULL. */
  gint64 profile_time;  /* When the last step ended. */
} KilnPipeline;

void kiln_pipeline_init(KilnPipeline *pipeline);
void kiln_pipeline_clear(KilnPipeline *pipeline);

/* These work on the list that the canvas was started with. */
gboolean kiln_pipeline_prepare(KilnPipeline *pipeline);
void kiln_pipeline_warm_up(KilnPipeline *pipeline);
void kiln_pipeline_draw(KilnPipeline *pipeline);

/* The picture must be that of the same list, or of one with its fingerprint. */
void kiln_pipeline_draw_silhouettes(KilnPipeline *pipeline, const KilnTarget *mask);
