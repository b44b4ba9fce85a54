#include "editor/document/newer.h"

#include "shared/base/binary.h"

static const struct {
  const char *root, *attribute;
  int newest;
} xml_formats[] = {
    {"Scenario", "kiln", KILN_MAP_FORMAT},       {"Entities", "kiln", KILN_MAP_FORMAT},
    {"Biome", "kiln", KILN_BIOME_FORMAT},        {"Look", "kiln", KILN_LOOK_FORMAT},
    {"Import", "kiln", KILN_IMPORT_FORMAT},      {"Page", "version", KILN_GUI_FORMAT},
    {"Styles", "version", KILN_GUI_FORMAT},      {"Input", "version", KILN_INPUT_FORMAT},
    {"sprite", "version", KILN_SHEET_FORMAT},    {"tileset", "version", KILN_SHEET_FORMAT},
    {"particles", "version", KILN_SHEET_FORMAT}, {"ScatterSet", "version", KILN_SCATTER_FORMAT},
};

static const struct {
  const char *magic;
  guint32 newest;
} binary_formats[] = {
    {KILN_MESH_MAGIC, KILN_MESH_FORMAT},
    {KILN_CLIP_MAGIC, KILN_CLIP_FORMAT},
    {KILN_BAKE_MAGIC, KILN_BAKE_FORMAT},
    {KILN_PMP_MAGIC, KILN_PMP_FORMAT},
};

static gboolean refuse(KilnOrigin origin, GError **error)
{
  return kiln_fail(error, origin.path, origin.line,
                   _("made by a newer Kiln, so this one will not change it"));
}

gboolean kiln_xml_check_not_newer(const KilnXml *xml, GError **error)
{
  KilnNode root = kiln_xml_root(xml);
  const char *attribute = "kiln";
  int newest = KILN_CONTENT_FORMAT;
  for (gsize i = 0; i < G_N_ELEMENTS(xml_formats); i++) {
    if (kiln_xml_is(xml, root, xml_formats[i].root)) {
      attribute = xml_formats[i].attribute;
      newest = xml_formats[i].newest;
    }
  }
  return kiln_xml_number(xml, root, attribute, 0, NULL) <= newest ||
         refuse(kiln_xml_origin(xml, root), error);
}

gboolean kiln_file_check_not_newer(const char *path, GBytes *bytes, GError **error)
{
  if (kiln_path_has_extension(path, ".xml")) {
    g_autoptr(KilnXml) xml = kiln_xml_parse(path, bytes, NULL);
    return xml == NULL || kiln_xml_check_not_newer(xml, error);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(binary_formats); i++) {
    KilnReader reader = kiln_reader_for_bytes(bytes);
    guint32 version;
    if (kiln_read_header(&reader, binary_formats[i].magic, &version) && version > binary_formats[i].newest)
      return refuse((KilnOrigin){path, 0}, error);
  }
  return TRUE;
}
