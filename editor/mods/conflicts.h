/* Where one mod undoes the work of another that it was not made for. Any thread. */
#pragma once
#include "editor/mods/changes.h"
#include "editor/mods/lineup.h"

/* What one mod does there. Its strings are interned. */
typedef struct {
  const char *name, *label;
  KilnModAction action;
  const char *value; /* For a conflict over a value, such as "150" or "× 1.2"; otherwise NULL. */
  gboolean is_project;
} KilnClaim;

typedef struct {
  const char *path;  /* Interned, as is `value`. */
  const char *value; /* Like "Health/Max"; NULL when it is the whole file. */
  GArray *claims;    /* KilnClaim: those that lose, and last the one that wins. */
} KilnConflict;

/* KilnConflict elements, by path: those that a mod of the stack has a part in. `changes` are the stack's. */
GArray *kiln_mod_list_conflicts(KilnVfs *vfs, const GArray *changes, const KilnLineup *lineup);

const KilnClaim *kiln_conflict_get_winner(const KilnConflict *conflict);

/* A translated sentence, such as "“Tough” has 150". */
char *kiln_claim_dup_text(const KilnClaim *claim);
