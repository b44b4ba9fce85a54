/* The starter that makes a translation: a file of the strings that the game has yet to say in a language. */
#include "editor/assets/transfer.h"
#include "editor/l10n/language-code.h"
#include "editor/l10n/merge.h"
#include "editor/mods/starters.h"
#include "runtime/text/languages.h"

/* The KilnPo of each file that can be read. A NULL `language` takes them all. */
static GPtrArray *load_files(KilnVfs *vfs, const char *extension, const char *language)
{
  GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_po_free);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TRANSLATION_FOLDER, extension);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *own_language = kiln_dup_language_of_file(paths->pdata[i]);
    gboolean is_wanted = language == NULL || g_str_equal(own_language, language);
    g_autoptr(GBytes) bytes = is_wanted ? kiln_vfs_read(vfs, paths->pdata[i], NULL) : NULL;
    KilnPo *po = bytes != NULL ? kiln_po_parse(paths->pdata[i], bytes, NULL) : NULL;
    if (po != NULL)
      g_ptr_array_add(files, po);
  }
  return files;
}

static gboolean lacks_language(KilnVfs *vfs, const char *code)
{
  g_autofree char *start = g_strconcat(KILN_TRANSLATION_FOLDER, code, ".", NULL);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, start, ".po");
  return paths->len == 0 &&
         !g_str_equal(code, kiln_json_get_string(kiln_vfs_find_setting(vfs, "language"), "language", "en"));
}

/* The user's own if the game lacks it. Then come some that the fonts of Kiln and of 0 A.D. can show. */
static const char *suggest_language(KilnVfs *vfs)
{
  for (const char *const *name = g_get_language_names(); *name != NULL; name++) {
    const KilnKnownLanguage *known = kiln_find_known_language(*name);
    if (known != NULL && lacks_language(vfs, known->code))
      return known->code;
  }
  const char *const others[] = {"fr", "es", "de", "it", "pt", "da", "ro"};
  for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
    if (lacks_language(vfs, others[i]))
      return others[i];
  return others[0];
}

/* 0 A.D. lists its strings itself. Without origins, Extract Strings leaves their entries alone. */
static void add_listed_phrases(KilnPhrases *phrases, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) lists = load_files(vfs, ".pot", NULL);
  for (guint i = 0; i < lists->len; i++) {
    const KilnPo *list = lists->pdata[i];
    for (guint n = 0; n < list->entries->len; n++) {
      const KilnPoEntry *entry = list->entries->pdata[n];
      kiln_phrases_add(phrases, (KilnOrigin){list->path}, entry->text, entry->context, entry->plural);
    }
  }
  for (guint i = 0; i < phrases->all->len; i++)
    g_array_set_size(((KilnPhrase *)phrases->all->pdata[i])->origins, 0);
}

/* So that the merge adds what the game's own files list but leave untranslated. */
static gboolean is_untranslated(gpointer key, gpointer data, gpointer unused)
{
  const KilnPoEntry *entry = data;
  return entry->is_fuzzy || entry->translations->len == 0 ||
         *(const char *)entry->translations->pdata[0] == '\0';
}

char *kiln_start_translation(const KilnModStart *start, GError **error)
{
  KilnVfs *vfs = start->project->vfs;
  g_autofree char *code = start->language != NULL ? kiln_language_dup_code(start->language, error)
                                                  : g_strdup(suggest_language(vfs));
  g_autoptr(KilnPhrases) phrases = code != NULL ? kiln_phrases_extract(vfs, error) : NULL;
  if (phrases == NULL)
    return NULL;
  if (kiln_vfs_is_pyrogenesis(vfs))
    add_listed_phrases(phrases, vfs);

  g_autoptr(GPtrArray) others = load_files(vfs, ".po", code);
  for (guint i = 0; i < others->len; i++)
    g_hash_table_foreach_remove(((KilnPo *)others->pdata[i])->by_key, is_untranslated, NULL);

  /* With the mod's name in it, the file hides no other, and Pyrogenesis reads it too. */
  const char *name = kiln_vfs_get_top(vfs)->name;
  g_autofree char *path = g_strconcat(KILN_TRANSLATION_FOLDER, code, ".", name, ".po", NULL);
  g_autoptr(GBytes) header = kiln_po_write_header(name, code, kiln_language_get_plural_forms(code));
  g_autoptr(KilnPo) empty = kiln_po_parse(path, header, error);
  if (empty == NULL)
    return NULL;
  KilnPoMerge merge = {others, TRUE};
  g_autoptr(GBytes) bytes = kiln_po_merge(empty, phrases, &merge);

  /* A language that is complete can still be improved on. */
  if (merge.n_added == 0) {
    g_ptr_array_set_size(others, 0);
    g_bytes_unref(bytes);
    bytes = kiln_po_merge(empty, phrases, &merge);
  }
  return kiln_transfer_write(start->project, start->transaction, path, bytes, error) ? g_steal_pointer(&path)
                                                                                     : NULL;
}
