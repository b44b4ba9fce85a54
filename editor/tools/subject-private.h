/* What edits of a subject are made of. */
#pragma once
#include "editor/tools/subject.h"

/* An edit under way. The children of `root` are the subject's own components. */
typedef struct {
  KilnSubject subject;
  KilnTransaction *transaction;
  KilnDocument *document;
  KilnNode root;
  KilnEntityId first; /* For a subject that is many: the one that it began with, and how far it has come */
  guint n_passed;     /* through the selection. */
} KilnSubjectEdit;

/* `verb` and `object` name the step. The second always gives TRUE. */
gboolean kiln_subject_begin_edit(KilnSubjectEdit *edit, KilnSubject subject, const char *verb,
                                 const char *object, GError **error);
gboolean kiln_subject_finish_edit(KilnSubjectEdit *edit);

/* The subject's own element for `path`, made if need be. For an attribute, the element that has it. */
KilnNode kiln_subject_ensure_element(KilnSubjectEdit *edit, const char *path);

/* Removes what the subject itself says at `path`, and the elements that this empties. The component stays. */
void kiln_subject_erase(KilnSubjectEdit *edit, const char *path);
