#include "runtime/audio/library.h"

#include "runtime/audio/names.h"

/* In each table, NULL stands for a failure. */
struct KilnSoundLibrary {
  KilnVfs *vfs;
  KilnProblems *problems;
  GHashTable *paths;      /* Name to interned path. */
  GHashTable *groups;     /* Interned path to KilnLibraryGroup. */
  GHashTable *recordings; /* Interned path to KilnRecording. */
};

static void group_free(gpointer data)
{
  KilnLibraryGroup *entry = data;
  if (entry != NULL)
    kiln_sound_group_free(entry->group);
  g_free(entry);
}

static void recording_free(gpointer data)
{
  KilnRecording *recording = data;
  if (recording != NULL)
    alDeleteBuffers(1, &recording->buffer);
  g_free(recording);
}

KilnSoundLibrary *kiln_sound_library_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnSoundLibrary *library = g_new(KilnSoundLibrary, 1);
  *library = (KilnSoundLibrary){kiln_vfs_ref(vfs), kiln_problems_ref(problems),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                g_hash_table_new_full(NULL, NULL, NULL, group_free),
                                g_hash_table_new_full(NULL, NULL, NULL, recording_free)};
  return library;
}

void kiln_sound_library_free(KilnSoundLibrary *library)
{
  g_hash_table_unref(library->recordings);
  g_hash_table_unref(library->groups);
  g_hash_table_unref(library->paths);
  kiln_problems_unref(library->problems);
  kiln_vfs_unref(library->vfs);
  g_free(library);
}

KilnLibraryGroup *kiln_sound_library_open(KilnSoundLibrary *library, KilnReference reference)
{
  KilnLibraryGroup *entry = NULL;
  if (g_hash_table_lookup_extended(library->groups, reference.path, NULL, (gpointer *)&entry))
    return entry;

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnSoundGroup) group =
      kiln_path_has_extension(reference.path, ".xml")
          ? kiln_sound_group_load(library->vfs, reference.path, library->problems, &error)
          : kiln_sound_group_new_for_file(reference);
  if (group == NULL) {
    kiln_problems_add_error(library->problems, error, reference.origin);
  } else if (group->sounds->len > 0) {
    entry = g_new(KilnLibraryGroup, 1);
    *entry = (KilnLibraryGroup){reference.path, g_steal_pointer(&group), G_MAXUINT};
  }
  g_hash_table_insert(library->groups, (gpointer)reference.path, entry);
  return entry;
}

KilnLibraryGroup *kiln_sound_library_find(KilnSoundLibrary *library, const char *name, KilnOrigin origin)
{
  const char *path = NULL;
  if (!g_hash_table_lookup_extended(library->paths, name, NULL, (gpointer *)&path)) {
    g_autoptr(GError) error = NULL;
    path = kiln_find_sound(library->vfs, name, &error);
    if (path == NULL)
      kiln_problems_add_error(library->problems, error, origin);
    g_hash_table_insert(library->paths, g_strdup(name), (gpointer)path);
  }
  return path != NULL ? kiln_sound_library_open(library, (KilnReference){path, origin}) : NULL;
}

const KilnRecording *kiln_sound_library_load(KilnSoundLibrary *library, KilnReference file)
{
  KilnRecording *recording = NULL;
  if (g_hash_table_lookup_extended(library->recordings, file.path, NULL, (gpointer *)&recording))
    return recording;

  g_autoptr(GError) error = NULL;
  int channels, rate;
  g_autoptr(GBytes) samples = kiln_sound_load(library->vfs, file.path, &channels, &rate, &error);
  if (samples == NULL) {
    kiln_problems_add_error(library->problems, error, file.origin);
  } else if (g_bytes_get_size(samples) > 0) {
    gsize size = g_bytes_get_size(samples);
    recording = g_new(KilnRecording, 1);
    *recording = (KilnRecording){file.path, 0, (float)size / (2.0f * (float)channels * (float)rate), size};
    alGenBuffers(1, &recording->buffer);
    alBufferData(recording->buffer, channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16,
                 g_bytes_get_data(samples, NULL), (ALsizei)size, rate);
  }
  g_hash_table_insert(library->recordings, (gpointer)file.path, recording);
  return recording;
}

void kiln_sound_library_unload(KilnSoundLibrary *library, const char *interned_path)
{
  g_hash_table_remove(library->recordings, interned_path);
}

gsize kiln_sound_library_count_bytes(const KilnSoundLibrary *library)
{
  gsize total = 0;
  GHashTableIter iter;
  const KilnRecording *recording;
  g_hash_table_iter_init(&iter, library->recordings);
  while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&recording))
    total += recording != NULL ? recording->size : 0;
  return total;
}
