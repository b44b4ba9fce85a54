/* The tree of values that a template, with everything it inherits, comes to. */
#pragma once
#include "shared/xml/xml.h"

typedef struct KilnParam KilnParam;
struct KilnParam {
  const char *name; /* Interned. An attribute's starts with "@". */
  char *value;
  KilnOrigin origin;   /* What last set it. */
  GPtrArray *children; /* In order of first mention; NULL while there are none. */
};

typedef enum {
  KILN_ARITHMETIC_REAL,
  KILN_ARITHMETIC_FIXED
} KilnArithmetic;

KilnParam *kiln_param_new(const char *name);
KilnParam *kiln_param_copy(const KilnParam *param);
void kiln_param_free(KilnParam *param);

/* Applies the children of `node` to `param`, with disable, replace, merge, filtered, op and tokens. */
void kiln_param_apply_children(KilnParam *param, const KilnXml *xml, KilnNode node, KilnArithmetic arithmetic,
                               KilnProblems *problems);

/* `path` is like "Health/Max". The first two accept a NULL `param`. */
const KilnParam *kiln_param_find(const KilnParam *param, const char *path);
const char *kiln_param_get(const KilnParam *param, const char *path, const char *fallback);
void kiln_param_set(KilnParam *param, const char *path, const char *value, KilnOrigin origin);

guint kiln_param_count(const KilnParam *param);

/* Visits whatever below `param` has a value or no children, with its path from there. */
typedef void (*KilnParamVisitor)(const char *path, const KilnParam *param, gpointer data);
void kiln_param_visit_values(const KilnParam *param, KilnParamVisitor visit, gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnParam, kiln_param_free)
