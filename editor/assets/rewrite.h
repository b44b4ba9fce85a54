/* Makes what names a file name another. */
#pragma once
#include "editor/assets/mentions.h"
#include "editor/project/project.h"

/* The project's document, loaded as a map if it is one, and parsed if it is XML. */
KilnDocument *kiln_project_get_parsed(KilnProject *project, const char *path, GError **error);

GArray *kiln_scanner_scan_document(KilnScanner *scanner, const KilnDocument *document);

/* Fails, saying why, if the mention cannot be made to name `path`. */
gboolean kiln_mention_check_target(const KilnMention *mention, const char *path, GError **error);

/* `mentions` are all of the document's. Each that is not doubtful, and whose target is a key of `targets`,
 * comes to name that key's value. */
void kiln_rewrite_mentions(KilnTransaction *transaction, KilnDocument *document, const GArray *mentions,
                           GHashTable *targets);
