/* Edits of a subject's values beyond setting one. Each is one step of the history. */
#pragma once
#include "editor/tools/subject.h"

/* A change to a number, relative to what it is. */
typedef struct {
  gboolean multiplies; /* Otherwise it adds. */
  double operand;
} KilnAdjustment;

/* Reads "*1.1", "×1.1", "/2", "+5", "-=5", "+10%" and "-10%". A plain negative number is none of these. */
gboolean kiln_adjustment_parse(const char *text, KilnAdjustment *adjustment);

/* The text of the adjusted number, checked against the field. */
char *kiln_adjustment_dup_result(KilnAdjustment adjustment, const KilnField *field, const char *text,
                                 GError **error);

/* Applies it to the value that the subject has. Where that is inherited, or is an operation of the same kind
 * on an inherited one, it is written as an operation, so that it goes on following that value. */
gboolean kiln_subject_adjust_value(KilnSubject subject, const char *path, KilnAdjustment adjustment,
                                   GError **error);

/* `path` is the element whose attributes are r, g and b, and `text` is three numbers. */
gboolean kiln_subject_set_colour(KilnSubject subject, const char *path, const char *text, GError **error);

/* For what nothing describes. `name` may go on through further elements, and end in an attribute, as in
 * "Circle/@radius". Adding one that the subject removed, with no text, brings the inherited one back. */
gboolean kiln_subject_add_value(KilnSubject subject, const char *group, const char *name, const char *text,
                                GError **error);
gboolean kiln_subject_remove_value(KilnSubject subject, const char *path, GError **error);

/* Moves what a placed entity sets at `path` or below into its template. A NULL path is everything but its
 * connections, if any of those aims at another entity. */
gboolean kiln_subject_apply_to_template(KilnSubject subject, const char *path, GError **error);
