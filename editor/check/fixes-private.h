#pragma once
#include "editor/assets/mentions.h"

typedef enum {
  KILN_FIX_NONE,
  KILN_FIX_RETARGET, /* Every mention in the file of `old_target` comes to name the file `value`. */
  KILN_FIX_SET,      /* The text or an attribute; a NULL `value` removes the attribute. */
  KILN_FIX_RENAME,
  KILN_FIX_REMOVE,
} KilnFixKind;

/* Strings are interned. */
typedef struct {
  KilnFixKind kind;
  const char *label, *value, *old_target;
  KilnNode node;
  const char *attribute;
} KilnFix;

typedef struct {
  KilnScanner *scanner;
  const KilnXml *xml;
  int line;
  const char *message; /* NULL for whatever is wrong on the line. */
} KilnFault;

static inline gboolean kiln_fault_speaks_of(const KilnFault *fault, const char *word)
{
  return fault->message == NULL || strstr(fault->message, word) != NULL;
}

/* `format` is a translated label with one "%s", for `value`. */
KilnFix kiln_fix_make(KilnFixKind kind, const char *format, const char *value);

/* For the values, names, connections and parents of entities. */
KilnFix kiln_fix_find_in_elements(const KilnFault *fault);
