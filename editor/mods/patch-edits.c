#include "editor/mods/patch-edits.h"

static void add_edit(GArray *edits, const char *path, KilnPatchEffect effect, const char *sign,
                     const char *text)
{
  g_autofree char *shown = g_strconcat(sign, text, NULL);
  KilnPatchEdit edit = {g_intern_string(path), effect, g_intern_string(shown)};
  g_array_append_val(edits, edit);
}

static void add_attributes(GArray *edits, const KilnXml *patch, KilnNode node, const char *path)
{
  const char *const directives[] = {"datatype", "disable", "filtered", "merge", "op", "replace", NULL};
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(patch, node, &name, &value)) {
    g_autofree char *attribute_path = g_strconcat(path, "/@", name, NULL);
    if (!g_strv_contains(directives, name))
      add_edit(edits, attribute_path, KILN_PATCH_SETS, "", value);
  }
}

static void add_element(GArray *edits, const KilnXml *patch, KilnNode node, const char *parent_path)
{
  g_autofree char *path = g_build_path("/", parent_path, kiln_xml_name(patch, node), NULL);
  const char *text = kiln_xml_text(patch, node), *operation = kiln_xml_attribute(patch, node, "op");
  if (kiln_xml_attribute(patch, node, "disable") != NULL) {
    add_edit(edits, path, KILN_PATCH_REMOVES, "", _("removed"));
    return;
  }
  if (kiln_xml_attribute(patch, node, "replace") != NULL)
    add_edit(edits, path, KILN_PATCH_REPLACES, "", *text != '\0' ? text : _("replaced"));
  else if (operation != NULL)
    add_edit(edits, path, KILN_PATCH_ADJUSTS, g_str_equal(operation, "add") ? "+ " : "× ", text);
  else if (g_strcmp0(kiln_xml_attribute(patch, node, "datatype"), "tokens") == 0)
    add_edit(edits, path, KILN_PATCH_ADJUSTS, "", text);
  else if (*text != '\0')
    add_edit(edits, path, KILN_PATCH_SETS, "", text);
  add_attributes(edits, patch, node, path);
  KILN_XML_FOREACH (child, patch, node)
    add_element(edits, patch, child, path);
}

GArray *kiln_patch_list_edits(const KilnXml *patch)
{
  GArray *edits = g_array_new(FALSE, FALSE, sizeof(KilnPatchEdit));
  KILN_XML_FOREACH (component, patch, kiln_xml_root(patch))
    add_element(edits, patch, component, "");
  return edits;
}

const KilnPatchEdit *kiln_patch_find_edit(const GArray *edits, const char *path)
{
  for (guint i = edits->len; i > 0; i--) {
    const KilnPatchEdit *edit = &g_array_index(edits, KilnPatchEdit, i - 1);
    gboolean is_above = g_str_has_prefix(path, edit->path) && path[strlen(edit->path)] == '/';
    if (edit->path == path || (is_above && edit->effect >= KILN_PATCH_REPLACES))
      return edit;
  }
  return NULL;
}

gboolean kiln_patch_edit_undoes(const KilnPatchEdit *later, const KilnPatchEdit *earlier)
{
  if (later->effect == KILN_PATCH_ADJUSTS)
    return earlier->effect == KILN_PATCH_REMOVES;
  return later->text != earlier->text;
}
