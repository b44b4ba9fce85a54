#include "editor/l10n/language-code.h"
#include "editor/l10n/merge.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"
#include "runtime/text/languages.h"

#define TEMPLATE_PATH KILN_TRANSLATION_FOLDER "messages.pot"

typedef struct {
  KilnVfs *vfs;
  const KilnPhrases *phrases;
  GHashTable *files; /* Those to write. */
  GHashTable *merged_languages;
  guint n_added;
} Extraction;

static KilnPo *load_po(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  return bytes != NULL ? kiln_po_parse(path, bytes, error) : NULL;
}

/* Takes `bytes`. A file that would not change is left alone. */
static void put_file(Extraction *extraction, const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) old = kiln_vfs_read(extraction->vfs, path, NULL);
  if (old != NULL && g_bytes_equal(old, bytes))
    g_bytes_unref(bytes);
  else
    g_hash_table_insert(extraction->files, g_strdup(path), bytes);
}

/* New phrases go to LANGUAGE.po, or if the project has none to the first of its files of that language. */
static gboolean takes_new_phrases(Extraction *extraction, const char *path, const char *language)
{
  g_autofree char *main_path = g_strconcat(KILN_TRANSLATION_FOLDER, language, ".po", NULL);
  if (kiln_vfs_exists(extraction->vfs, main_path) && kiln_vfs_is_from_top(extraction->vfs, main_path))
    return g_str_equal(path, main_path);
  return g_hash_table_add(extraction->merged_languages, g_strdup(language));
}

static gboolean merge_file(Extraction *extraction, const GPtrArray *paths, const char *path, GError **error)
{
  g_autofree char *language = kiln_dup_language_of_file(path);
  g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_po_free);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *other_language = kiln_dup_language_of_file(paths->pdata[i]);
    if (g_str_equal(paths->pdata[i], path) || !g_str_equal(language, other_language))
      continue;
    KilnPo *other = load_po(extraction->vfs, paths->pdata[i], error);
    if (other == NULL)
      return FALSE;
    g_ptr_array_add(others, other);
  }
  g_autoptr(KilnPo) po = load_po(extraction->vfs, path, error);
  if (po == NULL)
    return FALSE;
  KilnPoMerge merge = {others, takes_new_phrases(extraction, path, language)};
  put_file(extraction, path, kiln_po_merge(po, extraction->phrases, &merge));
  extraction->n_added += merge.n_added;
  return TRUE;
}

/* Adds what would change to `files`. `vfs` is a snapshot, which may have a new language's file as a draft. */
static gboolean extract_from(KilnCall *call, KilnVfs *vfs, GHashTable *files, GError **error)
{
  g_autoptr(KilnPhrases) phrases = kiln_phrases_extract(vfs, error);
  if (phrases == NULL)
    return FALSE;
  g_autoptr(GHashTable) merged_languages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Extraction extraction = {vfs, phrases, files, merged_languages};
  put_file(&extraction, TEMPLATE_PATH, kiln_po_write_template(phrases, kiln_vfs_get_top(vfs)->name));
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TRANSLATION_FOLDER, ".po");
  for (guint i = 0; i < paths->len; i++)
    if (kiln_vfs_is_from_top(vfs, paths->pdata[i]) && !merge_file(&extraction, paths, paths->pdata[i], error))
      return FALSE;

  if (g_hash_table_size(files) == 0) {
    call->notice = g_strdup_printf(_("All %u strings are up to date"), phrases->all->len);
    return TRUE;
  }
  call->notice = g_strdup_printf(_("The game has %u strings; new entries to translate: %u"),
                                 phrases->all->len, extraction.n_added);
  return TRUE;
}

static gboolean extract_strings(KilnCall *call, GError **error)
{
  g_autoptr(KilnVfs) vfs = kiln_project_snapshot(call->project);
  g_autoptr(GHashTable) files = kiln_file_set_new();
  if (!extract_from(call, vfs, files, error))
    return FALSE;
  call->result = g_strdup(TEMPLATE_PATH);
  return g_hash_table_size(files) == 0 ||
         kiln_project_write_files(call->project, _(call->command->label), files, error);
}

static gboolean add_language(KilnCall *call, GError **error)
{
  g_autofree char *code = kiln_language_dup_code(call->arguments[0].text, error);
  if (code == NULL)
    return FALSE;
  g_autoptr(KilnVfs) vfs = kiln_project_snapshot(call->project);
  const char *title = kiln_vfs_get_top(vfs)->name;
  g_autofree char *path = g_strconcat(KILN_TRANSLATION_FOLDER, code, ".po", NULL);

  /* A file of the same name would hide the translations that lie below. */
  if (kiln_vfs_exists(vfs, path) && !kiln_vfs_is_from_top(vfs, path)) {
    g_free(path);
    path = g_strconcat(KILN_TRANSLATION_FOLDER, code, ".", title, ".po", NULL);
  }
  if (kiln_vfs_exists(vfs, path))
    return kiln_fail(error, NULL, 0, _("The project already has %s"), path);

  GBytes *header = kiln_po_write_header(title, code, kiln_language_get_plural_forms(code));
  g_autoptr(GHashTable) files = kiln_file_set_new();
  kiln_vfs_set_draft(vfs, path, header);
  g_hash_table_insert(files, g_strdup(path), header);
  return extract_from(call, vfs, files, error) && kiln_new_file_write(call, files, path, error);
}

static const KilnField language_parameters[] = {
    {"language", N_("Language"), KILN_FIELD_TEXT,
     .help = N_("Its name or its code, such as German, de or pt_BR")},
};

const KilnCommand kiln_translation_commands[] = {
    {.name = "extract-strings",
     .label = N_("Extract Strings"),
     .help = N_("List what there is to translate in l10n/messages.pot, and add what is new to each language"),
     .section = KILN_SECTION_PROJECT,
     .needs_no_map = TRUE,
     .run = extract_strings},
    {.name = "add-language",
     .label = N_("Add Language"),
     .help = N_("Start a translation of the game, as a .po file with all its strings"),
     .section = KILN_SECTION_PROJECT,
     .needs_no_map = TRUE,
     .parameters = language_parameters,
     .n_parameters = G_N_ELEMENTS(language_parameters),
     .run = add_language},
    {NULL},
};
