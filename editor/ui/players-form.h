/* The open map's players: a card for each, with its name, colour, team and start camera. */
#pragma once
#include "editor/ui/session.h"

#define KILN_TYPE_PLAYERS_FORM (kiln_players_form_get_type())
G_DECLARE_FINAL_TYPE(KilnPlayersForm, kiln_players_form, KILN, PLAYERS_FORM, GtkBox)

GtkWidget *kiln_players_form_new(KilnSession *session);
