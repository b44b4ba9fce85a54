/* Sound groups and decoded files, read once. Each failure is reported once. */
#pragma once
#include "runtime/audio/device.h"
#include "shared/formats/sound.h"

typedef struct {
  const char *path; /* Interned. */
  KilnSoundGroup *group;
  guint last_choice;
} KilnLibraryGroup;

typedef struct {
  const char *path; /* Interned. */
  ALuint buffer;
  float seconds;
  gsize size;
} KilnRecording;

typedef struct KilnSoundLibrary KilnSoundLibrary;

KilnSoundLibrary *kiln_sound_library_new(KilnVfs *vfs, KilnProblems *problems);

/* These need the device, if it is open, to be in use. No source may hold a buffer that is freed. */
void kiln_sound_library_free(KilnSoundLibrary *library);
void kiln_sound_library_unload(KilnSoundLibrary *library, const char *interned_path);

/* NULL for a name that finds nothing to play. */
KilnLibraryGroup *kiln_sound_library_find(KilnSoundLibrary *library, const char *name, KilnOrigin origin);

/* The same for a sound group or an Ogg file anywhere in the stack. */
KilnLibraryGroup *kiln_sound_library_open(KilnSoundLibrary *library, KilnReference reference);

/* Needs an open device. NULL for a broken file. */
const KilnRecording *kiln_sound_library_load(KilnSoundLibrary *library, KilnReference file);

gsize kiln_sound_library_count_bytes(const KilnSoundLibrary *library);
