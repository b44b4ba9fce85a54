#include "shared/vfs/stack.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/vfs/path.h"

typedef struct {
  GPtrArray *stack;   /* Finished mods, owned. */
  GPtrArray *waiting; /* The chain of mods whose dependencies are being found. */
} Resolver;

static KilnMod *find_named(GPtrArray *mods, const char *name)
{
  for (guint i = 0; i < mods->len; i++)
    if (g_str_equal(((KilnMod *)mods->pdata[i])->name, name))
      return mods->pdata[i];
  return NULL;
}

static int compare_versions(const char *a, const char *b)
{
  while (*a != '\0' || *b != '\0') {
    guint64 first = g_ascii_strtoull(a, NULL, 10), second = g_ascii_strtoull(b, NULL, 10);
    if (first != second)
      return first < second ? -1 : 1;
    a += strcspn(a, ".");
    b += strcspn(b, ".");
    a += *a == '.';
    b += *b == '.';
  }
  return 0;
}

/* `condition` is empty, or like ">=1.2". */
static gboolean satisfies(const char *version, const char *condition)
{
  gsize sign_length = strspn(condition, "<=>");
  int order = compare_versions(version, condition + sign_length);
  return sign_length == 0 || memchr(condition, "<=>"[order + 1], sign_length) != NULL;
}

/* A mod's name may differ from its folder's, so every neighbour's manifest is asked. */
static char *find_sibling(const KilnMod *mod, const char *name)
{
  g_autofree char *parent = g_path_get_dirname(mod->location);
  g_autoptr(GDir) listing = g_dir_open(parent, 0, NULL);
  char *best = NULL;

  for (const char *child; listing != NULL && (child = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *manifest_name = g_build_filename(parent, child, "mod.json", NULL);
    g_autofree char *text = NULL;
    gsize length;
    if (!g_file_get_contents(manifest_name, &text, &length, NULL))
      continue;

    g_autoptr(JsonObject) manifest = kiln_json_parse_object(manifest_name, 1, text, length, NULL);
    g_autofree char *folder = g_path_get_dirname(manifest_name);
    if (g_str_equal(kiln_json_get_string(manifest, "name", ""), name) &&
        (best == NULL || strcmp(folder, best) < 0)) {
      g_free(best);
      best = g_steal_pointer(&folder);
    }
  }
  return best;
}

static KilnMod *open_dependency(Resolver *resolver, const KilnMod *mod, const char *name, GError **error)
{
  for (guint i = 0; i < resolver->waiting->len; i++) {
    g_autoptr(GError) failure = NULL;
    KilnMod *embedded = kiln_mod_open_embedded(resolver->waiting->pdata[i], name, &failure);
    if (failure != NULL)
      g_propagate_error(error, g_error_copy(failure));
    if (embedded != NULL || failure != NULL)
      return embedded;
  }

  const char *hint = kiln_json_get_string(kiln_json_get_object(mod->settings, "locations"), name, NULL);
  g_autofree char *hinted = hint != NULL ? g_canonicalize_filename(hint, mod->location) : NULL;
  if (hinted != NULL && g_file_test(hinted, G_FILE_TEST_EXISTS))
    return kiln_mod_open(hinted, error);

  g_autofree char *sibling = find_sibling(mod, name);
  if (sibling != NULL)
    return kiln_mod_open(sibling, error);

  kiln_fail(error, mod->location, 0, _("needs the mod “%s”, which is not in %s nor beside it"), name,
            hinted != NULL ? hinted : KILN_EMBEDDED_MODS);
  return NULL;
}

static gboolean add_mod(Resolver *resolver, KilnMod *mod, GError **error);

static gboolean add_dependency(Resolver *resolver, const KilnMod *mod, const char *dependency, GError **error)
{
  gsize name_length = strcspn(dependency, "<=>");
  g_autofree char *name = g_strstrip(g_strndup(dependency, name_length));
  if (!kiln_path_is_safe(name))
    return kiln_fail(error, mod->location, 0, _("mod.json: each dependency must be a mod's name"));
  if (find_named(resolver->waiting, name) != NULL)
    return kiln_fail(error, mod->location, 0, _("the mods “%s” and “%s” depend on each other"), mod->name,
                     name);

  const KilnMod *found = find_named(resolver->stack, name);
  if (found == NULL) {
    g_autoptr(KilnMod) opened = open_dependency(resolver, mod, name, error);
    if (opened == NULL)
      return FALSE;
    if (!g_str_equal(opened->name, name))
      return kiln_fail(error, opened->location, 0, _("expected the mod “%s” but found “%s”"), name,
                       opened->name);
    if (!add_mod(resolver, opened, error))
      return FALSE;
    found = opened;
  }
  if (!satisfies(found->version, dependency + name_length))
    return kiln_fail(error, mod->location, 0, _("needs “%s” but found version %s"), dependency,
                     found->version);
  return TRUE;
}

static gboolean add_mod(Resolver *resolver, KilnMod *mod, GError **error)
{
  if (resolver->stack->len + resolver->waiting->len >= KILN_MAX_MODS)
    return kiln_fail(error, mod->location, 0, _("more than %d mods"), KILN_MAX_MODS);

  g_ptr_array_add(resolver->waiting, mod);
  JsonArray *dependencies = kiln_json_get_array(mod->manifest, "dependencies");
  for (guint i = 0; dependencies != NULL && i < json_array_get_length(dependencies); i++) {
    JsonNode *element = json_array_get_element(dependencies, i);
    const char *dependency = JSON_NODE_HOLDS_VALUE(element) ? json_node_get_string(element) : NULL;
    if (!add_dependency(resolver, mod, dependency != NULL ? dependency : "", error))
      return FALSE;
  }
  g_ptr_array_remove(resolver->waiting, mod);
  g_ptr_array_add(resolver->stack, kiln_mod_ref(mod));
  return TRUE;
}

static gboolean add_location(Resolver *resolver, const char *location, GError **error)
{
  g_autoptr(KilnMod) mod = kiln_mod_open(location, error);
  return mod != NULL && add_mod(resolver, mod, error);
}

GPtrArray *kiln_stack_resolve(const char *location, const char *const *add_ons, GError **error)
{
  g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  Resolver resolver = {stack, waiting};

  if (!add_location(&resolver, location, error))
    return NULL;
  for (; add_ons != NULL && *add_ons != NULL; add_ons++)
    if (!add_location(&resolver, *add_ons, error))
      return NULL;
  return g_steal_pointer(&stack);
}
