/* What the parts of the form share. */
#pragma once
#include "editor/entity/form-plan.h"
#include "editor/ui/field-row.h"
#include "editor/ui/form.h"

struct _KilnForm {
  GtkBox parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  KilnSubject subject;
  GtkWidget *search, *scroller, *cards, *no_match, *chooser;
  GPtrArray *widgets; /* One for each line of the plan. */
  KilnFolding folding;
  KilnConsensus consensus; /* Of a subject that is many. */
  guint slide_start;       /* The history's position before the drag of a slider. */

  const char *revealed; /* Interned: the path that kiln_form_reveal() waits to show, or NULL. */
  gboolean focuses_revealed;
  guint reveal_callback;
};

/* form.c. The first is FALSE if the subject has gone since the form was last brought up to date. */
gboolean kiln_form_can_edit(KilnForm *self);
void kiln_form_set_unfolded(KilnForm *self, const char *path, gboolean is_unfolded);

/* form-headings.c: every line that is no value. A card's widget is the card, to hold the lines that follow.
 */
GtkWidget *kiln_form_build_heading(KilnForm *self, const KilnFormLine *line);
void kiln_form_update_heading(KilnForm *self, GtkWidget *widget, const KilnFormLine *line);

/* Gives `button` back, named `prefix` and then `path`, which the second gives back in turn. */
GtkWidget *kiln_form_wire_button(KilnForm *self, GtkWidget *button, const char *prefix, const char *path,
                                 void (*clicked)(KilnForm *self, GtkWidget *button));
const char *kiln_form_button_get_path(GtkWidget *button);
GtkWidget *kiln_form_remove_button_new(KilnForm *self, const char *path);

/* form-values.c */
GtkWidget *kiln_form_build_value(KilnForm *self, const KilnFormLine *line);
void kiln_form_update_value(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line,
                            const KilnLineage *lineage);

/* origin-popover.c: shows the chain of files behind the row's value. */
void kiln_form_explain(KilnForm *self, KilnFieldRow *row);

/* add-value-popover.c */
GtkWidget *kiln_form_add_value_popover_new(KilnForm *self, const char *group);
