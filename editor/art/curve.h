/* A value over a particle's life. As text it is "at value;at value", where a colour is three numbers. */
#pragma once
#include "editor/art/property.h"

typedef struct {
  double at; /* A share of the life. */
  double values[3];
} KilnCurveKey;

typedef struct {
  GArray *keys; /* KilnCurveKey, in rising order. There is at least one. */
  int n_values;
} KilnKeyCurve;

/* What cannot be read counts as the loader has it. */
KilnKeyCurve kiln_key_curve_parse(const char *text, int n_values);
void kiln_key_curve_clear(KilnKeyCurve *curve);
char *kiln_key_curve_dup_text(const KilnKeyCurve *curve);

static inline KilnCurveKey *kiln_key_curve_get(const KilnKeyCurve *curve, guint index)
{
  return &g_array_index(curve->keys, KilnCurveKey, index);
}

KilnCurveKey kiln_key_curve_sample(const KilnKeyCurve *curve, double at);

/* Adds a key that leaves the curve as it is, and returns its index. */
guint kiln_key_curve_add(KilnKeyCurve *curve, double at);

/* No further than its neighbours. */
void kiln_key_curve_move(KilnKeyCurve *curve, guint index, double at);

/* For a property whose address is a <curve>. Only the keys that differ are rewritten. */
extern const KilnArtCodec kiln_curve_codec;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(KilnKeyCurve, kiln_key_curve_clear)
