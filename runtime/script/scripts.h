/* A world's Lua components. An error is reported with its mod, file, line and traceback, and takes the one
 * component that raised it off its entity. Names are interned; `data` is a kept value, and is only lent. */
#pragma once
#include "runtime/sim/entity.h"

#define KILN_COMPONENT_FOLDER "simulation/components/"

typedef struct KilnSandbox KilnSandbox;
typedef struct KilnScripts KilnScripts;
typedef struct KilnSnapshot KilnSnapshot;

KilnScripts *kiln_scripts_new(KilnWorld *world);
void kiln_scripts_free(KilnScripts *scripts);
KilnSandbox *kiln_scripts_get_sandbox(const KilnScripts *scripts);

/* Runs every component file in the stack, adding its description to the world's. */
void kiln_scripts_load(KilnScripts *scripts);

/* Creates a component with the fields that `values` (or NULL) gives. NULL if no script has that name. */
KilnScript *kiln_scripts_add(KilnScripts *scripts, KilnEntity *entity, const char *name,
                             const KilnParam *values);

/* NULL if the entity has no such component, or it has failed. */
KilnScript *kiln_script_find(const KilnEntity *entity, const char *name);

/* Both run `init` for the entity's components that have not yet; the first only for those described as early.
 */
void kiln_scripts_start_early(KilnScripts *scripts, KilnEntity *entity);
void kiln_scripts_start(KilnScripts *scripts, KilnEntity *entity);

/* Runs `destroy` for those that are about to go and have not yet. TRUE if there was one. */
gboolean kiln_scripts_bid_farewell(KilnScripts *scripts, KilnEntity *entity);
void kiln_scripts_drop_leavers(KilnScripts *scripts, KilnEntity *entity);
void kiln_scripts_drop_all(KilnScripts *scripts, KilnEntity *entity);

void kiln_scripts_tick(KilnScripts *scripts, KilnEntity *entity, double seconds);
void kiln_scripts_command(KilnScripts *scripts, const KilnParcel *command);
void kiln_scripts_message(KilnScripts *scripts, KilnEntity *entity, const char *name, int data);
void kiln_scripts_broadcast(KilnScripts *scripts, const char *name, int data);
void kiln_scripts_call(KilnScripts *scripts, KilnEntity *entity, const char *component, const char *handler,
                       int data);

/* FALSE if none of the entity's Lua components offers the action. */
gboolean kiln_scripts_act(KilnScripts *scripts, KilnEntity *entity, const char *action, int data);

/* Each keeps a Lua value, and returns its reference. "Parsed" text becomes a number or a boolean if it is
 * one. */
int kiln_scripts_keep_integer(KilnScripts *scripts, gint64 value);
int kiln_scripts_keep_text(KilnScripts *scripts, const char *text);
int kiln_scripts_keep_parsed(KilnScripts *scripts, const char *text);
int kiln_scripts_keep_again(KilnScripts *scripts, int data);
void kiln_scripts_release(KilnScripts *scripts, int data);

void kiln_scripts_stream(KilnScripts *scripts, KilnSnapshot *snapshot, KilnEntity *entity);
void kiln_scripts_stream_overruns(KilnScripts *scripts, KilnStream *stream);

/* After reading: brings components that were saved by an older version of their script up to date. */
void kiln_scripts_migrate(KilnScripts *scripts, KilnEntity *entity);

/* Reports state that is kept outside `self`. The second serves any Lua state of the world. */
void kiln_scripts_audit(KilnScripts *scripts);
void kiln_world_audit(KilnWorld *world, KilnSandbox *sandbox);
