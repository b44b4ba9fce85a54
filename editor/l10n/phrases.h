/* The strings of a game that players read, and so that are to be translated. */
#pragma once
#include "shared/base/error.h"
#include "shared/vfs/vfs.h"

typedef struct {
  char *text, *context, *plural; /* The last two may be NULL. */
  GArray *origins;               /* KilnOrigin. */
  char *note;                    /* For translators, or NULL. */
} KilnPhrase;

typedef struct {
  GPtrArray *all;     /* KilnPhrase, by the place where each first stands. */
  GHashTable *by_key; /* By kiln_po_dup_key(). */
} KilnPhrases;

/* From the pages, input labels, scripts, templates and maps of the whole stack. Fails at a file that cannot
 * be read, since its strings would otherwise seem to have gone. */
KilnPhrases *kiln_phrases_extract(KilnVfs *vfs, GError **error);
void kiln_phrases_free(KilnPhrases *phrases);

const KilnPhrase *kiln_phrases_find(const KilnPhrases *phrases, const char *text, const char *context);

/* Text without a letter, such as "0 / 10", is passed over. */
void kiln_phrases_add(KilnPhrases *phrases, KilnOrigin origin, const char *text, const char *context,
                      const char *plural);

/* The literal arguments of kiln.tr and kiln.tr_plural, and literals after the comment --[[tr]]. */
void kiln_phrases_add_lua(KilnPhrases *phrases, const char *interned_path, GBytes *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnPhrases, kiln_phrases_free)
