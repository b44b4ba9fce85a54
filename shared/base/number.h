/* Numbers as text, the same in every locale. */
#pragma once
#include <glib.h>

/* Returned by value, so that formatting needs no buffer and no free. */
typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} KilnNumberText;

/* Accepts one finite decimal number, with optional space around it, and nothing else. */
gboolean kiln_number_parse(const char *text, double *value);

/* Accepts exactly `count` numbers with `separator` between each two; a space stands for any white space. */
gboolean kiln_numbers_parse(const char *text, char separator, double *values, int count);

/* Accepts true and false in any case, 1 and 0. */
gboolean kiln_boolean_parse(const char *text, gboolean *value);

/* By the same rule. NULL and anything else count as false. */
gboolean kiln_text_is_true(const char *text);

/* For a value of no known type, where 1 and 0 are numbers. */
gboolean kiln_text_is_boolean_word(const char *text);

/* At most five decimals and no exponent, which is all that Pyrogenesis reads. */
KilnNumberText kiln_number_format(double value);

/* Pyrogenesis's 16.16 fixed point, in which its templates are added and multiplied. */
typedef gint64 KilnFixed;
#define KILN_FIXED_ONE 65536

gboolean kiln_fixed_parse(const char *text, KilnFixed *value);

/* The shortest decimal that parses back to `value`. */
KilnNumberText kiln_fixed_format(KilnFixed value);

/* Takes the user's language and character set, but keeps numbers and sorting as in the C locale. */
void kiln_locale_init(void);
