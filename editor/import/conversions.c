#include "editor/import/conversions.h"

#include "editor/assets/kinds.h"
#include "editor/import/converter.h"
#include "editor/import/importers.h"
#include "editor/plugins/registry.h"
#include "shared/formats/actor.h"
#include "shared/formats/image.h"
#include "shared/formats/import-protocol.h"
#include "shared/formats/sound.h"

GPtrArray *kiln_import_list_suffixes(KilnVfs *vfs)
{
  static const char *const own[] = {"png", "jpg", "jpeg", "tga", "dds", "ogg", "wav", "ttf", "otf", "ogv"};
  GPtrArray *suffixes = g_ptr_array_new_null_terminated(1, NULL, TRUE);
  g_autoptr(GPtrArray) features = kiln_plugins_list_features(vfs);
  for (guint i = 0; i < features->len; i++) {
    const KilnFeature *feature = features->pdata[i];
    if (feature->kind == KILN_FEATURE_IMPORTER)
      g_ptr_array_extend(suffixes, feature->extensions, NULL, NULL);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
    g_ptr_array_add(suffixes, (gpointer)own[i]);
  return suffixes;
}

gboolean kiln_import_takes(KilnVfs *vfs, const char *filename)
{
  const char *dot = strrchr(kiln_path_get_name(filename), '.');
  g_autofree char *suffix = g_ascii_strdown(dot != NULL ? dot + 1 : "", -1);
  g_autoptr(GPtrArray) suffixes = kiln_import_list_suffixes(vfs);
  return g_strv_contains((const char *const *)suffixes->pdata, suffix);
}

static KilnImportKind get_own_kind(const char *filename)
{
  switch (kiln_file_get_kind(kiln_path_get_name(filename))) {
  case KILN_FILE_TEXTURE:
    return KILN_IMPORTS_TEXTURE;
  case KILN_FILE_SOUND:
    return KILN_IMPORTS_SOUND;
  case KILN_FILE_FONT:
    return KILN_IMPORTS_FONT;
  case KILN_FILE_VIDEO:
    return KILN_IMPORTS_VIDEO;
  default:
    return KILN_IMPORTS_MODEL;
  }
}

KilnImportKind kiln_import_choose_kind(KilnVfs *vfs, const char *filename)
{
  if (get_own_kind(filename) != KILN_IMPORTS_MODEL)
    return get_own_kind(filename);
  const KilnFeature *importer = kiln_plugins_find_importer(vfs, filename);
  return importer != NULL && !importer->makes_models ? KILN_IMPORTS_OTHER : KILN_IMPORTS_MODEL;
}

KilnImportKind kiln_import_get_kind(const KilnImportRecord *record)
{
  return g_str_has_prefix(record->path, KILN_OTHER_SOURCES) ? KILN_IMPORTS_OTHER
                                                            : get_own_kind(record->source);
}

static const char *get_main_file(const KilnImportRecord *record)
{
  for (guint i = 0; i < record->made->len; i++)
    if (kiln_path_is_map(g_array_index(record->made, KilnImportedFile, i).name))
      return g_array_index(record->made, KilnImportedFile, i).name;
  return record->made->len > 0 ? g_array_index(record->made, KilnImportedFile, 0).name : record->path;
}

static const char *get_folder(const KilnImportRecord *record)
{
  const char *const usual[] = {[KILN_IMPORTS_TEXTURE] = KILN_SKIN_FOLDER,
                               [KILN_IMPORTS_SOUND] = KILN_SOUND_FOLDER,
                               [KILN_IMPORTS_FONT] = "fonts/",
                               [KILN_IMPORTS_VIDEO] = "video/",
                               [KILN_IMPORTS_OTHER] = ""};
  return record->options.folder != NULL ? record->options.folder : usual[kiln_import_get_kind(record)];
}

char *kiln_import_dup_product(const KilnImportRecord *record)
{
  KilnImportKind kind = kiln_import_get_kind(record);
  if (kind == KILN_IMPORTS_OTHER)
    return g_strdup(get_main_file(record));
  if (kind == KILN_IMPORTS_MODEL)
    return g_strconcat(KILN_ACTOR_FOLDER, record->name, ".xml", NULL);
  g_autofree char *extension = g_ascii_strdown(strrchr(record->source, '.'), -1);
  return g_strconcat(get_folder(record), record->name, kind == KILN_IMPORTS_SOUND ? ".xml" : extension, NULL);
}

/* The source is listed too, for its digest. */
static GHashTable *take_as_it_is(const KilnImportRecord *record, const char *path, GBytes *bytes)
{
  GHashTable *files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), g_bytes_ref(bytes));
  g_hash_table_insert(files, g_strconcat(KILN_IMPORT_SOURCES, record->source, NULL), g_bytes_ref(bytes));
  return files;
}

static GHashTable *take_texture(const KilnImportRecord *record, GBytes *bytes, const char *label,
                                GError **error)
{
  g_autofree char *path = kiln_import_dup_product(record);
  g_autoptr(KilnImage) image = kiln_image_decode(label, bytes, error);
  return image != NULL ? take_as_it_is(record, path, bytes) : NULL;
}

/* A font or a video is only recognised here. `kiln check` reads all of it. */
static GHashTable *take_recognised(const KilnImportRecord *record, GBytes *bytes, const char *label,
                                   GError **error)
{
  const char *const font_starts[] = {"\0\1\0\0", "OTTO", "true"}, *const video_start = "OggS";
  gboolean is_font = kiln_import_get_kind(record) == KILN_IMPORTS_FONT, is_known = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS(font_starts) && g_bytes_get_size(bytes) >= 4; i++)
    is_known |= memcmp(g_bytes_get_data(bytes, NULL), is_font ? font_starts[i] : video_start, 4) == 0;
  if (!is_known) {
    kiln_fail(error, label, 0, "%s",
              is_font ? _("not a TrueType or OpenType font") : _("not an Ogg Theora video"));
    return NULL;
  }
  g_autofree char *path = kiln_import_dup_product(record);
  return take_as_it_is(record, path, bytes);
}

static GHashTable *take_sound(const KilnImportRecord *record, const char *filename, GBytes *bytes,
                              const char *label, GError **error)
{
  g_autofree char *stem = g_strconcat(get_folder(record), record->name, NULL),
                  *path = g_strconcat(stem, ".ogg", NULL);
  g_autoptr(GHashTable) files = NULL;
  if (kiln_path_has_extension(record->source, ".wav")) {
    files = kiln_converter_run(filename, label, stem, NULL, error);
  } else {
    int channels, rate;
    g_autoptr(GBytes) samples = kiln_sound_decode(label, bytes, &channels, &rate, error);
    files = samples != NULL ? take_as_it_is(record, path, bytes) : NULL;
  }
  if (files == NULL)
    return NULL;
  char *group = g_markup_printf_escaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                        "<SoundGroup>\n"
                                        "  <Gain>0.7</Gain>\n"
                                        "  <Path>%s</Path>\n"
                                        "  <Sound>%s.ogg</Sound>\n"
                                        "</SoundGroup>\n",
                                        get_folder(record), record->name);
  g_hash_table_insert(files, kiln_import_dup_product(record), g_bytes_new_take(group, strlen(group)));
  return g_steal_pointer(&files);
}

GHashTable *kiln_import_convert(KilnVfs *vfs, const KilnImportRecord *record, const char *filename,
                                const char *label, GHashTable *added, GString *warnings, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_read_outside_file(filename, error);
  if (bytes == NULL)
    return NULL;
  switch (kiln_import_get_kind(record)) {
  case KILN_IMPORTS_TEXTURE:
    return take_texture(record, bytes, label, error);
  case KILN_IMPORTS_SOUND:
    return take_sound(record, filename, bytes, label, error);
  case KILN_IMPORTS_FONT:
  case KILN_IMPORTS_VIDEO:
    return take_recognised(record, bytes, label, error);
  default:
    return kiln_import_convert_with_plugin(vfs, record, filename, label, added, warnings, error);
  }
}
