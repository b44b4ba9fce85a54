#include "editor/entity/example.h"

#include "editor/project/definitions.h"

static int count_shared_start(const char *first, const char *second)
{
  int count = 0;
  while (first[count] != '\0' && first[count] == second[count])
    count++;
  return count;
}

static int compare_likeness(gconstpointer first, gconstpointer second, gpointer name)
{
  return count_shared_start(*(char *const *)second, name) - count_shared_start(*(char *const *)first, name);
}

KilnParam *kiln_subject_dup_example(KilnSubject subject, const char *component)
{
  if (kiln_subject_find_description(subject, component) != NULL)
    return NULL;

  /* Only those that can be placed are complete: a parent may leave values to its children. */
  KilnProject *project = kiln_subject_get_project(subject);
  g_autoptr(GPtrArray) names = kiln_templates_list(project->vfs, FALSE);
  g_ptr_array_sort_with_data(names, compare_likeness, (gpointer)kiln_subject_get_template_name(subject));
  for (guint i = 0; i < names->len; i++) {
    const KilnParam *values =
        kiln_templates_get(kiln_project_get_templates(project), names->pdata[i], (KilnOrigin){0});
    const KilnParam *example = kiln_param_find(values, component);
    if (kiln_param_count(example) > 0)
      return kiln_param_copy(example);
  }
  return NULL;
}
