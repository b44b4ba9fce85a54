/* A file of styles: a list of them, a preview of the chosen one, and its form. */
#include "editor/gui/style-edit.h"
#include "editor/ui/gui/gui-designers.h"
#include "editor/ui/gui/page-frame.h"
#include "editor/ui/gui/style-form.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

enum {
  LIST_WIDTH = 208
};

/* Lives as long as its page. */
typedef struct {
  KilnArtPage *page;
  KilnDocument *document;
  KilnEasel *easel;
  KilnListPane *list;
  KilnStyleForm *form;
  GtkWidget *frame, *subjects, *delete_button;
  char *name, *listed; /* The chosen style's; and all that the list has, joined. */
  gboolean is_updating;
} Designer;

static void designer_free(gpointer data)
{
  Designer *designer = data;
  kiln_easel_free(designer->easel);
  g_free(designer->name);
  g_free(designer->listed);
  g_free(designer);
}

static void set_name(Designer *designer, const char *name)
{
  char *copy = g_strdup(name);
  g_free(designer->name);
  designer->name = copy;
}

static void show_list(Designer *designer)
{
  const KilnXml *xml = designer->document->xml;
  g_autoptr(GPtrArray) items = kiln_items_new();
  g_autoptr(GString) joined = g_string_new(NULL);
  guint chosen = 0;
  KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
    const char *name = kiln_xml_attribute(xml, node, "name");
    if (name == NULL)
      continue;
    chosen = g_strcmp0(name, designer->name) == 0 ? items->len : chosen;
    kiln_items_add(items, name, NULL, name, items->len);
    g_string_append_printf(joined, "%s\n", name);
  }
  if (g_strcmp0(joined->str, designer->listed) != 0)
    kiln_list_pane_set_items(designer->list, items, _("Search styles"));
  g_free(designer->listed);
  designer->listed = g_strdup(joined->str);
  set_name(designer, items->len > 0 ? KILN_ITEM(items->pdata[chosen])->title : NULL);
  if (items->len > 0)
    kiln_list_pane_select(designer->list, chosen);
  gtk_widget_set_sensitive(designer->delete_button, items->len > 0);
}

/* The page to preview, or NULL for the samples. */
static KilnXml *load_subject(Designer *designer)
{
  KilnVfs *vfs = designer->easel->project->vfs;
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, KILN_PAGE_FOLDER, ".xml");
  g_autofree const char **labels = g_new0(const char *, paths->len + 2);
  labels[0] = _("Every state");
  for (guint i = 0; i < paths->len; i++)
    labels[i + 1] = (const char *)paths->pdata[i] + strlen(KILN_PAGE_FOLDER);
  kiln_drop_down_set_labels(designer->subjects, labels);
  guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(designer->subjects));
  return index >= 1 && index <= paths->len ? kiln_xml_load(vfs, paths->pdata[index - 1], "Page", NULL) : NULL;
}

static KilnWidget *find_sample(const Designer *designer, KilnWidgetState state)
{
  const KilnPage *page = designer->easel->page;
  return page != NULL ? kiln_widget_find(page->root, kiln_widget_state_names[state]) : NULL;
}

/* The share of the screen that the samples take, with some room around them. It is rounded up, so
 * that the view holds still through small changes. */
static float measure_samples(const KilnPage *page)
{
  const float room = 1.05f;
  KilnArea screen = page->root->box, grid = kiln_widget_get_child(page->root, 0)->box;
  float share = room * fmaxf(grid.width / screen.width, grid.height / screen.height);
  return glm_clamp(ceilf(share * 10) / 10, 0.4f, 1);
}

static void refresh(Designer *designer)
{
  if (designer->is_updating)
    return;
  designer->is_updating = TRUE;
  show_list(designer);
  g_autoptr(KilnXml) samples =
      designer->name != NULL ? kiln_style_dup_samples(designer->easel->project, designer->name) : NULL;
  kiln_easel_show(designer->easel, samples);
  for (int state = 0; samples != NULL && state < KILN_N_WIDGET_STATES; state++) {
    find_sample(designer, state)->feigned_states = 1U << state;
    kiln_widget_restyle(find_sample(designer, state));
  }
  kiln_style_form_show(designer->form, designer->name,
                       find_sample(designer, kiln_style_form_get_state(designer->form)));
  g_autoptr(KilnXml) subject = load_subject(designer);
  gboolean shows_samples = subject == NULL && samples != NULL;
  designer->easel->fitted_share = shows_samples ? measure_samples(designer->easel->page) : 1;
  if (subject != NULL)
    kiln_easel_show(designer->easel, subject);
  kiln_page_frame_show(designer->frame);
  designer->is_updating = FALSE;
}

static void on_subject_chosen(Designer *designer)
{
  if (!designer->is_updating)
    kiln_art_page_refresh(designer->page);
}

static void on_chosen(Designer *designer, KilnItem *item)
{
  kiln_session_prepare_command(kiln_art_page_get_design(designer->page)->session);
  set_name(designer, item->title);
  kiln_art_page_refresh(designer->page);
}

static void on_paint(Designer *designer, KilnPainting *painting)
{
  kiln_easel_paint(designer->easel, painting);
  const KilnWidget *sample = find_sample(designer, kiln_style_form_get_state(designer->form));
  float pixel = designer->easel->pixel_ratio;
  if (sample != NULL)
    kiln_painting_add_rectangle(painting, kiln_area_grow(sample->parent->box, 6 * pixel),
                                &(KilnRectangleLook){.radius = 6 * pixel,
                                                     .outline_width = pixel,
                                                     .outline_colour = {0.3f, 0.62f, 1, 1}});
}

static void on_pointer(Designer *designer, const KilnPointerEvent *event)
{
  for (int state = 0; event->action == KILN_POINTER_PRESS && state < KILN_N_WIDGET_STATES; state++) {
    const KilnWidget *sample = find_sample(designer, state);
    if (sample != NULL && kiln_area_contains(sample->parent->box, event->x, event->y)) {
      kiln_style_form_set_state(designer->form, state);
      return;
    }
  }
}

static void add_style(Designer *designer)
{
  KilnProject *project = designer->easel->project;
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(designer->page, _("Add Style"), &edit))
    return;
  g_autofree char *name = kiln_style_dup_free_name(project->vfs, "style");
  kiln_style_edit_add(project, edit.transaction, edit.document, name);
  set_name(designer, name);
  kiln_art_page_end_edit(designer->page);
}

static void delete_style(Designer *designer)
{
  KilnArtEdit edit;
  if (designer->name == NULL || !kiln_art_page_begin_edit(designer->page, _("Delete Style"), &edit))
    return;
  KilnNode node = kiln_style_find_source(designer->easel->project, edit.document, designer->name).node;
  if (node != 0)
    kiln_transaction_remove(edit.transaction, edit.document, node);
  kiln_art_page_end_edit(designer->page);
}

static GtkWidget *add_button(Designer *designer, const char *name, const char *icon, const char *tooltip,
                             GCallback clicked)
{
  GtkWidget *button = kiln_icon_button_new(icon, tooltip);
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", clicked, designer);
  kiln_list_pane_add_control(designer->list, button);
  return button;
}

GtkWidget *kiln_style_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"Styles", NULL};
  Designer *designer = g_new0(Designer, 1);
  designer->page = kiln_art_page_new(design, roots);
  designer->document = design->document;
  designer->easel = kiln_easel_new(kiln_art_page_get_project(designer->page));
  g_object_set_data_full(G_OBJECT(designer->page), "designer", designer, designer_free);

  designer->list =
      kiln_list_pane_new((KilnListStyle){"styles", _("Press + to add a style"), .shows_selection = TRUE});
  g_object_set(designer->list, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
  g_signal_connect_swapped(designer->list, "chosen", G_CALLBACK(on_chosen), designer);
  add_button(designer, "add-style", "list-add-symbolic", _("Add Style"), G_CALLBACK(add_style));
  designer->delete_button = add_button(designer, "delete-style", "user-trash-symbolic", _("Delete Style"),
                                       G_CALLBACK(delete_style));

  designer->subjects = gtk_drop_down_new_from_strings((const char *[]){NULL});
  g_object_set(designer->subjects, "name", "style-preview", "tooltip-text", _("What to preview"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(designer->subjects), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("What to preview"), -1);
  g_signal_connect_swapped(designer->subjects, "notify::selected", G_CALLBACK(on_subject_chosen), designer);
  KilnPageView *view = kiln_page_view_new(design->session, designer->easel);
  g_signal_connect_swapped(view, "paint", G_CALLBACK(on_paint), designer);
  g_signal_connect_swapped(view, "pointer", G_CALLBACK(on_pointer), designer);
  designer->frame = kiln_page_frame_new(designer->page, view, designer->subjects);
  designer->form = kiln_style_form_new(designer->page, design->document);
  g_signal_connect_swapped(designer->form, "renamed", G_CALLBACK(set_name), designer);

  GtkWidget *main = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(main), GTK_WIDGET(designer->list));
  gtk_box_append(GTK_BOX(main), designer->frame);
  kiln_art_page_set_content(designer->page, main, GTK_WIDGET(designer->form), GTK_WIDGET(view));
  g_signal_connect_swapped(designer->page, "refresh", G_CALLBACK(refresh), designer);
  return GTK_WIDGET(designer->page);
}
