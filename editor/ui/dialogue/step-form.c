/* The form of the selected step. Typing reaches the document at each pause, and all that is typed during one
 * visit to a field is one step of the history. */
#include "editor/ui/dialogue/designer-private.h"

#include "editor/entity/tokens.h"
#include "editor/project/definitions.h"
#include "editor/tools/suggestions.h"
#include "editor/ui/dialogue/suggester.h"
#include "editor/ui/widgets.h"

enum {
  PAUSE_MILLISECONDS = 250,
  LABEL_WIDTH = 78,
  TEXT_HEIGHT = 66
};

typedef enum {
  NAMES_NONE,
  NAMES_FACTS,
  NAMES_ENTITIES,
  NAMES_ACTIONS
} Names;

typedef struct {
  const char *key, *label, *help, *placeholder;
  gsize offset; /* In a KilnStep. */
  Names names;
  KilnFieldSyntax syntax;
} FieldInfo;

enum {
  TEXT,
  SPEAKER,
  CONDITION,
  EFFECTS,
  CALL,
  TARGET,
  ARGUMENT,
  ID,
  N_FIELDS
};

static const FieldInfo infos[N_FIELDS] = {
    [TEXT] = {"text", N_("Text"), N_("Enter writes the next line, and Ctrl+Enter a choice"), NULL,
              offsetof(KilnStep, text)},
    [SPEAKER] = {"speaker", N_("Speaker"), N_("The name of the entity that says it"),
                 N_("Whoever has the dialogue"), offsetof(KilnStep, speaker), NAMES_ENTITIES},
    [CONDITION] = {"if", N_("Condition"), N_("Such as: met_maud and items/coins >= 10"), N_("Always"),
                   offsetof(KilnStep, condition), NAMES_FACTS, KILN_SYNTAX_CONDITION},
    [EFFECTS] = {"set", N_("Effects"), N_("Such as: met_maud, items/coins -= 10"), NULL,
                 offsetof(KilnStep, effects), NAMES_FACTS, KILN_SYNTAX_EFFECTS},
    [CALL] = {"call", N_("Action"), N_("Called as the step is left"), NULL, offsetof(KilnStep, call),
              NAMES_ACTIONS},
    [TARGET] = {"target", N_("Target"), N_("The entity whose action is called, or that a journal points to"),
                N_("Whoever has the dialogue"), offsetof(KilnStep, target), NAMES_ENTITIES},
    [ARGUMENT] = {"argument", N_("Argument"), N_("Given to the action"), NULL, offsetof(KilnStep, argument)},
    [ID] = {"id", N_("Id"), N_("Links to the step follow"), NULL, offsetof(KilnStep, id)},
};

typedef struct {
  KilnStepForm *form;
  const FieldInfo *info;
  GtkWidget *row, *editor, *message;
} Field;

struct KilnStepForm {
  KilnDialogueDesigner *designer;
  GtkWidget *root, *empty_text, *card, *flaw, *links;
  GtkToggleButton *kinds[KILN_N_STEP_KINDS];
  Field fields[N_FIELDS];
  const char *shown_id; /* NULL unless it shows a step. */
  gboolean is_updating;

  Field *pending; /* Whose typing has not reached the document. */
  guint pause_source;
  Field *last_written; /* During this visit to it; with the history's count of commits after that. */
  guint last_commit;
};

static char *dup_typed(const Field *field)
{
  g_autofree char *text = GTK_IS_TEXT_VIEW(field->editor)
                              ? kiln_code_view_dup_text(field->editor)
                              : g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->editor)));
  g_auto(GStrv) words = kiln_tokens_split(text);
  return GTK_IS_TEXT_VIEW(field->editor) ? g_strjoinv(" ", words) : g_strdup(g_strstrip(text));
}

static const char *get_stored(const Field *field)
{
  const KilnCard *card = kiln_cards_find(field->form->designer->cards, field->form->shown_id);
  return card != NULL ? G_STRUCT_MEMBER(const char *, card->step, field->info->offset) : "";
}

static char *dup_doubt(KilnDialogueDesigner *designer, const char *text, KilnFieldSyntax syntax)
{
  g_autoptr(GHashTable) read = g_hash_table_new(NULL, NULL), set = g_hash_table_new(NULL, NULL);
  kiln_facts_collect(text, syntax, KILN_FACTS_READ, read);
  kiln_dialogue_collect_facts(designer->cards->dialogue, KILN_FACTS_SET, set);
  g_autoptr(GPtrArray) names = kiln_names_list(read);
  char *doubt = NULL;
  for (guint i = 0; i < names->len && doubt == NULL; i++)
    doubt = kiln_story_index_dup_doubt(kiln_dialogue_designer_get_index(designer), names->pdata[i], set);
  return doubt;
}

/* `text` may be NULL. */
static void show_message(Field *field, const char *text, gboolean is_error)
{
  g_autofree char *sentence = text != NULL ? kiln_dup_sentence(text) : NULL;
  kiln_label_set_or_hide(field->message, sentence);
  gtk_widget_set_css_classes(field->message,
                             (const char *[]){"caption", is_error ? "error" : "warning", NULL});
  if (is_error)
    gtk_widget_add_css_class(field->editor, "error");
  else
    gtk_widget_remove_css_class(field->editor, "error");
}

static void check(Field *field)
{
  g_autofree char *text = dup_typed(field), *doubt = NULL;
  g_autoptr(GError) error = NULL;
  gboolean reads_facts = field->info->syntax != KILN_SYNTAX_NONE || field->info == &infos[TEXT];
  if (reads_facts && kiln_facts_check_syntax(text, field->info->syntax, &error))
    doubt = dup_doubt(field->form->designer, text, field->info->syntax);
  show_message(field, error != NULL ? error->message : doubt, error != NULL);
}

static void stop_waiting(KilnStepForm *form)
{
  kiln_session_get_state(form->designer->session)->n_typing -= form->pause_source != 0;
  g_clear_handle_id(&form->pause_source, g_source_remove);
}

static void rename_step(Field *field, const char *id)
{
  KilnDialogueDesigner *designer = field->form->designer;
  KilnArtEdit edit;
  g_autoptr(GError) error = NULL;
  if (!kiln_art_page_begin_edit(designer->page, _("Rename Step"), &edit))
    return;
  if (kiln_step_rename(edit, field->form->shown_id, id, &error))
    kiln_dialogue_designer_select(designer, id);
  kiln_dialogue_designer_end_edit(designer, FALSE);
  if (error != NULL)
    show_message(field, error->message, TRUE);
}

static void write_value(Field *field, const char *text)
{
  KilnStepForm *form = field->form;
  const KilnSessionState *state = kiln_session_get_state(form->designer->session);
  KilnHistory *history = state->project->history;
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(form->designer->page, _("Change Step"), &edit))
    return;
  guint position = kiln_history_get_position(history);
  gboolean goes_on =
      form->last_written == field && form->last_commit == kiln_history_count_commits(history) &&
      position == kiln_history_count_steps(history) && position > 0 && (int)position != state->saved_step;
  kiln_step_set(edit, form->shown_id, field->info->key, text);
  kiln_dialogue_designer_end_edit(form->designer, FALSE);
  if (goes_on)
    kiln_history_merge(history, position - 1, _("Change Step"));
  form->last_written = field;
  form->last_commit = kiln_history_count_commits(history);
}

static void flush(KilnStepForm *form)
{
  Field *field = g_steal_pointer(&form->pending);
  if (field == NULL)
    return;
  stop_waiting(form);
  g_autofree char *text = dup_typed(field);
  if (form->shown_id == NULL || g_str_equal(text, get_stored(field)))
    return;
  if (field->info == &infos[ID])
    rename_step(field, text);
  else
    write_value(field, text);
}

static gboolean on_pause(gpointer form)
{
  flush(form);
  return G_SOURCE_REMOVE;
}

/* Half an id is no name to give a step. */
static void on_changed(Field *field)
{
  KilnStepForm *form = field->form;
  if (form->is_updating)
    return;
  form->pending = field;
  stop_waiting(form);
  check(field);
  if (field->info == &infos[ID])
    return;
  form->pause_source = g_timeout_add(PAUSE_MILLISECONDS, on_pause, form);
  kiln_session_get_state(form->designer->session)->n_typing++;
  kiln_session_touch(form->designer->session);
}

static void on_left(KilnStepForm *form)
{
  flush(form);
  form->last_written = NULL;
}

/* Enter adds a line only where the dialogue would end, so that mending a line in the middle adds none. */
static void write_on(KilnStepForm *form, GdkModifierType modifiers)
{
  KilnDialogueDesigner *designer = form->designer;
  const KilnCard *card =
      kiln_dialogue_designer_prepare(designer) ? kiln_dialogue_designer_get_card(designer) : NULL;
  if (card == NULL || card->step == NULL)
    return;
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    kiln_step_actions_add(designer, KILN_STEP_CHOICE);
  else if (card->n_links == 0 && *card->step->text != '\0')
    kiln_step_actions_add(designer, KILN_STEP_LINE);
  else
    gtk_widget_grab_focus(designer->canvas);
}

static gboolean on_key(Field *field, guint key, guint code, GdkModifierType modifiers)
{
  KilnStepForm *form = field->form;
  if (field->info == &infos[TEXT] && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
    write_on(form, modifiers);
    return TRUE;
  }
  if (key != GDK_KEY_Escape)
    return FALSE;
  if (field->info == &infos[ID])
    form->pending = NULL;
  gtk_widget_grab_focus(form->designer->canvas);
  kiln_step_form_show(form);
  return TRUE;
}

static void on_kind_toggled(KilnStepForm *form, GtkToggleButton *button)
{
  KilnStepKind kind = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(button), "kind"));
  KilnArtEdit edit;
  if (form->is_updating || !gtk_toggle_button_get_active(button) ||
      !kiln_art_page_begin_edit(form->designer->page, _("Change Step"), &edit))
    return;
  for (guint i = 0; i < form->designer->selection->len; i++)
    kiln_step_set_kind(edit, form->designer->selection->pdata[i], kind);
  kiln_dialogue_designer_end_edit(form->designer, FALSE);
}

static void add_name(gpointer name, gpointer unused, gpointer names)
{
  g_hash_table_add(names, name);
}

static void list_entities(KilnDialogueDesigner *designer, GHashTable *names)
{
  g_autoptr(GArray) in_map = kiln_suggest_entities(kiln_session_get_state(designer->session)->stage, 0);
  for (guint i = 0; i < in_map->len; i++)
    g_hash_table_add(names, (gpointer)g_array_index(in_map, KilnSuggestion, i).text);
  g_hash_table_foreach(kiln_dialogue_designer_get_index(designer)->entities, add_name, names);
}

static void list_actions(KilnDialogueDesigner *designer, GHashTable *names)
{
  const GPtrArray *descriptions = kiln_world_get_descriptions(
      kiln_project_get_described_world(kiln_art_page_get_project(designer->page)));
  for (guint i = 0; i < descriptions->len; i++) {
    const KilnDescription *description = descriptions->pdata[i];
    for (const char *const *action = description->actions; action != NULL && *action != NULL; action++) {
      const KilnSignature *signature = kiln_signatures_find(description->action_signatures, *action);
      if (signature == NULL || !signature->is_for_scripts)
        g_hash_table_add(names, (gpointer)g_intern_string(*action));
    }
  }
}

static void list_names(GtkEntry *entry, GHashTable *names, gpointer data)
{
  const Field *field = data;
  KilnDialogueDesigner *designer = field->form->designer;
  if (field->info->names == NAMES_ENTITIES) {
    list_entities(designer, names);
  } else if (field->info->names == NAMES_ACTIONS) {
    list_actions(designer, names);
  } else {
    g_hash_table_foreach(kiln_dialogue_designer_get_index(designer)->facts, add_name, names);
    const GPtrArray *steps = designer->cards->dialogue->steps;
    for (guint i = 0; i < steps->len; i++)
      if (!g_str_equal(((const KilnStep *)steps->pdata[i])->id, field->form->shown_id))
        kiln_step_collect_facts(steps->pdata[i], KILN_FACTS_ALL, names);
  }
}

/* Text that means the same is left as it was typed, with its cursor. */
static void show_field(Field *field)
{
  g_autofree char *typed = dup_typed(field);
  const char *text = get_stored(field);
  if (field == field->form->pending)
    return;
  if (!g_str_equal(typed, text) && GTK_IS_TEXT_VIEW(field->editor))
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->editor)), text, -1);
  else if (!g_str_equal(typed, text))
    gtk_editable_set_text(GTK_EDITABLE(field->editor), text);
  check(field);
}

static void show_step(KilnStepForm *form, const KilnStep *step)
{
  gtk_toggle_button_set_active(form->kinds[step->kind], TRUE);
  for (int i = 0; i < N_FIELDS; i++)
    show_field(&form->fields[i]);
  gtk_widget_set_visible(form->fields[TEXT].row, step->kind != KILN_STEP_BRANCH);
  gtk_widget_set_visible(form->fields[SPEAKER].row, step->kind == KILN_STEP_LINE);
  gtk_widget_set_visible(form->fields[ARGUMENT].row, *step->call != '\0' || *step->argument != '\0');
}

void kiln_step_form_show(KilnStepForm *form)
{
  const KilnCard *card = kiln_dialogue_designer_get_card(form->designer);
  const char *id = card != NULL && card->step != NULL ? card->id : NULL;
  if (id != form->shown_id) {
    stop_waiting(form);
    form->pending = form->last_written = NULL;
  }
  form->shown_id = id;
  form->is_updating = TRUE;
  if (id != NULL)
    show_step(form, card->step);
  form->is_updating = FALSE;

  gboolean is_told = card != NULL && card->flaw != NULL && id != NULL && card->is_broken &&
                     (gtk_widget_has_css_class(form->fields[CONDITION].editor, "error") ||
                      gtk_widget_has_css_class(form->fields[EFFECTS].editor, "error"));
  g_autofree char *flaw =
      card != NULL && card->flaw != NULL && !is_told ? kiln_dup_sentence(card->flaw) : NULL;
  kiln_label_set_or_hide(form->flaw, flaw);
  gtk_widget_set_visible(form->empty_text, card == NULL);
  gtk_widget_set_visible(form->card, id != NULL);
  kiln_link_list_show(form->links);
}

void kiln_step_form_start_typing(KilnStepForm *form)
{
  gtk_stack_set_visible_child(form->designer->side, form->root);
  if (form->shown_id != NULL)
    gtk_widget_grab_focus(
        form->fields[gtk_widget_get_visible(form->fields[TEXT].row) ? TEXT : CONDITION].editor);
}

static void build_text(Field *field)
{
  field->editor =
      g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(field->editor));
  gtk_text_buffer_set_enable_undo(buffer, FALSE);
  g_signal_connect_swapped(buffer, "changed", G_CALLBACK(on_changed), field);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", field->editor, "min-content-height",
                                     TEXT_HEIGHT, "hscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  gtk_box_append(GTK_BOX(field->row), kiln_styled(scroller, "step-text"));
}

static void build_entry(Field *field)
{
  const FieldInfo *info = field->info;
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), *label = kiln_label_new(_(info->label), "");
  gtk_widget_set_size_request(label, LABEL_WIDTH, -1);
  field->editor =
      g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 8, "max-width-chars", 8, "enable-undo",
                   FALSE, "placeholder-text", info->placeholder != NULL ? _(info->placeholder) : NULL, NULL);
  gtk_box_append(GTK_BOX(line), label);
  gtk_box_append(GTK_BOX(line), field->editor);
  gtk_box_append(GTK_BOX(field->row), line);
  g_signal_connect_swapped(field->editor, "changed", G_CALLBACK(on_changed), field);
  g_signal_connect_swapped(field->editor, "activate", G_CALLBACK(flush), field->form);
  if (info->names != NAMES_NONE)
    kiln_suggester_attach(GTK_ENTRY(field->editor), info->names == NAMES_FACTS, list_names, field);
}

static GtkWidget *build_field(Field *field)
{
  field->row = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  gtk_widget_set_tooltip_text(field->row, _(field->info->help));
  if (field->info == &infos[TEXT])
    build_text(field);
  else
    build_entry(field);
  g_autofree char *name = g_strconcat("step-", field->info->key, NULL);
  gtk_widget_set_name(field->editor, name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(field->editor), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(field->info->label), -1);
  field->message = kiln_paragraph_new("", "caption");
  gtk_label_set_max_width_chars(GTK_LABEL(field->message), 1);
  gtk_box_append(GTK_BOX(field->row), field->message);

  /* A text view would take Enter for itself. */
  GtkEventController *keys = gtk_event_controller_key_new(), *focus = gtk_event_controller_focus_new();
  if (GTK_IS_TEXT_VIEW(field->editor))
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), field);
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_left), field->form);
  gtk_widget_add_controller(field->editor, keys);
  gtk_widget_add_controller(field->editor, focus);
  return field->row;
}

static GtkWidget *build_kinds(KilnStepForm *form)
{
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (KilnStepKind kind = 0; kind < KILN_N_STEP_KINDS; kind++) {
    g_autofree char *name = g_strconcat("kind-", kiln_step_elements[kind], NULL);
    form->kinds[kind] =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", kiln_step_kind_get_label(kind), "group",
                     kind > 0 ? form->kinds[0] : NULL, NULL);
    g_object_set_data(G_OBJECT(form->kinds[kind]), "kind", GUINT_TO_POINTER(kind));
    g_signal_connect_swapped(form->kinds[kind], "toggled", G_CALLBACK(on_kind_toggled), form);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(form->kinds[kind]));
  }
  return kiln_styled(box, "linked");
}

static void on_flush(GtkWidget *root)
{
  flush(g_object_get_data(G_OBJECT(root), "form"));
}

KilnStepForm *kiln_step_form_new(KilnDialogueDesigner *designer, GtkWidget **widget)
{
  KilnStepForm *form = g_new0(KilnStepForm, 1);
  form->designer = designer;
  form->empty_text = kiln_paragraph_new(_("Select a card to edit it, or double-click an empty place for a "
                                          "new line.\n\nWhile you write, Enter starts "
                                          "the next line, and Ctrl+Enter a choice."),
                                        "dim-label empty-text");
  form->flaw = kiln_paragraph_new("", "caption warning");
  gtk_label_set_max_width_chars(GTK_LABEL(form->empty_text), 1);
  gtk_label_set_max_width_chars(GTK_LABEL(form->flaw), 1);
  form->card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
  gtk_box_append(GTK_BOX(form->card), build_kinds(form));
  for (int i = 0; i < N_FIELDS; i++) {
    form->fields[i] = (Field){form, &infos[i]};
    gtk_box_append(GTK_BOX(form->card), build_field(&form->fields[i]));
  }
  form->links = kiln_link_list_new(designer);

  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "step-form");
  gtk_box_append(GTK_BOX(column), form->empty_text);
  gtk_box_append(GTK_BOX(column), form->card);
  gtk_box_append(GTK_BOX(column), form->flaw);
  gtk_box_append(GTK_BOX(column), form->links);
  *widget = form->root = kiln_scroller_new(column, GTK_POLICY_NEVER);
  g_object_set_data_full(G_OBJECT(form->root), "form", form, g_free);
  g_signal_connect(form->root, "unmap", G_CALLBACK(on_flush), NULL);
  g_signal_connect_object(designer->session, "flush", G_CALLBACK(on_flush), form->root, G_CONNECT_SWAPPED);
  return form;
}
