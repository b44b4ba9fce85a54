#include "editor/ui/bookmark-menu.h"

#include "editor/tools/bookmarks.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/keymap.h"
#include "editor/ui/widgets.h"

/* Lives as long as its popover. */
typedef struct {
  KilnSession *session;
  GtkWidget *popover, *rows, *name;
} Menu;

static void fill(Menu *menu);

static void run_on_bookmark(Menu *menu, const char *command, const char *name)
{
  kiln_session_run_command(menu->session, command, (const char *[]){"name", name, NULL}, NULL, NULL);
}

static void on_row_button(GtkWidget *button, Menu *menu)
{
  const char *command = g_object_get_data(G_OBJECT(button), "command");
  run_on_bookmark(menu, command, g_object_get_data(G_OBJECT(gtk_widget_get_parent(button)), "bookmark"));
  if (!g_str_equal(command, "remove-bookmark")) {
    gtk_popover_popdown(GTK_POPOVER(menu->popover));
    return;
  }
  gtk_widget_grab_focus(menu->name);
  fill(menu);
}

static void add_button(Menu *menu, GtkWidget *row, const char *command, GtkWidget *button)
{
  g_object_set_data(G_OBJECT(button), "command", (gpointer)command);
  gtk_widget_set_name(button, command);
  g_signal_connect(button, "clicked", G_CALLBACK(on_row_button), menu);
  gtk_box_append(GTK_BOX(row), kiln_styled(button, "flat"));
}

static GtkWidget *build_row(Menu *menu, const KilnBookmark *bookmark)
{
  g_autofree char *action = g_strdup_printf("project.recall-view(%d)", bookmark->key);
  g_autofree char *keys = bookmark->key != 0 ? kiln_keymap_dup_label(kiln_action_find(action)) : NULL;
  GtkWidget *labels = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12),
            *name = kiln_label_new(bookmark->name, "body");
  g_object_set(name, "hexpand", TRUE, "max-width-chars", 24, NULL);
  gtk_box_append(GTK_BOX(labels), name);
  gtk_box_append(GTK_BOX(labels), kiln_styled(gtk_label_new(keys), "body dim-label"));

  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  g_object_set_data_full(G_OBJECT(row), "bookmark", g_strdup(bookmark->name), g_free);
  add_button(menu, row, "go-to-bookmark", g_object_new(GTK_TYPE_BUTTON, "child", labels, NULL));
  add_button(menu, row, "set-bookmark",
             kiln_icon_button_new("camera-photo-symbolic", _("Replace with this view")));
  add_button(menu, row, "remove-bookmark",
             kiln_icon_button_new("user-trash-symbolic", _("Remove the bookmark")));
  return row;
}

static void fill(Menu *menu)
{
  const KilnSessionState *state = kiln_session_get_state(menu->session);
  kiln_box_clear(menu->rows);
  gtk_widget_set_sensitive(gtk_popover_get_child(GTK_POPOVER(menu->popover)),
                           state->stage != NULL && state->game == NULL);
  if (state->stage == NULL)
    return;
  g_autoptr(GArray) bookmarks = kiln_bookmarks_list(kiln_stage_get_map(state->stage));
  for (guint i = 0; i < bookmarks->len; i++)
    gtk_box_append(GTK_BOX(menu->rows), build_row(menu, &g_array_index(bookmarks, KilnBookmark, i)));
  if (bookmarks->len == 0)
    gtk_box_append(GTK_BOX(menu->rows), kiln_styled(gtk_label_new(_("Bookmark a view to come back to it")),
                                                    "dim-label empty-text"));
}

static void add_bookmark(Menu *menu)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(menu->name))));
  gtk_editable_set_text(GTK_EDITABLE(menu->name), "");
  gtk_popover_popdown(GTK_POPOVER(menu->popover));
  run_on_bookmark(menu, "set-bookmark", name);
}

GtkWidget *kiln_bookmark_menu_new(KilnSession *session)
{
  Menu *menu = g_new(Menu, 1);
  *menu = (Menu){session, g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, NULL),
                 gtk_box_new(GTK_ORIENTATION_VERTICAL, 0),
                 g_object_new(GTK_TYPE_ENTRY, "name", "bookmark-name", "placeholder-text",
                              _("Name this view"), "hexpand", TRUE, NULL)};
  g_object_set_data_full(G_OBJECT(menu->popover), "menu", menu, g_free);

  GtkWidget *add = gtk_button_new_with_label(_("Add")), *adding = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(adding), menu->name);
  gtk_box_append(GTK_BOX(adding), add);
  GtkWidget *scroller = kiln_scroller_new(menu->rows, GTK_POLICY_NEVER),
            *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  g_object_set(scroller, "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
               "max-content-height", 360, NULL);
  gtk_box_append(GTK_BOX(box), adding);
  gtk_box_append(GTK_BOX(box), scroller);
  gtk_popover_set_child(GTK_POPOVER(menu->popover), box);

  g_signal_connect_swapped(add, "clicked", G_CALLBACK(add_bookmark), menu);
  g_signal_connect_swapped(menu->name, "activate", G_CALLBACK(add_bookmark), menu);
  g_signal_connect_swapped(menu->popover, "show", G_CALLBACK(fill), menu);
  return menu->popover;
}
