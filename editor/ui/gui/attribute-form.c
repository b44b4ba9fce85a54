#include "editor/ui/gui/attribute-form.h"

#include "editor/ui/gui/attribute-controls.h"
#include "editor/ui/widgets.h"
#include "runtime/gui/page-private.h"

enum {
  LABEL_WIDTH = 92
};

typedef struct Form Form;

typedef struct {
  KilnAttributeControl control;
  Form *form;
  GtkWidget *widget, *label, *revert; /* NULL until it is first shown. */
  char *own, *inherited;
  gboolean exists, matters;
} Row;

/* Lives as long as its widget. */
struct Form {
  KilnAttributeHost host;
  const char *prefix;
  GtkWidget *search, *empty, *cards[KILN_N_GUI_GROUPS];
  Row rows[KILN_N_GUI_ATTRIBUTES];
  gboolean is_updating;
};

static void form_free(gpointer data)
{
  Form *form = data;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    g_free(form->rows[i].own);
    g_free(form->rows[i].inherited);
  }
  g_free(form);
}

static void write_value(KilnAttributeControl *control, const char *text)
{
  Row *row = (Row *)control;
  if (row->form->is_updating)
    return;
  KilnGuiValue value = {0};
  g_autoptr(GError) error = NULL;
  if (text != NULL && !kiln_gui_value_parse(control->attribute, text, 1, &value, &error)) {
    kiln_session_notice(kiln_art_page_get_design(control->page)->session, "%s", kiln_error_get_text(error));
    kiln_attribute_control_show(control, row->own, row->inherited);
    return;
  }
  kiln_gui_value_clear(&value);

  /* A switch that goes back to its default, or a file that is taken away, leaves nothing behind. */
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[control->attribute];
  gboolean is_plain = g_strcmp0(text, info->initial) == 0 && !(info->flags & KILN_GUI_IS_STYLED);
  row->form->host.write(row->form->host.data, control->attribute, is_plain ? NULL : text);
}

static void follow(KilnAttributeControl *control)
{
  const KilnAttributeHost *host = &((Row *)control)->form->host;
  host->follow(host->data, control->attribute);
}

static void revert(Row *row)
{
  write_value(&row->control, NULL);
}

static void build_row(Row *row, GtkWidget *previous)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[row->control.attribute];
  g_autofree char *name = g_strconcat(row->form->prefix, "-", info->name, NULL);
  kiln_attribute_control_build(&row->control, name);
  g_autofree char *help = g_strdup_printf("%s: %s", info->name, _(info->help));
  row->label = kiln_label_new(_(info->label), "");
  g_object_set(row->label, "width-request", LABEL_WIDTH, "max-width-chars", 1, "tooltip-text", help, NULL);

  g_autofree char *tooltip = g_strdup_printf(_("Reset %s"), _(info->label)),
                  *revert_name = g_strconcat(name, "-reset", NULL);
  row->revert = kiln_styled(kiln_icon_button_new("edit-undo-symbolic", tooltip), "revert");
  g_object_set(row->revert, "name", revert_name, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(row->revert, "clicked", G_CALLBACK(revert), row);

  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
  gtk_box_append(GTK_BOX(line), row->label);
  gtk_box_append(GTK_BOX(line), row->control.widget);
  gtk_box_append(GTK_BOX(line), row->revert);
  row->widget = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "property");
  gtk_box_append(GTK_BOX(row->widget), line);
  GtkWidget *card = row->form->cards[info->group];
  gtk_box_insert_child_after(GTK_BOX(card), row->widget,
                             previous != NULL && gtk_widget_get_parent(previous) == card
                                 ? previous
                                 : gtk_widget_get_first_child(card));
}

/* A search also finds what does not matter as things stand. */
static gboolean is_wanted(const Row *row, const char *query)
{
  const KilnGuiAttributeInfo *info = &kiln_gui_attributes[row->control.attribute];
  if (!row->exists || *query == '\0')
    return row->exists && (row->matters || row->own != NULL);
  return strstr(info->name, query) != NULL || g_str_match_string(query, _(info->label), TRUE) ||
         g_str_match_string(query, _(kiln_gui_group_labels[info->group]), TRUE);
}

static void show_rows(Form *form)
{
  const char *query = gtk_editable_get_text(GTK_EDITABLE(form->search));
  gboolean is_used[KILN_N_GUI_GROUPS] = {FALSE}, has_any = FALSE;
  GtkWidget *previous = NULL;
  form->is_updating = TRUE;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    Row *row = &form->rows[i];
    gboolean is_shown = is_wanted(row, query);
    if (is_shown && row->widget == NULL)
      build_row(row, previous);
    if (row->widget == NULL)
      continue;
    previous = row->widget;
    gtk_widget_set_visible(row->widget, is_shown);
    if (!is_shown)
      continue;
    has_any = is_used[kiln_gui_attributes[i].group] = TRUE;
    kiln_attribute_control_show(&row->control, row->own, row->inherited);
    gtk_widget_set_sensitive(row->revert, row->own != NULL);
    (row->own != NULL ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->label, "accent");
  }
  form->is_updating = FALSE;
  for (int group = 0; group < KILN_N_GUI_GROUPS; group++)
    gtk_widget_set_visible(form->cards[group], is_used[group]);
  gtk_widget_set_visible(form->empty, !has_any);
}

GtkWidget *kiln_attribute_form_new(KilnArtPage *page, const char *prefix, KilnAttributeHost host,
                                   GtkWidget *header)
{
  Form *form = g_new0(Form, 1);
  form->host = host;
  form->prefix = prefix;
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++)
    form->rows[i] = (Row){{page, i, write_value, follow}, form};

  g_autofree char *search_name = g_strconcat(prefix, "-search", NULL);
  form->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", search_name, "placeholder-text",
                              _("Search attributes"), NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(form->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Search attributes"), -1);
  g_signal_connect_swapped(form->search, "changed", G_CALLBACK(show_rows), form);
  GtkWidget *column = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), "art-form attribute-form");
  if (header != NULL)
    gtk_box_append(GTK_BOX(column), header);
  gtk_box_append(GTK_BOX(column), form->search);
  for (int group = 0; group < KILN_N_GUI_GROUPS; group++) {
    form->cards[group] = kiln_card_new(_(kiln_gui_group_labels[group]));
    gtk_box_append(GTK_BOX(column), form->cards[group]);
  }
  form->empty = kiln_paragraph_new(_("No attributes to show"), "dim-label");
  gtk_box_append(GTK_BOX(column), form->empty);

  GtkWidget *scroller = kiln_scroller_new(column, GTK_POLICY_NEVER);
  gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(column)), TRUE);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "value-changed",
                          G_CALLBACK(kiln_thumbnails_wake), kiln_art_page_get_design(page)->thumbnails,
                          G_CONNECT_SWAPPED);
  g_object_set_data_full(G_OBJECT(scroller), "form", form, form_free);
  return scroller;
}

/* Whether setting it could make a difference, as the widget stands. */
static gboolean matters(const KilnWidget *widget, KilnGuiAttribute attribute, gboolean is_style)
{
  KilnLayout layout = kiln_widget_get(widget, KILN_GUI_LAYOUT);
  gboolean holds = widget->kind <= KILN_WIDGET_LIST || widget->children->len > 0;
  gboolean is_anchored = kiln_layout_is_anchored(widget);
  if (is_style && kiln_gui_attributes[attribute].group == KILN_GUI_GROUP_PLACE)
    return FALSE;
  switch (attribute) {
  case KILN_GUI_ANCHOR:
  case KILN_GUI_X:
  case KILN_GUI_Y:
    return is_anchored;
  case KILN_GUI_GROW:
  case KILN_GUI_FLOATING:
    return !is_anchored;
  case KILN_GUI_LAYOUT:
  case KILN_GUI_CLIP:
    return holds;
  case KILN_GUI_GAP:
    return !holds || layout != KILN_LAYOUT_FREE;
  case KILN_GUI_ALIGN:
    return layout != KILN_LAYOUT_FREE;
  case KILN_GUI_JUSTIFY:
    return layout == KILN_LAYOUT_ROW || layout == KILN_LAYOUT_COLUMN;
  case KILN_GUI_COLUMNS:
  case KILN_GUI_CELL_WIDTH:
  case KILN_GUI_CELL_HEIGHT:
    return layout == KILN_LAYOUT_GRID;
  case KILN_GUI_ICON_SIZE:
    return kiln_widget_has_text(widget, KILN_GUI_ICON);
  case KILN_GUI_TINT:
    return kiln_widget_has_text(widget, KILN_GUI_ICON) || kiln_widget_has_text(widget, KILN_GUI_PICTURE);
  case KILN_GUI_SCALING:
  case KILN_GUI_SLICE:
  case KILN_GUI_SLICE_SCALE:
    return kiln_widget_has_text(widget, KILN_GUI_PICTURE);
  case KILN_GUI_ACCENT:
  case KILN_GUI_TRACK:
    return holds || (widget->kind >= KILN_WIDGET_TOGGLE && widget->kind <= KILN_WIDGET_PROGRESS);
  default:
    return TRUE;
  }
}

/* A picture is what an image is for, so there its card comes first. */
static void order_cards(Form *form, const KilnWidget *widget)
{
  gboolean is_picture =
      widget != NULL && (widget->kind == KILN_WIDGET_IMAGE || widget->kind == KILN_WIDGET_ANIMATION);
  GtkWidget *look = form->cards[KILN_GUI_GROUP_LOOK];
  GtkWidget *before = is_picture ? form->search : form->cards[KILN_GUI_GROUP_LOOK - 1];
  if (gtk_widget_get_prev_sibling(look) != before)
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(look)), look, before);
}

void kiln_attribute_form_show(GtkWidget *widget, KilnAttributeSubject subject)
{
  Form *form = g_object_get_data(G_OBJECT(widget), "form");
  const KilnGuiValue *values[KILN_N_GUI_ATTRIBUTES] = {NULL};
  if (subject.widget != NULL)
    kiln_widget_find_inherited(subject.widget, values);
  for (int i = 0; i < KILN_N_GUI_ATTRIBUTES; i++) {
    const KilnGuiAttributeInfo *info = &kiln_gui_attributes[i];
    Row *row = &form->rows[i];
    g_clear_pointer(&row->own, g_free);
    g_clear_pointer(&row->inherited, g_free);
    row->exists =
        subject.widget != NULL && (subject.is_style ? (info->flags & KILN_GUI_IS_STYLED) != 0
                                                    : kiln_widget_kind_has(subject.widget->kind, i));
    if (!row->exists)
      continue;
    row->matters =
        kiln_widget_kind_has(subject.widget->kind, i) && matters(subject.widget, i, subject.is_style);
    row->own = subject.node != 0 ? g_strdup(kiln_gui_attribute_get_written(
                                       (KilnGuiAttribute)(info - kiln_gui_attributes),
                                       kiln_xml_attribute(subject.xml, subject.node, info->name)))
                                 : NULL;
    KilnGuiValue value = kiln_gui_value_convert(i, values[i], subject.units);
    row->inherited = kiln_gui_value_format(i, &value);
  }
  order_cards(form, subject.widget);
  show_rows(form);
}

void kiln_attribute_form_focus(GtkWidget *widget, KilnGuiAttribute attribute)
{
  Form *form = g_object_get_data(G_OBJECT(widget), "form");
  const Row *row = &form->rows[attribute];
  if (row->exists)
    gtk_editable_set_text(GTK_EDITABLE(form->search), "");
  if (row->exists && row->control.entry != NULL)
    gtk_widget_grab_focus(row->control.entry);
}
