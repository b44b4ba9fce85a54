/* Writes a game's phrases into gettext's files. */
#pragma once
#include "editor/l10n/phrases.h"
#include "shared/formats/po.h"

/* The .pot file, which has every phrase and no translation. */
GBytes *kiln_po_write_template(const KilnPhrases *phrases, const char *title);

/* A .po file with only its header. */
GBytes *kiln_po_write_header(const char *title, const char *language, const char *plural_forms);

typedef struct {
  GPtrArray *others; /* KilnPo: the language's other files. A phrase that one of them has is not added. */
  gboolean adds;
  guint n_added; /* A result. */
} KilnPoMerge;

/* The file with its references brought up to date, and with entries for new phrases at its end. The rest
 * stays byte for byte; only an entry that was extracted, has gone and holds nothing of a translator's is
 * dropped. */
GBytes *kiln_po_merge(const KilnPo *po, const KilnPhrases *phrases, KilnPoMerge *merge);
