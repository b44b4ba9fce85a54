#include "runtime/game/record.h"

#include "runtime/base/hash.h"
#include "runtime/game/record-mods.h"
#include "runtime/sim/snapshot.h"
#include "shared/base/file.h"
#include "shared/formats/tile-set.h"

enum {
  MAGIC_SIZE = 4,
  HEADER_SIZE = 12,
  CHECKSUM_SIZE = 8
};

static const struct {
  const char *magic, *wrong_kind;
} kinds[] = {
    [KILN_RECORD_SAVE] = {"KSAV", N_("not a saved game")},
    [KILN_RECORD_REPLAY] = {"KRPL", N_("not a replay")},
};

KilnRecord *kiln_record_new(const char *map_path, guint64 seed)
{
  KilnRecord *record = g_new(KilnRecord, 1);
  *record = (KilnRecord){g_intern_string(map_path), seed, NULL, kiln_parcels_new(),
                         g_array_new(FALSE, TRUE, sizeof(guint64))};
  return record;
}

void kiln_record_free(KilnRecord *record)
{
  if (record == NULL)
    return;
  g_bytes_unref(record->state);
  g_array_unref(record->commands);
  g_array_unref(record->command_ticks);
  g_free(record);
}

KilnRecord *kiln_record_new_save(KilnWorld *world)
{
  const KilnWorldDesc *desc = kiln_world_get_desc(world);
  KilnRecord *record = kiln_record_new(desc->map->path, desc->seed);
  record->state = kiln_world_serialise(world);
  return record;
}

static void hash_file(KilnHash *hash, KilnVfs *vfs, const char *path)
{
  g_autoptr(GBytes) bytes = kiln_path_has_extension(path, ".luac") ? NULL : kiln_vfs_read(vfs, path, NULL);
  if (bytes == NULL)
    return;
  kiln_hash_add_text(hash, path);
  kiln_hash_add_bytes(hash, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* One with neither kinds nor solid tiles is only art. */
static void hash_tile_sets(KilnHash *hash, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TILE_SET_FOLDER, ".xml");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree KilnTileSet *set = kiln_tile_set_load(vfs, g_intern_string(paths->pdata[i]), NULL, NULL);
    if (set != NULL && (set->n_kinds > 0 || set->has_solids))
      hash_file(hash, vfs, paths->pdata[i]);
  }
}

/* The rules, and the first map with its terrain. */
static guint64 hash_content(KilnVfs *vfs, const char *map_path)
{
  KilnHash hash = {0};
  g_autofree char *stem = kiln_path_dup_without_extension(map_path);
  g_autofree char *terrain_folder = g_strconcat(stem, ".terrain/", NULL);
  const char *folders[] = {"simulation/", terrain_folder};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folders[i], "");
    for (guint n = 0; n < paths->len; n++)
      hash_file(&hash, vfs, paths->pdata[n]);
  }
  hash_tile_sets(&hash, vfs);
  hash_file(&hash, vfs, map_path);
  return hash.value;
}

static const KilnMod *find_mod(KilnVfs *vfs, const char *name)
{
  for (guint i = 0; i < kiln_vfs_count_mods(vfs); i++)
    if (g_str_equal(kiln_vfs_get_mod(vfs, i)->name, name))
      return kiln_vfs_get_mod(vfs, i);
  return NULL;
}

typedef struct {
  KilnStream *stream;
  KilnVfs *vfs;
  KilnProblems *problems; /* NULL when writing. */
  KilnOrigin origin;
} Passage;

static void stream_mods(const Passage *passage)
{
  guint count = kiln_stream_count(passage->stream, kiln_vfs_count_mods(passage->vfs));
  for (guint i = 0; i < count; i++) {
    const KilnMod *own = kiln_stream_is_reading(passage->stream) ? NULL : kiln_vfs_get_mod(passage->vfs, i);
    const char *name = own != NULL ? g_intern_string(own->name) : NULL,
               *version = own != NULL ? g_intern_string(own->version) : NULL;
    kiln_stream_word(passage->stream, &name);
    kiln_stream_word(passage->stream, &version);
    const KilnMod *loaded = find_mod(passage->vfs, name);
    if (loaded == NULL)
      kiln_problems_add(passage->problems, KILN_SEVERITY_WARNING, passage->origin,
                        _("made with the mod %s %s, which is not loaded"), name, version);
    else if (!g_str_equal(loaded->version, version))
      kiln_problems_add(passage->problems, KILN_SEVERITY_WARNING, passage->origin,
                        _("made with the mod %s %s, but version %s is loaded"), name, version,
                        loaded->version);
  }
}

static void stream_record(const Passage *passage, KilnRecord *record, KilnRecordKind kind)
{
  KilnStream *stream = passage->stream;
  stream_mods(passage);
  kiln_stream_word(stream, &record->map_path);
  kiln_stream_u64(stream, &record->seed);
  kiln_stream_bytes(stream, &record->state);
  kiln_stream_expect(stream, kind == KILN_RECORD_REPLAY || record->state != NULL);
  if (kind == KILN_RECORD_SAVE)
    return;

  guint64 content = hash_content(passage->vfs, record->map_path), named_content = content;
  kiln_stream_u64(stream, &named_content);
  if (named_content != content)
    kiln_problems_add(passage->problems, KILN_SEVERITY_WARNING, passage->origin,
                      _("the game's rules or its map have changed since this was recorded"));
  kiln_stream_u64(stream, &record->last_tick);
  kiln_stream_u64(stream, &record->last_hash);

  guint count = kiln_stream_count(stream, record->commands->len);
  g_array_set_size(record->commands, count);
  g_array_set_size(record->command_ticks, count);
  for (guint i = 0; i < count; i++) {
    kiln_stream_u64(stream, &g_array_index(record->command_ticks, guint64, i));
    kiln_parcel_stream(&g_array_index(record->commands, KilnParcel, i), stream);
  }
}

static guint64 get_checksum(const guint8 *data, gsize size)
{
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, (const char *)data, size);
  return hash.value;
}

gboolean kiln_record_write(const KilnRecord *record, KilnRecordKind kind, KilnVfs *vfs, const char *filename,
                           GError **error)
{
  g_auto(KilnStream) stream = kiln_stream_for_writing();
  stream_record(&(Passage){.stream = &stream, .vfs = vfs}, (KilnRecord *)record, kind);

  GByteArray *file = kiln_write_header(kinds[kind].magic, KILN_STATE_FORMAT);
  guint64 checksum = GUINT64_TO_LE(get_checksum(stream.output->data, stream.output->len));
  g_byte_array_append(file, (const guint8 *)&checksum, sizeof checksum);
  g_byte_array_append(file, stream.output->data, stream.output->len);
  g_autoptr(GBytes) bytes = kiln_write_finish(file);
  if (g_bytes_get_size(bytes) > KILN_MAX_FILE_BYTES)
    return kiln_fail(error, filename, 0, _("would be larger than %d MiB"), KILN_MAX_FILE_BYTES >> 20);

  g_autoptr(GError) reason = NULL;
  return g_file_set_contents_full(filename, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                  &reason) ||
         kiln_fail(error, filename, 0, _("cannot write: %s"), reason->message);
}

static gboolean check_envelope(GBytes *bytes, KilnRecordKind kind, const char *filename, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  if (memcmp(reader.size > 0 ? (const char *)reader.data : "", kinds[kind].magic,
             MIN(reader.size, MAGIC_SIZE)) != 0)
    return kiln_fail(error, filename, 0, "%s", _(kinds[kind].wrong_kind));

  kiln_read_span(&reader, MAGIC_SIZE);
  guint32 version = kiln_read_u32(&reader);
  if (version > KILN_STATE_FORMAT)
    return kiln_fail(error, filename, 0,
                     _("made by a newer Kiln: it has format %u, and this Kiln reads up to %d"), version,
                     KILN_STATE_FORMAT);
  gsize whole_size = (gsize)kiln_read_u32(&reader) + HEADER_SIZE;
  guint64 checksum = kiln_read_u64(&reader);
  if (reader.overrun || reader.size < whole_size)
    return kiln_fail(error, filename, 0, _("truncated: it ends after %zu bytes"), reader.size);
  if (version == 0 || reader.size != whole_size ||
      checksum != get_checksum(reader.data + reader.position, reader.size - reader.position))
    return kiln_fail(error, filename, 0, _("damaged: its contents do not match their checksum"));
  return TRUE;
}

GArray *kiln_save_list_mods(const char *filename)
{
  GArray *mods = g_array_new(FALSE, TRUE, sizeof(KilnRecordedMod));
  g_autoptr(GBytes) bytes = kiln_file_read(filename, filename, NULL);
  if (bytes == NULL || !check_envelope(bytes, KILN_RECORD_SAVE, filename, NULL))
    return mods;

  g_auto(KilnStream) stream = kiln_stream_for_reading(bytes);
  kiln_read_span(&stream.reader, HEADER_SIZE + CHECKSUM_SIZE);
  guint count = kiln_stream_count(&stream, 0);
  g_array_set_size(mods, MIN(count, KILN_MAX_MODS));
  for (guint i = 0; i < mods->len; i++) {
    kiln_stream_word(&stream, &g_array_index(mods, KilnRecordedMod, i).name);
    kiln_stream_word(&stream, &g_array_index(mods, KilnRecordedMod, i).version);
  }
  return kiln_stream_is_damaged(&stream) ? g_array_set_size(mods, 0) : mods;
}

KilnRecord *kiln_record_read(const char *filename, KilnRecordKind kind, KilnVfs *vfs, KilnProblems *problems,
                             GError **error)
{
  g_autoptr(GBytes) bytes = kiln_file_read(filename, filename, error);
  if (bytes == NULL || !check_envelope(bytes, kind, filename, error))
    return NULL;

  g_autoptr(KilnRecord) record = kiln_record_new(NULL, 0);
  g_auto(KilnStream) stream = kiln_stream_for_reading(bytes);
  kiln_read_span(&stream.reader, HEADER_SIZE + CHECKSUM_SIZE);
  stream_record(&(Passage){&stream, vfs, problems, {g_intern_string(filename), 0}}, record, kind);
  if (!kiln_stream_is_damaged(&stream))
    return g_steal_pointer(&record);
  kiln_fail(error, filename, 0, _("damaged: its contents make no sense"));
  return NULL;
}
