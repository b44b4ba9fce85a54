/* The Design side of a template's tab: its form, beside a preview, its inheritance or a table of its kin. */
#pragma once
#include "editor/ui/designers.h"

GtkWidget *kiln_template_designer_new(const KilnDesign *design);

/* The template's own file, or the project's patch of one that it inherits. */
char *kiln_template_designer_dup_source_path(KilnProject *project, const char *path);
