#include "runtime/script/lint.h"

#include "runtime/script/sandbox-private.h"
#include "shared/base/text.h"

/* After a long bracket such as [==[ … ]==] that opens at `at`; NULL if none does. */
static const char *skip_long_bracket(const char *at)
{
  gsize level = *at == '[' ? strspn(at + 1, "=") : 0;
  if (*at != '[' || at[level + 1] != '[')
    return NULL;
  for (at = strchr(at, ']'); at != NULL; at = strchr(at + 1, ']'))
    if (strspn(at + 1, "=") == level && at[level + 1] == ']')
      return at + level + 2;
  return NULL;
}

/* After the comment or string that starts at `at`, or else after one character. The source has compiled. */
static const char *skip_token(const char *at)
{
  gboolean is_comment = g_str_has_prefix(at, "--");
  const char *after = skip_long_bracket(is_comment ? at + 2 : at);
  if (after != NULL || is_comment)
    return after != NULL ? after : at + strcspn(at, "\r\n");
  if (*at != '"' && *at != '\'')
    return at + 1;

  for (after = at + 1; *after != *at && *after != '\0'; after++)
    after += *after == '\\' && after[1] != '\0';
  return after + (*after != '\0');
}

static gboolean is_squaring(const char *exponent)
{
  exponent += strspn(exponent, " \t");
  return *exponent == '2' && !g_ascii_isalnum(exponent[1]) && exponent[1] != '.';
}

static void warn_of_powers(const char *path, GBytes *source, KilnProblems *problems)
{
  g_autofree char *text = kiln_text_dup_string(source);
  KilnOrigin origin = {g_intern_string(path), 1};
  for (const char *at = text; at != NULL && *at != '\0';) {
    if (*at == '^' && !is_squaring(at + 1))
      kiln_problems_add(problems, KILN_SEVERITY_WARNING, origin,
                        _("^ beyond squaring can differ between machines; use math.pow"));
    for (const char *after = skip_token(at); at < after; at++)
      origin.line += *at == '\n';
  }
}

/* Lua takes any bytes, but its strings go on to labels and files. */
static void warn_of_encoding(const char *path, GBytes *source, KilnProblems *problems)
{
  g_autoptr(GBytes) text = kiln_text_decode(source);
  KilnOrigin origin = {g_intern_string(path), kiln_text_find_invalid_line(text)};
  if (origin.line > 0)
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, origin, "%s",
                      _("the file is not in UTF-8; save it again in that encoding"));
}

gboolean kiln_script_check_syntax(const char *path, GBytes *source, GError **error)
{
  lua_State *lua = luaL_newstate();
  gboolean is_good = kiln_module_compile(lua, "=", source) == LUA_OK;
  if (!is_good) {
    /* With no name, the message is ":line: text". */
    const char *message = lua_tostring(lua, -1);
    char *text = NULL;
    int line = *message == ':' ? (int)g_ascii_strtoll(message + 1, &text, 10) : 0;
    kiln_fail(error, path, line, "%s", line > 0 ? text + strspn(text, ": ") : message);
  }
  lua_close(lua);
  return is_good;
}

static void compile(lua_State *lua, gpointer path)
{
  kiln_module_push_compiled(lua, path);
}

void kiln_scripts_lint(KilnVfs *vfs, KilnProblems *problems)
{
  KilnSandbox *sandbox = kiln_sandbox_new(&(KilnSandboxDesc){.vfs = vfs});
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, "", ".lua");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autoptr(GError) error = NULL;
    if (g_str_has_prefix(path, KILN_SOURCES_FOLDER) || g_str_has_prefix(path, "plugins/"))
      continue;
    if (!kiln_sandbox_run(sandbox, compile, paths->pdata[i], &error)) {
      kiln_problems_add_error(problems, error, (KilnOrigin){0});
      continue;
    }
    warn_of_encoding(path, sandbox->source, problems);
    if (!g_str_has_prefix(path, "gui/"))
      warn_of_powers(path, sandbox->source, problems);
  }
  kiln_sandbox_free(sandbox);
}
