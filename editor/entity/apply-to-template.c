/* Moves a placed entity's own values into its template. */
#include "editor/entity/inference.h"
#include "editor/entity/value-edits.h"
#include "editor/tools/subject-private.h"

typedef enum {
  MOVE_VALUE,
  MOVE_PRESENCE, /* Of a component or a group, apart from what is in it. */
  MOVE_ABSENCE
} MoveKind;

typedef struct {
  MoveKind kind;
  char *path, *text;
  KilnFieldType type;
} Move;

/* All is read before anything is written, as each edit of a template would load the map's world anew. */
typedef struct {
  KilnSubject entity;
  const KilnXml *map;
  GArray *moves;
} Mover;

static void move_clear(gpointer data)
{
  g_free(((Move *)data)->path);
  g_free(((Move *)data)->text);
}

static void add_move(Mover *mover, MoveKind kind, const char *path)
{
  Move move = {kind, g_strdup(path),
               g_strdup(kiln_param_get(kiln_subject_get_values(mover->entity), path, "")),
               kiln_subject_describe_value(mover->entity, path).type};
  g_array_append_val(mover->moves, move);
}

static gboolean gather(Mover *mover, KilnNode node, const char *path, GError **error)
{
  const KilnParam *param = kiln_param_find(kiln_subject_get_values(mover->entity), path);
  gboolean is_value =
      strchr(path, '/') != NULL && param != NULL && (*param->value != '\0' || !kiln_is_group(param));
  gboolean is_replaced = kiln_xml_attribute(mover->map, node, "replace") != NULL && !is_value;
  if (is_replaced || kiln_xml_attribute(mover->map, node, "filtered") != NULL)
    return kiln_fail(error, NULL, 0, _("%s replaces or filters what it inherits, so move it as XML"), path);
  if (param == NULL) {
    add_move(mover, MOVE_ABSENCE, path);
    return TRUE;
  }

  add_move(mover, is_value ? MOVE_VALUE : MOVE_PRESENCE, path);
  const char *name = NULL, *value = NULL;
  while (kiln_xml_next_attribute(mover->map, node, &name, &value)) {
    g_autofree char *inner = g_strconcat(path, "/@", name, NULL);
    if (!g_str_equal(name, "datatype") && kiln_param_find(param, inner + strlen(path) + 1) != NULL)
      add_move(mover, MOVE_VALUE, inner);
  }
  KILN_XML_FOREACH (child, mover->map, node) {
    g_autofree char *inner = g_strconcat(path, "/", kiln_xml_name(mover->map, child), NULL);
    if (!gather(mover, child, inner, error))
      return FALSE;
  }
  return TRUE;
}

/* Connections that aim at another entity mean nothing on other maps, so "everything" leaves them out. */
static gboolean belongs_to_map(const KilnXml *map, KilnNode component)
{
  if (!kiln_xml_is(map, component, "Connections"))
    return FALSE;
  KILN_XML_FOREACH (connection, map, component) {
    const char *target = kiln_xml_attribute(map, connection, "target");
    if (target != NULL && *target != '\0')
      return TRUE;
  }
  return FALSE;
}

static gboolean gather_from(Mover *mover, const char *path, GError **error)
{
  KilnNode root = kiln_stage_get_placement(mover->entity.stage, mover->entity.entity).overrides;
  if (path != NULL && strchr(path, '@') != NULL) {
    add_move(mover, MOVE_VALUE, path);
    return TRUE;
  }
  const char *attribute;
  if (path != NULL)
    return gather(mover, kiln_subject_find_path(mover->map, root, path, &attribute), path, error);
  gboolean has_kept_any = FALSE;
  KILN_XML_FOREACH (component, mover->map, root) {
    if (belongs_to_map(mover->map, component))
      has_kept_any = TRUE;
    else if (!gather(mover, component, kiln_xml_name(mover->map, component), error))
      return FALSE;
  }
  if (has_kept_any && mover->moves->len == 0)
    return kiln_fail(error, NULL, 0, _("The entity sets only its connections, which belong to this map"));
  return TRUE;
}

static void make_move(KilnSubjectEdit *template, const Move *move)
{
  if (move->kind == MOVE_VALUE)
    kiln_subject_write(template, move->path, move->text, move->type);
  else if (move->kind == MOVE_ABSENCE)
    kiln_subject_drop(template, move->path);
  else if (kiln_param_find(kiln_subject_get_values(template->subject), move->path) == NULL)
    kiln_transaction_set_attribute(template->transaction, template->document,
                                   kiln_subject_ensure_element(template, move->path), "disable", NULL);
}

static void clear_entity(KilnSubjectEdit *edit, const char *path)
{
  const KilnXml *map = edit->document->xml;
  if (path != NULL && strchr(path, '/') != NULL) {
    kiln_subject_erase(edit, path);
    return;
  }
  for (KilnNode component = kiln_xml_first_child(map, edit->root), next; component != 0; component = next) {
    next = kiln_xml_next(map, component);
    if (path != NULL ? kiln_xml_is(map, component, path) : !belongs_to_map(map, component))
      kiln_transaction_remove(edit->transaction, edit->document, component);
  }
}

gboolean kiln_subject_apply_to_template(KilnSubject subject, const char *path, GError **error)
{
  subject.is_many = FALSE;
  if (!kiln_subject_has_template(subject) || kiln_subject_get_values(subject) == NULL)
    return kiln_fail(error, NULL, 0, _("The entity has no template that can be changed"));
  if (path != NULL ? !kiln_subject_sets(subject, path)
                   : kiln_stage_get_placement(subject.stage, subject.entity).overrides == 0)
    return kiln_fail(error, NULL, 0, _("The entity sets nothing of its own there"));

  g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
  g_array_set_clear_func(moves, move_clear);
  if (!gather_from(&(Mover){subject, kiln_stage_get_map(subject.stage)->xml, moves}, path, error))
    return FALSE;

  KilnSubject of_template = kiln_subject_of_template(
      kiln_subject_get_project(subject),
      kiln_subject_get_template_name((KilnSubject){subject.stage, subject.entity, TRUE}));
  const char *pattern = path != NULL ? _("Apply %s to the Template") : _("Apply All to the Template");
  KilnSubjectEdit entity, template;
  if (!kiln_subject_begin_edit(&entity, subject, pattern, path != NULL ? path : "", error))
    return FALSE;
  if (!kiln_subject_join_edit(&template, of_template, entity.transaction, error)) {
    kiln_transaction_cancel(entity.transaction);
    return FALSE;
  }
  for (guint i = 0; i < moves->len; i++)
    make_move(&template, &g_array_index(moves, Move, i));
  clear_entity(&entity, path);
  return kiln_subject_finish_edit(&entity);
}
