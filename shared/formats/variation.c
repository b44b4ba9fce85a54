#include "shared/formats/variation.h"

#include "shared/base/limits.h"

#define AMMUNITION_PREFIX "loaded-"

typedef struct {
  KilnActors *actors;
  KilnProblems *problems;
  guint32 seed;
  GRand *random; /* MT19937, made on first use because seeding it is slow. */
  const char *animation;
  const char *animation_id; /* Of the first part's clip, which props follow. */
  GPtrArray *selected;
  GPtrArray *picked; /* Names picked at random so far. */
  guint visits;
  KilnVariation *result;
} Chooser;

static guint32 draw_below(Chooser *chooser, guint32 limit)
{
  if (limit <= 1)
    return 0;
  if (chooser->random == NULL)
    chooser->random = g_rand_new_with_seed(chooser->seed);

  guint32 bucket = (guint32)((G_GUINT64_CONSTANT(1) << 32) / limit), value;
  do
    value = g_rand_int(chooser->random) / bucket;
  while (value >= limit);
  return value;
}

static const KilnVariant *pick_at_random(Chooser *chooser, const GPtrArray *group)
{
  guint32 total = 0;
  for (guint i = 0; i < group->len; i++)
    total += ((const KilnVariant *)group->pdata[i])->frequency;
  if (total == 0)
    return group->pdata[draw_below(chooser, group->len)];

  gint64 remaining = draw_below(chooser, total);
  for (guint i = 0;; i++) {
    remaining -= ((const KilnVariant *)group->pdata[i])->frequency;
    if (remaining < 0)
      return group->pdata[i];
  }
}

/* The first variant whose name is one of `names`, or -1. */
static int find_named(const GPtrArray *group, const char *const *names, guint n_names)
{
  for (guint i = 0; i < group->len; i++)
    for (guint n = 0; n < n_names; n++)
      if (((const KilnVariant *)group->pdata[i])->name == names[n])
        return (int)i;
  return -1;
}

/* Adds `later` to `list`, first dropping what shares a name with it. Each element starts with its name. */
static void replace_by_name(GArray *list, const GArray *later)
{
  gsize stride = g_array_get_element_size(list);
  for (guint n = 0; n < later->len; n++) {
    const char *name = *(const char **)(later->data + n * stride);
    for (guint i = list->len; i > 0; i--)
      if (*(const char **)(list->data + (i - 1) * stride) == name)
        g_array_remove_index(list, i - 1);
  }
  g_array_append_vals(list, later->data, later->len);
}

static void combine(KilnVariant *sum, const KilnVariant *variant)
{
  if (variant->mesh.path != NULL)
    sum->mesh = variant->mesh;
  if (variant->particles.path != NULL)
    sum->particles = variant->particles;
  if (variant->sprite.path != NULL)
    sum->sprite = variant->sprite;
  if (variant->light.range > 0)
    sum->light = variant->light;
  if (variant->decal.is_set)
    sum->decal = variant->decal;
  if (variant->has_colour)
    sum->colour = variant->colour;
  replace_by_name(sum->textures, variant->textures);
  replace_by_name(sum->props, variant->props);
  replace_by_name(sum->animations, variant->animations);
}

static int compare_props(gconstpointer a, gconstpointer b)
{
  return strcmp(((const KilnActorProp *)a)->point, ((const KilnActorProp *)b)->point);
}

static gboolean may_visit(Chooser *chooser, KilnReference actor, int depth)
{
  if (depth <= KILN_MAX_PROP_DEPTH && ++chooser->visits <= KILN_MAX_ACTOR_PARTS)
    return TRUE;
  kiln_problems_add(chooser->problems, KILN_SEVERITY_ERROR, actor.origin,
                    _("more than %d parts, or props more than %d deep; does this actor carry itself?"),
                    KILN_MAX_ACTOR_PARTS, KILN_MAX_PROP_DEPTH);
  return FALSE;
}

static void pick_names(Chooser *chooser, KilnReference reference, int depth)
{
  const KilnActor *actor =
      may_visit(chooser, reference, depth) ? kiln_actors_get(chooser->actors, reference) : NULL;
  if (actor == NULL)
    return;

  /* An actor's own picks bind its props, but not its own later groups. */
  guint n_inherited = chooser->picked->len;
  g_autoptr(GArray) props = g_array_new(FALSE, FALSE, sizeof(KilnActorProp));
  for (guint i = 0; i < actor->groups->len; i++) {
    const GPtrArray *group = actor->groups->pdata[i];
    int match =
        group->len == 1 ? 0 : find_named(group, (const char *const *)chooser->picked->pdata, n_inherited);
    const KilnVariant *variant = match >= 0 ? group->pdata[match] : pick_at_random(chooser, group);
    if (match < 0)
      g_ptr_array_add(chooser->picked, (gpointer)variant->name);
    replace_by_name(props, variant->props);
  }

  g_array_sort(props, compare_props);
  for (guint i = 0; i < props->len; i++)
    if (g_array_index(props, KilnActorProp, i).actor.path != NULL)
      pick_names(chooser, g_array_index(props, KilnActorProp, i).actor, depth + 1);
}

static guint choose_variant(Chooser *chooser, const GPtrArray *group)
{
  const char *state[] = {g_intern_static_string("alive"), g_intern_static_string("ungarrisoned")};
  int match = find_named(group, &chooser->animation, 1);
  if (match < 0)
    match = find_named(group, (const char *const *)chooser->selected->pdata, chooser->selected->len);
  if (match < 0)
    match = find_named(group, state, G_N_ELEMENTS(state));
  if (match < 0)
    match = find_named(group, (const char *const *)chooser->picked->pdata, chooser->picked->len);
  g_string_append_printf(chooser->result->key, " %d", MAX(match, 0));
  return (guint)MAX(match, 0);
}

/* Among clips of one name: the one with the first part's id, else one by seed and frequency. */
static int find_animation(Chooser *chooser, const GArray *animations, const char *name)
{
  int chosen = -1;
  guint32 total = 0;
  for (guint i = 0; i < animations->len; i++) {
    const KilnActorAnimation *animation = &g_array_index(animations, KilnActorAnimation, i);
    if (animation->name != name)
      continue;
    if (chooser->animation_id != NULL && animation->id == chooser->animation_id && *animation->id != '\0')
      return (int)i;

    guint32 weight = MAX(animation->frequency, 1), scrambled = (chooser->seed + i) * 2654435761U;
    total += weight;
    if (chosen < 0 || (scrambled >> 8) % total < weight)
      chosen = (int)i;
  }
  return chosen;
}

/* An imported model keeps its maker's names, so "walking_a" answers to "walk". Failing a name that starts
 * that way, one with a later word that does will do, as "1h_melee_attack_chop" does for "attack". */
static int find_by_word(const GArray *animations, const char *word)
{
  int chosen = -1;
  for (guint i = 0; word != NULL && *word != '\0' && i < animations->len; i++) {
    const KilnActorAnimation *animation = &g_array_index(animations, KilnActorAnimation, i);
    const char *found = strstr(animation->name, word);
    if (found == NULL || animation->file.path == NULL ||
        !kiln_path_has_extension(animation->file.path, ".kanim"))
      continue;
    if (found == animation->name)
      return (int)i;
    if (chosen < 0 && found[-1] == '_')
      chosen = (int)i;
  }
  return chosen;
}

static KilnActorAnimation choose_animation(Chooser *chooser, const GArray *animations)
{
  int chosen = find_animation(chooser, animations, chooser->animation);
  if (chosen < 0)
    chosen = find_by_word(animations, chooser->animation);
  if (chosen < 0)
    chosen = find_animation(chooser, animations, g_intern_static_string("idle"));
  if (chosen < 0)
    chosen = find_by_word(animations, "idle");
  g_string_append_printf(chooser->result->key, "/%d", chosen);
  return chosen >= 0 ? g_array_index(animations, KilnActorAnimation, chosen) : (KilnActorAnimation){0};
}

static void describe_part(Chooser *chooser, const KilnVariant *sum, KilnPart *part)
{
  part->decal = sum->decal;
  part->colour = sum->colour;
  part->light = sum->light;
  if (!sum->decal.is_set && sum->particles.path != NULL)
    part->particles = sum->particles;
  else if (!sum->decal.is_set && sum->sprite.path != NULL)
    part->sprite = sum->sprite;
  else if (!sum->decal.is_set)
    part->mesh = sum->mesh;

  for (guint i = 0; i < sum->textures->len; i++) {
    const KilnActorTexture *texture = &g_array_index(sum->textures, KilnActorTexture, i);
    KilnMapKind kind = kiln_map_kind_from_name(texture->name);
    if (kind != KILN_N_MAPS)
      part->textures[kind] = texture->file;
  }
  part->animation = choose_animation(chooser, sum->animations);
  if (part->parent < 0)
    chooser->animation_id = part->animation.id;
}

static gboolean is_ammunition(const KilnActorProp *prop)
{
  return prop->point != NULL && g_str_has_prefix(prop->point, AMMUNITION_PREFIX);
}

const char *kiln_prop_get_point(const KilnActorProp *prop)
{
  if (prop->actor.path == NULL || g_str_equal(prop->point, "projectile"))
    return NULL;
  return is_ammunition(prop) ? g_intern_string(prop->point + strlen(AMMUNITION_PREFIX)) : prop->point;
}

static gboolean is_shown(const KilnActorProp *prop, const KilnPart *parent)
{
  if (kiln_prop_get_point(prop) == NULL)
    return FALSE;
  return !is_ammunition(prop) || (parent->animation.file.path != NULL && parent->animation.load >= 0);
}

static void add_part(Chooser *chooser, KilnActorProp attachment, int parent, int depth)
{
  if (!may_visit(chooser, attachment.actor, depth))
    return;

  KilnPart part = {.actor = kiln_actors_get(chooser->actors, attachment.actor),
                   .parent = parent,
                   .attachment = attachment,
                   .is_ammunition = is_ammunition(&attachment)};
  if (part.is_ammunition)
    part.attachment.point = kiln_prop_get_point(&attachment);
  g_autoptr(KilnVariant) sum = kiln_variant_new();
  sum->colour = glms_vec3_one();
  for (guint i = 0; part.actor != NULL && i < part.actor->groups->len; i++) {
    const GPtrArray *group = part.actor->groups->pdata[i];
    guint choice = choose_variant(chooser, group);
    combine(sum, group->pdata[choice]);
    if (parent < 0)
      g_array_append_val(chooser->result->choices, choice);
  }
  describe_part(chooser, sum, &part);

  int index = (int)chooser->result->parts->len;
  g_array_append_val(chooser->result->parts, part);
  gboolean carries_props = part.mesh.path != NULL || part.sprite.path != NULL || part.particles.path != NULL;
  for (guint i = 0; carries_props && i < sum->props->len; i++) {
    KilnActorProp prop = g_array_index(sum->props, KilnActorProp, i);
    if (is_shown(&prop, &part))
      add_part(chooser, prop, index, depth + 1);
  }
}

KilnVariation *kiln_variation_new(KilnActors *actors, KilnReference actor, guint32 seed,
                                  const char *animation, KilnProblems *problems)
{
  return kiln_variation_select(actors, actor, seed, animation, NULL, problems);
}

static GPtrArray *split_selections(const char *selections)
{
  GPtrArray *names = g_ptr_array_new();
  g_autofree char *lower = g_ascii_strdown(selections != NULL ? selections : "", -1);
  g_auto(GStrv) words = g_strsplit(lower, " ", -1);
  for (char **word = words; *word != NULL; word++)
    g_ptr_array_add(names, (gpointer)g_intern_string(*word));
  return names;
}

KilnVariation *kiln_variation_select(KilnActors *actors, KilnReference actor, guint32 seed,
                                     const char *animation, const char *selections, KilnProblems *problems)
{
  g_autoptr(GPtrArray) selected = split_selections(selections);
  KilnVariation *variation = g_new(KilnVariation, 1);
  *variation = (KilnVariation){g_array_new(FALSE, FALSE, sizeof(KilnPart)),
                               g_array_new(FALSE, FALSE, sizeof(guint)), g_string_new(actor.path)};

  g_autoptr(GPtrArray) picked = g_ptr_array_new();
  Chooser chooser = {.actors = actors,
                     .problems = problems,
                     .seed = seed,
                     .animation = animation,
                     .selected = selected,
                     .picked = picked,
                     .result = variation};
  pick_names(&chooser, actor, 0);
  chooser.visits = 0;
  add_part(&chooser, (KilnActorProp){.actor = actor}, -1, 0);
  g_clear_pointer(&chooser.random, g_rand_free);
  return variation;
}

void kiln_variation_free(KilnVariation *variation)
{
  if (variation == NULL)
    return;
  g_array_unref(variation->parts);
  g_array_unref(variation->choices);
  g_string_free(variation->key, TRUE);
  g_free(variation);
}
