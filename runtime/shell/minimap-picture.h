/* A scene from above, with north up: its ground and tiles, what stands on it, and its fog of war. */
#pragma once
#include "runtime/canvas/pixels.h"
#include "runtime/render/scene.h"

typedef struct KilnMinimapPicture KilnMinimapPicture;

/* For scenes of that scene's terrain. */
KilnMinimapPicture *kiln_minimap_picture_new(const KilnScene *scene);
void kiln_minimap_picture_free(KilnMinimapPicture *picture);

/* Lends the picture as the scene is now. NULL while the ground's textures are loading. */
KilnPixels *kiln_minimap_picture_update(KilnMinimapPicture *picture, KilnScene *scene);
