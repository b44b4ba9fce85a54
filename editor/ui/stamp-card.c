#include "editor/ui/stamp-card.h"

#include "editor/tools/sculpt.h"
#include "editor/ui/command-actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/picture-grid.h"
#include "editor/ui/stamp-picture.h"
#include "editor/ui/widgets.h"

enum {
  STAMP_COLUMNS = 3
};

/* Lives as long as its widget. */
typedef struct {
  KilnSession *session;
  KilnPictureGrid *grid;
  GtkWidget *empty, *add_standard;
  gboolean has_listed;
  guint listing_revision;
} Card;

static void list_stamps(Card *card, const KilnProject *project)
{
  g_autoptr(GPtrArray) names = kiln_stamps_list(project->vfs);
  kiln_picture_grid_set_names(card->grid, KILN_STAMP_PREFIX, names);
  gtk_widget_set_visible(GTK_WIDGET(card->grid), names->len > 0);
  gtk_widget_set_visible(card->empty, names->len == 0);
  gtk_widget_set_visible(card->add_standard, !g_ptr_array_find_with_equal_func(
                                                 names, kiln_sculpt_stamp.field.initial, g_str_equal, NULL));
  card->has_listed = TRUE;
  card->listing_revision = project->listing_revision;
}

static void update(GtkWidget *widget)
{
  Card *card = g_object_get_data(G_OBJECT(widget), "card");
  const KilnSessionState *state = kiln_session_get_state(card->session);
  gboolean is_stamping = state->toolbox != NULL && kiln_option_applies(state->toolbox, &kiln_sculpt_stamp);
  gtk_widget_set_visible(widget, is_stamping);
  if (!is_stamping)
    return;
  if (!card->has_listed || card->listing_revision != state->project->listing_revision)
    list_stamps(card, state->project);
  kiln_picture_grid_mark(card->grid, kiln_option_get_name(state->toolbox, &kiln_sculpt_stamp));
}

static void on_chosen(Card *card, const KilnItem *item)
{
  kiln_option_set(kiln_session_get_state(card->session)->toolbox, &kiln_sculpt_stamp,
                  (KilnValue){.text = item->detail});
  kiln_session_touch(card->session);
}

static void add_file(gpointer widget, const char *filename)
{
  Card *card = g_object_get_data(widget, "card");
  kiln_session_run_command(card->session, "add-stamp", (const char *const[]){"file", filename, NULL}, NULL,
                           NULL);
}

static void add_standard_stamps(Card *card)
{
  kiln_session_run_command(card->session, "add-standard-stamps", NULL, NULL, NULL);
}

static void ask_for_file(GtkWidget *widget)
{
  KilnFileQuestion question = {.title = _("Add Stamp"),
                               .accept_label = _("_Add"),
                               .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                               .filter_name = _("Images"),
                               .suffixes = (const char *const[]){"png", "jpg", "jpeg", "tga", "dds", NULL}};
  kiln_dialog_choose_file(widget, &question, add_file);
}

GtkWidget *kiln_stamp_card_new(KilnSession *session, KilnThumbnails *thumbnails)
{
  GtkWidget *widget = kiln_card_new(_("Stamps"));
  Card *card = g_new(Card, 1);
  *card = (Card){
      session, kiln_picture_grid_new(thumbnails, "stamps", _("Stamps"), STAMP_COLUMNS),
      kiln_paragraph_new(_("This project has no stamps yet. Any greyscale image will do: lighter is higher."),
                         "dim-label caption")};
  card->add_standard = g_object_new(GTK_TYPE_BUTTON, "name", "add-standard-stamps", "label",
                                    _("Add Standard Stamps"), "margin-top", 4, "tooltip-text",
                                    _("Copy Kiln’s mountain, crater and others into the project"), NULL);
  GtkWidget *add = g_object_new(GTK_TYPE_BUTTON, "name", "add-stamp", "label", _("Add Image…"), "margin-top",
                                4, "tooltip-text", _("Copy an image into the project as a stamp"), NULL);
  gtk_box_append(GTK_BOX(widget), GTK_WIDGET(card->grid));
  gtk_box_append(GTK_BOX(widget), card->empty);
  gtk_box_append(GTK_BOX(widget), card->add_standard);
  gtk_box_append(GTK_BOX(widget), add);

  g_object_set_data_full(G_OBJECT(widget), "card", card, g_free);
  g_signal_connect_swapped(card->grid, "chosen", G_CALLBACK(on_chosen), card);
  g_signal_connect_swapped(card->add_standard, "clicked", G_CALLBACK(add_standard_stamps), card);
  g_signal_connect_swapped(add, "clicked", G_CALLBACK(ask_for_file), widget);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
  update(widget);
  return widget;
}
