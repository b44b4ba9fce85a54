#include "runtime/sim/snapshot.h"
#include "runtime/sim/world-private.h"
#include "shared/base/text.h"
#include "shared/formats/actor.h"

#define PHENOTYPE "{phenotype}"

static const KilnField fields[] = {
    {.key = "Actor",
     .type = KILN_FIELD_FILE,
     .folder = KILN_ACTOR_FOLDER,
     .help = N_("The actor that is drawn"),
     .offset = offsetof(KilnVisualActor, actor)},
    {.key = "Selections",
     .type = KILN_FIELD_WORDS,
     .help = N_("Names of variants to show, whatever the seed would pick"),
     .offset = offsetof(KilnVisualActor, selections)},
    {.key = "FoundationActor",
     .type = KILN_FIELD_FILE,
     .folder = KILN_ACTOR_FOLDER,
     .help = N_("The actor that is drawn while it is being built"),
     .offset = offsetof(KilnVisualActor, foundation_actor)},
    {.key = "Foundation",
     .label = N_("Being built"),
     .type = KILN_FIELD_BOOLEAN,
     .is_flag = TRUE,
     .help = N_("Shows the foundation actor"),
     .offset = offsetof(KilnVisualActor, is_foundation)},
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
  kiln_string_replace(filled, PHENOTYPE, count > 0 ? phenotypes[seed % count] : "default");
  return g_intern_string(filled->str);
}

void kiln_visual_actor_set_seed(KilnVisualActor *visual, guint32 seed)
{
  visual->seed = seed;
  if (visual->actor.path != NULL && strstr(visual->actor.path, PHENOTYPE) != NULL)
    visual->actor.path = fill_in_phenotype(visual->actor.path, visual->entity->values, seed);
}

KilnReference kiln_visual_actor_get_actor(const KilnVisualActor *visual)
{
  return visual->is_foundation && visual->foundation_actor.path != NULL ? visual->foundation_actor
                                                                        : visual->actor;
}

void kiln_visual_actor_play(KilnWorld *world, KilnEntity *entity, const char *animation)
{
  KilnVisualActor *visual = kiln_entity_get(world, entity, KILN_VISUAL_ACTOR);
  if (visual == NULL || visual->animation == animation)
    return;
  g_autofree char *lower = g_ascii_strdown(animation, -1);
  visual->animation = g_str_equal(lower, animation) ? animation : g_intern_string(lower);
  kiln_world_mark_changed(world, entity);
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  KilnVisualActor *visual = component;
  visual->seed = visual->entity->id;
  visual->animation = world->tuning.idle_animation;
}

static void stream(KilnSnapshot *snapshot, void *component)
{
  KilnVisualActor *visual = component;
  kiln_stream_u32(snapshot->stream, &visual->seed);
  kiln_stream_word(snapshot->stream, &visual->animation);
}

const KilnNativeType kiln_visual_actor_type = {
    .description = {"VisualActor", N_("Is drawn as an actor"), 1, fields, G_N_ELEMENTS(fields)},
    .size = sizeof(KilnVisualActor),
    .init = init,
    .stream = stream,
};
