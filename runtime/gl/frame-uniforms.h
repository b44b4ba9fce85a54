/* Fills the block Frame of frame.glsl, which every shader can read. */
#pragma once
#include "runtime/gl/canvas.h"

/* For the canvas's pass and target. */
void kiln_frame_uniforms_upload(GLuint buffer, const KilnCanvas *canvas);
