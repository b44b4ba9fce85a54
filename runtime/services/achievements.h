/* A player's achievements and statistics. Games know only this interface, so a store's library can take the
 * place of the local file. */
#pragma once
#include "shared/base/problems.h"

typedef struct KilnAchievements KilnAchievements;

/* An implementation puts this at the start of its own state. No call may wait for a network. */
struct KilnAchievements {
  gboolean (*is_unlocked)(KilnAchievements *self, const char *id);
  void (*unlock)(KilnAchievements *self, const char *id);

  /* One that has never been set is 0. */
  double (*get_statistic)(KilnAchievements *self, const char *name);
  void (*set_statistic)(KilnAchievements *self, const char *name, double value);

  /* Stores what has changed. It is called every second or so, and freeing does it too. */
  void (*flush)(KilnAchievements *self);
  void (*free)(KilnAchievements *self);
};

/* Keeps them in a file in `folder`, or with NULL only in memory. Borrows `problems`. */
KilnAchievements *kiln_achievements_new_local(const char *folder, KilnProblems *problems);
