#include "editor/project/definitions.h"

struct KilnDefinitions {
  KilnProject *project;
  KilnProblems *problems; /* Nobody reads these: the stage and the check report the same. */
  KilnTemplates *templates;
  KilnWorld *world; /* These two are NULL while they are out of date. */
  guint content_revision;
};

static void forget_all(KilnDefinitions *definitions)
{
  g_clear_pointer(&definitions->templates, kiln_templates_free);
  g_clear_pointer(&definitions->world, kiln_world_free);
  kiln_problems_clear(definitions->problems);
  definitions->content_revision = definitions->project->content_revision;
}

static void observe(const KilnChange *change, gpointer data)
{
  KilnDefinitions *definitions = data;
  gboolean is_only_change = definitions->project->content_revision == definitions->content_revision + 1;
  if (change->document == NULL || change->document->terrain != NULL || !is_only_change)
    return;

  const char *path = change->document->path;
  definitions->content_revision++;
  if (kiln_path_has_extension(path, ".lua"))
    g_clear_pointer(&definitions->world, kiln_world_free);
  else if (definitions->templates != NULL && g_str_has_prefix(path, "simulation/"))
    kiln_templates_forget(definitions->templates, path);
}

static KilnDefinitions *get_definitions(KilnProject *project)
{
  if (project->definitions == NULL) {
    project->definitions = g_new(KilnDefinitions, 1);
    *project->definitions = (KilnDefinitions){project, kiln_problems_new()};
    kiln_history_add_observer(project->history, observe, project->definitions);
  }
  if (project->definitions->content_revision != project->content_revision)
    forget_all(project->definitions);
  return project->definitions;
}

KilnTemplates *kiln_project_get_templates(KilnProject *project)
{
  KilnDefinitions *definitions = get_definitions(project);
  if (definitions->templates == NULL)
    definitions->templates = kiln_templates_new(project->vfs, definitions->problems);
  return definitions->templates;
}

const KilnWorld *kiln_project_get_described_world(KilnProject *project)
{
  KilnDefinitions *definitions = get_definitions(project);
  if (definitions->world == NULL)
    definitions->world = kiln_world_new(&(KilnWorldDesc){project->vfs, definitions->problems});
  return definitions->world;
}

void kiln_definitions_free(KilnDefinitions *definitions)
{
  if (definitions == NULL)
    return;
  kiln_history_remove_observer(definitions->project->history, definitions);
  forget_all(definitions);
  kiln_problems_unref(definitions->problems);
  g_free(definitions);
}
