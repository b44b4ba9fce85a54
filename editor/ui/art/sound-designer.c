#include "editor/art/formats.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/art/art-form.h"
#include "editor/ui/art/speaker.h"
#include "editor/ui/art/waveform-view.h"
#include "editor/ui/asset-picker.h"
#include "editor/ui/widgets.h"

enum {
  VOICE = 1 /* The emitter that everything is played as. */
};

/* These two live as long as their page. */
typedef struct {
  KilnArtPage *page;
  KilnSpeaker speaker;
  GtkWidget *form, *list, *empty, *play, *count, *picker;
  GPtrArray *lines; /* Line; there may be more than there are sounds. */
  guint tick_callback;
} Designer;

typedef struct {
  Designer *designer;
  guint index;
  const char *path; /* Interned. */
  GtkWidget *widget, *play, *title;
  KilnWaveformView *waveform;
} Line;

static void designer_free(gpointer data)
{
  Designer *designer = data;
  g_ptr_array_unref(designer->lines);
  g_free(designer);
}

/* FALSE once all is silent. */
static gboolean show_progress(Designer *designer)
{
  float share = 0;
  KilnAudio *audio = designer->speaker.audio;
  const char *playing = audio != NULL ? kiln_audio_get_playing(audio, VOICE, &share) : NULL;
  for (guint i = 0; i < designer->lines->len; i++) {
    Line *line = designer->lines->pdata[i];
    gboolean is_playing = playing != NULL && line->path == playing;
    kiln_waveform_view_set_progress(line->waveform, is_playing ? share : -1);
    g_object_set(gtk_button_get_child(GTK_BUTTON(line->play)), "icon-name",
                 is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic", NULL);
  }
  return playing != NULL;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Designer *designer = data;
  if (show_progress(designer))
    return G_SOURCE_CONTINUE;
  designer->tick_callback = 0;
  return G_SOURCE_REMOVE;
}

/* Stops what was playing, and follows whatever is started next. */
static KilnAudio *take_voice(Designer *designer)
{
  KilnAudio *audio = kiln_speaker_get_audio(&designer->speaker);
  kiln_audio_play(audio, &(KilnSoundEvent){KILN_SOUND_STOP, VOICE});
  if (designer->tick_callback == 0)
    designer->tick_callback = gtk_widget_add_tick_callback(designer->list, on_tick, designer, NULL);
  return audio;
}

static void play_group(Designer *designer)
{
  const KilnDesign *design = kiln_art_page_get_design(designer->page);
  kiln_session_prepare_command(design->session);
  kiln_audio_play(take_voice(designer), &(KilnSoundEvent){KILN_SOUND_PLAY, VOICE, {design->document->path}});
}

static void play_line(Line *line)
{
  float share;
  KilnAudio *earlier = line->designer->speaker.audio;
  gboolean was_playing = earlier != NULL && kiln_audio_get_playing(earlier, VOICE, &share) == line->path;
  KilnAudio *audio = take_voice(line->designer);
  if (!was_playing)
    kiln_audio_play_file(audio, (KilnReference){line->path}, VOICE);
}

static void fall_silent(Designer *designer)
{
  kiln_speaker_clear(&designer->speaker);
}

static void remove_line(Line *line)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(line->designer->page, _("Remove Sound"), &edit))
    return;
  g_autofree char *item = kiln_address_dup_item("Sound", line->index);
  kiln_address_remove(edit, item);
  kiln_art_page_end_edit(line->designer->page);
}

static gboolean add_sound(Designer *designer, const char *path)
{
  KilnArtEdit edit;
  if (path == NULL || kiln_file_get_kind(path) != KILN_FILE_SOUND ||
      !kiln_art_page_begin_edit(designer->page, _("Add Sound"), &edit))
    return FALSE;
  kiln_sound_group_add(edit, path);
  kiln_art_page_end_edit(designer->page);
  return TRUE;
}

static void on_sound_chosen(Designer *designer, const char *name, KilnAssetPicker *picker)
{
  g_autofree char *path = g_strconcat(KILN_SOUND_FOLDER, name, NULL);
  kiln_asset_picker_set_value(picker, NULL);
  add_sound(designer, path);
}

static gboolean on_drop(Designer *designer, const GValue *value)
{
  return add_sound(designer, kiln_asset_drag_get_path(value));
}

static GtkWidget *new_line_button(Line *line, const char *icon, const char *tooltip, const char *verb,
                                  void (*clicked)(Line *line))
{
  g_autofree char *name = g_strdup_printf("%s-sound-%u", verb, line->index + 1);
  GtkWidget *button = kiln_icon_button_new(icon, tooltip);
  g_object_set(button, "name", name, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), line);
  return button;
}

static void add_line(Designer *designer)
{
  Line *line = g_new(Line, 1);
  *line = (Line){designer, designer->lines->len};
  line->widget = kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10), "card sound-line");
  line->play =
      new_line_button(line, "media-playback-start-symbolic", _("Play It as Recorded"), "play", play_line);
  line->title = kiln_label_new("", "");
  g_object_set(line->title, "width-chars", 20, "max-width-chars", 20, "ellipsize", PANGO_ELLIPSIZE_START,
               NULL);
  line->waveform = kiln_waveform_view_new(kiln_art_page_get_design(designer->page)->session);
  gtk_box_append(GTK_BOX(line->widget), line->play);
  gtk_box_append(GTK_BOX(line->widget), line->title);
  gtk_box_append(GTK_BOX(line->widget), GTK_WIDGET(line->waveform));
  gtk_box_append(GTK_BOX(line->widget),
                 new_line_button(line, "user-trash-symbolic", _("Remove"), "remove", remove_line));
  g_ptr_array_add(designer->lines, line);
  gtk_box_append(GTK_BOX(designer->list), line->widget);
}

static void refresh(Designer *designer)
{
  const KilnXml *xml = kiln_art_page_get_place(designer->page, "").xml;
  guint count = kiln_address_count(xml, "Sound");
  while (designer->lines->len < count)
    add_line(designer);
  for (guint i = 0; i < designer->lines->len; i++) {
    Line *line = designer->lines->pdata[i];
    g_autofree char *path = i < count ? kiln_sound_group_dup_path(xml, i) : NULL;
    line->path = g_intern_string(path);
    gtk_widget_set_visible(line->widget, path != NULL);
    gtk_widget_set_tooltip_text(line->title, path);
    kiln_label_set_or_hide(line->title, path != NULL ? kiln_path_get_name(path) : "");
    kiln_waveform_view_set_path(line->waveform, line->path);
  }
  g_autofree char *summary = g_strdup_printf(_("One of these %u is picked each time"), count);
  gtk_label_set_text(GTK_LABEL(designer->count), count > 1 ? summary : "");
  gtk_widget_set_visible(designer->empty, count == 0);
  gtk_widget_set_sensitive(designer->play, count > 0);
  kiln_art_form_show(designer->form, "", NULL);
}

static GtkWidget *build_bar(Designer *designer, const KilnDesign *design)
{
  designer->play =
      g_object_new(GTK_TYPE_BUTTON, "name", "play-group", "tooltip-text",
                   _("Picks a sound, a volume and a pitch"), "child",
                   g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "audio-volume-high-symbolic", "label",
                                _("Play as the Game Would"), NULL),
                   NULL);
  g_signal_connect_swapped(designer->play, "clicked", G_CALLBACK(play_group), designer);
  designer->count = kiln_label_new("", "dim-label");
  gtk_widget_set_hexpand(designer->count, TRUE);

  KilnAssetPickerDesc desc = {"add-sound",         _("Add a sound"),
                              KILN_SOUND_FOLDER,   .extensions = KILN_SOUND_EXTENSIONS,
                              .is_required = TRUE, .none_label = _("Add a Sound")};
  KilnAssetPicker *picker = kiln_asset_picker_new(design->session, design->thumbnails, &desc);
  designer->picker = gtk_widget_get_first_child(GTK_WIDGET(picker));
  g_object_set(picker, "width-request", 150, "hexpand", FALSE, NULL);
  g_signal_connect_swapped(picker, "chosen", G_CALLBACK(on_sound_chosen), designer);

  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
  gtk_box_append(GTK_BOX(bar), kiln_styled(designer->play, "suggested-action"));
  gtk_box_append(GTK_BOX(bar), designer->count);
  gtk_box_append(GTK_BOX(bar), GTK_WIDGET(picker));
  return bar;
}

GtkWidget *kiln_sound_group_designer_new(const KilnDesign *design)
{
  static const char *const roots[] = {"SoundGroup", NULL};
  Designer *designer = g_new0(Designer, 1);
  designer->page = kiln_art_page_new(design, roots);
  g_object_set_data_full(G_OBJECT(designer->page), "designer", designer, designer_free);
  designer->speaker.project = kiln_art_page_get_project(designer->page);
  designer->lines = g_ptr_array_new_with_free_func(g_free);
  designer->form = kiln_art_form_new(designer->page, kiln_sound_group_sections);
  designer->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  designer->empty =
      g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "audio-x-generic-symbolic", "title", _("No Sounds Yet"),
                   "description", _("Add one above, or drag some here from Assets"), "vexpand", TRUE, NULL);
  gtk_box_append(GTK_BOX(designer->list), kiln_styled(designer->empty, "compact"));

  GtkWidget *main = kiln_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "sound-list");
  gtk_box_append(GTK_BOX(main), build_bar(designer, design));
  gtk_box_append(GTK_BOX(main), kiln_scroller_new(designer->list, GTK_POLICY_NEVER));
  GtkDropTarget *target = kiln_asset_drop_target_new();
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), designer);
  gtk_widget_add_controller(main, GTK_EVENT_CONTROLLER(target));
  kiln_art_page_set_content(designer->page, main, designer->form, designer->picker);

  g_signal_connect_swapped(designer->page, "refresh", G_CALLBACK(refresh), designer);
  g_signal_connect_swapped(designer->list, "unmap", G_CALLBACK(fall_silent), designer);
  return GTK_WIDGET(designer->page);
}
