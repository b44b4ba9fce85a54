#include "shared/schema/templates.h"

#include "shared/base/limits.h"

#define SCENERY_BASE "special/actor"
#define PATCH_FOLDER "simulation/patches/"

typedef struct {
  KilnParam *values;
  GArray *layers;
  GError *error;
} Resolved;

struct KilnTemplates {
  KilnVfs *vfs;
  KilnProblems *problems;
  KilnArithmetic arithmetic;
  GHashTable *files;    /* Path to KilnXml. */
  GHashTable *resolved; /* Name to Resolved. */
};

typedef struct {
  KilnTemplates *templates;
  KilnParam *values;
  GArray *layers;
  int n_layers;
  int mixin_depth;
} Resolution;

static void resolved_free(gpointer data)
{
  Resolved *resolved = data;
  kiln_param_free(resolved->values);
  g_array_unref(resolved->layers);
  g_clear_error(&resolved->error);
  g_free(resolved);
}

KilnTemplates *kiln_templates_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnTemplates *templates = g_new0(KilnTemplates, 1);
  templates->vfs = kiln_vfs_ref(vfs);
  templates->problems = kiln_problems_ref(problems);
  templates->arithmetic = kiln_vfs_is_pyrogenesis(vfs) ? KILN_ARITHMETIC_FIXED : KILN_ARITHMETIC_REAL;
  templates->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)kiln_xml_free);
  templates->resolved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, resolved_free);
  return templates;
}

void kiln_templates_free(KilnTemplates *templates)
{
  if (templates == NULL)
    return;
  g_hash_table_unref(templates->resolved);
  g_hash_table_unref(templates->files);
  kiln_problems_unref(templates->problems);
  kiln_vfs_unref(templates->vfs);
  g_free(templates);
}

char *kiln_template_dup_path(KilnVfs *vfs, const char *name)
{
  const char *folders[] = {"special/filter/", "mixins/"};
  for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, folders[i], name, ".xml", NULL);
    if (kiln_vfs_exists(vfs, path))
      return g_steal_pointer(&path);
  }
  return g_strconcat(KILN_TEMPLATE_FOLDER, name, ".xml", NULL);
}

char *kiln_template_dup_name(const char *path)
{
  gboolean is_template =
      g_str_has_prefix(path, KILN_TEMPLATE_FOLDER) && kiln_path_has_extension(path, ".xml");
  return is_template ? kiln_path_dup_without_extension(path + strlen(KILN_TEMPLATE_FOLDER)) : NULL;
}

char *kiln_template_dup_patch_path(const KilnMod *mod, const char *template_path)
{
  return g_strconcat(PATCH_FOLDER, mod->name, "/", template_path + strlen(KILN_TEMPLATE_FOLDER), NULL);
}

char *kiln_template_dup_patched_path(const char *path)
{
  const char *slash = g_str_has_prefix(path, PATCH_FOLDER) ? strchr(path + strlen(PATCH_FOLDER), '/') : NULL;
  return slash != NULL ? g_strconcat(KILN_TEMPLATE_FOLDER, slash + 1, NULL) : NULL;
}

static const KilnXml *get_file(KilnTemplates *templates, const char *path, GError **error)
{
  KilnXml *xml = g_hash_table_lookup(templates->files, path);
  if (xml == NULL) {
    xml = kiln_xml_load_content(templates->vfs, path, "Entity", error);
    if (xml != NULL)
      g_hash_table_insert(templates->files, g_strdup(path), xml);
  }
  return xml;
}

static void apply_file(Resolution *resolution, const KilnXml *xml, KilnTemplateLayerKind kind)
{
  KilnTemplates *templates = resolution->templates;
  KilnTemplateLayer layer = {kind, kiln_xml_origin(xml, kiln_xml_root(xml)).path, xml};
  g_array_append_val(resolution->layers, layer);
  kiln_param_apply_children(resolution->values, xml, kiln_xml_root(xml), templates->arithmetic,
                            templates->problems);
}

static gboolean apply_patches(Resolution *resolution, const char *path, GError **error)
{
  KilnVfs *vfs = resolution->templates->vfs;
  for (guint i = kiln_vfs_find(vfs, path); i < kiln_vfs_count_mods(vfs); i++) {
    g_autofree char *patch_path = kiln_template_dup_patch_path(kiln_vfs_get_mod(vfs, i), path);
    if (!kiln_vfs_exists(vfs, patch_path))
      continue;
    const KilnXml *patch = get_file(resolution->templates, patch_path, error);
    if (patch == NULL)
      return FALSE;
    apply_file(resolution, patch, KILN_LAYER_PATCH);
  }
  return TRUE;
}

static gboolean apply_name(Resolution *resolution, const char *name, GError **error);

static gboolean apply_parent(Resolution *resolution, const KilnXml *xml, GError **error)
{
  const char *parent = kiln_xml_attribute(xml, kiln_xml_root(xml), "parent");
  g_autoptr(GError) failure = NULL;
  if (parent == NULL || apply_name(resolution, parent, &failure))
    return TRUE;

  KilnOrigin origin = kiln_xml_origin(xml, kiln_xml_root(xml));
  if (kiln_error_get_origin(failure).line == 0)
    return kiln_fail(error, origin.path, origin.line, "%s", failure->message);
  g_propagate_error(error, g_steal_pointer(&failure));
  return FALSE;
}

static gboolean apply_scenery(Resolution *resolution, const char *actor, GError **error)
{
  if (kiln_vfs_exists(resolution->templates->vfs, KILN_TEMPLATE_FOLDER SCENERY_BASE ".xml") &&
      !apply_name(resolution, SCENERY_BASE, error))
    return FALSE;
  kiln_param_set(resolution->values, "Position", "", (KilnOrigin){0});
  kiln_param_set(resolution->values, "VisualActor/Actor", actor, (KilnOrigin){0});
  return TRUE;
}

static gboolean apply_name(Resolution *resolution, const char *name, GError **error)
{
  if (++resolution->n_layers > KILN_MAX_TEMPLATE_LAYERS)
    return kiln_fail(error, NULL, 0, _("more than %d parents; does a template inherit from itself?"),
                     KILN_MAX_TEMPLATE_LAYERS);
  if (g_str_has_prefix(name, KILN_SCENERY_PREFIX))
    return apply_scenery(resolution, name + strlen(KILN_SCENERY_PREFIX), error);

  const char *bar = strchr(name, '|');
  if (bar != NULL) {
    g_autofree char *mixin = g_strndup(name, bar - name);
    if (!apply_name(resolution, bar + 1, error))
      return FALSE;
    resolution->mixin_depth++;
    gboolean is_applied = apply_name(resolution, mixin, error);
    resolution->mixin_depth--;
    return is_applied;
  }

  g_autofree char *path = kiln_template_dup_path(resolution->templates->vfs, name);
  const KilnXml *xml = get_file(resolution->templates, path, error);
  if (xml == NULL || !apply_parent(resolution, xml, error))
    return FALSE;
  apply_file(resolution, xml, resolution->mixin_depth > 0 ? KILN_LAYER_MIXIN : KILN_LAYER_BASE);
  return apply_patches(resolution, path, error);
}

static const Resolved *resolve(KilnTemplates *templates, const char *name)
{
  Resolved *resolved = g_hash_table_lookup(templates->resolved, name);
  if (resolved == NULL) {
    resolved = g_new0(Resolved, 1);
    resolved->values = kiln_param_new("Entity");
    resolved->layers = g_array_new(FALSE, FALSE, sizeof(KilnTemplateLayer));
    if (!apply_name(&(Resolution){templates, resolved->values, resolved->layers}, name, &resolved->error))
      g_clear_pointer(&resolved->values, kiln_param_free);
    g_hash_table_insert(templates->resolved, g_strdup(name), resolved);
  }
  return resolved;
}

const KilnParam *kiln_templates_get(KilnTemplates *templates, const char *name, KilnOrigin referrer)
{
  const Resolved *resolved = resolve(templates, name);
  if (resolved->error != NULL)
    kiln_problems_add_error(templates->problems, resolved->error, referrer);
  return resolved->values;
}

const GArray *kiln_templates_get_layers(KilnTemplates *templates, const char *name, GError **error)
{
  const Resolved *resolved = resolve(templates, name);
  if (resolved->error != NULL)
    g_propagate_error(error, g_error_copy(resolved->error));
  return resolved->layers;
}

static gboolean is_reached_by(gpointer name, gpointer data, gpointer path)
{
  const Resolved *resolved = data;
  for (guint i = 0; i < resolved->layers->len; i++)
    if (g_array_index(resolved->layers, KilnTemplateLayer, i).path == path)
      return TRUE;
  return resolved->error != NULL;
}

void kiln_templates_forget(KilnTemplates *templates, const char *path)
{
  g_autofree char *patched = kiln_template_dup_patched_path(path);

  /* A new file in these folders takes over a name that another file had. */
  if (g_str_has_prefix(path, KILN_TEMPLATE_FOLDER "mixins/") ||
      g_str_has_prefix(path, KILN_TEMPLATE_FOLDER "special/"))
    g_hash_table_remove_all(templates->resolved);
  else
    g_hash_table_foreach_remove(templates->resolved, is_reached_by,
                                (gpointer)g_intern_string(patched != NULL ? patched : path));
  g_hash_table_remove(templates->files, path);
}

KilnParam *kiln_templates_override(KilnTemplates *templates, const KilnParam *base, const KilnXml *xml,
                                   KilnNode overrides)
{
  KilnParam *values = kiln_param_copy(base);
  kiln_param_apply_children(values, xml, overrides, templates->arithmetic, templates->problems);
  return values;
}

GPtrArray *kiln_templates_list(KilnVfs *vfs, gboolean all)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_TEMPLATE_FOLDER, ".xml");
  GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = kiln_template_dup_name(paths->pdata[i]);
    gboolean is_abstract = g_str_has_prefix(name, "template_") || g_str_has_prefix(name, "special/") ||
                           g_str_has_prefix(name, "mixins/");
    if (all || !is_abstract)
      g_ptr_array_add(names, g_steal_pointer(&name));
  }
  return names;
}
