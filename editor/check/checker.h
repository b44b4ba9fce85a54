/* The parts of a check. Each thread has a checker of its own. */
#pragma once
#include "editor/assets/kinds.h"
#include "editor/check/check.h"
#include "runtime/sim/world.h"
#include "shared/formats/actor.h"

typedef struct {
  KilnVfs *vfs;
  const KilnCheckScope *scope;
  KilnProblems *problems;
  KilnWorld *world;
  KilnActors *actors;
  GHashTable *terrain_types;
  GHashTable *good_files; /* Interned paths. */
} KilnChecker;

/* Decodes a mesh, an animation, a texture or a sound. Any other kind only has to be readable. */
void kiln_check_file(KilnChecker *checker, KilnFileKind kind, KilnReference reference);
void kiln_check_colour_table(KilnChecker *checker, KilnReference file);
void kiln_check_ground_type(KilnChecker *checker, const char *name, KilnOrigin referrer);
void kiln_check_scripts(KilnChecker *checker);
void kiln_check_media(KilnChecker *checker);
void kiln_check_dialogues(KilnChecker *checker);

/* Every page and style. */
void kiln_check_pages(KilnChecker *checker);

void kiln_check_actor(KilnChecker *checker, const char *path);
void kiln_check_ground_file(KilnChecker *checker, const char *path);
void kiln_check_material(KilnChecker *checker, const char *path);
void kiln_check_sound_group(KilnChecker *checker, const char *path);
void kiln_check_particles(KilnChecker *checker, const char *path);
void kiln_check_sprite(KilnChecker *checker, const char *path);
void kiln_check_tile_set(KilnChecker *checker, const char *path);
void kiln_check_template(KilnChecker *checker, const char *path);
void kiln_check_prefab(KilnChecker *checker, const char *path);
void kiln_check_map(KilnChecker *checker, const char *path);
void kiln_check_report_stray_page(KilnProblems *problems, const char *path);
void kiln_check_scatter_set(KilnChecker *checker, const char *path);

/* Last of all: the names in `paths` that lead nowhere, on lines of which nothing has been said yet. This
 * reaches what no loader follows, such as an unused variant file or a string in a script. */
void kiln_check_names(KilnVfs *vfs, const GPtrArray *paths, KilnProblems *problems);
