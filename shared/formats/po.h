/* gettext's .po files. `source` is UTF-8, whatever the file was saved in. */
#pragma once
#include "shared/base/problems.h"
#include "shared/formats/plural.h"

#define KILN_TRANSLATION_FOLDER "l10n/"

typedef struct {
  char *context, *text, *plural; /* The first and the last may be NULL. */
  GPtrArray *translations;       /* One, or one for each plural form. */
  gboolean is_fuzzy;
  int line;
  gsize start, body, end; /* Bytes of the source: its comments, its first keyword, and past its last line. */
} KilnPoEntry;

typedef struct {
  const char *path; /* Interned. */
  char *source;
  GPtrArray *entries; /* KilnPoEntry, in the file's order. The header is the one with no text. */
  GHashTable *by_key;
  KilnPluralRule plurals;
} KilnPo;

KilnPo *kiln_po_parse(const char *path, GBytes *bytes, GError **error);
void kiln_po_free(KilnPo *po);

const KilnPoEntry *kiln_po_find(const KilnPo *po, const char *text, const char *context);

/* What tells entries apart. */
char *kiln_po_dup_key(const char *text, const char *context);

/* The value of a line of the header, such as "Language", or NULL. */
char *kiln_po_dup_header(const KilnPo *po, const char *name);

/* Whether a game may show the entry: it is translated in full, is not fuzzy, and can be given to
 * string.format wherever its original can. A flaw goes to `problems`. */
gboolean kiln_po_entry_is_usable(const KilnPo *po, const KilnPoEntry *entry, KilnProblems *problems);

/* Writes a keyword and its string, such as: msgid "Open". */
void kiln_po_append_string(GString *out, const char *keyword, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPo, kiln_po_free)
