#pragma once
#include "runtime/script/sandbox.h"
#include "runtime/sim/world-private.h"

/* A component that has run out of time or memory this often is not run again, for any entity. */
enum {
  KILN_MAX_OVERRUNS = 3
};

/* Functions and tables are registry references; 0 is none. */
typedef struct {
  const KilnDescription *description;
  int class_table;
  int metatable; /* Of each `self`. Its first element points back here. */
  int init, tick, command, message, destroy, migrate;
  GHashTable *functions; /* By interned name. */
  GHashTable *listeners; /* An interned message to its on_ function. */
  GQueue scripts;
  gboolean starts_early;
  int n_overruns;
} KilnScriptType;

/* One component of one entity. */
struct KilnScript {
  KilnEntity *entity;
  KilnScriptType *type;
  KilnScript *next; /* The entity's. */
  GList link;       /* In its type's. */
  int self;         /* 0 once it has failed. */
  guint saved_version;
  guint lacks_fields : 1, has_started : 1, is_leaving : 1, has_said_farewell : 1;
};

struct KilnScripts {
  KilnWorld *world;
  KilnSandbox *sandbox;
  GPtrArray *storage;        /* Descriptions. */
  GPtrArray *types;          /* KilnScriptType, in order of loading. */
  GHashTable *types_by_name; /* Interned. */
  guint n_running;           /* Handlers, one within another. */
  const char *loading_path;
  KilnScriptType *loading_type; /* What the file being loaded has declared. */
};

/* A component with no `self` yet. */
KilnScript *kiln_script_new(KilnScripts *scripts, KilnEntity *entity, KilnScriptType *type);

/* Runs its `init` unless that has been done. FALSE if it has failed. */
gboolean kiln_script_start(KilnScripts *scripts, KilnScript *script);

/* Runs its `destroy` now, and switches it off. */
void kiln_script_retire(KilnScripts *scripts, KilnScript *script);

/* Reports the error, and takes the component off. */
void kiln_script_fail(KilnScripts *scripts, KilnScript *script, const GError *error);

/* Runs `body` on the component's behalf, unless it has failed. */
void kiln_script_run(KilnScripts *scripts, KilnScript *script, KilnSandboxBody body, gpointer data);

static inline int kiln_script_type_find(const KilnScriptType *type, const char *function)
{
  return GPOINTER_TO_INT(g_hash_table_lookup(type->functions, function));
}
