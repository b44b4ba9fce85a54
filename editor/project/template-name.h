/* Names that a user gives for what to place: templates, and actors as "actor|FILE". */
#pragma once
#include "shared/schema/templates.h"

/* Fails, saying so, unless there is such a template or actor. */
gboolean kiln_template_check_exists(KilnVfs *vfs, const char *name, GError **error);
