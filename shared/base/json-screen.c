#include "shared/base/json-screen.h"

#include "shared/base/limits.h"

enum {
  CODE_LENGTH = 6, /* Of "\u00e9". */
  FIRST_HIGH_SURROGATE = 0xD800,
  FIRST_LOW_SURROGATE = 0xDC00,
  SURROGATE_MASK = 0xFC00
};

typedef struct {
  char *at;
  KilnOrigin origin;
  GError **error;
  GPtrArray *keys; /* For each depth, a set of those that the object there has had so far. */
} Screen;

static gboolean fail(const Screen *screen, const char *reason)
{
  return kiln_fail(screen->error, screen->origin.path, screen->origin.line, "%s", reason);
}

static void step(Screen *screen)
{
  screen->origin.line += *screen->at++ == '\n';
}

/* The number in an escape such as "\u00e9", or -1. */
static int read_code(const char *escape)
{
  if (!g_str_has_prefix(escape, "\\u"))
    return -1;
  int code = 0;
  for (int i = 2; i < CODE_LENGTH; i++) {
    if (!g_ascii_isxdigit(escape[i]))
      return -1;
    code = code * 16 + g_ascii_xdigit_value(escape[i]);
  }
  return code;
}

/* 0 for one that JSON does not have. */
static int measure_escape(const char *escape)
{
  if (escape[1] != '\0' && strchr("\"\\/bfnrt", escape[1]) != NULL)
    return 2;
  int code = read_code(escape);
  if (code <= 0 || (code & SURROGATE_MASK) == FIRST_LOW_SURROGATE)
    return 0;
  if ((code & SURROGATE_MASK) != FIRST_HIGH_SURROGATE)
    return CODE_LENGTH;
  return (read_code(escape + CODE_LENGTH) & SURROGATE_MASK) == FIRST_LOW_SURROGATE ? 2 * CODE_LENGTH : 0;
}

static gboolean skip_string(Screen *screen)
{
  Screen start = *screen;
  for (step(screen); *screen->at != '"'; step(screen)) {
    if (*screen->at == '\0')
      return fail(&start, _("the string has no closing quote"));
    if (*screen->at != '\\')
      continue;
    int length = measure_escape(screen->at);
    if (length == 0)
      return fail(screen, _("a backslash in a string must be doubled, or start an escape such as \\n"));
    screen->at += length - 1;
  }
  step(screen);
  return TRUE;
}

static gboolean blank_comment(Screen *screen)
{
  const char *end = NULL;
  if (screen->at[1] == '/')
    end = screen->at + strcspn(screen->at, "\n");
  for (const char *at = screen->at + 2; screen->at[1] == '*' && end == NULL && *at != '\0'; at++)
    end = at[0] == '*' && at[1] == '/' ? at + 2 : NULL;
  if (end == NULL)
    return fail(screen, _("a “/” starts no whole comment"));
  for (; screen->at < end; step(screen))
    *screen->at = *screen->at == '\n' ? '\n' : ' ';
  return TRUE;
}

/* json-glib would read "0x10" and "020" as C does. */
static gboolean skip_number(Screen *screen)
{
  if (screen->at[0] == '0' && (g_ascii_isdigit(screen->at[1]) || g_ascii_tolower(screen->at[1]) == 'x'))
    return fail(screen, _("a number must be decimal, with no zero in front"));
  screen->at += strspn(screen->at, "0123456789.eE+-");
  return TRUE;
}

static gboolean skip_token(Screen *screen)
{
  char letter = *screen->at;
  if (letter == '"')
    return skip_string(screen);
  if (letter == '/')
    return blank_comment(screen);
  if (g_ascii_isdigit(letter))
    return skip_number(screen);
  if (letter == '\'' || letter == '#')
    return fail(screen, _("JSON has strings in double quotes, and comments that start with //"));
  if (g_str_has_prefix(screen->at, "<<<<<<<"))
    return fail(screen, _("git has left a conflict here; keep one side, and delete its marks"));
  if (letter == ',' && screen->at[1 + strspn(screen->at + 1, " \t\r\n")] == '}')
    return fail(screen, _("the last member must have no comma after it"));
  step(screen);
  return TRUE;
}

static GHashTable *get_keys(const Screen *screen, guint depth)
{
  while (screen->keys->len <= depth)
    g_ptr_array_add(screen->keys, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL));
  return screen->keys->pdata[depth];
}

/* json-glib would keep the last value of a key. `string` has just been passed, and may be a value. */
static gboolean check_key(const Screen *screen, const char *string, guint depth)
{
  if (screen->at[strspn(screen->at, " \t\r\n")] != ':')
    return TRUE;
  int length = (int)(screen->at - string);
  return g_hash_table_add(get_keys(screen, depth), g_strndup(string, length)) ||
         kiln_fail(screen->error, screen->origin.path, screen->origin.line,
                   _("%.*s is given twice; keep one"), length, string);
}

gboolean kiln_json_screen(KilnOrigin start, GString *text, GError **error)
{
  g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
  Screen screen = {text->str, start, error, keys};
  int depth = 0, n_values = 0;
  while (*screen.at != '\0') {
    char letter = *screen.at;
    depth += letter == '[' || letter == '{';
    depth -= depth > 0 && (letter == ']' || letter == '}');
    n_values += letter == '[' || letter == '{' || letter == ',';
    if (depth > KILN_MAX_XML_DEPTH)
      return kiln_fail(error, start.path, screen.origin.line, _("values nest more than %d deep"),
                       KILN_MAX_XML_DEPTH);
    if (n_values > KILN_MAX_JSON_VALUES)
      return kiln_fail(error, start.path, screen.origin.line, _("more than the limit of %d values"),
                       KILN_MAX_JSON_VALUES);
    if (letter == '{')
      g_hash_table_remove_all(get_keys(&screen, depth));
    const char *token = screen.at;
    if (!skip_token(&screen) || (letter == '"' && !check_key(&screen, token, depth)))
      return FALSE;
  }
  return TRUE;
}
