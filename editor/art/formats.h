/* What each kind of art file can hold. */
#pragma once
#include "editor/art/property.h"
#include "editor/assets/kinds.h"

#define KILN_CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define KILN_PICTURE_FILES KILN_CHOICES(".png", ".dds", ".jpg", ".jpeg", ".tga")

/* Of one variant. The general section is of the actor around it. */
extern const KilnArtSection kiln_variant_sections[];
extern const KilnArtSection kiln_material_sections[];
extern const KilnArtSection kiln_terrain_type_sections[];
extern const KilnArtSection kiln_particle_sections[];
extern const KilnArtSection kiln_sprite_sections[];
extern const KilnArtSection kiln_tile_set_sections[];
extern const KilnArtSection kiln_sound_group_sections[];

/* What sprites and tile sets have in common. */
extern const KilnArtProperty kiln_sheet_properties[];

/* The path from the mod's root of a sound group's sound, counted from 0. */
char *kiln_sound_group_dup_path(const KilnXml *xml, guint index);

/* If `path` is outside the group's folder, that becomes one which holds all its sounds. */
void kiln_sound_group_add(KilnArtEdit edit, const char *path);
