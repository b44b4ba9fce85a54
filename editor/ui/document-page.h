/* The tab of any file other than a map: its text, and its designer if it has one. Both show one document. */
#pragma once
#include "editor/ui/designers.h"

#define KILN_TYPE_DOCUMENT_PAGE (kiln_document_page_get_type())
G_DECLARE_FINAL_TYPE(KilnDocumentPage, kiln_document_page, KILN, DOCUMENT_PAGE, GtkBox)

KilnDocumentPage *kiln_document_page_new(KilnSession *session, KilnThumbnails *thumbnails, const char *path,
                                         GError **error);

/* Shows the document as it is now. FALSE if the file no longer exists. */
gboolean kiln_document_page_update(KilnDocumentPage *self);

/* The file that edits go to; interned. */
const char *kiln_document_page_get_source_path(KilnDocumentPage *self);
gboolean kiln_document_page_has_designer(KilnDocumentPage *self);

/* For its tab. */
const char *kiln_document_page_get_title(KilnDocumentPage *self);

/* For the status bar. */
const char *kiln_document_page_get_hint(KilnDocumentPage *self);

/* Brings the text into sight. From inside a designer, kiln_session_open() with a line does the same. */
void kiln_document_page_go_to_line(KilnDocumentPage *self, int line);
