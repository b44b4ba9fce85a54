#include "shared/vfs/add-ons.h"

#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/vfs/dependency.h"
#include "shared/vfs/path.h"

static void forget_flaw(KilnAddOn *add_on)
{
  add_on->flaw = KILN_ADD_ON_IS_SOUND;
  g_clear_pointer(&add_on->message, g_free);
  g_clear_pointer(&add_on->culprit, g_free);
  g_clear_pointer(&add_on->condition, g_free);
  g_clear_pointer(&add_on->found, g_free);
}

static void add_on_free(gpointer data)
{
  KilnAddOn *add_on = data;
  forget_flaw(add_on);
  g_clear_pointer(&add_on->mod, kiln_mod_unref);
  g_free(add_on->name);
  g_free(add_on->location);
  g_free(add_on);
}

/* Takes `message`. The first flaw stays. */
static void set_flaw(KilnAddOn *add_on, KilnAddOnFlaw flaw, const char *culprit, char *message)
{
  if (add_on->flaw != KILN_ADD_ON_IS_SOUND) {
    g_free(message);
    return;
  }
  add_on->flaw = flaw;
  add_on->culprit = g_strdup(culprit);
  add_on->message = message;
}

static KilnAddOn *open_add_on(const char *location)
{
  g_autoptr(GError) error = NULL;
  KilnAddOn *add_on = g_new0(KilnAddOn, 1);
  add_on->location = g_strdup(location);
  add_on->is_on = TRUE;
  add_on->mod = kiln_mod_open(location, &error);
  add_on->name = add_on->mod != NULL ? g_strdup(add_on->mod->name) : g_filename_display_basename(location);
  if (add_on->mod != NULL)
    return add_on;

  KilnOrigin origin = kiln_error_get_origin(error);
  origin.path = origin.line > 0 ? kiln_path_get_name(origin.path) : NULL;
  g_autofree char *message = kiln_origin_format(origin, kiln_error_get_text(error));
  set_flaw(add_on, KILN_ADD_ON_IS_UNUSABLE, NULL, g_utf8_make_valid(message, -1));
  return add_on;
}

KilnAddOn *kiln_add_ons_find(const GPtrArray *add_ons, const char *name)
{
  for (guint i = 0; i < add_ons->len; i++)
    if (g_str_equal(((KilnAddOn *)add_ons->pdata[i])->name, name))
      return add_ons->pdata[i];
  return NULL;
}

void kiln_add_ons_put(GPtrArray *add_ons, KilnMod *mod)
{
  KilnAddOn *add_on = g_new(KilnAddOn, 1);
  *add_on = (KilnAddOn){g_strdup(mod->name), g_strdup(mod->location), kiln_mod_ref(mod), .is_on = TRUE};
  g_ptr_array_remove(add_ons, kiln_add_ons_find(add_ons, mod->name));
  g_ptr_array_add(add_ons, add_on);
}

static gboolean supersedes(const KilnAddOn *add_on, const KilnAddOn *namesake)
{
  if (add_on->mod == NULL || namesake->mod == NULL)
    return namesake->mod == NULL;
  return kiln_compare_versions(add_on->mod->version, namesake->mod->version) >= 0;
}

static void scan_folder(GPtrArray *add_ons, const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) locations = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
    g_autofree char *location = g_build_filename(folder, name, NULL);
    gboolean is_archive = kiln_path_has_extension(name, ".kiln") || kiln_path_has_extension(name, ".zip");
    if (name[0] != '.' && (is_archive || g_file_test(location, G_FILE_TEST_IS_DIR)))
      g_ptr_array_add(locations, g_steal_pointer(&location));
  }
  g_ptr_array_sort(locations, kiln_compare_strings);

  for (guint i = 0; i < locations->len; i++) {
    KilnAddOn *add_on = open_add_on(locations->pdata[i]);
    KilnAddOn *namesake = kiln_add_ons_find(add_ons, add_on->name);
    g_ptr_array_add(add_ons, add_on);
    if (namesake != NULL)
      g_ptr_array_remove(add_ons, supersedes(add_on, namesake) ? namesake : add_on);
  }
}

GPtrArray *kiln_add_ons_scan(const char *const *folders)
{
  GPtrArray *add_ons = g_ptr_array_new_with_free_func(add_on_free);
  for (; *folders != NULL; folders++)
    scan_folder(add_ons, *folders);
  kiln_add_ons_choose(add_ons, NULL);
  return add_ons;
}

static int compare_names(gconstpointer first, gconstpointer second)
{
  return strcmp((*(KilnAddOn *const *)first)->name, (*(KilnAddOn *const *)second)->name);
}

/* Judging then puts each in front of the first that needs it, in the order of that one's dependencies. So
 * a mod's dependencies lie as they did in its maker's editor. */
static void move_needed_to_end(GPtrArray *add_ons)
{
  g_autoptr(GHashTable) needed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < add_ons->len; i++) {
    const KilnMod *mod = ((const KilnAddOn *)add_ons->pdata[i])->mod;
    g_autoptr(GArray) dependencies = mod != NULL ? kiln_mod_list_dependencies(mod) : NULL;
    for (guint n = 0; dependencies != NULL && n < dependencies->len; n++)
      g_hash_table_add(needed, g_strdup(g_array_index(dependencies, KilnDependency, n).name));
  }
  for (guint i = 0, n_unseen = add_ons->len; n_unseen > 0; n_unseen--) {
    if (g_hash_table_contains(needed, ((const KilnAddOn *)add_ons->pdata[i])->name))
      g_ptr_array_add(add_ons, g_ptr_array_steal_index(add_ons, i));
    else
      i++;
  }
}

void kiln_add_ons_choose(GPtrArray *add_ons, JsonArray *choices)
{
  g_ptr_array_sort(add_ons, compare_names);
  move_needed_to_end(add_ons);
  for (guint i = 0; i < add_ons->len; i++)
    ((KilnAddOn *)add_ons->pdata[i])->is_on = TRUE;

  guint n_placed = 0, index;
  for (guint i = 0; choices != NULL && i < json_array_get_length(choices); i++) {
    JsonNode *element = json_array_get_element(choices, i);
    JsonObject *choice = JSON_NODE_HOLDS_OBJECT(element) ? json_node_get_object(element) : NULL;
    KilnAddOn *add_on = kiln_add_ons_find(add_ons, kiln_json_get_string(choice, "name", ""));
    if (add_on == NULL || !g_ptr_array_find(add_ons, add_on, &index) || index < n_placed)
      continue;
    add_on->is_on = kiln_json_get_boolean(choice, "enabled", TRUE);
    g_ptr_array_insert(add_ons, (int)n_placed++, g_ptr_array_steal_index(add_ons, index));
  }
}

typedef struct {
  const GPtrArray *add_ons, *stack;
  GPtrArray *chain;  /* The KilnMod of each add-on that waits for the verdict on another. */
  GPtrArray *judged; /* KilnAddOn, each after those that it needs. */
  guint n_mounted;
} Judge;

static void judge_add_on(Judge *judge, KilnAddOn *add_on);

static void mark_circle(Judge *judge, const KilnMod *first)
{
  g_autofree char *circle = kiln_mods_dup_circle(judge->chain, first);
  guint start = 0;
  g_ptr_array_find(judge->chain, first, &start);
  for (guint i = start; i < judge->chain->len; i++)
    set_flaw(kiln_add_ons_find(judge->add_ons, ((const KilnMod *)judge->chain->pdata[i])->name),
             KILN_ADD_ON_IS_IN_CIRCLE, circle,
             g_strdup_printf(_("these mods depend on each other: %s"), circle));
}

static void judge_dependency(Judge *judge, KilnAddOn *add_on, const KilnDependency *dependency)
{
  const char *name = dependency->name;
  const KilnMod *mod = kiln_mods_find(judge->stack, name);
  KilnAddOn *other = mod == NULL ? kiln_add_ons_find(judge->add_ons, name) : NULL;
  mod = other != NULL ? other->mod : mod;
  if (mod == NULL) {
    set_flaw(add_on, KILN_ADD_ON_NEEDS_MISSING, name,
             g_strdup_printf(_("needs the mod “%s”, which is not installed"), name));
    return;
  }
  if (g_ptr_array_find(judge->chain, mod, NULL)) {
    mark_circle(judge, mod);
    return;
  }
  if (add_on->flaw == KILN_ADD_ON_IS_SOUND && !kiln_dependency_accepts(dependency, mod->version)) {
    set_flaw(
        add_on, KILN_ADD_ON_NEEDS_VERSION, name,
        g_strdup_printf(_("needs “%s%s” but found version %s"), name, dependency->condition, mod->version));
    add_on->condition = g_strdup(dependency->condition);
    add_on->found = g_strdup(mod->version);
  }
  if (other == NULL)
    return;

  judge_add_on(judge, other);
  if (other->flaw != KILN_ADD_ON_IS_SOUND)
    set_flaw(add_on, KILN_ADD_ON_NEEDS_FLAWED, name,
             g_strdup_printf(_("needs the mod “%s”, which cannot be loaded"), name));
  else if (add_on->is_on && !other->is_on)
    set_flaw(add_on, KILN_ADD_ON_NEEDS_SWITCHED_OFF, name,
             g_strdup_printf(_("needs the mod “%s”, which is switched off"), name));
}

static void judge_add_on(Judge *judge, KilnAddOn *add_on)
{
  if (g_ptr_array_find(judge->judged, add_on, NULL))
    return;
  if (add_on->mod != NULL) {
    forget_flaw(add_on);
    if (kiln_mods_find(judge->stack, add_on->name) != NULL)
      set_flaw(add_on, KILN_ADD_ON_IS_UNUSABLE, NULL,
               g_strdup_printf(_("a mod called “%s” is already loaded"), add_on->name));

    g_autoptr(GArray) dependencies = kiln_mod_list_dependencies(add_on->mod);
    g_ptr_array_add(judge->chain, add_on->mod);
    for (guint i = 0; i < dependencies->len; i++)
      judge_dependency(judge, add_on, &g_array_index(dependencies, KilnDependency, i));
    g_ptr_array_remove(judge->chain, add_on->mod);
  }
  if (add_on->is_on && add_on->flaw == KILN_ADD_ON_IS_SOUND && ++judge->n_mounted > KILN_MAX_MODS)
    set_flaw(add_on, KILN_ADD_ON_IS_UNUSABLE, NULL, g_strdup_printf(_("more than %d mods"), KILN_MAX_MODS));
  g_ptr_array_add(judge->judged, add_on);
}

void kiln_add_ons_judge(GPtrArray *add_ons, const GPtrArray *stack)
{
  g_autoptr(GPtrArray) chain = g_ptr_array_new();
  g_autoptr(GPtrArray) judged = g_ptr_array_new();
  Judge judge = {add_ons, stack, chain, judged, stack->len};
  for (guint i = 0; i < add_ons->len; i++)
    judge_add_on(&judge, add_ons->pdata[i]);
  for (guint i = 0; i < add_ons->len; i++)
    add_ons->pdata[i] = judged->pdata[i];
}

void kiln_add_ons_mount(const GPtrArray *add_ons, GPtrArray *stack)
{
  for (guint i = 0; i < add_ons->len; i++) {
    const KilnAddOn *add_on = add_ons->pdata[i];
    if (add_on->is_on && add_on->flaw == KILN_ADD_ON_IS_SOUND)
      g_ptr_array_add(stack, kiln_mod_ref(add_on->mod));
  }
}
