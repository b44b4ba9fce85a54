#include "shared/base/number.h"

#include <locale.h>
#include <math.h>

enum {
  MAX_DECIMALS = 5,
  MAX_FIXED_INTEGER = 32767
};

static const char *skip_space(const char *text)
{
  while (g_ascii_isspace(*text))
    text++;
  return text;
}

gboolean kiln_numbers_parse(const char *text, char separator, double *values, int count)
{
  for (int i = 0; i < count; i++) {
    /* Or "1.5.5" would be two numbers. */
    if (i > 0 && separator == ' ' && !g_ascii_isspace(*text))
      return FALSE;
    text = skip_space(text);
    if (i > 0 && separator != ' ') {
      if (*text != separator)
        return FALSE;
      text = skip_space(text + 1);
    }

    char *end = NULL;
    values[i] = g_ascii_strtod(text, &end);
    gboolean is_decimal = strspn(text, "+-.0123456789eE") >= (gsize)(end - text);
    if (end == text || !is_decimal || !isfinite(values[i]))
      return FALSE;
    text = end;
  }
  return *skip_space(text) == '\0';
}

gboolean kiln_number_parse(const char *text, double *value)
{
  return kiln_numbers_parse(text, ' ', value, 1);
}

gboolean kiln_boolean_parse(const char *text, gboolean *value)
{
  *value = g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1");
  return *value || g_ascii_strcasecmp(text, "false") == 0 || g_str_equal(text, "0");
}

gboolean kiln_text_is_true(const char *text)
{
  gboolean value = FALSE;
  return text != NULL && kiln_boolean_parse(text, &value) && value;
}

gboolean kiln_text_is_boolean_word(const char *text)
{
  return g_ascii_strcasecmp(text, "true") == 0 || g_ascii_strcasecmp(text, "false") == 0;
}

KilnNumberText kiln_number_format(double value)
{
  KilnNumberText result;
  g_ascii_formatd(result.text, sizeof result.text, "%.5f", CLAMP(value, -1e18, 1e18));

  char *last = result.text + strlen(result.text) - 1;
  while (*last == '0')
    *last-- = '\0';
  if (*last == '.')
    *last = '\0';
  if (g_str_equal(result.text, "-0"))
    g_strlcpy(result.text, "0", sizeof result.text);
  return result;
}

gboolean kiln_fixed_parse(const char *text, KilnFixed *value)
{
  double approximate;
  if (!kiln_number_parse(text, &approximate) || fabs(approximate) >= MAX_FIXED_INTEGER + 1)
    return FALSE;

  KilnNumberText plain = kiln_number_format(approximate);
  text = strpbrk(text, "eE") != NULL ? plain.text : skip_space(text);
  text += strspn(text, "+-");

  gint64 whole = 0, fraction = 0, scale = 1;
  for (; g_ascii_isdigit(*text); text++)
    whole = whole * 10 + (*text - '0');
  if (*text == '.')
    text++;
  for (int i = 0; i < MAX_DECIMALS && g_ascii_isdigit(text[i]); i++) {
    fraction = fraction * 10 + (text[i] - '0');
    scale *= 10;
  }

  KilnFixed magnitude = whole * KILN_FIXED_ONE + fraction * KILN_FIXED_ONE / scale;
  *value = approximate < 0 ? -magnitude : magnitude;
  return TRUE;
}

KilnNumberText kiln_fixed_format(KilnFixed value)
{
  gint64 whole = ABS(value) / KILN_FIXED_ONE;
  gint64 fraction = ABS(value) % KILN_FIXED_ONE;

  /* Five decimals always suffice, because 10^5 exceeds 2^16. */
  gint64 scale = 1, digits = 0;
  while (digits * KILN_FIXED_ONE / scale != fraction) {
    scale *= 10;
    digits = (fraction * scale + KILN_FIXED_ONE - 1) / KILN_FIXED_ONE;
  }

  double magnitude = (double)whole + (double)digits / (double)scale;
  return kiln_number_format(value < 0 ? -magnitude : magnitude);
}

void kiln_locale_init(void)
{
  setlocale(LC_ALL, "");
  setlocale(LC_NUMERIC, "C");
  setlocale(LC_COLLATE, "C");

#if defined(G_OS_WIN32) || defined(__APPLE__)
  /* In any other locale, Lua's string.upper would change the bytes of UTF-8 text. */
  setlocale(LC_CTYPE, "C");
#else
  /* File names and messages are UTF-8 even under LC_ALL=C. */
  if (!g_get_charset(NULL))
    setlocale(LC_CTYPE, "C.UTF-8");
#endif
}
