/* The language of the editor's window. The command line follows the environment alone. */
#pragma once
#include <glib.h>

typedef struct {
  const char *code;     /* "" for the system's. */
  const char *own_name; /* As its speakers write it. NULL for the system's. */
} KilnLanguage;

/* Starts with the system's, and ends with one that has no code. */
extern const KilnLanguage kiln_languages[];

const KilnLanguage *kiln_language_get_chosen(void);
void kiln_language_choose(const KilnLanguage *language);

/* Call it before any message is looked up, and before there are threads. */
void kiln_language_apply(void);
