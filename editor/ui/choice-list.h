/* A boxed list of which one row is chosen, at first the top one. It emits "changed". */
#pragma once
#include <adwaita.h>

GtkWidget *kiln_choice_list_new(void);

/* `value` is also the row's name as a widget. */
void kiln_choice_list_add(GtkWidget *list, const char *title, const char *subtitle, const char *value);

/* NULL while there are no rows. */
const char *kiln_choice_list_get(GtkWidget *list);

/* FALSE if no row has that value. */
gboolean kiln_choice_list_choose(GtkWidget *list, const char *value);
