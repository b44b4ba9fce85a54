/* Rows whose editors are more than a field: for files, templates, colours and lists of words. */
#pragma once
#include "editor/ui/field-row.h"
#include "editor/ui/thumbnails.h"

/* For a file or a template's name. */
KilnFieldRow *kiln_asset_row_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnField *field,
                                 const char *path);

/* Its value is red, green and blue with spaces between, each from 0 to the field's `max`. */
KilnFieldRow *kiln_colour_row_new(const KilnField *field, const char *path);

/* Its editor is a KilnTokenList. */
KilnFieldRow *kiln_token_row_new(const KilnField *field, const char *path, gboolean is_wide);
