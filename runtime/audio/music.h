/* What is streamed: the playlist, tracks that are fading out, and a film's sound. For speakers, a thread
 * feeds them and moves the fades on; for a loopback device, kiln_music_advance() does. */
#pragma once
#include "runtime/audio/audio.h"
#include "runtime/audio/device.h"

typedef struct KilnMusic KilnMusic;

/* The device is borrowed, and is opened only by the caller's thread. */
KilnMusic *kiln_music_new(KilnSoundDevice *device, KilnProblems *problems);
void kiln_music_free(KilnMusic *music);

void kiln_music_advance(KilnMusic *music, double seconds);
void kiln_music_set_gains(KilnMusic *music, float music_gain, float soundtrack_gain);

/* These are as in audio.h. */
void kiln_music_play(KilnMusic *music, KilnVfs *vfs, const char *const *names,
                     const KilnMusicOptions *options);
void kiln_music_pause(KilnMusic *music, gboolean paused);
void kiln_music_stop(KilnMusic *music, float fade_seconds);
const char *kiln_music_get_track(KilnMusic *music, double *seconds);
void kiln_music_play_soundtrack(KilnMusic *music, gconstpointer owner, GBytes *ogg);
void kiln_music_pause_soundtrack(KilnMusic *music, gconstpointer owner, gboolean paused);
