#include "editor/ui/accessibility.h"

#include "editor/ui/watch-widgets.h"

#include <adwaita.h>

enum {
  LEVELS_TO_LABEL = 4 /* How far out of its boxes a control looks for the label before it. */
};

/* These hold the button or text that has the focus, and that part is named after the whole. */
static gboolean is_compound(GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_COLOR_BUTTON(widget) ||
         GTK_IS_COMBO_BOX(widget) || (GTK_IS_EDITABLE(widget) && !GTK_IS_TEXT(widget));
}

static gboolean has_pointer_gesture(GtkWidget *widget)
{
  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_CLICK(controller) || GTK_IS_GESTURE_DRAG(controller))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_control(GtkWidget *widget)
{
  if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_SWITCH(widget) || GTK_IS_SCALE(widget) ||
      GTK_IS_TEXT_VIEW(widget) || is_compound(widget))
    return TRUE;

  /* A widget that draws itself and answers the pointer. */
  return gtk_widget_get_first_child(widget) == NULL && !GTK_IS_LABEL(widget) &&
         (GTK_IS_DRAWING_AREA(widget) || GTK_IS_PICTURE(widget) ||
          g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Kiln")) &&
         has_pointer_gesture(widget);
}

static gboolean has_name(GtkWidget *widget)
{
  return gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) ||
         gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* The first label within `widget` that says something. */
static GtkWidget *find_label(GtkWidget *widget)
{
  if (GTK_IS_LABEL(widget))
    return *gtk_label_get_text(GTK_LABEL(widget)) != '\0' ? widget : NULL;
  GtkWidget *label = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && label == NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_get_visible(child) && !GTK_IS_POPOVER(child) && !is_control(child))
      label = find_label(child);
  return label;
}

static GtkWidget *find_label_before(GtkWidget *widget)
{
  for (int level = 0; level < LEVELS_TO_LABEL && widget != NULL; level++) {
    for (GtkWidget *other = widget; (other = gtk_widget_get_prev_sibling(other)) != NULL;)
      if (!is_control(other) && gtk_widget_get_visible(other) && find_label(other) != NULL)
        return find_label(other);
    widget = gtk_widget_get_parent(widget);
  }
  return NULL;
}

static char *dup_placeholder(GtkWidget *widget)
{
  char *text = NULL;
  if (g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "placeholder-text") != NULL)
    g_object_get(widget, "placeholder-text", &text, NULL);
  return text;
}

/* A button's own words say what it does; a field's only say what it holds. */
static char *dup_name(GtkWidget *widget)
{
  gboolean is_button = GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget);
  const char *tooltip = gtk_widget_get_tooltip_text(widget);
  GtkWidget *label = is_button ? find_label(widget) : NULL;
  if (label == NULL && !GTK_IS_SEARCH_ENTRY(widget) && !(is_button && tooltip != NULL) &&
      (!GTK_IS_BUTTON(widget) || GTK_IS_TOGGLE_BUTTON(widget)))
    label = find_label_before(widget);
  if (label != NULL)
    return g_strdup(gtk_label_get_text(GTK_LABEL(label)));
  return tooltip != NULL ? g_strndup(tooltip, strcspn(tooltip, "\n")) : dup_placeholder(widget);
}

static void give_name(GtkWidget *widget)
{
  g_autofree char *name = dup_name(widget);
  if (name != NULL && *name != '\0')
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static GtkWidget *find_whole(GtkWidget *part)
{
  GtkWidget *parent = gtk_widget_get_parent(part);
  if (parent != NULL && GTK_IS_BOX(parent) && GTK_IS_COMBO_BOX(gtk_widget_get_parent(parent)))
    return gtk_widget_get_parent(parent);
  return parent != NULL && is_compound(parent) ? parent : NULL;
}

static void on_map(GtkWidget *widget)
{
  if (!is_control(widget) || has_name(widget) || g_object_get_data(G_OBJECT(widget), "takes-name") != NULL)
    return;

  g_object_set_data(G_OBJECT(widget), "takes-name", widget);
  if (find_whole(widget) != NULL) {
    gtk_accessible_update_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   find_whole(widget), NULL, -1);
    return;
  }
  give_name(widget);
  g_signal_connect(widget, "notify::tooltip-text", G_CALLBACK(give_name), NULL);
  g_signal_connect(widget, "notify::placeholder-text", G_CALLBACK(give_name), NULL);
}

void kiln_accessibility_start(void)
{
  kiln_watch_all_widgets("map", on_map);
}

static gboolean takes_focus(GtkWidget *widget)
{
  if (!gtk_widget_get_can_focus(widget))
    return FALSE;
  gboolean takes = gtk_widget_get_focusable(widget);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && !takes;
       child = gtk_widget_get_next_sibling(child))
    takes = !GTK_IS_POPOVER(child) && takes_focus(child);
  return takes;
}

const char *kiln_accessibility_check(GtkWidget *widget)
{
  if (!is_control(widget) || find_whole(widget) != NULL)
    return NULL;

  /* Their buttons are the toolkit's, and keys do the same. */
  if (gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) != NULL ||
      gtk_widget_get_ancestor(widget, ADW_TYPE_TAB_BAR) != NULL)
    return NULL;
  if (!has_name(widget))
    return "no name";
  for (GtkWidget *outer = widget; outer != NULL; outer = gtk_widget_get_parent(outer))
    if (!gtk_widget_get_can_focus(outer))
      return "out of the keyboard's reach";
  return takes_focus(widget) ? NULL : "out of the keyboard's reach";
}
