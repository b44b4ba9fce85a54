#include "editor/ui/inspector.h"

#include "editor/tools/selection.h"
#include "editor/ui/code-pane.h"
#include "editor/ui/form.h"
#include "editor/ui/widgets.h"

struct _KilnInspector {
  AdwBin parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  KilnSubject subject;
  guint shown_history; /* The history's revision that the XML was last taken from. */
  char *shown_source;  /* As the document has it. */
  GHashTable *drafts;  /* Such a source to the text that was typed over it, but refused. */
  KilnForm *form;
  KilnCodePane *code;

  GtkStack *content, *pages;
  GtkImage *picture;
  GtkLabel *title, *subtitle;
  GtkWidget *note;
  GtkToggleButton *entity_toggle, *template_toggle, *form_toggle, *xml_toggle;
};

G_DEFINE_FINAL_TYPE(KilnInspector, kiln_inspector, ADW_TYPE_BIN)

static gboolean apply_xml(gpointer owner, const char *text, GError **error)
{
  KilnInspector *self = owner;
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (self->subject.stage != state->stage || kiln_stage_find(state->stage, self->subject.entity) == 0)
    return TRUE;
  gboolean applied = kiln_subject_set_source(self->subject, text, error);

  /* The document may lay the text out anew; that must not happen under the user's cursor. */
  self->shown_history = kiln_history_get_revision(state->project->history);
  g_free(self->shown_source);
  self->shown_source = kiln_subject_dup_source(self->subject);
  return applied;
}

static char *dup_note(KilnInspector *self)
{
  guint n_selected = kiln_stage_get_selection(self->subject.stage)->len;
  if (kiln_subject_get_values(self->subject) == NULL)
    return g_strdup(_("Its template cannot be loaded; Problems says why. The map keeps the reference, and "
                      "XML can change it."));
  if (self->subject.is_template) {
    g_autofree char *path = kiln_subject_dup_path(self->subject);
    return g_strdup_printf(_("Changes apply to all of its kind, and go to %s"), path);
  }
  if (n_selected > 1 && !self->subject.is_many)
    return g_strdup_printf(_("The latest of %u selected entities"), n_selected);
  return NULL;
}

static void update_header(KilnInspector *self)
{
  KilnPlacement placement = kiln_stage_get_placement(self->subject.stage, self->subject.entity);
  g_autofree char *title = kiln_placement_dup_title(&placement), *note = dup_note(self);
  g_autofree char *subtitle = g_strdup_printf(_("%s · uid %u"), placement.template_name, placement.id);
  g_autofree char *count =
      g_strdup_printf(_("%u entities"), kiln_stage_get_selection(self->subject.stage)->len);
  gtk_label_set_text(self->title, self->subject.is_many ? count : title);
  gtk_label_set_text(self->subtitle, self->subject.is_many ? _("A change applies to them all") : subtitle);
  gtk_button_set_label(GTK_BUTTON(self->entity_toggle),
                       self->subject.is_many ? _("Selection") : _("This Entity"));
  kiln_label_set_or_hide(self->note, note);
  kiln_thumbnails_show(self->thumbnails, self->picture, placement.template_name);
}

static KilnSubject find_subject(KilnInspector *self)
{
  KilnStage *stage = kiln_session_get_state(self->session)->stage;
  KilnSubject subject = {stage, stage != NULL ? kiln_stage_get_last_selected(stage) : 0, FALSE};
  gboolean has_template = subject.entity != 0 && kiln_subject_has_template(subject);
  gtk_widget_set_sensitive(gtk_widget_get_parent(GTK_WIDGET(self->template_toggle)), has_template);
  subject.is_template = has_template && gtk_toggle_button_get_active(self->template_toggle);
  subject.is_many = subject.entity != 0 && kiln_stage_get_selection(stage)->len > 1 && !subject.is_template &&
                    !gtk_toggle_button_get_active(self->xml_toggle);
  return subject;
}

static char *dup_draft_key(KilnInspector *self)
{
  return g_strdup_printf("%u %s", self->subject.entity, self->shown_source != NULL ? self->shown_source : "");
}

/* Half-written XML waits for the user to come back, for as long as what it was written over is unchanged. */
static void keep_draft(KilnInspector *self)
{
  kiln_code_pane_flush(self->code);
  char *refused = kiln_code_pane_dup_refused(self->code);
  if (refused != NULL)
    g_hash_table_replace(self->drafts, dup_draft_key(self), refused);
  kiln_code_pane_set_text(self->code, "");
}

static void show_source(KilnInspector *self)
{
  g_free(self->shown_source);
  self->shown_source = kiln_subject_dup_source(self->subject);
  kiln_code_pane_set_text(self->code, self->shown_source != NULL ? self->shown_source : "");

  g_autofree char *key = dup_draft_key(self);
  if (g_hash_table_contains(self->drafts, key))
    kiln_code_pane_retype(self->code, g_hash_table_lookup(self->drafts, key));
  g_hash_table_remove(self->drafts, key);
}

static void update(KilnInspector *self)
{
  const KilnSessionState *state = kiln_session_get_state(self->session);
  if (state->is_loading_map)
    return;

  KilnSubject subject = find_subject(self);
  gboolean is_other = subject.stage != self->subject.stage || subject.entity != self->subject.entity ||
                      subject.is_template != self->subject.is_template;
  gboolean shows_xml = gtk_toggle_button_get_active(self->xml_toggle);
  if (is_other)
    keep_draft(self);
  self->subject = subject;
  kiln_form_show(self->form, subject);
  gtk_stack_set_visible_child_name(self->content, subject.entity != 0 ? "entity" : "empty");
  gtk_stack_set_visible_child(self->pages, shows_xml ? GTK_WIDGET(self->code) : GTK_WIDGET(self->form));
  if (subject.entity == 0)
    return;

  update_header(self);
  guint revision = kiln_history_get_revision(state->project->history);
  if (is_other || revision != self->shown_history)
    show_source(self);
  self->shown_history = revision;
}

static void on_toggled(KilnInspector *self)
{
  kiln_session_prepare_command(self->session);
  kiln_session_touch(self->session);
}

KilnInspector *kiln_inspector_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  KilnInspector *self = g_object_new(KILN_TYPE_INSPECTOR, NULL);
  self->session = session;
  self->thumbnails = g_object_ref(thumbnails);
  self->form = kiln_form_new(session, thumbnails);
  self->code = kiln_code_pane_new(session, "inspector.xml", apply_xml, self);
  g_object_set(kiln_styled(kiln_code_pane_get_view(self->code), "small-code"), "wrap-mode",
               GTK_WRAP_WORD_CHAR, NULL);
  gtk_stack_add_child(self->pages, GTK_WIDGET(self->form));
  gtk_stack_add_child(self->pages, GTK_WIDGET(self->code));
  g_signal_connect_object(session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped(self->template_toggle, "toggled", G_CALLBACK(on_toggled), self);
  g_signal_connect_swapped(self->xml_toggle, "toggled", G_CALLBACK(on_toggled), self);
  return self;
}

void kiln_inspector_reveal(KilnInspector *self, const char *path, gboolean takes_focus)
{
  gtk_toggle_button_set_active(self->entity_toggle, TRUE);
  gtk_toggle_button_set_active(self->form_toggle, TRUE);
  kiln_form_reveal(self->form, path, takes_focus);
}

static void kiln_inspector_finalize(GObject *object)
{
  g_object_unref(KILN_INSPECTOR(object)->thumbnails);
  g_hash_table_unref(KILN_INSPECTOR(object)->drafts);
  g_free(KILN_INSPECTOR(object)->shown_source);
  G_OBJECT_CLASS(kiln_inspector_parent_class)->finalize(object);
}

static void kiln_inspector_class_init(KilnInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = kiln_inspector_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/kiln/editor/ui/inspector.ui");
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, content);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, pages);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, picture);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, title);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, subtitle);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, note);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, entity_toggle);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, template_toggle);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, form_toggle);
  gtk_widget_class_bind_template_child(widget_class, KilnInspector, xml_toggle);
}

static void kiln_inspector_init(KilnInspector *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->drafts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}
