#include "editor/project/manifest.h"

static JsonObject *parse(const KilnDocument *document, GError **error)
{
  g_autofree char *text = kiln_document_dup_text(document, error);
  return text != NULL ? kiln_json_parse_object(document->path, 1, text, strlen(text), error) : NULL;
}

JsonObject *kiln_manifest_read(KilnProject *project, GError **error)
{
  const KilnDocument *document = kiln_project_get_document(project, KILN_MANIFEST, error);
  return document != NULL ? parse(document, error) : NULL;
}

void kiln_manifest_write(KilnTransaction *transaction, KilnProject *project, JsonObject *manifest)
{
  KilnDocument *document = kiln_project_find_document(project, KILN_MANIFEST);
  g_return_if_fail(document != NULL);

  g_autoptr(JsonObject) before = parse(document, NULL);
  if (before != NULL && json_object_equal(before, manifest))
    return;
  g_autofree char *text = kiln_json_format(manifest);
  g_autoptr(GBytes) bytes = kiln_document_encode_text(document, text);
  kiln_transaction_write_file(transaction, document, bytes);
}

GBytes *kiln_manifest_dup_portable(const KilnMod *mod)
{
  if (kiln_json_get_object(mod->settings, "locations") == NULL)
    return NULL;

  /* By way of text, since a copy of a JsonObject shares the objects inside it. */
  g_autofree char *original = kiln_json_format(mod->manifest);
  g_autoptr(JsonObject) copy = kiln_json_parse_object(KILN_MANIFEST, 1, original, strlen(original), NULL);
  json_object_remove_member(kiln_json_get_object(copy, "kiln"), "locations");
  char *text = kiln_json_format(copy);
  return g_bytes_new_take(text, strlen(text));
}
