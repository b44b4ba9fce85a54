#include "runtime/render/sky.h"

static void add(gpointer self, const KilnContributorContext *context, KilnDrawList *list)
{
  const char *faces[KILN_N_SKY_FACES] = {"/front.dds", "/left.dds", "/back.dds", "/right.dds", "/top.dds"};
  KilnDrawSky *drawn = self;
  KilnReference sky = list->environment.sky;
  *drawn = (KilnDrawSky){0};
  for (int i = 0; sky.path != NULL && i < KILN_N_SKY_FACES; i++)
    drawn->faces[i] = kiln_assets_get(context->desc->assets, KILN_ASSET_TEXTURE,
                                      (KilnReference){kiln_path_intern(sky.path, faces[i]), sky.origin});
  list->parts.sky = list->terrain != NULL ? drawn : NULL;
}

const KilnContributor kiln_sky_contributor = {sizeof(KilnDrawSky), .add = add};
