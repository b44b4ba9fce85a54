/* Opens levels on a thread, one at a time. Only the one that was last asked for is ever given. */
#pragma once
#include "runtime/game/level.h"

typedef struct KilnLoader KilnLoader;

KilnLoader *kiln_loader_new(void);

/* Waits for the level that is being opened. */
void kiln_loader_free(KilnLoader *loader);

/* The strings of `desc` are interned. */
void kiln_loader_start(KilnLoader *loader, const KilnLevelDesc *desc);

/* TRUE once, when it has ended: with a level, or else with an error. */
gboolean kiln_loader_finish(KilnLoader *loader, gboolean waits, KilnLevel **level, GError **error);
gboolean kiln_loader_is_busy(const KilnLoader *loader);
