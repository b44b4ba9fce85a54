/* Gives a Windows program resources, without a linker: they go into a new section at its end. */
#pragma once
#include <glib.h>

typedef struct {
  guint16 type, id;
  GBytes *bytes;
} KilnPeResource;

/* `resources` holds KilnPeResource, sorted by type and then by id. `name` is for the error. */
GBytes *kiln_pe_dup_with_resources(const char *name, GBytes *program, const GArray *resources,
                                   GError **error);
