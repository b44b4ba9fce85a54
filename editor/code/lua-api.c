#include "editor/code/lua-api.h"

#include "runtime/base/builtin.h"
#include "runtime/shell/shell.h"
#include "shared/base/text.h"

#define GUI_FILES "players shell gui text audio"

const char kiln_lua_globals[] =
    " assert error ipairs kiln math pairs pcall print require select string table tonumber tostring type ";

const char *kiln_lua_get_library(const char *name)
{
  if (g_str_equal(name, "table"))
    return " concat insert move pack remove sort unpack ";
  if (g_str_equal(name, "string"))
    return " byte char find format len lower reverse sub upper ";
  if (g_str_equal(name, "math"))
    return " abs atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi pow rad "
           "random "
           "sin sqrt tointeger type ";
  return NULL;
}

static KilnApiEntry *entry_new(void)
{
  KilnApiEntry *entry = g_new(KilnApiEntry, 1);
  *entry = (KilnApiEntry){"", "", "", g_ptr_array_new(), g_ptr_array_new()};
  return entry;
}

static char *intern_start(const char *text, gsize length)
{
  g_autofree char *start = g_strndup(text, length);
  return (char *)g_intern_string(start);
}

/* A type ends at the first space that is neither in brackets nor after a colon or a comma. */
static gsize measure_type(const char *text)
{
  gsize length = 0;
  for (int depth = 0; text[length] != '\0'; length++) {
    depth += (strchr("(<{", text[length]) != NULL) - (strchr(")>}", text[length]) != NULL);
    if (text[length] == ' ' && depth == 0 && length > 0 && strchr(":,", text[length - 1]) == NULL)
      break;
  }
  return length;
}

/* From "name type help", or from "type help". */
static KilnApiEntry read_member(const char *text, gboolean has_name)
{
  KilnApiEntry member = {intern_start(text, has_name ? strcspn(text, " ") : 0)};
  text += strlen(member.name);
  text += strspn(text, " ");
  member.type = intern_start(text, measure_type(text));
  text += strlen(member.type);
  member.help = (char *)g_intern_string(text + strspn(text, " "));
  return member;
}

static void add_member(GPtrArray *members, const char *text, gboolean has_name)
{
  KilnApiEntry member = read_member(text, has_name);
  g_ptr_array_add(members, g_memdup2(&member, sizeof member));
}

/* The rest of the line if it starts so, or else NULL. */
static const char *after(const char *line, const char *start)
{
  return g_str_has_prefix(line, start) ? line + strlen(start) : NULL;
}

static void read_line(KilnApi *api, KilnApiEntry *entry, const char *line, gboolean *only_reads)
{
  const char *rest;
  if ((rest = after(line, "---@param ")) != NULL || (rest = after(line, "---@field ")) != NULL) {
    add_member(entry->members, rest, TRUE);
  } else if ((rest = after(line, "---@return ")) != NULL) {
    add_member(entry->results, rest, FALSE);
  } else if ((rest = after(line, "---@class ")) != NULL) {
    entry->name = intern_start(rest, strcspn(rest, ":"));
    entry->type = (char *)g_intern_string(strchr(rest, ' ') != NULL ? strchr(rest, ' ') + 1 : "");
    g_hash_table_insert(api->classes, entry->name, entry);
  } else if (after(line, "---@") != NULL) {
    *only_reads |= g_str_equal(line, "---@nodiscard");
  } else if ((rest = after(line, "---")) != NULL) {
    g_autofree char *help = g_strjoin(" ", entry->help, rest, NULL);
    entry->help = (char *)g_intern_string(g_strstrip(help));
  }
}

static void entry_free(KilnApiEntry *entry)
{
  g_ptr_array_set_free_func(entry->members, g_free);
  g_ptr_array_set_free_func(entry->results, g_free);
  g_ptr_array_unref(entry->members);
  g_ptr_array_unref(entry->results);
  g_free(entry);
}

static void read_file(KilnApi *api, const char *name, gboolean takes_only_readers)
{
  g_autofree char *path = g_strconcat("lua/", name, ".lua", NULL);
  g_autoptr(GBytes) bytes = kiln_builtin_read(path);
  g_auto(GStrv) blocks = g_strsplit(g_bytes_get_data(bytes, NULL), "\n\n", -1);
  for (char **block = blocks; *block != NULL; block++) {
    g_auto(GStrv) lines = g_strsplit(*block, "\n", -1);
    KilnApiEntry *entry = entry_new();
    gboolean only_reads = FALSE;
    for (char **line = lines; *line != NULL; line++) {
      const char *function = after(*line, "function kiln.");
      read_line(api, entry, *line, &only_reads);
      if (function != NULL && (only_reads || !takes_only_readers)) {
        entry->name = intern_start(function, strcspn(function, "("));
        g_hash_table_insert(api->functions, entry->name, entry);
      }
    }
    if (*entry->name == '\0')
      entry_free(entry);
  }
}

const KilnApi *kiln_api_for_script(const char *path)
{
  static struct {
    const char *folder, *script_class;
    const char *files; /* In data/lua/, with spaces between them. */
    gboolean reads_world;
    KilnApi api;
  } kinds[] = {
      {"simulation/components/", "kiln.Component", "kiln"},
      {"simulation/ai/", "kiln.AI", "players", TRUE},
      {KILN_MODE_FOLDER, "kiln.Mode", GUI_FILES, TRUE},
      {KILN_OVERLAY_FOLDER, "kiln.Mode", GUI_FILES, TRUE},
      {KILN_GUI_SCRIPT_FOLDER, "kiln.GuiScript", GUI_FILES, TRUE},
      {"gui/", NULL, GUI_FILES, TRUE},
      {"maps/", "kiln.MapScript", "map"},
      {"", NULL, "kiln"},
  };
  gsize i = 0;
  while (!g_str_has_prefix(path, kinds[i].folder))
    i++;
  KilnApi *api = &kinds[i].api;
  if (api->functions != NULL)
    return api;
  *api = (KilnApi){g_hash_table_new(g_str_hash, g_str_equal), g_hash_table_new(g_str_hash, g_str_equal),
                   kinds[i].script_class, kinds[i].script_class != NULL};
  g_auto(GStrv) files = g_strsplit(kinds[i].files, " ", -1);
  for (char **file = files; *file != NULL; file++)
    read_file(api, *file, FALSE);
  if (kinds[i].reads_world)
    read_file(api, "kiln", TRUE);
  return api;
}

GPtrArray *kiln_api_list_fields(const KilnApi *api, const char *type)
{
  GPtrArray *fields = g_ptr_array_new();
  g_autofree char *name = g_strndup(type, strcspn(type, "?["));
  for (const KilnApiEntry *class = g_hash_table_lookup(api->classes, name); class != NULL;
       class = g_hash_table_lookup(api->classes, class->type))
    for (guint i = 0; i < class->members->len; i++)
      if (((const KilnApiEntry *)class->members->pdata[i])->name[0] != '[')
        g_ptr_array_add(fields, class->members->pdata[i]);
  return fields;
}

static char *dup_results(const KilnApiEntry *function)
{
  GString *results = g_string_new(NULL);
  for (guint i = 0; i < function->results->len; i++)
    g_string_append_printf(results, i == 0 ? " → %s" : ", %s",
                           ((const KilnApiEntry *)function->results->pdata[i])->type);
  kiln_string_replace(results, "kiln.", "");
  return g_string_free(results, FALSE);
}

char *kiln_api_dup_signature(const KilnApiEntry *function)
{
  GString *signature = g_string_new("(");
  for (guint i = 0; i < function->members->len; i++)
    g_string_append_printf(signature, i == 0 ? "%s" : ", %s",
                           ((const KilnApiEntry *)function->members->pdata[i])->name);
  g_autofree char *results = dup_results(function);
  g_string_append_printf(signature, ")%s", results);
  return g_string_free(signature, FALSE);
}

static void append_escaped(GString *markup, const char *before, const char *text, const char *behind)
{
  g_autoptr(GString) plain = g_string_new(text);
  kiln_string_replace(plain, "`", "");
  g_autofree char *escaped = g_markup_escape_text(plain->str, -1);
  g_string_append_printf(markup, "%s%s%s", before, escaped, behind);
}

char *kiln_api_dup_help(const KilnApiEntry *function, int parameter)
{
  GString *markup = g_string_new(NULL);
  const char *parameter_help = "";
  append_escaped(markup, "<tt>kiln.", function->name, "(");
  for (int i = 0; i < (int)function->members->len; i++) {
    const KilnApiEntry *member = function->members->pdata[i];
    g_string_append(markup, i > 0 ? ", " : "");
    if (i != parameter) {
      append_escaped(markup, "", member->name, "");
      continue;
    }
    append_escaped(markup, "<b>", member->name, "</b>");
    append_escaped(markup, ": ", member->type, "");
    parameter_help = member->help;
  }
  g_autofree char *results = dup_results(function);
  append_escaped(markup, ")", results, "</tt>");
  if (*function->help != '\0' || *parameter_help != '\0')
    append_escaped(markup, "\n", function->help, "");
  if (*parameter_help != '\0')
    append_escaped(markup, *function->help != '\0' ? " <b>" : "<b>", parameter_help, "</b>");
  return g_string_free(markup, FALSE);
}
