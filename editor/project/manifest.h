/* A project's mod.json. */
#pragma once
#include "editor/project/project.h"

#define KILN_MANIFEST "mod.json"

/* With its unsaved edits. The caller may change the result, and hand it to kiln_manifest_write(). */
JsonObject *kiln_manifest_read(KilnProject *project, GError **error);

/* Leaves the file's bytes alone unless a value differs. */
void kiln_manifest_write(KilnTransaction *transaction, KilnProject *project, JsonObject *manifest);

/* What others see of a game or a mod. */
typedef struct {
  const char *title, *version;
  const char *icon; /* A path, or NULL to leave it as it is. */
} KilnManifestIdentity;

gboolean kiln_manifest_check_identity(const KilnManifestIdentity *identity, GError **error);

/* One step, or none if nothing differs. */
gboolean kiln_manifest_set_identity(KilnProject *project, const KilnManifestIdentity *identity,
                                    GError **error);

/* The file as others get it, without the places where this machine keeps the mod's dependencies. NULL if it
 * names none, and so can go as it is. */
GBytes *kiln_manifest_dup_portable(const KilnMod *mod);
