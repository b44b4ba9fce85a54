/* The designers of art files; see editor/ui/designers.h. */
#pragma once
#include "editor/ui/designers.h"

/* Also for variant files. */
GtkWidget *kiln_actor_designer_new(const KilnDesign *design);

GtkWidget *kiln_material_designer_new(const KilnDesign *design);
GtkWidget *kiln_terrain_type_designer_new(const KilnDesign *design);
GtkWidget *kiln_particle_designer_new(const KilnDesign *design);
GtkWidget *kiln_sprite_designer_new(const KilnDesign *design);
GtkWidget *kiln_tile_set_designer_new(const KilnDesign *design);
GtkWidget *kiln_sound_group_designer_new(const KilnDesign *design);
