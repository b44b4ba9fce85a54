/* An Ogg Vorbis file that is decoded as it plays. Every call needs the device to be in use. */
#pragma once
#include "runtime/audio/device.h"

typedef struct KilnSoundStream KilnSoundStream;

/* Other streams in the file, such as a film's pictures, are passed over. It starts silent and paused. */
KilnSoundStream *kiln_sound_stream_new(const char *path, GBytes *ogg, gboolean loops, GError **error);
void kiln_sound_stream_free(KilnSoundStream *stream);

/* Keeps about a second decoded ahead. FALSE once all of it has been heard. */
gboolean kiln_sound_stream_feed(KilnSoundStream *stream, float gain, gboolean is_paused);

/* Seconds. */
double kiln_sound_stream_get_length(const KilnSoundStream *stream);
double kiln_sound_stream_get_time(const KilnSoundStream *stream);
