/* Makes each command the action "project.NAME". */
#pragma once
#include "editor/tools/command.h"
#include "editor/ui/workspace.h"

/* An action of the same name that is added later takes a command's place, to give it a dialog of its own or
 * the clipboard. It is still enabled and disabled with the command. */
void kiln_command_actions_install(GActionMap *actions, KilnWorkspace *workspace);

/* `arguments` is keys and texts in turn, NULL-terminated; or NULL. A failure is shown to the user unless
 * `error` takes it. `result` may be NULL. */
gboolean kiln_session_run_command(KilnSession *session, const char *name, const char *const *arguments,
                                  char **result, GError **error);

/* A flat button with the command's icon or label, its tooltip, and its name as the widget's. */
GtkWidget *kiln_command_button_new(const char *name);
