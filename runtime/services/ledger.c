#include "runtime/services/ledger.h"

#include "runtime/services/user-folders.h"
#include "shared/base/limits.h"

#include <glib/gstdio.h>

enum {
  FORMAT = 1
};

struct KilnLedger {
  char *filename; /* NULL if nothing is to be written. */
  KilnProblems *problems;
  JsonObject *values;
  gboolean has_changed;
};

static void warn(const KilnLedger *ledger, const GError *error, const char *consequence)
{
  kiln_problems_add(ledger->problems, KILN_SEVERITY_WARNING,
                    kiln_error_get_origin_or(error, g_intern_string(ledger->filename)), "%s; %s",
                    kiln_error_get_text(error), consequence);
}

static void put_aside(const KilnLedger *ledger, const GError *error)
{
  g_autofree char *aside = g_strconcat(ledger->filename, ".damaged", NULL);
  g_rename(ledger->filename, aside);
  warn(ledger, error, _("the file now ends in .damaged, and defaults are used"));
}

static void read_values(KilnLedger *ledger)
{
  g_autofree char *text = NULL;
  gsize length = 0;
  g_autoptr(GError) error = NULL;
  if (!g_file_test(ledger->filename, G_FILE_TEST_EXISTS))
    return;
  if (g_file_get_contents(ledger->filename, &text, &length, &error)) {
    g_autoptr(JsonObject) file = kiln_json_parse_object(ledger->filename, 1, text, length, &error);
    if (file == NULL) {
      put_aside(ledger, error);
      return;
    }
    if (kiln_json_get_object(file, "values") != NULL)
      ledger->values = json_object_ref(kiln_json_get_object(file, "values"));
    if (kiln_json_get_number(file, "format", FORMAT) > FORMAT)
      kiln_fail(&error, ledger->filename, 0, _("made by a newer version of the game"));
  }
  if (error == NULL)
    return;
  warn(ledger, error, _("changes will not be kept"));
  g_clear_pointer(&ledger->filename, g_free);
}

KilnLedger *kiln_ledger_open(const char *folder, const char *name, KilnProblems *problems)
{
  KilnLedger *ledger = g_new0(KilnLedger, 1);
  ledger->problems = problems;
  if (folder != NULL) {
    ledger->filename = g_build_filename(folder, name, NULL);
    read_values(ledger);
  }
  if (ledger->values == NULL)
    ledger->values = json_object_new();
  return ledger;
}

void kiln_ledger_flush(KilnLedger *ledger)
{
  if (!ledger->has_changed || ledger->filename == NULL)
    return;
  ledger->has_changed = FALSE;
  g_autoptr(JsonObject) file = json_object_new();
  json_object_set_int_member(file, "format", FORMAT);
  json_object_set_object_member(file, "values", json_object_ref(ledger->values));
  g_autofree char *text = kiln_json_format(file);
  g_autoptr(GError) error = NULL;
  if (!kiln_user_file_write(ledger->filename, text, strlen(text), &error))
    warn(ledger, error, _("changes will not be kept"));
}

void kiln_ledger_free(KilnLedger *ledger)
{
  if (ledger == NULL)
    return;
  kiln_ledger_flush(ledger);
  json_object_unref(ledger->values);
  g_free(ledger->filename);
  g_free(ledger);
}

JsonObject *kiln_ledger_get_values(const KilnLedger *ledger)
{
  return ledger->values;
}

gboolean kiln_ledger_set(KilnLedger *ledger, const char *key, JsonNode *value)
{
  g_autoptr(JsonNode) taken = value;
  JsonNode *old = json_object_get_member(ledger->values, key);
  if (value == old || (value != NULL && old != NULL && json_node_equal(value, old)))
    return TRUE;
  if (old == NULL && json_object_get_size(ledger->values) >= KILN_MAX_SETTINGS)
    return FALSE;
  if (value != NULL)
    json_object_set_member(ledger->values, key, g_steal_pointer(&taken));
  else
    json_object_remove_member(ledger->values, key);
  ledger->has_changed = TRUE;
  return TRUE;
}
