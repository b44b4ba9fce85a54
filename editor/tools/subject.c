#include "editor/code/starter.h"
#include "editor/document/map-edit.h"
#include "editor/entity/inference.h"
#include "editor/entity/lineage.h"
#include "editor/entity/tokens.h"
#include "editor/project/definitions.h"
#include "editor/tools/subject-private.h"
#include "runtime/script/scripts.h"
#include "shared/base/messages.h"
#include "shared/base/text.h"

KilnSubject kiln_subject_of_template(KilnProject *project, const char *name)
{
  return (KilnSubject){.is_template = TRUE, .project = project, .template_name = g_intern_string(name)};
}

gboolean kiln_subject_is_empty(KilnSubject subject)
{
  return subject.entity == 0 && subject.template_name == NULL;
}

gboolean kiln_subject_is_same(KilnSubject first, KilnSubject second)
{
  return first.stage == second.stage && first.entity == second.entity &&
         first.is_template == second.is_template && first.template_name == second.template_name;
}

KilnProject *kiln_subject_get_project(KilnSubject subject)
{
  return subject.stage != NULL ? kiln_stage_get_project(subject.stage) : subject.project;
}

const KilnWorld *kiln_subject_get_world(KilnSubject subject)
{
  return subject.is_template ? kiln_project_get_described_world(kiln_subject_get_project(subject))
                             : kiln_stage_get_world(subject.stage);
}

/* In "filter|name" it is the last part that users mean. */
const char *kiln_subject_get_template_name(KilnSubject subject)
{
  if (subject.template_name != NULL)
    return subject.template_name;
  const char *name = kiln_stage_get_placement(subject.stage, subject.entity).template_name;
  const char *bar = strrchr(name, '|');
  return subject.is_template && bar != NULL ? bar + 1 : name;
}

static char *dup_template_path(KilnSubject subject)
{
  subject.is_template = TRUE;
  return kiln_template_dup_path(kiln_subject_get_project(subject)->vfs,
                                kiln_subject_get_template_name(subject));
}

gboolean kiln_subject_has_template(KilnSubject subject)
{
  g_autofree char *path = dup_template_path(subject);
  return kiln_vfs_exists(kiln_subject_get_project(subject)->vfs, path);
}

const KilnParam *kiln_subject_get_values(KilnSubject subject)
{
  if (subject.is_template)
    return kiln_templates_get(kiln_project_get_templates(kiln_subject_get_project(subject)),
                              kiln_subject_get_template_name(subject), (KilnOrigin){0});
  return kiln_world_get_values(kiln_stage_get_world(subject.stage), subject.entity);
}

char *kiln_subject_dup_path(KilnSubject subject)
{
  if (!subject.is_template)
    return g_strdup(kiln_stage_get_map(subject.stage)->path);
  KilnVfs *vfs = kiln_subject_get_project(subject)->vfs;
  g_autofree char *path = dup_template_path(subject);
  gboolean is_own = kiln_vfs_is_from_top(vfs, path);
  return is_own ? g_steal_pointer(&path) : kiln_template_dup_patch_path(kiln_vfs_get_top(vfs), path);
}

static KilnDocument *get_document(KilnSubject subject, GError **error)
{
  g_autofree char *path = kiln_subject_dup_path(subject);
  return kiln_project_get_document(kiln_subject_get_project(subject), path, error);
}

static KilnNode find_root(KilnSubject subject, const KilnXml *xml)
{
  return subject.is_template ? kiln_xml_root(xml)
                             : kiln_stage_get_placement(subject.stage, subject.entity).overrides;
}

KilnNode kiln_subject_find_path(const KilnXml *xml, KilnNode root, const char *path, const char **attribute)
{
  *attribute = path[0] == '@' ? path + 1 : NULL;
  if (*attribute != NULL)
    return root;
  gsize length = strcspn(path, "/");
  g_autofree char *name = g_strndup(path, length);
  KilnNode child = kiln_xml_child(xml, root, name);
  return path[length] == '\0' ? child : kiln_subject_find_path(xml, child, path + length + 1, attribute);
}

gboolean kiln_subject_sets(KilnSubject subject, const char *path)
{
  KilnDocument *document = get_document(subject, NULL);
  const KilnXml *xml = document != NULL ? kiln_document_get_xml(document, NULL) : NULL;
  if (xml == NULL)
    return FALSE;
  const char *attribute;
  KilnNode node = kiln_subject_find_path(xml, find_root(subject, xml), path, &attribute);
  return attribute != NULL ? kiln_xml_attribute(xml, node, attribute) != NULL : node != 0;
}

static void ensure_root(KilnSubjectEdit *edit)
{
  if (edit->subject.is_template)
    edit->root = kiln_xml_root(edit->document->xml);
  else
    edit->root =
        kiln_ensure_child(edit->transaction, edit->document,
                          kiln_stage_find(edit->subject.stage, edit->subject.entity), 0, "Components");
}

gboolean kiln_subject_join_edit(KilnSubjectEdit *edit, KilnSubject subject, KilnTransaction *transaction,
                                GError **error)
{
  *edit = (KilnSubjectEdit){subject, transaction, get_document(subject, error), .first = subject.entity};
  if (edit->document == NULL)
    return FALSE;
  if (!kiln_document_exists(edit->document)) {
    g_autoptr(GBytes) empty = g_bytes_new_static(KILN_EMPTY_PATCH, strlen(KILN_EMPTY_PATCH));
    kiln_transaction_write_file(transaction, edit->document, empty);
  }
  if (kiln_document_get_xml(edit->document, error) == NULL)
    return FALSE;
  ensure_root(edit);
  return TRUE;
}

gboolean kiln_subject_begin_edit(KilnSubjectEdit *edit, KilnSubject subject, const char *pattern,
                                 const char *object, GError **error)
{
  g_autofree char *phrase = kiln_dup_phrase(pattern, object);
  g_autoptr(GString) step_name = g_string_new(phrase);
  kiln_string_replace(step_name, "/@", "/");
  KilnTransaction *transaction =
      kiln_history_begin(kiln_subject_get_project(subject)->history, step_name->str);
  if (kiln_subject_join_edit(edit, subject, transaction, error))
    return TRUE;
  kiln_transaction_cancel(transaction);
  return FALSE;
}

static void drop_empty_root(KilnSubjectEdit *edit)
{
  if (!edit->subject.is_template && kiln_xml_first_child(edit->document->xml, edit->root) == 0)
    kiln_transaction_remove(edit->transaction, edit->document, edit->root);
}

gboolean kiln_subject_move_on(KilnSubjectEdit *edit)
{
  if (!edit->subject.is_many)
    return FALSE;
  const GArray *selection = kiln_stage_get_selection(edit->subject.stage);
  while (edit->n_passed < selection->len) {
    KilnEntityId next = g_array_index(selection, KilnEntityId, edit->n_passed++);
    if (next == edit->first)
      continue;
    drop_empty_root(edit);
    edit->subject.entity = next;
    ensure_root(edit);
    return TRUE;
  }
  return FALSE;
}

gboolean kiln_subject_finish_edit(KilnSubjectEdit *edit)
{
  drop_empty_root(edit);
  kiln_transaction_commit(edit->transaction);
  return TRUE;
}

KilnNode kiln_subject_ensure_element(KilnSubjectEdit *edit, const char *path)
{
  g_auto(GStrv) names = g_strsplit(path, "/", -1);
  KilnNode node = edit->root;
  for (char **name = names; *name != NULL && **name != '@' && node != 0; name++)
    node = kiln_ensure_child(edit->transaction, edit->document, node, 0, *name);
  return node;
}

/* NULL if the words cannot be had by adding to the inherited ones and taking from them. */
static char *dup_token_difference(KilnSubject subject, const char *path, const char *words)
{
  g_autoptr(KilnLineage) lineage = kiln_lineage_new(subject);
  return kiln_tokens_dup_difference(kiln_param_get(kiln_lineage_get_inherited(lineage), path, ""), words);
}

void kiln_subject_write(KilnSubjectEdit *edit, const char *path, const char *text, KilnFieldType type)
{
  const char *attribute = strchr(path, '@');
  g_autofree char *difference =
      type == KILN_FIELD_WORDS && attribute == NULL ? dup_token_difference(edit->subject, path, text) : NULL;
  KilnNode node = kiln_subject_ensure_element(edit, path);
  if (attribute != NULL) {
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, attribute + 1, text);
    return;
  }

  /* What the user typed is the result, not an operand. */
  const char *modifiers[] = {"op", "merge", "disable", difference != NULL ? "replace" : "datatype"};
  for (gsize i = 0; i < G_N_ELEMENTS(modifiers); i++)
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, modifiers[i], NULL);
  if (difference != NULL)
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, "datatype", "tokens");
  kiln_transaction_set_text(edit->transaction, edit->document, node, difference != NULL ? difference : text);
}

const KilnDescription *kiln_subject_find_description(KilnSubject subject, const char *path)
{
  g_autofree char *component = g_strndup(path, strcspn(path, "/"));
  return kiln_world_find_description(kiln_subject_get_world(subject), component);
}

KilnField kiln_subject_describe_value(KilnSubject subject, const char *path)
{
  const char *slash = strchr(path, '/'), *key = slash != NULL ? slash + 1 : path;
  const KilnDescription *description = kiln_subject_find_description(subject, path);
  const KilnField *found = kiln_description_find_field(description, key);
  if (found == NULL)
    found = kiln_description_find_entry_field(description, key);
  if (found == NULL)
    return kiln_infer_field(kiln_subject_get_project(subject)->vfs, key,
                            kiln_param_find(kiln_subject_get_values(subject), path));

  /* A refusal then calls the field what the form does. */
  KilnField field = *found;
  if (field.label != NULL)
    field.key = _(field.label);
  return field;
}

gboolean kiln_subject_set_value(KilnSubject subject, const char *path, const char *text, GError **error)
{
  g_return_val_if_fail(strchr(path, '/') != NULL, FALSE);
  KilnField field = kiln_subject_describe_value(subject, path);
  KilnValue value;
  KilnSubjectEdit edit;
  if (!kiln_field_parse(&field, text, &value, error) ||
      !kiln_subject_begin_edit(&edit, subject, _("Change %s"), path, error))
    return FALSE;
  do
    kiln_subject_write(&edit, path, field.type == KILN_FIELD_WORDS ? value.text : text, field.type);
  while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

static gboolean has_component(KilnSubject subject, const char *name)
{
  return kiln_param_find(kiln_subject_get_values(subject), name) != NULL;
}

static gboolean is_bare(const KilnXml *xml, KilnNode node)
{
  const char *name = NULL, *value = NULL;
  return kiln_xml_first_child(xml, node) == 0 && *kiln_xml_text(xml, node) == '\0' &&
         !kiln_xml_next_attribute(xml, node, &name, &value);
}

void kiln_subject_erase(KilnSubjectEdit *edit, const char *path)
{
  const KilnXml *xml = edit->document->xml;
  const char *attribute;
  KilnNode node = kiln_subject_find_path(xml, edit->root, path, &attribute);
  if (node == 0)
    return;
  if (attribute != NULL)
    kiln_transaction_set_attribute(edit->transaction, edit->document, node, attribute, NULL);
  for (gboolean must_go = attribute == NULL; node != edit->root && (must_go || is_bare(xml, node));
       must_go = FALSE) {
    kiln_transaction_remove(edit->transaction, edit->document, node);
    node = kiln_xml_parent(xml, node);
  }

  /* An empty element may have been all that attached the component. */
  g_autofree char *component = g_strndup(path, strcspn(path, "/"));
  if (!has_component(edit->subject, component))
    kiln_subject_ensure_element(edit, component);
}

static void revert(KilnSubjectEdit *edit, const char *path)
{
  kiln_subject_erase(edit, path);

  /* An entry outlasts its last value. */
  g_autofree char *owner = g_path_get_dirname(path);
  if (kiln_description_find_entry_field(kiln_subject_find_description(edit->subject, path),
                                        strchr(path, '/') + 1) != NULL &&
      kiln_param_find(kiln_subject_get_values(edit->subject), owner) == NULL)
    kiln_subject_ensure_element(edit, owner);
}

static gboolean any_sets(KilnSubject subject, const char *path)
{
  const GArray *selection = subject.is_many ? kiln_stage_get_selection(subject.stage) : NULL;
  for (guint i = 0; selection != NULL && i < selection->len; i++)
    if (kiln_subject_sets((KilnSubject){subject.stage, g_array_index(selection, KilnEntityId, i)}, path))
      return TRUE;
  return kiln_subject_sets(subject, path);
}

gboolean kiln_subject_revert_value(KilnSubject subject, const char *path, GError **error)
{
  KilnSubjectEdit edit;
  if (!any_sets(subject, path))
    return TRUE;
  if (!kiln_subject_begin_edit(&edit, subject, _("Revert %s"), path, error))
    return FALSE;
  do
    revert(&edit, path);
  while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

static void remove_own_component(KilnSubjectEdit *edit, const char *name)
{
  KilnNode own = kiln_xml_child(edit->document->xml, edit->root, name);
  if (own != 0)
    kiln_transaction_remove(edit->transaction, edit->document, own);
}

typedef struct {
  KilnSubjectEdit *edit;
  const char *component;
} Copying;

static void copy_value(const char *path, const KilnParam *param, gpointer data)
{
  const Copying *copying = data;
  g_autofree char *whole = g_strconcat(copying->component, "/", path, NULL);
  kiln_subject_write(copying->edit, whole, param->value, KILN_FIELD_TEXT);

  /* 0 A.D. refuses a list of words without this. */
  const char *datatype = kiln_param_get(param, "@datatype", NULL);
  KilnSubjectEdit *edit = copying->edit;
  if (datatype != NULL)
    kiln_transaction_set_attribute(edit->transaction, edit->document,
                                   kiln_subject_ensure_element(edit, whole), "datatype", datatype);
}

static void attach_component(KilnSubjectEdit *edit, const char *name, const KilnParam *values)
{
  do {
    if (!has_component(edit->subject, name))
      remove_own_component(edit, name); /* One that disables it. */
    if (has_component(edit->subject, name))
      continue;
    kiln_ensure_child(edit->transaction, edit->document, edit->root, 0, name);
    if (values != NULL)
      kiln_param_visit_values(values, copy_value, &(Copying){edit, name});
  } while (kiln_subject_move_on(edit));
}

gboolean kiln_subject_add_component(KilnSubject subject, const char *name, GError **error)
{
  return kiln_subject_add_filled_component(subject, name, NULL, error);
}

gboolean kiln_subject_add_filled_component(KilnSubject subject, const char *name, const KilnParam *values,
                                           GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Add %s"), name, error))
    return FALSE;
  attach_component(&edit, name, values);
  return kiln_subject_finish_edit(&edit);
}

void kiln_subject_drop(KilnSubjectEdit *edit, const char *path)
{
  if (strchr(path, '/') == NULL)
    remove_own_component(edit, path);
  else
    kiln_subject_erase(edit, path);
  if (kiln_param_find(kiln_subject_get_values(edit->subject), path) != NULL)
    kiln_transaction_set_attribute(edit->transaction, edit->document, kiln_subject_ensure_element(edit, path),
                                   "disable", "");
}

gboolean kiln_subject_remove_component(KilnSubject subject, const char *name, GError **error)
{
  KilnSubjectEdit edit;
  if (!kiln_subject_begin_edit(&edit, subject, _("Remove %s"), name, error))
    return FALSE;
  do
    kiln_subject_drop(&edit, name);
  while (kiln_subject_move_on(&edit));
  return kiln_subject_finish_edit(&edit);
}

char *kiln_subject_add_new_script(KilnSubject subject, const char *name, GError **error)
{
  g_autofree char *path = NULL;
  g_autoptr(GBytes) bytes =
      kiln_starter_component_new(kiln_subject_get_project(subject)->vfs, name, &path, error);
  if (bytes == NULL)
    return NULL;

  KilnSubjectEdit edit;
  KilnDocument *script = kiln_project_get_document(kiln_subject_get_project(subject), path, error);
  if (script == NULL || !kiln_subject_begin_edit(&edit, subject, _("Create %s"), name, error))
    return NULL;
  kiln_transaction_write_file(edit.transaction, script, bytes);
  attach_component(&edit, name, NULL);
  kiln_subject_finish_edit(&edit);
  return g_steal_pointer(&path);
}

char *kiln_subject_dup_source(KilnSubject subject)
{
  if (!subject.is_template)
    return kiln_xml_dup_source(kiln_stage_get_map(subject.stage)->xml,
                               kiln_stage_find(subject.stage, subject.entity));
  KilnDocument *document = get_document(subject, NULL);
  return document != NULL && kiln_document_exists(document) ? kiln_document_dup_text(document, NULL)
                                                            : g_strdup(KILN_EMPTY_PATCH);
}

static gboolean replace_entity(KilnSubject subject, const KilnXml *parsed, GError **error)
{
  KilnOrigin origin = kiln_xml_origin(parsed, kiln_xml_root(parsed));
  if (kiln_map_read_id(parsed, kiln_xml_root(parsed)) != subject.entity)
    return kiln_fail(error, origin.path, origin.line, _("the uid must stay %u"), subject.entity);

  KilnDocument *map = kiln_stage_get_map(subject.stage);
  KilnNode old = kiln_stage_find(subject.stage, subject.entity);
  g_autofree char *element = kiln_xml_dup_source(parsed, kiln_xml_root(parsed));
  KilnTransaction *transaction =
      kiln_history_begin(kiln_subject_get_project(subject)->history, _("Edit Entity XML"));
  gboolean done =
      kiln_transaction_insert(transaction, map, kiln_xml_parent(map->xml, old), old, element, error) != 0;
  if (done)
    kiln_transaction_remove(transaction, map, old);
  kiln_transaction_commit(transaction);
  return done;
}

gboolean kiln_subject_set_source(KilnSubject subject, const char *source, GError **error)
{
  g_autofree char *current = kiln_subject_dup_source(subject);
  if (g_strcmp0(current, source) == 0)
    return TRUE;

  KilnDocument *document = get_document(subject, error);
  if (document == NULL)
    return FALSE;
  g_autoptr(GBytes) bytes =
      subject.is_template ? kiln_document_encode_text(document, source) : g_bytes_new(source, strlen(source));
  g_autoptr(KilnXml) parsed = kiln_xml_parse(document->path, bytes, error);
  if (parsed == NULL || !kiln_xml_expect_root(parsed, "Entity", error))
    return FALSE;
  if (!subject.is_template)
    return replace_entity(subject, parsed, error);

  KilnTransaction *transaction =
      kiln_history_begin(kiln_subject_get_project(subject)->history, _("Edit Template XML"));
  kiln_transaction_write_file(transaction, document, bytes);
  kiln_transaction_commit(transaction);
  return TRUE;
}
