#pragma once

/* Opens the editor, on the welcome page if `project` is NULL. Returns the exit status. */
int kiln_application_run(const char *project, const char *path);
