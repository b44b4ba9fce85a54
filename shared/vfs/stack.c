#include "shared/vfs/stack.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/vfs/dependency.h"

typedef struct {
  GPtrArray *stack;   /* Finished mods, owned. */
  GPtrArray *waiting; /* The chain of mods whose dependencies are being found. */
  GPtrArray *offered; /* Add-ons, which are the first choice for one another's dependencies; or NULL. */
  KilnModSearch search;
} Resolver;

static gboolean is_mod_named(const char *location, const char *name)
{
  if (kiln_path_has_extension(location, ".kiln") && g_file_test(location, G_FILE_TEST_IS_REGULAR)) {
    g_autoptr(KilnMod) mod = kiln_mod_open(location, NULL);
    return mod != NULL && g_str_equal(mod->name, name);
  }

  g_autoptr(JsonObject) manifest = kiln_folder_read_manifest(location);
  return g_str_equal(kiln_json_get_string(manifest, "name", ""), name);
}

/* A mod's name may differ from its file's, so every manifest is asked. */
static char *find_in_folder(const char *folder, const char *name)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  char *best = NULL;
  for (const char *child; listing != NULL && (child = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *location = g_build_filename(folder, child, NULL);
    if ((best == NULL || strcmp(location, best) < 0) && is_mod_named(location, name)) {
      g_free(best);
      best = g_steal_pointer(&location);
    }
  }
  return best;
}

/* Beside the mod; or, for one that lies in a game's mods folder, that game. */
static char *find_nearby(const KilnMod *mod, const char *name)
{
  g_autofree char *parent = g_path_get_dirname(mod->location), *parent_name = g_path_get_basename(parent);
  char *sibling = find_in_folder(parent, name);
  if (sibling != NULL || !g_str_equal(parent_name, "mods"))
    return sibling;
  g_autofree char *game = g_path_get_dirname(parent);
  return is_mod_named(game, name) ? g_steal_pointer(&game) : find_in_folder(game, name);
}

static char *dup_hinted_location(const KilnMod *mod, const char *name)
{
  const char *hint = kiln_json_get_string(kiln_json_get_object(mod->settings, "locations"), name, NULL);
  return hint != NULL ? g_canonicalize_filename(hint, mod->location) : NULL;
}

static char *find_outside(const KilnMod *mod, const char *name, KilnModSearch search)
{
  g_autofree char *hinted = dup_hinted_location(mod, name);
  if (hinted != NULL && g_file_test(hinted, G_FILE_TEST_EXISTS))
    return g_steal_pointer(&hinted);
  char *nearby = find_nearby(mod, name);
  return nearby == NULL && search != NULL ? search(mod, name) : nearby;
}

static KilnMod *open_dependency(Resolver *resolver, const KilnMod *mod, const char *name, GError **error)
{
  KilnMod *offered = resolver->offered != NULL ? kiln_mods_find(resolver->offered, name) : NULL;
  if (offered != NULL)
    return kiln_mod_ref(offered);

  for (guint i = 0; i < resolver->waiting->len; i++) {
    g_autoptr(GError) failure = NULL;
    KilnMod *embedded = kiln_mod_open_embedded(resolver->waiting->pdata[i], name, &failure);
    if (failure != NULL)
      g_propagate_error(error, g_error_copy(failure));
    if (embedded != NULL || failure != NULL)
      return embedded;
  }

  g_autofree char *location = find_outside(mod, name, resolver->search);
  if (location != NULL)
    return kiln_mod_open(location, error);

  g_autofree char *hinted = dup_hinted_location(mod, name);
  if (hinted != NULL)
    kiln_fail(error, mod->location, 0, _("needs the mod “%s”, which is no longer at %s"), name, hinted);
  else
    kiln_fail(error, mod->location, 0, _("needs the mod “%s”, which is not in %s nor beside it"), name,
              KILN_EMBEDDED_MODS);
  return NULL;
}

/* Whether an add-on would lay a whole game of its own over the one that is being played. */
static gboolean brings_other_game(const Resolver *resolver, const KilnMod *mod, const KilnMod *dependency)
{
  return resolver->offered != NULL && g_strcmp0(kiln_mod_get_game_name(mod), dependency->name) == 0 &&
         kiln_mod_get_game_name(dependency) == NULL &&
         !g_ptr_array_find(resolver->offered, dependency, NULL) &&
         kiln_json_get_string(dependency->settings, "start_map", NULL) != NULL;
}

static gboolean add_mod(Resolver *resolver, KilnMod *mod, GError **error);

static gboolean add_dependency(Resolver *resolver, const KilnMod *mod, const KilnDependency *dependency,
                               GError **error)
{
  const char *name = dependency->name;
  if (!kiln_path_is_safe(name))
    return kiln_fail(error, mod->location, 0, _("mod.json: each dependency must be a mod's name"));
  const KilnMod *waiting = kiln_mods_find(resolver->waiting, name);
  if (waiting != NULL) {
    g_autofree char *circle = kiln_mods_dup_circle(resolver->waiting, waiting);
    return kiln_fail(error, mod->location, 0, _("these mods depend on each other: %s"), circle);
  }

  const KilnMod *found = kiln_mods_find(resolver->stack, name);
  if (found == NULL) {
    g_autoptr(KilnMod) opened = open_dependency(resolver, mod, name, error);
    if (opened == NULL)
      return FALSE;
    if (!g_str_equal(opened->name, name))
      return kiln_fail(error, opened->location, 0, _("expected the mod “%s” but found “%s”"), name,
                       opened->name);
    if (brings_other_game(resolver, mod, opened))
      return kiln_fail(error, mod->location, 0, _("is a mod of another game, “%s”"), name);
    if (!add_mod(resolver, opened, error))
      return FALSE;
    found = opened;
  }
  if (!kiln_dependency_accepts(dependency, found->version))
    return kiln_fail(error, mod->location, 0, _("needs “%s%s” but found version %s"), name,
                     dependency->condition, found->version);
  return TRUE;
}

static gboolean add_mod(Resolver *resolver, KilnMod *mod, GError **error)
{
  if (resolver->stack->len + resolver->waiting->len >= KILN_MAX_MODS)
    return kiln_fail(error, mod->location, 0, _("more than %d mods"), KILN_MAX_MODS);

  g_ptr_array_add(resolver->waiting, mod);
  g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(mod);
  for (guint i = 0; i < dependencies->len; i++)
    if (!add_dependency(resolver, mod, &g_array_index(dependencies, KilnDependency, i), error))
      return FALSE;
  g_ptr_array_remove(resolver->waiting, mod);
  g_ptr_array_add(resolver->stack, kiln_mod_ref(mod));
  return TRUE;
}

GPtrArray *kiln_stack_resolve(const char *location, KilnModSearch search, GError **error)
{
  g_autoptr(GPtrArray) stack = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  g_autoptr(KilnMod) mod = kiln_mod_open(location, error);
  if (mod == NULL || !add_mod(&(Resolver){stack, waiting, NULL, search}, mod, error))
    return NULL;
  return g_steal_pointer(&stack);
}

gboolean kiln_stack_extend(GPtrArray *stack, const char *const *add_ons, GError **error)
{
  g_autoptr(GPtrArray) offered = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_mod_unref);
  for (; add_ons != NULL && *add_ons != NULL; add_ons++) {
    KilnMod *mod = kiln_mod_open(*add_ons, error);
    if (mod == NULL)
      return FALSE;
    g_ptr_array_add(offered, mod);
  }

  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  for (guint i = 0; i < offered->len; i++) {
    KilnMod *mod = offered->pdata[i];
    const KilnMod *present = kiln_mods_find(stack, mod->name);
    if (present != NULL && !g_str_equal(present->location, mod->location))
      return kiln_fail(error, mod->location, 0, _("a mod called “%s” is already loaded, from %s"), mod->name,
                       present->location);
    if (present == NULL && !add_mod(&(Resolver){stack, waiting, offered}, mod, error))
      return FALSE;
  }
  return TRUE;
}

char *kiln_stack_dup_missing_name(const KilnMod *mod, KilnModSearch search)
{
  g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(mod);
  for (guint i = 0; i < dependencies->len; i++) {
    const char *name = g_array_index(dependencies, KilnDependency, i).name;
    if (!kiln_path_is_safe(name))
      continue;
    g_autoptr(KilnMod) embedded = kiln_mod_open_embedded(mod, name, NULL);
    g_autofree char *location = embedded == NULL ? find_outside(mod, name, search) : NULL;
    g_autoptr(KilnMod) outside = location != NULL ? kiln_mod_open(location, NULL) : NULL;
    if (embedded == NULL && (outside == NULL || !g_str_equal(outside->name, name)))
      return g_strdup(name);
  }
  return NULL;
}
