/* The mods that lie in a game's mods folders: which of them can be mounted, and in what order. A flawed one
 * is passed over, so that it never keeps the game from starting. */
#pragma once
#include "shared/vfs/mod.h"

typedef enum {
  KILN_ADD_ON_IS_SOUND,
  KILN_ADD_ON_IS_UNUSABLE, /* Only the message says why. */
  KILN_ADD_ON_NEEDS_MISSING,
  KILN_ADD_ON_NEEDS_VERSION,
  KILN_ADD_ON_NEEDS_SWITCHED_OFF,
  KILN_ADD_ON_NEEDS_FLAWED,
  KILN_ADD_ON_IS_IN_CIRCLE
} KilnAddOnFlaw;

typedef struct {
  char *name; /* For one that cannot be opened, its file's. */
  char *location;
  KilnMod *mod; /* NULL if it cannot be opened. */
  gboolean is_on;

  KilnAddOnFlaw flaw;
  char *message;   /* A translated sentence. NULL without a flaw, as are the next three unless they apply. */
  char *culprit;   /* The dependency's name, or the circle as "a → b → a". */
  char *condition; /* What the dependency asks of the version, and the version that there is. */
  char *found;
} KilnAddOn;

/* KilnAddOn elements by name, all on: each folder, .kiln and .zip in `folders` (NULL-terminated). Of two with
 * one name the higher version is kept, or else the one in the later folder. */
GPtrArray *kiln_add_ons_scan(const char *const *folders);
KilnAddOn *kiln_add_ons_find(const GPtrArray *add_ons, const char *name);

/* Adds a mod from elsewhere, in place of any namesake. */
void kiln_add_ons_put(GPtrArray *add_ons, KilnMod *mod);

/* `choices` (or NULL) has objects of "name" and "enabled", in the order to load them. Add-ons that it lacks
 * come after those, by name, and are on. */
void kiln_add_ons_choose(GPtrArray *add_ons, JsonArray *choices);

/* Finds each one's flaw, given the game's `stack` of KilnMod, and moves what one needs in front of it. */
void kiln_add_ons_judge(GPtrArray *add_ons, const GPtrArray *stack);

/* Once they are judged: appends those that are on and sound. */
void kiln_add_ons_mount(const GPtrArray *add_ons, GPtrArray *stack);
