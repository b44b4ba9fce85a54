/* A game's translations: l10n/LANGUAGE.po and l10n/LANGUAGE.ANYTHING.po of the whole stack, with higher mods
 * winning. For one thread. */
#pragma once
#include "shared/base/problems.h"
#include "shared/vfs/vfs.h"

typedef struct KilnTranslator KilnTranslator;

typedef struct {
  char *code; /* Such as "de" or "pt_BR". */
  char *name; /* In that language. */
} KilnLanguage;

/* Starts in the language that the game is written in: "language" under "kiln" in mod.json, or else "en". */
KilnTranslator *kiln_translator_new(KilnVfs *vfs, KilnProblems *problems);
void kiln_translator_free(KilnTranslator *translator);

/* KilnLanguage elements: the game's own, and then the others by code. */
GArray *kiln_translator_list_languages(KilnTranslator *translator);

/* "pt_BR" also reads "pt". NULL or "" selects the best match for the system's language. With a language that
 * the game lacks it returns FALSE, and translates nothing. */
gboolean kiln_translator_set_language(KilnTranslator *translator, const char *code);
const char *kiln_translator_get_language(const KilnTranslator *translator);

/* Changes whenever the language does. */
guint kiln_translator_get_revision(const KilnTranslator *translator);

/* These lend the translation until the language changes, or else return their argument. `context` may be
 * NULL. */
const char *kiln_translator_translate(KilnTranslator *translator, const char *text, const char *context);
const char *kiln_translator_translate_plural(KilnTranslator *translator, const char *one, const char *many,
                                             guint64 count, const char *context);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnTranslator, kiln_translator_free)
