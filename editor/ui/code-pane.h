/* Text that stands for something in the project. Typing is applied after a pause, or when the session
 * flushes; what is refused stays as typed, with the reason below it. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_CODE_PANE (kiln_code_pane_get_type())
G_DECLARE_FINAL_TYPE(KilnCodePane, kiln_code_pane, KILN, CODE_PANE, GtkBox)

typedef gboolean (*KilnApplyText)(gpointer owner, const char *text, GError **error);

/* `path` chooses the highlighting and the completion, and is the text view's widget name. */
KilnCodePane *kiln_code_pane_new(KilnSession *session, const char *path, KilnApplyText apply, gpointer owner);
GtkWidget *kiln_code_pane_get_view(KilnCodePane *self);

/* Drops any typing that has not been applied. */
void kiln_code_pane_set_text(KilnCodePane *self, const char *text);

/* The text, if it was refused; else NULL. The second puts such text back as if it had just been typed. */
char *kiln_code_pane_dup_refused(KilnCodePane *self);
void kiln_code_pane_retype(KilnCodePane *self, const char *text);

/* Underlines the KilnFlaw elements, and spells out the first below the text; unless something was refused. */
void kiln_code_pane_set_flaws(KilnCodePane *self, GArray *flaws);
void kiln_code_pane_flush(KilnCodePane *self);
void kiln_code_pane_go_to_line(KilnCodePane *self, int line);
