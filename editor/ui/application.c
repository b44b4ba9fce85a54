#include "editor/ui/application.h"
int kiln_application_run(const char *project, const char *path) { return 1; }
