/* kiln show: facts about a map, a template or an actor, as one JSON object. */
#include "editor/cli/cli.h"
#include "runtime/render/model.h"
#include "shared/base/number.h"
#include "shared/schema/templates.h"
#include "shared/terrain/surface.h"

typedef struct {
  double metres[2]; /* East and north. */
} Point;

/* json-glib prints 17 digits, so numbers are written here, to the five decimals that files keep. */
static void print_numbers(const char *key, const double *values, guint count, const char *ending)
{
  printf("  \"%s\": [", key);
  for (guint i = 0; i < count; i++)
    printf("%s%s", i > 0 ? ", " : "", kiln_number_format(values[i]).text);
  printf("]%s\n", ending);
}

static void print_number(const char *key, double value)
{
  printf("  \"%s\": %s,\n", key, kiln_number_format(value).text);
}

static gboolean show_map(KilnVfs *vfs, const char *path, const GArray *points, GError **error)
{
  g_autoptr(KilnDocument) map = kiln_document_load_map(vfs, path, error);
  if (map == NULL)
    return FALSE;

  const KilnTerrain *terrain = map->terrain;
  guint n_entities = 0;
  KILN_XML_FOREACH (node, map->xml, kiln_map_get_entities(map->xml))
    n_entities += kiln_xml_is(map->xml, node, "Entity");
  g_autofree double *heights = g_new(double, points->len + 1);
  for (guint i = 0; i < points->len; i++)
    heights[i] = kiln_terrain_height_at(terrain, g_array_index(points, Point, i).metres[0],
                                        g_array_index(points, Point, i).metres[1]);

  puts("{");
  print_numbers("tiles", (double[]){terrain->shape.tiles_x, terrain->shape.tiles_z}, 2, ",");
  print_number("tile_size", terrain->shape.tile_size);
  print_number("entities", n_entities);
  print_number("layers", terrain->layers->len);
  print_number("min_height", terrain->shape.min_height + terrain->lowest * terrain->shape.height_step);
  print_number("max_height", terrain->shape.min_height + terrain->highest * terrain->shape.height_step);
  print_numbers("heights", heights, points->len, "\n}");
  return TRUE;
}

static void add_value(const char *path, const KilnParam *param, gpointer report)
{
  json_object_set_string_member(json_object_get_object_member(report, "values"), path, param->value);
  json_object_set_string_member(json_object_get_object_member(report, "origins"), path, param->origin.path);
}

static void show_template(KilnVfs *vfs, const char *name, KilnProblems *problems)
{
  g_autoptr(KilnTemplates) templates = kiln_templates_new(vfs, problems);
  const KilnParam *values = kiln_templates_get(templates, name, (KilnOrigin){0});
  if (values == NULL)
    return;

  g_autoptr(JsonObject) report = json_object_new();
  json_object_set_object_member(report, "values", json_object_new());
  json_object_set_object_member(report, "origins", json_object_new());
  kiln_param_visit_values(values, add_value, report);
  g_autofree char *text = kiln_json_format(report);
  fputs(text, stdout);
}

/* Those of every variant, as JSON. */
static char *dup_animation_names(const KilnActor *actor)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_autoptr(JsonArray) names = json_array_new();
  for (guint i = 0; i < actor->groups->len; i++) {
    const GPtrArray *group = actor->groups->pdata[i];
    for (guint v = 0; v < group->len; v++) {
      const GArray *animations = ((const KilnVariant *)group->pdata[v])->animations;
      for (guint n = 0; n < animations->len; n++)
        if (g_hash_table_add(seen, (gpointer)g_array_index(animations, KilnActorAnimation, n).name))
          json_array_add_string_element(names, g_array_index(animations, KilnActorAnimation, n).name);
    }
  }
  g_autoptr(JsonNode) node = json_node_init_array(json_node_alloc(), names);
  return json_to_string(node, FALSE);
}

static void print_actor(const KilnModel *model)
{
  guint n_bones = 0;
  for (guint i = 0; i < model->n_parts; i++)
    if (model->parts[i].mesh != NULL)
      n_bones = MAX(n_bones, model->parts[i].mesh->n_bones);

  g_autofree char *animations = dup_animation_names(model->parts[0].source.actor);
  puts("{");
  print_number("triangles", model->n_triangles);
  print_number("bones", n_bones);
  printf("  \"animations\": %s,\n  \"bounds\": [", animations);
  const vec3s corners[] = {model->bounds.min, model->bounds.max};
  for (int i = 0; i < 2; i++)
    printf("[%s, %s, %s]%s", kiln_number_format(corners[i].x).text, kiln_number_format(corners[i].y).text,
           kiln_number_format(corners[i].z).text, i == 0 ? ", " : "]\n}\n");
}

static void show_actor(KilnProject *project, const char *path)
{
  KilnModels *models = kiln_models_new(project->vfs, project->assets, project->art_problems);
  KilnModel *model = kiln_models_get(
      models, &(KilnVisual){.actor.path = g_intern_string(path), .animation = g_intern_static_string("idle")},
      TRUE);
  while (!kiln_models_prepare(models, model))
    kiln_assets_wait(project->assets, G_TIME_SPAN_SECOND);
  if (kiln_problems_count(project->art_problems, KILN_SEVERITY_ERROR) == 0)
    print_actor(model);
  kiln_models_free(models);
}

int kiln_cli_show(int argc, char **argv)
{
  g_auto(GStrv) places = NULL;
  const GOptionEntry entries[] = {
      {"at", 0, 0, G_OPTION_ARG_STRING_ARRAY, &places, _("Give a map's height here; may be repeated"), "X,Z"},
      {NULL}};
  g_autoptr(GOptionContext) context = kiln_cli_context_new(
      "show", "PROJECT PATH", _("Describes a map, a template or an actor as JSON."), entries);
  if (!kiln_cli_parse(context, &argc, &argv, 2, 2))
    return KILN_EXIT_USAGE;

  g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(Point));
  for (char **place = places; place != NULL && *place != NULL; place++) {
    Point point;
    if (!kiln_numbers_parse(*place, ',', point.metres, 2))
      return kiln_cli_wrong_call(_("--at takes two numbers: X,Z"));
    g_array_append_val(points, point);
  }

  g_autoptr(GError) error = NULL;
  g_autoptr(KilnProject) project = kiln_project_open(argv[1], &error);
  if (project == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  if (kiln_path_is_map(argv[2]))
    return show_map(project->vfs, argv[2], points, &error) ? EXIT_SUCCESS
                                                           : kiln_report_failure(error, KILN_EXIT_INPUT);

  g_autofree char *name = kiln_cli_dup_portrait_name(project->vfs, argv[2], &error);
  if (name == NULL)
    return kiln_report_failure(error, KILN_EXIT_INPUT);
  if (g_str_has_prefix(name, KILN_SCENERY_PREFIX))
    show_actor(project, argv[2]);
  else
    show_template(project->vfs, name, project->art_problems);
  return kiln_cli_report_problems(project->art_problems);
}
