#include "runtime/mapgen/mapgen.h"

#include "runtime/base/builtin.h"
#include "runtime/mapgen/generator.h"
#include "shared/formats/terrain-type.h"

/* For the whole map. A script's top level gets the usual, smaller budget when it is only described. */
#define MAX_INSTRUCTIONS 1000000000

/* Placers, painters, constraints and scattering. */
#define LIBRARY "map-library.lua"

static const KilnGeneratedEnvironment clear_day = {
    .sun_colour = {0.74, 0.68, 0.54},
    .ambient_colour = {0.52, 0.56, 0.66},
    .fog_colour = {0.76, 0.87, 0.96},
    .water_colour = {0.1, 0.42, 0.62},
    .water_tint = {0.3, 0.8, 0.78},
    .sun_elevation = 0.52,
    .sun_rotation = 0.95,
    .fog_density = 0,
    .fog_transparency = 0.15,
    .water_murkiness = 0.55,
};

gboolean kiln_path_is_map_script(const char *path)
{
  return g_str_has_prefix(path, "maps/") && kiln_path_has_extension(path, ".lua");
}

GPtrArray *kiln_mapgen_list(KilnVfs *vfs)
{
  GPtrArray *paths = kiln_vfs_list(vfs, KILN_MAP_SCRIPT_FOLDER, ".lua");
  for (guint i = paths->len; i > 0; i--)
    if (strchr((const char *)paths->pdata[i - 1] + strlen(KILN_MAP_SCRIPT_FOLDER), '/') != NULL)
      g_ptr_array_remove_index(paths, i - 1);
  return paths;
}

static KilnGenerator *generator_new(KilnVfs *vfs, guint64 seed, GPtrArray *log, gint64 max_instructions)
{
  KilnGenerator *generator = g_new0(KilnGenerator, 1);
  generator->vfs = vfs;
  generator->random_state = seed;
  generator->template_problems = kiln_problems_new();
  generator->templates = kiln_templates_new(vfs, generator->template_problems);
  generator->ground_types = kiln_terrain_types_index(vfs);
  generator->good_templates = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  generator->entity_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  generator->layers = g_array_new(FALSE, FALSE, sizeof(KilnGeneratedLayer));
  generator->environment = clear_day;
  generator->entities = g_string_new(NULL);
  generator->sandbox = kiln_sandbox_new(&(KilnSandboxDesc){.vfs = vfs,
                                                           .owner = generator,
                                                           .random_state = &generator->random_state,
                                                           .log = log,
                                                           .max_instructions = max_instructions});
  return generator;
}

static void generator_free(KilnGenerator *generator)
{
  kiln_sandbox_free(generator->sandbox);
  for (int i = 0; i < generator->n_tile_layers; i++) {
    g_free(generator->tile_layers[i].grid);
    g_free(generator->tile_layers[i].set);
  }
  g_string_free(generator->entities, TRUE);
  g_array_unref(generator->layers);
  g_hash_table_unref(generator->entity_names);
  g_hash_table_unref(generator->good_templates);
  g_hash_table_unref(generator->ground_types);
  kiln_templates_free(generator->templates);
  kiln_problems_unref(generator->template_problems);
  g_free(generator);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnGenerator, generator_free)

/* Its name is not that of a file, so an error inside it is placed at the script's call. */
static void open_library(lua_State *lua)
{
  GBytes *source = kiln_builtin_read("lua/" LIBRARY);
  int status =
      luaL_loadbufferx(lua, g_bytes_get_data(source, NULL), g_bytes_get_size(source), "=" LIBRARY, "t");
  g_bytes_unref(source);
  if (status != LUA_OK)
    lua_error(lua);
  lua_call(lua, 0, 0);
}

typedef struct {
  const char *path;
  gboolean generates;
  char **label, **help;
  int generate_line; /* Where the function starts; 0 unless the script returned what it should. */
} Visit;

static void copy_text(lua_State *lua, int index, char **text)
{
  if (text != NULL)
    *text = g_utf8_make_valid(lua_isnil(lua, index) ? "" : lua_tostring(lua, index), -1);
}

static void visit_script(lua_State *lua, gpointer data)
{
  Visit *visit = data;
  kiln_generator_offer_fields(lua);
  kiln_generator_offer_map(lua);
  kiln_generator_offer_tiles(lua);
  open_library(lua);
  kiln_sandbox_run_file(lua, visit->path);

  int script = lua_gettop(lua);
  if (!lua_istable(lua, script))
    return;
  int label_type = lua_getfield(lua, script, "label");
  int help_type = lua_getfield(lua, script, "help");
  int generate_type = lua_getfield(lua, script, "generate");
  if (label_type != LUA_TSTRING || (help_type != LUA_TSTRING && help_type != LUA_TNIL) ||
      generate_type != LUA_TFUNCTION)
    return;
  copy_text(lua, script + 1, visit->label);
  copy_text(lua, script + 2, visit->help);

  lua_Debug function;
  lua_pushvalue(lua, -1);
  lua_getinfo(lua, ">S", &function);
  gboolean is_in_script = function.source[0] == '@' && g_str_equal(function.source + 1, visit->path);
  visit->generate_line = is_in_script ? MAX(function.linedefined, 1) : 1;
  if (visit->generates)
    lua_call(lua, 0, 0);
}

static gboolean run_script(KilnGenerator *generator, Visit *visit, GError **error)
{
  if (!kiln_path_is_map_script(visit->path))
    return kiln_fail(error, visit->path, 0, _("a map script is a .lua file under maps/"));
  if (!kiln_sandbox_run(generator->sandbox, visit_script, visit, error))
    return FALSE;
  return visit->generate_line > 0 ||
         kiln_fail(
             error, visit->path, 1,
             _("a map script must return { label = \"…\", help = \"…\", generate = function() … end }"));
}

gboolean kiln_mapgen_describe(KilnVfs *vfs, const char *script_path, char **label, char **help,
                              GError **error)
{
  g_autoptr(KilnGenerator) generator = generator_new(vfs, 0, NULL, 0);
  return run_script(generator, &(Visit){.path = script_path, .label = label, .help = help}, error);
}

GHashTable *kiln_mapgen_run(KilnVfs *vfs, const char *script_path, guint64 seed, const char *map_path,
                            GPtrArray *log, GError **error)
{
  g_autoptr(KilnGenerator) generator = generator_new(vfs, seed, log, MAX_INSTRUCTIONS);
  Visit visit = {.path = script_path, .generates = TRUE};
  if (!run_script(generator, &visit, error))
    return NULL;
  if (generator->heights == NULL) {
    kiln_fail(error, script_path, visit.generate_line, _("generate made no map; it must call kiln.create"));
    return NULL;
  }

  g_autofree char *remark =
      g_strdup_printf("Generated by %s with seed %" G_GUINT64_FORMAT, script_path, seed);
  return kiln_generator_dup_files(generator, map_path, remark);
}
