/* The little that exporting has to know of Linux's programs and libraries, in their 64-bit form. */
#pragma once
#include <glib.h>

/* The names of the libraries that the file asks for. Empty for any other kind of file. */
GPtrArray *kiln_elf_list_needed(GBytes *file);

/* A library with a search path of its own (DT_RUNPATH) ignores that of the program, and would not find the
 * libraries that are shipped with it. This gives one that searches both (DT_RPATH). */
GBytes *kiln_elf_dup_sharing_search_path(GBytes *file);
