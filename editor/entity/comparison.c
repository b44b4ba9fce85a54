#include "editor/entity/comparison.h"

#include "editor/entity/inference.h"
#include "editor/entity/tokens.h"
#include "editor/entity/value-edits.h"
#include "editor/project/definitions.h"
#include "editor/tools/subject-private.h"
#include "shared/base/limits.h"
#include "shared/base/number.h"

enum {
  MAX_OF_ONE_COMPONENT = 2, /* Among the suggested columns. */
  MAX_SAMPLES = 60          /* Of other templates, for judging which values differ. */
};

typedef struct {
  KilnCell cell;
  char *text;
  KilnFieldType type;
  guint depth;
} Change;

const char *kiln_cell_get_value(KilnProject *project, KilnCell cell)
{
  KilnSubject subject = kiln_subject_of_template(project, cell.template_name);
  const KilnParam *values = kiln_subject_get_values(subject), *found = kiln_param_find(values, cell.path);
  if (found != NULL)
    return *found->value == '\0' && kiln_is_group(found) ? NULL : found->value;
  const char *slash = strchr(cell.path, '/');
  const KilnDescription *description = kiln_subject_find_description(subject, cell.path);
  if (slash == NULL || description == NULL || kiln_param_find(values, description->name) == NULL)
    return NULL;
  const KilnField *field = kiln_description_find_field(description, slash + 1);
  return field != NULL ? kiln_field_get_initial(field) : NULL;
}

gboolean kiln_cell_has_words(KilnProject *project, KilnCell cell)
{
  return kiln_subject_describe_value(kiln_subject_of_template(project, cell.template_name), cell.path).type ==
         KILN_FIELD_WORDS;
}

gboolean kiln_cell_is_own(KilnProject *project, KilnCell cell)
{
  KilnSubject subject = kiln_subject_of_template(project, cell.template_name);
  const KilnParam *found = kiln_param_find(kiln_subject_get_values(subject), cell.path);
  g_autofree char *own = kiln_subject_dup_path(subject);
  return found != NULL && g_strcmp0(found->origin.path, own) == 0;
}

static void change_clear(gpointer change)
{
  g_free(((Change *)change)->text);
}

static int compare_depths(gconstpointer first, gconstpointer second)
{
  return (int)((const Change *)first)->depth - (int)((const Change *)second)->depth;
}

static char *dup_changed_words(const char *old, const char *changes)
{
  g_autoptr(GString) words = g_string_new(" ");
  g_string_replace(g_string_append(words, changes), " +", " ", 0);
  return kiln_tokens_dup_changed(old, old, words->str);
}

static char *dup_result(const KilnField *field, const char *old, const char *text, GError **error)
{
  KilnAdjustment adjustment;
  KilnValue value;
  gboolean is_number = field->type == KILN_FIELD_NUMBER || field->type == KILN_FIELD_INTEGER;
  if (is_number && kiln_adjustment_parse(text, &adjustment))
    return kiln_adjustment_dup_result(adjustment, field, old, error);
  if (field->type == KILN_FIELD_WORDS && (*text == '+' || *text == '-'))
    return dup_changed_words(old, text);
  if (!is_number && kiln_adjustment_parse(text, &adjustment)) {
    kiln_fail(error, NULL, 0, _("%s: “%s” is not a number such as 1.5"), field->key, old);
    return NULL;
  }
  if (!kiln_field_parse(field, text, &value, error))
    return NULL;
  return g_strdup(field->type == KILN_FIELD_WORDS ? value.text : text);
}

/* Every result is worked out first, or a parent's change would be applied to its children twice. */
static GArray *plan_changes(KilnProject *project, const KilnCell *cells, guint count, const char *text,
                            GError **error)
{
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(Change));
  g_array_set_clear_func(changes, change_clear);
  for (const KilnCell *cell = cells; cell < cells + count; cell++) {
    const char *old = kiln_cell_get_value(project, *cell);
    if (old == NULL)
      continue;
    KilnField field =
        kiln_subject_describe_value(kiln_subject_of_template(project, cell->template_name), cell->path);
    g_autoptr(GError) reason = NULL;
    Change change = {
        *cell, dup_result(&field, old, text, &reason), field.type,
        kiln_templates_get_layers(kiln_project_get_templates(project), cell->template_name, NULL)->len};
    if (reason != NULL) {
      kiln_fail(error, NULL, 0, "%s: %s", cell->template_name, reason->message);
      return NULL;
    }
    g_array_append_val(changes, change);
  }
  g_array_sort(changes, compare_depths);
  return g_steal_pointer(&changes);
}

static KilnTransaction *begin(KilnProject *project, gboolean reverts, const KilnCell *cells, guint count)
{
  g_autofree char *name = NULL;
  if (count == 1)
    name = g_strdup_printf(reverts ? _("Revert %s of %s") : _("Change %s of %s"), cells->path,
                           cells->template_name);
  else if (reverts)
    name = g_strdup_printf(ngettext("Revert %u Value", "Revert %u Values", count), count);
  else
    name = g_strdup_printf(ngettext("Change %u Value", "Change %u Values", count), count);
  return kiln_history_begin(project->history, name);
}

int kiln_cells_change(KilnProject *project, const KilnCell *cells, guint count, const char *text,
                      GError **error)
{
  g_autoptr(GArray) changes = plan_changes(project, cells, count, text, error);
  if (changes == NULL || changes->len == 0)
    return changes != NULL ? 0 : -1;

  KilnTransaction *transaction = begin(project, FALSE, &g_array_index(changes, Change, 0).cell, changes->len);
  for (guint i = 0; i < changes->len; i++) {
    const Change *change = &g_array_index(changes, Change, i);
    KilnSubjectEdit edit;
    if (g_strcmp0(kiln_cell_get_value(project, change->cell), change->text) == 0)
      continue;
    if (!kiln_subject_join_edit(&edit, kiln_subject_of_template(project, change->cell.template_name),
                                transaction, error)) {
      kiln_transaction_cancel(transaction);
      return -1;
    }
    kiln_subject_write(&edit, change->cell.path, change->text, change->type);
  }
  kiln_transaction_commit(transaction);
  return (int)changes->len;
}

gboolean kiln_cells_revert(KilnProject *project, const KilnCell *cells, guint count, GError **error)
{
  g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(KilnCell));
  for (guint i = 0; i < count; i++)
    if (kiln_cell_is_own(project, cells[i]))
      g_array_append_val(own, cells[i]);

  KilnTransaction *transaction = begin(project, TRUE, (const KilnCell *)own->data, own->len);
  for (guint i = 0; i < own->len; i++) {
    KilnCell cell = g_array_index(own, KilnCell, i);
    KilnSubjectEdit edit;
    if (!kiln_subject_join_edit(&edit, kiln_subject_of_template(project, cell.template_name), transaction,
                                error)) {
      kiln_transaction_cancel(transaction);
      return FALSE;
    }
    kiln_subject_erase(&edit, cell.path);
  }
  kiln_transaction_commit(transaction);
  return TRUE;
}

typedef struct {
  GPtrArray *paths;
  const char *component;
} Lister;

static void list_value(const char *key, const KilnParam *param, gpointer data)
{
  Lister *lister = data;
  g_autofree char *path = g_strconcat(lister->component, "/", key, NULL);
  if (!g_ptr_array_find(lister->paths, g_intern_string(path), NULL))
    g_ptr_array_add(lister->paths, (gpointer)g_intern_string(path));
}

GPtrArray *kiln_template_list_values(KilnProject *project, const char *name)
{
  KilnSubject subject = kiln_subject_of_template(project, name);
  const KilnParam *values = kiln_subject_get_values(subject);
  Lister lister = {g_ptr_array_new()};
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *component = values->children->pdata[i];
    const KilnDescription *description = kiln_subject_find_description(subject, component->name);
    lister.component = component->name;
    for (guint n = 0; description != NULL && n < description->n_fields; n++)
      list_value(description->fields[n].key, NULL, &lister);
    kiln_param_visit_values(component, list_value, &lister);
  }
  return lister.paths;
}

typedef struct {
  const char *path;
  guint score;
} Candidate;

guint kiln_templates_count_variety(KilnProject *project, const GPtrArray *names, const char *path)
{
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < names->len; i += names->len / MAX_SAMPLES + 1) {
    const char *value = kiln_cell_get_value(project, (KilnCell){names->pdata[i], path});
    if (value != NULL)
      g_hash_table_add(seen, (gpointer)value);
  }
  return g_hash_table_size(seen);
}

/* Its variety, and far less for an attribute, which is mostly about size or place. Between equals, what the
 * template's nearer layers set is more likely to be what it is about. */
static guint score_column(KilnProject *project, KilnCell cell, const GPtrArray *others)
{
  KilnTemplates *templates = kiln_project_get_templates(project);
  const GArray *layers = kiln_templates_get_layers(templates, cell.template_name, NULL);
  const KilnParam *param =
      kiln_param_find(kiln_templates_get(templates, cell.template_name, (KilnOrigin){0}), cell.path);
  guint nearness = 0;
  for (guint i = 0; param != NULL && i < layers->len; i++)
    if (g_array_index(layers, KilnTemplateLayer, i).path == param->origin.path)
      nearness = i + 1;
  return kiln_templates_count_variety(project, others, cell.path) * (strchr(cell.path, '@') != NULL ? 1 : 4) *
             KILN_MAX_TEMPLATE_LAYERS +
         nearness;
}

static guint count_of_component(const GPtrArray *paths, const char *path)
{
  guint count = 0;
  for (guint i = 0; i < paths->len; i++)
    count += strncmp(paths->pdata[i], path, strcspn(path, "/") + 1) == 0;
  return count;
}

static int compare_scores(gconstpointer first, gconstpointer second)
{
  return (int)((const Candidate *)second)->score - (int)((const Candidate *)first)->score;
}

GPtrArray *kiln_template_suggest_columns(KilnProject *project, const char *name, const GPtrArray *others,
                                         guint count)
{
  g_autoptr(GPtrArray) paths = kiln_template_list_values(project, name);
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  for (guint i = 0; i < paths->len; i++) {
    const char *value = kiln_cell_get_value(project, (KilnCell){name, paths->pdata[i]});
    double number;
    if (value == NULL || !kiln_number_parse(value, &number))
      continue;
    Candidate candidate = {paths->pdata[i], score_column(project, (KilnCell){name, paths->pdata[i]}, others)};
    g_array_append_val(candidates, candidate);
  }
  g_array_sort(candidates, compare_scores);

  GPtrArray *columns = g_ptr_array_new();
  for (guint i = 0; i < candidates->len && columns->len < count; i++) {
    const char *path = g_array_index(candidates, Candidate, i).path;
    if (count_of_component(columns, path) < MAX_OF_ONE_COMPONENT)
      g_ptr_array_add(columns, (gpointer)path);
  }
  return columns;
}
