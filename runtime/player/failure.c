#include "runtime/player/failure.h"

#include "runtime/services/user-folders.h"
#include "shared/base/text.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

enum {
  COLUMNS = 90, /* SDL's message box does not wrap. */
  MAX_LINES = 14
};

char *kiln_player_dup_log_filename(const char *folder)
{
  return g_build_filename(folder, "error.log", NULL);
}

char *kiln_player_dup_log_heading(const char *title)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *date = g_date_time_format_iso8601(now);
  g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
  return g_strdup_printf("%s\n%s\nkiln-player %s, %s\n\n", title, date, KILN_VERSION,
                         system != NULL ? system : SDL_GetPlatform());
}

static gboolean write_log(const KilnFailure *failure, const char *filename)
{
  g_autofree char *heading = kiln_player_dup_log_heading(failure->title);
  g_autoptr(GString) log = g_string_new(heading);
  g_string_append_printf(log, "%s\n\n", failure->reason);

  g_autoptr(GArray) problems = kiln_problems_dup_list(failure->problems);
  for (guint i = 0; i < problems->len; i++) {
    const KilnProblem *problem = &g_array_index(problems, KilnProblem, i);
    g_autofree char *line = kiln_origin_format(problem->origin, problem->text);
    g_string_append_printf(log, "%s\n", line);
  }
  return kiln_user_file_write(filename, log->str, log->len, NULL);
}

/* Breaks at a space where there is one. On X11 the box may have only a Latin-1 font. */
static void append_wrapped(GString *message, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autoptr(GString) plain = g_string_new(valid);
  kiln_string_replace(plain, "“", "\"");
  kiln_string_replace(plain, "”", "\"");
  const char *rest = plain->str;
  for (int n_lines = 0; *rest != '\0' && n_lines < MAX_LINES; n_lines++) {
    const char *end = rest, *space = NULL;
    for (int column = 0; *end != '\0' && *end != '\n' && column < COLUMNS;
         column++, end = g_utf8_next_char(end))
      space = *end == ' ' ? end : space;
    if (*end != '\0' && *end != '\n' && space != NULL)
      end = space;
    g_string_append_printf(message, "%.*s\n", (int)(end - rest), rest);
    rest = end + (*end == '\n' || *end == ' ');
  }
  g_string_append_c(message, '\n');
}

void kiln_player_show_failure(const KilnFailure *failure, const char *log_filename)
{
  g_autoptr(GString) message = g_string_new(NULL);
  append_wrapped(message, _("The game cannot go on."));
  append_wrapped(message, failure->reason);
  if (failure->is_rescued)
    append_wrapped(message, _("Your game has been saved as “Before the error”."));
  if (log_filename != NULL) {
    g_autofree char *where = g_strdup_printf(_("There is a log in %s"), log_filename);
    append_wrapped(message, where);
    g_printerr("%s\n", where);
  }
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, failure->title, g_strchomp(message->str), NULL);
}

void kiln_player_announce_failure(const KilnFailure *failure)
{
  g_autofree char *filename = kiln_player_dup_log_filename(failure->folder);
  kiln_player_show_failure(failure, write_log(failure, filename) ? filename : NULL);
}
