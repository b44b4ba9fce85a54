/* The form's rows of values. */
#include "editor/entity/entity-picker.h"
#include "editor/entity/value-edits.h"
#include "editor/entity/wire-edits.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/suggestions.h"
#include "editor/ui/entity/form-private.h"
#include "editor/ui/entity/token-list.h"
#include "editor/ui/entity/value-rows.h"
#include "editor/ui/item.h"
#include "editor/ui/widgets.h"

/* The key of a placement field, or NULL for a component's. */
static const char *get_placement_key(const char *path)
{
  return g_str_has_prefix(path, KILN_PLACEMENT_CARD "/") ? path + strlen(KILN_PLACEMENT_CARD "/") : NULL;
}

static gboolean enter_value(KilnSubject subject, const char *path, const char *text, GError **error)
{
  const char *placement_key = get_placement_key(path);
  if (placement_key != NULL)
    return subject.is_many
               ? kiln_placement_field_set_selected(subject.stage, placement_key, text, error)
               : kiln_placement_field_set(subject.stage, subject.entity, placement_key, text, error);

  KilnFieldType type = kiln_subject_describe_value(subject, path).type;
  KilnAdjustment adjustment;
  if ((type == KILN_FIELD_NUMBER || type == KILN_FIELD_INTEGER) && kiln_adjustment_parse(text, &adjustment))
    return kiln_subject_adjust_value(subject, path, adjustment, error);
  return kiln_subject_enter_value(subject, path, text, error);
}

/* A connection that is being filled in stays open once it is whole. */
static void keep_entry_open(KilnForm *self, const char *path)
{
  g_autofree char *entry = g_path_get_dirname(path);
  if (g_str_has_prefix(path, KILN_CONNECTIONS_COMPONENT "/"))
    g_hash_table_insert(self->folding.chosen, (gpointer)g_intern_string(entry), GINT_TO_POINTER(TRUE));
}

static void on_entered(KilnForm *self, const char *text, KilnFieldRow *row)
{
  if (!kiln_form_can_edit(self))
    return;
  KilnHistory *history = kiln_subject_get_project(self->subject)->history;
  if (!kiln_field_row_is_continuing(row))
    self->slide_start = kiln_history_get_position(history);

  g_autoptr(GError) error = NULL;
  if (!enter_value(self->subject, kiln_field_row_get_path(row), text, &error))
    kiln_field_row_show_error(row, error->message);
  if (kiln_field_row_is_continuing(row) && self->slide_start < kiln_history_get_position(history)) {
    g_autofree char *step_name = g_strdup(kiln_history_get_name(history, self->slide_start));
    kiln_history_merge(history, self->slide_start, step_name);
    g_signal_emit_by_name(self->session, "adjusting");
  }
  keep_entry_open(self, kiln_field_row_get_path(row));
  kiln_session_touch(self->session);
}

static void on_colour_entered(KilnForm *self, const char *text, KilnFieldRow *row)
{
  g_autoptr(GError) error = NULL;
  if (kiln_form_can_edit(self) &&
      !kiln_subject_set_colour(self->subject, kiln_field_row_get_path(row), text, &error))
    kiln_field_row_show_error(row, error->message);
  kiln_session_touch(self->session);
}

static void on_reverted(KilnForm *self, KilnFieldRow *row)
{
  g_autoptr(GError) error = NULL;
  if (kiln_form_can_edit(self) &&
      !kiln_subject_revert_value(self->subject, kiln_field_row_get_path(row), &error))
    kiln_field_row_show_error(row, error->message);
}

static void on_applied(KilnForm *self, KilnFieldRow *row)
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && kiln_form_can_edit(self) &&
      !kiln_subject_apply_to_template(self->subject, kiln_field_row_get_path(row), &error))
    kiln_field_row_show_error(row, error->message);
}

static void on_suggest(KilnForm *self, GPtrArray *items, KilnFieldRow *row)
{
  const char *path = kiln_field_row_get_path(row);
  if (!kiln_session_prepare_command(self->session) || !kiln_form_can_edit(self))
    return;
  g_autoptr(GArray) suggestions = get_placement_key(path) != NULL
                                      ? kiln_suggest_entities(self->subject.stage, self->subject.entity)
                                      : kiln_suggest_values(self->subject, path);
  for (guint i = 0; i < suggestions->len; i++) {
    const KilnSuggestion *suggestion = &g_array_index(suggestions, KilnSuggestion, i);
    kiln_items_add(items, suggestion->text, suggestion->detail, NULL, 0);
  }
}

/* As the entity picker takes it. */
static const char *get_picked_path(const char *path)
{
  return get_placement_key(path) != NULL ? get_placement_key(path) : path;
}

static gboolean is_picking(KilnForm *self, const char *path)
{
  KilnToolbox *toolbox = kiln_session_get_state(self->session)->toolbox;
  return toolbox != NULL && g_strcmp0(kiln_entity_picker_get_path(toolbox), get_picked_path(path)) == 0;
}

static void on_aim_clicked(KilnForm *self, GtkWidget *button)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  const char *path = kiln_form_button_get_path(button);
  if (!kiln_session_prepare_command(self->session) || !kiln_form_can_edit(self))
    return;
  keep_entry_open(self, path);
  if (is_picking(self, path)) {
    kiln_entity_picker_stop(state->toolbox);
  } else {
    kiln_session_open(self->session, state->map_path, 0);
    kiln_entity_picker_start(state->toolbox, self->subject, get_picked_path(path));
  }
  kiln_session_touch(self->session);
}

static void offer_lists(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line)
{
  gboolean names_entity = kiln_value_names_entity(line->path, &line->field) ||
                          g_strcmp0(get_placement_key(line->path), "Parent") == 0;
  if (names_entity && self->subject.stage != NULL) {
    GtkWidget *aim = kiln_icon_button_new("find-location-symbolic", _("Pick the entity in the view"));
    g_object_set_data(G_OBJECT(row), "aim", aim);
    kiln_field_row_add_control(row, kiln_form_wire_button(self, aim, "aim-", line->path, on_aim_clicked));
  }
  if (kiln_value_has_suggestions(line->path) || (names_entity && self->subject.stage != NULL))
    kiln_field_row_offer_suggestions(row);

  GtkEntry *entry = GTK_ENTRY(kiln_field_row_get_editor(row));
  if (kiln_wire_get_argument_index(line->path) >= 0)
    gtk_entry_set_placeholder_text(entry, line->field.initial != NULL ? line->field.initial : _("None"));
  else if (line->entry != NULL && names_entity)
    gtk_entry_set_placeholder_text(entry, _("Itself"));
}

static KilnFieldRow *build_row(KilnForm *self, const KilnFormLine *line)
{
  const KilnField *field = &line->field;
  if (line->kind == KILN_LINE_COLOUR || field->is_colour)
    return kiln_colour_row_new(field, line->path);
  if (field->type == KILN_FIELD_FILE || field->subject == KILN_NAMES_TEMPLATE)
    return kiln_asset_row_new(self->session, self->thumbnails, field, line->path);
  if (field->type == KILN_FIELD_WORDS && !self->subject.is_many)
    return kiln_token_row_new(field, line->path, line->is_inferred);

  KilnFieldRow *row = kiln_field_row_new(field, line->path, NULL);
  if (field->type == KILN_FIELD_TEXT)
    offer_lists(self, row, line);
  return row;
}

GtkWidget *kiln_form_build_value(KilnForm *self, const KilnFormLine *line)
{
  KilnFieldRow *row = build_row(self, line);
  kiln_field_row_set_depth(row, line->depth);
  if (line->is_inferred)
    kiln_field_row_add_last_control(row, kiln_form_remove_button_new(self, line->path));
  if (get_placement_key(line->path) == NULL && kiln_wire_get_argument_index(line->path) < 0 &&
      !self->subject.is_many)
    kiln_field_row_offer_explanation(row);

  GCallback entered = line->kind == KILN_LINE_COLOUR ? G_CALLBACK(on_colour_entered) : G_CALLBACK(on_entered);
  g_signal_connect_object(row, "entered", entered, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "reverted", G_CALLBACK(on_reverted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "applied", G_CALLBACK(on_applied), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "suggest", G_CALLBACK(on_suggest), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "explain", G_CALLBACK(kiln_form_explain), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(row);
}

static void update_placement(KilnForm *self, KilnFieldRow *row, const char *key)
{
  const KilnField *field = kiln_description_find_field(&kiln_placement_description, key);
  g_autofree char *text = kiln_placement_field_dup_value(self->subject.stage, self->subject.entity, key);
  if (self->subject.is_many &&
      self->consensus.mixed_placements & 1U << (field - kiln_placement_description.fields))
    kiln_field_row_set_mixed(row, FALSE);
  else
    kiln_field_row_set_value(row, text, FALSE, NULL);
}

/* The value, or for a colour its three. `*is_mixed` is set if several entities disagree. */
static char *dup_text(KilnForm *self, const KilnParam *values, const KilnFormLine *line, gboolean *is_mixed)
{
  const char *const whole[] = {"", NULL}, *const channels[] = {"/@r", "/@g", "/@b", NULL};
  GString *text = g_string_new(NULL);
  for (const char *const *part = line->kind == KILN_LINE_COLOUR ? channels : whole; *part != NULL; part++) {
    g_autofree char *path = g_strconcat(line->path, *part, NULL);
    KilnField field = **part != '\0' ? kiln_subject_describe_value(self->subject, path) : line->field;
    const char *initial = line->is_inferred ? "" : kiln_field_get_initial(&field);
    const char *value = kiln_param_get(values, path, initial);
    g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "",
                           field.is_flag && *value == '\0' ? "true" : value);
    *is_mixed |= self->subject.is_many && kiln_consensus_is_mixed(&self->consensus, path, initial);
  }
  return g_string_free(text, FALSE);
}

static char *dup_note(const KilnFormLine *line, const KilnLineage *lineage, gboolean is_own)
{
  if (line->kind != KILN_LINE_COLOUR)
    return kiln_lineage_dup_note(lineage, line->path,
                                 line->is_inferred ? "" : kiln_field_get_initial(&line->field));
  g_autofree char *red = g_strconcat(line->path, "/@r", NULL);
  return is_own ? NULL : kiln_lineage_dup_note(lineage, red, "");
}

static void update_component_value(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line,
                                   const KilnLineage *lineage)
{
  KilnSubject subject = self->subject;
  gboolean is_mixed = FALSE;
  g_autofree char *text = dup_text(self, kiln_subject_get_values(subject), line, &is_mixed);
  if (subject.is_many) {
    gboolean is_set = kiln_consensus_any_sets(&self->consensus, line->path);
    if (is_mixed)
      kiln_field_row_set_mixed(row, is_set);
    else
      kiln_field_row_set_value(row, text, is_set, NULL);
    return;
  }

  /* An entry that only the subject has overrides nothing. */
  const KilnParam *inherited = kiln_lineage_get_inherited(lineage);
  gboolean is_in_own_entry = line->entry != NULL && kiln_param_find(inherited, line->entry) == NULL;
  gboolean overrides = !is_in_own_entry && kiln_subject_sets(subject, line->path);
  g_autofree char *note = is_in_own_entry ? NULL : dup_note(line, lineage, overrides);
  kiln_field_row_set_value(row, text, overrides, note);
  kiln_field_row_set_applicable(row, overrides && !subject.is_template && kiln_subject_has_template(subject));
  if (KILN_IS_TOKEN_LIST(kiln_field_row_get_editor(row)))
    kiln_token_list_set_inherited(KILN_TOKEN_LIST(kiln_field_row_get_editor(row)),
                                  kiln_param_get(inherited, line->path, ""));
}

void kiln_form_update_value(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line,
                            const KilnLineage *lineage)
{
  GtkWidget *aim = g_object_get_data(G_OBJECT(row), "aim");
  if (aim != NULL && is_picking(self, line->path))
    gtk_widget_add_css_class(aim, "aiming");
  else if (aim != NULL)
    gtk_widget_remove_css_class(aim, "aiming");

  if (get_placement_key(line->path) != NULL) {
    update_placement(self, row, get_placement_key(line->path));
  } else if (kiln_wire_get_argument_index(line->path) >= 0) {
    g_autofree char *text = kiln_wire_dup_argument(self->subject, line->path);
    kiln_field_row_set_value(row, text, FALSE, NULL);
  } else {
    update_component_value(self, row, line, lineage);
  }
}
