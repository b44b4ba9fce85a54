/* Reading and changing a Lua component's `self` from outside the game, between ticks. */
#pragma once
#include "runtime/base/reading.h"
#include "runtime/script/scripts.h"

/* Adds a reading of each of the entity's Lua components to `parent`. */
void kiln_scripts_read(KilnScripts *scripts, const KilnEntity *entity, KilnReading *parent);

void kiln_script_set_field(KilnScripts *scripts, KilnScript *script, const KilnField *field, KilnValue value);

/* `path` is like "queues/reactive/1", and must lead to a number, a boolean or a text. That keeps its type. */
gboolean kiln_script_set_state(KilnScripts *scripts, KilnScript *script, const char *path, const char *text,
                               GError **error);

/* Gives the components that were stopped too often another chance. */
void kiln_scripts_forgive(KilnScripts *scripts);
