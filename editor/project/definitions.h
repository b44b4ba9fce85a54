/* A project's templates and component descriptions, for whatever works on them with no map open. They follow
 * the documents, and an edit of a template costs only what inherits from it. What is lent may be gone after
 * the next edit. */
#pragma once
#include "editor/project/project.h"
#include "runtime/sim/world.h"

KilnTemplates *kiln_project_get_templates(KilnProject *project);

/* An empty world, to ask for descriptions. Its own templates may be out of date. */
const KilnWorld *kiln_project_get_described_world(KilnProject *project);

void kiln_definitions_free(KilnDefinitions *definitions);
