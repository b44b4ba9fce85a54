/* Plays sound groups through OpenAL. Without a device it is silent, and nothing fails. */
#pragma once
#include "runtime/sim/output.h"
#include "shared/formats/map.h"

typedef struct KilnAudio KilnAudio;

KilnAudio *kiln_audio_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_audio_free(KilnAudio *audio);

void kiln_audio_set_listener(KilnAudio *audio, const KilnCamera *camera);
void kiln_audio_play(KilnAudio *audio, const KilnSoundEvent *event);

/* One file as it was recorded, from no place. */
void kiln_audio_play_file(KilnAudio *audio, KilnReference file, KilnEntityId emitter);

/* The interned path of the file that `emitter` is playing, and the share of it that has been heard. NULL
 * while it is silent. */
const char *kiln_audio_get_playing(KilnAudio *audio, KilnEntityId emitter, float *share);

/* Stops the sounds that no emitter will, as when their map has been left. */
void kiln_audio_stop_unowned(KilnAudio *audio);

/* Stops every sound. Unless `vfs` is NULL, sounds are read again, and from there. */
void kiln_audio_reset(KilnAudio *audio, KilnVfs *vfs);
void kiln_audio_set_paused(KilnAudio *audio, gboolean paused);
