/* Greyscale images that the Sculpt tool presses into the ground. */
#pragma once
#include "shared/base/maths.h"
#include "shared/vfs/vfs.h"

#define KILN_STAMP_FOLDER "art/stamps/"

/* 0 is the mean of the image's border, and the pixel furthest from that is 1 or −1. The top row is first. */
typedef struct {
  int width, height;
  float *lifts;
} KilnStamp;

/* The names in the stack, sorted. A name is a PNG file's path below the folder, without its extension. */
GPtrArray *kiln_stamps_list(KilnVfs *vfs);

KilnStamp *kiln_stamp_load(KilnVfs *vfs, const char *name, GError **error);
void kiln_stamp_free(KilnStamp *stamp);

/* The mean over a square of side `spacing`. The image runs from −1 to 1 each way, and y is towards its top.
 */
float kiln_stamp_sample(const KilnStamp *stamp, vec2s place, float spacing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnStamp, kiln_stamp_free)
