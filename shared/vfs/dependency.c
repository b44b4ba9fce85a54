#include "shared/vfs/dependency.h"

static void dependency_clear(gpointer data)
{
  KilnDependency *dependency = data;
  g_free(dependency->name);
  g_free(dependency->condition);
}

GArray *kiln_mod_list_dependencies(const KilnMod *mod)
{
  GArray *dependencies = g_array_new(FALSE, FALSE, sizeof(KilnDependency));
  g_array_set_clear_func(dependencies, dependency_clear);
  JsonArray *listed = kiln_json_get_array(mod->manifest, "dependencies");
  for (guint i = 0; listed != NULL && i < json_array_get_length(listed); i++) {
    JsonNode *element = json_array_get_element(listed, i);
    const char *text = JSON_NODE_HOLDS_VALUE(element) ? json_node_get_string(element) : NULL;
    text = text != NULL ? text : "";
    gsize name_length = strcspn(text, "<=>");
    KilnDependency dependency = {g_strndup(text, name_length), g_strdup(text + name_length)};
    g_strstrip(dependency.name);
    g_array_append_val(dependencies, dependency);
  }
  return dependencies;
}

int kiln_compare_versions(const char *first, const char *second)
{
  while (*first != '\0' || *second != '\0') {
    guint64 a = g_ascii_strtoull(first, NULL, 10), b = g_ascii_strtoull(second, NULL, 10);
    if (a != b)
      return a < b ? -1 : 1;
    first += strcspn(first, ".");
    second += strcspn(second, ".");
    first += *first == '.';
    second += *second == '.';
  }
  return 0;
}

gboolean kiln_dependency_accepts(const KilnDependency *dependency, const char *version)
{
  const char *condition = dependency->condition;
  gsize sign_length = strspn(condition, "<=>");
  int order = kiln_compare_versions(version, condition + sign_length);
  return sign_length == 0 || memchr(condition, "<=>"[order + 1], sign_length) != NULL;
}

/* A mod that has no "mod_of" is known by the place that it gives for its game. */
const char *kiln_mod_get_game_name(const KilnMod *mod)
{
  JsonObject *locations = kiln_json_get_object(mod->settings, "locations");
  g_autoptr(GList) located = locations != NULL ? json_object_get_members(locations) : NULL;
  return kiln_json_get_string(mod->settings, "mod_of", located != NULL ? located->data : NULL);
}

KilnMod *kiln_mods_find(const GPtrArray *mods, const char *name)
{
  for (guint i = 0; i < mods->len; i++)
    if (g_str_equal(((KilnMod *)mods->pdata[i])->name, name))
      return mods->pdata[i];
  return NULL;
}

char *kiln_mods_dup_circle(const GPtrArray *chain, const KilnMod *first)
{
  GString *circle = g_string_new(NULL);
  for (guint i = 0; i < chain->len; i++)
    if (circle->len > 0 || chain->pdata[i] == first)
      g_string_append_printf(circle, "%s → ", ((const KilnMod *)chain->pdata[i])->name);
  return g_string_free(g_string_append(circle, first->name), FALSE);
}
