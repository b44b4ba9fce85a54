#include "editor/entity/value-edits.h"

#include "editor/entity/lineage.h"
#include "editor/tools/subject-private.h"
#include "shared/base/number.h"

gboolean kiln_adjustment_parse(const char *text, KilnAdjustment *adjustment)
{
  g_autoptr(GRegex) form = g_regex_new("^\\s*([-+*×/])(=?)\\s*([0-9.,]+)\\s*(%?)\\s*$", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(form, text, 0, &match))
    return FALSE;
  g_autofree char *sign = g_match_info_fetch(match, 1), *equals = g_match_info_fetch(match, 2);
  g_autofree char *digits = g_match_info_fetch(match, 3), *percent = g_match_info_fetch(match, 4);
  gboolean is_share = *percent != '\0';
  double number;
  if (!kiln_number_parse(g_strdelimit(digits, ",", '.'), &number) ||
      (*sign == '-' && *equals == '\0' && !is_share) || (*sign == '/' && number == 0))
    return FALSE;

  number *= (is_share ? 0.01 : 1) * (*sign == '-' ? -1 : 1);
  if (*sign == '+' || *sign == '-')
    *adjustment = (KilnAdjustment){is_share, is_share ? 1 + number : number};
  else
    *adjustment = (KilnAdjustment){TRUE, *sign == '/' ? 1 / number : number};
  return TRUE;
}

char *kiln_adjustment_dup_result(KilnAdjustment adjustment, const KilnField *field, const char *text,
                                 GError **error)
{
  double number;
  if (!kiln_number_parse(text, &number)) {
    kiln_fail(error, NULL, 0, _("%s: “%s” is not a number such as 1.5"), field->key, text);
    return NULL;
  }
  number = adjustment.multiplies ? number * adjustment.operand : number + adjustment.operand;
  KilnNumberText result = kiln_number_format(field->type == KILN_FIELD_INTEGER ? round(number) : number);
  KilnValue value;
  return kiln_field_parse(field, result.text, &value, error) ? g_strdup(result.text) : NULL;
}

/* Makes `adjustment` the one operation that gives the new value from the inherited one, if there is such a
 * one. An attribute can hold no operation, and an operation takes a missing value for 0. */
static gboolean fold_into_operation(KilnSubjectEdit *edit, const char *path, const char *op,
                                    KilnAdjustment *adjustment)
{
  g_autoptr(KilnLineage) lineage = kiln_lineage_new(edit->subject);
  if (strchr(path, '@') != NULL || kiln_param_get(kiln_lineage_get_inherited(lineage), path, NULL) == NULL)
    return FALSE;
  const KilnXml *xml = edit->document->xml;
  const char *attribute;
  KilnNode own = kiln_subject_find_path(xml, edit->root, path, &attribute);
  if (own == 0)
    return TRUE;

  /* Rounding twice is not the same as rounding once. */
  double earlier;
  if (g_strcmp0(kiln_xml_attribute(xml, own, "op"), op) != 0 || g_str_equal(op, "mul_round") ||
      !kiln_number_parse(kiln_xml_text(xml, own), &earlier))
    return FALSE;
  adjustment->operand =
      adjustment->multiplies ? earlier * adjustment->operand : earlier + adjustment->operand;
  return TRUE;
}

static gboolean write_adjustment(KilnSubjectEdit *edit, const char *path, KilnAdjustment adjustment,
                                 GError **error)
{
  KilnField field = kiln_subject_describe_value(edit->subject, path);
  const char *shown =
      kiln_param_get(kiln_subject_get_values(edit->subject), path, kiln_field_get_initial(&field));
  g_autofree char *result = kiln_adjustment_dup_result(adjustment, &field, shown, error);
  if (result == NULL)
    return FALSE;

  gboolean is_whole = field.type == KILN_FIELD_INTEGER;
  const char *product = is_whole ? "mul_round" : "mul", *op = adjustment.multiplies ? product : "add";
  gboolean keeps_type = adjustment.multiplies || !is_whole || adjustment.operand == floor(adjustment.operand);
  gboolean follows = keeps_type && fold_into_operation(edit, path, op, &adjustment);
  kiln_subject_write(edit, path, follows ? kiln_number_format(adjustment.operand).text : result,
                     KILN_FIELD_NUMBER);
  if (follows)
    kiln_transaction_set_attribute(edit->transaction, edit->document, kiln_subject_ensure_element(edit, path),
                                   "op", op);
  return TRUE;
}

static gboolean abandon(KilnSubjectEdit *edit)
{
  kiln_transaction_cancel(edit->transaction);
  return FALSE;
}

gboolean kiln_subject_adjust_value(KilnSubject subject, const char *path, KilnAdjustment adjustment,
                                   GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Change %s"), path, error))
    return FALSE;
  do {
    if (!write_adjustment(&edit, path, adjustment, error))
      return abandon(&edit);
  } while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

gboolean kiln_subject_set_colour(KilnSubject subject, const char *path, const char *text, GError **error)
{
  const char *channels[] = {"r", "g", "b"};
  double numbers[G_N_ELEMENTS(channels)];
  if (!kiln_numbers_parse(text, ' ', numbers, G_N_ELEMENTS(channels)))
    return kiln_fail(error, NULL, 0, _("A colour is three numbers: red, green and blue"));
  for (gsize i = 0; i < G_N_ELEMENTS(channels); i++) {
    g_autofree char *channel = g_strconcat(path, "/@", channels[i], NULL);
    KilnField field = kiln_subject_describe_value(subject, channel);
    KilnValue value;
    if (!kiln_field_parse(&field, kiln_number_format(numbers[i]).text, &value, error))
      return FALSE;
  }

  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Change %s"), path, error))
    return FALSE;
  do {
    KilnNode node = kiln_subject_ensure_element(&edit, path);
    for (gsize i = 0; i < G_N_ELEMENTS(channels); i++)
      kiln_transaction_set_attribute(edit.transaction, edit.document, node, channels[i],
                                     kiln_number_format(numbers[i]).text);
  } while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

static gboolean is_modifier(const char *attribute)
{
  const char *const modifiers[] = {"op", "datatype", "merge", "disable", "replace", "filtered", NULL};
  return g_strv_contains(modifiers, attribute);
}

static void add_value(KilnSubjectEdit *edit, const char *path, const char *text)
{
  kiln_subject_erase(edit, path);
  if (*text == '\0' && kiln_param_find(kiln_subject_get_values(edit->subject), path) != NULL)
    return;
  kiln_subject_write(edit, path, text, KILN_FIELD_TEXT);

  /* A group that was removed comes back to hold it, without what it held before. */
  const KilnXml *xml = edit->document->xml;
  for (KilnNode node = kiln_subject_ensure_element(edit, path); node != edit->root;
       node = kiln_xml_parent(xml, node)) {
    if (kiln_xml_attribute(xml, node, "disable") == NULL)
      continue;
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, "disable", NULL);
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, "replace", "");
  }
}

gboolean kiln_subject_add_value(KilnSubject subject, const char *group, const char *name, const char *text,
                                GError **error)
{
  const char *at = strchr(name, '@');
  if (!g_regex_match_simple("^([A-Za-z_][-.\\w]*/)*@?[A-Za-z_][-.\\w]*\\z", name, G_REGEX_RAW, 0) ||
      !g_str_is_ascii(name) || (at != NULL && is_modifier(at + 1)))
    return kiln_fail(error, NULL, 0, _("A name is like Range, Damage/Hack or Circle/@radius"));
  g_autofree char *path = g_strconcat(group, "/", name, NULL);
  if (kiln_param_find(kiln_subject_get_values(subject), path) != NULL)
    return kiln_fail(error, NULL, 0, _("There is already a value called %s"), name);

  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Add %s"), path, error))
    return FALSE;
  do
    add_value(&edit, path, text);
  while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

gboolean kiln_subject_remove_value(KilnSubject subject, const char *path, GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Remove %s"), path, error))
    return FALSE;
  do {
    if (strchr(path, '@') == NULL)
      kiln_subject_drop(&edit, path);
    else
      kiln_subject_erase(&edit, path);
    if (kiln_param_find(kiln_subject_get_values(edit.subject), path) != NULL) {
      kiln_fail(error, NULL, 0, _("An inherited attribute can only be removed with the element that has it"));
      return abandon(&edit);
    }
  } while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}
