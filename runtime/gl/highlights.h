/* Outlines the list's highlights. They are no part of the picture, so marking something draws nothing again.
 */
#pragma once
#include "runtime/gl/pipeline.h"

/* All zeroes is "none yet". */
typedef struct {
  KilnTarget mask;   /* A channel for each KilnHighlight. */
  guint64 signature; /* Of what the mask shows. Whoever draws a new picture sets it to 0. */
} KilnHighlighter;

/* Draws over a framebuffer that shows the picture of the canvas's list, and leaves it bound. */
void kiln_highlighter_draw(KilnHighlighter *highlighter, KilnPipeline *pipeline, GLuint framebuffer,
                           int width, int height);
void kiln_highlighter_clear(KilnHighlighter *highlighter);
