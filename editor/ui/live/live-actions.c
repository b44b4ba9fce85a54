#include "editor/ui/live/live-actions.h"

#include "editor/ui/live/live.h"
#include "shared/base/number.h"

const double kiln_speeds[] = {0.1, 0.25, 0.5, 1, 2, 4, 8, 0};

char *kiln_speed_dup_label(double speed)
{
  return g_strconcat(kiln_number_format(speed).text, "×", NULL);
}

static void toggle_picking(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_live_get(session)->is_picking = !kiln_live_get(session)->is_picking;
  kiln_session_touch(session);
}

static void set_speed(GSimpleAction *action, GVariant *speed, gpointer session)
{
  kiln_live_set_speed(session, g_variant_get_double(speed));
}

static void change_speed(GSimpleAction *action, GVariant *notches, gpointer session)
{
  int index = 0, last = (int)G_N_ELEMENTS(kiln_speeds) - 2;
  while (index < last && kiln_speeds[index] < kiln_live_get(session)->speed)
    index++;
  kiln_live_set_speed(session, kiln_speeds[CLAMP(index + g_variant_get_int32(notches), 0, last)]);
}

static void step_back(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_live_go_to(session, MAX(kiln_session_get_state(session)->game_status.tick, 1) - 1);
}

static void step_into(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_live_resume(session, KILN_DEBUG_STEP_INTO);
}

static void step_over(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_live_resume(session, KILN_DEBUG_STEP_OVER);
}

static void step_out(GSimpleAction *action, GVariant *parameter, gpointer session)
{
  kiln_live_resume(session, KILN_DEBUG_STEP_OUT);
}

static GSimpleAction *find(GActionMap *actions, const char *name)
{
  return G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name));
}

static void update(KilnSession *session, GActionMap *actions)
{
  const KilnSessionState *state = kiln_session_get_state(session);
  const KilnLive *live = kiln_live_get(session);
  const char *const in_play[] = {"pick", "speed", "change-speed"};
  const char *const at_breakpoint[] = {"step-into", "step-over", "step-out"};
  for (gsize i = 0; i < G_N_ELEMENTS(in_play); i++)
    g_simple_action_set_enabled(find(actions, in_play[i]), state->game != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(at_breakpoint); i++)
    g_simple_action_set_enabled(find(actions, at_breakpoint[i]), state->is_at_breakpoint);
  g_simple_action_set_enabled(find(actions, "step-back"), state->game != NULL && !state->is_at_breakpoint);
  g_simple_action_set_state(find(actions, "pick"), g_variant_new_boolean(live->is_picking));
  g_simple_action_set_state(find(actions, "speed"), g_variant_new_double(live->speed));
}

void kiln_live_actions_install(GActionMap *actions, KilnSession *session)
{
  static const GActionEntry entries[] = {
      {"pick", toggle_picking, NULL, "false"},
      {"speed", set_speed, "d", "1.0"},
      {"change-speed", change_speed, "i"},
      {"step-back", step_back},
      {"step-into", step_into},
      {"step-over", step_over},
      {"step-out", step_out},
  };
  g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), session);
  g_signal_connect_object(session, "changed", G_CALLBACK(update), actions, 0);
  update(session, actions);
}
