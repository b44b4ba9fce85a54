#include "shared/formats/facts.h"

#include <string.h>

typedef struct {
  const char *at; /* Never on a space. */
  const KilnFacts *facts;
  GError **error;
} Reader;

typedef struct {
  const char *start;
  gsize length;
} Name;

static void advance(Reader *reader, gsize length)
{
  reader->at += length;
  while (g_ascii_isspace(*reader->at))
    reader->at++;
}

static Reader begin(const char *text, const KilnFacts *facts, GError **error)
{
  static const KilnFacts no_facts;
  Reader reader = {text != NULL ? text : "", facts != NULL ? facts : &no_facts, error};
  advance(&reader, 0);
  return reader;
}

/* Any letter beyond ASCII counts. */
static gboolean is_letter(char byte)
{
  return g_ascii_isalpha(byte) || byte == '_' || (guchar)byte >= 0x80;
}

static gboolean is_letter_or_digit(char byte)
{
  return is_letter(byte) || g_ascii_isdigit(byte);
}

/* A template's name is a fact's too, so a word may have slashes, full stops and hyphens within it. */
static gsize measure_word(const char *text)
{
  gsize length = 0;
  while (is_letter_or_digit(text[length]) ||
         (length > 0 && text[length] != '\0' && strchr("/.-", text[length]) != NULL &&
          is_letter_or_digit(text[length + 1])))
    length++;
  return length;
}

static gboolean is_at_word(const Reader *reader, const char *word)
{
  return measure_word(reader->at) == strlen(word) && g_str_has_prefix(reader->at, word);
}

static gboolean take_word(Reader *reader, const char *word)
{
  if (!is_at_word(reader, word))
    return FALSE;
  advance(reader, strlen(word));
  return TRUE;
}

static gboolean take_sign(Reader *reader, const char *sign)
{
  if (!g_str_has_prefix(reader->at, sign))
    return FALSE;
  advance(reader, strlen(sign));
  return TRUE;
}

static gboolean expected(const Reader *reader, const char *what)
{
  if (*reader->at == '\0')
    return kiln_fail(reader->error, NULL, 0, _("expected %s at the end"), what);
  return kiln_fail(reader->error, NULL, 0, _("expected %s before “%s”"), what, reader->at);
}

static gboolean read_name(Reader *reader, Name *name)
{
  *name = (Name){reader->at, measure_word(reader->at)};
  if (!is_letter(*reader->at) || is_at_word(reader, "and") || is_at_word(reader, "or") ||
      is_at_word(reader, "not"))
    return expected(reader, _("the name of a fact"));
  advance(reader, name->length);
  return TRUE;
}

static int get_fact(const Reader *reader, Name name)
{
  return reader->facts->get != NULL ? reader->facts->get(name.start, name.length, reader->facts->data) : 0;
}

/* A number, or a fact. */
static gboolean read_value(Reader *reader, int *value)
{
  if (is_letter(*reader->at)) {
    Name name;
    if (!read_name(reader, &name))
      return FALSE;
    *value = get_fact(reader, name);
    return TRUE;
  }

  const char *digits = reader->at + (*reader->at == '-');
  gsize n_digits = strspn(digits, G_CSET_DIGITS);
  gint64 number = g_ascii_strtoll(reader->at, NULL, 10);
  if (n_digits == 0 || n_digits != measure_word(digits) || number < -KILN_MOST_FACT ||
      number > KILN_MOST_FACT)
    return expected(reader, _("a fact or a whole number of up to a billion"));
  *value = (int)number;
  advance(reader, (gsize)(digits - reader->at) + n_digits);
  return TRUE;
}

static gboolean read_test(Reader *reader, gboolean *holds)
{
  static const struct {
    const char *sign;
    gboolean if_less, if_equal, if_greater;
  } comparisons[] = {
      {"<=", TRUE, TRUE, FALSE}, {">=", FALSE, TRUE, TRUE}, {"==", FALSE, TRUE, FALSE},
      {"!=", TRUE, FALSE, TRUE}, {"<", TRUE, FALSE, FALSE}, {">", FALSE, FALSE, TRUE},
      {"=", FALSE, TRUE, FALSE},
  };
  gboolean is_denied = take_word(reader, "not");
  Name name;
  if (!read_name(reader, &name))
    return FALSE;
  int left = get_fact(reader, name), right = 0;
  gboolean is_true = left != 0;
  for (gsize i = 0; i < G_N_ELEMENTS(comparisons); i++) {
    if (!take_sign(reader, comparisons[i].sign))
      continue;
    if (!read_value(reader, &right))
      return FALSE;
    is_true = (left < right && comparisons[i].if_less) || (left == right && comparisons[i].if_equal) ||
              (left > right && comparisons[i].if_greater);
    break;
  }
  *holds = is_true != is_denied;
  return TRUE;
}

static gboolean read_alternative(Reader *reader, gboolean *holds)
{
  *holds = TRUE;
  do {
    gboolean is_true;
    if (!read_test(reader, &is_true))
      return FALSE;
    *holds = *holds && is_true;
  } while (take_word(reader, "and"));
  return TRUE;
}

gboolean kiln_condition_test(const char *text, const KilnFacts *facts, gboolean *holds, GError **error)
{
  Reader reader = begin(text, facts, error);
  gboolean is_empty = *reader.at == '\0', any_holds = is_empty;
  for (gboolean has_more = !is_empty; has_more; has_more = take_word(&reader, "or")) {
    gboolean is_true;
    if (!read_alternative(&reader, &is_true))
      return FALSE;
    any_holds = any_holds || is_true;
  }
  if (*reader.at != '\0')
    return expected(&reader, _("“and” or “or”"));
  if (holds != NULL)
    *holds = any_holds;
  return TRUE;
}

static gboolean read_new_value(Reader *reader, Name name, int *value)
{
  if (take_sign(reader, "="))
    return read_value(reader, value);
  gboolean adds = take_sign(reader, "+=");
  if (!adds && !take_sign(reader, "-=")) {
    *value = 1;
    return TRUE;
  }
  int before = get_fact(reader, name), amount = 0;
  if (!read_value(reader, &amount))
    return FALSE;
  gint64 sum = (gint64)before + (adds ? amount : -amount);
  *value = (int)CLAMP(sum, -KILN_MOST_FACT, KILN_MOST_FACT);
  return TRUE;
}

static gboolean read_effects(Reader reader)
{
  for (gboolean has_more = *reader.at != '\0'; has_more; has_more = take_sign(&reader, ",")) {
    gboolean clears = take_word(&reader, "not");
    Name name;
    int value = 0;
    if (!read_name(&reader, &name) || (!clears && !read_new_value(&reader, name, &value)))
      return FALSE;
    if (reader.facts->set != NULL)
      reader.facts->set(name.start, name.length, value, reader.facts->data);
  }
  return *reader.at == '\0' || expected(&reader, _("a comma"));
}

gboolean kiln_effects_apply(const char *text, const KilnFacts *facts, GError **error)
{
  return read_effects(begin(text, NULL, error)) && read_effects(begin(text, facts, error));
}
