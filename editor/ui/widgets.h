/* Small widgets that the panes build again and again. `style` is CSS classes separated by spaces. */
#pragma once
#include "shared/base/messages.h"
#include <adwaita.h>

GtkWidget *kiln_styled(GtkWidget *widget, const char *style);

/* Starts at the left, and shortens with an ellipsis. */
GtkWidget *kiln_label_new(const char *text, const char *style);

/* Starts at the left, and wraps. */
GtkWidget *kiln_paragraph_new(const char *text, const char *style);

/* A message such as follows "file:line: ", made to stand alone: with a capital and a full stop. */
char *kiln_dup_sentence(const char *message);

/* What an empty list says, to be laid over it. */
GtkWidget *kiln_empty_text_new(void);

/* Hides the label while there is nothing to say. */
void kiln_label_set_or_hide(GtkWidget *label, const char *text);

/* Leaves alone a switch that is already so, since setting one drops a click that it is still animating. */
void kiln_switch_show(GtkWidget *control, gboolean is_on);

/* It leaves the wheel to the pane, so that scrolling does not change whichever slider passes the pointer. */
GtkWidget *kiln_slider_new(double min, double max, double step);

/* A search field keeps Escape to itself, so a popover around it would never hear of the key. */
void kiln_search_close_popover_on_escape(GtkWidget *search);

/* For a child of a GtkPaned that may be hidden. The GtkPaned would go on taking presses where its handle was.
 */
void kiln_split_watch_child(GtkWidget *child);

GtkWidget *kiln_icon_button_new(const char *icon, const char *tooltip);
GtkWidget *kiln_scroller_new(GtkWidget *child, GtkPolicyType horizontal);
void kiln_box_clear(GtkWidget *box);

/* A monospaced editor with highlighting for the file's kind. It leaves undo to the project's history. */
GtkWidget *kiln_code_view_new(const char *path);
char *kiln_code_view_dup_text(GtkWidget *view);

/* Replaces only what differs, so the cursor and the scroll position stay. */
void kiln_code_view_set_text(GtkWidget *view, const char *text);

/* A column of settings under a heading. */
GtkWidget *kiln_card_new(const char *heading);

/* `buttons` is NULL-terminated, and they stand beside the heading. */
GtkWidget *kiln_card_new_with_buttons(const char *heading, GtkWidget *const *buttons);
