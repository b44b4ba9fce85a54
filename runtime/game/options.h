/* Command-line values that `kiln` and `kiln-player` both take. Errors name the option. */
#pragma once
#include "runtime/render/scene.h"

enum {
  KILN_EXIT_INPUT = 1,
  KILN_EXIT_USAGE = 2
};

typedef struct {
  char *size, *quality, *effects, *camera; /* As given, or NULL. */
} KilnFrameOptions;

/* Adds --size, --quality, --effects and --camera. */
void kiln_frame_options_add(KilnFrameOptions *options, GOptionContext *context);
void kiln_frame_options_clear(KilnFrameOptions *options);

/* The size is 1280×720 unless given. The quality and the camera are left alone unless given.
 * The effects are those of the quality, with the given changes. */
gboolean kiln_frame_options_apply(const KilnFrameOptions *options, KilnFrame *frame, GError **error);

/* Prints the message to standard error, and returns `status`. */
int kiln_report_failure(const GError *error, int status);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnFrameOptions, kiln_frame_options_clear)
