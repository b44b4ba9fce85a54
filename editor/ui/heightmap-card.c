#include "editor/ui/heightmap-card.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/widgets.h"
#include "shared/base/limits.h"

static const KilnField black_field = {"black", N_("Black is"), KILN_FIELD_NUMBER, .unit = N_("m")};
static const KilnField white_field = {"white", N_("White is"), KILN_FIELD_NUMBER, .unit = N_("m")};
static const KilnField raw_width_field = {"raw-width", N_("Raw width"), KILN_FIELD_INTEGER, .unit = N_("px"),
                                          .help = N_("Samples in a row; 0 to work it out")};
static const KilnField raw_depth_field = {"raw-depth", N_("Raw depth"), KILN_FIELD_INTEGER, .unit = N_("px"),
                                          .help = N_("Rows; 0 to work it out")};

static void on_file_changed(KilnHeightmapCard *self)
{
  gboolean is_raw = kiln_heightmap_is_raw(gtk_editable_get_text(GTK_EDITABLE(self->file)));
  kiln_map_form_show_row(self->raw_width, is_raw);
  kiln_map_form_show_row(self->raw_depth, is_raw);
  kiln_map_form_show_row(self->byte_order, is_raw);
  g_signal_emit_by_name(self->form, "changed");
}

static void on_file_chosen(gpointer entry, const char *filename)
{
  g_autofree char *text = g_filename_display_name(filename);
  gtk_editable_set_text(entry, text);
  gtk_editable_set_position(entry, -1);
}

static void browse(GtkWidget *entry)
{
  static const char *const suffixes[] = {"png", "raw", "r16", "r8", NULL};
  g_autofree char *folder = g_path_get_dirname(gtk_editable_get_text(GTK_EDITABLE(entry)));
  kiln_dialog_choose_file(
      entry,
      &(KilnFileQuestion){_("Choose a Heightmap"), _("_Open"), GTK_FILE_CHOOSER_ACTION_OPEN,
                          g_path_is_absolute(folder) ? folder : NULL, NULL, _("Heightmaps"), suffixes},
      on_file_chosen);
}

static void add_file_row(KilnHeightmapCard *self)
{
  GtkWidget *box = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", _("_Browse…"), "use-underline", TRUE, "name", "browse", NULL);
  self->file =
      g_object_new(GTK_TYPE_ENTRY, "name", "heightmap-file", "hexpand", TRUE, "width-chars", 6, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->file), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Heightmap file"), -1);
  g_signal_connect_swapped(self->file, "changed", G_CALLBACK(on_file_changed), self);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(browse), self->file);
  gtk_box_append(GTK_BOX(box), self->file);
  gtk_box_append(GTK_BOX(box), button);
  kiln_map_form_add_row(self->form, _("File"), box);
}

void kiln_heightmap_card_init(KilnHeightmapCard *self, KilnMapForm *form, double black, double white)
{
  const char *const orders[] = {_("Work it out"), _("Little-endian"), _("Big-endian"), NULL};
  self->form = form;
  self->card = kiln_map_form_add_card(form, _("Heightmap"));
  add_file_row(self);
  self->remark = kiln_map_form_add_note(form, "caption dim-label");
  self->question = kiln_map_form_add_note(form, "warning");
  self->smooth = kiln_map_form_add_check(form, _("Smooth the steps"), "smooth");
  self->raw_width = kiln_map_form_add_number(form, &raw_width_field, FALSE);
  self->raw_depth = kiln_map_form_add_number(form, &raw_depth_field, FALSE);
  self->byte_order =
      kiln_map_form_add_choice(form, _("Byte order"), "byte-order", gtk_string_list_new(orders));
  self->black = kiln_map_form_add_number(form, &black_field, FALSE);
  self->white = kiln_map_form_add_number(form, &white_field, FALSE);
  kiln_number_slider_set_value(self->black, black);
  kiln_number_slider_set_value(self->white, white);
  gtk_widget_set_visible(GTK_WIDGET(self->smooth), FALSE);
  on_file_changed(self);
}

static int get_side(KilnNumberSlider *number)
{
  return (int)CLAMP(kiln_number_slider_get_value(number), 0, KILN_MAX_IMAGE_SIDE);
}

KilnHeightmapSource kiln_heightmap_card_dup_source(const KilnHeightmapCard *self)
{
  const char *text = gtk_editable_get_text(GTK_EDITABLE(self->file));
  return (KilnHeightmapSource){*text != '\0' ? g_strdup(text) : NULL, get_side(self->raw_width),
                               get_side(self->raw_depth), gtk_drop_down_get_selected(self->byte_order),
                               gtk_check_button_get_active(self->smooth)};
}

static char *dup_remark(const KilnHeightmapCard *self, const KilnHeightmap *heightmap)
{
  if (heightmap->is_coarse || !kiln_heightmap_is_raw(gtk_editable_get_text(GTK_EDITABLE(self->file))))
    return g_strdup_printf(_("%d × %d samples of %d bits"), heightmap->width, heightmap->depth,
                           heightmap->is_coarse ? 8 : 16);
  return g_strdup_printf(_("%d × %d samples of 16 bits, %s"), heightmap->width, heightmap->depth,
                         heightmap->is_big_endian ? _("big-endian") : _("little-endian"));
}

void kiln_heightmap_card_show_outcome(KilnHeightmapCard *self, const KilnHeightmap *heightmap,
                                      const GError *error)
{
  gboolean is_coarse = heightmap != NULL && heightmap->is_coarse;
  g_autofree char *remark = heightmap != NULL ? dup_remark(self, heightmap) : NULL;
  const char *question = is_coarse ? _("With only 8 bits, slopes come out as steps.") : NULL;
  if (g_error_matches(error, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_SIZE))
    question = _("How wide and how deep is it?");
  if (g_error_matches(error, KILN_HEIGHTMAP_QUESTION, KILN_HEIGHTMAP_NEEDS_BYTE_ORDER))
    question = _("Which byte order does it have? The wrong one looks like noise, or has the wrong height.");
  kiln_label_set_or_hide(self->remark, remark);
  kiln_label_set_or_hide(self->question, question);
  gtk_widget_set_visible(GTK_WIDGET(self->smooth), is_coarse);
}

void kiln_heightmap_explain(KilnMapPreview *preview, const GError *error)
{
  if (error == NULL)
    kiln_map_preview_show_message(preview, "kiln-sculpt-symbolic", _("Choose a Heightmap"),
                                  _("A PNG, or a .raw, .r16 or .r8 file, with north at the top"));
  else if (error->domain == KILN_HEIGHTMAP_QUESTION)
    kiln_map_preview_show_message(preview, "dialog-question-symbolic", _("The File Does Not Say"),
                                  error->message);
  else
    kiln_map_preview_show_message(preview, "dialog-warning-symbolic", _("This Cannot Be Used"),
                                  error->message);
}
