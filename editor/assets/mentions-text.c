/* Where Lua, JSON and 0 A.D.'s JavaScript name files: in their quoted strings. */
#include "editor/assets/mentions-private.h"

#include "runtime/audio/names.h"
#include "runtime/gui/kit.h"
#include "runtime/shell/shell.h"

typedef struct {
  KilnScan scan;
  const char *text, *at;
  int line;
  gboolean is_lua, is_manifest, describes_game;
  gboolean awaits_page; /* It is a mode, whose first `page = "…"` is yet to come. */
} Lexer;

static void advance_to(Lexer *lexer, const char *target)
{
  for (; lexer->at < target; lexer->at++)
    lexer->line += *lexer->at == '\n';
}

/* Where the long bracket that opens at `at`, such as [==[, has closed. NULL if none opens there. */
static const char *find_long_bracket_end(const char *at)
{
  gsize level = *at == '[' ? strspn(at + 1, "=") : 0;
  if (*at != '[' || at[1 + level] != '[')
    return NULL;
  g_autofree char *equals = g_strnfill(level, '='), *closing = g_strconcat("]", equals, "]", NULL);
  const char *end = strstr(at, closing);
  return end != NULL ? end + strlen(closing) : at + strlen(at);
}

/* NULL unless a comment, or a long string of Lua's, starts here. */
static const char *find_comment_end(const Lexer *lexer)
{
  const char *at = lexer->at;
  if (g_str_has_prefix(at, lexer->is_lua ? "--" : "//")) {
    const char *end = lexer->is_lua ? find_long_bracket_end(at + 2) : NULL;
    return end != NULL ? end : at + strcspn(at, "\n");
  }
  return lexer->is_lua ? find_long_bracket_end(at) : NULL;
}

/* Whether `word` comes last before the quote, apart from spaces and any of `skipped`. */
static gboolean follows(const Lexer *lexer, const char *word, const char *skipped)
{
  const char *end = lexer->at;
  while (end > lexer->text && (g_ascii_isspace(end[-1]) || strchr(skipped, end[-1]) != NULL))
    end--;
  return (gsize)(end - lexer->text) >= strlen(word) && strncmp(end - strlen(word), word, strlen(word)) == 0;
}

static gboolean names_mode(const Lexer *lexer)
{
  return follows(lexer, "kiln.push_mode", "(") || follows(lexer, "kiln.switch_mode", "(") ||
         follows(lexer, "kiln.set_modes", "(");
}

static gboolean names_sound(const Lexer *lexer)
{
  return follows(lexer, "kiln.play_sound", "(") || follows(lexer, "kiln.load_sound", "(") ||
         follows(lexer, "kiln.unload_sound", "(");
}

/* Of a playlist, only the first. */
static gboolean names_music(const Lexer *lexer)
{
  return follows(lexer, "kiln.play_music", "({") || (lexer->describes_game && follows(lexer, "music", "={"));
}

/* Of the file that this member of gui/game.lua names, or NULL. */
static const char *find_game_folder(const Lexer *lexer)
{
  if (follows(lexer, "logo", "=") || follows(lexer, "icon", "="))
    return KILN_GUI_PICTURE_FOLDER;
  return follows(lexer, "backdrop", "=") || follows(lexer, "first_map", "=") || follows(lexer, " path", "=")
             ? ""
             : NULL;
}

static void read_string(Lexer *lexer, const char *start, gsize length)
{
  const char *joiner = lexer->is_lua ? ".." : "+", *after = start + length + 1;
  gsize literal = MIN(strcspn(start, "%$"), length);
  gboolean goes_on = literal < length || g_str_has_prefix(after + strspn(after, " \t\r\n"), joiner);
  KilnScan *scan = &lexer->scan;
  scan->place.origin.line = lexer->line;
  scan->place.start = start - lexer->text;
  scan->place.certainty = KILN_MENTION_CERTAIN;

  if (goes_on) {
    kiln_scan_add_beginning(scan, start, literal);
  } else if (lexer->is_lua && follows(lexer, "require", "(")) {
    kiln_scan_add(scan, KILN_SPELLED_AS_MODULE, "", start, length);
  } else if (lexer->is_lua && names_mode(lexer)) {
    kiln_scan_add(scan, KILN_SPELLED_AS_MODULE, KILN_MODE_FOLDER, start, length);
  } else if (lexer->is_lua && names_sound(lexer)) {
    kiln_scan_add(scan, KILN_SPELLED_AS_SOUND, KILN_SOUND_FOLDER, start, length);
  } else if (lexer->is_lua && names_music(lexer)) {
    kiln_scan_add(scan, KILN_SPELLED_AS_MUSIC, KILN_SOUND_FOLDER, start, length);
  } else if (lexer->describes_game && find_game_folder(lexer) != NULL) {
    kiln_scan_add(scan, KILN_SPELLED_AS_PATH, find_game_folder(lexer), start, length);
  } else if (lexer->awaits_page && follows(lexer, "page", "=")) {
    lexer->awaits_page = FALSE;
    kiln_scan_add(scan, KILN_SPELLED_AS_STEM, KILN_PAGE_FOLDER, start, length);
  } else if (lexer->is_manifest &&
             (follows(lexer, "\"start_map\"", ":") || follows(lexer, "\"icon\"", ":"))) {
    kiln_scan_add(scan, KILN_SPELLED_AS_PATH, "", start, length);
  } else if (!lexer->is_manifest) {
    scan->place.certainty = follows(lexer, joiner, "") ? KILN_MENTION_DOUBTFUL : KILN_MENTION_LIKELY;
    kiln_scan_add_guesses(scan, start, length);
  }
}

/* A string that does not end on its line is passed over, as is one with escapes. */
static void read_quoted(Lexer *lexer)
{
  const char *start = lexer->at + 1, *end = start;
  while (*end != '\0' && *end != '\n' && *end != *lexer->at)
    end += *end == '\\' && end[1] != '\0' ? 2 : 1;
  gboolean is_closed = *end == *lexer->at;
  if (is_closed && memchr(start, '\\', end - start) == NULL)
    read_string(lexer, start, end - start);
  advance_to(lexer, is_closed ? end + 1 : end);
}

GArray *kiln_scanner_scan_text(KilnScanner *scanner, const char *path, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);
  g_autofree char *text = g_strndup(size > 0 ? data : "", size);
  Lexer lexer = {.scan = {scanner,
                          g_array_new(FALSE, FALSE, sizeof(KilnMention)),
                          {.origin.path = g_intern_string(path)}},
                 .text = text,
                 .at = text,
                 .line = 1,
                 .is_lua = kiln_path_has_extension(path, ".lua"),
                 .is_manifest = g_str_equal(path, "mod.json"),
                 .describes_game = g_str_equal(path, KILN_GAME_DESCRIPTION),
                 .awaits_page =
                     g_str_has_prefix(path, KILN_MODE_FOLDER) || g_str_has_prefix(path, KILN_OVERLAY_FOLDER)};
  gboolean has_strings =
      lexer.is_lua || kiln_path_has_extension(path, ".json") || kiln_path_has_extension(path, ".js");
  while (has_strings && *lexer.at != '\0') {
    const char *comment_end = strchr("-/[", *lexer.at) != NULL ? find_comment_end(&lexer) : NULL;
    if (comment_end != NULL)
      advance_to(&lexer, comment_end);
    else if (strchr("\"'`", *lexer.at) != NULL)
      read_quoted(&lexer);
    else
      advance_to(&lexer, lexer.at + 1);
  }
  return lexer.scan.found;
}
