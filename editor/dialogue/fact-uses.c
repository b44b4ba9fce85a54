#include "editor/dialogue/fact-uses.h"

#include "shared/formats/facts.h"

typedef struct {
  const char *text;
  GArray *uses;
} Finder;

/* The fact of "a += b" is read before "b", and set after it. */
static void note(Finder *finder, const char *name, gsize length, gboolean is_set)
{
  KilnFactUse use = {(guint)(name - finder->text), (guint)length, is_set};
  guint at = finder->uses->len;
  while (at > 0 && g_array_index(finder->uses, KilnFactUse, at - 1).start >= use.start)
    at--;
  if (at < finder->uses->len && g_array_index(finder->uses, KilnFactUse, at).start == use.start)
    g_array_index(finder->uses, KilnFactUse, at) = use;
  else
    g_array_insert_val(finder->uses, at, use);
}

static int note_read(const char *name, gsize length, gpointer finder)
{
  note(finder, name, length, FALSE);
  return 0;
}

static void note_set(const char *name, gsize length, int value, gpointer finder)
{
  note(finder, name, length, TRUE);
}

static void find_in_braces(Finder *finder)
{
  for (const char *open = finder->text, *close; (open = strchr(open, '{')) != NULL; open = close) {
    close = strchr(open, '}');
    if (close == NULL)
      return;
    note(finder, open + 1, (gsize)(close - open - 1), FALSE);
  }
}

GArray *kiln_fact_uses_find(const char *text, KilnFieldSyntax syntax)
{
  Finder finder = {text, g_array_new(FALSE, FALSE, sizeof(KilnFactUse))};
  KilnFacts facts = {note_read, note_set, &finder};
  if (syntax == KILN_SYNTAX_CONDITION)
    kiln_condition_test(text, &facts, NULL, NULL);
  else if (syntax == KILN_SYNTAX_EFFECTS)
    kiln_effects_apply(text, &facts, NULL);
  else
    find_in_braces(&finder);
  return finder.uses;
}

void kiln_facts_collect(const char *text, KilnFieldSyntax syntax, KilnFactRoles roles, GHashTable *names)
{
  g_autoptr(GArray) uses = kiln_fact_uses_find(text, syntax);
  for (guint i = 0; i < uses->len; i++) {
    KilnFactUse use = g_array_index(uses, KilnFactUse, i);
    g_autofree char *name = g_strndup(text + use.start, use.length);
    if (use.length > 0 && (roles & (use.is_set ? KILN_FACTS_SET : KILN_FACTS_READ)) != 0)
      g_hash_table_add(names, (gpointer)g_intern_string(name));
  }
}

void kiln_step_collect_facts(const KilnStep *step, KilnFactRoles roles, GHashTable *names)
{
  kiln_facts_collect(step->condition, KILN_SYNTAX_CONDITION, roles, names);
  kiln_facts_collect(step->effects, KILN_SYNTAX_EFFECTS, roles, names);
  kiln_facts_collect(step->text, KILN_SYNTAX_NONE, roles, names);
}

void kiln_dialogue_collect_facts(const KilnDialogue *dialogue, KilnFactRoles roles, GHashTable *names)
{
  for (guint i = 0; i < dialogue->steps->len; i++)
    kiln_step_collect_facts(dialogue->steps->pdata[i], roles, names);
}

GPtrArray *kiln_names_list(GHashTable *names)
{
  GPtrArray *list = g_ptr_array_new();
  GHashTableIter iter;
  g_hash_table_iter_init(&iter, names);
  for (gpointer name; g_hash_table_iter_next(&iter, &name, NULL);)
    g_ptr_array_add(list, name);
  g_ptr_array_sort(list, kiln_compare_strings);
  return list;
}

gboolean kiln_facts_check_syntax(const char *text, KilnFieldSyntax syntax, GError **error)
{
  if (syntax == KILN_SYNTAX_CONDITION)
    return kiln_condition_test(text, NULL, NULL, error);
  return syntax != KILN_SYNTAX_EFFECTS || kiln_effects_apply(text, NULL, error);
}
