/* A world's Lua components. An error is reported with its file and line, and switches off the one
 * component that raised it. */
#pragma once
#include "runtime/base/hash.h"
#include "runtime/sim/world.h"

#define KILN_COMPONENT_FOLDER "simulation/components/"

typedef struct KilnScripts KilnScripts;

KilnScripts *kiln_scripts_new(KilnWorld *world);
void kiln_scripts_free(KilnScripts *scripts);

/* Runs every component file in the stack, adding its description to the world's. */
void kiln_scripts_load(KilnScripts *scripts);

void kiln_scripts_start(KilnScripts *scripts);
gboolean kiln_scripts_have_started(const KilnScripts *scripts);
void kiln_scripts_tick(KilnScripts *scripts, double seconds);
void kiln_scripts_command(KilnScripts *scripts, const KilnCommand *command);
void kiln_scripts_message(KilnScripts *scripts, KilnEntityId target, const char *name);
void kiln_scripts_hash(KilnScripts *scripts, KilnHash *hash);
guint kiln_scripts_count_errors(const KilnScripts *scripts);
