#include "editor/ui/form-plan.h"

#include "editor/tools/entries.h"
#include "editor/tools/placement-fields.h"

enum {
  MAX_OPEN_CARDS = 7
};

typedef struct {
  KilnSubject subject;
  const KilnFolding *folding;
  GArray *lines;
  const KilnConsensus *consensus;
  const char *component; /* These two are of the card in hand. */
  const KilnDescription *description;
} Planner;

const KilnDescription *kiln_form_describe(KilnSubject subject, const char *component)
{
  return g_str_equal(component, KILN_PLACEMENT_CARD) ? &kiln_placement_description
                                                     : kiln_subject_find_description(subject, component);
}

gboolean kiln_form_is_crowded(KilnSubject subject)
{
  const KilnParam *values = kiln_subject_get_values(subject);
  guint n_described = 0;
  for (guint i = 0; i < kiln_param_count(values); i++)
    n_described += kiln_form_describe(subject, ((const KilnParam *)values->children->pdata[i])->name) != NULL;
  return n_described > MAX_OPEN_CARDS;
}

static gboolean is_unfolded(const Planner *planner)
{
  gpointer choice;
  if (g_hash_table_lookup_extended(planner->folding->chosen, planner->component, NULL, &choice))
    return GPOINTER_TO_INT(choice);
  return planner->description == &kiln_placement_description ||
         (planner->description != NULL && !planner->folding->is_crowded);
}

static const char *join(const char *parent, const char *child)
{
  g_autofree char *path = g_strconcat(parent, "/", child, NULL);
  return g_intern_string(path);
}

static gboolean is_shared(const Planner *planner, const char *path)
{
  return !planner->subject.is_many || kiln_consensus_all_have(planner->consensus, path);
}

static gboolean shows_placement_field(const Planner *planner, const char *key)
{
  if (planner->subject.is_many && g_str_equal(key, "Name"))
    return FALSE;
  return kiln_placement_field_applies(planner->subject.stage, planner->subject.entity, key) &&
         (!g_str_equal(key, "Owner") || is_shared(planner, "Ownership"));
}

static void add_line(Planner *planner, KilnFormLine line)
{
  g_array_append_val(planner->lines, line);
}

/* An empty element such as <Circle/>, or an entry with nothing set, is no value of its own. */
static gboolean holds_described(const Planner *planner, const char *key)
{
  const KilnDescription *description = planner->description;
  g_autofree char *prefix = g_strconcat(key, "/", NULL);
  for (guint i = 0; i < description->n_fields; i++)
    if (g_str_has_prefix(description->fields[i].key, prefix))
      return TRUE;
  if (description->n_entry_fields == 0)
    return FALSE;
  g_autofree char *first = g_strconcat(prefix, description->entry_fields[0].key, NULL);
  return g_strcmp0(key, description->entry_group) == 0 ||
         kiln_description_find_entry_field(description, first) != NULL;
}

static void plan_undescribed_value(const char *key, const KilnParam *param, gpointer data)
{
  Planner *planner = data;
  const KilnDescription *description = planner->description;
  if (!is_shared(planner, join(planner->component, key)))
    return;
  if (description == NULL ||
      (kiln_description_find_field(description, key) == NULL &&
       kiln_description_find_entry_field(description, key) == NULL && !holds_described(planner, key)))
    add_line(planner, (KilnFormLine){KILN_LINE_VALUE, join(planner->component, key)});
}

static void plan_entry(Planner *planner, const char *path)
{
  add_line(planner, (KilnFormLine){KILN_LINE_ENTRY, path});
  for (guint i = 0; i < planner->description->n_entry_fields; i++) {
    const KilnField *field = &planner->description->entry_fields[i];
    add_line(planner, (KilnFormLine){KILN_LINE_VALUE, join(path, field->key), path, field});
  }
}

static void plan_entries(Planner *planner, const KilnParam *values)
{
  const KilnParam *entries = kiln_description_get_entries(planner->description, values);
  g_autofree char *group = kiln_entry_dup_group_path(planner->description);
  for (guint i = 0; i < kiln_param_count(entries); i++) {
    const KilnParam *entry = entries->children->pdata[i];
    if (entry->name[0] != '@')
      plan_entry(planner, join(group, entry->name));
  }
  add_line(planner, (KilnFormLine){KILN_LINE_ADD_ENTRY, planner->component});
}

/* `values` is NULL for the placement. */
static void plan_card(Planner *planner, const char *component, const KilnParam *values)
{
  const KilnDescription *description = kiln_form_describe(planner->subject, component);
  planner->component = g_intern_string(component);
  planner->description = description;
  add_line(planner, (KilnFormLine){KILN_LINE_CARD, planner->component, .is_unfolded = is_unfolded(planner)});
  if (!is_unfolded(planner))
    return;

  for (guint i = 0; description != NULL && i < description->n_fields; i++) {
    const KilnField *field = &description->fields[i];
    if (values != NULL || shows_placement_field(planner, field->key))
      add_line(planner, (KilnFormLine){KILN_LINE_VALUE, join(component, field->key), NULL, field});
  }
  if (values != NULL)
    kiln_param_visit_values(values, plan_undescribed_value, planner);
  if (description != NULL && description->n_entry_fields > 0 && !planner->subject.is_many)
    plan_entries(planner, values);
}

/* Scripts and connections come first, being what makes an entity special; then native components, and then
 * the rest. */
static int rank_component(KilnSubject subject, const char *component)
{
  const KilnDescription *description = kiln_form_describe(subject, component);
  if (description == NULL)
    return 2;
  return description->script != NULL || g_str_equal(component, "Connections") ? 0 : 1;
}

GArray *kiln_form_plan(KilnSubject subject, const KilnFolding *folding, const KilnConsensus *consensus)
{
  Planner planner = {subject, folding, g_array_new(FALSE, FALSE, sizeof(KilnFormLine)), consensus};
  if (subject.entity == 0)
    return planner.lines;
  if (!subject.is_template)
    plan_card(&planner, KILN_PLACEMENT_CARD, NULL);

  const KilnParam *values = kiln_subject_get_values(subject);
  for (int rank = 0; rank <= 2; rank++) {
    for (guint i = 0; i < kiln_param_count(values); i++) {
      const KilnParam *component = values->children->pdata[i];
      if (rank_component(subject, component->name) == rank && is_shared(&planner, component->name))
        plan_card(&planner, component->name, component);
    }
  }
  return planner.lines;
}

char *kiln_form_dup_layout(KilnSubject subject, const GArray *lines)
{
  GString *layout = g_string_new(NULL);
  g_string_printf(layout, "%u %d", subject.entity, subject.is_template);
  for (guint i = 0; i < lines->len; i++) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i);
    const KilnField *field = line->field;
    g_string_append_printf(layout, " %d %p %d", line->kind, line->path, line->is_unfolded);
    if (field == NULL)
      continue;
    g_string_append_printf(layout, " %d %p %p %p", field->type, field->label, field->unit, field->help);
    for (const char *const *choice = field->choices; choice != NULL && *choice != NULL; choice++)
      g_string_append(layout, *choice);
  }
  return g_string_free(layout, FALSE);
}
