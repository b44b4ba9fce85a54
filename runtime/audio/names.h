/* From the bare name of a sound or a track to its file. */
#pragma once
#include "shared/formats/sound.h"

#define KILN_MUSIC_FOLDER KILN_SOUND_FOLDER "music/"

/* The end of a path that a component gives, if that is a name to look for. NULL if it is a group's path. */
const char *kiln_sound_get_bare_name(const char *path);

/* The interned path of a sound group or an Ogg file. A name may also have its folders and its extension. */
const char *kiln_find_sound(KilnVfs *vfs, const char *name, GError **error);

/* The interned path of an Ogg file, looked for first in audio/music/. */
const char *kiln_find_music(KilnVfs *vfs, const char *name, GError **error);
