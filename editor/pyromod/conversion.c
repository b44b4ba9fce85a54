#include "editor/pyromod/conversion.h"

void kiln_pyromod_take(KilnPyromod *mod, const char *path, GBytes *bytes)
{
  g_autoptr(GBytes) taken = bytes;
  if (taken != NULL && mod->error == NULL && g_hash_table_add(mod->written, g_strdup(path)))
    kiln_zip_writer_add(mod->zip, path, taken, kiln_zip_mode_for(path), &mod->error);
}

GBytes *kiln_pyromod_read(KilnPyromod *mod, const char *path)
{
  return mod->error == NULL ? kiln_vfs_read(mod->vfs, path, &mod->error) : NULL;
}

gboolean kiln_pyromod_includes(KilnVfs *vfs, guint index)
{
  return index == kiln_vfs_count_mods(vfs) - 1 || kiln_vfs_get_mod(vfs, index)->settings != NULL;
}

/* The zip has each path in its normal form, and the game forgives no other. */
static void respell(KilnPyromod *mod, KilnXml *xml, const KilnMention *mention)
{
  int supplier = kiln_vfs_find(mod->vfs, mention->target);
  if (supplier < 0 || mention->certainty != KILN_MENTION_CERTAIN)
    return;
  g_autofree char *name = kiln_pyromod_includes(mod->vfs, supplier)
                              ? kiln_path_normalise(mention->name)
                              : kiln_path_normalise_foreign(mention->name);
  if (g_str_equal(name, mention->name))
    return;

  g_autoptr(GString) value = g_string_new(kiln_xml_get_value(xml, mention->node, mention->attribute));
  kiln_mention_splice(mention, value, name);
  if (mention->attribute != NULL)
    kiln_xml_set_attribute(xml, mention->node, mention->attribute, value->str);
  else
    kiln_xml_set_text(xml, mention->node, value->str);
}

KilnXml *kiln_pyromod_load(KilnPyromod *mod, const char *path)
{
  KilnXml *xml = mod->error == NULL ? kiln_xml_load(mod->vfs, path, NULL, &mod->error) : NULL;
  if (xml == NULL)
    return NULL;
  g_autoptr(GArray) mentions = kiln_scanner_scan_xml(mod->scanner, xml);
  for (guint i = mentions->len; i > 0; i--)
    respell(mod, xml, &g_array_index(mentions, KilnMention, i - 1));
  return xml;
}

KilnNode kiln_pyromod_ensure(KilnXml *xml, KilnNode node, const char *path)
{
  g_auto(GStrv) names = g_strsplit(path, "/", -1);
  for (char **name = names; *name != NULL; name++) {
    g_autofree char *source = g_strdup_printf("<%s/>", *name);
    KilnNode child = kiln_xml_child(xml, node, *name);
    node = child != 0 ? child : kiln_xml_insert(xml, node, 0, source, NULL);
  }
  return node;
}
