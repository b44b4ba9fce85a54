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

/* The file's name, within a game's data folder. */
char *kiln_player_dup_log_filename(const char *folder);

/* The log's first lines, which name the game, the time, the program and the system. */
char *kiln_player_dup_log_heading(const char *title);

/* Shows a message box until it is closed. `log_filename` is NULL if no log could be written. */
void kiln_player_show_failure(const KilnFailure *failure, const char *log_filename);
