/* Telling a player, who has no terminal, why the game cannot go on. */
#pragma once
#include "shared/base/problems.h"

typedef struct {
  const char *title;  /* Of the game. */
  const char *folder; /* For the log. */
  const char *reason;
  KilnProblems *problems;
  gboolean is_rescued; /* The game has been saved. */
} KilnFailure;

/* Writes the log, and shows a message box until it is closed. */
void kiln_player_announce_failure(const KilnFailure *failure);
