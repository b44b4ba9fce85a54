#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"

static const char *const messages[] = {"OwnerChanged", NULL};

static void stream(KilnSnapshot *snapshot, void *component)
{
  kiln_stream_int(snapshot->stream, &((KilnOwnership *)component)->player, 0, KILN_MAX_PLAYERS);
}

const KilnNativeType kiln_ownership_type = {
    .description = {"Ownership", N_("Belongs to a player, and wears that player's colour"), 1,
                    .messages = messages},
    .size = sizeof(KilnOwnership),
    .stream = stream,
};
