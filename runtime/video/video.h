/* Plays an Ogg Theora file into a picture. Its Vorbis sound, if it has one, goes to a KilnAudio. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/canvas/pixels.h"

typedef struct KilnVideo KilnVideo;

/* Shows the first frame. `audio` must outlive the video; with NULL it is silent. */
KilnVideo *kiln_video_load(KilnVfs *vfs, const char *path, KilnAudio *audio, GError **error);
void kiln_video_free(KilnVideo *video);

/* Lent, and always the same. */
KilnPixels *kiln_video_get_pixels(KilnVideo *video);

/* Moves on by that long, and starts or resumes the sound. Damaged frames are skipped. */
void kiln_video_advance(KilnVideo *video, double seconds);

/* Holds the sound until the next advance. */
void kiln_video_pause(KilnVideo *video);
void kiln_video_rewind(KilnVideo *video);

/* Once it has, the last frame stays. */
gboolean kiln_video_has_ended(const KilnVideo *video);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnVideo, kiln_video_free)
