#include "editor/assets/move.h"

#include "editor/assets/ownership.h"
#include "editor/assets/rewrite.h"
#include "editor/assets/transfer.h"
#include "shared/formats/terrain-type.h"
#include "shared/schema/templates.h"

void kiln_move_free(KilnMove *move)
{
  if (move == NULL)
    return;
  g_free(move->from);
  g_free(move->to);
  g_hash_table_unref(move->renames);
  g_clear_pointer(&move->uses, g_array_unref);
  g_free(move);
}

/* The stack would list other names differently or not at all, or a mention could not spell them. */
static gboolean is_plain(const char *path)
{
  return g_utf8_validate(path, -1, NULL) && kiln_path_is_safe(path) &&
         !g_str_has_prefix(path, KILN_EMBEDDED_MODS) &&
         !g_regex_match_simple(
             "(^|/)[./ ]| (/|$)|[|{}*?\"'<>:%\\x01-\\x1f]|\\.(terrain/|cached\\.|DELETED$|zip$)", path, 0, 0);
}

static gboolean lies_under_a_file(KilnVfs *vfs, const char *path)
{
  g_autofree char *folder = g_strdup(path);
  for (char *slash; (slash = strrchr(folder, '/')) != NULL;) {
    *slash = '\0';
    if (kiln_vfs_exists(vfs, folder))
      return TRUE;
  }
  return FALSE;
}

gboolean kiln_file_check_new_path(KilnVfs *vfs, const char *model, const char *path, GError **error)
{
  g_autofree char *stem = kiln_path_dup_without_extension(model);
  const char *extension = model + strlen(stem);
  KilnFileKind kind = kiln_file_get_kind(model);
  if (!is_plain(path))
    return kiln_fail(
        error, NULL, 0,
        _("“%s” cannot be a file's name. Use letters, digits, “_” and “-”, with “/” after a folder"), path);
  if (!g_str_has_suffix(path, extension))
    return kiln_fail(error, NULL, 0, _("The name must still end in %s"), extension);
  if (kind != KILN_FILE_OTHER && kind != KILN_FILE_SOURCE && kiln_file_get_kind(path) != kind)
    return kiln_fail(error, NULL, 0, _("%s are not looked for at %s"), kiln_file_kind_get_plural(kind), path);
  if (kiln_file_find(vfs, path) >= 0 || lies_under_a_file(vfs, path))
    return kiln_fail(error, NULL, 0, _("There is already a file %s"), path);
  if (kind != KILN_FILE_GROUND)
    return TRUE;

  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  g_autofree char *name = kiln_path_dup_stem(path);
  const char *namesake = g_hash_table_lookup(types, name);
  return namesake == NULL || g_str_equal(namesake, model) ||
         kiln_fail(error, NULL, 0, _("There is already a ground type of that name, %s"), namesake);
}

static gboolean refuse_inherited(KilnVfs *vfs, const char *from, const char *example, GError **error)
{
  const KilnMod *lower;
  if (kiln_file_get_standing(vfs, example, &lower) == KILN_FILE_OVERRIDES)
    return kiln_fail(
        error, NULL, 0,
        _("%s overrides a file of %s by having its name, so it cannot have another. Duplicate it "
          "instead"),
        example, lower->label);
  return kiln_fail(error, NULL, 0,
                   _("%s belongs to %s, which this project does not change. Duplicate it to get a copy of "
                     "your own"),
                   from, lower->label);
}

static void add_rename(KilnMove *move, const char *from, const char *to)
{
  g_hash_table_insert(move->renames, (gpointer)g_intern_string(from), (gpointer)g_intern_string(to));
}

static void add_patch(KilnMove *move, KilnVfs *vfs, const char *from, const char *to)
{
  if (kiln_file_get_kind(from) != KILN_FILE_TEMPLATE)
    return;
  g_autofree char *old_patch = kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), from);
  g_autofree char *new_patch = kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), to);
  if (kiln_vfs_exists(vfs, old_patch))
    add_rename(move, old_patch, new_patch);
}

/* Gives the paths that move. */
static GPtrArray *choose_renames(KilnMove *move, KilnVfs *vfs, GError **error)
{
  g_autoptr(GPtrArray) paths = kiln_files_list_at(vfs, move->from);
  g_autoptr(GPtrArray) moving = g_ptr_array_new();
  if (paths->len == 0 || g_str_equal(move->from, "mod.json")) {
    kiln_fail(error, move->from, 0, paths->len == 0 ? _("no such file or folder") : _("must keep its name"));
    return NULL;
  }
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *target = g_strconcat(move->to, path + strlen(move->from), NULL);
    if (kiln_file_get_standing(vfs, path, NULL) != KILN_FILE_IS_OWN) {
      move->n_inherited++;
      continue;
    }
    if (!kiln_file_check_new_path(vfs, path, target, error))
      return NULL;
    add_rename(move, path, target);
    add_patch(move, vfs, path, target);
    g_ptr_array_add(moving, (gpointer)g_intern_string(path));
  }
  if (moving->len == 0)
    refuse_inherited(vfs, move->from, paths->pdata[0], error);
  return moving->len > 0 ? g_steal_pointer(&moving) : NULL;
}

static char *dup_without_final_slash(const char *path)
{
  char *normal = kiln_path_normalise(path);
  if (g_str_has_suffix(normal, "/"))
    normal[strlen(normal) - 1] = '\0';
  return normal;
}

KilnMove *kiln_move_plan(KilnVfs *vfs, const char *from, const char *to, KilnProgress progress,
                         GError **error)
{
  g_autoptr(KilnMove) move = g_new(KilnMove, 1);
  *move =
      (KilnMove){dup_without_final_slash(from), dup_without_final_slash(to), g_hash_table_new(NULL, NULL)};
  if (*move->from == '\0' || *move->to == '\0') {
    kiln_fail(error, NULL, 0, _("A move needs a file or a folder, and its new name"));
    return NULL;
  }
  g_autoptr(GPtrArray) paths = choose_renames(move, vfs, error);
  if (paths == NULL)
    return NULL;

  move->uses = kiln_uses_find(vfs, paths, progress);
  for (guint i = 0; i < move->uses->len; i++) {
    const KilnMention *use = &g_array_index(move->uses, KilnMention, i);
    if (use->certainty != KILN_MENTION_DOUBTFUL &&
        !kiln_mention_check_target(use, g_hash_table_lookup(move->renames, use->target), error))
      return NULL;
  }
  return g_steal_pointer(&move);
}

/* The interned paths of the files that will be rewritten, each once. */
static GPtrArray *list_users(const KilnMove *move)
{
  GPtrArray *users = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < move->uses->len; i++) {
    const KilnMention *use = &g_array_index(move->uses, KilnMention, i);
    if (use->certainty != KILN_MENTION_DOUBTFUL && g_hash_table_add(seen, (gpointer)use->origin.path))
      g_ptr_array_add(users, (gpointer)use->origin.path);
  }
  return users;
}

static gboolean rewrite_users(const KilnMove *move, KilnProject *project, KilnTransaction *transaction,
                              GError **error)
{
  g_autoptr(KilnVfs) before = kiln_vfs_snapshot(project->vfs);
  g_autoptr(KilnScanner) scanner = kiln_scanner_new(before);
  g_autoptr(GPtrArray) users = list_users(move);
  for (guint i = 0; i < users->len; i++) {
    KilnDocument *document = kiln_project_get_parsed(project, users->pdata[i], error);
    if (document == NULL)
      return FALSE;
    g_autoptr(GArray) mentions = kiln_scanner_scan_document(scanner, document);
    kiln_rewrite_mentions(transaction, document, mentions, move->renames);
  }
  return TRUE;
}

static gboolean move_files(const KilnMove *move, KilnProject *project, KilnTransaction *transaction,
                           GError **error)
{
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(move->renames), (GCompareFunc)strcmp);
  for (GList *path = paths; path != NULL; path = path->next)
    if (!kiln_transfer_copy(project, transaction, path->data, g_hash_table_lookup(move->renames, path->data),
                            error) ||
        !kiln_transfer_remove(project, transaction, path->data, error))
      return FALSE;
  return TRUE;
}

static gboolean is_rename(const KilnMove *move)
{
  g_autofree char *old_folder = g_path_get_dirname(move->from), *new_folder = g_path_get_dirname(move->to);
  return g_str_equal(old_folder, new_folder);
}

gboolean kiln_move_apply(const KilnMove *move, KilnProject *project, GError **error)
{
  g_autofree char *step_name =
      g_strdup_printf(is_rename(move) ? _("Rename %s") : _("Move %s"), kiln_path_get_name(move->from));
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  if (!rewrite_users(move, project, transaction, error) || !move_files(move, project, transaction, error)) {
    kiln_transaction_cancel(transaction);
    return FALSE;
  }
  g_autoptr(GList) new_paths = g_hash_table_get_values(move->renames);
  for (GList *path = new_paths; path != NULL; path = path->next)
    if (kiln_project_find_document(project, path->data) != NULL)
      kiln_project_find_document(project, path->data)->was_moved_here = TRUE;
  kiln_transaction_commit(transaction);
  return TRUE;
}

char *kiln_move_dup_summary(const KilnMove *move)
{
  g_autoptr(GPtrArray) users = list_users(move);
  GString *text = g_string_new(NULL);
  g_string_printf(text, is_rename(move) ? _("Renamed to %s.") : _("Moved to %s."),
                  is_rename(move) ? kiln_path_get_name(move->to) : move->to);
  if (users->len > 0)
    g_string_append_printf(text, ngettext(" Updated %u file.", " Updated %u files.", users->len), users->len);
  if (move->n_inherited > 0)
    g_string_append_printf(
        text, ngettext(" %u inherited file stays.", " %u inherited files stay.", move->n_inherited),
        move->n_inherited);
  return g_string_free(text, FALSE);
}
