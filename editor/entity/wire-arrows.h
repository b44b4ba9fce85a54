/* Connections as arrows in the view of the map. */
#pragma once
#include "editor/tools/toolbox.h"
#include "runtime/game/game.h"

/* 0xRRGGBB, shared with the graph. */
#define KILN_WIRE_COLOUR 0xF08CE0U
#define KILN_LIT_WIRE_COLOUR 0xFFE45CU

/* Whether the user wants them. They are wanted at first. */
gboolean kiln_wire_arrows_are_shown(KilnToolbox *toolbox);
void kiln_wire_arrows_set_shown(KilnToolbox *toolbox, gboolean are_shown);

/* Those of selected entities are bold, and show whatever the user wants. */
void kiln_wire_arrows_draw(KilnToolbox *toolbox, KilnDrawList *list);

/* For a list of the game's scene: the map's connections faintly, and those that have just fired alight. */
void kiln_wire_arrows_draw_played(KilnToolbox *toolbox, KilnGame *game, KilnDrawList *list);

/* An arrow from an entity to a point, while the user chooses where it leads. */
void kiln_wire_arrow_draw_loose(KilnScene *scene, KilnDrawList *list, KilnEntityId source, vec3s end);
