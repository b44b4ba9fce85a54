/* What the user is doing with the game that plays: what is watched, breakpoints, the profile. Besides the
 * session's signals, panes hear "reported" whenever the game has said more about itself. */
#pragma once
#include "editor/live/feed.h"
#include "editor/ui/session.h"

typedef struct {
  KilnInterest interest;
  gboolean is_picking;            /* Clicks in the view pick, instead of going to the game. */
  gboolean has_edited, is_asking; /* The second while the offer to keep changes is open. */
  GArray *last_edits;             /* KilnLiveEdit of the last game that had any, on `last_map`; or NULL. */
  const char *last_map;
  double speed;
  KilnReport *report;   /* The latest, or NULL. */
  KilnProfile *profile; /* Of the ticks since the profiler last took it. */
  KilnProfile *frame_profile;

  GArray *breakpoints; /* KilnOrigin. They outlast the game. */
  gboolean breaks_for_watched_only;
  KilnDebugger *debugger; /* The game's. */
  GArray *stack;          /* KilnStackFrame; NULL unless a script has stopped. */
  guint frame;            /* The one that the user is looking at. */

  KilnFeed *feed;
  GHashTable *logged; /* The game's errors that are in the console already. */
  guint logged_revision;
} KilnLive;

/* Lives as long as the session. */
KilnLive *kiln_live_get(KilnSession *session);

/* For play.c: just before the level's game is made, just after, and each frame. */
void kiln_live_equip(KilnSession *session, KilnLevel *level);
void kiln_live_begin(KilnSession *session);
void kiln_live_update(KilnSession *session, const KilnSimulatorStatus *before, gboolean had_script_stopped);

/* To be asked before the game's status is read. Nothing is updated at a breakpoint, so a stop that came after
 * the reading would be shown with an earlier tick. */
gboolean kiln_live_has_script_stopped(KilnSession *session);

/* The rest do nothing without a game, except that breakpoints can always be set. */

void kiln_live_set_interest(KilnSession *session, KilnInterest interest);
void kiln_live_watch(KilnSession *session, KilnEntityId entity);
void kiln_live_set_speed(KilnSession *session, double speed);
void kiln_live_edit(KilnSession *session, KilnLiveEdit edit);
void kiln_live_go_to(KilnSession *session, guint64 tick);

/* While picking, and at a breakpoint, the pointer is the editor's and this gives TRUE. */
gboolean kiln_live_handle_pointer(KilnSession *session, const KilnPointerEvent *event);

/* Marks the watched entity. */
void kiln_live_draw(KilnSession *session, KilnDrawList *list);

/* Replaces those of one file with `lines` (int). */
void kiln_live_set_breakpoints(KilnSession *session, const char *path, const GArray *lines);
void kiln_live_break_for_watched_only(KilnSession *session, gboolean is_on);
void kiln_live_resume(KilnSession *session, KilnDebugStep step);
void kiln_live_show_frame(KilnSession *session, guint frame);
