#include "runtime/sim/world-private.h"
#include "shared/formats/actor.h"

#define PHENOTYPE "{phenotype}"

static const KilnField fields[] = {
    {.key = "Actor",
     .type = KILN_FIELD_FILE,
     .folder = KILN_ACTOR_FOLDER,
     .help = N_("The actor that is drawn"),
     .offset = offsetof(KilnVisualActor, actor)},
    {.key = "VisibleInAtlasOnly",
     .label = N_("Editor only"),
     .type = KILN_FIELD_BOOLEAN,
     .help = N_("Drawn in the editor but not in the game"),
     .offset = offsetof(KilnVisualActor, is_editor_only)},
};

/* A 0 A.D. template can name one actor for each of its phenotypes. */
static const char *fill_in_phenotype(const char *path, const KilnParam *values, guint32 seed)
{
  g_auto(GStrv) phenotypes = g_strsplit(kiln_param_get(values, "Identity/Phenotype", "default"), " ", -1);
  guint count = g_strv_length(phenotypes);
  g_autoptr(GString) filled = g_string_new(path);
  g_string_replace(filled, PHENOTYPE, count > 0 ? phenotypes[seed % count] : "default", 0);
  return g_intern_string(filled->str);
}

static void place(void *component, const KilnParam *values, const KilnPlacement *placement)
{
  KilnVisualActor *visual = component;
  visual->seed = placement->seed;
  visual->animation = g_intern_static_string("idle");
  if (visual->actor.path != NULL && strstr(visual->actor.path, PHENOTYPE) != NULL)
    visual->actor.path = fill_in_phenotype(visual->actor.path, values, visual->seed);
}

void kiln_visual_actor_play(KilnWorld *world, KilnEntityId entity, const char *animation)
{
  KilnVisualActor *visual = kiln_world_get_component(world, entity, KILN_VISUAL_ACTOR);
  if (visual == NULL)
    return;
  g_autofree char *lower = g_ascii_strdown(animation, -1);
  visual->animation = g_intern_string(lower);
  kiln_world_mark_changed(world, entity);
}

static void hash_state(const void *component, KilnHash *hash)
{
  const KilnVisualActor *visual = component;
  kiln_hash_add_integer(hash, visual->seed);
  kiln_hash_add_text(hash, visual->animation);
}

const KilnNativeType kiln_visual_actor_type = {
    .description = {"VisualActor", N_("Is drawn as an actor"), 1, fields, G_N_ELEMENTS(fields)},
    .size = sizeof(KilnVisualActor),
    .place = place,
    .hash_state = hash_state,
};
