#include "editor/code/indentation.h"

#include "editor/code/lua-tokens.h"
#include "shared/vfs/path.h"

static gboolean is_one_of(KilnToken token, const char *const *words)
{
  while (*words != NULL && !kiln_token_is(token, *words))
    words++;
  return *words != NULL;
}

/* What a line closes before it opens anything was opened on an earlier line. */
static gboolean opens_lua_block(const char *line)
{
  static const char *const opening[] = {"function", "then", "do", "repeat", "else", "{", "(", NULL};
  static const char *const closing[] = {"end", "until", "else", "elseif", "}", ")", NULL};
  g_autoptr(GArray) tokens = kiln_lua_tokenise(line, strlen(line), NULL);
  int depth = 0;
  for (int i = 0; i < (int)tokens->len; i++) {
    depth -= depth > 0 && is_one_of(kiln_token_at(tokens, i), closing);
    depth += is_one_of(kiln_token_at(tokens, i), opening);
  }
  return depth > 0;
}

static gboolean opens_element(const char *line)
{
  const char *tag = strrchr(line, '<');
  return tag != NULL && strchr("/!?", tag[1]) == NULL && g_str_has_suffix(tag, ">") &&
         !g_str_has_suffix(tag, "/>");
}

gboolean kiln_line_opens_block(const char *path, const char *line)
{
  if (kiln_path_has_extension(path, ".lua"))
    return opens_lua_block(line);
  return kiln_path_has_extension(path, ".xml") ? opens_element(line) : g_str_has_suffix(line, "{");
}

gboolean kiln_line_closes_block(const char *path, const char *line)
{
  static const char *const in_lua[] = {"end", "else", "until", "}", ")", NULL};
  line += strspn(line, " \t");
  if (kiln_path_has_extension(path, ".lua"))
    return g_strv_contains(in_lua, line);
  return g_str_equal(line, kiln_path_has_extension(path, ".xml") ? "</" : "}");
}
