/* The language that a user asks for. */
#pragma once
#include "shared/base/error.h"

/* From a language's name or its code. */
char *kiln_language_dup_code(const char *wanted, GError **error);

/* Those of English for a language that Kiln does not know. */
const char *kiln_language_get_plural_forms(const char *code);
