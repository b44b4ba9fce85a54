/* What a value that nothing describes seems to be, as in 0 A.D.'s own components. */
#pragma once
#include "shared/schema/description.h"

/* A list of tokens, a number, a boolean, the name of a file or of a template that the stack has, or else
 * text. `param` may be NULL. The field lends `key`. */
KilnField kiln_infer_field(KilnVfs *vfs, const char *key, const KilnParam *param);

/* TRUE for an element that holds only the numbers r, g and b. */
gboolean kiln_is_colour(const KilnParam *param);

/* The value of a channel at its fullest: 1 or 255. */
double kiln_infer_colour_scale(KilnVfs *vfs, const KilnParam *colour);

/* TRUE if it has values within it, which is not so for the mark of a token list. */
gboolean kiln_is_group(const KilnParam *param);
