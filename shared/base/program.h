/* The program that is running. */
#pragma once
#include <glib.h>

/* Its absolute file name, however it was started. NULL if the system does not say. */
char *kiln_program_dup_filename(void);
