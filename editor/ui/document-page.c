#include "editor/ui/document-page.h"

#include "editor/project/manifest.h"
#include "editor/ui/shortcuts.h"
#include "editor/ui/text-page.h"
#include "editor/ui/widgets.h"
#include "shared/vfs/dependency.h"

struct _KilnDocumentPage {
  GtkBox parent;
  KilnSession *session;
  KilnDocument *document;
  const KilnDesigner *designer; /* Or NULL. */
  const char *source_path;
  KilnCodePane *code; /* NULL for a file that has no text. */
  GtkWidget *design, *origin;
  GtkPaned *split;
  GtkToggleButton *design_toggle, *text_toggle, *both_toggle;
};

G_DEFINE_FINAL_TYPE(KilnDocumentPage, kiln_document_page, GTK_TYPE_BOX)

static KilnProject *get_project(KilnDocumentPage *self)
{
  return kiln_session_get_state(self->session)->project;
}

static const char *find_source_path(KilnDocumentPage *self)
{
  if (self->designer == NULL || self->designer->dup_source_path == NULL)
    return self->document->path;
  g_autofree char *path = self->designer->dup_source_path(get_project(self), self->document->path);
  return g_intern_string(path);
}

static void on_mode_chosen(KilnDocumentPage *self, GtkToggleButton *toggle)
{
  if (!gtk_toggle_button_get_active(toggle))
    return;
  kiln_session_prepare_command(self->session);
  gtk_widget_set_visible(self->design, toggle != self->text_toggle);
  gtk_widget_set_visible(GTK_WIDGET(self->code), toggle != self->design_toggle);
  if (toggle == self->both_toggle)
    gtk_paned_set_position(self->split, gtk_widget_get_height(GTK_WIDGET(self->split)) * 3 / 5);
  kiln_session_touch(self->session);
}

static GtkToggleButton *add_mode(KilnDocumentPage *self, GtkWidget *modes, const char *name,
                                 const char *label)
{
  GtkToggleButton *toggle = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "label", label, "group",
                                         self->design_toggle, "active", self->design_toggle == NULL, NULL);
  g_signal_connect_swapped(toggle, "toggled", G_CALLBACK(on_mode_chosen), self);
  gtk_box_append(GTK_BOX(modes), GTK_WIDGET(toggle));
  return toggle;
}

static GtkWidget *build_header(KilnDocumentPage *self)
{
  GtkWidget *header = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12), "document-header dense");
  GtkWidget *path = kiln_label_new(self->document->path, "dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(path), PANGO_ELLIPSIZE_START);
  self->origin = kiln_label_new("", "accent");
  gtk_box_append(GTK_BOX(header), path);
  gtk_box_append(GTK_BOX(header), self->origin);
  if (self->designer == NULL || self->designer->has_no_text)
    return header;

  GtkWidget *modes = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
  self->design_toggle = add_mode(self, modes, "show-design",
                                 self->designer->title != NULL ? _(self->designer->title) : _("Design"));
  self->text_toggle = add_mode(self, modes, "show-text",
                               kiln_path_has_extension(self->document->path, ".json") ? _("JSON") : _("XML"));
  self->both_toggle = add_mode(self, modes, "show-both", _("Both"));
  gtk_box_append(GTK_BOX(header), kiln_styled(modes, "linked"));
  return header;
}

static gboolean open_text(KilnDocumentPage *self, GError **error)
{
  const char *path = find_source_path(self);
  gboolean is_shown =
      self->code != NULL ? gtk_widget_get_visible(GTK_WIDGET(self->code)) : self->designer == NULL;
  KilnCodePane *code = kiln_text_page_new(
      self->session, path, self->designer != NULL ? self->designer->empty_source : NULL, error);
  if (code == NULL)
    return FALSE;
  self->source_path = path;
  self->code = code;
  gtk_widget_set_visible(GTK_WIDGET(code), is_shown);
  gtk_paned_set_end_child(self->split, GTK_WIDGET(code));
  kiln_split_watch_child(GTK_WIDGET(code));
  return TRUE;
}

KilnDocumentPage *kiln_document_page_new(KilnSession *session, KilnThumbnails *thumbnails, const char *path,
                                         GError **error)
{
  KilnDocument *document = kiln_project_get_document(kiln_session_get_state(session)->project, path, error);
  if (document == NULL || (!kiln_document_exists(document) && !kiln_fail(error, path, 0, _("no such file"))))
    return NULL;

  KilnDocumentPage *self =
      g_object_new(KILN_TYPE_DOCUMENT_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  kiln_shortcuts_spare_map(GTK_WIDGET(self));
  self->session = session;
  self->document = document;
  self->source_path = document->path;
  self->designer = kiln_designer_find(path);
  self->split = g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL, "vexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(self), build_header(self));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->split));
  if ((self->designer == NULL || !self->designer->has_no_text) && !open_text(self, error)) {
    g_object_unref(g_object_ref_sink(self));
    return NULL;
  }
  if (self->designer != NULL) {
    self->design = self->designer->create(&(KilnDesign){session, thumbnails, document});
    gtk_paned_set_start_child(self->split, self->design);
    kiln_split_watch_child(self->design);
  }

  /* A game changes little but its own files, so whoever opens its mod.json wants the text. */
  if (g_str_equal(path, KILN_MANIFEST) &&
      kiln_mod_get_game_name(kiln_vfs_get_top(get_project(self)->vfs)) == NULL)
    gtk_toggle_button_set_active(self->text_toggle, TRUE);
  return self;
}

/* NULL for a file of the project's own. */
static char *dup_origin(KilnDocumentPage *self)
{
  KilnVfs *vfs = get_project(self)->vfs;
  int supplier = kiln_vfs_find(vfs, self->document->path);
  if (supplier < 0 || supplier + 1 == (int)kiln_vfs_count_mods(vfs))
    return NULL;
  const char *mod = kiln_vfs_get_mod(vfs, supplier)->label;
  if (self->source_path != self->document->path)
    return g_strdup_printf(_("From %s. Your changes go into a patch"), mod);
  return g_strdup_printf(_("From %s. A change makes a copy in this project"), mod);
}

gboolean kiln_document_page_update(KilnDocumentPage *self)
{
  if (!kiln_document_exists(self->document))
    return FALSE;
  if (self->code != NULL && find_source_path(self) != self->source_path)
    open_text(self, NULL);
  if (self->code != NULL)
    kiln_text_page_update(self->code);
  g_autofree char *origin = dup_origin(self);
  kiln_label_set_or_hide(self->origin, origin);
  return TRUE;
}

const char *kiln_document_page_get_source_path(KilnDocumentPage *self)
{
  return self->source_path;
}

gboolean kiln_document_page_has_designer(KilnDocumentPage *self)
{
  return self->designer != NULL;
}

const char *kiln_document_page_get_title(KilnDocumentPage *self)
{
  gboolean is_titled =
      self->designer != NULL && self->designer->title != NULL && gtk_widget_get_visible(self->design);
  return is_titled ? _(self->designer->title) : kiln_path_get_name(self->document->path);
}

const char *kiln_document_page_get_hint(KilnDocumentPage *self)
{
  const char *path = self->document->path;
  if (self->design != NULL && gtk_widget_get_visible(self->design))
    return _(self->designer->hint != NULL
                 ? self->designer->hint
                 : N_("Drag in the preview orbits · Middle-drag pans · Wheel zooms"));
  if (kiln_path_has_extension(path, ".lua") && g_str_has_prefix(path, "simulation/"))
    return _("Ctrl+Space completes · Ctrl+F finds · Click a line's number to stop there · Saving updates a "
             "running game");
  return _("Ctrl+Space completes · Ctrl+F finds");
}

void kiln_document_page_go_to_line(KilnDocumentPage *self, int line)
{
  if (line == KILN_DESIGN_LINE && self->design_toggle != NULL)
    gtk_toggle_button_set_active(self->design_toggle, TRUE);
  if (line == KILN_DESIGN_LINE || self->code == NULL)
    return;
  if (!gtk_widget_get_visible(GTK_WIDGET(self->code)))
    gtk_toggle_button_set_active(self->text_toggle, TRUE);
  gtk_widget_grab_focus(kiln_code_pane_get_view(self->code));
  kiln_code_pane_go_to_line(self->code, line);
}

static gboolean kiln_document_page_grab_focus(GtkWidget *widget)
{
  KilnDocumentPage *self = KILN_DOCUMENT_PAGE(widget);
  if (self->code != NULL && gtk_widget_get_visible(GTK_WIDGET(self->code)))
    return gtk_widget_grab_focus(kiln_code_pane_get_view(self->code));
  return gtk_widget_grab_focus(self->design) || gtk_widget_child_focus(self->design, GTK_DIR_TAB_FORWARD);
}

static void kiln_document_page_class_init(KilnDocumentPageClass *class)
{
  GTK_WIDGET_CLASS(class)->grab_focus = kiln_document_page_grab_focus;
}

static void kiln_document_page_init(KilnDocumentPage *self)
{
}
