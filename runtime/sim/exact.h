/* Trigonometry and random numbers that give the same bits on every machine. The C library's do not. */
#pragma once
#include <glib.h>

double kiln_exact_sin(double angle);
double kiln_exact_cos(double angle);
double kiln_exact_atan2(double y, double x);

/* The same direction, from −π to π. */
double kiln_exact_wrap_angle(double angle);

/* Advances `state`, and returns a number from 0 up to, but not including, 1. */
double kiln_exact_random(guint64 *state);
