#include "editor/code/xml-vocabulary.h"

#include "shared/base/number.h"
#include "shared/xml/xml.h"

enum {
  MAX_FILES = 300,
  MAX_WORD_BYTES = 80
};

static void note(GHashTable *vocabulary, const char *path, const char *suffix, const char *word)
{
  double number;
  if (*word == '\0' || strlen(word) > MAX_WORD_BYTES || strchr(word, '\n') != NULL ||
      kiln_number_parse(word, &number))
    return;
  g_autofree char *place = g_strconcat(path, suffix, NULL);
  if (!g_hash_table_contains(vocabulary, place))
    g_hash_table_insert(vocabulary, g_strdup(place),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
  g_hash_table_add(g_hash_table_lookup(vocabulary, place), g_strdup(word));
}

static void learn_element(GHashTable *vocabulary, const KilnXml *xml, KilnNode node, const char *parent_path)
{
  const char *element = kiln_xml_name(xml, node), *name = NULL, *value = NULL;
  g_autofree char *path =
      *parent_path != '\0' ? g_strjoin("/", parent_path, element, NULL) : g_strdup(element);
  note(vocabulary, parent_path, "<", element);
  note(vocabulary, path, "=", kiln_xml_text(xml, node));
  while (kiln_xml_next_attribute(xml, node, &name, &value)) {
    g_autofree char *suffix = g_strconcat("@", name, NULL);
    note(vocabulary, path, "@", name);
    note(vocabulary, path, suffix, value);
  }
  KILN_XML_FOREACH (child, xml, node)
    learn_element(vocabulary, xml, child, path);
}

GHashTable *kiln_xml_vocabulary_learn(KilnVfs *vfs, const char *folder)
{
  GHashTable *vocabulary =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, ".xml");
  for (guint i = 0; i < paths->len; i += paths->len / MAX_FILES + 1) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, paths->pdata[i], NULL);
    g_autoptr(KilnXml) xml = bytes != NULL ? kiln_xml_parse(paths->pdata[i], bytes, NULL) : NULL;
    if (xml != NULL)
      learn_element(vocabulary, xml, kiln_xml_root(xml), "");
  }
  return vocabulary;
}
