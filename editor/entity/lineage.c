#include "editor/entity/lineage.h"

#include "editor/entity/tokens.h"
#include "editor/project/definitions.h"
#include "editor/tools/subject-private.h"

typedef struct {
  char *label;
  const KilnXml *xml;
  KilnNode root;
  gboolean is_own;
  KilnParam *values; /* Once it has been applied. */
} Stratum;

struct KilnLineage {
  KilnTemplates *templates;
  GArray *strata;
  const KilnParam *inherited;
  gboolean is_of_entity;
};

static void stratum_clear(gpointer data)
{
  Stratum *stratum = data;
  g_free(stratum->label);
  kiln_param_free(stratum->values);
}

char *kiln_layer_dup_label(const KilnTemplateLayer *layer)
{
  g_autofree char *stem = kiln_path_dup_stem(layer->path);
  if (layer->kind != KILN_LAYER_PATCH)
    return layer->kind == KILN_LAYER_MIXIN ? g_strdup_printf(_("mixin %s"), stem) : g_steal_pointer(&stem);
  g_auto(GStrv) folders = g_strsplit(layer->path, "/", -1);
  return g_strdup_printf(_("%s’s patch of %s"), folders[2], stem);
}

static const KilnParam *get_latest(const KilnLineage *lineage)
{
  const GArray *strata = lineage->strata;
  return strata->len > 0 ? g_array_index(strata, Stratum, strata->len - 1).values : NULL;
}

static void add_stratum(KilnLineage *lineage, Stratum stratum, const KilnParam *below)
{
  g_autoptr(KilnParam) nothing = kiln_param_new("Entity");
  stratum.values =
      kiln_templates_override(lineage->templates, below != NULL ? below : nothing, stratum.xml, stratum.root);
  g_array_append_val(lineage->strata, stratum);
}

KilnLineage *kiln_lineage_new(KilnSubject subject)
{
  KilnLineage *lineage = g_new0(KilnLineage, 1);
  lineage->templates = kiln_project_get_templates(kiln_subject_get_project(subject));
  lineage->strata = g_array_new(FALSE, FALSE, sizeof(Stratum));
  lineage->is_of_entity = !subject.is_template;
  g_array_set_clear_func(lineage->strata, stratum_clear);

  const char *name = kiln_subject_get_template_name(subject);
  g_autofree char *own_path = kiln_subject_dup_path(subject);
  const GArray *layers = kiln_templates_get_layers(lineage->templates, name, NULL);
  gboolean has_reached_own = FALSE;
  for (guint i = 0; i < layers->len; i++) {
    const KilnTemplateLayer *layer = &g_array_index(layers, KilnTemplateLayer, i);
    gboolean is_own = g_str_equal(layer->path, own_path);
    add_stratum(lineage,
                (Stratum){kiln_layer_dup_label(layer), layer->xml, kiln_xml_root(layer->xml), is_own},
                get_latest(lineage));
    has_reached_own |= is_own;
    if (!has_reached_own)
      lineage->inherited = get_latest(lineage);
  }

  if (lineage->is_of_entity) {
    /* Scenery has values that are in no file. */
    lineage->inherited = kiln_templates_get(lineage->templates, name, (KilnOrigin){0});
    add_stratum(lineage,
                (Stratum){g_strdup(_("this entity")), kiln_stage_get_map(subject.stage)->xml,
                          kiln_stage_get_placement(subject.stage, subject.entity).overrides, TRUE},
                lineage->inherited);
  }
  return lineage;
}

void kiln_lineage_free(KilnLineage *lineage)
{
  if (lineage == NULL)
    return;
  g_array_unref(lineage->strata);
  g_free(lineage);
}

const KilnParam *kiln_lineage_get_inherited(const KilnLineage *lineage)
{
  return lineage->inherited;
}

/* FALSE if the stratum leaves the value alone. */
static gboolean read_operation(const Stratum *stratum, KilnNode node, const char *attribute,
                               KilnContribution *contribution)
{
  if (attribute != NULL) {
    contribution->operand = kiln_xml_attribute(stratum->xml, node, attribute);
    return contribution->operand != NULL;
  }

  const char *op = kiln_xml_attribute(stratum->xml, node, "op");
  contribution->operand = kiln_xml_text(stratum->xml, node);
  if (g_strcmp0(kiln_xml_attribute(stratum->xml, node, "datatype"), "tokens") == 0)
    contribution->operation = KILN_OPERATION_TOKENS;
  else if (g_strcmp0(op, "add") == 0)
    contribution->operation = KILN_OPERATION_ADD;
  else if (g_strcmp0(op, "mul") == 0)
    contribution->operation = KILN_OPERATION_MULTIPLY;
  else if (g_strcmp0(op, "mul_round") == 0)
    contribution->operation = KILN_OPERATION_MULTIPLY_AND_ROUND;
  else
    return node != 0 && kiln_xml_attribute(stratum->xml, node, "merge") == NULL;
  return TRUE;
}

GArray *kiln_lineage_trace(const KilnLineage *lineage, const char *path)
{
  GArray *trace = g_array_new(FALSE, FALSE, sizeof(KilnContribution));
  const char *before = NULL;
  for (guint i = 0; i < lineage->strata->len; i++) {
    const Stratum *stratum = &g_array_index(lineage->strata, Stratum, i);
    const char *attribute;
    KilnNode node = kiln_subject_find_path(stratum->xml, stratum->root, path, &attribute);
    KilnContribution contribution = {stratum->label, .is_own = stratum->is_own,
                                     .result = kiln_param_get(stratum->values, path, NULL)};
    gboolean is_removed = before != NULL && contribution.result == NULL;
    before = contribution.result;
    if (is_removed)
      contribution.operation = KILN_OPERATION_REMOVE;
    else if (contribution.result == NULL || !read_operation(stratum, node, attribute, &contribution))
      continue;
    contribution.origin = kiln_xml_origin(stratum->xml, node != 0 ? node : stratum->root);
    g_array_append_val(trace, contribution);
  }
  return trace;
}

char *kiln_contribution_dup_operation(const KilnContribution *contribution)
{
  const char *operand = contribution->operand;
  switch (contribution->operation) {
  case KILN_OPERATION_ADD:
    return *operand == '-' ? g_strconcat("− ", operand + 1, NULL) : g_strconcat("+ ", operand, NULL);
  case KILN_OPERATION_MULTIPLY:
    return g_strconcat("× ", operand, NULL);
  case KILN_OPERATION_MULTIPLY_AND_ROUND:
    return g_strdup_printf(_("× %s, rounded"), operand);
  case KILN_OPERATION_REMOVE:
    return g_strdup(_("removes it"));
  case KILN_OPERATION_TOKENS: {
    g_auto(GStrv) words = kiln_tokens_split(operand);
    GString *text = g_string_new(NULL);
    for (char **word = words; *word != NULL; word++)
      g_string_append_printf(text, "%s%s%s", word > words ? " " : "", **word == '-' ? "−" : "+",
                             *word + (**word == '-'));
    return g_string_free(text, FALSE);
  }
  default:
    return *operand != '\0' ? g_strconcat("= ", operand, NULL) : g_strdup(_("empty"));
  }
}

static gboolean is_arithmetic(KilnOperation operation)
{
  return operation >= KILN_OPERATION_ADD && operation <= KILN_OPERATION_MULTIPLY_AND_ROUND;
}

char *kiln_lineage_dup_note(const KilnLineage *lineage, const char *path, const char *initial)
{
  g_autoptr(GArray) trace = kiln_lineage_trace(lineage, path);
  if (trace->len == 0)
    return NULL;
  const KilnContribution *last = &g_array_index(trace, KilnContribution, trace->len - 1);
  const char *before = trace->len > 1 && last[-1].result != NULL ? last[-1].result : initial;
  if (is_arithmetic(last->operation)) {
    g_autofree char *operation = kiln_contribution_dup_operation(last);
    return last->is_own ? g_strdup_printf(_("%s %s here"), before, operation)
                        : g_strdup_printf(_("%s %s in %s"), before, operation, last->source);
  }
  if (!last->is_own && last->operation == KILN_OPERATION_TOKENS && trace->len > 1)
    return g_strdup_printf(_("from %s and %u more"), last->source, trace->len - 1);
  if (!last->is_own)
    return g_strdup_printf(_("from %s"), last->source);

  const char *inherited = kiln_param_get(lineage->inherited, path, lineage->is_of_entity ? initial : "");
  if (*inherited == '\0')
    return NULL;
  return g_strdup_printf(
      lineage->is_of_entity ? _("this entity only; otherwise %s") : _("set here; otherwise %s"), inherited);
}
