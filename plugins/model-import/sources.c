/* Assimp's access to files. It may read only in and below the model's folder, and each file it reads is
 * remembered, so that the project can keep the whole source. */
#include "plugins/model-import/importer.h"

#include <assimp/cfileio.h>
#include <stdio.h>

/* The process converts one model, and Assimp's callbacks carry too little to pass these along. */
static char *folder_prefix;
static GHashTable *files_read;
static GString *names_missed;

void kiln_sources_note(const char *filename)
{
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  if (g_str_has_prefix(absolute, folder_prefix))
    g_hash_table_add(files_read, g_strdup(absolute + strlen(folder_prefix)));
}

void kiln_sources_note_missed(const char *name)
{
  g_string_append_printf(names_missed, "%s\n", name);
}

GBytes *kiln_sources_dup_missed(void)
{
  return g_bytes_new(names_missed->str, names_missed->len);
}

GList *kiln_sources_list(void)
{
  return g_hash_table_get_keys(files_read);
}

static FILE *get_stream(struct aiFile *file)
{
  return (FILE *)file->UserData;
}

static size_t read_file(struct aiFile *file, char *buffer, size_t size, size_t count)
{
  return fread(buffer, size, count, get_stream(file));
}

static size_t tell_file(struct aiFile *file)
{
  return (size_t)ftell(get_stream(file));
}

static enum aiReturn seek_file(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
  const int origins[] = {[aiOrigin_SET] = SEEK_SET, [aiOrigin_CUR] = SEEK_CUR, [aiOrigin_END] = SEEK_END};
  return fseek(get_stream(file), (long)offset, origins[origin]) == 0 ? aiReturn_SUCCESS : aiReturn_FAILURE;
}

static size_t measure_file(struct aiFile *file)
{
  size_t position = tell_file(file);
  seek_file(file, 0, aiOrigin_END);
  size_t size = tell_file(file);
  seek_file(file, position, aiOrigin_SET);
  return size;
}

static struct aiFile *open_file(struct aiFileIO *io, const char *filename, const char *mode)
{
  g_autofree char *absolute = g_canonicalize_filename(filename, NULL);
  gboolean is_allowed =
      g_str_has_prefix(absolute, folder_prefix) && g_file_test(absolute, G_FILE_TEST_IS_REGULAR);
  FILE *stream = is_allowed ? fopen(absolute, "rb") : NULL;
  if (stream == NULL)
    return NULL;

  kiln_sources_note(absolute);
  struct aiFile file = {.ReadProc = read_file,
                        .TellProc = tell_file,
                        .FileSizeProc = measure_file,
                        .SeekProc = seek_file,
                        .UserData = (aiUserData)stream};
  return g_memdup2(&file, sizeof file);
}

static void close_file(struct aiFileIO *io, struct aiFile *file)
{
  fclose(get_stream(file));
  g_free(file);
}

struct aiFileIO *kiln_sources_open(const char *model_folder)
{
  static struct aiFileIO io = {.OpenProc = open_file, .CloseProc = close_file};
  g_free(folder_prefix);
  g_clear_pointer(&files_read, g_hash_table_unref);
  folder_prefix = g_strconcat(model_folder, g_str_has_suffix(model_folder, "/") ? "" : "/", NULL);
  files_read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  names_missed = names_missed != NULL ? g_string_truncate(names_missed, 0) : g_string_new(NULL);
  return &io;
}
