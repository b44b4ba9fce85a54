/* The outline of a sound, to be drawn. */
#pragma once
#include "shared/vfs/vfs.h"

enum {
  KILN_WAVEFORM_BARS = 256
};

typedef struct {
  double seconds;
  int channels;
  float peaks[KILN_WAVEFORM_BARS]; /* The loudest sample of each stretch, from 0 to 1. */
} KilnWaveform;

/* Decodes the whole file; may run on any thread. The caller frees the result with g_free(). */
KilnWaveform *kiln_waveform_load(KilnVfs *vfs, const char *path, GError **error);
