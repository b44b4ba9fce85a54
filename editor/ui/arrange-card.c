#include "editor/ui/arrange-card.h"

#include "editor/ui/command-actions.h"
#include "editor/ui/widgets.h"

GtkWidget *kiln_arrange_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  const char *const commands[] = {"align-x",    "align-z",      "align-height",   "align-facing",
                                  "distribute", "move-to-grid", "drop-to-ground", "stand-upright",
                                  "transform",  "make-template"};
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4, "row-spacing", 4, NULL);
  for (int i = 0; i < (int)G_N_ELEMENTS(commands); i++) {
    GtkWidget *button = kiln_command_button_new(commands[i]);
    gtk_widget_remove_css_class(button, "flat");
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_END);
    gtk_grid_attach(grid, kiln_styled(button, "caption"), i % 2, i / 2, 1, 1);
  }
  GtkWidget *card = kiln_card_new(_("Arrange"));
  gtk_box_append(GTK_BOX(card), GTK_WIDGET(grid));
  return card;
}
