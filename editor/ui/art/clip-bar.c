#include "editor/art/actor-edit.h"
#include "editor/ui/art/actor-parts.h"
#include "editor/ui/art/drawing.h"
#include "editor/ui/art/scrubber.h"
#include "editor/ui/art/speaker.h"
#include "editor/ui/list-pane.h"
#include "editor/ui/widgets.h"
#include "shared/base/number.h"

#define SECONDS_AT_THE_END 0.8 /* For which an animation that plays once is held before it starts again. */
#define REST_POSE G_MAXUINT    /* As an item's number. */

/* Lives as long as its box. */
typedef struct {
  KilnActorParts parts;
  KilnPreview *preview;
  KilnSpeaker speaker;
  GtkWidget *box, *play, *choice, *time, *add_event, *open_file;
  KilnScrubber *scrubber;
  gboolean is_paused;
  const char *played; /* The interned name of the animation that the clock was started for. */

  /* Of the model; 0 while it has no clip. */
  double period;
  guint n_frames;
  gboolean plays_once;
} Bar;

static gboolean is_own(const Bar *bar)
{
  const KilnFitting *fitting = bar->parts.fitting;
  return fitting->animation != NULL && fitting->animation->path == fitting->path;
}

static double get_playhead(const Bar *bar)
{
  double plays = bar->period > 0 ? kiln_preview_get_seconds(bar->preview) / bar->period : 0;
  return bar->plays_once ? fmin(plays, 1) : fmod(plays, 1);
}

static void draw_time(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
  const Bar *bar = data;
  g_autofree char *text = g_strdup_printf(_("%.2f / %.2f s"), get_playhead(bar) * bar->period, bar->period);
  kiln_drawing_use_ink(bar->time, cairo, bar->period > 0 ? 0.6 : 0);
  kiln_drawing_write(bar->time, cairo, text, width, height - 21, 1);
}

/* The time is drawn, since a label would have the window laid out anew for each frame. */
static void show_playhead(Bar *bar)
{
  kiln_scrubber_set_playhead(bar->scrubber, get_playhead(bar), bar->n_frames);
  gtk_widget_queue_draw(bar->time);
}

static void set_paused(Bar *bar, gboolean is_paused)
{
  bar->is_paused = is_paused;
  gtk_button_set_icon_name(GTK_BUTTON(bar->play),
                           is_paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
  gtk_widget_set_tooltip_text(bar->play, is_paused ? _("Play the Animation") : _("Pause the Animation"));
  kiln_preview_set_running(bar->preview, !is_paused && kiln_art_view_is_lively(bar->parts.view));
}

static void toggle_playing(Bar *bar)
{
  set_paused(bar, !bar->is_paused);
}

static void sound_events(Bar *bar)
{
  KilnScene *scene = kiln_showroom_get_scene(kiln_art_view_get_showroom(bar->parts.view));
  GArray *events = kiln_scene_get_events(scene);
  for (guint i = 0; i < events->len; i++) {
    const KilnAnimationEvent *event = &g_array_index(events, KilnAnimationEvent, i);
    if (event->sound.path != NULL && event->entity == KILN_FIRST_EXHIBIT)
      kiln_audio_play(kiln_speaker_get_audio(&bar->speaker), &(KilnSoundEvent){.group = event->sound});
  }
  g_array_set_size(events, 0);
}

static void advance(Bar *bar)
{
  if (bar->plays_once && kiln_preview_get_seconds(bar->preview) > bar->period + SECONDS_AT_THE_END)
    kiln_preview_set_seconds(bar->preview, 0);
  sound_events(bar);
  show_playhead(bar);
}

static void fall_silent(Bar *bar)
{
  kiln_speaker_clear(&bar->speaker);
}

/* A change of speed leaves the playhead where it is. */
static void on_loaded(Bar *bar)
{
  KilnInspection inspection;
  if (!kiln_art_view_inspect(bar->parts.view, 0, &inspection))
    return;
  const KilnModel *model = inspection.model;
  const KilnOutlineAnimation *animation = bar->parts.fitting->animation;
  const char *name = animation != NULL ? animation->name : NULL;
  if (name != bar->played || (bar->period > 0 && model->period != bar->period))
    kiln_preview_set_seconds(bar->preview, name == bar->played ? get_playhead(bar) * model->period : 0);
  bar->played = name;
  bar->period = model->period;
  bar->plays_once = model->plays_once;
  bar->n_frames = 0;
  for (guint i = 0; i < model->n_parts && bar->n_frames == 0; i++)
    bar->n_frames = model->parts[i].clip != NULL ? model->parts[i].clip->n_frames : 0;
  gtk_widget_set_sensitive(bar->play, kiln_art_view_is_lively(bar->parts.view));
  set_paused(bar, bar->is_paused);
  show_playhead(bar);
}

static void on_scrubbed(Bar *bar, double at)
{
  const double just_before_the_end = 0.9999;
  set_paused(bar, TRUE);
  kiln_preview_set_seconds(bar->preview, fmin(at, just_before_the_end) * bar->period);
  show_playhead(bar);
}

/* `event` is −1 for none. */
static void open_in_form(Bar *bar, const KilnOutlineAnimation *animation, int event)
{
  KilnItemList *list = kiln_art_form_get_list(bar->parts.form, "animations");
  gboolean is_listed = animation != NULL && animation->path == bar->parts.fitting->path;
  kiln_item_list_open(list, is_listed ? (int)animation->index : -1);
  kiln_item_list_open(kiln_item_list_get_inner(list), event);
  kiln_fitting_play(bar->parts.fitting, animation);
  kiln_art_page_refresh(bar->parts.page);
  kiln_item_list_reveal(event >= 0 ? kiln_item_list_get_inner(list) : list);
}

static void on_marker_chosen(Bar *bar, int index)
{
  const KilnOutlineAnimation *animation = bar->parts.fitting->animation;
  if (is_own(bar))
    open_in_form(bar, animation, g_array_index(animation->markers, KilnOutlineMarker, index).event);
}

static void on_marker_moved(Bar *bar, int index, double at)
{
  KilnArtEdit edit;
  if (!is_own(bar) || !kiln_art_page_begin_edit(bar->parts.page, _("Move Event"), &edit))
    return;
  const GArray *markers = bar->parts.fitting->animation->markers;
  kiln_address_write(edit, g_array_index(markers, KilnOutlineMarker, index).address,
                     kiln_number_format(at).text);
  kiln_art_page_end_edit(bar->parts.page);
}

static void add_event(Bar *bar)
{
  KilnArtEdit edit;
  if (!kiln_art_page_begin_edit(bar->parts.page, _("Add Event"), &edit))
    return;
  const KilnOutlineAnimation *animation = bar->parts.fitting->animation;
  guint event = kiln_animation_add_event(edit, animation->address, round(get_playhead(bar) * 100) / 100);
  kiln_art_page_end_edit(bar->parts.page);
  open_in_form(bar, animation, (int)event);
}

static void open_file(Bar *bar)
{
  kiln_session_open(kiln_art_page_get_design(bar->parts.page)->session, bar->parts.fitting->animation->path,
                    0);
}

static void on_animation_chosen(Bar *bar, KilnItem *item)
{
  const GArray *animations = bar->parts.fitting->outline->animations;
  bar->is_paused = FALSE;
  open_in_form(bar,
               item->number < animations->len ? &g_array_index(animations, KilnOutlineAnimation, item->number)
                                              : NULL,
               -1);
}

static void list_animations(GtkMenuButton *button, gpointer data)
{
  Bar *bar = data;
  const GArray *animations = bar->parts.fitting->outline->animations;
  g_autoptr(GPtrArray) items = kiln_items_new();
  for (guint i = 0; i < animations->len; i++) {
    const KilnOutlineAnimation *animation = &g_array_index(animations, KilnOutlineAnimation, i);
    g_autofree char *clip = kiln_path_dup_stem(animation->clip);
    kiln_items_add(items, animation->name, g_ascii_strcasecmp(clip, animation->name) != 0 ? clip : NULL, NULL,
                   i);
  }
  kiln_items_add(items, _("Rest pose"), NULL, NULL, REST_POSE);

  KilnListPane *list = kiln_list_pane_new((KilnListStyle){"animation-search", ""});
  kiln_list_pane_set_items(list, items, _("Search animations"));
  kiln_list_pane_drop_from(list, button, 320, MIN(60 + 28 * (int)items->len, 340));
  g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_animation_chosen), bar);
}

static void on_item_opened(Bar *bar, int index)
{
  KilnFitting *fitting = bar->parts.fitting;
  kiln_art_page_refresh(bar->parts.page);
  for (guint i = 0; i < fitting->outline->animations->len; i++) {
    const KilnOutlineAnimation *animation =
        &g_array_index(fitting->outline->animations, KilnOutlineAnimation, i);
    if (animation->path == fitting->path && animation->group == fitting->group &&
        animation->variant == fitting->variant && (int)animation->index == index) {
      open_in_form(bar, animation, -1);
      return;
    }
  }
}

void kiln_clip_bar_show(GtkWidget *box)
{
  Bar *bar = g_object_get_data(G_OBJECT(box), "bar");
  const KilnFitting *fitting = bar->parts.fitting;
  const KilnOutlineAnimation *animation = fitting->animation;
  gtk_widget_set_visible(box, fitting->outline->animations->len > 0);
  kiln_label_set_or_hide(gtk_menu_button_get_child(GTK_MENU_BUTTON(bar->choice)),
                         animation != NULL ? animation->name : _("Rest pose"));
  kiln_scrubber_set_markers(bar->scrubber, animation != NULL ? animation->markers : NULL, is_own(bar));
  gtk_widget_set_sensitive(GTK_WIDGET(bar->scrubber), animation != NULL);

  gboolean is_borrowed = animation != NULL && !is_own(bar);
  g_autofree char *tooltip = is_borrowed ? g_strdup_printf(_("Edit It in %s"), animation->path) : NULL;
  gtk_widget_set_visible(bar->open_file, is_borrowed);
  gtk_widget_set_tooltip_text(bar->open_file, tooltip);
  gtk_widget_set_visible(bar->add_event, !is_borrowed);
  gtk_widget_set_sensitive(bar->add_event, animation != NULL);
}

static GtkWidget *add_button(Bar *bar, const char *name, const char *icon, const char *tooltip,
                             void (*clicked)(Bar *bar))
{
  GtkWidget *button = kiln_icon_button_new(icon, tooltip);
  g_object_set(button, "name", name, "valign", GTK_ALIGN_END, NULL);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), bar);
  gtk_box_append(GTK_BOX(bar->box), button);
  return button;
}

static void add_scrubber(Bar *bar)
{
  bar->scrubber = kiln_scrubber_new();
  kiln_art_page_watch_gestures(bar->parts.page, GTK_WIDGET(bar->scrubber));
  g_signal_connect_swapped(bar->scrubber, "scrubbed", G_CALLBACK(on_scrubbed), bar);
  g_signal_connect_swapped(bar->scrubber, "marker-chosen", G_CALLBACK(on_marker_chosen), bar);
  g_signal_connect_swapped(bar->scrubber, "marker-moved", G_CALLBACK(on_marker_moved), bar);
  gtk_box_append(GTK_BOX(bar->box), GTK_WIDGET(bar->scrubber));
  bar->time = kiln_styled(g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 78, NULL), "numeric");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar->time), draw_time, bar, NULL);
  gtk_box_append(GTK_BOX(bar->box), bar->time);
}

GtkWidget *kiln_clip_bar_new(const KilnActorParts *parts)
{
  Bar *bar = g_new(Bar, 1);
  *bar = (Bar){*parts,
               kiln_art_view_get_preview(parts->view),
               {kiln_art_page_get_project(parts->page)},
               kiln_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "clip-bar")};
  g_object_set_data_full(G_OBJECT(parts->page), "clip-bar", bar, g_free);
  g_object_set_data(G_OBJECT(bar->box), "bar", bar);

  bar->play = add_button(bar, "play-animation", "media-playback-pause-symbolic", _("Pause the Animation"),
                         toggle_playing);
  GtkWidget *title = kiln_label_new("", "");
  g_object_set(title, "width-chars", 13, "max-width-chars", 13, NULL);
  bar->choice = g_object_new(GTK_TYPE_MENU_BUTTON, "name", "animation-choice", "child", title, "valign",
                             GTK_ALIGN_END, "always-show-arrow", TRUE, "direction", GTK_ARROW_UP,
                             "tooltip-text", _("Choose an Animation"), NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(bar->choice), list_animations, bar, NULL);
  gtk_box_append(GTK_BOX(bar->box), bar->choice);
  add_scrubber(bar);
  bar->add_event =
      add_button(bar, "add-event", "kiln-event-symbolic", _("Add an Event at This Moment"), add_event);
  bar->open_file = add_button(bar, "open-animation-file", "document-edit-symbolic", "", open_file);

  g_signal_connect_swapped(bar->preview, "advance", G_CALLBACK(advance), bar);
  g_signal_connect_swapped(bar->preview, "unmap", G_CALLBACK(fall_silent), bar);
  g_signal_connect_swapped(parts->view, "loaded", G_CALLBACK(on_loaded), bar);
  g_signal_connect_swapped(kiln_art_form_get_list(parts->form, "animations"), "opened",
                           G_CALLBACK(on_item_opened), bar);
  return bar->box;
}
