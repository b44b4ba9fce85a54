/* Follows what other programs do to the project's files. The bar shows only to ask about a file that also has
 * unsaved edits. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_outside_bar_new(KilnSession *session);
