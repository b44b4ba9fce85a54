/* Sound groups (XML under audio/) and the Ogg Vorbis files they name. */
#pragma once
#include "shared/xml/xml.h"

/* Each has a volume, and the first's applies to all. */
typedef enum {
  KILN_BUS_MASTER,
  KILN_BUS_MUSIC,
  KILN_BUS_EFFECTS,
  KILN_BUS_AMBIENCE,
  KILN_BUS_INTERFACE,
  KILN_BUS_VOICE,
  KILN_N_BUSES
} KilnBus;

/* As files and scripts spell them. Ends in NULL. */
extern const char *const kiln_bus_names[KILN_N_BUSES + 1];

#define KILN_SOUND_FOLDER "audio/"

enum {
  KILN_USUAL_SOUND_PRIORITY = 60,
  KILN_USUAL_SOUND_LIMIT = 6
};

typedef struct {
  GArray *sounds;          /* KilnReference; one is picked each time. */
  float gain[2], pitch[2]; /* Lowest and highest. */
  gboolean looping;
  gboolean is_positioned;
  KilnBus bus;  /* KILN_BUS_MASTER leaves it to whoever plays the group. */
  int priority; /* When voices run out, the higher is heard. */
  int limit;    /* Of its sounds that play at once. */
} KilnSoundGroup;

KilnSoundGroup *kiln_sound_group_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error);

/* One file as it was recorded. */
KilnSoundGroup *kiln_sound_group_new_for_file(KilnReference file);
void kiln_sound_group_free(KilnSoundGroup *group);

/* Interleaved 16-bit samples in the machine's byte order, in one or two channels. */
GBytes *kiln_sound_load(KilnVfs *vfs, const char *path, int *channels, int *rate, GError **error);
GBytes *kiln_sound_decode(const char *path, GBytes *bytes, int *channels, int *rate, GError **error);

/* Whether it starts as a file that Kiln can play. */
gboolean kiln_sound_check_header(const char *path, GBytes *bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnSoundGroup, kiln_sound_group_free)
