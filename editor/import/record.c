#include "editor/import/record.h"

#include "runtime/base/hash.h"
#include "shared/base/number.h"
#include "shared/xml/xml-range.h"

enum {
  FULL_TURN = 360
};

KilnImportRecord *kiln_import_record_new(const char *path, const char *name, const char *source)
{
  g_autofree char *folder = g_strndup(path, kiln_path_get_name(path) - path);
  KilnImportRecord *record = g_new(KilnImportRecord, 1);
  *record = (KilnImportRecord){g_intern_string(path),
                               g_intern_string(folder),
                               g_intern_string(name),
                               g_intern_string(source),
                               .parts = g_ptr_array_new(),
                               .missed = g_ptr_array_new(),
                               .sources = g_array_new(FALSE, FALSE, sizeof(KilnImportedFile)),
                               .made = g_array_new(FALSE, FALSE, sizeof(KilnImportedFile))};
  return record;
}

void kiln_import_record_free(KilnImportRecord *record)
{
  if (record == NULL)
    return;
  g_ptr_array_unref(record->parts);
  g_ptr_array_unref(record->missed);
  g_array_unref(record->sources);
  g_array_unref(record->made);
  g_free(record);
}

static const char *read_text(const KilnXml *xml, KilnNode node, const char *attribute)
{
  return g_intern_string(kiln_xml_attribute(xml, node, attribute));
}

static gboolean is_usable(const char *path)
{
  return path != NULL && kiln_path_is_safe(path);
}

static void read_child(KilnImportRecord *record, const KilnXml *xml, KilnNode node, GString *omitted)
{
  KilnImportedFile file = {read_text(xml, node, "name"), read_text(xml, node, "file"),
                           read_text(xml, node, "digest")};
  if (kiln_xml_is(xml, node, "Source") && is_usable(file.name)) {
    g_array_append_val(record->sources, file);
  } else if (kiln_xml_is(xml, node, "Made") && is_usable(file.name) && is_usable(file.path)) {
    g_array_append_val(record->made, file);
  } else if (kiln_xml_is(xml, node, "Missed") && is_usable(file.name)) {
    g_ptr_array_add(record->missed, (gpointer)file.name);
  } else if (kiln_xml_is(xml, node, "Part") && file.name != NULL) {
    g_ptr_array_add(record->parts, (gpointer)file.name);
    if (kiln_xml_boolean(xml, node, "omit", FALSE, NULL))
      g_string_append_printf(omitted, "%s%s", omitted->len > 0 ? "\n" : "", file.name);
  }
}

KilnImportRecord *kiln_import_record_load(KilnVfs *vfs, const char *path, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load(vfs, path, "Import", error);
  if (xml == NULL || !kiln_xml_expect_version(xml, "kiln", KILN_IMPORT_FORMAT, error))
    return NULL;
  KilnNode root = kiln_xml_root(xml);
  const char *name = read_text(xml, root, "name"), *source = read_text(xml, root, "source");
  const char *folder = read_text(xml, root, "folder");
  if (!is_usable(name) || !is_usable(source) || (folder != NULL && !is_usable(folder))) {
    kiln_fail(error, path, kiln_xml_origin(xml, root).line,
              _("needs a name and a source within the project"));
    return NULL;
  }

  g_autoptr(KilnImportRecord) record = kiln_import_record_new(path, name, source);
  KilnImportOptions *options = &record->options;
  if (!kiln_xml_read_in_range(xml, root, "height", 0, KILN_MOST_IMPORT_HEIGHT, &options->height, error) ||
      !kiln_xml_read_in_range(xml, root, "facing", -FULL_TURN, FULL_TURN, &options->facing, error))
    return NULL;
  options->is_z_up = g_strcmp0(read_text(xml, root, "up"), "z") == 0;
  options->folder = folder;
  record->own_height = kiln_xml_number(xml, root, "own_height", 0, NULL);
  g_autoptr(GString) omitted = g_string_new(NULL);
  KILN_XML_FOREACH (node, xml, root)
    read_child(record, xml, node, omitted);
  options->omitted = omitted->len > 0 ? g_intern_string(omitted->str) : NULL;
  return g_steal_pointer(&record);
}

static void add_attribute(GString *xml, const char *name, const char *value)
{
  g_autofree char *escaped = value != NULL ? g_markup_escape_text(value, -1) : NULL;
  if (escaped != NULL)
    g_string_append_printf(xml, " %s=\"%s\"", name, escaped);
}

static void add_number(GString *xml, const char *name, double value)
{
  add_attribute(xml, name, value != 0 ? kiln_number_format(value).text : NULL);
}

static void add_files(GString *xml, const char *element, const GArray *files)
{
  for (guint i = 0; i < files->len; i++) {
    const KilnImportedFile *file = &g_array_index(files, KilnImportedFile, i);
    g_string_append_printf(xml, "  <%s", element);
    add_attribute(xml, "name", file->name);
    add_attribute(xml, "file", file->path);
    add_attribute(xml, "digest", file->digest);
    g_string_append(xml, "/>\n");
  }
}

GBytes *kiln_import_record_encode(const KilnImportRecord *record)
{
  GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Import");
  add_number(xml, "kiln", KILN_IMPORT_FORMAT);
  add_attribute(xml, "name", record->name);
  add_attribute(xml, "source", record->source);
  add_attribute(xml, "folder", record->options.folder);
  add_number(xml, "height", record->options.height);
  add_number(xml, "facing", record->options.facing);
  add_attribute(xml, "up", record->options.is_z_up ? "z" : NULL);
  add_number(xml, "own_height", record->own_height);
  g_string_append(xml, ">\n");
  for (guint i = 0; i < record->parts->len; i++) {
    g_string_append(xml, "  <Part");
    add_attribute(xml, "name", record->parts->pdata[i]);
    add_attribute(xml, "omit",
                  kiln_import_options_omit(&record->options, record->parts->pdata[i]) ? "true" : NULL);
    g_string_append(xml, "/>\n");
  }
  add_files(xml, "Source", record->sources);
  for (guint i = 0; i < record->missed->len; i++) {
    g_string_append(xml, "  <Missed");
    add_attribute(xml, "name", record->missed->pdata[i]);
    g_string_append(xml, "/>\n");
  }
  add_files(xml, "Made", record->made);
  return g_string_free_to_bytes(g_string_append(xml, "</Import>\n"));
}

const KilnImportedFile *kiln_import_record_find_made(const KilnImportRecord *record, const char *name)
{
  for (guint i = 0; record != NULL && i < record->made->len; i++)
    if (g_str_equal(g_array_index(record->made, KilnImportedFile, i).name, name))
      return &g_array_index(record->made, KilnImportedFile, i);
  return NULL;
}

GPtrArray *kiln_import_list_records(KilnVfs *vfs)
{
  GPtrArray *paths = kiln_vfs_list(vfs, KILN_SOURCES_FOLDER, "/" KILN_RECORD_NAME);
  for (guint i = paths->len; i > 0; i--)
    if (!kiln_vfs_is_from_top(vfs, paths->pdata[i - 1]))
      g_ptr_array_remove_index(paths, i - 1);
  return paths;
}

char *kiln_import_dup_record_path(KilnVfs *vfs, const char *path)
{
  g_autoptr(GPtrArray) paths = kiln_import_list_records(vfs);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(KilnImportRecord) record = kiln_import_record_load(vfs, paths->pdata[i], NULL);
    gboolean is_found = record != NULL && g_str_has_prefix(path, record->folder);
    for (guint n = 0; record != NULL && n < record->made->len; n++)
      is_found |= g_str_equal(g_array_index(record->made, KilnImportedFile, n).path, path);
    if (is_found)
      return g_strdup(record->path);
  }
  return NULL;
}

gboolean kiln_import_options_omit(const KilnImportOptions *options, const char *part)
{
  g_auto(GStrv) names = g_strsplit(options->omitted != NULL ? options->omitted : "", "\n", -1);
  return g_strv_contains((const char *const *)names, part);
}

const char *kiln_import_digest(GBytes *bytes)
{
  if (bytes == NULL)
    return NULL;
  KilnHash hash = {0};
  kiln_hash_add_bytes(&hash, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_autofree char *text = g_strdup_printf("%016" G_GINT64_MODIFIER "x", hash.value);
  return g_intern_string(text);
}
