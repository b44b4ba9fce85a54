/* The bar above the tabs that says that a merge has left conflicts. */
#pragma once
#include "editor/ui/session.h"

GtkWidget *kiln_conflict_bar_new(KilnSession *session);
