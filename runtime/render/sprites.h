/* Places an entity's sprite, for drawing and for picking. */
#pragma once
#include "runtime/render/contributor.h"
#include "runtime/render/quad-batches.h"

void kiln_sprite_add_quads(const KilnSprite *sprite, const KilnAttachment *attachment,
                           const KilnDrawList *list, const KilnCameraAxes *axes, KilnQuadBatcher *batcher);

/* Metres along a ray of the view to where it meets a painted part of the sprite, or infinity. Of two sprites
 * that are equally far, the one drawn last comes out a little nearer. */
float kiln_sprite_cast_ray(const KilnSprite *sprite, const KilnAttachment *attachment, const KilnView *view,
                           KilnRay ray, KilnAssets *assets);
