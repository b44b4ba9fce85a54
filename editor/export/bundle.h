/* The files of an exported game, gathered from wherever they are and then written as a folder or a zip. */
#pragma once
#include "editor/export/export.h"

typedef struct KilnBundle KilnBundle;

KilnBundle *kiln_bundle_new(void);
void kiln_bundle_free(KilnBundle *bundle);

/* `name` is relative, with slashes. A later file replaces an earlier one of the same name. */
void kiln_bundle_add(KilnBundle *bundle, const char *name, GBytes *bytes);
void kiln_bundle_add_program(KilnBundle *bundle, const char *name, GBytes *bytes);
void kiln_bundle_add_text(KilnBundle *bundle, const char *name, const char *text);
gboolean kiln_bundle_add_file(KilnBundle *bundle, const char *name, const char *filename, GError **error);

/* Adds the files at any depth in `folder`, with `prefix` before their names. */
gboolean kiln_bundle_add_folder(KilnBundle *bundle, const char *prefix, const char *folder, GError **error);

/* Takes a file out again. NULL if there is none. */
GBytes *kiln_bundle_steal(KilnBundle *bundle, const char *name);

/* Fails unless `folder` is absent, empty or an earlier export, and so can be written without loss. */
gboolean kiln_bundle_check_folder(const char *folder, GError **error);

/* Into `desc->output`. An earlier export's files are replaced, and whatever else is there, such as mods,
 * stays. `staging` is a folder in kiln_swap_dup_workplace(), where all is written before anything is
 * replaced. */
gboolean kiln_bundle_write_folder(KilnBundle *bundle, const char *staging, const KilnExportDesc *desc,
                                  GError **error);

/* The zip holds the one folder `root`. */
gboolean kiln_bundle_write_zip(KilnBundle *bundle, const char *root, const KilnExportDesc *desc,
                               GError **error);

/* The contents of a file that nothing changes meanwhile, without reading them into memory. */
GBytes *kiln_bundle_map_file(const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnBundle, kiln_bundle_free)
