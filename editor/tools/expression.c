#include "editor/tools/expression.h"

#include <math.h>

enum {
  MAX_DEPTH = 32
};

/* A mistake gives NaN, which the arithmetic carries to the end. */
typedef struct {
  const char *next;
  int depth;
} Reader;

static double read_sum(Reader *reader);

static gboolean take(Reader *reader, char wanted)
{
  while (g_ascii_isspace(*reader->next))
    reader->next++;
  if (*reader->next != wanted)
    return FALSE;
  reader->next += wanted != '\0';
  return TRUE;
}

static double read_factor(Reader *reader)
{
  double sign = take(reader, '-') ? -1 : 1;
  take(reader, '+');
  if (take(reader, '(')) {
    double inner = ++reader->depth <= MAX_DEPTH ? read_sum(reader) : NAN;
    reader->depth--;
    return take(reader, ')') ? sign * inner : NAN;
  }

  if (!g_ascii_isdigit(*reader->next) && *reader->next != '.')
    return NAN;
  char *end;
  double number = g_ascii_strtod(reader->next, &end);
  gboolean is_number = end > reader->next;
  reader->next = end;
  return is_number ? sign * number : NAN;
}

static double read_product(Reader *reader)
{
  double product = read_factor(reader);
  while (TRUE) {
    if (take(reader, '*'))
      product *= read_factor(reader);
    else if (take(reader, '/'))
      product /= read_factor(reader);
    else
      return product;
  }
}

static double read_sum(Reader *reader)
{
  double sum = read_product(reader);
  while (TRUE) {
    if (take(reader, '+'))
      sum += read_product(reader);
    else if (take(reader, '-'))
      sum -= read_product(reader);
    else
      return sum;
  }
}

gboolean kiln_expression_evaluate(const char *text, double *value)
{
  g_autofree char *with_points = g_strdelimit(g_strdup(text), ",", '.');
  Reader reader = {with_points};
  double result = read_sum(&reader);
  if (!take(&reader, '\0') || !isfinite(result))
    return FALSE;
  *value = result;
  return TRUE;
}
