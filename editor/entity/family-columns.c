#include "editor/entity/family-columns.h"

#include "editor/project/definitions.h"

#define NAME_PATH "Identity/GenericName"

enum {
  MOST_COLUMNS = 12,
  MOST_SAMPLES = 40,
  FEW_FIELDS = 6,   /* All the numbers of so small a component are shown, though no member changes them. */
  LEAST_VARIETY = 3 /* Of a number in any other component. */
};

/* Columns come in this order. */
typedef enum {
  RANK_OWN,
  RANK_OTHER_NUMBER,
  RANK_OWN_TEXT,
  RANK_NONE
} Rank;

typedef struct {
  KilnProject *project;
  const GPtrArray *members;
  GPtrArray *ranked[RANK_NONE];
} Survey;

typedef struct {
  const KilnDescription *description;
  gboolean is_own;
  guint variety; /* Of all its numbers. */
} Component;

static gboolean is_number(const KilnField *field)
{
  return field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER;
}

static const char *get_path(const KilnDescription *description, const KilnField *field)
{
  g_autofree char *path = g_strconcat(description->name, "/", field->key, NULL);
  return g_intern_string(path);
}

static Rank rank_field(const Survey *survey, const Component *component, const KilnField *field)
{
  guint variety =
      kiln_templates_count_variety(survey->project, survey->members, get_path(component->description, field));
  if (!component->is_own)
    return is_number(field) && variety >= LEAST_VARIETY ? RANK_OTHER_NUMBER : RANK_NONE;
  if (is_number(field) && component->description->n_fields <= FEW_FIELDS)
    return RANK_OWN;
  if (variety < 2 || field->type == KILN_FIELD_FILE)
    return RANK_NONE;
  return field->type == KILN_FIELD_TEXT && field->syntax == KILN_SYNTAX_NONE ? RANK_OWN_TEXT : RANK_OWN;
}

static const KilnParam *get_values(KilnProject *project, const char *name)
{
  return kiln_subject_get_values(kiln_subject_of_template(project, name));
}

static gboolean is_inherited(KilnProject *project, const char *name, const char *component)
{
  const GArray *layers = kiln_templates_get_layers(kiln_project_get_templates(project), name, NULL);
  for (guint i = 0; i < layers->len; i++) {
    g_autofree char *layer = kiln_template_dup_name(g_array_index(layers, KilnTemplateLayer, i).path);
    if (layer != NULL && !g_str_equal(layer, name) &&
        kiln_param_find(get_values(project, layer), component) != NULL)
      return TRUE;
  }
  return FALSE;
}

static Component describe(const Survey *survey, const char *ancestor, const KilnDescription *description)
{
  Component component = {description,
                         kiln_param_find(get_values(survey->project, ancestor), description->name) != NULL &&
                             !is_inherited(survey->project, ancestor, description->name)};
  for (const KilnField *field = description->fields; field < description->fields + description->n_fields;
       field++)
    if (is_number(field))
      component.variety +=
          kiln_templates_count_variety(survey->project, survey->members, get_path(description, field));
  return component;
}

static int compare_varieties(gconstpointer first, gconstpointer second)
{
  return (int)((const Component *)second)->variety - (int)((const Component *)first)->variety;
}

/* The Lua components of a sample of the members, starting with those that differ most. */
static GArray *list_components(const Survey *survey, const char *ancestor)
{
  GArray *components = g_array_new(FALSE, FALSE, sizeof(Component));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  const KilnWorld *world = kiln_project_get_described_world(survey->project);
  for (guint i = 0; i < survey->members->len; i += survey->members->len / MOST_SAMPLES + 1) {
    const KilnParam *values = get_values(survey->project, survey->members->pdata[i]);
    for (guint n = 0; n < kiln_param_count(values); n++) {
      const KilnDescription *description =
          kiln_world_find_description(world, ((const KilnParam *)values->children->pdata[n])->name);
      if (description == NULL || description->script == NULL ||
          !g_hash_table_add(seen, (gpointer)description))
        continue;
      Component component = describe(survey, ancestor, description);
      g_array_append_val(components, component);
    }
  }
  g_array_sort(components, compare_varieties);
  return components;
}

GPtrArray *kiln_family_list_columns(KilnProject *project, const char *ancestor, const GPtrArray *members)
{
  Survey survey = {project, members, {g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new()}};
  g_autoptr(GArray) components = list_components(&survey, ancestor);
  for (guint i = 0; i < components->len; i++) {
    const Component *component = &g_array_index(components, Component, i);
    for (guint n = 0; n < component->description->n_fields; n++) {
      const KilnField *field = &component->description->fields[n];
      Rank rank = rank_field(&survey, component, field);
      if (rank != RANK_NONE)
        g_ptr_array_add(survey.ranked[rank], (gpointer)get_path(component->description, field));
    }
  }

  GPtrArray *columns = g_ptr_array_new();
  gboolean has_theme = survey.ranked[RANK_OWN]->len > 0;
  if (kiln_templates_count_variety(project, members, NAME_PATH) > 1)
    g_ptr_array_add(columns, (gpointer)g_intern_static_string(NAME_PATH));
  for (Rank rank = 0; rank < RANK_NONE; rank++)
    g_ptr_array_extend_and_steal(columns, survey.ranked[rank]);
  g_ptr_array_set_size(columns, has_theme ? (int)MIN(columns->len, MOST_COLUMNS) : 0);
  return columns;
}
