/* Plays a designer's sounds from the project as it is now. */
#pragma once
#include "editor/project/project.h"
#include "runtime/audio/audio.h"

/* All zeroes but the project to begin with. */
typedef struct {
  KilnProject *project;
  KilnAudio *audio; /* NULL until it is first needed. */
  guint revision;
} KilnSpeaker;

/* Falls silent first if any file has changed since it was last asked. */
KilnAudio *kiln_speaker_get_audio(KilnSpeaker *speaker);

/* Falls silent, and lets the device go. */
void kiln_speaker_clear(KilnSpeaker *speaker);
