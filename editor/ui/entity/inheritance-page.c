#include "editor/ui/entity/inheritance-page.h"

#include "editor/entity/inheritance.h"
#include "editor/entity/lineage.h"
#include "editor/entity/tokens.h"
#include "editor/project/definitions.h"
#include "editor/ui/entity/value-rows.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"

#define MIXIN_FOLDER KILN_TEMPLATE_FOLDER "mixins/"

enum {
  INDENT = 16,
  PICTURE_SIZE = 28
};

struct _KilnInheritancePage {
  GtkBox parent;
  KilnSession *session;
  KilnThumbnails *thumbnails;
  const char *name;
  KilnFieldRow *parent_row, *mixin_row;
  GListStore *store; /* KilnItem, whose key is a file and whose number is its depth. */
  char *listed;      /* Differs whenever the items would. */
};

G_DEFINE_FINAL_TYPE(KilnInheritancePage, kiln_inheritance_page, GTK_TYPE_BOX)

static KilnProject *get_project(KilnInheritancePage *self)
{
  return kiln_session_get_state(self->session)->project;
}

static void set_parent(KilnInheritancePage *self, const char *mixins, const char *base, KilnFieldRow *row)
{
  g_autofree char *words = g_strconcat(mixins, " ", base, NULL);
  g_auto(GStrv) parts = kiln_tokens_split(words);
  g_autofree char *parent = g_strjoinv("|", parts);
  g_autoptr(GError) error = NULL;
  if (kiln_session_prepare_edit(self->session))
    kiln_template_set_parent(get_project(self), self->name, parent, &error);
  kiln_field_row_show_error(row, error != NULL ? error->message : NULL);
  kiln_session_touch(self->session);
}

static void on_entered(KilnInheritancePage *self, const char *text, KilnFieldRow *row)
{
  g_autofree char *mixins = kiln_field_row_dup_value(self->mixin_row);
  g_autofree char *base = kiln_field_row_dup_value(self->parent_row);
  set_parent(self, mixins, base, row);
}

/* The first is applied last, and so has the last word. */
static void on_mixin_chosen(KilnInheritancePage *self, KilnItem *item)
{
  g_autofree char *old = kiln_field_row_dup_value(self->mixin_row),
                  *mixins = g_strconcat(item->title, " ", old, NULL);
  g_autofree char *base = kiln_field_row_dup_value(self->parent_row);
  set_parent(self, mixins, base, self->mixin_row);
}

static void list_mixins(GtkMenuButton *button, gpointer self)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(get_project(self)->vfs, MIXIN_FOLDER, ".xml");
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = kiln_path_dup_without_extension((char *)paths->pdata[i] + strlen(MIXIN_FOLDER));
    kiln_items_add(items, name, NULL, NULL, 0);
  }
  KilnListPane *list = kiln_list_pane_new(
      (KilnListStyle){"mixin-search", _("A mixin is a template in the folder mixins/. There are none yet")});
  kiln_list_pane_set_items(list, items, _("Find a mixin"));
  kiln_list_pane_drop_from(list, button, 280, 280);
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_mixin_chosen), self);
}

void kiln_inheritance_page_update(KilnInheritancePage *self)
{
  g_autofree char *parent = kiln_template_dup_parent(get_project(self), self->name);
  const char *whole = parent != NULL ? parent : "", *bar = strrchr(whole, '|');
  g_autofree char *mixins = g_strdelimit(g_strndup(whole, bar != NULL ? (gsize)(bar - whole) : 0), "|", ' ');
  kiln_field_row_set_value(self->parent_row, bar != NULL ? bar + 1 : whole, FALSE, NULL);
  kiln_field_row_set_value(self->mixin_row, mixins, FALSE, NULL);
}

static void add_descendants(GPtrArray *items, GHashTable *children, const char *name, guint depth)
{
  /* Taking them out lists each family once, and ends a loop. */
  g_autofree char *key = NULL;
  g_autoptr(GPtrArray) names = NULL;
  g_hash_table_steal_extended(children, name, (gpointer *)&key, (gpointer *)&names);
  for (guint i = 0; names != NULL && i < names->len; i++) {
    g_autofree char *path = g_strconcat(KILN_TEMPLATE_FOLDER, names->pdata[i], ".xml", NULL);
    guint first = items->len;
    KilnItem *item = kiln_items_add(items, names->pdata[i], NULL, path, depth);
    add_descendants(items, children, names->pdata[i], depth + 1);
    if (items->len > first + 1)
      item->detail = g_strdup_printf(_("%u below"), items->len - first - 1);
  }
}

/* In the order in which they are applied. Returns the template's own depth. */
static guint add_ancestors(KilnInheritancePage *self, GPtrArray *items)
{
  const GArray *layers =
      kiln_templates_get_layers(kiln_project_get_templates(get_project(self)), self->name, NULL);
  guint n_bases = 0;
  for (guint i = 0; i < layers->len; i++) {
    const KilnTemplateLayer *layer = &g_array_index(layers, KilnTemplateLayer, i);
    g_autofree char *name = kiln_template_dup_name(layer->path), *label = kiln_layer_dup_label(layer);
    const char *roles[] = {
        [KILN_LAYER_BASE] = _("ancestor"), [KILN_LAYER_MIXIN] = _("mixin"), [KILN_LAYER_PATCH] = _("patch")};
    gboolean is_own = g_strcmp0(name, self->name) == 0;
    kiln_items_add(items, name != NULL ? name : label, is_own ? _("this template") : roles[layer->kind],
                   layer->path, n_bases);
    n_bases += layer->kind == KILN_LAYER_BASE;
  }
  return n_bases;
}

void kiln_inheritance_page_survey(KilnInheritancePage *self)
{
  g_autoptr(GHashTable) children = kiln_templates_dup_children(get_project(self));
  g_autoptr(GPtrArray) items = kiln_items_new();
  add_descendants(items, children, self->name, add_ancestors(self, items));

  g_autoptr(GString) listed = g_string_new(NULL);
  for (guint i = 0; i < items->len; i++)
    g_string_append_printf(listed, "%u %s\n", KILN_ITEM(items->pdata[i])->number,
                           KILN_ITEM(items->pdata[i])->key);
  if (g_strcmp0(listed->str, self->listed) == 0)
    return;
  g_free(self->listed);
  self->listed = g_strdup(listed->str);
  kiln_items_replace(self->store, items);
}

static void set_up_line(KilnInheritancePage *self, GtkListItem *line)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
  GtkWidget *title = kiln_label_new("", "");
  g_object_set(title, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
  gtk_box_append(box, kiln_styled(g_object_new(GTK_TYPE_IMAGE, "pixel-size", PICTURE_SIZE, "overflow",
                                               GTK_OVERFLOW_HIDDEN, NULL),
                                  "thumbnail"));
  gtk_box_append(box, title);
  gtk_box_append(box, kiln_styled(gtk_label_new(""), "caption dim-label"));
  gtk_list_item_set_child(line, GTK_WIDGET(box));
}

static void bind_line(KilnInheritancePage *self, GtkListItem *line)
{
  const KilnItem *item = gtk_list_item_get_item(line);
  GtkWidget *box = gtk_list_item_get_child(line), *picture = gtk_widget_get_first_child(box);
  GtkWidget *title = gtk_widget_get_next_sibling(picture);
  g_autofree char *name = g_strconcat("kin-", item->title, NULL),
                  *key = g_strconcat("file|", item->key, NULL);
  g_object_set(box, "name", name, "margin-start", (int)item->number * INDENT, "tooltip-text", item->key,
               NULL);
  gtk_label_set_text(GTK_LABEL(title), item->title);
  gtk_widget_set_css_classes(title, g_str_equal(item->title, self->name)
                                        ? (const char *[]){"heading", "accent", NULL}
                                        : (const char *[]){NULL});
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)), item->detail != NULL ? item->detail : "");
  kiln_thumbnails_show(self->thumbnails, GTK_IMAGE(picture), key);
}

static void on_activated(KilnInheritancePage *self, guint position, GtkListView *list)
{
  g_autoptr(KilnItem) item = g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(list)), position);
  kiln_session_open(self->session, item->key, 0);
}

static GtkWidget *build_tree(KilnInheritancePage *self, GtkSearchEntry *search)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_line), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_line), self);
  GtkNoSelection *model = gtk_no_selection_new(kiln_items_filter_new(self->store, search));
  GtkWidget *list = kiln_styled(gtk_list_view_new(GTK_SELECTION_MODEL(model), factory), "navigation-sidebar");
  gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
  g_signal_connect_swapped(list, "activate", G_CALLBACK(on_activated), self);
  GtkWidget *scroller = kiln_scroller_new(list, GTK_POLICY_NEVER);
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)), "value-changed",
                          G_CALLBACK(kiln_thumbnails_wake), self->thumbnails, G_CONNECT_SWAPPED);
  return scroller;
}

static GtkWidget *build_parentage(KilnInheritancePage *self)
{
  KilnField parent = {"Parent", N_("Parent"), KILN_FIELD_TEXT, .subject = KILN_NAMES_TEMPLATE,
                      .help = N_("The template that it inherits from")};
  KilnField mixins = {"Mixins", N_("Mixins"), KILN_FIELD_WORDS,
                      .help =
                          N_("Further templates that are applied over the parent, the first of them last")};
  self->parent_row = kiln_asset_row_new(self->session, self->thumbnails, &parent, "template-parent");
  self->mixin_row = kiln_token_row_new(&mixins, "template-mixins", FALSE);
  GtkWidget *adder = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "add-mixin", "icon-name", "pan-down-symbolic",
                                  "tooltip-text", _("Add a mixin from a list"), "has-frame", FALSE, "valign",
                                  GTK_ALIGN_START, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(adder), list_mixins, self, NULL);
  kiln_field_row_add_control(self->mixin_row, adder);
  g_signal_connect_object(self->parent_row, "entered", G_CALLBACK(on_entered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->mixin_row, "entered", G_CALLBACK(on_entered), self, G_CONNECT_SWAPPED);

  GtkBox *box = GTK_BOX(kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), "form page-bar"));
  gtk_box_append(box, GTK_WIDGET(self->parent_row));
  gtk_box_append(box, GTK_WIDGET(self->mixin_row));
  return GTK_WIDGET(box);
}

KilnInheritancePage *kiln_inheritance_page_new(KilnSession *session, KilnThumbnails *thumbnails,
                                               const char *name)
{
  KilnInheritancePage *self =
      g_object_new(KILN_TYPE_INHERITANCE_PAGE, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->thumbnails = thumbnails;
  self->name = name;
  self->store = g_list_store_new(KILN_TYPE_ITEM);
  GtkWidget *search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "name", "kin-search", "placeholder-text",
                                   _("Find an ancestor or a descendant"), NULL);
  gtk_box_append(GTK_BOX(self), build_parentage(self));
  gtk_box_append(GTK_BOX(self), kiln_styled(search, "form-search"));
  gtk_box_append(GTK_BOX(self), build_tree(self, GTK_SEARCH_ENTRY(search)));
  return self;
}

static void kiln_inheritance_page_finalize(GObject *object)
{
  g_object_unref(KILN_INHERITANCE_PAGE(object)->store);
  g_free(KILN_INHERITANCE_PAGE(object)->listed);
  G_OBJECT_CLASS(kiln_inheritance_page_parent_class)->finalize(object);
}

static void kiln_inheritance_page_class_init(KilnInheritancePageClass *class)
{
  G_OBJECT_CLASS(class)->finalize = kiln_inheritance_page_finalize;
}

static void kiln_inheritance_page_init(KilnInheritancePage *self)
{
}
