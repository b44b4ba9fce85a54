#pragma once
#include <adwaita.h>

void kiln_dialog_show_failure(GtkWidget *parent, const char *heading, const char *text);

/* The first few paths, each after a line break, and how many more there are. */
char *kiln_dialog_dup_path_list(const GPtrArray *paths);

/* Presents the question about the unsaved `paths`. Its responses are "save", "discard" and "cancel". `note`
 * may be NULL. */
GtkWidget *kiln_dialog_ask_to_save(GtkWidget *parent, const GPtrArray *paths, const char *note);
void kiln_dialog_close_on_escape(GtkWidget *window);

typedef struct {
  const char *title, *accept_label;
  GtkFileChooserAction action;
  const char *folder, *name; /* To start from; each may be NULL. */
  const char *filter_name;   /* NULL shows every file. */
  const char *const *suffixes;
} KilnFileQuestion;

/* `chosen` is called only if the user picks something, and never after `owner` is gone. */
void kiln_dialog_choose_file(GtkWidget *owner, const KilnFileQuestion *question,
                             void (*chosen)(gpointer owner, const char *filename));

/* A modal window, not yet shown, with Cancel and the button `accept`, which is named "accept". */
GtkWidget *kiln_dialog_new(GtkWidget *parent, const char *title, const char *accept_label, GtkWidget *content,
                           GtkWidget **accept);
