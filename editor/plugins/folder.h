#pragma once

/* Where a project keeps its own plugins. It is never packed or exported. */
#define KILN_PLUGIN_FOLDER "plugins/"
