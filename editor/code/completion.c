#include "editor/code/completion.h"

#include "editor/code/lua-completion.h"
#include "editor/code/xml-completion.h"

enum {
  MAX_PROPOSALS = 300
};

static void proposal_clear(gpointer data)
{
  KilnProposal *proposal = data;
  g_free(proposal->text);
  g_free(proposal->detail);
  g_free(proposal->help);
  g_free(proposal->ending);
}

KilnCompletions kiln_completions_init(const char *text, gsize start, gsize cursor)
{
  KilnCompletions completions = {start, g_strndup(text + start, cursor - start),
                                 g_array_new(FALSE, FALSE, sizeof(KilnProposal))};
  g_array_set_clear_func(completions.proposals, proposal_clear);
  return completions;
}

void kiln_completions_clear(KilnCompletions *completions)
{
  g_clear_pointer(&completions->typed, g_free);
  g_clear_pointer(&completions->proposals, g_array_unref);
}

static gboolean starts_with(const char *text, const char *typed)
{
  return g_ascii_strncasecmp(text, typed, strlen(typed)) == 0;
}

void kiln_completions_add(KilnCompletions *completions, const char *text, const char *detail,
                          const char *help)
{
  const char *match = text;
  while (*match != '\0' && !starts_with(match, completions->typed))
    match++;
  completions->is_exact |= g_str_equal(text, completions->typed);
  if (*match == '\0' || completions->proposals->len >= MAX_PROPOSALS)
    return;
  for (guint i = 0; i < completions->proposals->len; i++)
    if (g_str_equal(g_array_index(completions->proposals, KilnProposal, i).text, text))
      return;
  KilnProposal proposal = {g_strdup(text), g_strdup(detail != NULL ? detail : ""),
                           g_strdup(help != NULL ? help : "")};
  g_array_append_val(completions->proposals, proposal);
}

void kiln_completions_set_ending(KilnCompletions *completions, const char *text, const char *ending)
{
  for (guint i = 0; i < completions->proposals->len; i++) {
    KilnProposal *proposal = &g_array_index(completions->proposals, KilnProposal, i);
    if (proposal->ending == NULL && g_str_equal(proposal->text, text))
      proposal->ending = g_strdup(ending);
  }
}

void kiln_completions_add_field(KilnCompletions *completions, const KilnField *field)
{
  g_autofree char *detail = g_strjoin(", ", kiln_field_type_names[field->type], field->unit, NULL);
  kiln_completions_add(completions, field->key + (field->key[0] == '@'), detail, _(field->help));
}

void kiln_completions_add_files(KilnCompletions *completions, KilnVfs *vfs, const char *folder,
                                const char *extension, gboolean keeps_extension)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, extension);
  for (guint i = 0; i < paths->len; i++) {
    char *name = (char *)paths->pdata[i] + strlen(folder);
    if (!keeps_extension)
      name[strlen(name) - strlen(extension)] = '\0';
    kiln_completions_add(completions, name, NULL, NULL);
  }
}

void kiln_completions_add_templates(KilnCompletions *completions, KilnVfs *vfs)
{
  g_autoptr(GPtrArray) names = kiln_templates_list(vfs, TRUE);
  for (guint i = 0; i < names->len; i++)
    kiln_completions_add(completions, names->pdata[i], NULL, NULL);
}

void kiln_completions_add_components(KilnCompletions *completions, const KilnWorld *world)
{
  const GPtrArray *descriptions = kiln_world_get_descriptions(world);
  for (guint i = 0; i < descriptions->len; i++) {
    const KilnDescription *description = descriptions->pdata[i];
    kiln_completions_add(completions, description->name, _("component"), _(description->help));
  }
}

static const char *find_help(const KilnSignature *signatures, const char *name)
{
  const KilnSignature *signature = kiln_signatures_find(signatures, name);
  return signature != NULL ? _(signature->help) : NULL;
}

void kiln_completions_add_messages(KilnCompletions *completions, const KilnWorld *world, const char *prefix)
{
  const GPtrArray *descriptions = kiln_world_get_descriptions(world);
  for (guint i = 0; i < descriptions->len; i++) {
    const KilnDescription *description = descriptions->pdata[i];
    for (const char *const *message = description->messages; message != NULL && *message != NULL; message++) {
      g_autofree char *text = g_strconcat(prefix, *message, NULL);
      kiln_completions_add(completions, text, description->name,
                           find_help(description->message_signatures, *message));
    }
  }
}

void kiln_completions_add_actions(KilnCompletions *completions, const KilnDescription *description)
{
  for (const char *const *action = description->actions; action != NULL && *action != NULL; action++)
    kiln_completions_add(completions, *action, description->name,
                         find_help(description->action_signatures, *action));
}

void kiln_completions_add_all_actions(KilnCompletions *completions, const KilnWorld *world)
{
  const GPtrArray *descriptions = kiln_world_get_descriptions(world);
  for (guint i = 0; i < descriptions->len; i++)
    kiln_completions_add_actions(completions, descriptions->pdata[i]);
  kiln_completions_add(completions, "Destroy", NULL, _("Removes the entity"));
}

KilnKnowledge *kiln_knowledge_new(KilnProject *project)
{
  KilnKnowledge *knowledge = g_new(KilnKnowledge, 1);
  *knowledge =
      (KilnKnowledge){project, .vocabularies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                                     (GDestroyNotify)g_hash_table_unref)};
  return knowledge;
}

void kiln_knowledge_free(KilnKnowledge *knowledge)
{
  kiln_world_free(knowledge->world);
  g_hash_table_unref(knowledge->vocabularies);
  g_free(knowledge);
}

const KilnWorld *kiln_knowledge_get_world(KilnKnowledge *knowledge)
{
  if (knowledge->world != NULL && knowledge->world_revision == knowledge->project->content_revision)
    return knowledge->world;
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  kiln_world_free(knowledge->world);
  knowledge->world = kiln_world_new(&(KilnWorldDesc){knowledge->project->vfs, ignored});
  knowledge->world_revision = knowledge->project->content_revision;
  return knowledge->world;
}

static int compare_proposals(gconstpointer first, gconstpointer second, gpointer typed)
{
  const char *a = ((const KilnProposal *)first)->text, *b = ((const KilnProposal *)second)->text;
  int order = starts_with(b, typed) - starts_with(a, typed);
  return order != 0 ? order : g_ascii_strcasecmp(a, b);
}

KilnCompletions kiln_complete(KilnKnowledge *knowledge, const char *path, const char *text, gsize cursor)
{
  KilnCompletions completions;
  if (kiln_path_has_extension(path, ".lua"))
    completions = kiln_lua_complete(knowledge, path, text, cursor);
  else if (kiln_path_has_extension(path, ".xml"))
    completions = kiln_xml_complete(knowledge, path, text, cursor);
  else
    completions = kiln_completions_init(text, cursor, cursor);
  g_array_sort_with_data(completions.proposals, compare_proposals, completions.typed);
  return completions;
}
