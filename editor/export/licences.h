/* The licences of the system's libraries, as Debian and its relatives keep them. */
#pragma once
#include "editor/export/bundle.h"

#define KILN_LICENCE_FOLDER "licences/"

/* Adds those of the `libraries`, which are file names, and of the fonts and headers that are compiled into
 * the player, with an index of which is whose. Each that cannot be found is a warning. */
void kiln_licences_gather(KilnBundle *bundle, const GPtrArray *libraries, KilnProblems *problems);
