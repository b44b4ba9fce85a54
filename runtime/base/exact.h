/* Mathematics and random numbers that give the same bits on every machine. The C library's do not. */
#pragma once
#include "runtime/base/vectors.h"

double kiln_exact_sin(double angle);
double kiln_exact_cos(double angle);
double kiln_exact_atan2(double y, double x);
KilnTurn kiln_exact_turn(double yaw);

double kiln_exact_exp(double x);
double kiln_exact_log(double x);
double kiln_exact_pow(double base, double exponent);

/* The same direction, from −π to π. */
double kiln_exact_wrap_angle(double angle);

/* Advances `state`, and returns a number from 0 up to, but not including, 1. */
double kiln_exact_random(guint64 *state);
