/* The "Plural-Forms" of a .po file, such as "nplurals=2; plural=(n != 1);". */
#pragma once
#include "shared/base/limits.h"

#include <glib.h>

typedef struct {
  int n_forms;
  const char *expression; /* Interned. */
} KilnPluralRule;

#define KILN_ENGLISH_PLURALS ((KilnPluralRule){2, "n != 1"})

/* FALSE if it is malformed, or picks a form beyond its count. */
gboolean kiln_plural_rule_parse(const char *text, KilnPluralRule *rule);

/* Always one of its forms. */
int kiln_plural_rule_choose(KilnPluralRule rule, guint64 count);
