/* The game has no patches, so each is worked into a copy of the file that it changes. The copy keeps its
 * parent, and so goes on following the game's other templates. */
#include "editor/pyromod/conversion.h"

typedef struct {
  KilnPyromod *mod;
  KilnXml *xml;
  const KilnXml *patch;
  gboolean is_mixin;
} Flattening;

static gboolean has(const KilnXml *xml, KilnNode node, const char *attribute)
{
  return kiln_xml_attribute(xml, node, attribute) != NULL;
}

static gboolean holds_tokens(const KilnXml *xml, KilnNode node)
{
  return g_strcmp0(kiln_xml_attribute(xml, node, "datatype"), "tokens") == 0;
}

/* Unlike other XML, a template tells "Food" from "food". */
static KilnNode find_child(const KilnXml *xml, KilnNode parent, const char *name)
{
  KILN_XML_FOREACH (child, xml, parent)
    if (g_str_equal(kiln_xml_name(xml, child), name))
      return child;
  return 0;
}

/* One list of changes that does what both do. Where both name a word, the later has the say. */
static char *join_tokens(const char *earlier, const char *later)
{
  g_auto(GStrv) earlier_tokens = g_strsplit_set(earlier, " \t\r\n", -1);
  g_auto(GStrv) later_tokens = g_strsplit_set(later, " \t\r\n", -1);
  GString *joined = g_string_new(NULL);
  for (char **token = earlier_tokens; *token != NULL; token++) {
    g_autofree char *opposite = **token == '-' ? g_strdup(*token + 1) : g_strconcat("-", *token, NULL);
    if (**token != '\0' && !g_strv_contains((const char *const *)later_tokens, opposite))
      g_string_append_printf(joined, "%s ", *token);
  }
  for (char **token = later_tokens; *token != NULL; token++)
    if (**token != '\0' && !g_strv_contains((const char *const *)earlier_tokens, *token))
      g_string_append_printf(joined, "%s ", *token);
  return g_strchomp(g_string_free(joined, FALSE));
}

static void merge_text(const Flattening *flattening, KilnNode node, KilnNode change, const KilnParam *result)
{
  KilnXml *xml = flattening->xml;
  const KilnXml *patch = flattening->patch;
  if (holds_tokens(xml, node) && holds_tokens(patch, change)) {
    g_autofree char *tokens = join_tokens(kiln_xml_text(xml, node), kiln_xml_text(patch, change));
    kiln_xml_set_text(xml, node, tokens);
    return;
  }

  gboolean builds_on_old = holds_tokens(patch, change) || has(patch, change, "op");
  if (builds_on_old ? result == NULL : has(patch, change, "merge"))
    return;
  if (builds_on_old && flattening->is_mixin && has(xml, node, "op")) {
    kiln_pyromod_list(
        flattening->mod, kiln_xml_origin(patch, change),
        _("a mixin in 0 A.D. has one op for each value and this has one already, so the change is left out"));
    return;
  }
  const char *text = builds_on_old ? result->value : kiln_xml_text(patch, change);
  if (!g_str_equal(text, kiln_xml_text(xml, node)))
    kiln_xml_set_text(xml, node, text);
  kiln_xml_set_attribute(xml, node, "op", NULL);

  /* The game requires the attribute on a list, and would add these words to the parent's. */
  if (holds_tokens(xml, node) || holds_tokens(patch, change)) {
    kiln_xml_set_attribute(xml, node, "datatype", "tokens");
    kiln_xml_set_attribute(xml, node, "replace", "");
  }
}

static void merge_attributes(const Flattening *flattening, KilnNode node, KilnNode change)
{
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(flattening->patch, change, &name, &value))
    if (!g_strv_contains((const char *const[]){"op", "merge", "datatype", NULL}, name))
      kiln_xml_set_attribute(flattening->xml, node, name, value);
  if (!has(flattening->patch, change, "merge"))
    kiln_xml_set_attribute(flattening->xml, node, "merge", NULL);
}

/* Puts the patch's element in the place of `node`, or adds it if that is 0. */
static void take_over(const Flattening *flattening, KilnNode parent, KilnNode node, KilnNode change)
{
  KilnXml *xml = flattening->xml;
  g_autofree char *source = kiln_xml_dup_source(flattening->patch, change);
  KilnNode copy = kiln_xml_insert(xml, parent, node, source, NULL);
  if (node == 0 || copy == 0)
    return;
  if (!has(xml, copy, "disable"))
    kiln_xml_set_attribute(xml, copy, "replace", "");
  kiln_xml_remove(xml, node);
}

/* `result` is what `parent` comes to after every patch, or NULL. */
static void merge_children(const Flattening *flattening, KilnNode parent, KilnNode changes,
                           const KilnParam *result)
{
  KilnXml *xml = flattening->xml;
  const KilnXml *patch = flattening->patch;
  KILN_XML_FOREACH (change, patch, changes) {
    const char *name = kiln_xml_name(patch, change);
    KilnNode node = find_child(xml, parent, name);
    if (has(xml, node, "disable") && has(patch, change, "merge"))
      continue;
    if (node == 0 || has(xml, node, "disable") || has(patch, change, "disable") ||
        has(patch, change, "replace")) {
      take_over(flattening, parent, node, change);
      continue;
    }
    merge_text(flattening, node, change, kiln_param_find(result, name));
    merge_attributes(flattening, node, change);
    merge_children(flattening, node, change, kiln_param_find(result, name));
  }
  KILN_XML_FOREACH (node, xml, parent)
    if (has(patch, changes, "filtered") && find_child(patch, changes, kiln_xml_name(xml, node)) == 0)
      kiln_xml_remove(xml, node);
}

static void apply_patches(Flattening *flattening, const char *path, const KilnParam *result)
{
  KilnVfs *vfs = flattening->mod->vfs;
  for (guint i = kiln_vfs_find(vfs, path); i < kiln_vfs_count_mods(vfs); i++) {
    g_autofree char *patch_path = kiln_template_dup_patch_path(kiln_vfs_get_mod(vfs, i), path);
    g_autoptr(KilnXml) patch =
        kiln_vfs_exists(vfs, patch_path) ? kiln_pyromod_load(flattening->mod, patch_path) : NULL;
    if (patch == NULL)
      continue;
    kiln_pyromod_prune_components(flattening->mod, patch, kiln_xml_root(patch));
    flattening->patch = patch;
    merge_children(flattening, kiln_xml_root(flattening->xml), kiln_xml_root(patch), result);
  }
}

void kiln_pyromod_add_template(KilnPyromod *mod, const char *path)
{
  g_autoptr(KilnXml) xml = g_hash_table_contains(mod->written, path) ? NULL : kiln_pyromod_load(mod, path);
  g_autofree char *name = kiln_template_dup_name(path);
  if (xml == NULL || name == NULL)
    return;

  gboolean is_mixin = g_str_has_prefix(name, "mixins/") || g_str_has_prefix(name, "special/filter/");
  const KilnParam *values = kiln_templates_get(mod->templates, name, kiln_whole_file(path));
  kiln_pyromod_prune_components(mod, xml, kiln_xml_root(xml));
  apply_patches(&(Flattening){mod, xml, .is_mixin = is_mixin}, path, values);
  if (!is_mixin && !g_str_has_prefix(name, "template_") && !g_str_has_prefix(name, "special/"))
    kiln_pyromod_complete_components(xml, kiln_xml_root(xml), values);
  kiln_pyromod_take(mod, path, kiln_xml_serialise(xml));
}
