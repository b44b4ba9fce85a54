/* What a project holds for the user to choose from: assets to place or paint, and files to open. */
#pragma once
#include "editor/tools/toolbox.h"

/* Names a ground type where a template's name is expected. */
#define KILN_GROUND_PREFIX "ground|"

/* The kinds of asset. */
typedef enum {
  KILN_RACK_ENTITIES,
  KILN_RACK_ACTORS,
  KILN_RACK_GROUND,
  KILN_N_RACKS
} KilnRack;

/* Sorted keys: template names, which for prefabs, actors and ground types have a prefix. */
GPtrArray *kiln_list_assets(KilnVfs *vfs, KilnRack rack);

/* Gives the asset to the tool in hand if that has a use for it, or else takes up the one that places or
 * paints it. */
void kiln_toolbox_take_up(KilnToolbox *toolbox, const char *key);

typedef struct {
  const char *folder, *extension, *icon;
} KilnShelf;

enum {
  KILN_N_SHELVES = 10
};

/* The files that open in a tab, maps first. */
extern const KilnShelf kiln_shelves[KILN_N_SHELVES];
