/* For tests that edit a file of art in the fixture's project. */
#pragma once
#include "editor/art/formats.h"
#include "tests/unit/editing.h"

/* Writes the file as one step, and gives it with its XML. */
static inline KilnDocument *put_art(Fixture *fixture, const char *path, const char *text)
{
  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_bytes_new(text, strlen(text)));
  g_assert_true(kiln_project_write_files(fixture->project, "Write", files, NULL));
  KilnDocument *document = kiln_project_get_document(fixture->project, path, NULL);
  g_assert_nonnull(kiln_document_get_xml(document, NULL));
  return document;
}

static inline KilnArtEdit begin_art_edit(Fixture *fixture, KilnDocument *document)
{
  return (KilnArtEdit){kiln_history_begin(fixture->project->history, "Edit"), document};
}

static inline void assert_text_is(const KilnDocument *document, const char *expected)
{
  g_autofree char *text = kiln_document_dup_text(document, NULL);
  g_assert_cmpstr(text, ==, expected);
}
