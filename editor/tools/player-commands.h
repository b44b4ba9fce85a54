/* What other commands need of the map's players. */
#pragma once
#include "editor/tools/stage.h"

/* Player 1's start camera outranks the map's own, so where there is one it is moved to the view. */
void kiln_players_follow_start_view(KilnTransaction *transaction, KilnStage *stage);

/* The name that the map gives, or else one made from the number. */
char *kiln_player_dup_name(const char *given, int player);
