/* The subcommands of `kiln`. None needs a display. Each returns the exit status. */
#pragma once
#include "editor/project/progress.h"
#include "editor/project/project.h"
#include "runtime/game/options.h"

/* `argv[0]` is the subcommand's name. */
int kiln_cli_new(int argc, char **argv);
int kiln_cli_check(int argc, char **argv);
int kiln_cli_changes(int argc, char **argv);
int kiln_cli_show(int argc, char **argv);
int kiln_cli_import(int argc, char **argv);
int kiln_cli_generate(int argc, char **argv);
int kiln_cli_script(int argc, char **argv);
int kiln_cli_bake(int argc, char **argv);
int kiln_cli_render(int argc, char **argv);
int kiln_cli_reference(int argc, char **argv);
int kiln_cli_pack(int argc, char **argv);
int kiln_cli_export(int argc, char **argv);
int kiln_cli_recover(int argc, char **argv);
int kiln_cli_merge(int argc, char **argv);

/* `operands` is like "PROJECT PATH". `entries` may be NULL. */
GOptionContext *kiln_cli_context_new(const char *command, const char *operands, const char *summary,
                                     const GOptionEntry *entries);

/* Leaves the operands in `argv` from 1 on. A wrong call is reported here. */
gboolean kiln_cli_parse(GOptionContext *context, int *argc, char ***argv, int min_operands, int max_operands);
int kiln_cli_wrong_call(const char *message);

/* NULL gives 0. A wrong call is reported here. */
gboolean kiln_cli_parse_seed(const char *text, guint64 *seed);

/* Shows a percentage while standard error is a terminal. End it with kiln_cli_progress_end(). */
KilnProgress kiln_cli_progress_begin(void);
void kiln_cli_progress_end(void);

/* Prints the paths of a file set's files, sorted. */
void kiln_cli_print_written(GHashTable *files);

/* Prints the problems, and gives the exit status that they call for. */
int kiln_cli_report_problems(KilnProblems *problems);

/* The template to spawn in order to see the actor or template file at `path`. */
char *kiln_cli_dup_portrait_name(KilnVfs *vfs, const char *path, GError **error);
