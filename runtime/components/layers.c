/* The layers that an entity starts in. From then on the entity itself holds them. */
#include "runtime/sim/world-private.h"

typedef struct {
  KilnEntity *entity;
  const char *joined, *left;
  double priority;
} Layers;

static const KilnField fields[] = {
    {.key = "Join",
     .type = KILN_FIELD_WORDS,
     .help = N_("Layers to start in, from simulation/layers/"),
     .offset = offsetof(Layers, joined)},
    {.key = "Leave",
     .type = KILN_FIELD_WORDS,
     .help = N_("Sets to stay out of, such as shadows or rays"),
     .offset = offsetof(Layers, left)},
    {.key = "Priority",
     .type = KILN_FIELD_INTEGER,
     .min = -1000000,
     .max = 1000000,
     .help = N_("Within a layer, lower numbers run and are drawn first"),
     .offset = offsetof(Layers, priority)},
};

static void apply(KilnWorld *world, const Layers *layers, const char *names, gboolean joins)
{
  g_auto(GStrv) words = g_strsplit(names, " ", -1);
  for (char **word = words; *word != NULL; word++) {
    int layer = kiln_layers_find(&world->layers, *word);
    if (layer >= 0 && joins)
      kiln_entity_join_layer(world, layers->entity, layer, (int)layers->priority);
    else if (layer >= 0)
      kiln_entity_leave_layer(world, layers->entity, layer);
  }
}

void kiln_layers_component_apply(KilnWorld *world, KilnEntity *entity)
{
  const Layers *layers = kiln_entity_get(world, entity, KILN_LAYERS);
  kiln_entity_join_layer(world, entity, entity->execute_layer, (int)layers->priority);
  kiln_entity_join_layer(world, entity, entity->realize_layer, (int)layers->priority);
  apply(world, layers, layers->left, FALSE);
  apply(world, layers, layers->joined, TRUE);
}

static void init(KilnWorld *world, void *component, const KilnParam *values)
{
  if (values != NULL)
    kiln_layers_component_apply(world, ((Layers *)component)->entity);
}

static void check(const KilnWorld *world, const KilnParam *values)
{
  for (const KilnField *field = fields; field->type == KILN_FIELD_WORDS; field++) {
    g_auto(GStrv) words = g_strsplit(kiln_field_read(field, values, NULL).text, " ", -1);
    for (char **word = words; *word != NULL; word++)
      if (kiln_layers_find(&world->layers, *word) < 0)
        kiln_problems_add(world->desc.problems, KILN_SEVERITY_ERROR,
                          kiln_param_find(values, field->key)->origin, _("there is no layer called %s"),
                          *word);
  }
}

const KilnNativeType kiln_layers_type = {
    .description = {"Layers", N_("Starts in other layers than the usual ones"), 1, fields,
                    G_N_ELEMENTS(fields)},
    .size = sizeof(Layers),
    .init = init,
    .check = check,
};
