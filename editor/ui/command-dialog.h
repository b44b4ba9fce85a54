#pragma once
#include "editor/tools/command.h"
#include "editor/ui/session.h"

#include <gtk/gtk.h>

/* Asks for the command's parameters and runs it. A refusal is shown in the dialog, which then stays open. */
void kiln_command_dialog_show(GtkWidget *parent, KilnSession *session, const KilnCommand *command);
