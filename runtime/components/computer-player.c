#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

static const KilnField fields[] = {
    {.key = "Script",
     .type = KILN_FIELD_FILE,
     .folder = KILN_AI_FOLDER,
     .help = N_("The Lua file that plays"),
     .offset = offsetof(KilnComputerPlayer, script)},
    {.key = "Player",
     .type = KILN_FIELD_INTEGER,
     .initial = "2",
     .min = 1,
     .max = KILN_MAX_PLAYERS,
     .help = N_("Whose commands it gives"),
     .offset = offsetof(KilnComputerPlayer, player)},
    {.key = "Interval",
     .type = KILN_FIELD_NUMBER,
     .initial = "1",
     .min = 0,
     .max = 3600,
     .unit = "s",
     .help = N_("Time between its thoughts"),
     .offset = offsetof(KilnComputerPlayer, interval)},
    {.key = "SeesAll",
     .type = KILN_FIELD_BOOLEAN,
     .help = N_("Off, it knows only what its player's Vision shows"),
     .offset = offsetof(KilnComputerPlayer, sees_all)},
};

static void clear(KilnWorld *world, void *component)
{
  kiln_ai_forget(world->ai, component);
}

static void update(KilnWorld *world, void *component, const KilnPosition *position)
{
  kiln_roster_set(world, KILN_ROSTER_THINKING, ((KilnComputerPlayer *)component)->entity, TRUE);
}

static void withdraw(KilnWorld *world, void *component)
{
  kiln_roster_set(world, KILN_ROSTER_THINKING, ((KilnComputerPlayer *)component)->entity, FALSE);
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnComputerPlayer *player = component;
  kiln_stream_u64(snapshot->stream, &player->random_state);
  kiln_stream_boolean(snapshot->stream, &player->has_failed);
  if (snapshot->ai_plain == NULL)
    snapshot->ai_plain =
        kiln_plain_new_for_saving(kiln_ai_get_sandbox(snapshot->world->ai), snapshot->stream);

  g_autoptr(GError) error = NULL;
  if (!kiln_plain_stream(snapshot->ai_plain, &player->self, "self", &error) && error != NULL)
    kiln_world_report(snapshot->world, (KilnOrigin){player->script.path, 0}, "%s",
                      kiln_error_get_text(error));
}

const KilnNativeType kiln_computer_player_type = {
    .description = {"ComputerPlayer",
                    N_("Runs an AI script that watches the game and gives a player's commands"), 1, fields,
                    G_N_ELEMENTS(fields)},
    .size = sizeof(KilnComputerPlayer),
    .clear = clear,
    .update = update,
    .needs_no_position = TRUE,
    .withdraw = withdraw,
    .stream = stream,
};
