/* The name of a new project, and the folder that it goes into. It emits "changed", and "entered" for Enter.
 */
#pragma once
#include <adwaita.h>

#define KILN_TYPE_PROJECT_PLACE (kiln_project_place_get_type())
G_DECLARE_FINAL_TYPE(KilnProjectPlace, kiln_project_place, KILN, PROJECT_PLACE, AdwBin)

/* It suggests `name`, with a number if that is taken. `field_name` is the name field's, as a widget. */
KilnProjectPlace *kiln_project_place_new(const char *field_name, const char *parent_folder, const char *name);

/* NULL while there is no name. */
char *kiln_project_place_dup_folder(KilnProjectPlace *self);
const char *kiln_project_place_get_parent_folder(KilnProjectPlace *self);

/* In UTF-8, with the home folder as "~". */
char *kiln_dup_shown_filename(const char *filename);
