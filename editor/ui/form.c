#include "editor/ui/form.h"

#include "editor/tools/entries.h"
#include "editor/tools/placement-fields.h"
#include "editor/tools/suggestions.h"
#include "editor/ui/component-chooser.h"
#include "editor/ui/field-row.h"
#include "editor/ui/form-plan.h"
#include "editor/ui/item.h"
#include "editor/ui/widgets.h"

struct _KilnForm {
  GtkBox parent;
  KilnSession *session;
  KilnSubject subject;
  GtkWidget *cards, *chooser;
  GPtrArray *widgets; /* One for each line of the plan: a card's title, a row or a button. */
  char *layout;       /* Changes when the widgets must be built again. */
  KilnFolding folding;
  KilnConsensus consensus; /* Of a subject that is many. */
};

G_DEFINE_FINAL_TYPE(KilnForm, kiln_form, GTK_TYPE_BOX)

/* The entity may have gone since the form was last brought up to date. */
static gboolean can_edit(KilnForm *self)
{
  return self->subject.entity != 0 && self->subject.stage == kiln_session_get_state(self->session)->stage &&
         kiln_session_prepare_edit(self->session) &&
         kiln_stage_find(self->subject.stage, self->subject.entity) != 0;
}

/* The key of a placement field, or NULL for a component's. */
static const char *get_placement_key(const char *path)
{
  return g_str_has_prefix(path, KILN_PLACEMENT_CARD "/") ? path + strlen(KILN_PLACEMENT_CARD "/") : NULL;
}

static void on_entered(KilnForm *self, const char *text, KilnFieldRow *row)
{
  const char *path = kiln_field_row_get_path(row), *placement_key = get_placement_key(path);
  g_autoptr(GError) error = NULL;
  if (!can_edit(self))
    return;
  if (placement_key != NULL && self->subject.is_many)
    kiln_placement_field_set_selected(self->subject.stage, placement_key, text, &error);
  else if (placement_key != NULL)
    kiln_placement_field_set(self->subject.stage, self->subject.entity, placement_key, text, &error);
  else
    kiln_subject_set_value(self->subject, path, text, &error);
  if (error != NULL)
    kiln_field_row_show_error(row, error->message);
  kiln_session_touch(self->session);
}

static void on_reverted(KilnForm *self, KilnFieldRow *row)
{
  g_autoptr(GError) error = NULL;
  if (can_edit(self) && !kiln_subject_revert_value(self->subject, kiln_field_row_get_path(row), &error))
    kiln_field_row_show_error(row, error->message);
}

static void on_renamed(KilnForm *self, const char *name, KilnFieldRow *row)
{
  g_autoptr(GError) error = NULL;
  if (can_edit(self) && !kiln_entry_rename(self->subject, kiln_field_row_get_path(row), name, &error))
    kiln_field_row_show_error(row, error->message);
  kiln_session_touch(self->session);
}

static void on_suggest(KilnForm *self, GPtrArray *items, KilnFieldRow *row)
{
  const char *path = kiln_field_row_get_path(row);
  if (!kiln_session_prepare_command(self->session) || !can_edit(self))
    return;
  g_autoptr(GArray) suggestions = get_placement_key(path) != NULL
                                      ? kiln_suggest_entities(self->subject.stage, self->subject.entity)
                                      : kiln_suggest_values(self->subject, path);
  for (guint i = 0; i < suggestions->len; i++) {
    const KilnSuggestion *suggestion = &g_array_index(suggestions, KilnSuggestion, i);
    kiln_items_add(items, suggestion->text, suggestion->detail, NULL, 0);
  }
}

/* Of the component or the entry that the button is for. */
static const char *get_path(GtkWidget *button)
{
  return g_object_get_data(G_OBJECT(button), "path");
}

static void set_unfolded(KilnForm *self, const char *component, gboolean is_unfolded)
{
  kiln_session_prepare_command(self->session);
  g_hash_table_insert(self->folding.chosen, (gpointer)g_intern_string(component),
                      GINT_TO_POINTER(is_unfolded));
  kiln_session_touch(self->session);
}

static void on_fold_clicked(KilnForm *self, GtkWidget *button)
{
  set_unfolded(self, get_path(button), FALSE);
}

static void on_unfold_clicked(KilnForm *self, GtkWidget *button)
{
  set_unfolded(self, get_path(button), TRUE);
}

static void on_component_added(KilnForm *self, const char *component)
{
  set_unfolded(self, component, TRUE);
}

static void on_edit_script_clicked(KilnForm *self, GtkWidget *button)
{
  const KilnDescription *description =
      can_edit(self) ? kiln_form_describe(self->subject, get_path(button)) : NULL;
  if (description != NULL && description->script != NULL)
    kiln_session_open(self->session, description->script, 0);
}

static void on_remove_clicked(KilnForm *self, GtkWidget *button)
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && can_edit(self) &&
      !kiln_subject_remove_component(self->subject, get_path(button), &error))
    kiln_session_fail(self->session, _("The Component Could Not Be Removed"), error);
}

static void on_add_entry_clicked(KilnForm *self, GtkWidget *button)
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && can_edit(self) &&
      !kiln_entry_add(self->subject, get_path(button), &error))
    kiln_session_fail(self->session, _("The Entry Could Not Be Added"), error);
}

static void on_remove_entry_clicked(KilnForm *self, GtkWidget *button)
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && can_edit(self) &&
      !kiln_entry_remove(self->subject, get_path(button), &error))
    kiln_session_fail(self->session, _("The Entry Could Not Be Removed"), error);
}

/* Gives `button` back, named `prefix` and then `path`. */
static GtkWidget *wire_button(KilnForm *self, GtkWidget *button, const char *prefix, const char *path,
                              void (*clicked)(KilnForm *self, GtkWidget *button))
{
  g_autofree char *name = g_strconcat(prefix, path, NULL);
  g_object_set(button, "name", name, "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "path", (gpointer)path);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  return button;
}

/* Returns its title. */
static GtkWidget *add_card(KilnForm *self, const KilnFormLine *line)
{
  const KilnDescription *description = kiln_form_describe(self->subject, line->path);
  const char *help = description != NULL && description->help != NULL ? _(description->help) : NULL;
  GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(title),
                 gtk_image_new_from_icon_name(line->is_unfolded ? "pan-down-symbolic" : "pan-end-symbolic"));
  gtk_box_append(GTK_BOX(title),
                 kiln_label_new(description != NULL ? description->name : line->path, "heading"));

  GtkBox *header = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *fold =
      g_object_new(GTK_TYPE_BUTTON, "child", title, "hexpand", TRUE, "tooltip-text", help, NULL);
  gtk_box_append(header, wire_button(self, kiln_styled(fold, "flat fold"), "", line->path,
                                     line->is_unfolded ? on_fold_clicked : on_unfold_clicked));
  if (description != NULL && description->script != NULL)
    gtk_box_append(header, wire_button(self, kiln_icon_button_new("kiln-script-symbolic", _("Edit its Lua")),
                                       "edit-", line->path, on_edit_script_clicked));
  if (description != &kiln_placement_description)
    gtk_box_append(header,
                   wire_button(self, kiln_icon_button_new("list-remove-symbolic", _("Remove this component")),
                               "remove-", line->path, on_remove_clicked));

  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "card component");
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(header));
  if (help != NULL && description->n_fields == 0 && line->is_unfolded)
    gtk_box_append(GTK_BOX(card), kiln_paragraph_new(help, "caption dim-label"));
  gtk_box_append(GTK_BOX(self->cards), card);
  return title;
}

static GtkWidget *build_value_row(KilnForm *self, const KilnFormLine *line)
{
  KilnField plain = kiln_field_infer(strchr(line->path, '/') + 1,
                                     kiln_param_get(kiln_subject_get_values(self->subject), line->path, ""));
  KilnFieldRow *row = kiln_field_row_new(line->field != NULL ? line->field : &plain, line->path,
                                         kiln_session_get_state(self->session)->project->vfs);
  if (kiln_value_has_suggestions(line->path) || g_strcmp0(get_placement_key(line->path), "Parent") == 0)
    kiln_field_row_offer_suggestions(row);
  g_signal_connect_object(row, "entered", G_CALLBACK(on_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "reverted", G_CALLBACK(on_reverted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(row, "suggest", G_CALLBACK(on_suggest), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(row);
}

static GtkWidget *build_entry_row(KilnForm *self, const KilnFormLine *line)
{
  KilnField name = {.key = "Name",
                    .label = kiln_entry_get_noun(kiln_form_describe(self->subject, line->path)->name),
                    .type = KILN_FIELD_TEXT,
                    .help = N_("Its name, by which scripts and overrides find it")};
  KilnFieldRow *row = kiln_field_row_new(&name, line->path, NULL);
  kiln_field_row_add_control(row, wire_button(self, kiln_icon_button_new("user-trash-symbolic", _("Remove")),
                                              "remove-", line->path, on_remove_entry_clicked));
  g_signal_connect_object(row, "entered", G_CALLBACK(on_renamed), self, G_CONNECT_SWAPPED);
  return kiln_styled(GTK_WIDGET(row), "entry-heading");
}

static GtkWidget *build_add_button(KilnForm *self, const KilnFormLine *line)
{
  g_autofree char *text = g_strdup_printf(_("Add %s"), _(kiln_entry_get_noun(line->path)));
  GtkWidget *content = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic", "label", text,
                                    "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = kiln_styled(g_object_new(GTK_TYPE_BUTTON, "child", content, NULL), "add-entry");
  return wire_button(self, button, "add-to-", line->path, on_add_entry_clicked);
}

static GtkWidget *add_line(KilnForm *self, const KilnFormLine *line)
{
  if (line->kind == KILN_LINE_CARD)
    return add_card(self, line);
  GtkWidget *widget;
  if (line->kind == KILN_LINE_VALUE)
    widget = build_value_row(self, line);
  else
    widget = line->kind == KILN_LINE_ENTRY ? build_entry_row(self, line) : build_add_button(self, line);
  gtk_box_append(GTK_BOX(gtk_widget_get_last_child(self->cards)), widget);
  return widget;
}

/* Renaming an entry builds the same rows anew, and the focus then stays in the one that the user went to. */
static void rebuild(KilnForm *self, const GArray *lines, gboolean is_same_subject)
{
  guint focused = G_MAXUINT;
  for (guint i = 0; i < self->widgets->len; i++) {
    if (is_same_subject && lines->len == self->widgets->len &&
        gtk_widget_get_focus_child(self->widgets->pdata[i]) != NULL)
      focused = i;

    /* A row that loses focus as it is destroyed must not edit, or `lines` would be stale. */
    g_signal_handlers_disconnect_by_data(self->widgets->pdata[i], self);
  }

  /* Otherwise GTK would pass the focus to the first row, and scroll there. */
  if (gtk_widget_get_focus_child(self->cards) != NULL)
    gtk_root_set_focus(gtk_widget_get_root(self->cards), NULL);
  g_ptr_array_set_size(self->widgets, 0);
  kiln_box_clear(self->cards);
  for (guint i = 0; i < lines->len; i++)
    g_ptr_array_add(self->widgets, add_line(self, &g_array_index(lines, KilnFormLine, i)));
  if (focused < lines->len && KILN_IS_FIELD_ROW(self->widgets->pdata[focused]))
    kiln_field_row_focus(self->widgets->pdata[focused]);
}

static void update_value(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line)
{
  const char *path = line->path;
  if (get_placement_key(path) != NULL) {
    g_autofree char *text =
        kiln_placement_field_dup_value(self->subject.stage, self->subject.entity, get_placement_key(path));
    kiln_field_row_set_value(row, text, FALSE, NULL);
    return;
  }

  const char *initial = line->field != NULL ? kiln_field_get_initial(line->field) : "";
  const KilnParam *value = kiln_param_find(kiln_subject_get_values(self->subject), path);
  const KilnParam *template =
      kiln_subject_get_values((KilnSubject){self->subject.stage, self->subject.entity, TRUE});
  const char *inherited = kiln_param_get(template, path, initial);

  /* An entry that only this entity has overrides nothing. */
  gboolean overrides = kiln_subject_sets(self->subject, path) &&
                       (line->entry == NULL || kiln_param_find(template, line->entry) != NULL);
  g_autofree char *note = NULL;
  if (overrides && !self->subject.is_template && *inherited != '\0') {
    note = g_strdup_printf(_("this entity only; otherwise %s"), inherited);
  } else if (!overrides && self->subject.is_template && value != NULL && value->origin.path != NULL) {
    g_autofree char *source = kiln_path_dup_stem(value->origin.path);
    note = g_strdup_printf(_("from %s"), source);
  }
  kiln_field_row_set_value(row, value != NULL ? value->value : initial, overrides, note);
}

static void update_shared_value(KilnForm *self, KilnFieldRow *row, const KilnFormLine *line)
{
  const char *path = line->path, *initial = line->field != NULL ? kiln_field_get_initial(line->field) : "";
  if (get_placement_key(path) != NULL) {
    if (self->consensus.mixed_placements & 1U << (line->field - kiln_placement_description.fields))
      kiln_field_row_set_mixed(row, FALSE);
    else
      update_value(self, row, line);
    return;
  }

  gboolean overrides = kiln_consensus_any_sets(&self->consensus, path);
  if (kiln_consensus_is_mixed(&self->consensus, path, initial))
    kiln_field_row_set_mixed(row, overrides);
  else
    kiln_field_row_set_value(row, kiln_param_get(kiln_subject_get_values(self->subject), path, initial),
                             overrides, NULL);
}

static void update_line(KilnForm *self, GtkWidget *widget, const KilnFormLine *line)
{
  if (line->kind == KILN_LINE_VALUE && self->subject.is_many) {
    update_shared_value(self, KILN_FIELD_ROW(widget), line);
  } else if (line->kind == KILN_LINE_VALUE) {
    update_value(self, KILN_FIELD_ROW(widget), line);
  } else if (line->kind == KILN_LINE_ENTRY) {
    kiln_field_row_set_value(KILN_FIELD_ROW(widget), strrchr(line->path, '/') + 1, FALSE, NULL);
  } else if (line->kind == KILN_LINE_CARD) {
    gboolean hides_own_values = !line->is_unfolded && !g_str_equal(line->path, KILN_PLACEMENT_CARD) &&
                                kiln_subject_sets(self->subject, line->path);
    if (hides_own_values)
      gtk_widget_add_css_class(widget, "accent");
    else
      gtk_widget_remove_css_class(widget, "accent");
  }
}

/* From the last up, so that an entry's values arrive before its new name does. */
static void flush(KilnForm *self)
{
  for (guint i = self->widgets->len; i > 0; i--)
    if (KILN_IS_FIELD_ROW(self->widgets->pdata[i - 1]))
      kiln_field_row_flush(self->widgets->pdata[i - 1]);
}

void kiln_form_show(KilnForm *self, KilnSubject subject)
{
  gboolean is_same =
      subject.entity == self->subject.entity && subject.is_template == self->subject.is_template;
  if (!is_same) {
    flush(self);
    self->folding.is_crowded = subject.entity != 0 && kiln_form_is_crowded(subject);
  }
  self->subject = subject;
  kiln_component_chooser_set_subject(KILN_COMPONENT_CHOOSER(self->chooser), subject);

  if (subject.is_many)
    kiln_consensus_update(&self->consensus, subject.stage);
  else
    kiln_consensus_clear(&self->consensus);
  g_autoptr(GArray) lines = kiln_form_plan(subject, &self->folding, &self->consensus);
  g_autofree char *layout = kiln_form_dup_layout(subject, lines);
  if (g_strcmp0(layout, self->layout) != 0) {
    rebuild(self, lines, is_same);
    g_free(self->layout);
    self->layout = g_steal_pointer(&layout);
  }

  for (guint i = 0; i < lines->len; i++)
    update_line(self, self->widgets->pdata[i], &g_array_index(lines, KilnFormLine, i));
  gtk_widget_set_visible(self->chooser, subject.entity != 0 && kiln_subject_get_values(subject) != NULL);
}

KilnForm *kiln_form_new(KilnSession *session)
{
  KilnForm *self = g_object_new(KILN_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  self->session = session;
  self->cards = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  self->chooser = kiln_styled(GTK_WIDGET(kiln_component_chooser_new(session)), "form-footer");
  gtk_box_append(GTK_BOX(self), kiln_scroller_new(kiln_styled(self->cards, "form"), GTK_POLICY_NEVER));
  gtk_box_append(GTK_BOX(self), self->chooser);
  g_signal_connect_swapped(self->chooser, "added", G_CALLBACK(on_component_added), self);
  g_signal_connect_object(session, "flush", G_CALLBACK(flush), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_form_finalize(GObject *object)
{
  KilnForm *self = KILN_FORM(object);
  g_ptr_array_unref(self->widgets);
  g_hash_table_unref(self->folding.chosen);
  kiln_consensus_clear(&self->consensus);
  g_free(self->layout);
  G_OBJECT_CLASS(kiln_form_parent_class)->finalize(object);
}

static void kiln_form_class_init(KilnFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_form_finalize;
}

static void kiln_form_init(KilnForm *self)
{
  self->widgets = g_ptr_array_new();
  self->folding.chosen = g_hash_table_new(NULL, NULL);
}
