#include "editor/ui/live/play-pages.h"

#include "editor/ui/live/debugger-pane.h"
#include "editor/ui/live/keep-dialog.h"
#include "editor/ui/live/live-pane.h"
#include "editor/ui/live/live.h"
#include "editor/ui/live/profiler-pane.h"

/* Lives as long as its stack. */
typedef struct {
  KilnSession *session;
  gboolean shows_play, was_at_breakpoint;
  KilnEntityId watched;
  guint selection_revision;
  GtkWidget *other_page; /* The one to go back to when play starts or stops. */
} Pages;

static gboolean is_for_play(GtkWidget *page)
{
  return g_object_get_data(G_OBJECT(page), "is-for-play") != NULL;
}

static void show_kind(GtkStack *stack, gboolean for_play, gboolean is_shown)
{
  for (GtkWidget *page = gtk_widget_get_first_child(GTK_WIDGET(stack)); page != NULL;
       page = gtk_widget_get_next_sibling(page))
    if (is_for_play(page) == for_play)
      gtk_stack_page_set_visible(gtk_stack_get_page(stack, page), is_shown);
}

static void follow_outliner(Pages *pages)
{
  const KilnSessionState *state = kiln_session_get_state(pages->session);
  guint revision = state->game != NULL ? kiln_stage_get_selection_revision(state->stage) : 0;
  if (state->game != NULL && pages->shows_play && revision != pages->selection_revision &&
      kiln_stage_get_last_selected(state->stage) != 0)
    kiln_live_watch(pages->session, kiln_stage_get_last_selected(state->stage));
  pages->selection_revision = revision;
}

static void update(GtkStack *stack)
{
  Pages *pages = g_object_get_data(G_OBJECT(stack), "play-pages");
  const KilnSessionState *state = kiln_session_get_state(pages->session);
  follow_outliner(pages);
  KilnEntityId watched = kiln_live_get(pages->session)->interest.entity;
  if ((state->game != NULL) != pages->shows_play) {
    GtkWidget *left = gtk_stack_get_visible_child(stack);
    pages->shows_play = state->game != NULL;
    show_kind(stack, pages->shows_play, TRUE);
    gtk_stack_set_visible_child(stack, pages->other_page);
    show_kind(stack, !pages->shows_play, FALSE);
    pages->other_page = left;
  }
  if (pages->shows_play && watched != 0 && watched != pages->watched)
    gtk_stack_set_visible_child_name(stack, "live");
  if (state->is_at_breakpoint && !pages->was_at_breakpoint)
    gtk_stack_set_visible_child_name(stack, "debugger");
  pages->watched = watched;
  pages->was_at_breakpoint = state->is_at_breakpoint;
}

static void offer_to_keep(GtkWidget *stack, KilnSession *session)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  KilnLive *live = kiln_live_get(session);
  if (!live->has_edited || kiln_game_get_map_path(state->game) != state->map_path)
    return;
  g_clear_pointer(&live->last_edits, g_array_unref);
  live->last_edits = kiln_simulator_list_edits(kiln_game_get_simulator(state->game));
  live->last_map = state->map_path;
  kiln_keep_dialog_offer(stack, session);
}

static void add_page(GtkStack *stack, GtkWidget *page, const char *name, const char *title)
{
  g_object_set_data(G_OBJECT(page), "is-for-play", page);
  gtk_stack_page_set_visible(gtk_stack_add_titled(stack, page, name, title), FALSE);
}

void kiln_play_pages_add(KilnSession *session, KilnThumbnails *thumbnails, GtkStack *stack)
{
  Pages *pages = g_new(Pages, 1);
  *pages = (Pages){session, .other_page = kiln_live_pane_new(session, thumbnails)};
  add_page(stack, pages->other_page, "live", _("Live"));
  add_page(stack, kiln_debugger_pane_new(session), "debugger", _("Debugger"));
  add_page(stack, kiln_profiler_pane_new(session), "profiler", _("Profiler"));
  g_object_set_data_full(G_OBJECT(stack), "play-pages", pages, g_free);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), stack, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "game-ending", G_CALLBACK(offer_to_keep), stack, G_CONNECT_SWAPPED);
}
