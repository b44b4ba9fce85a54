#include "editor/ui/layout.h"

#include "editor/project/preferences.h"
#include "editor/ui/widgets.h"

enum {
  MAX_PANES = 3,
  LARGEST_SIZE = 10000
};

typedef struct {
  char *group; /* In window.ini. */
  GtkStack *pages;
  GtkWidget *widget;
  GtkPaned *split;
  int wanted_size; /* Until the split has a size to share out; otherwise 0. */
  guint resize_source;
  gboolean was_open; /* When all were collapsed together. */
  gboolean is_aside, returns;
} Pane;

struct _KilnLayout {
  GObject parent;
  Pane panes[MAX_PANES];
  int n_panes;
};

G_DEFINE_FINAL_TYPE(KilnLayout, kiln_layout, G_TYPE_OBJECT)

KilnLayout *kiln_layout_new(void)
{
  return g_object_new(KILN_TYPE_LAYOUT, NULL);
}

/* A split's position counts from its start. This turns a pane's size into a position, and back. */
static int convert(const Pane *pane, int length)
{
  GtkOrientation orientation = gtk_orientable_get_orientation(GTK_ORIENTABLE(pane->split));
  if (gtk_paned_get_start_child(pane->split) == pane->widget)
    return length;
  return MAX(gtk_widget_get_size(GTK_WIDGET(pane->split), orientation) - length, 0);
}

static gboolean apply_size(gpointer data)
{
  Pane *pane = data;
  gtk_paned_set_position(pane->split, convert(pane, pane->wanted_size));
  pane->wanted_size = 0;
  pane->resize_source = 0;
  return G_SOURCE_REMOVE;
}

static void on_split_measured(KilnLayout *self, GParamSpec *property, GtkPaned *split)
{
  for (Pane *pane = self->panes; pane < self->panes + self->n_panes; pane++)
    if (pane->split == split && pane->wanted_size > 0 && pane->resize_source == 0)
      pane->resize_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, apply_size, pane, NULL);
}

static void name_buttons(GtkWidget *widget, GtkStack *stack)
{
  g_autoptr(GListModel) pages = G_LIST_MODEL(gtk_stack_get_pages(stack));
  guint position = 0;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && child != GTK_WIDGET(stack);
       child = gtk_widget_get_next_sibling(child)) {
    if (!GTK_IS_STACK_SWITCHER(widget)) {
      name_buttons(child, stack);
      continue;
    }
    g_autoptr(GObject) page = g_list_model_get_item(pages, position++);
    g_autofree char *name = g_strconcat("page-", gtk_stack_page_get_name(GTK_STACK_PAGE(page)), NULL);
    gtk_widget_set_name(child, name);
  }
}

/* Some pages are only for play, and others only for editing. */
static gboolean is_on_offer(const Pane *pane, GtkWidget *page)
{
  return gtk_stack_page_get_visible(gtk_stack_get_page(pane->pages, page));
}

static void restore(Pane *pane)
{
  g_autofree char *page = g_key_file_get_string(kiln_preferences_get(KILN_HABITS), pane->group, "page", NULL);
  GtkWidget *child = page != NULL ? gtk_stack_get_child_by_name(pane->pages, page) : NULL;
  if (child != NULL && is_on_offer(pane, child))
    gtk_stack_set_visible_child_name(pane->pages, page);
  double size = kiln_preferences_get_number(KILN_HABITS, pane->group, "size", 0);
  pane->wanted_size = (int)CLAMP(size, 0, LARGEST_SIZE);
  gtk_widget_set_visible(pane->widget, kiln_preferences_get_number(KILN_HABITS, pane->group, "open", 1) != 0);
}

static gboolean box_boolean(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_set_variant(to, g_variant_new_boolean(g_value_get_boolean(from)));
  return TRUE;
}

static gboolean unbox_boolean(GBinding *binding, const GValue *from, GValue *to, gpointer unused)
{
  g_value_set_boolean(to, g_variant_get_boolean(g_value_get_variant(from)));
  return TRUE;
}

void kiln_layout_add_pane(KilnLayout *self, const char *name, GtkStack *pages, GActionMap *actions)
{
  g_return_if_fail(self->n_panes < MAX_PANES);
  Pane *pane = &self->panes[self->n_panes++];
  GtkWidget *widget = gtk_widget_get_parent(GTK_WIDGET(pages));
  *pane = (Pane){g_strconcat(name, "-pane", NULL), pages, widget, GTK_PANED(gtk_widget_get_parent(widget))};
  gtk_widget_set_name(widget, pane->group);
  name_buttons(widget, pages);
  restore(pane);
  kiln_split_watch_child(widget);
  g_signal_connect_object(pane->split, "notify::max-position", G_CALLBACK(on_split_measured), self,
                          G_CONNECT_SWAPPED);

  /* A GPropertyAction would keep the widget, and so the whole workspace, alive. */
  g_autoptr(GSimpleAction) action =
      g_simple_action_new_stateful(pane->group, NULL, g_variant_new_boolean(TRUE));
  g_object_bind_property_full(widget, "visible", action, "state",
                              G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL, box_boolean, unbox_boolean,
                              NULL, NULL);
  g_action_map_add_action(actions, G_ACTION(action));
}

GtkWidget *kiln_layout_show_page(KilnLayout *self, const char *page)
{
  for (Pane *pane = self->panes; pane < self->panes + self->n_panes; pane++) {
    GtkWidget *child = gtk_stack_get_child_by_name(pane->pages, page);
    if (child != NULL) {
      if (is_on_offer(pane, child))
        gtk_stack_set_visible_child(pane->pages, child);
      gtk_widget_set_visible(pane->widget, TRUE);
      return child;
    }
  }
  g_return_val_if_reached(NULL);
}

void kiln_layout_set_aside(KilnLayout *self, const char *page, gboolean is_aside)
{
  for (Pane *pane = self->panes; pane < self->panes + self->n_panes; pane++) {
    if (gtk_stack_get_child_by_name(pane->pages, page) == NULL || pane->is_aside == is_aside)
      continue;
    gboolean is_open = gtk_widget_get_visible(pane->widget);
    gtk_widget_set_visible(pane->widget, !is_aside && (is_open || pane->returns));
    pane->is_aside = is_aside;
    pane->returns = is_aside && is_open;
  }
}

void kiln_layout_toggle_all(KilnLayout *self)
{
  gboolean any_is_open = FALSE, any_was_open = FALSE;
  for (int i = 0; i < self->n_panes; i++) {
    any_is_open |= gtk_widget_get_visible(self->panes[i].widget);
    any_was_open |= self->panes[i].was_open;
  }
  for (Pane *pane = self->panes; pane < self->panes + self->n_panes; pane++) {
    gboolean opens = !any_is_open && (pane->was_open || !any_was_open);
    pane->was_open = gtk_widget_get_visible(pane->widget);
    gtk_widget_set_visible(pane->widget, opens);
  }
}

void kiln_layout_focus_next(KilnLayout *self, GtkWidget *middle)
{
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(middle));
  int next = 0;
  for (int i = 0; i < self->n_panes && focus != NULL; i++)
    if (gtk_widget_is_ancestor(focus, self->panes[i].widget))
      next = i + 1;
  for (; next < self->n_panes; next++)
    if (gtk_widget_child_focus(self->panes[next].widget, GTK_DIR_TAB_FORWARD))
      return;
  gtk_widget_grab_focus(middle);
}

void kiln_layout_remember(KilnLayout *self)
{
  GKeyFile *file = kiln_preferences_edit(KILN_HABITS);
  for (Pane *pane = self->panes; pane < self->panes + self->n_panes; pane++) {
    gboolean is_open = gtk_widget_get_visible(pane->widget) || pane->returns;
    g_key_file_set_integer(file, pane->group, "open", is_open);
    g_key_file_set_string(file, pane->group, "page", gtk_stack_get_visible_child_name(pane->pages));
    if (pane->wanted_size == 0 && gtk_paned_get_position(pane->split) > 0)
      g_key_file_set_integer(file, pane->group, "size", convert(pane, gtk_paned_get_position(pane->split)));
  }
  kiln_preferences_store(KILN_HABITS);
}

static void kiln_layout_dispose(GObject *object)
{
  KilnLayout *self = KILN_LAYOUT(object);
  for (int i = 0; i < self->n_panes; i++) {
    g_clear_handle_id(&self->panes[i].resize_source, g_source_remove);
    g_clear_pointer(&self->panes[i].group, g_free);
  }
  G_OBJECT_CLASS(kiln_layout_parent_class)->dispose(object);
}

static void kiln_layout_class_init(KilnLayoutClass *class)
{
  G_OBJECT_CLASS(class)->dispose = kiln_layout_dispose;
}

static void kiln_layout_init(KilnLayout *self)
{
}
