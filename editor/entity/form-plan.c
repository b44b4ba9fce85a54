#include "editor/entity/form-plan.h"

#include "editor/entity/inference.h"
#include "editor/entity/tokens.h"
#include "editor/entity/wire-edits.h"
#include "editor/tools/entries.h"
#include "editor/tools/placement-fields.h"

enum {
  MAX_OPEN_CARDS = 7,
  MAX_OPEN_IN_TEMPLATE = 16 /* Described or not. */
};

typedef struct {
  KilnSubject subject;
  const KilnFolding *folding;
  GArray *lines;
  const KilnConsensus *consensus;
  const KilnParam *inherited;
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
  return n_described > MAX_OPEN_CARDS ||
         (subject.template_name != NULL && kiln_param_count(values) > MAX_OPEN_IN_TEMPLATE);
}

static gboolean is_unfolded(const Planner *planner, const char *path, gboolean starts_so)
{
  gpointer choice;
  if (planner->folding->search != NULL)
    return TRUE;
  return g_hash_table_lookup_extended(planner->folding->chosen, path, NULL, &choice) ? GPOINTER_TO_INT(choice)
                                                                                     : starts_so;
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

static gboolean is_described(const Planner *planner, const char *path)
{
  const char *key = strchr(path, '/') + 1;
  return kiln_description_find_field(planner->description, key) != NULL ||
         kiln_description_find_entry_field(planner->description, key) != NULL;
}

static void plan_removed(Planner *planner, const char *path, const KilnParam *values, guint depth)
{
  const KilnParam *inherited = planner->subject.is_many ? NULL : kiln_param_find(planner->inherited, path);
  for (guint i = 0; inherited != NULL && i < kiln_param_count(inherited); i++) {
    const char *name = ((const KilnParam *)inherited->children->pdata[i])->name;
    const char *inner = join(path, name);
    if (*name != '@' && kiln_param_find(values, name) == NULL && !is_described(planner, inner) &&
        kiln_subject_sets(planner->subject, inner))
      add_line(planner, (KilnFormLine){KILN_LINE_REMOVED, inner, .field.key = name, .depth = depth});
  }
}

static void plan_inferred_members(Planner *planner, const char *path, const KilnParam *values, guint depth);

static void plan_inferred(Planner *planner, const char *path, const KilnParam *param, guint depth)
{
  KilnVfs *vfs = kiln_subject_get_project(planner->subject)->vfs;
  KilnFormLine line = {KILN_LINE_VALUE, path, .field = kiln_infer_field(vfs, param->name, param),
                       .is_inferred = TRUE, .depth = depth};
  if (kiln_is_colour(param)) {
    line.kind = KILN_LINE_COLOUR;
    line.field.max = kiln_infer_colour_scale(vfs, param);
  } else if (kiln_is_group(param) && *param->value == '\0') {
    line.kind = KILN_LINE_GROUP;
  }
  add_line(planner, line);
  if (line.kind != KILN_LINE_COLOUR)
    plan_inferred_members(planner, path, param, depth + 1);
}

static void plan_inferred_members(Planner *planner, const char *path, const KilnParam *values, guint depth)
{
  for (guint i = 0; i < kiln_param_count(values); i++) {
    const KilnParam *param = values->children->pdata[i];
    const char *inner = join(path, param->name);
    if (g_str_equal(param->name, "@datatype") || !is_shared(planner, inner) || is_described(planner, inner))
      continue;
    if (planner->description != NULL && holds_described(planner, strchr(inner, '/') + 1))
      plan_inferred_members(planner, inner, param, depth);
    else
      plan_inferred(planner, inner, param, depth);
  }
  plan_removed(planner, path, values, depth);
}

/* An argument may also be left out, or be the message's data, so all but a template's name are typed. */
static void plan_arguments(Planner *planner, const char *entry, const KilnField *whole)
{
  const KilnSignature *action = kiln_wire_find_action(planner->subject, entry);
  const char *given = kiln_param_get(kiln_subject_get_values(planner->subject), join(entry, whole->key), "");
  if (action == NULL || (action->n_arguments == 0 && *given != '\0'))
    add_line(planner, (KilnFormLine){KILN_LINE_VALUE, join(entry, whole->key), entry, *whole, .depth = 1});
  for (guint i = 0; action != NULL && i < action->n_arguments; i++) {
    g_autofree char *path = kiln_wire_dup_argument_path(entry, i);
    KilnField field = action->arguments[i];
    if (field.type != KILN_FIELD_FILE)
      field.type = KILN_FIELD_TEXT;
    add_line(planner, (KilnFormLine){KILN_LINE_VALUE, g_intern_string(path), entry, field, .depth = 1});
  }
}

static void plan_entry(Planner *planner, const char *path, const KilnParam *values)
{
  gboolean is_wire = g_str_equal(planner->component, KILN_CONNECTIONS_COMPONENT);
  gboolean is_open = !is_wire || is_unfolded(planner, path, *kiln_param_get(values, "@call", "") == '\0');
  if (is_wire)
    add_line(planner, (KilnFormLine){KILN_LINE_WIRE, path, .is_unfolded = is_open});
  else
    add_line(planner, (KilnFormLine){KILN_LINE_ENTRY, path});

  for (guint i = 0; is_open && i < planner->description->n_entry_fields; i++) {
    const KilnField *field = &planner->description->entry_fields[i];
    if (kiln_wire_get_argument_index(join(path, field->key)) == 0)
      plan_arguments(planner, path, field);
    else
      add_line(planner, (KilnFormLine){KILN_LINE_VALUE, join(path, field->key), path, *field});
  }
  if (is_wire && is_open)
    add_line(planner, (KilnFormLine){KILN_LINE_ENTRY, path});
}

static void plan_entries(Planner *planner, const KilnParam *values)
{
  const KilnParam *entries = kiln_description_get_entries(planner->description, values);
  g_autofree char *group = kiln_entry_dup_group_path(planner->description);
  for (guint i = 0; i < kiln_param_count(entries); i++) {
    const KilnParam *entry = entries->children->pdata[i];
    if (entry->name[0] != '@')
      plan_entry(planner, join(group, entry->name), entry);
  }
  add_line(planner, (KilnFormLine){KILN_LINE_ADD_ENTRY, planner->component});
}

/* Three fields in a row, such as Color/@r, Color/@g and Color/@b. */
static gboolean starts_colour(const KilnDescription *description, guint index)
{
  const KilnField *fields = &description->fields[index];
  return index + 2 < description->n_fields && g_str_has_suffix(fields[0].key, "/@r") &&
         g_str_has_suffix(fields[1].key, "/@g") && g_str_has_suffix(fields[2].key, "/@b");
}

static void plan_fields(Planner *planner, const KilnParam *values)
{
  const KilnDescription *description = planner->description;
  for (guint i = 0; i < description->n_fields; i++) {
    KilnFormLine line = {KILN_LINE_VALUE, join(planner->component, description->fields[i].key), NULL,
                         description->fields[i]};
    if (starts_colour(description, i)) {
      g_autofree char *element = g_path_get_dirname(line.path);
      line = (KilnFormLine){KILN_LINE_COLOUR,
                            g_intern_string(element),
                            NULL,
                            {"Colour", N_("Colour"), KILN_FIELD_TEXT, .max = line.field.max}};
      i += 2;
    }

    /* A name with a placeholder, such as {phenotype}, is no one file. */
    if (line.field.type == KILN_FIELD_FILE && strchr(kiln_param_get(values, line.field.key, ""), '{') != NULL)
      line.field.type = KILN_FIELD_TEXT;
    if (values != NULL || shows_placement_field(planner, line.field.key))
      add_line(planner, line);
  }
}

/* `values` is NULL for the placement. */
static void plan_card(Planner *planner, const char *component, const KilnParam *values)
{
  const KilnDescription *description = kiln_form_describe(planner->subject, component);
  planner->component = g_intern_string(component);
  planner->description = description;
  gboolean is_open = is_unfolded(planner, planner->component,
                                 values == NULL || (description != NULL && !planner->folding->is_crowded));
  add_line(planner, (KilnFormLine){KILN_LINE_CARD, planner->component, .is_unfolded = is_open});
  if (!is_open)
    return;

  if (description != NULL)
    plan_fields(planner, values);
  if (values != NULL)
    plan_inferred_members(planner, planner->component, values, 0);
  if (description != NULL && description->n_entry_fields > 0 && !planner->subject.is_many)
    plan_entries(planner, values);

  /* 0 A.D. knows more fields of the native components than Kiln does. */
  if (values != NULL &&
      (description == NULL || kiln_vfs_is_pyrogenesis(kiln_subject_get_project(planner->subject)->vfs)))
    add_line(planner, (KilnFormLine){KILN_LINE_ADD_VALUE, planner->component});
}

static void plan_removed_cards(Planner *planner, const KilnParam *values)
{
  for (guint i = 0; i < kiln_param_count(planner->inherited); i++) {
    const char *name = ((const KilnParam *)planner->inherited->children->pdata[i])->name;
    if (*name != '@' && kiln_param_find(values, name) == NULL && kiln_subject_sets(planner->subject, name))
      add_line(planner, (KilnFormLine){KILN_LINE_CARD, name, .is_removed = TRUE});
  }
}

/* Scripts and connections come first, being what makes an entity special; then native components, and then
 * the rest. In a template's tab the rest are the rules that it is opened for, and come first. */
static int rank_component(KilnSubject subject, const char *component)
{
  const KilnDescription *description = kiln_form_describe(subject, component);
  if (description == NULL)
    return subject.template_name != NULL ? 0 : 3;
  return description->script != NULL || g_str_equal(component, KILN_CONNECTIONS_COMPONENT) ? 1 : 2;
}

/* Those that nothing describes are many, and go by name. */
static int compare_components(gconstpointer first, gconstpointer second, gpointer subject)
{
  const char *a = (*(const KilnParam *const *)first)->name, *b = (*(const KilnParam *const *)second)->name;
  int order = rank_component(*(KilnSubject *)subject, a) - rank_component(*(KilnSubject *)subject, b);
  return order == 0 && kiln_form_describe(*(KilnSubject *)subject, a) == NULL ? strcmp(a, b) : order;
}

static gboolean is_sought(const KilnFormLine *line, GStrv words)
{
  g_autofree char *text =
      g_strconcat(line->path, " ", line->field.label != NULL ? _(line->field.label) : "", NULL);
  g_autofree char *folded = g_utf8_casefold(text, -1);
  for (char **word = words; *word != NULL; word++)
    if (strstr(folded, *word) == NULL)
      return FALSE;
  return TRUE;
}

/* The card and the groups that a value is in stay with it. */
static void keep_sought(GArray *lines, const char *search)
{
  g_autofree char *folded = g_utf8_casefold(search, -1);
  g_auto(GStrv) words = kiln_tokens_split(folded);
  const char *next_kept = "";
  for (guint i = lines->len; i > 0; i--) {
    const KilnFormLine *line = &g_array_index(lines, KilnFormLine, i - 1);
    if (is_sought(line, words) ||
        (g_str_has_prefix(next_kept, line->path) && next_kept[strlen(line->path)] == '/'))
      next_kept = line->path;
    else
      g_array_remove_index(lines, i - 1);
  }
}

GArray *kiln_form_plan(KilnSubject subject, const KilnLineage *lineage, const KilnFolding *folding,
                       const KilnConsensus *consensus)
{
  Planner planner = {subject, folding, g_array_new(FALSE, FALSE, sizeof(KilnFormLine)), consensus};
  if (kiln_subject_is_empty(subject))
    return planner.lines;
  planner.inherited = kiln_lineage_get_inherited(lineage);
  if (!subject.is_template)
    plan_card(&planner, KILN_PLACEMENT_CARD, NULL);

  const KilnParam *values = kiln_subject_get_values(subject);
  g_autoptr(GPtrArray) components = g_ptr_array_new();
  if (kiln_param_count(values) > 0)
    g_ptr_array_extend(components, values->children, NULL, NULL);
  g_ptr_array_sort_with_data(components, compare_components, &subject);
  for (guint i = 0; i < components->len; i++) {
    const KilnParam *component = components->pdata[i];
    if (is_shared(&planner, component->name))
      plan_card(&planner, component->name, component);
  }
  if (values != NULL && !subject.is_many)
    plan_removed_cards(&planner, values);
  if (folding->search != NULL)
    keep_sought(planner.lines, folding->search);
  return planner.lines;
}

char *kiln_form_line_dup_layout(const KilnFormLine *line)
{
  const KilnField *field = &line->field;
  GString *layout = g_string_new(NULL);
  g_string_printf(layout, "%d %p %d %d %u %d %d", line->kind, line->path, line->is_unfolded,
                  line->is_inferred, line->depth, line->is_removed, field->is_colour);
  g_string_append_printf(layout, " %d %d %g %g %p %p %p %p %p %p", field->type, field->subject, field->min,
                         field->max, field->key, field->label, field->unit, field->help, field->folder,
                         field->initial);
  for (const char *const *choice = field->choices; choice != NULL && *choice != NULL; choice++)
    g_string_append_printf(layout, " %s", *choice);
  return g_string_free(layout, FALSE);
}
