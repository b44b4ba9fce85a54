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

/* `pattern`, like "Add %s", and `object` name the step. The second always gives TRUE. */
gboolean kiln_subject_begin_edit(KilnSubjectEdit *edit, KilnSubject subject, const char *pattern,
                                 const char *object, GError **error);
gboolean kiln_subject_finish_edit(KilnSubjectEdit *edit);

/* Brings another subject into a transaction that is open. */
gboolean kiln_subject_join_edit(KilnSubjectEdit *edit, KilnSubject subject, KilnTransaction *transaction,
                                GError **error);

/* Takes the edit on to the next of many. FALSE if there is none. */
gboolean kiln_subject_move_on(KilnSubjectEdit *edit);

/* The element that `path` leads to from `root`. `*attribute` is set when it goes on to an attribute. */
KilnNode kiln_subject_find_path(const KilnXml *xml, KilnNode root, const char *path, const char **attribute);

/* Makes `text` the value, whatever is inherited. It is not checked. */
void kiln_subject_write(KilnSubjectEdit *edit, const char *path, const char *text, KilnFieldType type);

/* Takes away a component or an element within one, by disabling it if it is inherited. */
void kiln_subject_drop(KilnSubjectEdit *edit, const char *path);

/* The subject's own element for `path`, made if need be. For an attribute, the element that has it. */
KilnNode kiln_subject_ensure_element(KilnSubjectEdit *edit, const char *path);

/* Removes what the subject itself says at `path`, and the elements that this empties. The component stays. */
void kiln_subject_erase(KilnSubjectEdit *edit, const char *path);
