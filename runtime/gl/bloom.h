/* Blurs of the frame's light, made by halving it again and again and adding the halves back up. */
#pragma once
#include "runtime/gl/canvas.h"

enum {
  KILN_BLOOM_LEVELS = 4
};

/* All zeroes is "none yet". */
typedef struct {
  KilnTarget blurred;                  /* All of the light, at a quarter of the picture's size. */
  KilnTarget glare[KILN_BLOOM_LEVELS]; /* What is over the threshold. The first ends up with the sum. */
} KilnBloom;

void kiln_bloom_clear(KilnBloom *bloom);
void kiln_bloom_warm_up(KilnCanvas *canvas);

/* Both leave another framebuffer bound. The second follows the first. */
void kiln_bloom_blur(KilnBloom *bloom, KilnCanvas *canvas);
void kiln_bloom_spread_glare(KilnBloom *bloom, KilnCanvas *canvas, float threshold);
