#include "editor/import/import.h"

#include "editor/assets/kinds.h"
#include "editor/import/animations.h"
#include "editor/import/conversions.h"
#include "editor/import/converter.h"
#include "editor/import/made-maps.h"
#include "editor/import/merge.h"
#include "editor/import/origins.h"
#include "shared/base/number.h"
#include "shared/formats/import-protocol.h"

G_DEFINE_QUARK(kiln - import - error, kiln_import_error)

KilnImportBatch *kiln_import_batch_new(KilnVfs *vfs)
{
  KilnImportBatch *batch = g_new(KilnImportBatch, 1);
  *batch =
      (KilnImportBatch){kiln_vfs_snapshot(vfs), kiln_file_set_new(),
                        g_string_new(NULL),     g_ptr_array_new(),
                        g_ptr_array_new(),      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  return batch;
}

void kiln_import_batch_free(KilnImportBatch *batch)
{
  if (batch == NULL)
    return;
  kiln_vfs_unref(batch->vfs);
  g_hash_table_unref(batch->files);
  g_string_free(batch->warnings, TRUE);
  g_ptr_array_unref(batch->products);
  g_ptr_array_unref(batch->records);
  g_hash_table_unref(batch->read);
  g_free(batch);
}

/* NULL deletes the file. */
static void put(KilnImportBatch *batch, const char *path, GBytes *bytes)
{
  g_hash_table_replace(batch->files, g_strdup(path), bytes != NULL ? g_bytes_ref(bytes) : NULL);
  kiln_vfs_set_draft(batch->vfs, path, bytes);
}

static GStrv split_lines(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autofree char *text = size > 0 ? g_utf8_make_valid(data, (gssize)size) : g_strdup("");
  return g_strsplit(text, "\n", -1);
}

static void add_once(GPtrArray *names, const char *name)
{
  if (*name != '\0' && !g_ptr_array_find(names, g_intern_string(name), NULL))
    g_ptr_array_add(names, (gpointer)g_intern_string(name));
}

static void read_notes(KilnImportRecord *record, GBytes *notes)
{
  g_auto(GStrv) lines = split_lines(notes);
  kiln_number_parse(lines[0], &record->own_height);
  for (char **line = lines + 1; *line != NULL; line++)
    add_once(record->parts, *line);
}

static void read_missed(KilnImportRecord *record, GBytes *missed)
{
  g_auto(GStrv) lines = split_lines(missed);
  for (char **line = lines; *line != NULL; line++)
    if (kiln_path_is_safe(*line))
      add_once(record->missed, *line);
}

/* A file that the user has moved since is written where it is now. */
static void describe_results(KilnImportRecord *record, const KilnImportRecord *before, GHashTable *results)
{
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(results), (GCompareFunc)strcmp);
  for (GList *item = names; item != NULL; item = item->next) {
    const char *name = g_intern_string(item->data);
    GBytes *bytes = g_hash_table_lookup(results, name);
    const KilnImportedFile *earlier = kiln_import_record_find_made(before, name);
    if (g_str_equal(name, KILN_IMPORT_NOTES))
      read_notes(record, bytes);
    else if (g_str_equal(name, KILN_IMPORT_MISSED))
      read_missed(record, bytes);
    else if (g_str_has_prefix(name, KILN_IMPORT_SOURCES))
      g_array_append_val(record->sources,
                         ((KilnImportedFile){g_intern_string(name + strlen(KILN_IMPORT_SOURCES)), NULL,
                                             kiln_import_digest(bytes)}));
    else
      g_array_append_val(record->made, ((KilnImportedFile){name, earlier != NULL ? earlier->path : name,
                                                           kiln_import_digest_made(name, bytes)}));
  }
}

/* A plugin may name its files as it likes, but neither replaces nor comes to own one that is there. */
static void spare_other_files(KilnImportBatch *batch, KilnImportRecord *record,
                              const KilnImportRecord *before)
{
  for (guint i = record->made->len; i > 0; i--) {
    const KilnImportedFile *file = &g_array_index(record->made, KilnImportedFile, i - 1);
    g_autoptr(GBytes) present = kiln_vfs_read(batch->vfs, file->path, NULL);
    if (present == NULL || kiln_import_record_find_made(before, file->name) != NULL)
      continue;
    if (kiln_import_digest_made(file->path, present) != file->digest)
      g_string_append_printf(batch->warnings, "%s: %s\n", file->path,
                             _("it was there already, and stays as it is"));
    g_array_remove_index(record->made, i - 1);
  }
}

/* What the user has changed stays, except for a mesh, an animation or a picture that the source has changed
 * too. */
static void put_made(KilnImportBatch *batch, const KilnImportRecord *record, const KilnImportRecord *before,
                     const KilnImportedFile *file, GBytes *fresh)
{
  const KilnImportedFile *earlier = kiln_import_record_find_made(before, file->name);
  g_autoptr(GBytes) present = earlier != NULL ? kiln_vfs_read(batch->vfs, file->path, NULL) : NULL;
  gboolean is_edited = present != NULL && kiln_import_digest_made(file->path, present) != earlier->digest;
  if (!is_edited || (file->digest != earlier->digest && !kiln_file_is_text(file->path))) {
    put(batch, file->path, fresh);
  } else if (file->digest != earlier->digest && kiln_file_get_kind(file->path) == KILN_FILE_ACTOR) {
    g_autoptr(GBytes) merged =
        kiln_import_merge_actor(batch->vfs, file->path, present, fresh, before, record);
    put(batch, file->path, merged);
  } else if (file->digest != earlier->digest && kiln_path_is_map(file->path)) {
    g_string_append_printf(
        batch->warnings, "%s: %s\n", file->path,
        _("you have changed it, so it stays as it is; delete it and import again to start anew"));
    batch->has_kept_map = TRUE;
  }
}

static void remove_leftovers(KilnImportBatch *batch, const KilnImportRecord *record,
                             const KilnImportRecord *before)
{
  for (guint i = 0; i < before->made->len; i++) {
    const KilnImportedFile *file = &g_array_index(before->made, KilnImportedFile, i);
    g_autoptr(GBytes) present = kiln_vfs_read(batch->vfs, file->path, NULL);
    if (present != NULL && kiln_import_record_find_made(record, file->name) == NULL &&
        kiln_import_digest_made(file->path, present) == file->digest)
      put(batch, file->path, NULL);
  }
}

/* What is in the project as it was needs no second copy. */
static gboolean keeps_sources(const KilnImportRecord *record)
{
  return kiln_import_get_kind(record) == KILN_IMPORTS_MODEL ||
         kiln_import_get_kind(record) == KILN_IMPORTS_OTHER ||
         kiln_path_has_extension(record->source, ".wav");
}

static void put_results(KilnImportBatch *batch, KilnImportRecord *record, const KilnImportRecord *before,
                        GHashTable *results)
{
  describe_results(record, before, results);
  if (kiln_import_get_kind(record) == KILN_IMPORTS_OTHER)
    spare_other_files(batch, record, before);
  for (guint i = 0; i < record->made->len; i++) {
    const KilnImportedFile *file = &g_array_index(record->made, KilnImportedFile, i);
    put_made(batch, record, before, file, g_hash_table_lookup(results, file->name));
  }
  for (guint i = 0; i < record->sources->len && keeps_sources(record); i++) {
    const char *name = g_array_index(record->sources, KilnImportedFile, i).name;
    put(batch, kiln_path_intern(record->folder, name),
        g_hash_table_lookup(results, kiln_path_intern(KILN_IMPORT_SOURCES, name)));
  }
  if (before != NULL)
    remove_leftovers(batch, record, before);
  g_autoptr(GBytes) encoded = kiln_import_record_encode(record);
  put(batch, record->path, encoded);

  if (g_ptr_array_find(batch->records, record->path, NULL))
    return;
  g_autofree char *product = kiln_import_dup_product(record);
  const KilnImportedFile *made = kiln_import_record_find_made(record, product);
  g_ptr_array_add(batch->products, (gpointer)(made != NULL ? made->path : record->path));
  g_ptr_array_add(batch->records, (gpointer)record->path);
  batch->n_repeats += before != NULL;
}

/* `before` may be NULL. */
static void choose_options(KilnImportOptions *options, const KilnImportRecord *before,
                           const KilnImportWishes *wishes)
{
  if (before != NULL)
    *options = before->options;
  if ((wishes->given & KILN_IMPORT_HEIGHT) != 0)
    options->height = wishes->options.height;
  if ((wishes->given & KILN_IMPORT_FACING) != 0)
    options->facing = wishes->options.facing;
  if ((wishes->given & KILN_IMPORT_UP) != 0)
    options->is_z_up = wishes->options.is_z_up;
  if ((wishes->given & KILN_IMPORT_OMITTED) != 0)
    options->omitted = wishes->options.omitted;
}

/* `added` is a file set, as kiln_import_read_added() gives it. A failure speaks of the file as `label`. */
static gboolean repeat(KilnImportBatch *batch, const KilnImportRecord *before, const char *filename,
                       const char *label, GHashTable *added, const KilnImportWishes *wishes, GError **error)
{
  g_autoptr(KilnImportRecord) record = kiln_import_record_new(before->path, before->name, before->source);
  choose_options(&record->options, before, wishes);
  g_autoptr(GHashTable) results =
      kiln_import_convert(batch->vfs, record, filename, label, added, batch->warnings, error);
  if (results == NULL)
    return FALSE;
  if (g_hash_table_contains(results, KILN_IMPORT_MOVED))
    return kiln_fail(error, label, 0, _("cannot import: it no longer has a mesh"));
  put_results(batch, record, before, results);
  return TRUE;
}

static gboolean repeat_from_copy(KilnImportBatch *batch, const KilnImportRecord *before, GHashTable *added,
                                 const KilnImportWishes *wishes, GError **error)
{
  const char *source = kiln_path_intern(before->folder, before->source);
  if (!kiln_vfs_exists(batch->vfs, source))
    return kiln_fail(error, source, 0, _("no such file"));
  g_autoptr(KilnScratch) scratch = kiln_scratch_new(error);
  if (scratch == NULL || !kiln_scratch_copy(scratch, "", batch->vfs, before->folder, error))
    return FALSE;
  g_autofree char *copy = g_build_filename(scratch, before->source, NULL);
  return repeat(batch, before, copy, source, added, wishes, error);
}

/* `results` are those of the file with the animations, and `name` is what to call their folder. */
static gboolean add_to_model(KilnImportBatch *batch, const char *record_path, const char *name,
                             GHashTable *results, GError **error)
{
  g_autoptr(KilnImportRecord) model = kiln_import_record_load(batch->vfs, record_path, error);
  if (model == NULL)
    return FALSE;
  g_autoptr(GHashTable) added = kiln_import_read_added(batch->vfs, model);
  GHashTableIter iter;
  gpointer path, bytes;
  g_hash_table_iter_init(&iter, results);
  while (g_hash_table_iter_next(&iter, &path, &bytes))
    if (g_str_has_prefix(path, KILN_IMPORT_SOURCES))
      g_hash_table_replace(
          added,
          g_strconcat(KILN_ADDED_ANIMATIONS, name, "/", (char *)path + strlen(KILN_IMPORT_SOURCES), NULL),
          g_bytes_ref(bytes));
  return repeat_from_copy(batch, model, added, &(KilnImportWishes){0}, error);
}

/* A model that cannot be imported again is only warned of, if another can. */
static gboolean add_to_models(KilnImportBatch *batch, const char *filename, GHashTable *results,
                              GError **error)
{
  g_autoptr(GPtrArray) models =
      kiln_import_find_models_for(batch->vfs, g_hash_table_lookup(results, KILN_IMPORT_MOVED));
  if (models->len == 0) {
    g_autofree char *label = g_filename_display_name(filename);
    g_set_error(error, KILN_IMPORT_ERROR, KILN_IMPORT_ERROR_NO_MODEL,
                _("%s: it has only animations, and no imported model has the bones that they move"), label);
    return FALSE;
  }
  g_autofree char *stem = kiln_path_dup_stem(filename), *name = kiln_path_dup_identifier(stem);
  g_autoptr(GString) failures = g_string_new(NULL);
  gboolean is_added = FALSE;
  for (guint i = 0; i < models->len; i++) {
    g_autoptr(GError) failure = NULL;
    if (add_to_model(batch, models->pdata[i], name, results, &failure))
      is_added = TRUE;
    else
      g_string_append_printf(failures, "%s\n", failure->message);
  }
  if (!is_added)
    return kiln_fail(error, NULL, 0, "%s", g_strchomp(failures->str));
  g_string_append(batch->warnings, failures->str);
  return TRUE;
}

static void note_companions(KilnImportBatch *batch, const KilnImportRecord *record, const char *filename)
{
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL), *folder = g_path_get_dirname(absolute);
  for (guint i = 0; i < record->sources->len; i++)
    g_hash_table_add(
        batch->read,
        g_build_filename(folder, g_array_index(record->sources, KilnImportedFile, i).name, NULL));
}

/* `before` may be NULL. */
static gboolean import(KilnImportBatch *batch, KilnImportRecord *record, const KilnImportRecord *before,
                       const char *filename, const KilnImportWishes *wishes, GError **error)
{
  choose_options(&record->options, before, wishes);
  g_autoptr(GHashTable) added = kiln_import_read_added(batch->vfs, record);
  g_autoptr(GHashTable) results =
      kiln_import_convert(batch->vfs, record, filename, filename, added, batch->warnings, error);
  if (results == NULL)
    return FALSE;
  if (kiln_import_get_kind(record) == KILN_IMPORTS_MODEL && g_hash_table_contains(results, KILN_IMPORT_MOVED))
    return add_to_models(batch, filename, results, error);
  put_results(batch, record, before, results);
  note_companions(batch, record, filename);
  kiln_import_remember_origin(batch->vfs, record->path, filename);
  return TRUE;
}

/* Nobody knows beforehand where a plugin will put what it makes, so no file may bear the name. */
static gboolean is_name_unused(KilnVfs *vfs, const KilnImportRecord *record)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", "");
  g_autofree char *start = g_strconcat(record->name, ".", NULL);
  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_prefix(paths->pdata[i], record->folder) ||
        (g_str_has_prefix(kiln_path_get_name(paths->pdata[i]), start) &&
         !g_str_has_prefix(paths->pdata[i], KILN_SOURCES_FOLDER)))
      return FALSE;
  return TRUE;
}

static gboolean is_name_free(KilnVfs *vfs, const KilnImportRecord *record)
{
  if (kiln_import_get_kind(record) == KILN_IMPORTS_OTHER)
    return is_name_unused(vfs, record);
  g_autofree char *product = kiln_import_dup_product(record),
                  *stem = kiln_path_dup_without_extension(product);
  gboolean is_model = kiln_import_get_kind(record) == KILN_IMPORTS_MODEL;
  const char *prefixes[] = {
      record->folder, kiln_path_intern(stem, "."),
      is_model ? kiln_path_intern(kiln_path_intern(KILN_MESH_FOLDER, record->name), ".") : NULL,
      is_model ? kiln_path_intern(kiln_path_intern(KILN_SKIN_FOLDER, record->name), ".") : NULL};
  for (gsize i = 0; i < G_N_ELEMENTS(prefixes) && prefixes[i] != NULL; i++) {
    g_autoptr(GPtrArray) taken = kiln_vfs_list(vfs, prefixes[i], "");
    if (taken->len > 0)
      return FALSE;
  }
  return TRUE;
}

static KilnImportRecord *propose(KilnImportKind kind, const char *source, int number, const char *folder)
{
  const char *const homes[] = {[KILN_IMPORTS_MODEL] = KILN_MODEL_SOURCES,
                               [KILN_IMPORTS_TEXTURE] = KILN_SOURCES_FOLDER "textures/",
                               [KILN_IMPORTS_SOUND] = KILN_SOURCES_FOLDER "sounds/",
                               [KILN_IMPORTS_FONT] = KILN_SOURCES_FOLDER "fonts/",
                               [KILN_IMPORTS_VIDEO] = KILN_SOURCES_FOLDER "videos/",
                               [KILN_IMPORTS_OTHER] = KILN_OTHER_SOURCES};
  const char *const roots[G_N_ELEMENTS(homes)] = {
      [KILN_IMPORTS_TEXTURE] = "art/", [KILN_IMPORTS_SOUND] = KILN_SOUND_FOLDER};
  g_autofree char *stem = kiln_path_dup_stem(source), *plain = kiln_path_dup_identifier(stem);
  g_autofree char *name = number > 1 ? g_strdup_printf("%s_%d", plain, number) : g_strdup(plain);
  g_autofree char *path = g_strconcat(homes[kind], name, "/" KILN_RECORD_NAME, NULL);
  KilnImportRecord *record = kiln_import_record_new(path, name, source);
  if (folder != NULL && roots[kind] != NULL && g_str_has_prefix(folder, roots[kind]))
    record->options.folder = folder;
  return record;
}

gboolean kiln_import_file(KilnImportBatch *batch, const char *filename, const KilnImportWishes *wishes,
                          GError **error)
{
  g_autofree char *shown_name = g_filename_display_basename(filename),
                  *source = kiln_path_normalise_foreign(shown_name);
  KilnImportKind kind = kiln_import_choose_kind(batch->vfs, source);
  for (int number = 1;; number++) {
    g_autoptr(KilnImportRecord) record = propose(kind, source, number, wishes->options.folder);
    g_autoptr(KilnImportRecord) before = kiln_import_record_load(batch->vfs, record->path, NULL);

    /* Earlier versions of Kiln kept the source but no record. */
    gboolean is_repeat =
        before != NULL
            ? before->source == record->source && !kiln_import_is_namesake(batch->vfs, before, filename)
            : kiln_vfs_exists(batch->vfs, kiln_path_intern(record->folder, source));
    if (g_hash_table_contains(batch->files, record->path) || !(is_repeat || is_name_free(batch->vfs, record)))
      continue;
    return import(batch, record, before, filename, wishes, error);
  }
}

gboolean kiln_import_again(KilnImportBatch *batch, const char *record_path, const char *origin,
                           const KilnImportWishes *wishes, GError **error)
{
  g_autoptr(KilnImportRecord) before = kiln_import_record_load(batch->vfs, record_path, error);
  if (before == NULL)
    return FALSE;
  g_autoptr(GHashTable) added = kiln_import_read_added(batch->vfs, before);
  if (origin == NULL)
    return repeat_from_copy(batch, before, added, wishes, error);
  return repeat(batch, before, origin, origin, added, wishes, error);
}
