#include "editor/ui/gui/style-form.h"

#include "editor/gui/style-edit.h"
#include "editor/ui/widgets.h"

struct _KilnStyleForm {
  GtkBox parent;
  KilnArtPage *page;
  KilnDocument *document;
  char *name;
  GtkWidget *form, *header, *name_entry, *parent_entry, *origin, *states[KILN_N_WIDGET_STATES];
  KilnWidgetState state;
};

G_DEFINE_FINAL_TYPE(KilnStyleForm, kiln_style_form, GTK_TYPE_BOX)

static KilnStyleSource find_source(KilnStyleForm *self)
{
  return kiln_style_find_source(kiln_art_page_get_project(self->page), self->document, self->name);
}

/* Unless the node is 0, edit it and then end the page's edit. */
static KilnStyleSource begin_edit(KilnStyleForm *self, const char *what, KilnArtEdit *edit)
{
  g_autofree char *step_name = g_strdup_printf(_("Set %s of Style %s"), what, self->name);
  if (self->name == NULL || !kiln_art_page_begin_edit(self->page, step_name, edit))
    return (KilnStyleSource){0};
  KilnStyleSource source = find_source(self);
  if (source.node == 0)
    source = kiln_style_edit_add(kiln_art_page_get_project(self->page), edit->transaction, self->document,
                                 self->name);
  if (source.node == 0)
    kiln_art_page_end_edit(self->page);
  return source;
}

static void write_attribute(gpointer data, KilnGuiAttribute attribute, const char *text)
{
  KilnStyleForm *self = data;
  KilnArtEdit edit;
  KilnStyleSource source = begin_edit(self, _(kiln_gui_attributes[attribute].label), &edit);
  if (source.node == 0)
    return;
  kiln_style_edit_set(edit.transaction, source, self->state, attribute, text);
  kiln_art_page_end_edit(self->page);
}

/* NULL unless it has been typed in since it was shown. */
static char *take_typed(GtkWidget *entry)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(entry)),
             *shown = g_object_get_data(G_OBJECT(entry), "shown");
  if (shown == NULL || g_str_equal(text, shown))
    return NULL;
  g_object_set_data(G_OBJECT(entry), "shown", NULL);
  return g_strstrip(g_strdup(text));
}

static void on_name_typed(KilnStyleForm *self)
{
  g_autofree char *name = take_typed(self->name_entry);
  KilnArtEdit edit;
  KilnStyleSource source = name != NULL ? begin_edit(self, _("Name"), &edit) : (KilnStyleSource){0};
  if (source.node == 0)
    return;
  g_autoptr(GError) error = NULL;
  if (kiln_style_edit_rename(kiln_art_page_get_project(self->page), edit.transaction, source, name, &error))
    g_signal_emit_by_name(self, "renamed", name);
  else
    kiln_session_notice(kiln_art_page_get_design(self->page)->session, "%s", error->message);
  kiln_art_page_end_edit(self->page);
}

static void on_parent_typed(KilnStyleForm *self)
{
  g_autofree char *name = take_typed(self->parent_entry);
  KilnArtEdit edit;
  KilnStyleSource source = name != NULL ? begin_edit(self, _("Parent"), &edit) : (KilnStyleSource){0};
  if (source.node == 0)
    return;
  kiln_transaction_set_attribute(edit.transaction, source.document, source.node, "parent",
                                 *name != '\0' ? name : NULL);
  kiln_art_page_end_edit(self->page);
}

static GtkWidget *add_entry(KilnStyleForm *self, const char *name, const char *label, GCallback typed)
{
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "name", name, "hexpand", TRUE, "width-chars", 4,
                                  "enable-undo", FALSE, "margin-end", 22, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_object(entry, "activate", typed, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(focus, "leave", typed, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(entry, focus);
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2), *caption = kiln_label_new(label, "");
  gtk_widget_set_size_request(caption, 92, -1);
  gtk_box_append(GTK_BOX(line), caption);
  gtk_box_append(GTK_BOX(line), entry);
  gtk_box_append(GTK_BOX(self->header), line);
  return entry;
}

static void on_state_clicked(KilnStyleForm *self, GtkWidget *button)
{
  for (int state = 0; state < KILN_N_WIDGET_STATES; state++)
    if (self->states[state] == button)
      kiln_style_form_set_state(self, state);
}

KilnWidgetState kiln_style_form_get_state(KilnStyleForm *self)
{
  return self->state;
}

void kiln_style_form_set_state(KilnStyleForm *self, KilnWidgetState state)
{
  kiln_session_prepare_command(kiln_art_page_get_design(self->page)->session);
  self->state = state;
  kiln_art_page_refresh(self->page);
}

static GtkWidget *build_states(KilnStyleForm *self)
{
  GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "column-homogeneous",
                                 TRUE, "margin-end", 22, "margin-top", 4, NULL);
  for (int state = 0; state < KILN_N_WIDGET_STATES; state++) {
    const char *label = state == KILN_STATE_NORMAL ? "Normal" : kiln_widget_state_names[state];
    g_autofree char *name = g_strconcat("state-", label, NULL);
    self->states[state] = g_object_new(GTK_TYPE_BUTTON, "name", name, "label", label, NULL);
    g_signal_connect_swapped(self->states[state], "clicked", G_CALLBACK(on_state_clicked), self);
    gtk_grid_attach(GTK_GRID(grid), self->states[state], state % 3, state / 3, 1, 1);
  }
  return grid;
}

KilnStyleForm *kiln_style_form_new(KilnArtPage *page, KilnDocument *document)
{
  KilnStyleForm *self = g_object_new(KILN_TYPE_STYLE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->page = page;
  self->document = document;
  self->header = kiln_card_new(_("Style"));
  self->name_entry = add_entry(self, "style-name", _("Name"), G_CALLBACK(on_name_typed));
  self->parent_entry = add_entry(self, "style-parent", _("Parent"), G_CALLBACK(on_parent_typed));
  gtk_box_append(GTK_BOX(self->header), build_states(self));
  self->origin = kiln_paragraph_new("", "dim-label caption");
  g_object_set(self->origin, "max-width-chars", 1, "margin-top", 4, NULL);
  gtk_box_append(GTK_BOX(self->header), self->origin);
  self->form =
      kiln_attribute_form_new(page, "style", (KilnAttributeHost){self, write_attribute}, self->header);
  gtk_box_append(GTK_BOX(self), self->form);
  return self;
}

static void show_text(GtkWidget *entry, const char *text)
{
  text = text != NULL ? text : "";
  if (g_strcmp0(text, g_object_get_data(G_OBJECT(entry), "shown")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(entry), "shown", g_strdup(text), g_free);
  gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

void kiln_style_form_show(KilnStyleForm *self, const char *name, KilnWidget *sample)
{
  g_free(self->name);
  self->name = g_strdup(name);
  gtk_widget_set_visible(self->header, name != NULL);
  if (name == NULL) {
    kiln_attribute_form_show(self->form, (KilnAttributeSubject){0});
    return;
  }

  KilnStyleSource source = find_source(self);
  const KilnXml *xml = source.node != 0 ? source.document->xml : NULL;
  show_text(self->name_entry, name);
  show_text(self->parent_entry, xml != NULL ? kiln_xml_attribute(xml, source.node, "parent") : NULL);
  gtk_widget_set_sensitive(self->name_entry,
                           self->document != NULL || (xml != NULL && !g_ascii_isupper(name[0])));
  g_autofree char *origin =
      xml == NULL ? g_strdup(_("Built in. A change goes to gui/styles/game.xml."))
                  : g_strdup_printf(_("In %s. A change shows on every page."), source.document->path);
  kiln_label_set_or_hide(self->origin, self->document == NULL ? origin : NULL);
  for (int state = 0; state < KILN_N_WIDGET_STATES; state++) {
    (state == (int)self->state ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->states[state],
                                                                                         "chosen");
    (kiln_style_get_state(source, state) != 0 ? gtk_widget_add_css_class
                                              : gtk_widget_remove_css_class)(self->states[state], "is-set");
  }
  if (sample != NULL) {
    sample->feigned_states = 1U << self->state;
    kiln_widget_restyle(sample);
  }
  float units = kiln_style_file_get_units(kiln_art_page_get_project(self->page)->vfs, source.document);
  kiln_attribute_form_show(self->form, (KilnAttributeSubject){xml, kiln_style_get_state(source, self->state),
                                                              sample, TRUE, units});
}

static void kiln_style_form_finalize(GObject *object)
{
  g_free(KILN_STYLE_FORM(object)->name);
  G_OBJECT_CLASS(kiln_style_form_parent_class)->finalize(object);
}

static void kiln_style_form_class_init(KilnStyleFormClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_style_form_finalize;
  g_signal_new("renamed", KILN_TYPE_STYLE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_STRING);
}

static void kiln_style_form_init(KilnStyleForm *self)
{
}
