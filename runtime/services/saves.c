#include "runtime/services/saves.h"

#include "runtime/services/user-folders.h"
#include "shared/vfs/path.h"

#include <glib/gstdio.h>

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

static JsonObject *read_notes(const char *folder, const char *slot)
{
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, KILN_SAVE_NOTES_EXTENSION), *text = NULL;
  gsize length = 0;
  JsonObject *notes = g_file_get_contents(filename, &text, &length, NULL)
                          ? kiln_json_parse_object(filename, 1, text, length, NULL)
                          : NULL;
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

gboolean kiln_save_write_notes(const char *folder, const char *slot, JsonObject *notes, GError **error)
{
  g_autofree char *filename = kiln_save_dup_filename(folder, slot, KILN_SAVE_NOTES_EXTENSION);
  g_autofree char *text = kiln_json_format(notes);
  return kiln_user_file_write(filename, text, strlen(text), error);
}

gboolean kiln_save_delete(const char *folder, const char *slot, GError **error)
{
  g_autofree char *game = kiln_save_dup_filename(folder, slot, KILN_SAVE_EXTENSION);
  g_autofree char *notes = kiln_save_dup_filename(folder, slot, KILN_SAVE_NOTES_EXTENSION);
  g_autofree char *picture = kiln_save_dup_filename(folder, slot, KILN_SAVE_PICTURE_EXTENSION);
  if (g_unlink(game) != 0)
    return kiln_fail_errno(error, game, _("cannot delete"));
  g_unlink(notes);
  g_unlink(picture);
  return TRUE;
}
