#pragma once
#include "runtime/audio/audio.h"
#include "runtime/audio/hearing.h"
#include "runtime/audio/library.h"
#include "runtime/audio/music.h"

enum {
  KILN_N_VOICES = 48
};

/* A sound that is playing. One that loops may be waiting for a voice; any other has one. */
typedef struct {
  KilnSoundId id;
  KilnEntityId emitter;
  gboolean is_from_world;
  const KilnLibraryGroup *group;
  const KilnRecording *recording; /* NULL until it first has a voice. */
  KilnReference file;

  KilnBus bus;
  int priority;
  float gain, pitch;
  gboolean loops, is_paused;
  gboolean is_positioned, hides_in_fog;
  vec3s position;
  KilnSoundRegion region;

  float audibility;   /* From 0 to 1: what its place leaves of it. A loop's follows that gradually. */
  float fade;         /* From 1 to 0, once it has been stopped. */
  float fade_seconds; /* 0 until then. */
  ALuint voice;
} KilnSound;

struct KilnAudio {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnSoundDevice device;
  KilnSoundLibrary *library;
  KilnMusic *music;
  KilnHearing hearing;
  GRand *random; /* Cosmetic, and apart from the simulation's. */
  float volumes[KILN_N_BUSES];
  gboolean is_paused;

  GPtrArray *sounds; /* KilnSound, oldest first. */
  KilnSoundId last_id;
  GArray *free_voices; /* ALuint. They are made as they are needed. */
  guint n_dropped;     /* Sounds that lost their voice, or found none. */
};

/* What a bus multiplies its sounds by, with the master's share. */
float kiln_audio_get_bus_gain(const KilnAudio *audio, KilnBus bus);

/* The pool of voices. Every function needs the device to be in use if there is any sound. */

/* Returns its id, or 0 if it would not be heard. */
KilnSoundId kiln_voices_start(KilnAudio *audio, const KilnSound *wanted);
void kiln_voices_stop(KilnAudio *audio, KilnSound *sound, float fade_seconds);

/* Drops what has ended, moves fades on, and applies every change to a sound, a bus or the listener. */
void kiln_voices_update(KilnAudio *audio, float seconds);

gboolean kiln_voices_are_fading(const KilnAudio *audio);

/* Before its bus. */
float kiln_sound_get_loudness(const KilnSound *sound);

/* Of its recording, from 0 to 1. */
float kiln_sound_get_share_heard(const KilnSound *sound);
