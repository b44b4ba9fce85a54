#include "runtime/services/saves.h"

#include "runtime/services/user-folders.h"
#include "shared/vfs/path.h"

#include <glib/gstdio.h>

/* A slot is replaced by writing these two in this order, and renaming them in the same order. So notes that
 * wait alone belong to the game that is in place. */
#define WAITING_GAME KILN_SAVE_EXTENSION ".new"
#define WAITING_NOTES KILN_SAVE_NOTES_EXTENSION ".new"

enum {
  MAX_SLOT_LENGTH = 100
};

gboolean kiln_save_slot_is_valid(const char *slot)
{
  gsize length = strspn(slot, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
  return length > 0 && length <= MAX_SLOT_LENGTH && slot[length] == '\0';
}

char *kiln_save_dup_filename(const char *folder, const char *slot, const char *extension)
{
  g_autofree char *name = g_strconcat(slot, extension, NULL);
  return g_build_filename(folder, name, NULL);
}

static void remove_part(const char *folder, const char *slot, const char *extension)
{
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, extension);
  g_unlink(filename);
}

static gboolean has_part(const char *folder, const char *slot, const char *extension)
{
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, extension);
  return g_file_test(filename, G_FILE_TEST_EXISTS);
}

static gboolean rename_part(const char *folder, const char *slot, const char *from, const char *to)
{
  g_autofree char *old_name = kiln_save_dup_filename(folder, slot, from);
  g_autofree char *new_name = kiln_save_dup_filename(folder, slot, to);
  return g_rename(old_name, new_name) == 0;
}

/* FALSE if the slot's notes are still waiting afterwards. */
static gboolean put_notes_in_place(const char *folder, const char *slot)
{
  if (!has_part(folder, slot, WAITING_NOTES) || has_part(folder, slot, WAITING_GAME))
    return TRUE;
  remove_part(folder, slot, KILN_SAVE_PICTURE_EXTENSION);
  return rename_part(folder, slot, WAITING_NOTES, KILN_SAVE_NOTES_EXTENSION);
}

static void abandon_waiting(const char *folder, const char *slot)
{
  remove_part(folder, slot, WAITING_NOTES);
  remove_part(folder, slot, WAITING_GAME);
}

static JsonObject *read_notes(const char *folder, const char *slot)
{
  const char *extension = put_notes_in_place(folder, slot) ? KILN_SAVE_NOTES_EXTENSION : WAITING_NOTES;
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, extension);
  JsonObject *notes = kiln_json_read_object(filename, NULL);
  return notes != NULL ? notes : json_object_new();
}

static void clear_save(gpointer data)
{
  KilnSave *save = data;
  g_free(save->slot);
  json_object_unref(save->notes);
}

static int compare_ages(gconstpointer first, gconstpointer second)
{
  const KilnSave *a = first, *b = second;
  return a->time != b->time ? (a->time < b->time) - (a->time > b->time) : strcmp(b->slot, a->slot);
}

GArray *kiln_saves_list(const char *folder)
{
  GArray *saves = g_array_new(FALSE, FALSE, sizeof(KilnSave));
  g_array_set_clear_func(saves, clear_save);
  g_autoptr(GDir) listing = folder != NULL ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *slot = kiln_path_dup_without_extension(name);
    g_autofree char *filename = g_build_filename(folder, name, NULL);
    GStatBuf status;
    if (!g_str_has_suffix(name, KILN_SAVE_EXTENSION) || !kiln_save_slot_is_valid(slot) ||
        g_stat(filename, &status) != 0)
      continue;
    KilnSave save = {g_strdup(slot), status.st_mtime, read_notes(folder, slot)};
    g_array_append_val(saves, save);
  }
  g_array_sort(saves, compare_ages);
  return saves;
}

char *kiln_save_begin(const char *folder, const char *slot, GError **error)
{
  if (g_mkdir_with_parents(folder, 0777) != 0) {
    kiln_fail_errno(error, folder, _("cannot make the folder"));
    return NULL;
  }
  put_notes_in_place(folder, slot);
  abandon_waiting(folder, slot);
  return kiln_save_dup_filename(folder, slot, WAITING_GAME);
}

gboolean kiln_save_finish(const char *folder, const char *slot, JsonObject *notes, GError **error)
{
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, WAITING_NOTES);
  g_autofree char *text = kiln_json_format(notes);
  gboolean is_in_place = kiln_user_file_write(filename, text, strlen(text), error) &&
                         (rename_part(folder, slot, WAITING_GAME, KILN_SAVE_EXTENSION) ||
                          kiln_fail_errno(error, folder, _("cannot write")));
  if (is_in_place)
    put_notes_in_place(folder, slot);
  else
    abandon_waiting(folder, slot);
  return is_in_place;
}

gboolean kiln_save_delete(const char *folder, const char *slot, GError **error)
{
  g_autofree char *game = kiln_save_dup_filename(folder, slot, KILN_SAVE_EXTENSION);
  if (g_unlink(game) != 0)
    return kiln_fail_errno(error, game, _("cannot delete"));
  remove_part(folder, slot, KILN_SAVE_NOTES_EXTENSION);
  remove_part(folder, slot, KILN_SAVE_PICTURE_EXTENSION);
  abandon_waiting(folder, slot);
  return TRUE;
}
