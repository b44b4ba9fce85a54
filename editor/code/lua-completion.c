#include "editor/code/lua-completion.h"

#include "editor/code/lua-api.h"
#include "editor/code/lua-tokens.h"

typedef struct {
  KilnKnowledge *knowledge;
  const KilnApi *api;
  const GArray *all;    /* The tokens of the whole file. */
  const GArray *tokens; /* Those up to the cursor. */
  int last;             /* The index of the one before what is being typed. */
  KilnCompletions *completions;
} Context;

/* A call of the API, at one of its arguments. */
typedef struct {
  const KilnApiEntry *function; /* Or NULL. */
  int argument;
} Call;

static KilnToken look_back(const Context *context, int distance)
{
  return kiln_token_at(context->tokens, context->last - distance);
}

static const KilnApiEntry *find_function(const KilnApi *api, const GArray *tokens, int name_index)
{
  g_autofree char *name = kiln_token_dup_text(kiln_token_at(tokens, name_index));
  gboolean is_api = kiln_token_is(kiln_token_at(tokens, name_index - 1), ".") &&
                    kiln_token_is(kiln_token_at(tokens, name_index - 2), "kiln");
  return is_api ? g_hash_table_lookup(api->functions, name) : NULL;
}

/* For an argument that starts after the token at `index`. Lua lets a table or a string stand without
 * brackets. */
static Call find_call(const KilnApi *api, const GArray *tokens, int index)
{
  Call call = {find_function(api, tokens, index)};
  int opening = call.function == NULL ? kiln_tokens_find_opening(tokens, index, &call.argument) : -1;
  if (kiln_token_is(kiln_token_at(tokens, opening), "("))
    call.function = find_function(api, tokens, opening - 1);
  return call;
}

static const KilnApiEntry *get_parameter(Call call)
{
  return call.function != NULL && call.argument < (int)call.function->members->len
             ? call.function->members->pdata[call.argument]
             : NULL;
}

static gboolean is_named(const KilnApiEntry *member, const char *name)
{
  return g_str_has_prefix(member->name, name) && strchr("?", member->name[strlen(name)]) != NULL;
}

/* The fields of the table whose brace is at `opening`, if the API describes it. */
static GPtrArray *list_table_fields(const Context *context, int opening)
{
  int n_commas, outer = kiln_tokens_find_opening(context->tokens, opening - 1, &n_commas);
  gboolean is_a_field = kiln_token_is(kiln_token_at(context->tokens, outer - 2), "fields") ||
                        kiln_token_is(kiln_token_at(context->tokens, outer - 2), "arguments");
  const KilnApiEntry *parameter = get_parameter(find_call(context->api, context->tokens, opening - 1));
  if (!kiln_token_is(kiln_token_at(context->tokens, opening), "{"))
    return g_ptr_array_new();
  return kiln_api_list_fields(context->api, is_a_field          ? "kiln.Field"
                                            : parameter != NULL ? parameter->type
                                                                : "");
}

static void add_words(const Context *context, const char *words)
{
  g_auto(GStrv) each = g_strsplit(words, " ", -1);
  for (char **word = each; *word != NULL; word++)
    kiln_completions_add(context->completions, *word, NULL, NULL);
}

static void add_entry(const Context *context, const KilnApiEntry *member)
{
  g_autofree char *name = g_strndup(member->name, strcspn(member->name, "?"));
  const char *type = g_str_has_prefix(member->type, "fun") ? member->type + strlen("fun") : member->type;
  kiln_completions_add(context->completions, name, strchr(type, '"') == NULL ? type : NULL, member->help);
}

static void add_token(const Context *context, KilnToken token, const char *detail)
{
  g_autofree char *text = kiln_token_dup_text(token);
  const char *typed_at = kiln_token_at(context->tokens, context->last + 1).start;
  if (token.start != typed_at && token.kind != KILN_TOKEN_NONE)
    kiln_completions_add(context->completions, text, detail, NULL);
}

static void add_methods(const Context *context)
{
  for (int i = 0; i < (int)context->all->len; i++)
    if (kiln_token_is(kiln_token_at(context->all, i), "function") &&
        kiln_token_is(kiln_token_at(context->all, i + 2), ":"))
      add_token(context, kiln_token_at(context->all, i + 3), _("in this file"));
}

/* What the file has after the same name and dot anywhere else. */
static void add_members_in_use(const Context *context, const char *owner, const char *dot)
{
  for (int i = 0; i < (int)context->all->len; i++)
    if (kiln_token_is(kiln_token_at(context->all, i), owner) &&
        kiln_token_is(kiln_token_at(context->all, i + 1), dot) &&
        kiln_token_at(context->all, i + 2).kind == KILN_TOKEN_NAME &&
        kiln_token_at(context->all, i + 2).line == kiln_token_at(context->all, i).line)
      add_token(context, kiln_token_at(context->all, i + 2), NULL);
}

static void add_own_fields(const Context *context)
{
  kiln_completions_add(context->completions, "entity", "kiln.Entity",
                       _("The entity that has this component"));
  for (int i = 0; i < (int)context->all->len; i++)
    if (kiln_token_is(kiln_token_at(context->all, i), "key") &&
        kiln_token_at(context->all, i + 2).kind == KILN_TOKEN_STRING)
      add_token(context, kiln_token_at(context->all, i + 2), _("field"));
}

/* From the nearest `name = kiln.get(…, "Health")` or the like before the cursor. */
static const KilnDescription *find_component(const Context *context, const char *name)
{
  for (int i = context->last; i >= 0; i--) {
    if (!kiln_token_is(kiln_token_at(context->tokens, i), name) ||
        !kiln_token_is(kiln_token_at(context->tokens, i + 1), "="))
      continue;
    for (int n = i; kiln_token_at(context->tokens, n).line == kiln_token_at(context->tokens, i).line; n++) {
      g_autofree char *text = kiln_token_dup_text(kiln_token_at(context->tokens, n));
      if (kiln_token_at(context->tokens, n).kind == KILN_TOKEN_STRING)
        return kiln_world_find_description(kiln_knowledge_get_world(context->knowledge), text);
    }
    break;
  }
  return NULL;
}

static void add_function(gpointer name, gpointer function, gpointer completions)
{
  g_autofree char *signature = kiln_api_dup_signature(function);
  kiln_completions_add(completions, name, signature, ((const KilnApiEntry *)function)->help);
}

/* "fun(self: kiln.Component, seconds: number)" gives "(seconds)". */
static char *dup_parameter_list(const char *type)
{
  GString *list = g_string_new("(");
  for (const char *comma = strchr(type, ','); comma != NULL; comma = strchr(comma + 1, ','))
    g_string_append_printf(list, "%s%.*s", list->len > 1 ? ", " : "", (int)strcspn(comma + 2, ":"),
                           comma + 2);
  return g_string_free(g_string_append_c(list, ')'), FALSE);
}

static void end_handlers(const Context *context, const GPtrArray *members)
{
  const GArray *proposals = context->completions->proposals;
  for (guint i = 0; i < members->len; i++) {
    const KilnApiEntry *member = members->pdata[i];
    g_autofree char *name = g_strndup(member->name, strcspn(member->name, "?"));
    g_autofree char *parameters = dup_parameter_list(member->type);
    kiln_completions_set_ending(context->completions, name, parameters);
  }
  for (guint i = 0; i < proposals->len; i++)
    kiln_completions_set_ending(context->completions, g_array_index(proposals, KilnProposal, i).text,
                                "(data)");
}

static void add_handlers(const Context *context)
{
  const char *class = context->api->script_class;
  g_autoptr(GPtrArray) members = kiln_api_list_fields(context->api, class != NULL ? class : "");
  for (guint i = 0; i < members->len; i++)
    if (g_str_has_prefix(((const KilnApiEntry *)members->pdata[i])->type, "fun"))
      add_entry(context, members->pdata[i]);
  if (g_strcmp0(class, "kiln.Component") == 0)
    kiln_completions_add_messages(context->completions, kiln_knowledge_get_world(context->knowledge), "on_");
  end_handlers(context, members);
}

static void complete_member(const Context *context, gboolean is_method)
{
  g_autofree char *owner = kiln_token_dup_text(look_back(context, 1));
  if (kiln_token_is(look_back(context, 2), "function")) {
    add_handlers(context);
  } else if (g_str_equal(owner, "kiln")) {
    g_hash_table_foreach(context->api->functions, add_function, context->completions);
  } else if (kiln_lua_get_library(owner) != NULL) {
    add_words(context, kiln_lua_get_library(owner));
  } else {
    const KilnDescription *component = find_component(context, owner);
    if (g_str_equal(owner, "self"))
      (is_method ? add_methods : add_own_fields)(context);
    if (component != NULL && is_method)
      kiln_completions_add_actions(context->completions, component);
    for (guint i = 0; component != NULL && !is_method && i < component->n_fields; i++)
      kiln_completions_add_field(context->completions, &component->fields[i]);
    add_members_in_use(context, owner, is_method ? ":" : ".");
  }
}

/* For a parameter, or a field of a table of options. */
static void complete_value(const Context *context, const KilnApiEntry *member, const char *function)
{
  KilnCompletions *completions = context->completions;
  KilnVfs *vfs = context->knowledge->project->vfs;
  gboolean sends = g_str_equal(function, "send") || g_str_equal(function, "broadcast");
  g_auto(GStrv) pieces = g_strsplit(member->type, "\"", -1);
  for (guint i = 1; i < g_strv_length(pieces); i += 2)
    kiln_completions_add(completions, pieces[i], NULL, NULL);

  if (is_named(member, "template"))
    kiln_completions_add_templates(completions, vfs);
  else if (is_named(member, "component"))
    kiln_completions_add_components(completions, kiln_knowledge_get_world(context->knowledge));
  else if (is_named(member, "action"))
    kiln_completions_add_all_actions(completions, kiln_knowledge_get_world(context->knowledge));
  else if (is_named(member, "message") || (sends && is_named(member, "name")))
    kiln_completions_add_messages(completions, kiln_knowledge_get_world(context->knowledge), "");
  else if (is_named(member, "handler"))
    add_methods(context);
  else if (is_named(member, "group"))
    kiln_completions_add_files(completions, vfs, "audio/", ".xml", TRUE);
  else if (is_named(member, "ground"))
    kiln_completions_add_files(completions, vfs, "art/terrains/", ".xml", FALSE);
}

static void complete_string(const Context *context)
{
  if (kiln_token_is(look_back(context, kiln_token_is(look_back(context, 0), "(")), "require")) {
    kiln_completions_add_files(context->completions, context->knowledge->project->vfs, "", ".lua", FALSE);
    return;
  }
  Call call = find_call(context->api, context->tokens, context->last);
  if (get_parameter(call) != NULL)
    complete_value(context, get_parameter(call), call.function->name);

  int n_commas;
  g_autofree char *key = kiln_token_dup_text(look_back(context, 1));
  g_autoptr(GPtrArray) fields =
      list_table_fields(context, kiln_tokens_find_opening(context->tokens, context->last, &n_commas));
  for (guint i = 0; i < fields->len && kiln_token_is(look_back(context, 0), "="); i++)
    if (is_named(fields->pdata[i], key))
      complete_value(context, fields->pdata[i], "");
}

static void complete_name(const Context *context)
{
  int n_commas;
  g_autoptr(GPtrArray) fields =
      list_table_fields(context, kiln_tokens_find_opening(context->tokens, context->last, &n_commas));
  if (fields->len > 0 &&
      (kiln_token_is(look_back(context, 0), "{") || kiln_token_is(look_back(context, 0), ","))) {
    for (guint i = 0; i < fields->len; i++)
      add_entry(context, fields->pdata[i]);
    return;
  }

  /* A name that is being declared is a new one. */
  if (kiln_token_is(look_back(context, 0), "local") || kiln_token_is(look_back(context, 0), "for") ||
      strlen(context->completions->typed) < 2)
    return;
  for (const char *const *keyword = kiln_lua_keywords; *keyword != NULL; keyword++)
    kiln_completions_add(context->completions, *keyword, NULL, NULL);
  add_words(context, kiln_lua_globals);
  kiln_completions_add(context->completions, "self", NULL, NULL);
  for (int i = 0; i <= context->last; i++) {
    KilnToken token = kiln_token_at(context->tokens, i), before = kiln_token_at(context->tokens, i - 1);
    if (token.kind == KILN_TOKEN_NAME && !kiln_token_is(before, ".") && !kiln_token_is(before, ":") &&
        g_str_has_prefix(token.start, context->completions->typed))
      add_token(context, token, NULL);
  }
}

KilnCompletions kiln_lua_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor)
{
  gboolean is_in_comment;
  g_autoptr(GArray) all = kiln_lua_tokenise(text, strlen(text), NULL);
  g_autoptr(GArray) tokens = kiln_lua_tokenise(text, cursor, &is_in_comment);
  KilnToken last = kiln_token_at(tokens, (int)tokens->len - 1);
  gboolean touches = last.kind != KILN_TOKEN_NONE && last.start + last.length == text + cursor;
  gboolean is_word = touches && (last.kind == KILN_TOKEN_NAME || last.kind == KILN_TOKEN_KEYWORD);
  gsize start = is_word || last.is_open ? (gsize)(last.start - text) + last.is_open : cursor;

  KilnCompletions completions = kiln_completions_init(text, start, cursor);
  Context context = {
      knowledge,   kiln_api_for_script(path), all, tokens, (int)tokens->len - 1 - (is_word || last.is_open),
      &completions};
  if (is_in_comment || (touches && last.kind == KILN_TOKEN_NUMBER))
    return completions;
  if (last.is_open)
    complete_string(&context);
  else if (kiln_token_is(look_back(&context, 0), ".") || kiln_token_is(look_back(&context, 0), ":"))
    complete_member(&context, kiln_token_is(look_back(&context, 0), ":"));
  else
    complete_name(&context);
  return completions;
}

char *kiln_lua_dup_help(const char *path, const char *text, gsize offset, gboolean looks_around)
{
  const KilnApi *api = kiln_api_for_script(path);
  gsize word_end = offset;
  while (g_ascii_isalnum(text[word_end]) || text[word_end] == '_')
    word_end++;
  gboolean is_in_comment;
  g_autoptr(GArray) tokens = kiln_lua_tokenise(text, word_end, &is_in_comment);
  int index = (int)tokens->len - 1;
  KilnToken last = kiln_token_at(tokens, index);
  if (is_in_comment)
    return NULL;
  if (last.start + last.length == text + word_end && find_function(api, tokens, index) != NULL)
    return kiln_api_dup_help(find_function(api, tokens, index), -1);

  for (int argument; looks_around && (index = kiln_tokens_find_opening(tokens, index, &argument)) >= 0;
       index--)
    if (find_function(api, tokens, index - 1) != NULL)
      return kiln_api_dup_help(find_function(api, tokens, index - 1),
                               kiln_token_is(kiln_token_at(tokens, index), "(") ? argument : 0);
  return NULL;
}
