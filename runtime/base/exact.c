/* Only +, −, ×, ÷, floor, sqrt and scaling by powers of two are used: IEEE 754 fixes their results. */
#include "runtime/base/exact.h"

#include <math.h>

enum {
  SERIES_TERMS = 13
};

double kiln_exact_wrap_angle(double angle)
{
  return angle - 2 * G_PI * floor(angle / (2 * G_PI) + 0.5);
}

double kiln_exact_sin(double angle)
{
  double x = kiln_exact_wrap_angle(angle);
  if (fabs(x) > G_PI_2)
    x = copysign(G_PI, x) - x;

  double sum = 1;
  for (int n = SERIES_TERMS; n > 0; n--)
    sum = 1 - sum * x * x / (2.0 * n * (2 * n + 1));
  return x * sum;
}

double kiln_exact_cos(double angle)
{
  return kiln_exact_sin(angle + G_PI_2);
}

/* For |ratio| ≤ 1. Halving the angle twice makes the series converge quickly. */
static double small_atan(double ratio)
{
  for (int i = 0; i < 2; i++)
    ratio /= 1 + sqrt(1 + ratio * ratio);

  double sum = 0;
  for (int n = SERIES_TERMS; n >= 0; n--)
    sum = 1.0 / (2 * n + 1) - sum * ratio * ratio;
  return 4 * ratio * sum;
}

double kiln_exact_atan2(double y, double x)
{
  if (x == 0 && y == 0)
    return 0;
  if (fabs(y) > fabs(x))
    return copysign(G_PI_2, y) - small_atan(x / y);
  return small_atan(y / x) + (x < 0 ? copysign(G_PI, y) : 0);
}

KilnTurn kiln_exact_turn(double yaw)
{
  return yaw == 0 ? (KilnTurn){0, 1} : (KilnTurn){kiln_exact_sin(yaw), kiln_exact_cos(yaw)};
}

double kiln_exact_exp(double x)
{
  const double beyond_range = 1100;
  if (isnan(x) || fabs(x) > beyond_range)
    return x < 0 ? 0 : x * INFINITY;

  double doublings = floor(x / G_LN2 + 0.5), rest = x - doublings * G_LN2, sum = 1;
  for (int n = SERIES_TERMS + 3; n > 0; n--)
    sum = 1 + sum * rest / n;
  return ldexp(sum, (int)doublings);
}

double kiln_exact_log(double x)
{
  if (x == 0 || x == INFINITY)
    return x == 0 ? -INFINITY : x;
  if (!(x > 0))
    return NAN;

  int doublings;
  double fraction = frexp(x, &doublings);
  if (fraction < G_SQRT2 / 2) {
    fraction *= 2;
    doublings--;
  }
  double ratio = (fraction - 1) / (fraction + 1), sum = 0;
  for (int n = SERIES_TERMS; n >= 0; n--)
    sum = 1.0 / (2 * n + 1) + sum * ratio * ratio;
  return 2 * ratio * sum + doublings * G_LN2;
}

double kiln_exact_pow(double base, double exponent)
{
  if (exponent != floor(exponent) || fabs(exponent) > G_MAXINT32)
    return kiln_exact_exp(exponent * kiln_exact_log(base));

  double result = 1;
  for (guint32 remaining = (guint32)fabs(exponent); remaining > 0; remaining /= 2) {
    if (remaining % 2 == 1)
      result *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

/* SplitMix64. */
double kiln_exact_random(guint64 *state)
{
  *state += G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  guint64 bits = *state;
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}
