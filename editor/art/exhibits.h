/* How the files that are not actors are put on show. Each takes a snapshot of `vfs`. */
#pragma once
#include "editor/art/showroom.h"

/* On the actor at `actor`, in place of its own material; or with NULL on a ball that has every texture. */
KilnExhibit kiln_exhibit_material(KilnProject *project, const char *path, const char *actor);
KilnExhibit kiln_exhibit_particles(KilnVfs *vfs, const char *path);
KilnExhibit kiln_exhibit_terrain_type(KilnVfs *vfs, const char *path);

/* Playing the animation with that index, facing its heading; or with none there, "idle". */
KilnExhibit kiln_exhibit_sprite(KilnVfs *vfs, const KilnXml *sprite, int animation);

/* An actor that is no file's, with that XML inside its root. */
KilnExhibit kiln_exhibit_new_actor(KilnVfs *vfs, const char *content);

/* The path of an actor that names the file, which is under `folder`; interned, or NULL. */
const char *kiln_actors_find_user(KilnVfs *vfs, const char *folder, const char *path);
