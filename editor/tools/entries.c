#include "editor/tools/entries.h"

#include "editor/tools/river-edit.h"
#include "editor/tools/subject-private.h"
#include "editor/tools/suggestions.h"

const char *kiln_entry_get_noun(const char *component)
{
  static const struct {
    const char *component, *noun;
  } nouns[] = {{"Connections", N_("Connection")},
               {"Locators", N_("Locator")},
               {"Obstruction", N_("Box")},
               {"River", N_("Point")}};

  for (gsize i = 0; i < G_N_ELEMENTS(nouns); i++)
    if (g_str_equal(nouns[i].component, component))
      return nouns[i].noun;
  return N_("Entry");
}

char *kiln_entry_dup_group_path(const KilnDescription *description)
{
  return g_strjoin("/", description->name, description->entry_group, NULL);
}

static const KilnParam *find_entry(KilnSubject subject, const char *path)
{
  return kiln_param_find(kiln_subject_get_values(subject), path);
}

/* The element that disables an inherited entry keeps its name too. */
static gboolean is_taken(KilnSubject subject, const char *path)
{
  return find_entry(subject, path) != NULL || kiln_subject_sets(subject, path);
}

char *kiln_entry_dup_free_path(KilnSubject subject, const char *component)
{
  g_autofree char *group = kiln_entry_dup_group_path(kiln_subject_find_description(subject, component));
  for (guint number = 1;; number++) {
    g_autofree char *path = g_strdup_printf("%s/%s%u", group, kiln_entry_get_noun(component), number);
    if (!is_taken(subject, path))
      return g_steal_pointer(&path);
  }
}

gboolean kiln_entry_add(KilnSubject subject, const char *component, GError **error)
{
  g_autofree char *path = kiln_entry_dup_free_path(subject, component);
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Add %s"), _(kiln_entry_get_noun(component)), error))
    return FALSE;
  KilnWaterSource river;
  if (g_str_equal(component, "River") && !subject.is_template &&
      kiln_stage_find_river(subject.stage, subject.entity, &river)) {
    kiln_river_insert_point(edit.transaction, subject.stage, subject.entity, (int)river.n_points,
                            kiln_river_find_sequel(&river));
    return kiln_subject_finish_edit(&edit);
  }
  KilnNode node = kiln_subject_ensure_element(&edit, path);

  /* A connection starts with the first message that the entity sends. */
  g_autofree char *message_path = g_strconcat(path, "/@on", NULL);
  g_autoptr(GArray) messages = kiln_suggest_values(subject, message_path);
  if (messages->len > 0)
    kiln_transaction_set_attribute(edit.transaction, edit.document, node, "on",
                                   g_array_index(messages, KilnSuggestion, 0).text);
  return kiln_subject_finish_edit(&edit);
}

gboolean kiln_entry_remove(KilnSubject subject, const char *path, GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Remove %s"), path, error))
    return FALSE;
  kiln_subject_drop(&edit, path);
  return kiln_subject_finish_edit(&edit);
}

static gboolean is_entry_name(const char *name)
{
  return g_ascii_isalpha(*name) && name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-")] == '\0';
}

gboolean kiln_entry_rename(KilnSubject subject, const char *path, const char *name, GError **error)
{
  g_autofree char *group = g_path_get_dirname(path), *new_path = g_strconcat(group, "/", name, NULL);
  if (g_str_equal(path, new_path) || find_entry(subject, path) == NULL)
    return TRUE;
  if (!is_entry_name(name))
    return kiln_fail(error, NULL, 0, _("A name is a letter followed by letters, digits, “_” and “-”"));
  gboolean changes_only_case = g_ascii_strcasecmp(path, new_path) == 0;
  if (changes_only_case ? find_entry(subject, new_path) != NULL : is_taken(subject, new_path))
    return kiln_fail(error, NULL, 0, _("The name “%s” is taken"), name);

  g_autoptr(KilnParam) entry = kiln_param_copy(find_entry(subject, path));
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Rename %s"), path, error))
    return FALSE;
  KilnNode old = kiln_subject_ensure_element(&edit, path);
  g_autofree char *source = g_strdup_printf("<%s/>", name);
  KilnNode node = kiln_transaction_insert(edit.transaction, edit.document,
                                          kiln_xml_parent(edit.document->xml, old), old, source, NULL);
  for (guint i = 0; i < kiln_param_count(entry); i++) {
    const KilnParam *value = entry->children->pdata[i];
    if (value->name[0] == '@')
      kiln_transaction_set_attribute(edit.transaction, edit.document, node, value->name + 1, value->value);
  }

  kiln_transaction_remove(edit.transaction, edit.document, old);
  if (find_entry(subject, path) != NULL) {
    g_autofree char *disabler = g_strdup_printf("<%s disable=\"\"/>", entry->name);
    kiln_transaction_insert(edit.transaction, edit.document, kiln_xml_parent(edit.document->xml, node), node,
                            disabler, NULL);
  }
  return kiln_subject_finish_edit(&edit);
}
