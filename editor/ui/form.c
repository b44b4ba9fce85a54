#include "editor/ui/form.h"

#include "editor/tools/placement-fields.h"
#include "editor/ui/component-chooser.h"
#include "editor/ui/field-row.h"
#include "editor/ui/widgets.h"

/* One thing that the form holds: a component's card, or a row of the card before it. */
typedef struct {
  const char *component; /* Interned. */
  const char *key;       /* Interned; NULL for the card itself. */
  const KilnField *field;
} Line;

struct _KilnForm {
  GtkBox parent;
  KilnSession *session;
  KilnSubject subject;
  GtkWidget *cards, *chooser;
  GPtrArray *rows;
  char *layout;        /* Changes when the widgets must be built again. */
  GHashTable *toggled; /* Components that the user folded or unfolded. */
};

G_DEFINE_FINAL_TYPE(KilnForm, kiln_form, GTK_TYPE_BOX)

/* No component's name can be this, as XML does not allow it. */
#define PLACEMENT "@placement"

static const KilnDescription *get_description(KilnForm *self, const char *component)
{
  return g_str_equal(component, PLACEMENT)
             ? &kiln_placement_description
             : kiln_world_find_description(kiln_stage_get_world(self->subject.stage), component);
}

static gboolean is_unfolded(KilnForm *self, const char *component)
{
  gboolean starts_unfolded = get_description(self, component) != NULL;
  return starts_unfolded != g_hash_table_contains(self->toggled, component);
}

typedef struct {
  GArray *lines;
  const char *component;
  const KilnDescription *description;
} Planner;

static void plan_undescribed_value(const char *path, const KilnParam *param, gpointer data)
{
  Planner *planner = data;
  Line line = {planner->component, g_intern_string(path), NULL};
  if (kiln_description_find_field(planner->description, path) == NULL)
    g_array_append_val(planner->lines, line);
}

static void plan_card(KilnForm *self, GArray *lines, const char *component, const KilnParam *values)
{
  Planner planner = {lines, g_intern_string(component), get_description(self, component)};
  Line card = {planner.component, NULL, NULL};
  g_array_append_val(lines, card);
  if (!is_unfolded(self, planner.component))
    return;

  for (guint i = 0; planner.description != NULL && i < planner.description->n_fields; i++) {
    const KilnField *field = &planner.description->fields[i];
    Line line = {planner.component, g_intern_string(field->key), field};
    if (values != NULL || kiln_placement_field_applies(self->subject.stage, self->subject.entity, field->key))
      g_array_append_val(lines, line);
  }
  if (values != NULL)
    kiln_param_visit_values(values, plan_undescribed_value, &planner);
}

/* Scripts come first, being what makes an entity special; then native components, and then the rest. */
static int rank_component(KilnForm *self, const char *component)
{
  const KilnDescription *description = get_description(self, component);
  if (description == NULL)
    return 2;
  return description->script != NULL ? 0 : 1;
}

static GArray *plan(KilnForm *self)
{
  GArray *lines = g_array_new(FALSE, FALSE, sizeof(Line));
  if (self->subject.entity == 0)
    return lines;
  if (!self->subject.is_template)
    plan_card(self, lines, PLACEMENT, NULL);

  const KilnParam *values = kiln_subject_get_values(self->subject);
  for (int rank = 0; rank <= 2; rank++) {
    for (guint i = 0; i < kiln_param_count(values); i++) {
      const KilnParam *component = values->children->pdata[i];
      if (rank_component(self, component->name) == rank)
        plan_card(self, lines, component->name, component);
    }
  }
  return lines;
}

static char *dup_layout(KilnForm *self, const GArray *lines)
{
  GString *layout = g_string_new(NULL);
  g_string_printf(layout, "%u %d", self->subject.entity, self->subject.is_template);
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    g_string_append_printf(layout, " %p %p %d", line->component, line->key,
                           is_unfolded(self, line->component));
    if (line->field == NULL)
      continue;
    g_string_append_printf(layout, " %d %p %p", line->field->type, line->field->unit, line->field->help);
    for (const char *const *choice = line->field->choices; choice != NULL && *choice != NULL; choice++)
      g_string_append(layout, *choice);
  }
  return g_string_free(layout, FALSE);
}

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
  return g_str_has_prefix(path, PLACEMENT "/") ? path + strlen(PLACEMENT "/") : NULL;
}

static void on_entered(KilnForm *self, const char *text, KilnFieldRow *row)
{
  const char *path = kiln_field_row_get_path(row), *placement_key = get_placement_key(path);
  g_autoptr(GError) error = NULL;
  if (!can_edit(self))
    return;
  if (placement_key != NULL)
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

static const char *get_component(GtkWidget *button)
{
  return g_object_get_data(G_OBJECT(button), "component");
}

static void on_fold_clicked(KilnForm *self, GtkWidget *button)
{
  kiln_session_prepare_command(self->session);
  if (!g_hash_table_remove(self->toggled, get_component(button)))
    g_hash_table_add(self->toggled, (gpointer)get_component(button));
  kiln_session_touch(self->session);
}

static void on_edit_script_clicked(KilnForm *self, GtkWidget *button)
{
  const KilnDescription *description = can_edit(self) ? get_description(self, get_component(button)) : NULL;
  if (description != NULL && description->script != NULL)
    kiln_session_open(self->session, description->script, 0);
}

static void on_remove_clicked(KilnForm *self, GtkWidget *button)
{
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_command(self->session) && can_edit(self) &&
      !kiln_subject_remove_component(self->subject, get_component(button), &error))
    kiln_session_fail(self->session, _("The Component Could Not Be Removed"), error);
}

static void add_header_button(KilnForm *self, GtkWidget *header, GtkWidget *button, const char *component,
                              void (*clicked)(KilnForm *self, GtkWidget *button))
{
  g_object_set_data(G_OBJECT(button), "component", (gpointer)component);
  gtk_widget_set_focus_on_click(button, FALSE);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
  gtk_box_append(GTK_BOX(header), button);
}

static GtkWidget *build_card(KilnForm *self, const char *component)
{
  const KilnDescription *description = get_description(self, component);
  GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
            *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(
      GTK_BOX(title),
      gtk_image_new_from_icon_name(is_unfolded(self, component) ? "pan-down-symbolic" : "pan-end-symbolic"));
  gtk_box_append(GTK_BOX(title),
                 kiln_label_new(description != NULL ? description->name : component, "heading"));

  GtkWidget *fold = g_object_new(GTK_TYPE_BUTTON, "child", title, "hexpand", TRUE, "name", component, NULL);
  if (description != NULL && description->help != NULL)
    gtk_widget_set_tooltip_text(fold, _(description->help));
  add_header_button(self, header, kiln_styled(fold, "flat fold"), component, on_fold_clicked);
  if (description != NULL && description->script != NULL)
    add_header_button(self, header, kiln_icon_button_new("kiln-script-symbolic", _("Edit its Lua")),
                      component, on_edit_script_clicked);
  if (!g_str_equal(component, PLACEMENT))
    add_header_button(self, header, kiln_icon_button_new("list-remove-symbolic", _("Remove this component")),
                      component, on_remove_clicked);

  GtkWidget *card = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "card component");
  gtk_box_append(GTK_BOX(card), header);
  if (description != NULL && description->n_fields == 0 && description->help != NULL &&
      is_unfolded(self, component))
    gtk_box_append(GTK_BOX(card), kiln_paragraph_new(_(description->help), "caption dim-label"));
  return card;
}

static void rebuild(KilnForm *self, const GArray *lines)
{
  /* Otherwise GTK would pass the focus to the first row, and scroll there. */
  if (gtk_widget_get_focus_child(self->cards) != NULL)
    gtk_root_set_focus(gtk_widget_get_root(self->cards), NULL);
  g_ptr_array_set_size(self->rows, 0);
  kiln_box_clear(self->cards);
  for (guint i = 0; i < lines->len; i++) {
    const Line *line = &g_array_index(lines, Line, i);
    if (line->key == NULL) {
      gtk_box_append(GTK_BOX(self->cards), build_card(self, line->component));
      continue;
    }

    g_autofree char *path = g_strconcat(line->component, "/", line->key, NULL);
    KilnField plain =
        kiln_field_infer(line->key, kiln_param_get(kiln_subject_get_values(self->subject), path, ""));
    KilnFieldRow *row = kiln_field_row_new(line->field != NULL ? line->field : &plain, path,
                                           kiln_session_get_state(self->session)->project->vfs);
    g_signal_connect_object(row, "entered", G_CALLBACK(on_entered), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(row, "reverted", G_CALLBACK(on_reverted), self, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(gtk_widget_get_last_child(self->cards)), GTK_WIDGET(row));
    g_ptr_array_add(self->rows, row);
  }
}

static void update_row(KilnForm *self, KilnFieldRow *row, const Line *line)
{
  const char *path = kiln_field_row_get_path(row);
  if (get_placement_key(path) != NULL) {
    g_autofree char *text =
        kiln_placement_field_dup_value(self->subject.stage, self->subject.entity, line->key);
    kiln_field_row_set_value(row, text, FALSE, NULL);
    return;
  }

  gboolean is_own = kiln_subject_sets(self->subject, path);
  const char *initial = line->field != NULL ? kiln_field_get_initial(line->field) : "";
  const KilnParam *value = kiln_param_find(kiln_subject_get_values(self->subject), path);
  KilnSubject template = {self->subject.stage, self->subject.entity, TRUE};
  const char *inherited = kiln_param_get(kiln_subject_get_values(template), path, initial);

  g_autofree char *note = NULL;
  if (is_own && !self->subject.is_template && *inherited != '\0') {
    note = g_strdup_printf(_("this entity only; otherwise %s"), inherited);
  } else if (!is_own && self->subject.is_template && value != NULL && value->origin.path != NULL) {
    g_autofree char *source = kiln_path_dup_stem(value->origin.path);
    note = g_strdup_printf(_("from %s"), source);
  }
  kiln_field_row_set_value(row, value != NULL ? value->value : initial, is_own, note);
}

static void flush(KilnForm *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    kiln_field_row_flush(self->rows->pdata[i]);
}

void kiln_form_show(KilnForm *self, KilnSubject subject)
{
  if (subject.entity != self->subject.entity || subject.is_template != self->subject.is_template)
    flush(self);
  self->subject = subject;
  kiln_component_chooser_set_subject(KILN_COMPONENT_CHOOSER(self->chooser), subject);

  g_autoptr(GArray) lines = plan(self);
  g_autofree char *layout = dup_layout(self, lines);
  if (g_strcmp0(layout, self->layout) != 0) {
    /* A row that loses focus as it is destroyed must not edit, or `lines` would be stale. */
    for (guint i = 0; i < self->rows->len; i++)
      g_signal_handlers_disconnect_by_data(self->rows->pdata[i], self);
    rebuild(self, lines);
    g_free(self->layout);
    self->layout = g_steal_pointer(&layout);
  }

  for (guint i = 0, row = 0; i < lines->len; i++)
    if (g_array_index(lines, Line, i).key != NULL)
      update_row(self, self->rows->pdata[row++], &g_array_index(lines, Line, i));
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
  g_signal_connect_object(session, "flush", G_CALLBACK(flush), self, G_CONNECT_SWAPPED);
  return self;
}

static void kiln_form_finalize(GObject *object)
{
  KilnForm *self = KILN_FORM(object);
  g_ptr_array_unref(self->rows);
  g_hash_table_unref(self->toggled);
  g_free(self->layout);
  G_OBJECT_CLASS(kiln_form_parent_class)->finalize(object);
}

static void kiln_form_class_init(KilnFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_form_finalize;
}

static void kiln_form_init(KilnForm *self)
{
  self->rows = g_ptr_array_new();
  self->toggled = g_hash_table_new(NULL, NULL);
}
