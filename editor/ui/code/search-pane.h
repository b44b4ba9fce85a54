/* Finds text in every script and XML file of the stack, unsaved edits included. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_search_pane_new(KilnSession *session);
