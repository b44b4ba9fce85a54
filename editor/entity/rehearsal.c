#include "editor/entity/rehearsal.h"

#include "editor/entity/tokens.h"
#include "runtime/script/scripts.h"
#include "shared/base/number.h"
#include "shared/base/text.h"
#include "shared/formats/actor.h"
#include "shared/formats/terrain-type.h"

#define SETTINGS_FILE "editor/preview.xml"
#define MAP_FILE "maps/kiln-preview.xml"
#define ANIMATOR "PreviewAnimator"

enum {
  MAX_PROP_DEPTH = 3
};

static const char animator_script[] = "local Animator = kiln.component { name = \"" ANIMATOR
                                      "\", actions = { \"" KILN_REHEARSAL_ANIMATE "\" } }\n"
                                      "function Animator:" KILN_REHEARSAL_ANIMATE "(name)\n"
                                      "  local subject = kiln.find(\"Subject\")\n"
                                      "  if subject and kiln.has(subject, \"VisualActor\") then\n"
                                      "    kiln.play_animation(subject, tostring(name))\n"
                                      "  end\n"
                                      "end\n";

/* The entity stands in the middle, and faces south. */
#define MAP_FORMAT                                                                                           \
  "<Scenario version=\"7\" kiln=\"1\">\n"                                                                    \
  "<Terrain tilesx=\"128\" tilesz=\"128\" tilesize=\"2\" texels=\"1\" minheight=\"0\" maxheight=\"16\">"     \
  "<Layer id=\"ground\" type=\"%s\"/></Terrain>\n"                                                           \
  "<Environment>"                                                                                            \
  "<SunElevation angle=\"0.75\"/><SunRotation angle=\"1.2\"/>%s"                                             \
  "%s</Environment>\n"                                                                                       \
  "<Entities>\n"                                                                                             \
  "<Entity uid=\"1\" name=\"Subject\"><Template>%s</Template><Player>1</Player>"                             \
  "<Position x=\"128\" z=\"128\"/><Orientation y=\"3.1\"/></Entity>\n"                                       \
  "<Entity uid=\"2\"><Template>" CREW_TEMPLATE "</Template><Position x=\"1\" z=\"1\"/></Entity>\n"           \
  "</Entities>\n</Scenario>\n"
#define CREW_TEMPLATE "special/kiln-preview-crew"
#define DAY                                                                                                  \
  "<SunColor r=\"0.8\" g=\"0.75\" b=\"0.64\"/><AmbientColor r=\"0.52\" g=\"0.56\" b=\"0.64\"/>"              \
  "<Fog><FogFactor>0.004</FogFactor><FogThickness>0</FogThickness><FogColor r=\"0.76\" g=\"0.86\" "          \
  "b=\"0.95\"/></Fog>"
#define DUSK                                                                                                 \
  "<SunColor r=\"0.1\" g=\"0.1\" b=\"0.16\"/><AmbientColor r=\"0.16\" g=\"0.18\" b=\"0.28\"/>"               \
  "<Fog><FogFactor>0.012</FogFactor><FogThickness>0</FogThickness><FogColor r=\"0.1\" g=\"0.12\" "           \
  "b=\"0.2\"/></Fog>"
#define SEA "<Water><WaterBody><Height>8</Height></WaterBody></Water>"

static void add_file(GHashTable *files, const char *path, char *text)
{
  g_hash_table_insert(files, g_strdup(path), g_bytes_new_take(text, strlen(text)));
}

/* Failing the wanted one, the first whose name starts with it, or else the first of all. */
static char *dup_ground(KilnVfs *vfs, const char *wanted)
{
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  if (g_hash_table_contains(types, wanted))
    return g_strdup(wanted);
  g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(types), (GCompareFunc)strcmp);
  for (const GList *each = names; each != NULL; each = each->next)
    if (g_str_has_prefix(each->data, wanted))
      return g_strdup(each->data);
  return g_strdup(names != NULL ? names->data : wanted);
}

static void add_map(GHashTable *files, KilnVfs *vfs, const char *name, const KilnParam *values,
                    const char *ground, gboolean is_dusk)
{
  g_autofree char *type = dup_ground(vfs, ground != NULL ? ground : "grass");
  g_autofree char *safe_type = g_markup_escape_text(type, -1), *safe_name = g_markup_escape_text(name, -1);
  gboolean floats = kiln_text_is_true(kiln_param_get(values, "Position/Floating", NULL));
  add_file(files, MAP_FILE,
           g_strdup_printf(MAP_FORMAT, safe_type, is_dusk ? DUSK : DAY, floats ? SEA : "", safe_name));
}

/* The director is named after its file. */
static gboolean add_crew(GHashTable *files, KilnVfs *vfs, const char *director_file, GError **error)
{
  g_autofree char *director = director_file != NULL ? kiln_path_dup_stem(director_file) : NULL;
  g_autofree char *element = director != NULL ? g_markup_printf_escaped("<%s/>", director) : g_strdup("");
  add_file(files, KILN_COMPONENT_FOLDER ANIMATOR ".lua", g_strdup(animator_script));
  add_file(files, KILN_TEMPLATE_FOLDER CREW_TEMPLATE ".xml",
           g_strconcat("<Entity><" ANIMATOR "/>", element, "</Entity>", NULL));
  if (director == NULL)
    return TRUE;
  GBytes *script = kiln_vfs_read(vfs, director_file, error);
  if (script != NULL)
    g_hash_table_insert(files, g_strconcat(KILN_COMPONENT_FOLDER, director, ".lua", NULL), script);
  return script != NULL;
}

static gboolean has_any(const KilnParam *values, const char *components)
{
  g_auto(GStrv) names = kiln_tokens_split(components != NULL ? components : "");
  for (char **name = names; *name != NULL; name++)
    if (kiln_param_find(values, *name) != NULL)
      return TRUE;
  return *names == NULL;
}

static void read_scenes(KilnRehearsal *rehearsal, const KilnXml *settings, const KilnParam *values)
{
  const char *target = kiln_xml_attribute(settings, kiln_xml_root(settings), "target");
  if (target != NULL)
    rehearsal->target = g_intern_string(target);
  KILN_XML_FOREACH (node, settings, kiln_xml_root(settings)) {
    KilnRehearsalScene scene = {
        g_intern_string(kiln_xml_attribute(settings, node, "action")),
        g_intern_string(kiln_xml_attribute(settings, node, "help")),
        (float)kiln_xml_number(settings, node, "radius", 0, rehearsal->level->problems)};
    if (scene.action != NULL && has_any(values, kiln_xml_attribute(settings, node, "needs")))
      g_array_append_val(rehearsal->scenes, scene);
  }
}

static void add_animations(GPtrArray *names, KilnActors *actors, KilnReference reference, int depth);

static void add_variant_animations(GPtrArray *names, KilnActors *actors, const KilnVariant *variant,
                                   int depth)
{
  for (guint i = 0; i < variant->animations->len; i++) {
    const char *name = g_array_index(variant->animations, KilnActorAnimation, i).name;
    if (!g_ptr_array_find(names, name, NULL))
      g_ptr_array_add(names, (gpointer)name);
  }

  /* A rider's actor may hold no more than props. */
  for (guint i = 0; names->len == 0 && depth < MAX_PROP_DEPTH && i < variant->props->len; i++)
    add_animations(names, actors, g_array_index(variant->props, KilnActorProp, i).actor, depth + 1);
}

static void add_animations(GPtrArray *names, KilnActors *actors, KilnReference reference, int depth)
{
  const KilnActor *actor = reference.path != NULL ? kiln_actors_get(actors, reference) : NULL;
  for (guint i = 0; actor != NULL && i < actor->groups->len; i++) {
    const GPtrArray *group = actor->groups->pdata[i];
    for (guint n = 0; n < group->len; n++)
      add_variant_animations(names, actors, group->pdata[n], depth);
  }
}

static void read_look(KilnRehearsal *rehearsal, const KilnParam *values, gboolean draws_lights)
{
  g_auto(GStrv) phenotypes = kiln_tokens_split(kiln_param_get(values, "Identity/Phenotype", ""));
  g_autoptr(GString) name = g_string_new(kiln_param_get(values, "VisualActor/Actor", ""));
  kiln_string_replace(name, "{phenotype}", *phenotypes != NULL ? *phenotypes : "default");
  g_autoptr(KilnProblems) unheard = kiln_problems_new();
  g_autoptr(KilnActors) actors = kiln_actors_new(rehearsal->level->vfs, unheard);
  add_animations(rehearsal->animations, actors,
                 (KilnReference){kiln_path_intern(KILN_ACTOR_FOLDER, name->str)}, 0);
  g_ptr_array_sort(rehearsal->animations, kiln_compare_strings);
  gboolean has_light = kiln_param_find(values, "Light") != NULL;
  if ((name->len == 0 && !has_light) || kiln_param_find(values, "Position") == NULL)
    rehearsal->remark = _("Give it a Position and a VisualActor with an actor to see it here");
  else if (has_light && !draws_lights)
    rehearsal->remark = _("Its light does not show, as Point Lights are off at this quality");
}

KilnRehearsal *kiln_rehearsal_load(KilnVfs *vfs, const char *template_name, gboolean draws_lights,
                                   GError **error)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  g_autoptr(KilnTemplates) templates = kiln_templates_new(vfs, problems);
  g_autoptr(GError) fault = NULL;
  kiln_templates_get_layers(templates, template_name, &fault);
  g_autoptr(KilnXml) settings = fault == NULL && kiln_vfs_exists(vfs, SETTINGS_FILE)
                                    ? kiln_xml_load(vfs, SETTINGS_FILE, "Preview", &fault)
                                    : NULL;
  if (fault != NULL) {
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
  }

  const KilnParam *values = kiln_templates_get(templates, template_name, (KilnOrigin){0});
  const char *ground =
      settings != NULL ? kiln_xml_attribute(settings, kiln_xml_root(settings), "ground") : NULL;
  const char *director =
      settings != NULL ? kiln_xml_attribute(settings, kiln_xml_root(settings), "director") : NULL;
  g_autoptr(GHashTable) files = kiln_file_set_new();
  add_map(files, vfs, template_name, values, ground,
          draws_lights && kiln_param_find(values, "Light") != NULL);
  if (!add_crew(files, vfs, director, error))
    return NULL;
  g_autoptr(KilnVfs) stack = kiln_vfs_snapshot_with(vfs, files);
  KilnLevel *level = kiln_level_load(stack, MAP_FILE, 1, problems, error);
  if (level == NULL)
    return NULL;

  KilnRehearsal *rehearsal = g_new(KilnRehearsal, 1);
  *rehearsal =
      (KilnRehearsal){level, g_array_new(FALSE, FALSE, sizeof(KilnRehearsalScene)), g_ptr_array_new(), ""};
  if (director != NULL)
    read_scenes(rehearsal, settings, values);
  read_look(rehearsal, values, draws_lights);
  return rehearsal;
}

void kiln_rehearsal_free(KilnRehearsal *rehearsal)
{
  if (rehearsal == NULL)
    return;
  kiln_level_free(rehearsal->level);
  g_array_unref(rehearsal->scenes);
  g_ptr_array_unref(rehearsal->animations);
  g_free(rehearsal);
}
