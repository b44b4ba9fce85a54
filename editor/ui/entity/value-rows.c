#include "editor/ui/entity/value-rows.h"

#include "editor/ui/asset-picker.h"
#include "editor/ui/entity/token-list.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

/* NULL for any. */
static const char *choose_extensions(const char *folder)
{
  static const struct {
    const char *folder, *extensions;
  } kinds[] = {{"art/meshes/", KILN_MESH_EXTENSIONS},
               {"art/animation/", KILN_CLIP_EXTENSIONS},
               {"art/textures/", KILN_TEXTURE_EXTENSIONS},
               {"art/", ".xml"},
               {"audio/", ".xml"},
               {"maps/", ".xml"},
               {"simulation/ai/", ".lua"}};
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
    if (g_str_has_prefix(folder, kinds[i].folder))
      return kinds[i].extensions;
  return NULL;
}

static void show_asset(GtkWidget *picker, const char *text)
{
  kiln_asset_picker_set_value(KILN_ASSET_PICKER(picker), text);
}

KilnFieldRow *kiln_asset_row_new(KilnSession *session, KilnThumbnails *thumbnails, const KilnField *field,
                                 const char *path)
{
  gboolean is_template = field->subject == KILN_NAMES_TEMPLATE;
  g_autofree char *label =
      field->label != NULL ? g_strdup(_(field->label)) : kiln_field_dup_label(field->key);
  KilnAssetPickerDesc desc = {path, label, is_template ? KILN_TEMPLATE_FOLDER : field->folder,
                              .extensions = is_template ? ".xml" : choose_extensions(field->folder),
                              .omits_extension = is_template};
  GtkWidget *picker = GTK_WIDGET(kiln_asset_picker_new(session, thumbnails, &desc));
  KilnFieldRow *row = kiln_field_row_new_with_editor(field, path, (KilnRowEditor){picker, show_asset});
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(kiln_field_row_enter), row);
  return row;
}

static double get_full_channel(GtkColorChooser *swatch)
{
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(swatch), "full"));
}

static void show_colour(GtkEditable *entry, GtkColorChooser *swatch)
{
  double channels[3], full = get_full_channel(swatch);
  if (kiln_numbers_parse(gtk_editable_get_text(entry), ' ', channels, 3))
    gtk_color_chooser_set_rgba(swatch, &(GdkRGBA){(float)(channels[0] / full), (float)(channels[1] / full),
                                                  (float)(channels[2] / full), 1});
}

static KilnNumberText format_channel(float share, double full)
{
  return kiln_number_format(full > 1 ? round(share * full) : round(share * 1000.0) / 1000);
}

static void on_colour_chosen(GtkColorChooser *swatch, KilnFieldRow *row)
{
  GdkRGBA colour;
  gtk_color_chooser_get_rgba(swatch, &colour);
  double full = get_full_channel(swatch);
  g_autofree char *text =
      g_strjoin(" ", format_channel(colour.red, full).text, format_channel(colour.green, full).text,
                format_channel(colour.blue, full).text, NULL);
  gtk_editable_set_text(GTK_EDITABLE(kiln_field_row_get_editor(row)), text);
  kiln_field_row_flush(row);
}

KilnFieldRow *kiln_colour_row_new(const KilnField *field, const char *path)
{
  KilnField as_text = *field;
  as_text.type = KILN_FIELD_TEXT;
  KilnFieldRow *row = kiln_field_row_new(&as_text, path, NULL);
  g_autofree char *name = g_strconcat("pick-", path, NULL);
  GtkWidget *swatch =
      g_object_new(GTK_TYPE_COLOR_BUTTON, "name", name, "title", _("Choose a Colour"), "modal", TRUE,
                   "show-editor", TRUE, "tooltip-text", _("Choose a colour"), NULL);
  g_object_set_data(G_OBJECT(swatch), "full", GINT_TO_POINTER(field->is_colour ? 1 : (int)field->max));
  g_signal_connect_object(kiln_field_row_get_editor(row), "changed", G_CALLBACK(show_colour), swatch, 0);
  g_signal_connect(swatch, "color-set", G_CALLBACK(on_colour_chosen), row);
  kiln_field_row_add_control(row, kiln_styled(swatch, "player-colour"));
  return row;
}

static void show_tokens(GtkWidget *list, const char *text)
{
  kiln_token_list_set_words(KILN_TOKEN_LIST(list), text);
}

static void flush_tokens(GtkWidget *list)
{
  kiln_token_list_flush(KILN_TOKEN_LIST(list));
}

KilnFieldRow *kiln_token_row_new(const KilnField *field, const char *path, gboolean is_wide)
{
  GtkWidget *list = GTK_WIDGET(kiln_token_list_new(path));
  KilnFieldRow *row =
      kiln_field_row_new_with_editor(field, path, (KilnRowEditor){list, show_tokens, flush_tokens, is_wide});
  g_signal_connect_swapped(list, "edited", G_CALLBACK(kiln_field_row_enter), row);
  return row;
}
