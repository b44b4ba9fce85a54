/* Runs kiln-import-model, or a plugin's program like it. All of this may run on any thread. */
#pragma once
#include "shared/vfs/vfs-storage.h"

/* A new file set of what it made; see import-protocol.h. `options` is NULL-terminated, or NULL. Its warnings
 * are added to `warnings`, which may be NULL. A failure speaks of the file as `label`. */
GHashTable *kiln_converter_run_program(const char *program, const char *filename, const char *label,
                                       const char *name, const char *const *options, GString *warnings,
                                       GError **error);

/* The same with kiln-import-model, for the sounds and the COLLADA files that Kiln converts by itself. */
GHashTable *kiln_converter_run(const char *filename, const char *label, const char *name,
                               const char *const *options, GError **error);

/* A KilnConverter. */
GBytes *kiln_converter_convert_collada(KilnVfs *vfs, const char *path, GBytes *source,
                                       KilnConversion conversion, GError **error);

/* A temporary folder, which goes with all that is in it. */
typedef char KilnScratch;
KilnScratch *kiln_scratch_new(GError **error);
void kiln_scratch_free(KilnScratch *folder);
gboolean kiln_scratch_write(const KilnScratch *folder, const char *path, GBytes *bytes, GError **error);

/* Copies the stack's files below `prefix` into `within`, which is "" or ends in a slash. */
gboolean kiln_scratch_copy(const KilnScratch *folder, const char *within, KilnVfs *vfs, const char *prefix,
                           GError **error);

/* NULL, with an error that names it, if the file cannot be read. */
GBytes *kiln_read_outside_file(const char *filename, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnScratch, kiln_scratch_free)
