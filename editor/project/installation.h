/* Where this copy of Kiln keeps its programs and data. All is found from the running program, so an installed
 * Kiln can be moved as a whole, and so can a checkout with its build folder. */
#pragma once
#include <glib.h>

char *kiln_installation_dup_program(const char *name);
char *kiln_installation_dup_template(const char *name);

/* A file or folder that is installed as it lies in the checkout, such as "plugins". */
char *kiln_installation_dup_data(const char *name);

/* The same, for what the build makes under data/, such as "licences". */
char *kiln_installation_dup_built(const char *name);

/* The folder of the native plugins that come with Kiln. */
char *kiln_installation_dup_native_plugins(void);

/* The names of the templates that a project can start from, sorted. */
GPtrArray *kiln_installation_list_templates(void);

/* The folder of an installed 0 A.D.'s "public" mod, or NULL. */
char *kiln_installation_find_0ad(void);
