/* The designers of a game's interface; see editor/ui/designers.h. */
#pragma once
#include "editor/ui/designers.h"

GtkWidget *kiln_page_designer_new(const KilnDesign *design);
GtkWidget *kiln_style_designer_new(const KilnDesign *design);
