/* What the files of this folder share. Each edits copies of its own, and never the project's documents. */
#pragma once
#include "editor/assets/mentions.h"
#include "editor/export/zip-writer.h"
#include "shared/schema/templates.h"
#include "shared/terrain/terrain.h"
#include "shared/xml/xml-edit.h"

typedef struct {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnTemplates *templates;
  KilnScanner *scanner;
  KilnZipWriter *zip;
  GHashTable *written;        /* Paths in the zip. */
  GHashTable *models;         /* From each Kiln mesh and clip to its path in the zip, or NULL if left out. */
  GHashTable *components;     /* Interned names of the game's. NULL until it is needed. */
  GHashTable *grammars;       /* From a grammar's path to its KilnXml, or NULL if the game has none. */
  GHashTable *for_the_ground; /* Interned paths of the materials that the mod's ground types name. */
  GError *error;              /* The first failure. After it nothing more is written. */
} KilnPyromod;

/* The game could not load a mod that Kiln made, so those below the top one go into the same file. */
gboolean kiln_pyromod_includes(KilnVfs *vfs, guint index);

/* Adds a file to the zip, unless one of that path is there already. Takes `bytes`. */
void kiln_pyromod_take(KilnPyromod *mod, const char *path, GBytes *bytes);

/* Each gives NULL, and fails the export, if the file cannot be read. */
GBytes *kiln_pyromod_read(KilnPyromod *mod, const char *path);
KilnXml *kiln_pyromod_load(KilnPyromod *mod, const char *path);

/* Tells the user of something that 0 A.D. cannot use. */
#define kiln_pyromod_list(mod, origin, ...)                                                                  \
  kiln_problems_add((mod)->problems, KILN_SEVERITY_WARNING, origin, __VA_ARGS__)

static inline KilnOrigin kiln_whole_file(const char *path)
{
  return (KilnOrigin){g_intern_string(path), 0};
}

/* The element at a path like "Water/WaterBody" below `node`, which is added if need be. */
KilnNode kiln_pyromod_ensure(KilnXml *xml, KilnNode node, const char *path);

/* grammar.c: Removes and lists what the game's own RELAX NG file at `grammar_path` does not allow, and adds
 * the attributes that it requires. */
void kiln_pyromod_fit_to_grammar(KilnPyromod *mod, KilnXml *xml, const char *grammar_path);

/* The converters. Each writes what the file at `path` becomes. Models come before actors, which name them,
 * and ground types before materials. */
void kiln_pyromod_add_mesh(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_clip(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_texture(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_actor(KilnPyromod *mod, const char *path); /* Or a variant. */
void kiln_pyromod_add_ground(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_material(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_particles(KilnPyromod *mod, const char *path);
void kiln_pyromod_add_template(KilnPyromod *mod, const char *path); /* With all its patches. */
void kiln_pyromod_add_map(KilnPyromod *mod, const char *path);

/* components.c: The children of `entity` are components. The first removes and lists those that the game
 * lacks, and Kiln's fields of the others. The second adds the fields that Kiln has defaults for and the game
 * requires, if they are not among the resolved `values`. */
void kiln_pyromod_prune_components(KilnPyromod *mod, KilnXml *xml, KilnNode entity);
void kiln_pyromod_complete_components(KilnXml *xml, KilnNode entity, const KilnParam *values);

/* entities.c: Returns the highest player who owns one. */
int kiln_pyromod_convert_entities(KilnPyromod *mod, KilnXml *map);

/* terrain.c: Writes the .pmp of a terrain with alpha layers. Returns the metres by which it had to be raised.
 */
double kiln_pyromod_add_terrain(KilnPyromod *mod, const KilnTerrain *terrain, KilnOrigin origin);
