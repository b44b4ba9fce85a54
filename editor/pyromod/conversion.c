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

KilnXml *kiln_pyromod_load(KilnPyromod *mod, const char *path)
{
  return mod->error == NULL ? kiln_xml_load(mod->vfs, path, NULL, &mod->error) : NULL;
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
