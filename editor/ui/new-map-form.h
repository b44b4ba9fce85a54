/* The choices of the New Map dialog. */
#pragma once
#include "editor/project/map-order.h"
#include "editor/ui/heightmap-card.h"

typedef struct {
  KilnMapForm *form;
  KilnVfs *vfs;                /* A snapshot. */
  GPtrArray *biomes, *scripts; /* KilnBiome, and paths, in the order of their lists. */
  char *suggested_name;

  GtkToggleButton *sources[KILN_N_MAP_SOURCES];
  GtkWidget *name, *complaint, *seed;
  GtkWidget *script_card, *script_help, *biome_card, *biome_help, *size_card, *extent;
  GtkDropDown *script, *biome;
  KilnNumberSlider *width, *depth, *tile_size, *hills, *plants;
  KilnHeightmapCard heightmap;
} KilnNewMapForm;

/* Takes `snapshot`. `self` must last as long as its widgets. */
void kiln_new_map_form_init(KilnNewMapForm *self, KilnVfs *snapshot, KilnMapSource source);
void kiln_new_map_form_clear(KilnNewMapForm *self);

/* Fails for a name or a seed that is missing or malformed. */
gboolean kiln_new_map_form_check(const KilnNewMapForm *self, GError **error);
char *kiln_new_map_form_dup_path(const KilnNewMapForm *self);

/* With no `map_path`. Clear it with kiln_map_order_clear(). */
KilnMapOrder kiln_new_map_form_read(const KilnNewMapForm *self);

/* Shows what filling the order found out. */
void kiln_new_map_form_show_outcome(KilnNewMapForm *self, const KilnMapOrder *order);
