#include "editor/ui/art/item-list.h"

#include "editor/assets/kinds.h"
#include "editor/ui/art/property-rows.h"
#include "editor/ui/art/reveal.h"
#include "editor/ui/widgets.h"
#include "shared/base/messages.h"

enum {
  FEW_ITEMS = 8, /* A longer list gets a search field, and is cut short until it is unfolded. */
  PICTURE_SIDE = 22
};

typedef struct {
  KilnItemList *list;
  guint index;
  GtkWidget *widget, *arrow, *picture, *title, *detail, *duplicate;
} Line;

struct _KilnItemList {
  GtkBox parent;
  KilnArtPage *page;
  const KilnArtSection *section;
  char *scope, *address; /* The second is of the list's elements. */
  GPtrArray *lines;      /* Line; there may be more than there are items. */
  int open;
  gboolean is_unfolded;
  GtkWidget *count, *help, *search, *box, *more;
  GtkWidget *details, *rows;
  KilnItemList *inner;
};

G_DEFINE_FINAL_TYPE(KilnItemList, kiln_item_list, GTK_TYPE_BOX)

static void show_again(KilnItemList *self)
{
  g_autofree char *scope = g_strdup(self->scope);
  if (scope != NULL && kiln_art_page_get_place(self->page, "").xml != NULL)
    kiln_item_list_show(self, scope);
}

static void open_by_hand(KilnItemList *self, int index)
{
  kiln_item_list_open(self, index);
  show_again(self);
  kiln_item_list_reveal(self);
  g_signal_emit_by_name(self, "opened", index);
}

static gboolean begin_edit(KilnItemList *self, const char *pattern, KilnArtEdit *edit)
{
  g_autofree char *step_name = kiln_dup_phrase(pattern, _(self->section->noun));
  return kiln_art_page_begin_edit(self->page, step_name, edit);
}

static void add_item(KilnItemList *self)
{
  KilnArtEdit edit;
  if (!begin_edit(self, _("Add %s"), &edit))
    return;
  guint index = kiln_address_append(edit, self->address, self->section->starter);
  kiln_art_page_end_edit(self->page);
  open_by_hand(self, (int)index);
}

static void duplicate_item(Line *line)
{
  KilnArtEdit edit;
  if (!begin_edit(line->list, _("Duplicate %s"), &edit))
    return;
  kiln_address_duplicate(edit, line->list->address, line->index);
  kiln_art_page_end_edit(line->list->page);
  open_by_hand(line->list, (int)line->index + 1);
}

static void remove_item(Line *line)
{
  KilnItemList *self = line->list;
  KilnArtEdit edit;
  if (!begin_edit(self, _("Remove %s"), &edit))
    return;
  g_autofree char *item = kiln_address_dup_item(self->address, line->index);
  kiln_address_remove(edit, item);
  kiln_art_page_end_edit(self->page);
  if (self->open >= (int)line->index)
    open_by_hand(self, self->open > (int)line->index ? self->open - 1 : -1);
}

static void toggle_item(Line *line)
{
  open_by_hand(line->list, line->list->open == (int)line->index ? -1 : (int)line->index);
}

static GtkWidget *add_line_button(Line *line, GtkWidget *button, const char *suffix,
                                  void (*clicked)(Line *line))
{
  g_autofree char *name = g_strdup_printf("art-%s-%u%s", line->list->section->key, line->index + 1, suffix);
  gtk_widget_set_name(button, name);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), line);
  gtk_box_append(GTK_BOX(line->widget), button);
  return button;
}

static void add_line(KilnItemList *self)
{
  Line *line = g_new(Line, 1);
  *line = (Line){self,
                 self->lines->len,
                 kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "item-line"),
                 kiln_styled(gtk_image_new(), "dim-label"),
                 g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIDE, "overflow", GTK_OVERFLOW_HIDDEN,
                              "valign", GTK_ALIGN_CENTER, NULL),
                 kiln_label_new("", "plain"),
                 kiln_label_new("", "plain dim-label")};
  g_object_set(line->title, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  g_object_set(line->detail, "hexpand", TRUE, "xalign", 1.0, "max-width-chars", 1, NULL);
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(content), line->arrow);
  gtk_box_append(GTK_BOX(content), kiln_styled(line->picture, "thumbnail"));
  gtk_box_append(GTK_BOX(content), line->title);
  gtk_box_append(GTK_BOX(content), line->detail);

  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "hexpand", TRUE, "has-frame", FALSE, NULL);
  add_line_button(line, button, "", toggle_item);
  line->duplicate = add_line_button(line, kiln_icon_button_new("edit-copy-symbolic", _("Duplicate")),
                                    "-duplicate", duplicate_item);
  add_line_button(line, kiln_styled(kiln_icon_button_new("user-trash-symbolic", _("Remove")), "revert"),
                  "-remove", remove_item);
  g_ptr_array_add(self->lines, line);
  gtk_box_append(GTK_BOX(self->box), line->widget);
}

static const KilnArtProperty *find_property(const KilnArtSection *section, const char *address)
{
  for (const KilnArtProperty *property = section->properties; property->key != NULL; property++)
    if (g_strcmp0(property->address, address) == 0)
      return property;
  return NULL;
}

/* FALSE if the search leaves it out. */
static gboolean label_line(KilnItemList *self, Line *line)
{
  g_autofree char *item = kiln_address_dup_item(self->address, line->index);
  KilnArtPlace place = kiln_art_page_get_place(self->page, item);
  const KilnArtProperty *titled = find_property(self->section, self->section->title);
  const KilnArtProperty *detailed = find_property(self->section, self->section->detail);
  g_autofree char *title = titled != NULL ? kiln_property_dup_value(titled, place) : NULL;
  g_autofree char *detail = kiln_property_dup_value(detailed, place);
  gboolean is_file = detail != NULL && detailed->type == KILN_ART_FILE;
  g_autofree char *stem = is_file ? kiln_path_dup_stem(detail) : g_strdup(detail != NULL ? detail : "");
  kiln_label_set_or_hide(line->title, title != NULL ? title : _(self->section->noun));
  kiln_label_set_or_hide(line->detail, title != NULL && g_ascii_strcasecmp(title, stem) == 0 ? "" : stem);

  g_autofree char *key = is_file ? g_strconcat(KILN_FILE_PREFIX, detailed->folder, detail, NULL) : NULL;
  gboolean has_picture = key != NULL && kiln_file_get_kind(key + strlen(KILN_FILE_PREFIX)) == KILN_FILE_ACTOR;
  gtk_widget_set_visible(line->picture, has_picture);
  kiln_thumbnails_show(kiln_art_page_get_design(self->page)->thumbnails, GTK_IMAGE(line->picture),
                       has_picture ? key : NULL);

  g_autofree char *words = g_strconcat(gtk_label_get_text(GTK_LABEL(line->title)), " ", stem, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(line->widget)),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  g_autofree char *folded = g_utf8_casefold(words, -1);
  g_autofree char *sought = g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1);
  return !gtk_widget_get_visible(self->search) || strstr(folded, sought) != NULL;
}

static void show_details(KilnItemList *self)
{
  gtk_widget_set_visible(self->details, self->open >= 0);
  if (self->open < 0)
    return;
  g_autofree char *item = kiln_address_dup_item(self->address, (guint)self->open);
  gtk_box_reorder_child_after(GTK_BOX(self->box), self->details,
                              ((Line *)self->lines->pdata[self->open])->widget);
  kiln_property_rows_show(self->rows, item);
  if (self->inner != NULL)
    kiln_item_list_show(self->inner, item);
}

void kiln_item_list_show(KilnItemList *self, const char *scope)
{
  g_free(self->scope);
  g_free(self->address);
  self->scope = g_strdup(scope);
  self->address = kiln_address_join(scope, self->section->element);
  guint count = kiln_address_count(kiln_art_page_get_place(self->page, "").xml, self->address), n_found = 0;
  if (self->open >= (int)count)
    self->open = -1;
  while (self->lines->len < count)
    add_line(self);

  g_autofree char *number = g_strdup_printf("%u", count);
  kiln_label_set_or_hide(self->count, count > 0 ? number : "");
  gtk_widget_set_visible(self->help, count == 0 && self->section->help != NULL);
  gtk_widget_set_visible(self->search, count > FEW_ITEMS);
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = self->lines->pdata[i];
    gboolean is_open = (int)i == self->open, is_found = i < count && label_line(self, line);
    n_found += is_found;
    gtk_widget_set_visible(line->widget,
                           is_open || (is_found && (self->is_unfolded || n_found <= FEW_ITEMS)));
    gtk_widget_set_visible(line->duplicate, is_open);
    gtk_image_set_from_icon_name(GTK_IMAGE(line->arrow), is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  }
  g_autofree char *more = g_strdup_printf(_("Show All %u"), n_found);
  gtk_button_set_label(GTK_BUTTON(self->more), self->is_unfolded ? _("Show Fewer") : more);
  gtk_widget_set_visible(self->more, n_found > FEW_ITEMS);
  show_details(self);
}

void kiln_item_list_open(KilnItemList *self, int index)
{
  if (self->inner != NULL && index != self->open)
    kiln_item_list_open(self->inner, -1);
  self->open = index;
}

int kiln_item_list_get_open(KilnItemList *self)
{
  return self->open;
}

KilnItemList *kiln_item_list_get_inner(KilnItemList *self)
{
  return self->inner;
}

void kiln_item_list_reveal(KilnItemList *self)
{
  const double margin = 30;
  if (self->open >= 0 && (guint)self->open < self->lines->len)
    kiln_reveal_soon(((Line *)self->lines->pdata[self->open])->widget, self->details, margin);
}

static void toggle_folding(KilnItemList *self)
{
  self->is_unfolded = !self->is_unfolded;
  show_again(self);
}

static void build_header(KilnItemList *self)
{
  g_autofree char *name = g_strdup_printf("art-%s-add", self->section->key);
  g_autofree char *tooltip = g_strdup_printf(_("Add %s"), _(self->section->noun));
  GtkWidget *add = kiln_icon_button_new("list-add-symbolic", tooltip);
  gtk_widget_set_name(add, name);
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_item), self);
  self->count = kiln_label_new("", "dim-label");
  gtk_widget_set_hexpand(self->count, TRUE);
  GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append(GTK_BOX(header), kiln_label_new(_(self->section->heading), "heading"));
  gtk_box_append(GTK_BOX(header), self->count);
  gtk_box_append(GTK_BOX(header), add);
  gtk_box_append(GTK_BOX(self), header);
}

KilnItemList *kiln_item_list_new(KilnArtPage *page, const KilnArtSection *section)
{
  KilnItemList *self =
      g_object_new(KILN_TYPE_ITEM_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  self->page = page;
  self->section = section;
  build_header(self);
  self->help = kiln_paragraph_new(section->help != NULL ? _(section->help) : "", "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(self->help), 1);
  g_autofree char *search_name = g_strdup_printf("art-%s-search", section->key);
  self->search =
      g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", search_name, "placeholder-text", _("Search"), NULL);
  g_signal_connect_object(self->search, "search-changed", G_CALLBACK(show_again), self, G_CONNECT_SWAPPED);
  self->more = kiln_styled(gtk_button_new(), "flat plain");
  g_signal_connect_swapped(self->more, "clicked", G_CALLBACK(toggle_folding), self);

  self->rows = kiln_property_rows_new(page, section);
  self->details = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2), "item-details");
  gtk_box_append(GTK_BOX(self->details), self->rows);
  if (section->inner != NULL) {
    self->inner = kiln_item_list_new(page, section->inner);
    gtk_box_append(GTK_BOX(self->details), GTK_WIDGET(self->inner));
  }
  self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(self->box), self->details);

  GtkWidget *parts[] = {self->help, self->search, self->box, self->more};
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    gtk_box_append(GTK_BOX(self), parts[i]);
  return self;
}

static void kiln_item_list_finalize(GObject *object)
{
  KilnItemList *self = KILN_ITEM_LIST(object);
  g_ptr_array_unref(self->lines);
  g_free(self->scope);
  g_free(self->address);
  G_OBJECT_CLASS(kiln_item_list_parent_class)->finalize(object);
}

static void kiln_item_list_class_init(KilnItemListClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_item_list_finalize;
  g_signal_new("opened", KILN_TYPE_ITEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_INT);
}

static void kiln_item_list_init(KilnItemList *self)
{
  self->lines = g_ptr_array_new_with_free_func(g_free);
  self->open = -1;
}
