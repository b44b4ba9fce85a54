#include "editor/art/curve.h"

#include "shared/base/number.h"

static KilnCurveKey parse_key(const char *text, int n_values, double earliest)
{
  KilnCurveKey key = {earliest, {1, 1, 1}};
  g_auto(GStrv) words = g_strsplit(text, " ", 2);
  double at, values[3];
  if (words[0] != NULL && kiln_number_parse(words[0], &at) && at >= earliest && at <= 1)
    key.at = at;
  if (words[0] != NULL && words[1] != NULL && kiln_numbers_parse(words[1], ' ', values, n_values))
    memcpy(key.values, values, (gsize)n_values * sizeof values[0]);
  return key;
}

KilnKeyCurve kiln_key_curve_parse(const char *text, int n_values)
{
  KilnKeyCurve curve = {g_array_new(FALSE, FALSE, sizeof(KilnCurveKey)), n_values};
  g_auto(GStrv) pieces = g_strsplit(text != NULL && *text != '\0' ? text : "0", ";", -1);
  KilnCurveKey key = {0};
  for (char **piece = pieces; *piece != NULL; piece++) {
    key = parse_key(*piece, n_values, key.at);
    g_array_append_val(curve.keys, key);
  }
  return curve;
}

void kiln_key_curve_clear(KilnKeyCurve *curve)
{
  g_clear_pointer(&curve->keys, g_array_unref);
}

char *kiln_key_curve_dup_text(const KilnKeyCurve *curve)
{
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < curve->keys->len; i++) {
    const KilnCurveKey *key = kiln_key_curve_get(curve, i);
    g_autofree char *values = kiln_numbers_dup_text(key->values, curve->n_values);
    g_string_append_printf(text, "%s%s %s", i > 0 ? ";" : "", kiln_number_format(key->at).text, values);
  }
  return g_string_free(text, FALSE);
}

static guint count_keys_up_to(const KilnKeyCurve *curve, double at)
{
  guint count = 0;
  while (count < curve->keys->len && kiln_key_curve_get(curve, count)->at <= at)
    count++;
  return count;
}

KilnCurveKey kiln_key_curve_sample(const KilnKeyCurve *curve, double at)
{
  guint next = count_keys_up_to(curve, at);
  const KilnCurveKey *before = kiln_key_curve_get(curve, next > 0 ? next - 1 : 0);
  const KilnCurveKey *after = kiln_key_curve_get(curve, MIN(next, curve->keys->len - 1));
  double share = after->at > before->at ? (at - before->at) / (after->at - before->at) : 0;

  KilnCurveKey key = {at};
  for (int i = 0; i < 3; i++)
    key.values[i] = before->values[i] + (after->values[i] - before->values[i]) * share;
  return key;
}

guint kiln_key_curve_add(KilnKeyCurve *curve, double at)
{
  KilnCurveKey key = kiln_key_curve_sample(curve, CLAMP(at, 0, 1));
  guint index = count_keys_up_to(curve, key.at);
  g_array_insert_val(curve->keys, index, key);
  return index;
}

void kiln_key_curve_move(KilnKeyCurve *curve, guint index, double at)
{
  double earliest = index > 0 ? kiln_key_curve_get(curve, index - 1)->at : 0;
  double latest = index + 1 < curve->keys->len ? kiln_key_curve_get(curve, index + 1)->at : 1;
  kiln_key_curve_get(curve, index)->at = CLAMP(at, earliest, latest);
}

static char *read_curve(const KilnArtProperty *property, KilnArtPlace place)
{
  KilnNode curve = kiln_address_find(place.xml, property->address);
  if (kiln_xml_first_child(place.xml, curve) == 0)
    return NULL;

  GString *text = g_string_new(NULL);
  KILN_XML_FOREACH (key, place.xml, curve) {
    const char *value = kiln_xml_attribute(place.xml, key, "value");
    g_autofree char *plain = g_strdelimit(g_strdup(value != NULL ? value : "1"), ";", '?');
    g_string_append_printf(text, "%s%s %s", text->len > 0 ? ";" : "",
                           kiln_number_format(kiln_xml_number(place.xml, key, "at", 0, NULL)).text, plain);
  }
  return g_string_free(text, FALSE);
}

static gboolean keys_agree(const KilnKeyCurve *first, const KilnKeyCurve *second, guint index)
{
  const KilnCurveKey *a = kiln_key_curve_get(first, index), *b = kiln_key_curve_get(second, index);
  return a->at == b->at && a->values[0] == b->values[0] && a->values[1] == b->values[1] &&
         a->values[2] == b->values[2];
}

static void write_key(KilnArtEdit edit, KilnNode node, const KilnKeyCurve *curve, guint index)
{
  const KilnCurveKey *key = kiln_key_curve_get(curve, index);
  g_autofree char *values = kiln_numbers_dup_text(key->values, curve->n_values);
  if (kiln_xml_number(edit.document->xml, node, "at", -1, NULL) != key->at)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, "at",
                                   kiln_number_format(key->at).text);
  kiln_transaction_set_attribute(edit.transaction, edit.document, node, "value", values);
}

/* Adds or removes elements where the two curves part, so that the others keep their comments. */
static void match_key_count(KilnArtEdit edit, KilnNode parent, KilnKeyCurve *old, const KilnKeyCurve *wanted)
{
  const KilnXml *xml = edit.document->xml;
  guint n_same = 0;
  KilnNode last_same = 0, next = kiln_xml_first_child(xml, parent);
  for (; n_same < MIN(old->keys->len, wanted->keys->len) && keys_agree(old, wanted, n_same); n_same++) {
    last_same = next;
    next = kiln_xml_next(xml, next);
  }

  while (old->keys->len > wanted->keys->len) {
    KilnNode spare = next;
    next = kiln_xml_next(xml, next);
    kiln_transaction_remove(edit.transaction, edit.document, spare);
    g_array_remove_index(old->keys, n_same);
  }
  while (old->keys->len < wanted->keys->len) {
    kiln_transaction_insert(edit.transaction, edit.document, parent, last_same, "<key/>", NULL);
    g_array_insert_val(old->keys, last_same != 0 ? n_same : old->keys->len, ((KilnCurveKey){.at = -1}));
  }
}

static void write_curve(const KilnArtProperty *property, KilnArtPlace place, KilnArtEdit edit,
                        const char *value)
{
  if (value == NULL) {
    kiln_address_remove(edit, property->address);
    return;
  }
  int n_values = property->type == KILN_ART_GRADIENT ? 3 : 1;
  g_autofree char *old_text = read_curve(property, place);
  g_auto(KilnKeyCurve) old = kiln_key_curve_parse(old_text, n_values);
  g_auto(KilnKeyCurve) wanted = kiln_key_curve_parse(value, n_values);
  if (old_text == NULL)
    g_array_set_size(old.keys, 0);

  KilnNode parent = kiln_address_ensure(edit, property->address);
  match_key_count(edit, parent, &old, &wanted);
  guint index = 0;
  KILN_XML_FOREACH (node, place.xml, parent) {
    if (!keys_agree(&old, &wanted, index))
      write_key(edit, node, &wanted, index);
    index++;
  }
}

const KilnArtCodec kiln_curve_codec = {read_curve, write_curve};
