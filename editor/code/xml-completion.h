#pragma once
#include "editor/code/completion.h"

/* A `path` with no folder stands for a template, or for a map's <Entity>. */
KilnCompletions kiln_xml_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor);
