#include "editor/ui/entity/template-designer.h"

#include "editor/assets/template-picture.h"
#include "editor/project/definitions.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/entity/comparison-page.h"
#include "editor/ui/entity/inheritance-page.h"
#include "editor/ui/entity/rehearsal-page.h"
#include "editor/ui/form.h"
#include "editor/ui/widgets.h"

enum {
  FORM_WIDTH = 350,
  SLICE_MICROSECONDS = 8000
};

#define KILN_TYPE_TEMPLATE_DESIGNER (kiln_template_designer_get_type())
G_DECLARE_FINAL_TYPE(KilnTemplateDesigner, kiln_template_designer, KILN, TEMPLATE_DESIGNER, AdwBin)

struct _KilnTemplateDesigner {
  AdwBin parent;
  KilnSession *session;
  KilnSubject subject;
  GtkStack *pages;
  KilnInheritancePage *inheritance;
  KilnComparisonPage *comparison;
  GtkWidget *form_side, *fault;
  KilnForm *form;
  GtkWidget *derive_popover, *derive_name, *derive_error;

  /* Two of the pages need every template resolved, which is done a little at a time. */
  GPtrArray *unresolved;
  guint survey_source, surveyed_revision;
  GtkWidget *surveyed_page;
};

G_DEFINE_FINAL_TYPE(KilnTemplateDesigner, kiln_template_designer, ADW_TYPE_BIN)

static void end_survey(KilnTemplateDesigner *self)
{
  kiln_session_get_state(self->session)->n_pending -= self->unresolved != NULL;
  g_clear_pointer(&self->unresolved, g_ptr_array_unref);
  g_clear_handle_id(&self->survey_source, g_source_remove);
}

static gboolean continue_survey(gpointer data)
{
  KilnTemplateDesigner *self = data;
  gint64 deadline = g_get_monotonic_time() + SLICE_MICROSECONDS;
  while (self->unresolved->len > 0 && g_get_monotonic_time() < deadline) {
    g_autofree char *name = g_ptr_array_steal_index(self->unresolved, self->unresolved->len - 1);
    kiln_templates_get_layers(kiln_project_get_templates(self->subject.project), name, NULL);
  }
  if (self->unresolved->len > 0)
    return G_SOURCE_CONTINUE;

  end_survey(self);
  if (self->surveyed_page == GTK_WIDGET(self->inheritance))
    kiln_inheritance_page_survey(self->inheritance);
  else
    kiln_comparison_page_survey(self->comparison);
  return G_SOURCE_REMOVE;
}

static void survey(KilnTemplateDesigner *self, GtkWidget *page)
{
  const KilnProject *project = self->subject.project;
  if (page == self->surveyed_page && self->surveyed_revision == project->content_revision)
    return;
  end_survey(self);
  self->surveyed_page = page;
  self->surveyed_revision = project->content_revision;
  self->unresolved = kiln_templates_list(project->vfs, TRUE);
  self->survey_source = g_idle_add(continue_survey, self);
  kiln_session_get_state(self->session)->n_pending++;
}

static void show_fault(KilnTemplateDesigner *self)
{
  g_autoptr(GError) error = NULL;
  kiln_templates_get_layers(kiln_project_get_templates(self->subject.project), self->subject.template_name,
                            &error);
  g_autofree char *text =
      error != NULL ? g_strdup_printf(_("%s\nInheritance or XML can mend it."), error->message) : NULL;
  kiln_label_set_or_hide(self->fault, text);
}

static void update(KilnTemplateDesigner *self)
{
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || kiln_history_is_editing(self->subject.project->history))
    return;
  GtkWidget *page = gtk_stack_get_visible_child(self->pages);
  gtk_widget_set_visible(self->form_side, page != GTK_WIDGET(self->comparison));
  if (page == GTK_WIDGET(self->comparison)) {
    kiln_comparison_page_update(self->comparison);
    survey(self, page);
    return;
  }
  kiln_form_show(self->form, self->subject);
  show_fault(self);
  if (page == GTK_WIDGET(self->inheritance)) {
    kiln_inheritance_page_update(self->inheritance);
    survey(self, page);
  }
}

static void on_compare(KilnTemplateDesigner *self, const char *path)
{
  gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->comparison));
  kiln_comparison_page_show_column(self->comparison, path);
}

static void on_derive(KilnTemplateDesigner *self)
{
  const char *arguments[] = {"name", gtk_editable_get_text(GTK_EDITABLE(self->derive_name)), "parent",
                             self->subject.template_name, NULL};
  g_autoptr(GError) error = NULL;
  if (kiln_session_run_command(self->session, "derive-template", arguments, NULL, &error))
    gtk_popover_popdown(GTK_POPOVER(self->derive_popover));
  else
    kiln_label_set_or_hide(self->derive_error, error->message);
}

/* The folder is kept, and the name is ready to be typed over. */
static void on_derive_shown(KilnTemplateDesigner *self)
{
  const char *name = self->subject.template_name, *stem = kiln_path_get_name(name);
  g_autofree char *folder = g_strndup(name, (gsize)(stem - name));
  g_autofree char *suggestion = g_strconcat(
      folder, "new_", g_str_has_prefix(stem, "template_") ? stem + strlen("template_") : stem, NULL);
  kiln_label_set_or_hide(self->derive_error, NULL);
  gtk_editable_set_text(GTK_EDITABLE(self->derive_name), suggestion);
  gtk_widget_grab_focus(self->derive_name);
  gtk_editable_select_region(GTK_EDITABLE(self->derive_name), (int)g_utf8_strlen(folder, -1), -1);
}

static GtkWidget *build_derive_button(KilnTemplateDesigner *self)
{
  GtkBox *box = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "small-popover"));
  GtkWidget *accept = g_object_new(GTK_TYPE_BUTTON, "label", _("Derive"), "halign", GTK_ALIGN_END, NULL);
  self->derive_name = g_object_new(GTK_TYPE_ENTRY, "name", "derived-name", "width-chars", 36, NULL);
  self->derive_error = kiln_paragraph_new("", "caption error");
  gtk_label_set_max_width_chars(GTK_LABEL(self->derive_error), 36);
  gtk_box_append(box, kiln_label_new(_("Name of the new template"), "heading"));
  gtk_box_append(box, self->derive_name);
  gtk_box_append(box, self->derive_error);
  gtk_box_append(box, kiln_styled(accept, "suggested-action"));
  self->derive_popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "has-arrow", FALSE, NULL);
  g_signal_connect_object(self->derive_popover, "show", G_CALLBACK(on_derive_shown), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped(self->derive_name, "activate", G_CALLBACK(on_derive), self);
  g_signal_connect_swapped(accept, "clicked", G_CALLBACK(on_derive), self);
  return g_object_new(GTK_TYPE_MENU_BUTTON, "name", "derive", "child", gtk_label_new(_("Derive…")), "popover",
                      self->derive_popover, "hexpand", TRUE, "halign", GTK_ALIGN_END, "tooltip-text",
                      _("Make a template that inherits everything from this one"), NULL);
}

/* Something with a name or a picture but no actor, such as an item, would have an empty preview. */
static const char *choose_first_page(KilnSubject subject)
{
  const KilnParam *values = kiln_subject_get_values(subject);
  gboolean has_picture =
      kiln_template_find_picture(kiln_project_get_described_world(subject.project), values) != NULL;
  if (kiln_template_has_actor(values) || (!has_picture && kiln_param_find(values, "Identity") == NULL))
    return "preview";
  gboolean is_abstract = g_str_has_prefix(kiln_path_get_name(subject.template_name), "template_");
  return has_picture && is_abstract ? "compare" : "inheritance";
}

static GtkWidget *build_pages(KilnTemplateDesigner *self, KilnThumbnails *thumbnails)
{
  const char *name = self->subject.template_name;
  self->inheritance = kiln_inheritance_page_new(self->session, thumbnails, name);
  self->comparison = kiln_comparison_page_new(self->session, name);
  self->pages =
      g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  gtk_stack_add_titled(self->pages, GTK_WIDGET(kiln_rehearsal_page_new(self->session, name)), "preview",
                       _("Preview"));
  gtk_stack_add_titled(self->pages, GTK_WIDGET(self->inheritance), "inheritance", _("Inheritance"));
  gtk_stack_add_titled(self->pages, GTK_WIDGET(self->comparison), "compare", _("Compare"));
  gtk_stack_set_visible_child_name(self->pages, choose_first_page(self->subject));
  g_signal_connect_object(self->pages, "notify::visible-child", G_CALLBACK(update), self, G_CONNECT_SWAPPED);

  GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->pages, NULL);
  GtkWidget *first = gtk_widget_get_first_child(switcher);
  gtk_widget_set_name(first, "template-preview");
  gtk_widget_set_name(gtk_widget_get_next_sibling(first), "template-inheritance");
  gtk_widget_set_name(gtk_widget_get_last_child(switcher), "template-compare");
  GtkBox *header = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6), "pane-header"));
  gtk_box_append(header, switcher);
  gtk_box_append(header, build_derive_button(self));

  GtkBox *side = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(side, GTK_WIDGET(header));
  gtk_box_append(side, GTK_WIDGET(self->pages));
  return GTK_WIDGET(side);
}

GtkWidget *kiln_template_designer_new(const KilnDesign *design)
{
  KilnTemplateDesigner *self = g_object_new(KILN_TYPE_TEMPLATE_DESIGNER, NULL);
  g_autofree char *name = kiln_template_dup_name(design->document->path);
  self->session = g_object_ref(design->session);
  self->subject = kiln_subject_of_template(kiln_session_get_state(design->session)->project, name);
  self->form = kiln_form_new(design->session, design->thumbnails);
  self->fault = kiln_paragraph_new("", "code-message");
  gtk_label_set_max_width_chars(GTK_LABEL(self->fault), 1);
  self->form_side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                 "width-request", FORM_WIDTH, "margin-top", 6, "hexpand", FALSE, NULL);
  gtk_box_append(GTK_BOX(self->form_side), self->fault);
  gtk_box_append(GTK_BOX(self->form_side), GTK_WIDGET(self->form));

  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_PANED, "start-child", build_pages(self, design->thumbnails),
                                 "end-child", self->form_side, "resize-end-child", FALSE,
                                 "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL));
  g_signal_connect_swapped(self->form, "compare", G_CALLBACK(on_compare), self);
  g_signal_connect_object(design->session, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
  return GTK_WIDGET(self);
}

char *kiln_template_designer_dup_source_path(KilnProject *project, const char *path)
{
  g_autofree char *name = kiln_template_dup_name(path);
  return kiln_subject_dup_path(kiln_subject_of_template(project, name));
}

static gboolean kiln_template_designer_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(gtk_stack_get_visible_child(KILN_TEMPLATE_DESIGNER(widget)->pages));
}

static void kiln_template_designer_dispose(GObject *object)
{
  end_survey(KILN_TEMPLATE_DESIGNER(object));
  G_OBJECT_CLASS(kiln_template_designer_parent_class)->dispose(object);
}

static void kiln_template_designer_finalize(GObject *object)
{
  g_object_unref(KILN_TEMPLATE_DESIGNER(object)->session);
  G_OBJECT_CLASS(kiln_template_designer_parent_class)->finalize(object);
}

static void kiln_template_designer_class_init(KilnTemplateDesignerClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_template_designer_grab_focus;
  G_OBJECT_CLASS(class)->dispose = kiln_template_designer_dispose;
  G_OBJECT_CLASS(class)->finalize = kiln_template_designer_finalize;
}

static void kiln_template_designer_init(KilnTemplateDesigner *self)
{
}
