#include "shared/schema/param.h"

#include "shared/base/limits.h"
#include "shared/base/number.h"

#include <math.h>

typedef struct {
  const KilnXml *xml;
  KilnArithmetic arithmetic;
  KilnProblems *problems;
} Layer;

KilnParam *kiln_param_new(const char *name)
{
  KilnParam *param = g_new0(KilnParam, 1);
  param->name = g_intern_string(name);
  param->value = g_strdup("");
  return param;
}

void kiln_param_free(KilnParam *param)
{
  if (param == NULL)
    return;
  g_clear_pointer(&param->children, g_ptr_array_unref);
  g_free(param->value);
  g_free(param);
}

guint kiln_param_count(const KilnParam *param)
{
  return param != NULL && param->children != NULL ? param->children->len : 0;
}

static KilnParam *add_child(KilnParam *param, KilnParam *child)
{
  if (param->children == NULL)
    param->children = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_param_free);
  g_ptr_array_add(param->children, child);
  return child;
}

KilnParam *kiln_param_copy(const KilnParam *param)
{
  KilnParam *copy = g_new(KilnParam, 1);
  *copy = (KilnParam){param->name, g_strdup(param->value), param->origin, NULL};
  for (guint i = 0; i < kiln_param_count(param); i++)
    add_child(copy, kiln_param_copy(param->children->pdata[i]));
  return copy;
}

static KilnParam *find_child(const KilnParam *param, const char *name, gsize length)
{
  for (guint i = 0; i < kiln_param_count(param); i++) {
    KilnParam *child = param->children->pdata[i];
    if (strncmp(child->name, name, length) == 0 && child->name[length] == '\0')
      return child;
  }
  return NULL;
}

const KilnParam *kiln_param_find(const KilnParam *param, const char *path)
{
  gsize length = strcspn(path, "/");
  const KilnParam *child = find_child(param, path, length);
  return path[length] == '\0' ? child : kiln_param_find(child, path + length + 1);
}

const char *kiln_param_get(const KilnParam *param, const char *path, const char *fallback)
{
  const KilnParam *found = kiln_param_find(param, path);
  return found != NULL ? found->value : fallback;
}

static void take_value(KilnParam *param, char *value, KilnOrigin origin)
{
  g_free(param->value);
  param->value = value;
  param->origin = origin;
}

void kiln_param_set(KilnParam *param, const char *path, const char *value, KilnOrigin origin)
{
  gsize length = strcspn(path, "/");
  KilnParam *child = find_child(param, path, length);
  if (child == NULL) {
    g_autofree char *name = g_strndup(path, length);
    child = add_child(param, kiln_param_new(name));
  }
  if (path[length] == '\0')
    take_value(child, g_strdup(value), origin);
  else
    kiln_param_set(child, path + length + 1, value, origin);
}

static guint count_words(const char *text)
{
  guint count = 0;
  for (const char *at = text; *at != '\0'; at++)
    count += !g_ascii_isspace(*at) && (at == text || g_ascii_isspace(at[-1]));
  return count;
}

static char *merge_tokens(const char *old_text, const char *changes)
{
  g_auto(GStrv) old_tokens = g_strsplit_set(old_text, " \t\r\n", -1);
  g_auto(GStrv) new_tokens = g_strsplit_set(changes, " \t\r\n", -1);
  g_autoptr(GPtrArray) tokens = g_ptr_array_new();
  for (char **token = old_tokens; *token != NULL; token++)
    if (**token != '\0')
      g_ptr_array_add(tokens, *token);

  for (char **token = new_tokens; *token != NULL; token++) {
    guint index;
    if (**token == '-' && g_ptr_array_find_with_equal_func(tokens, *token + 1, g_str_equal, &index))
      g_ptr_array_remove_index(tokens, index);
    else if (**token != '-' && **token != '\0' && !g_strv_contains((const char *const *)old_tokens, *token))
      g_ptr_array_add(tokens, *token);
  }
  g_ptr_array_add(tokens, NULL);
  return g_strjoinv(" ", (char **)tokens->pdata);
}

static char *calculate_fixed(const char *operation, const char *old_text, const char *operand_text)
{
  KilnFixed old_value, operand;
  if (!kiln_fixed_parse(old_text, &old_value) || !kiln_fixed_parse(operand_text, &operand))
    return NULL;
  KilnFixed result = g_str_equal(operation, "add") ? old_value + operand : (old_value * operand) >> 16;
  if (g_str_equal(operation, "mul_round"))
    result = ((result + KILN_FIXED_ONE / 2) >> 16) * KILN_FIXED_ONE;
  return g_strdup(kiln_fixed_format(result).text);
}

static char *calculate_real(const char *operation, const char *old_text, const char *operand_text)
{
  double old_value, operand;
  if (!kiln_number_parse(old_text, &old_value) || !kiln_number_parse(operand_text, &operand))
    return NULL;
  double result = g_str_equal(operation, "add") ? old_value + operand : old_value * operand;
  return g_strdup(
      kiln_number_format(g_str_equal(operation, "mul_round") ? floor(result + 0.5) : result).text);
}

static void apply_operation(const Layer *layer, KilnNode node, const char *operation, KilnParam *param)
{
  KilnOrigin origin = kiln_xml_origin(layer->xml, node);
  if (!g_strv_contains((const char *const[]){"add", "mul", "mul_round", NULL}, operation)) {
    kiln_problems_add(layer->problems, KILN_SEVERITY_ERROR, origin,
                      _("op must be add, mul or mul_round, not “%s”"), operation);
    return;
  }

  const char *old_text = *param->value != '\0' ? param->value : "0",
             *operand = kiln_xml_text(layer->xml, node);
  char *result = layer->arithmetic == KILN_ARITHMETIC_FIXED ? calculate_fixed(operation, old_text, operand)
                                                            : calculate_real(operation, old_text, operand);
  if (result != NULL)
    take_value(param, result, origin);
  else
    kiln_problems_add(layer->problems, KILN_SEVERITY_ERROR, origin,
                      _("cannot %s “%s” and “%s”: both must be numbers"), operation, old_text, operand);
}

static void refuse_excess(const Layer *layer, KilnNode node)
{
  kiln_problems_add(layer->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(layer->xml, node),
                    _("more than the limit of %d values"), KILN_MAX_TEMPLATE_VALUES);
}

static void apply_tokens(const Layer *layer, KilnNode node, KilnParam *param)
{
  const char *changes = kiln_xml_text(layer->xml, node);
  if (count_words(param->value) + count_words(changes) > KILN_MAX_TEMPLATE_VALUES)
    refuse_excess(layer, node);
  else
    take_value(param, merge_tokens(param->value, changes), kiln_xml_origin(layer->xml, node));
}

static void apply_text(const Layer *layer, KilnNode node, KilnParam *param)
{
  const KilnXml *xml = layer->xml;
  const char *operation = kiln_xml_attribute(xml, node, "op");
  if (g_strcmp0(kiln_xml_attribute(xml, node, "datatype"), "tokens") == 0)
    apply_tokens(layer, node, param);
  else if (operation != NULL)
    apply_operation(layer, node, operation, param);
  else if (kiln_xml_attribute(xml, node, "merge") == NULL)
    take_value(param, g_strdup(kiln_xml_text(xml, node)), kiln_xml_origin(xml, node));
}

static void drop_unlisted(const KilnXml *xml, KilnNode node, KilnParam *param)
{
  for (guint i = kiln_param_count(param); i > 0; i--)
    if (kiln_xml_child(xml, node, ((KilnParam *)param->children->pdata[i - 1])->name) == 0)
      g_ptr_array_remove_index(param->children, i - 1);
}

static void apply_element(const Layer *layer, KilnNode node, KilnParam *parent);

static void apply_children(const Layer *layer, KilnNode node, KilnParam *param)
{
  KILN_XML_FOREACH (child, layer->xml, node) {
    if (kiln_param_count(param) >= KILN_MAX_TEMPLATE_VALUES) {
      refuse_excess(layer, child);
      return;
    }
    apply_element(layer, child, param);
  }
  if (kiln_xml_attribute(layer->xml, node, "filtered") != NULL)
    drop_unlisted(layer->xml, node, param);
}

static void apply_element(const Layer *layer, KilnNode node, KilnParam *parent)
{
  const KilnXml *xml = layer->xml;
  const char *name = kiln_xml_name(xml, node);
  KilnParam *param = find_child(parent, name, strlen(name));

  gboolean disables = kiln_xml_attribute(xml, node, "disable") != NULL;
  if (param != NULL && (disables || kiln_xml_attribute(xml, node, "replace") != NULL)) {
    g_ptr_array_remove(parent->children, param);
    param = NULL;
  }
  if (disables || (param == NULL && kiln_xml_attribute(xml, node, "merge") != NULL))
    return;
  if (param == NULL)
    param = add_child(parent, kiln_param_new(name));

  apply_text(layer, node, param);
  apply_children(layer, node, param);

  const char *key = NULL, *value = NULL;
  while (kiln_xml_next_attribute(xml, node, &key, &value)) {
    g_autofree char *child_name = g_strconcat("@", key, NULL);
    if (!g_strv_contains((const char *const[]){"replace", "merge", "filtered", "op", NULL}, key))
      kiln_param_set(param, child_name, value, kiln_xml_origin(xml, node));
  }
}

/* Counts down `*n_left` for each element below `node`, and gives the first one too many, or 0. */
static KilnNode find_excess(const KilnXml *xml, KilnNode node, int *n_left)
{
  KILN_XML_FOREACH (child, xml, node) {
    KilnNode excess = --*n_left < 0 ? child : find_excess(xml, child, n_left);
    if (excess != 0)
      return excess;
  }
  return 0;
}

void kiln_param_apply_children(KilnParam *param, const KilnXml *xml, KilnNode node, KilnArithmetic arithmetic,
                               KilnProblems *problems)
{
  Layer layer = {xml, arithmetic, problems};
  KilnNode excess = find_excess(xml, node, &(int){KILN_MAX_TEMPLATE_VALUES});
  if (excess != 0)
    refuse_excess(&layer, excess);
  else
    apply_children(&layer, node, param);
}

static void visit_below(const KilnParam *param, GString *path, KilnParamVisitor visit, gpointer data)
{
  gsize length = path->len;
  for (guint i = 0; i < kiln_param_count(param); i++) {
    const KilnParam *child = param->children->pdata[i];
    if (g_str_equal(child->name, "@datatype"))
      continue;
    g_string_append(g_string_truncate(path, length), child->name);
    guint n_markers = kiln_param_find(child, "@datatype") != NULL;
    if (*child->value != '\0' || kiln_param_count(child) == n_markers)
      visit(path->str, child, data);
    visit_below(child, g_string_append_c(path, '/'), visit, data);
  }
}

void kiln_param_visit_values(const KilnParam *param, KilnParamVisitor visit, gpointer data)
{
  g_autoptr(GString) path = g_string_new(NULL);
  visit_below(param, path, visit, data);
}
