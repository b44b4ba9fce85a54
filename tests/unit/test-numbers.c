#include "runtime/base/exact.h"
#include "shared/base/number.h"
#include "tests/unit/tests.h"

#include <math.h>

static void test_parsing(void)
{
  double value;
  g_assert_true(kiln_number_parse(" +1e3\n", &value));
  g_assert_cmpfloat(value, ==, 1000);

  const char *refused[] = {"", "1,5", "1.5m", "0x10", "nan", "inf", "1e999", "1 2"};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++)
    g_assert_false(kiln_number_parse(refused[i], &value));
}

static void test_formatting(void)
{
  g_assert_cmpstr(kiln_number_format(100).text, ==, "100");
  g_assert_cmpstr(kiln_number_format(0.1 + 0.2).text, ==, "0.3");
  g_assert_cmpstr(kiln_number_format(-1e-9).text, ==, "0");
  g_assert_cmpstr(kiln_number_format(1e12).text, ==, "1000000000000");
}

static void test_fixed_point(void)
{
  KilnFixed a, b;
  g_assert_true(kiln_fixed_parse("18", &a) && kiln_fixed_parse("0.9", &b));
  g_assert_cmpstr(kiln_fixed_format((a * b) >> 16).text, ==, "16.1999");

  for (KilnFixed value = -KILN_FIXED_ONE; value < KILN_FIXED_ONE; value++) {
    g_assert_true(kiln_fixed_parse(kiln_fixed_format(value).text, &a));
    g_assert_cmpint(a, ==, value);
  }
}

static void test_exact_trigonometry(void)
{
  for (int i = -2000; i <= 2000; i++) {
    double angle = i * 0.0173;
    g_assert_cmpfloat_with_epsilon(kiln_exact_sin(angle), sin(angle), 1e-13);
    g_assert_cmpfloat_with_epsilon(kiln_exact_cos(angle), cos(angle), 1e-13);
    g_assert_cmpfloat_with_epsilon(kiln_exact_atan2(sin(angle), 3 * cos(angle)),
                                   atan2(sin(angle), 3 * cos(angle)), 1e-13);
  }
}

void add_number_tests(void)
{
  g_test_add_func("/numbers/parsing", test_parsing);
  g_test_add_func("/numbers/formatting", test_formatting);
  g_test_add_func("/numbers/fixed-point", test_fixed_point);
  g_test_add_func("/numbers/exact-trigonometry", test_exact_trigonometry);
}
