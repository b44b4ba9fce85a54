#include "editor/ui/designers.h"

#include "editor/project/manifest.h"
#include "editor/tools/subject.h"
#include "editor/ui/art/art-designers.h"
#include "editor/ui/dialogue/dialogue-designer.h"
#include "editor/ui/entity/template-designer.h"
#include "editor/ui/gui/gui-designers.h"
#include "editor/ui/mods/changes-view.h"
#include "runtime/gui/kit.h"
#include "shared/formats/dialogue.h"

#define ACTOR_HINT                                                                                           \
  N_("Drag orbits · Middle-drag pans · Wheel zooms · Click a point, or drop an actor on it, to attach a " \
     "prop")
#define PARTICLE_HINT                                                                                        \
  N_("Drag orbits · Wheel zooms · On a curve, drag a key, click to add one, or right-click to remove one")

/* The first that fits is taken. */
static const KilnDesigner designers[] = {
    {KILN_TEMPLATE_FOLDER, ".xml", kiln_template_designer_new, kiln_template_designer_dup_source_path,
     KILN_EMPTY_PATCH},
    {KILN_DIALOGUE_FOLDER, ".xml", kiln_dialogue_designer_new,
     .hint = N_(
         "Drag from a card's + to link · Drag pans · Shift+drag selects · Wheel zooms · P plays from here")},
    {"art/actors/", ".xml", kiln_actor_designer_new, .hint = ACTOR_HINT},
    {"art/variants/", ".xml", kiln_actor_designer_new, .hint = ACTOR_HINT},
    {"art/materials/", ".xml", kiln_material_designer_new},
    {"art/terrains/", ".xml", kiln_terrain_type_designer_new},
    {"art/particles/", ".xml", kiln_particle_designer_new, .hint = PARTICLE_HINT},
    {"art/sprites/", ".xml", kiln_sprite_designer_new,
     .hint = N_("Drag over frames to make or change an animation · Shift-drag gives them to the open one")},
    {"art/tiles/", ".xml", kiln_tile_set_designer_new,
     .hint = N_("Drag over frames to make or change a kind: 16 or 47 auto-tile · Shift-drag gives them to "
                "what is open")},
    {"audio/", ".xml", kiln_sound_group_designer_new,
     .hint = N_("Drop sounds from Assets on the list to add them")},
    {KILN_PAGE_FOLDER, ".xml", kiln_page_designer_new,
     .hint = N_("Drag widgets onto the page · Ctrl stops snapping · Esc selects the parent · Wheel zooms")},
    {KILN_STYLE_FOLDER, ".xml", kiln_style_designer_new,
     .hint = N_("Click a sample to edit that state · Wheel zooms")},
    {KILN_MANIFEST, ".json", kiln_changes_view_new, .title = N_("Changes"),
     .hint = N_("Click a change to compare it with the original · Double-click opens its file")},
    {NULL},
};

const KilnDesigner *kiln_designer_find(const char *path)
{
  /* It only gives a folder's ground types their palette groups. */
  if (g_str_has_prefix(path, "art/terrains/") && g_str_has_suffix(path, "/terrains.xml"))
    return NULL;
  for (const KilnDesigner *designer = designers; designer->folder != NULL; designer++)
    if (g_str_has_prefix(path, designer->folder) && kiln_path_has_extension(path, designer->extension))
      return designer;
  return NULL;
}
