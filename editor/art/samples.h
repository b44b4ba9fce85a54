/* Art that is made on the spot: what previews stand on or are shown on, and what new files start with. */
#pragma once
#include "runtime/render/assets.h"

/* The name of each of these in its folder begins so. No mod has them. */
#define KILN_SAMPLE "kiln-preview/"

/* Supplies a mesh "ball.kmesh", and the skins "base.png", "normal.png", "specular.png", "occlusion.png" and
 * "emissive.png". */
void kiln_samples_supply_ball(KilnAssets *assets);

/* Supplies the ground texture "floor.png": five squares each way. */
void kiln_samples_supply_floor(KilnAssets *assets);

/* The PNG of mottled earth, which repeats without a seam. */
GBytes *kiln_samples_encode_earth(void);
