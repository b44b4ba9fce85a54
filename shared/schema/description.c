#include "shared/schema/description.h"

#include "shared/base/number.h"
#include "shared/formats/facts.h"

#include <math.h>

/* Beyond this a double no longer holds every whole number. */
#define MAX_EXACT_INTEGER 9e15

const char *const kiln_field_type_names[] = {
    [KILN_FIELD_NUMBER] = "number", [KILN_FIELD_INTEGER] = "integer", [KILN_FIELD_BOOLEAN] = "boolean",
    [KILN_FIELD_TEXT] = "text",     [KILN_FIELD_CHOICE] = "choice",   [KILN_FIELD_FILE] = "file",
    [KILN_FIELD_WORDS] = "words",
};

const KilnField *kiln_description_find_field(const KilnDescription *description, const char *key)
{
  for (guint i = 0; description != NULL && i < description->n_fields; i++)
    if (g_str_equal(description->fields[i].key, key))
      return &description->fields[i];
  return NULL;
}

const KilnField *kiln_description_find_entry_field(const KilnDescription *description, const char *path)
{
  if (description == NULL)
    return NULL;
  if (description->entry_group != NULL) {
    gsize length = strlen(description->entry_group);
    if (!g_str_has_prefix(path, description->entry_group) || path[length] != '/')
      return NULL;
    path += length + 1;
  }
  const char *slash = strchr(path, '/');
  for (guint i = 0; slash != NULL && i < description->n_entry_fields; i++)
    if (g_str_equal(description->entry_fields[i].key, slash + 1))
      return &description->entry_fields[i];
  return NULL;
}

const KilnParam *kiln_description_get_entries(const KilnDescription *description, const KilnParam *component)
{
  if (description->n_entry_fields == 0)
    return NULL;
  return description->entry_group != NULL ? kiln_param_find(component, description->entry_group) : component;
}

void kiln_description_read_entry(const KilnDescription *description, const KilnParam *entry, void *record,
                                 KilnProblems *problems)
{
  for (guint i = 0; i < description->n_entry_fields; i++) {
    const KilnField *field = &description->entry_fields[i];
    KilnValue value = kiln_field_read(field, entry, problems);
    memcpy((guint8 *)record + field->offset, &value, kiln_field_get_size(field));
  }
}

gboolean kiln_description_offers(const KilnDescription *description, const char *action)
{
  return description->actions != NULL && g_strv_contains(description->actions, action);
}

const KilnSignature *kiln_signatures_find(const KilnSignature *signatures, const char *name)
{
  for (; signatures != NULL && signatures->name != NULL; signatures++)
    if (g_str_equal(signatures->name, name))
      return signatures;
  return NULL;
}

GStrv kiln_signature_split_arguments(const KilnSignature *signature, const char *text)
{
  guint count = signature != NULL ? MAX(signature->n_arguments, 1) : 1;
  g_auto(GStrv) given = g_strsplit(text, ",", (int)count);
  guint n_given = g_strv_length(given);
  GStrv texts = g_new0(char *, count + 1);
  for (guint i = 0; i < count; i++)
    texts[i] = g_strdup(i >= n_given ? "" : count > 1 ? g_strstrip(given[i]) : given[i]);
  return texts;
}

KilnField kiln_field_infer(const char *key, const char *text)
{
  double number;
  KilnField field = {.key = key,
                     .type = kiln_number_parse(text, &number) ? KILN_FIELD_NUMBER : KILN_FIELD_TEXT};
  if (kiln_text_is_boolean_word(text))
    field.type = KILN_FIELD_BOOLEAN;
  return field;
}

static gboolean parse_number(const KilnField *field, const char *text, double *number, GError **error)
{
  if (!kiln_number_parse(text, number))
    return kiln_fail(error, NULL, 0, _("%s: “%s” is not a number such as 1.5"), field->key, text);
  if (field->type == KILN_FIELD_INTEGER && (*number != floor(*number) || fabs(*number) > MAX_EXACT_INTEGER))
    return kiln_fail(error, NULL, 0, _("%s: “%s” is not a whole number"), field->key, text);
  if (field->min != field->max && *number < field->min)
    return kiln_fail(error, NULL, 0, _("%s must be at least %g, not %s"), field->key, field->min, text);
  if (field->min != field->max && *number > field->max)
    return kiln_fail(error, NULL, 0, _("%s must be at most %g, not %s"), field->key, field->max, text);
  return TRUE;
}

static gboolean parse_choice(const KilnField *field, const char *text, int *choice, GError **error)
{
  for (*choice = 0; field->choices[*choice] != NULL; (*choice)++)
    if (g_str_equal(field->choices[*choice], text))
      return TRUE;
  g_autofree char *listed = g_strjoinv(", ", (char **)field->choices);
  return kiln_fail(error, NULL, 0, _("%s: “%s” is not one of %s"), field->key, text, listed);
}

static const char *intern_words(const char *text)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
  g_autoptr(GString) joined = g_string_new(NULL);
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      g_string_append_printf(joined, "%s%s", joined->len > 0 ? " " : "", *word);
  return g_intern_string(joined->str);
}

static gboolean check_colour(const KilnField *field, const char *text, GError **error)
{
  double channels[3];
  gboolean is_good = kiln_numbers_parse(text, ' ', channels, G_N_ELEMENTS(channels));
  for (gsize i = 0; is_good && i < G_N_ELEMENTS(channels); i++)
    is_good = channels[i] >= 0 && channels[i] <= 1;
  return is_good || kiln_fail(error, NULL, 0, _("%s: “%s” is not red, green and blue, each from 0 to 1"),
                              field->key, text);
}

static gboolean check_syntax(const KilnField *field, const char *text, GError **error)
{
  g_autoptr(GError) flaw = NULL;
  if (field->syntax == KILN_SYNTAX_CONDITION)
    kiln_condition_test(text, NULL, NULL, &flaw);
  else if (field->syntax == KILN_SYNTAX_EFFECTS)
    kiln_effects_apply(text, NULL, &flaw);
  return flaw == NULL || kiln_fail(error, NULL, 0, "%s: %s", field->key, flaw->message);
}

gboolean kiln_field_parse(const KilnField *field, const char *text, KilnValue *value, GError **error)
{
  memset(value, 0, sizeof *value);
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    return parse_number(field, text, &value->number, error);
  case KILN_FIELD_BOOLEAN:
    return kiln_boolean_parse(field->is_flag && *text == '\0' ? "true" : text, &value->boolean) ||
           kiln_fail(error, NULL, 0, _("%s: “%s” is neither true nor false"), field->key, text);
  case KILN_FIELD_CHOICE:
    return parse_choice(field, text, &value->choice, error);
  case KILN_FIELD_FILE:
    value->file.path = kiln_path_intern(field->folder, text);
    return TRUE;
  case KILN_FIELD_TEXT:
    value->text = g_intern_string(text);
    return field->is_colour ? check_colour(field, text, error) : check_syntax(field, text, error);
  case KILN_FIELD_WORDS:
    value->text = intern_words(text);
    return TRUE;
  }
  g_return_val_if_reached(FALSE);
}

const char *kiln_field_get_initial(const KilnField *field)
{
  if (field->initial != NULL)
    return field->initial;
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    return "0";
  case KILN_FIELD_BOOLEAN:
    return "false";
  case KILN_FIELD_CHOICE:
    return field->choices[0];
  default:
    return field->is_colour ? "1 1 1" : "";
  }
}

KilnValue kiln_field_read(const KilnField *field, const KilnParam *component, KilnProblems *problems)
{
  KilnValue value;
  const KilnParam *given = kiln_param_find(component, field->key);
  g_autoptr(GError) error = NULL;
  if (given == NULL || !kiln_field_parse(field, given->value, &value, &error))
    kiln_field_parse(field, kiln_field_get_initial(field), &value, NULL);
  if (given != NULL && error != NULL)
    kiln_problems_add_error(problems, error, given->origin);
  if (given != NULL && field->type == KILN_FIELD_FILE)
    value.file.origin = given->origin;
  return value;
}

gsize kiln_field_get_size(const KilnField *field)
{
  switch (field->type) {
  case KILN_FIELD_NUMBER:
  case KILN_FIELD_INTEGER:
    return sizeof(double);
  case KILN_FIELD_TEXT:
  case KILN_FIELD_WORDS:
    return sizeof(const char *);
  case KILN_FIELD_FILE:
    return sizeof(KilnReference);
  default:
    return sizeof(int);
  }
}

gboolean kiln_is_component_name(const char *name)
{
  return g_ascii_isupper(*name) && name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS)] == '\0';
}

char *kiln_field_dup_label(const char *key)
{
  GString *label = g_string_new(NULL);
  for (const char *at = key; *at != '\0'; at++) {
    gboolean starts_word = at > key && g_ascii_isupper(*at) && g_ascii_islower(at[-1]);
    if (starts_word)
      g_string_append_c(label, ' ');
    if (*at == '/')
      g_string_append(label, " › ");
    else if (*at != '@')
      g_string_append_c(label, starts_word && !g_ascii_isupper(at[1]) ? g_ascii_tolower(*at) : *at);
  }
  return g_string_free(label, FALSE);
}
