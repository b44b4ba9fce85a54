/* What a page's minimap shows: the game with its camera, or else a map that a script is previewing. */
#pragma once
#include "runtime/canvas/painting.h"
#include "runtime/game/game.h"

typedef struct KilnGameMinimap KilnGameMinimap;

/* Borrows `assets`. */
KilnGameMinimap *kiln_game_minimap_new(KilnAssets *assets);
void kiln_game_minimap_free(KilnGameMinimap *minimap);

/* NULL goes back to the game. */
void kiln_game_minimap_preview(KilnGameMinimap *minimap, const KilnLevelDesc *desc);

/* `game` may be NULL. The map keeps its shape, in the middle of the area. */
void kiln_game_minimap_paint(KilnGameMinimap *minimap, KilnGame *game, KilnPainting *painting, KilnArea area);

/* Whether a picture was missing from those painted since the last call. */
gboolean kiln_game_minimap_take_loading(KilnGameMinimap *minimap);

/* The nearest ground to a pixel. FALSE if nothing has been painted. */
gboolean kiln_game_minimap_find_ground(const KilnGameMinimap *minimap, KilnArea area, vec2s pixel,
                                       float *east, float *north);
