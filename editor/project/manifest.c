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

gboolean kiln_manifest_check_identity(const KilnManifestIdentity *identity, GError **error)
{
  if (identity->title[strspn(identity->title, " ")] == '\0')
    return kiln_fail(error, NULL, 0, _("it needs a title"));
  if (!g_regex_match_simple("^[0-9]+(\\.[0-9]+)*([-+][0-9A-Za-z.]+)?$", identity->version, 0, 0))
    return kiln_fail(error, NULL, 0, _("a version is numbers with dots between them, such as 1.0.2"));
  return TRUE;
}

static void set_unless_implied(JsonObject *object, const char *key, const char *value, const char *implied)
{
  if (!g_str_equal(value, kiln_json_get_string(object, key, implied)))
    json_object_set_string_member(object, key, value);
}

gboolean kiln_manifest_set_identity(KilnProject *project, const KilnManifestIdentity *identity,
                                    GError **error)
{
  g_autoptr(JsonObject) manifest = kiln_manifest_read(project, error);
  if (manifest == NULL || !kiln_manifest_check_identity(identity, error))
    return FALSE;
  set_unless_implied(manifest, "label", identity->title, kiln_json_get_string(manifest, "name", ""));
  set_unless_implied(manifest, "version", identity->version, "0");
  JsonObject *settings = kiln_json_get_object(manifest, "kiln");
  if (identity->icon != NULL && settings == NULL)
    return kiln_fail(error, KILN_MANIFEST, 0, _("only a project that Kiln made has an icon"));
  if (identity->icon != NULL)
    json_object_set_string_member(settings, "icon", identity->icon);

  KilnTransaction *transaction = kiln_history_begin(project->history, _("Change Title, Version or Icon"));
  kiln_manifest_write(transaction, project, manifest);
  kiln_transaction_commit(transaction);
  return TRUE;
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
