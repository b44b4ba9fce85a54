/* The runtime is given a copy of the actor that leaves it no choice. The copy keeps the file's line numbers,
 * and draws as many random numbers, so whatever is not pinned stays as the seed has it. */
#include "editor/art/fitting.h"

#include "editor/art/exhibits.h"
#include "editor/assets/kinds.h"
#include "shared/base/number.h"
#include "shared/xml/xml-edit.h"

#define FOLLOWS_SEED G_MAXUINT /* As the selected variant. */

KilnFitting *kiln_fitting_new(KilnVfs *vfs, const char *path)
{
  KilnFitting *fitting = g_new(KilnFitting, 1);
  *fitting = (KilnFitting){.vfs = kiln_vfs_ref(vfs),
                           .path = g_intern_string(path),
                           .level = KILN_BEST_LEVEL,
                           .seed = 1,
                           .player = 1,
                           .variant = FOLLOWS_SEED,
                           .pins = g_array_new(FALSE, FALSE, sizeof(int)),
                           .worn = g_array_new(FALSE, TRUE, sizeof(int)),
                           .animation_name = g_intern_static_string("idle")};
  if (g_str_has_prefix(path, KILN_VARIANT_FOLDER))
    fitting->host = kiln_actors_find_user(vfs, KILN_VARIANT_FOLDER, path);
  return fitting;
}

void kiln_fitting_free(KilnFitting *fitting)
{
  kiln_exhibit_clear(&fitting->exhibit);
  kiln_actor_outline_free(fitting->outline);
  g_array_unref(fitting->pins);
  g_array_unref(fitting->worn);
  kiln_vfs_unref(fitting->vfs);
  g_free(fitting);
}

const KilnOutlineVariant *kiln_fitting_get_selected(const KilnFitting *fitting)
{
  return kiln_actor_outline_get(fitting->outline, fitting->group, fitting->variant);
}

static const KilnOutlineVariant *get_pinned(const KilnFitting *fitting, guint group)
{
  return kiln_actor_outline_get(fitting->outline, group, (guint)g_array_index(fitting->pins, int, group));
}

static void keep_selection_in_bounds(KilnFitting *fitting)
{
  guint n_groups = fitting->outline->groups->len;
  while (fitting->pins->len < n_groups)
    g_array_append_val(fitting->pins, (int){KILN_BY_SEED});
  g_array_set_size(fitting->pins, n_groups);
  fitting->group = MIN(fitting->group, MAX(n_groups, 1) - 1);

  guint n_variants = kiln_actor_outline_count_variants(fitting->outline, fitting->group);
  if (fitting->variant == FOLLOWS_SEED || n_variants == 0)
    return;
  fitting->variant = MIN(fitting->variant, n_variants - 1);
  g_array_index(fitting->pins, int, fitting->group) = (int)fitting->variant;
}

/* The runtime reads the last level, and of that whatever has no upper bound. */
static void keep_to_level(KilnXml *copy, KilnNode body, guint level)
{
  int quality = kiln_actor_get_quality(copy, level);
  KILN_XML_FOREACH (child, copy, body) {
    KILN_XML_FOREACH (variant, copy, kiln_xml_is(copy, child, "group") ? child : 0)
      kiln_xml_set_attribute(copy, variant, "maxquality",
                             kiln_actor_keeps(copy, variant, quality) ? NULL : "0");
    kiln_xml_set_attribute(copy, child, "maxquality", kiln_actor_keeps(copy, child, quality) ? NULL : "0");
  }
  for (guint count = kiln_actor_count_levels(copy); count > 0 && count - 1 > level; count--) {
    g_autofree char *better = kiln_address_dup_item("actor", count - 1);
    kiln_xml_remove(copy, kiln_address_find(copy, better));
  }
}

static void pin(KilnXml *copy, const GArray *group, const KilnOutlineVariant *pinned)
{
  KilnNode node = kiln_address_find(copy, pinned->address);
  guint total = 0, n_kept = 0;
  for (guint i = 0; i < group->len; i++) {
    const KilnOutlineVariant *variant = &g_array_index(group, KilnOutlineVariant, i);
    total += variant->is_left_out ? 0 : variant->frequency;
    n_kept += !variant->is_left_out;
  }
  KILN_XML_FOREACH (other, copy, kiln_xml_parent(copy, node)) {
    if (other == node)
      continue;
    kiln_xml_set_attribute(copy, other, "name", "(not worn)");
    kiln_xml_set_attribute(copy, other, "frequency", "0");
  }
  kiln_xml_set_attribute(copy, node, "frequency",
                         kiln_number_format(MAX(total > 0 ? total : n_kept, 1)).text);
  kiln_xml_set_attribute(copy, node, "maxquality", NULL);
}

static void add_group(KilnXml *copy, KilnNode body, const char *variant)
{
  g_autofree char *source = g_strconcat("<group>", variant, "</group>", NULL);
  kiln_xml_insert(copy, body, 0, source, NULL);
}

/* Sets `body` to where groups can be added, or 0. A variant file gets an actor to be worn by. */
static KilnXml *copy_actor(KilnFitting *fitting, const KilnXml *xml, KilnNode *body)
{
  gboolean is_variant = fitting->outline->body == NULL;
  g_autoptr(GBytes) bytes = kiln_xml_serialise(xml);
  KilnXml *copy = is_variant ? NULL : kiln_xml_parse(fitting->path, bytes, NULL);
  if (is_variant && fitting->host != NULL)
    copy = kiln_xml_load(fitting->vfs, fitting->host, NULL, NULL);
  if (copy != NULL) {
    fitting->exhibit =
        (KilnExhibit){kiln_vfs_snapshot(fitting->vfs), is_variant ? fitting->host : fitting->path};
  } else {
    fitting->exhibit = kiln_exhibit_new_actor(fitting->vfs, "");
    copy = kiln_xml_load(fitting->exhibit.vfs, fitting->exhibit.actor, NULL, NULL);
  }

  g_autofree char *address = kiln_actor_dup_body(copy, fitting->level);
  *body = kiln_address_find(copy, address);
  keep_to_level(copy, *body, fitting->level);
  if (is_variant && *body != 0) {
    g_autofree char *variant =
        g_markup_printf_escaped("<variant file='%s'/>", fitting->path + strlen(KILN_VARIANT_FOLDER));
    add_group(copy, *body, variant);
  }
  for (guint i = 0; !is_variant && !fitting->is_crowd && i < fitting->pins->len; i++)
    if (get_pinned(fitting, i) != NULL)
      pin(copy, fitting->outline->groups->pdata[i], get_pinned(fitting, i));
  return copy;
}

static void publish(KilnFitting *fitting, const KilnXml *copy)
{
  g_autoptr(GBytes) bytes = kiln_xml_serialise(copy);
  kiln_vfs_set_draft(fitting->exhibit.vfs, fitting->exhibit.actor, bytes);
}

/* The runtime counts only the groups and variants that it keeps. */
static void find_worn(KilnFitting *fitting)
{
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(KilnActors) actors = kiln_actors_new(fitting->exhibit.vfs, ignored);
  g_autoptr(KilnVariation) variation = kiln_variation_new(actors, (KilnReference){fitting->exhibit.actor},
                                                          fitting->seed, fitting->animation_name, ignored);
  g_array_set_size(fitting->worn, fitting->outline->groups->len);
  guint n_read = 0;
  for (guint i = 0; i < fitting->worn->len; i++) {
    const KilnOutlineVariant *pinned = fitting->is_crowd ? NULL : get_pinned(fitting, i);
    guint choice = n_read < variation->choices->len ? g_array_index(variation->choices, guint, n_read) : 0;
    int worn = -1;
    for (guint v = 0, n_kept = 0; v < kiln_actor_outline_count_variants(fitting->outline, i); v++) {
      const KilnOutlineVariant *variant = kiln_actor_outline_get(fitting->outline, i, v);
      if ((!variant->is_left_out || variant == pinned) && n_kept++ == choice)
        worn = (int)v;
    }
    n_read += worn >= 0;
    g_array_index(fitting->worn, int, i) = fitting->outline->body != NULL ? worn : 0;
  }
}

/* The higher the better; 0 for one that cannot be played. */
static guint rate_animation(const KilnFitting *fitting, const KilnOutlineAnimation *animation)
{
  gboolean is_worn = g_array_index(fitting->worn, int, animation->group) == (int)animation->variant;
  gboolean was_asked_for =
      animation->path == fitting->animation_path && animation->group == fitting->animation_group &&
      animation->variant == fitting->animation_variant && animation->index == fitting->animation_index;
  if (was_asked_for && (is_worn || fitting->is_crowd))
    return G_MAXUINT;
  if (!is_worn)
    return 0;

  /* A later group's animation replaces an earlier one's. */
  guint n_groups = fitting->worn->len;
  if (animation->name == fitting->animation_name)
    return 2 + n_groups + animation->group;
  return g_str_equal(animation->name, "idle") ? 2 + animation->group : 1;
}

static void choose_animation(KilnFitting *fitting)
{
  guint best = 0;
  fitting->animation = NULL;
  for (guint i = 0; !fitting->is_at_rest && i < fitting->outline->animations->len; i++) {
    const KilnOutlineAnimation *animation =
        &g_array_index(fitting->outline->animations, KilnOutlineAnimation, i);
    if (rate_animation(fitting, animation) > best) {
      best = rate_animation(fitting, animation);
      fitting->animation = animation;
    }
  }
}

void kiln_fitting_update(KilnFitting *fitting, const KilnXml *xml)
{
  kiln_actor_outline_free(fitting->outline);
  fitting->outline = kiln_actor_outline_new(fitting->vfs, xml, fitting->level);
  keep_selection_in_bounds(fitting);

  kiln_exhibit_clear(&fitting->exhibit);
  KilnNode body;
  g_autoptr(KilnXml) copy = copy_actor(fitting, xml, &body);
  publish(fitting, copy);
  find_worn(fitting);
  if (fitting->variant == FOLLOWS_SEED && fitting->worn->len > 0)
    fitting->variant = (guint)MAX(g_array_index(fitting->worn, int, fitting->group), 0);

  choose_animation(fitting);
  const KilnOutlineAnimation *animation = fitting->animation;
  gboolean has_one_clip =
      animation != NULL && !fitting->is_crowd; /* A crowd's meshes may need other clips. */
  if (body != 0 && (has_one_clip || fitting->is_at_rest)) {
    g_autofree char *variant = g_strconcat("<variant><animations>",
                                           animation != NULL ? animation->source : "<animation name='idle'/>",
                                           "</animations></variant>", NULL);
    add_group(copy, body, variant);
    publish(fitting, copy);
  }
  fitting->exhibit.animation = animation != NULL ? animation->name : NULL;
  fitting->exhibit.seed = fitting->seed;
  fitting->exhibit.player = fitting->player;
  fitting->exhibit.is_crowd = fitting->is_crowd;
}

static void ask_for(KilnFitting *fitting, const KilnOutlineAnimation *animation)
{
  fitting->is_at_rest = FALSE;
  fitting->animation_name = animation->name;
  fitting->animation_path = animation->path;
  fitting->animation_group = animation->group;
  fitting->animation_variant = animation->variant;
  fitting->animation_index = animation->index;
}

void kiln_fitting_select(KilnFitting *fitting, guint group, guint variant)
{
  fitting->group = group;
  fitting->variant = variant;
  const KilnOutlineVariant *selected = kiln_fitting_get_selected(fitting);
  for (guint i = 0; selected != NULL && i < fitting->outline->animations->len; i++) {
    const KilnOutlineAnimation *animation =
        &g_array_index(fitting->outline->animations, KilnOutlineAnimation, i);
    if (animation->group == group && animation->variant == variant &&
        g_ascii_strcasecmp(animation->name, selected->name) == 0) {
      ask_for(fitting, animation);
      return;
    }
  }
}

void kiln_fitting_play(KilnFitting *fitting, const KilnOutlineAnimation *animation)
{
  fitting->is_at_rest = animation == NULL;
  if (animation == NULL)
    return;

  /* Variants that chance never gives belong to some other activity. */
  for (guint i = 0; i < fitting->pins->len; i++)
    if (get_pinned(fitting, i) != NULL && get_pinned(fitting, i)->share == 0)
      g_array_index(fitting->pins, int, i) = KILN_BY_SEED;
  fitting->group = animation->group;
  fitting->variant = animation->variant;
  ask_for(fitting, animation);
}

void kiln_fitting_unpin(KilnFitting *fitting)
{
  g_array_set_size(fitting->pins, 0);
}

void kiln_fitting_reseed(KilnFitting *fitting, guint32 seed)
{
  kiln_fitting_unpin(fitting);
  fitting->seed = seed;
  fitting->variant = FOLLOWS_SEED;
}
