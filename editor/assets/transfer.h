/* Copies and removes whole files inside a transaction. A map takes its terrain and baked light along, and a
 * converted file the form that it is stored in. After a failure the caller cancels the transaction. */
#pragma once
#include "editor/project/project.h"

gboolean kiln_transfer_copy(KilnProject *project, KilnTransaction *transaction, const char *from,
                            const char *to, GError **error);
gboolean kiln_transfer_remove(KilnProject *project, KilnTransaction *transaction, const char *path,
                              GError **error);

/* Not for maps. NULL deletes the file. */
gboolean kiln_transfer_write(KilnProject *project, KilnTransaction *transaction, const char *path,
                             GBytes *bytes, GError **error);
