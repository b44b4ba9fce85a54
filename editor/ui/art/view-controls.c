#include "editor/ui/art/view-controls.h"

#include "editor/ui/art/drawing.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/widgets.h"

/* Lives as long as its control. */
typedef struct {
  KilnArtView *view;
  KilnArtPage *page;
  gpointer variable;
  GtkWidget *button;
} Chooser;

static Chooser *attach_chooser(GtkWidget *control, KilnArtView *view, KilnArtPage *page, gpointer variable)
{
  Chooser *chooser = g_new(Chooser, 1);
  *chooser = (Chooser){view, page, variable, control};
  g_object_set_data_full(G_OBJECT(control), "chooser", chooser, g_free);
  return chooser;
}

static void on_actor_chosen(Chooser *chooser, const char *name)
{
  *(const char **)chooser->variable = kiln_path_intern(KILN_ACTOR_FOLDER, name);
  kiln_art_view_frame_soon(chooser->view);
  kiln_art_page_refresh(chooser->page);
}

void kiln_art_view_add_actor_chooser(KilnArtView *view, KilnArtPage *page, const char *label,
                                     const char *none_label, const char **actor)
{
  const KilnDesign *design = kiln_art_page_get_design(page);
  KilnAssetPickerDesc desc = {"shown-actor", _("The actor in the preview"), KILN_ACTOR_FOLDER,
                              .extensions = ".xml", .none_label = none_label};
  KilnAssetPicker *picker = kiln_asset_picker_new(design->session, design->thumbnails, &desc);
  kiln_asset_picker_set_value(picker, *actor != NULL ? *actor + strlen(KILN_ACTOR_FOLDER) : NULL);
  g_object_set(picker, "width-request", 170, "hexpand", FALSE, NULL);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_actor_chosen),
                           attach_chooser(GTK_WIDGET(picker), view, page, actor));
  kiln_art_view_add_control(view, GTK_ALIGN_START, kiln_styled(gtk_label_new(label), "bar-label"));
  kiln_art_view_add_control(view, GTK_ALIGN_START, GTK_WIDGET(picker));
}

static void draw_player(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer player)
{
  vec3s colour = kiln_environment_default().player_colours[*(const int *)player];
  cairo_arc(cairo, width / 2.0, height / 2.0, MIN(width, height) / 2.0 - 1, 0, 2 * G_PI);
  cairo_set_source_rgb(cairo, colour.r, colour.g, colour.b);
  cairo_fill_preserve(cairo);
  cairo_set_source_rgba(cairo, 1, 1, 1, 0.7);
  cairo_set_line_width(cairo, 1.2);
  cairo_stroke(cairo);
}

static GtkWidget *new_disc(const int *player)
{
  GtkWidget *disc = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 18, "content-height", 18, "halign",
                                 GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(disc), draw_player, (gpointer)player, NULL);
  return disc;
}

static void on_player_chosen(Chooser *chooser, GObject *button)
{
  *(int *)chooser->variable = *(const int *)g_object_get_data(button, "player");
  gtk_menu_button_popdown(GTK_MENU_BUTTON(chooser->button));
  gtk_widget_queue_draw(gtk_menu_button_get_child(GTK_MENU_BUTTON(chooser->button)));
  kiln_art_page_refresh(chooser->page);
}

static GtkWidget *new_player_button(Chooser *chooser, int number)
{
  int *player = g_memdup2(&number, sizeof number);
  g_autofree char *name = g_strdup_printf("shown-player-%d", number);
  g_autofree char *tooltip = number > 0 ? g_strdup_printf(_("Player %d"), number) : g_strdup(_("Nature"));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "name", name, "child", new_disc(player), "tooltip-text",
                                   tooltip, "has-frame", FALSE, NULL);
  g_object_set_data_full(G_OBJECT(button), "player", player, g_free);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_player_chosen), chooser);
  return kiln_styled(button, "image-button");
}

void kiln_art_view_add_player_chooser(KilnArtView *view, KilnArtPage *page, int *player)
{
  const int columns = 3;
  GtkWidget *grid = gtk_grid_new();
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "name", "shown-player", "child", new_disc(player), "tooltip-text",
                   _("Player Colour"), "has-frame", FALSE, "popover",
                   g_object_new(GTK_TYPE_POPOVER, "has-arrow", FALSE, "child", grid, NULL), NULL);
  Chooser *chooser = attach_chooser(button, view, page, player);
  for (int i = 0; i <= KILN_MAX_PLAYERS; i++)
    gtk_grid_attach(GTK_GRID(grid), new_player_button(chooser, (i + 1) % (KILN_MAX_PLAYERS + 1)), i % columns,
                    i / columns, 1, 1);
  kiln_art_view_add_control(view, GTK_ALIGN_END, kiln_styled(button, "image-button"));
}
