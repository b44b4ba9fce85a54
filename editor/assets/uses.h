/* Finds where files are used. Nothing is kept between searches, so no answer is ever out of date: a file is
 * parsed only if its bytes hold the name that is looked for. */
#pragma once
#include "editor/assets/mentions.h"
#include "editor/project/progress.h"

/* The files that `path` stands for: itself, or all below it if it is a folder, with or without a slash. */
GPtrArray *kiln_files_list_at(KilnVfs *vfs, const char *path);

/* The KilnMention of any of `paths`, by file and line. A .pmp's ground types are listed at its map, with no
 * line. May run on any thread. */
GArray *kiln_uses_find(KilnVfs *vfs, const GPtrArray *paths, KilnProgress progress);
