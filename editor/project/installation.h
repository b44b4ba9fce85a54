/* Where this copy of Kiln keeps its helper programs and templates. */
#pragma once
#include <glib.h>

char *kiln_installation_dup_program(const char *name);
char *kiln_installation_dup_template(const char *name);

/* The names of the templates that a project can start from, sorted. */
GPtrArray *kiln_installation_list_templates(void);

/* The folder of an installed 0 A.D.'s "public" mod, or NULL. */
char *kiln_installation_find_0ad(void);
