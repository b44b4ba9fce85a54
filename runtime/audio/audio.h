/* All the sound of a program, through OpenAL. Without a device it is silent, and nothing fails. Everything
 * here is called from one thread. Music is fed by a thread of its own, so it needs no frames. */
#pragma once
#include "runtime/sim/output.h"
#include "shared/formats/map.h"
#include "shared/formats/sound.h"

typedef struct KilnAudio KilnAudio;

/* The device is opened for the first sound, since that can be slow. */
KilnAudio *kiln_audio_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_audio_free(KilnAudio *audio);

/* One that never opens a device, for a game without a window. Bad names are still reported. */
KilnAudio *kiln_audio_new_silent(KilnVfs *vfs, KilnProblems *problems);

enum {
  KILN_LOOPBACK_RATE = 44100
};

/* One that plays into memory, and whose time passes only in kiln_audio_render(). */
KilnAudio *kiln_audio_new_loopback(KilnVfs *vfs, KilnProblems *problems);

/* The next `n_frames` pairs of left and right samples. */
void kiln_audio_render(KilnAudio *audio, float *samples, int n_frames);

/* Once a frame: moves fades on, and gives voices to the loops that matter most. */
void kiln_audio_update(KilnAudio *audio, double seconds);

/* TRUE while a sound is fading, for which a host that would sleep must keep updating. */
gboolean kiln_audio_is_fading(const KilnAudio *audio);

/* From 0 to 1, on a slider's scale: half sounds about half as loud. */
void kiln_audio_set_volume(KilnAudio *audio, KilnBus bus, float volume);
float kiln_audio_get_volume(const KilnAudio *audio, KilnBus bus);

/* Holds the world's sounds, which are those on the buses for effects and ambience. */
void kiln_audio_set_paused(KilnAudio *audio, gboolean paused);

/* Stops every sound but the music and what the interface is finishing, and ends the pause. Unless `vfs` is
 * NULL, sounds are read again, and from there. */
void kiln_audio_reset(KilnAudio *audio, KilnVfs *vfs);

/* The world. */

/* Things are loudest around where the camera looks at `terrain`, which may be NULL. */
void kiln_audio_listen(KilnAudio *audio, const KilnCamera *camera, const KilnTerrain *terrain);

/* What happens where that player cannot see is not heard. NULL, or a fog without cells, hides nothing. */
void kiln_audio_set_fog(KilnAudio *audio, const KilnFog *fog);

void kiln_audio_play(KilnAudio *audio, const KilnSoundEvent *event);

/* Stops the world's sounds that no emitter will, as when their map has been left. */
void kiln_audio_stop_unowned(KilnAudio *audio);

/* One file as it was recorded, from no place. */
void kiln_audio_play_file(KilnAudio *audio, KilnReference file, KilnEntityId emitter);

/* The interned path of the file that `emitter` is playing, and the share of it that has been heard. NULL
 * while it is silent. */
const char *kiln_audio_get_playing(KilnAudio *audio, KilnEntityId emitter, float *share);

/* Sounds by name. "click" is the group audio/click.xml, or else the file audio/click.ogg, or else the only
 * one of that name in a folder below. A name that finds nothing is reported at `origin`. */

/* 0 is no sound. It is safe to use one that has ended. */
typedef guint32 KilnSoundId;

typedef struct {
  KilnOrigin origin;
  KilnBus
      bus; /* KILN_BUS_MASTER selects the group's own; without one, effects if positioned, else interface. */
  float gain, pitch; /* Times the group's; 0 selects 1. */
  int priority;      /* 0 selects the group's. */
  gboolean loops;
  gboolean is_positioned;
  vec3s position;
} KilnSoundOptions;

/* `options` may be NULL. */
KilnSoundId kiln_audio_play_sound(KilnAudio *audio, const char *name, const KilnSoundOptions *options);
void kiln_audio_pause_sound(KilnAudio *audio, KilnSoundId id, gboolean paused);
void kiln_audio_stop_sound(KilnAudio *audio, KilnSoundId id, float fade_seconds);
void kiln_audio_move_sound(KilnAudio *audio, KilnSoundId id, vec3s position);

/* TRUE also while it is paused. */
gboolean kiln_audio_is_playing(KilnAudio *audio, KilnSoundId id);

/* Decodes a sound before it is needed; or stops it, and frees its memory. */
void kiln_audio_load_sound(KilnAudio *audio, const char *name, KilnOrigin origin);
void kiln_audio_unload_sound(KilnAudio *audio, const char *name, KilnOrigin origin);

/* Music. "title" is audio/music/title.ogg. */

typedef struct {
  KilnOrigin origin;
  float fade_seconds; /* From what is playing now, and between the tracks of a list. */
  gboolean plays_once;
  gboolean shuffles;
} KilnMusicOptions;

/* `names` ends in NULL. Asking for the list that is playing changes nothing. */
void kiln_audio_play_music(KilnAudio *audio, const char *const *names, const KilnMusicOptions *options);
void kiln_audio_pause_music(KilnAudio *audio, gboolean paused);
void kiln_audio_stop_music(KilnAudio *audio, float fade_seconds);

/* The interned name of the track, or NULL. `seconds` may be NULL. */
const char *kiln_audio_get_music(KilnAudio *audio, double *seconds);

/* The sound of a film, on the bus for voice: the Vorbis stream of an Ogg file, in place of any other. NULL
 * stops it. `owner` tells films apart, so that one cannot stop another's sound. */
void kiln_audio_play_soundtrack(KilnAudio *audio, gconstpointer owner, GBytes *ogg);
void kiln_audio_pause_soundtrack(KilnAudio *audio, gconstpointer owner, gboolean paused);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnAudio, kiln_audio_free)
