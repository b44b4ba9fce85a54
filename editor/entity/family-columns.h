/* The columns that show what a family of templates is about. */
#pragma once
#include "editor/entity/comparison.h"

/* Interned paths: the members' names, the fields of the Lua components that `ancestor` adds to what it
 * inherits, and the other numbers in which the members differ. Empty if it adds none. `members` has names. */
GPtrArray *kiln_family_list_columns(KilnProject *project, const char *ancestor, const GPtrArray *members);
