/* Sound groups (XML under audio/) and the Ogg Vorbis files they name. */
#pragma once
#include "shared/xml/xml.h"

typedef struct {
  GArray *sounds;          /* KilnReference; one is picked each time. */
  float gain[2], pitch[2]; /* Lowest and highest. */
  gboolean looping;
  gboolean is_positioned;
} KilnSoundGroup;

KilnSoundGroup *kiln_sound_group_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);
void kiln_sound_group_free(KilnSoundGroup *group);

/* Interleaved 16-bit samples in the machine's byte order, in one or two channels. */
GBytes *kiln_sound_load(KilnVfs *vfs, const char *path, int *channels, int *rate, GError **error);
GBytes *kiln_sound_decode(const char *path, GBytes *bytes, int *channels, int *rate, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnSoundGroup, kiln_sound_group_free)
