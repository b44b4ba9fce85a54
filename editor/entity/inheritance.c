#include "editor/entity/inheritance.h"

#include "editor/project/definitions.h"
#include "editor/tools/new-file.h"
#include "editor/tools/selection.h"
#include "shared/base/limits.h"
#include "shared/formats/prefab.h"

char *kiln_template_dup_parent(KilnProject *project, const char *name)
{
  g_autofree char *path = kiln_template_dup_path(project->vfs, name);
  const GArray *layers = kiln_templates_get_layers(kiln_project_get_templates(project), name, NULL);
  for (guint i = layers->len; i > 0; i--) {
    const KilnTemplateLayer *layer = &g_array_index(layers, KilnTemplateLayer, i - 1);
    if (g_str_equal(layer->path, path))
      return g_strdup(kiln_xml_attribute(layer->xml, kiln_xml_root(layer->xml), "parent"));
  }

  /* One whose parent is broken is never applied. */
  g_autoptr(KilnXml) xml = kiln_xml_load(project->vfs, path, "Entity", NULL);
  return xml != NULL ? g_strdup(kiln_xml_attribute(xml, kiln_xml_root(xml), "parent")) : NULL;
}

GHashTable *kiln_templates_dup_children(KilnProject *project)
{
  GHashTable *children =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  g_autoptr(GPtrArray) names = kiln_templates_list(project->vfs, TRUE);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *parent = kiln_template_dup_parent(project, names->pdata[i]);
    g_auto(GStrv) parts = g_strsplit(parent != NULL ? parent : "", "|", -1);
    for (char **part = parts; *part != NULL; part++) {
      g_autofree char *path = kiln_template_dup_path(project->vfs, *part);
      g_autofree char *name = kiln_template_dup_name(path);
      if (!g_hash_table_contains(children, name))
        g_hash_table_insert(children, g_strdup(name), g_ptr_array_new_with_free_func(g_free));
      g_ptr_array_add(g_hash_table_lookup(children, name), g_strdup(names->pdata[i]));
    }
  }
  return children;
}

static gboolean check_parent(KilnProject *project, const char *parent, GError **error)
{
  g_auto(GStrv) parts = g_strsplit(parent, "|", -1);
  for (char **part = parts; *part != NULL; part++) {
    g_autofree char *path = kiln_template_dup_path(project->vfs, *part);
    if (!kiln_vfs_exists(project->vfs, path))
      return kiln_fail(error, NULL, 0, _("There is no template “%s”"), *part);
  }
  return TRUE;
}

static char *dup_free_path(KilnVfs *vfs, const char *name, GError **error)
{
  if (!kiln_new_file_check_name(name, error))
    return NULL;
  g_autofree char *prefab_key = g_strconcat(KILN_PREFAB_PREFIX, name, NULL);
  g_autofree char *path = kiln_template_dup_path(vfs, name), *prefab = kiln_prefab_dup_path(prefab_key);
  const char *taken = kiln_vfs_exists(vfs, path) ? path : prefab;
  if (!kiln_vfs_exists(vfs, taken))
    return g_steal_pointer(&path);
  kiln_fail(error, NULL, 0, _("There is already a file %s"), taken);
  return NULL;
}

char *kiln_template_derive(KilnProject *project, const char *parent, const char *typed, GError **error)
{
  g_autofree char *name = g_strdelimit(g_strstrip(g_ascii_strdown(typed, -1)), " ", '_');
  if (*parent == '\0') {
    kiln_fail(error, NULL, 0, _("Choose the template to derive from"));
    return NULL;
  }
  g_autofree char *path =
      check_parent(project, parent, error) ? dup_free_path(project->vfs, name, error) : NULL;
  KilnDocument *file = path != NULL ? kiln_project_get_document(project, path, error) : NULL;
  if (file == NULL)
    return NULL;

  char *text = g_markup_printf_escaped(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Entity parent=\"%s\">\n</Entity>\n", parent);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  g_autofree char *title = kiln_template_dup_title(name);
  g_autofree char *step_name = g_strdup_printf(_("Derive Template %s"), title);
  KilnTransaction *transaction = kiln_history_begin(project->history, step_name);
  kiln_transaction_write_file(transaction, file, bytes);
  kiln_transaction_commit(transaction);
  return g_steal_pointer(&name);
}

/* `budget` ends a loop that others have made already. */
static gboolean leads_to(KilnProject *project, const char *parent, const char *path, int *budget)
{
  g_auto(GStrv) parts = g_strsplit(parent, "|", -1);
  for (char **part = parts; *part != NULL && (*budget)-- > 0; part++) {
    g_autofree char *found = kiln_template_dup_path(project->vfs, *part);
    g_autofree char *next = kiln_template_dup_parent(project, *part);
    if (g_str_equal(found, path) || (next != NULL && leads_to(project, next, path, budget)))
      return TRUE;
  }
  return FALSE;
}

/* A lower mod's patch is not applied to a higher mod's file, so a copy would lose what it says. */
static gboolean check_copyable(KilnVfs *vfs, const char *path, GError **error)
{
  for (guint i = kiln_vfs_find(vfs, path); i + 1 < kiln_vfs_count_mods(vfs); i++) {
    g_autofree char *patch = kiln_template_dup_patch_path(kiln_vfs_get_mod(vfs, i), path);
    if (kiln_vfs_exists(vfs, patch))
      return kiln_fail(error, NULL, 0, _("A copy would lose the changes in %s. Derive a template instead"),
                       patch);
  }
  return TRUE;
}

gboolean kiln_template_set_parent(KilnProject *project, const char *name, const char *parent, GError **error)
{
  g_autofree char *path = kiln_template_dup_path(project->vfs, name);
  g_autofree char *old = kiln_template_dup_parent(project, name);
  int budget = KILN_MAX_TEMPLATE_LAYERS;
  if (!kiln_vfs_exists(project->vfs, path))
    return kiln_fail(error, NULL, 0, _("There is no template “%s”"), name);
  if (g_str_equal(old != NULL ? old : "", parent))
    return TRUE;
  if (!check_parent(project, parent, error) || !check_copyable(project->vfs, path, error))
    return FALSE;
  if (leads_to(project, parent, path, &budget))
    return kiln_fail(error, NULL, 0, _("%s would then inherit from itself"), name);

  KilnDocument *file = kiln_project_get_document(project, path, error);
  const KilnXml *xml = file != NULL ? kiln_document_get_xml(file, error) : NULL;
  if (xml == NULL)
    return FALSE;
  KilnTransaction *transaction = kiln_history_begin(project->history, _("Change Parent Template"));
  kiln_transaction_set_attribute(transaction, file, kiln_xml_root(xml), "parent",
                                 *parent != '\0' ? parent : NULL);
  kiln_transaction_commit(transaction);
  return TRUE;
}
