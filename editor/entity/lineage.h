/* Where a subject's values come from: each file that is applied to make it, and what that does to a value.
 * A lineage must not be used after the next edit. */
#pragma once
#include "editor/tools/subject.h"

typedef struct KilnLineage KilnLineage;

typedef enum {
  KILN_OPERATION_SET,
  KILN_OPERATION_ADD,
  KILN_OPERATION_MULTIPLY,
  KILN_OPERATION_MULTIPLY_AND_ROUND,
  KILN_OPERATION_TOKENS,
  KILN_OPERATION_REMOVE
} KilnOperation;

/* What one file does to one value. The lineage lends the strings. */
typedef struct {
  const char *source; /* To show, such as "mixin hoplite". */
  KilnOrigin origin;
  gboolean is_own; /* It is the file, or the entity, that the subject's edits go to. */
  KilnOperation operation;
  const char *operand;
  const char *result; /* NULL once it is removed. */
} KilnContribution;

KilnLineage *kiln_lineage_new(KilnSubject subject);
void kiln_lineage_free(KilnLineage *lineage);

/* What the subject would be if it set nothing itself. May be NULL. */
const KilnParam *kiln_lineage_get_inherited(const KilnLineage *lineage);

/* A new array of KilnContribution, the earliest first. It is empty for a value that is at its default. */
GArray *kiln_lineage_trace(const KilnLineage *lineage, const char *path);

/* A few words on the last of them, or NULL when there is nothing to say. `initial` is the default. */
char *kiln_lineage_dup_note(const KilnLineage *lineage, const char *path, const char *initial);

/* Such as "× 1.2" or "= 100". */
char *kiln_contribution_dup_operation(const KilnContribution *contribution);

/* Such as "template_unit", "mixin hoplite" or "patch by harbour". */
char *kiln_layer_dup_label(const KilnTemplateLayer *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KilnLineage, kiln_lineage_free)
