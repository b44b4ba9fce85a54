/* kiln plugins, and the part of kiln export that plugins supply. Each returns the exit status. */
#pragma once

int kiln_cli_plugins(int argc, char **argv);

/* `target` is like "PLUGIN.NAME". `settings` is NULL or null-terminated, and each is like "KEY=VALUE". */
int kiln_cli_export_with_plugin(const char *location, const char *target, const char *output,
                                char **settings);
