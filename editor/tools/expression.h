/* What a user may type into a number field. */
#pragma once
#include <glib.h>

/* A number with a point or a comma for its decimals, or arithmetic on such numbers with + - * / and
 * brackets. FALSE for anything else, and for a result that is not finite. */
gboolean kiln_expression_evaluate(const char *text, double *value);
