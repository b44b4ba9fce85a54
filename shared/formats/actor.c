#include "shared/formats/actor.h"

#include "shared/base/limits.h"
#include "shared/base/number.h"

enum {
  BEST_QUALITY = 255,
  MAX_FREQUENCY = 1000000,
  MAX_PROP_SCALE = 100
};

/* A file is read once, whether or not that worked. */
typedef struct {
  KilnActor *actor;
  KilnVariant *variant;
  KilnMaterial *material;
  GError *error;
} Loaded;

struct KilnActors {
  KilnVfs *vfs;
  KilnProblems *problems;
  GHashTable *files; /* Interned path to Loaded. */
  GPtrArray *event_lists;
  KilnFlatArt *flat_art;
  KilnMaterial default_material;
  int depth; /* Of files being read on behalf of others. */
};

typedef void (*LoadFunction)(KilnActors *actors, const char *path, Loaded *loaded);

KilnVariant *kiln_variant_new(void)
{
  KilnVariant *variant = g_new0(KilnVariant, 1);
  variant->name = g_intern_static_string("");
  variant->textures = g_array_new(FALSE, FALSE, sizeof(KilnActorTexture));
  variant->props = g_array_new(FALSE, FALSE, sizeof(KilnActorProp));
  variant->animations = g_array_new(FALSE, FALSE, sizeof(KilnActorAnimation));
  return variant;
}

void kiln_variant_free(KilnVariant *variant)
{
  if (variant == NULL)
    return;
  g_array_unref(variant->textures);
  g_array_unref(variant->props);
  g_array_unref(variant->animations);
  g_free(variant);
}

static KilnVariant *variant_copy(const KilnVariant *variant)
{
  KilnVariant *copy = g_memdup2(variant, sizeof *variant);
  copy->textures = g_array_copy(variant->textures);
  copy->props = g_array_copy(variant->props);
  copy->animations = g_array_copy(variant->animations);
  return copy;
}

static void loaded_free(gpointer data)
{
  Loaded *loaded = data;
  if (loaded->actor != NULL)
    g_ptr_array_unref(loaded->actor->groups);
  g_free(loaded->actor);
  g_free(loaded->material);
  kiln_variant_free(loaded->variant);
  g_clear_error(&loaded->error);
  g_free(loaded);
}

KilnActors *kiln_actors_new(KilnVfs *vfs, KilnProblems *problems)
{
  KilnActors *actors = g_new0(KilnActors, 1);
  actors->vfs = kiln_vfs_ref(vfs);
  actors->problems = kiln_problems_ref(problems);
  actors->files = g_hash_table_new_full(NULL, NULL, NULL, loaded_free);
  actors->event_lists = g_ptr_array_new_with_free_func(g_free);
  actors->default_material = kiln_material_default();
  actors->flat_art = kiln_flat_art_new(vfs, problems);
  return actors;
}

KilnFlatArt *kiln_actors_get_flat_art(KilnActors *actors)
{
  return actors->flat_art;
}

void kiln_actors_free(KilnActors *actors)
{
  if (actors == NULL)
    return;
  kiln_flat_art_free(actors->flat_art);
  g_hash_table_unref(actors->files);
  g_ptr_array_unref(actors->event_lists);
  kiln_problems_unref(actors->problems);
  kiln_vfs_unref(actors->vfs);
  g_free(actors);
}

static const Loaded *get_file(KilnActors *actors, KilnReference reference, LoadFunction load)
{
  Loaded *loaded = g_hash_table_lookup(actors->files, reference.path);
  if (loaded == NULL) {
    loaded = g_new0(Loaded, 1);
    g_hash_table_insert(actors->files, (gpointer)reference.path, loaded);
    actors->depth++;
    if (actors->depth > KILN_MAX_VARIANT_CHAIN)
      kiln_fail(&loaded->error, reference.path, 0, _("more than %d files include one another"),
                KILN_MAX_VARIANT_CHAIN);
    else
      load(actors, reference.path, loaded);
    actors->depth--;
  }
  if (loaded->error != NULL)
    kiln_problems_add_error(actors->problems, loaded->error, reference.origin);
  return loaded;
}

static const char *intern_attribute(const KilnXml *xml, KilnNode node, const char *name)
{
  const char *value = kiln_xml_attribute(xml, node, name);
  return g_intern_string(value != NULL ? value : "");
}

static const char *intern_lower_name(const KilnXml *xml, KilnNode node)
{
  g_autofree char *lower = g_ascii_strdown(intern_attribute(xml, node, "name"), -1);
  return g_intern_string(lower);
}

static float read_float(KilnActors *actors, const KilnXml *xml, KilnNode node, const char *attribute)
{
  return (float)kiln_xml_number(xml, node, attribute, 0, actors->problems);
}

static guint read_frequency(KilnActors *actors, const KilnXml *xml, KilnNode node)
{
  float frequency = read_float(actors, xml, node, "frequency");
  return (guint)CLAMP(frequency, 0, MAX_FREQUENCY);
}

/* Only the best level is read, which any upper bound excludes and no lower bound does. */
static gboolean suits_quality(const KilnXml *xml, KilnNode node)
{
  return kiln_xml_attribute(xml, node, "maxquality") == NULL ||
         kiln_xml_number(xml, node, "maxquality", 0, NULL) > BEST_QUALITY;
}

static float read_limited(KilnActors *actors, const KilnXml *xml, KilnNode node, const char *attribute,
                          float fallback, float max)
{
  double value = kiln_xml_number(xml, node, attribute, fallback, actors->problems);
  if (value == fallback || (value >= 0 && value <= max))
    return (float)value;
  kiln_problems_add(actors->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, node),
                    _("%s must be from 0 to %g"), attribute, max);
  return (float)CLAMP(value, 0, max);
}

/* Pyrogenesis's three moments are attributes, and become events of the same names. */
static void read_events(KilnActors *actors, const KilnXml *xml, KilnNode node, KilnActorAnimation *animation)
{
  const char *const attributes[] = {"load", "event", "sound"};
  float moments[G_N_ELEMENTS(attributes)];
  GArray *events = g_array_new(FALSE, FALSE, sizeof(KilnActorEvent));
  for (gsize i = 0; i < G_N_ELEMENTS(attributes); i++) {
    moments[i] = (float)fmin(kiln_xml_number(xml, node, attributes[i], -1, actors->problems), 1);
    if (moments[i] >= 0)
      g_array_append_val(events, ((KilnActorEvent){g_intern_static_string(attributes[i]), moments[i]}));
  }
  KILN_XML_FOREACH (child, xml, node) {
    if (!kiln_xml_is(xml, child, "event"))
      continue;
    KilnActorEvent event = {intern_attribute(xml, child, "name"),
                            read_limited(actors, xml, child, "at", 0, 1),
                            kiln_xml_reference(xml, child, "sound", "audio/")};
    g_array_append_val(events, event);
  }
  animation->load = moments[0];
  animation->release = moments[1];
  animation->n_events = events->len;
  animation->events = (KilnActorEvent *)g_array_free(events, FALSE);
  g_ptr_array_add(actors->event_lists, (gpointer)animation->events);
}

static gboolean plays_once(KilnActors *actors, const KilnXml *xml, KilnNode node)
{
  const char *text = kiln_xml_attribute(xml, node, "loop");
  gboolean loops = !g_str_equal(intern_lower_name(xml, node), "death");
  if (text != NULL && !kiln_boolean_parse(text, &loops))
    kiln_problems_add(actors->problems, KILN_SEVERITY_ERROR, kiln_xml_origin(xml, node),
                      _("loop must be true or false"));
  return !loops;
}

static void read_list_item(KilnActors *actors, const KilnXml *xml, KilnNode node, KilnVariant *variant)
{
  if (kiln_xml_is(xml, node, "texture")) {
    KilnActorTexture texture = {intern_attribute(xml, node, "name"),
                                kiln_xml_reference(xml, node, "file", "art/textures/skins/")};
    g_array_append_val(variant->textures, texture);
  } else if (kiln_xml_is(xml, node, "prop")) {
    KilnActorProp prop = {
        .point = intern_attribute(xml, node, "attachpoint"),
        .actor = kiln_xml_reference(xml, node, "actor", KILN_ACTOR_FOLDER),
        .min_height = read_float(actors, xml, node, "minheight"),
        .max_height = read_float(actors, xml, node, "maxheight"),
        .offset = kiln_vec3(read_float(actors, xml, node, "x"), read_float(actors, xml, node, "y"),
                            read_float(actors, xml, node, "z")),
        .angle = glm_rad(read_float(actors, xml, node, "angle")),
        .scale = read_limited(actors, xml, node, "scale", 1, MAX_PROP_SCALE),
    };
    g_array_append_val(variant->props, prop);
  } else if (kiln_xml_is(xml, node, "animation")) {
    float percent = read_float(actors, xml, node, "speed");
    KilnActorAnimation animation = {
        .name = intern_lower_name(xml, node),
        .id = intern_attribute(xml, node, "id"),
        .file = kiln_xml_reference(xml, node, "file", "art/animation/"),
        .speed = percent > 0 ? percent / 100 : 1,
        .frequency = read_frequency(actors, xml, node),
        .plays_once = plays_once(actors, xml, node),
    };
    read_events(actors, xml, node, &animation);
    g_array_append_val(variant->animations, animation);
  }
}

static gboolean parse_colour(KilnActors *actors, const char *text, KilnOrigin origin, vec3s *colour)
{
  double rgb[3];
  if (!kiln_numbers_parse(text, ' ', rgb, 3)) {
    kiln_problems_add(actors->problems, KILN_SEVERITY_WARNING, origin,
                      _("a colour is three numbers from 0 to 255"));
    return FALSE;
  }
  for (int i = 0; i < 3; i++)
    colour->raw[i] = (float)CLAMP(rgb[i], 0, 255) / 255;
  return TRUE;
}

static KilnLight read_light(KilnActors *actors, const KilnXml *xml, KilnNode node)
{
  KilnLight light = {
      .range = read_limited(actors, xml, node, "range", 10, KILN_MAX_LIGHT_RANGE),
      .intensity = read_limited(actors, xml, node, "intensity", 1, KILN_MAX_LIGHT_INTENSITY),
      .flicker = read_limited(actors, xml, node, "flicker", 0, 1),
      .colour = glms_vec3_one(),
      .offset = kiln_vec3(read_float(actors, xml, node, "x"), read_float(actors, xml, node, "y"),
                          read_float(actors, xml, node, "z")),
  };
  const char *colour = kiln_xml_attribute(xml, node, "color");
  if (colour != NULL)
    parse_colour(actors, colour, kiln_xml_origin(xml, node), &light.colour);
  return light;
}

/* A misspelt element would otherwise only show as something that is not drawn. */
static void warn_of_unknown(KilnActors *actors, const KilnXml *xml, KilnNode node, const char *parent)
{
  kiln_problems_add(actors->problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, node),
                    _("<%s> means nothing in <%s>"), kiln_xml_name(xml, node), parent);
}

static void read_variant_child(KilnActors *actors, const KilnXml *xml, KilnNode node, KilnVariant *variant)
{
  if (kiln_xml_is(xml, node, "mesh")) {
    variant->mesh = kiln_xml_reference(xml, node, NULL, "art/meshes/");
  } else if (kiln_xml_is(xml, node, "particles")) {
    variant->particles = kiln_xml_reference(xml, node, "file", KILN_PARTICLES_FOLDER);
  } else if (kiln_xml_is(xml, node, "color")) {
    variant->has_colour =
        parse_colour(actors, kiln_xml_text(xml, node), kiln_xml_origin(xml, node), &variant->colour);
  } else if (kiln_xml_is(xml, node, "sprite")) {
    variant->sprite = kiln_xml_reference(xml, node, "file", KILN_SPRITE_FOLDER);
  } else if (kiln_xml_is(xml, node, "light")) {
    variant->light = read_light(actors, xml, node);
  } else if (kiln_xml_is(xml, node, "decal")) {
    variant->decal = (KilnDecal){
        .is_set = TRUE,
        .width = read_float(actors, xml, node, "width"),
        .depth = read_float(actors, xml, node, "depth"),
        .offset_x = read_float(actors, xml, node, "offsetx"),
        .offset_z = read_float(actors, xml, node, "offsetz"),
        .angle = glm_rad(read_float(actors, xml, node, "angle")),
        .lifetime = read_limited(actors, xml, node, "lifetime", 0, KILN_MAX_DECAL_LIFETIME),
    };
  } else {
    if (!kiln_xml_is(xml, node, "textures") && !kiln_xml_is(xml, node, "props") &&
        !kiln_xml_is(xml, node, "animations"))
      warn_of_unknown(actors, xml, node, "variant");
    KILN_XML_FOREACH (item, xml, node)
      read_list_item(actors, xml, item, variant);
  }
}

static void load_variant_file(KilnActors *actors, const char *path, Loaded *loaded);

static KilnVariant *read_variant(KilnActors *actors, const KilnXml *xml, KilnNode node)
{
  KilnReference base_file = kiln_xml_reference(xml, node, "file", "art/variants/");
  const Loaded *base = base_file.path != NULL ? get_file(actors, base_file, load_variant_file) : NULL;
  if (base != NULL && base->variant == NULL && base->error == NULL)
    kiln_problems_add(actors->problems, KILN_SEVERITY_ERROR, base_file.origin, _("%s includes itself"),
                      base_file.path);

  KilnVariant *variant =
      base != NULL && base->variant != NULL ? variant_copy(base->variant) : kiln_variant_new();
  if (kiln_xml_attribute(xml, node, "name") != NULL)
    variant->name = intern_lower_name(xml, node);
  if (kiln_xml_attribute(xml, node, "frequency") != NULL)
    variant->frequency = read_frequency(actors, xml, node);
  static const char *const parts[] = {"mesh", "particles", "color", "sprite", "light", "decal", NULL};
  kiln_xml_report_repeats(xml, node, parts, KILN_SEVERITY_WARNING, actors->problems);
  KILN_XML_FOREACH (child, xml, node)
    read_variant_child(actors, xml, child, variant);
  return variant;
}

static void load_variant_file(KilnActors *actors, const char *path, Loaded *loaded)
{
  g_autoptr(KilnXml) xml = kiln_xml_load_content(actors->vfs, path, "variant", &loaded->error);
  if (xml != NULL)
    loaded->variant = read_variant(actors, xml, kiln_xml_root(xml));
}

static void load_material(KilnActors *actors, const char *path, Loaded *loaded)
{
  loaded->material = g_new(KilnMaterial, 1);
  kiln_material_load(actors->vfs, path, loaded->material, actors->problems, &loaded->error);
}

const KilnMaterial *kiln_actors_get_material(KilnActors *actors, KilnReference reference)
{
  const KilnMaterial *material =
      reference.path != NULL ? get_file(actors, reference, load_material)->material : NULL;
  return material != NULL ? material : &actors->default_material;
}

static void read_actor_child(KilnActors *actors, const KilnXml *xml, KilnNode node, KilnActor *actor)
{
  actor->casts_shadow |= kiln_xml_is(xml, node, "castshadow");
  actor->floats |= kiln_xml_is(xml, node, "float");

  if (kiln_xml_is(xml, node, "material") && *kiln_xml_text(xml, node) != '\0') {
    if (actor->material != &actors->default_material && kiln_xml_attribute(xml, node, "minquality") == NULL)
      kiln_xml_report_repeat(xml, node, KILN_SEVERITY_WARNING, actors->problems);
    actor->material =
        kiln_actors_get_material(actors, kiln_xml_reference(xml, node, NULL, KILN_MATERIAL_FOLDER));
  } else if (kiln_xml_is(xml, node, "group")) {
    g_autoptr(GPtrArray) group = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_variant_free);
    KILN_XML_FOREACH (variant, xml, node)
      if (suits_quality(xml, variant))
        g_ptr_array_add(group, read_variant(actors, xml, variant));
    if (group->len > 0)
      g_ptr_array_add(actor->groups, g_steal_pointer(&group));
  } else if (!kiln_xml_is(xml, node, "castshadow") && !kiln_xml_is(xml, node, "float") &&
             !kiln_xml_is(xml, node, "material")) {
    warn_of_unknown(actors, xml, node, "actor");
  }
}

static KilnNode find_best_level(const KilnXml *xml)
{
  KilnNode root = kiln_xml_root(xml), best = root;
  if (kiln_xml_is(xml, root, "qualitylevels"))
    KILN_XML_FOREACH (level, xml, root)
      if (kiln_xml_is(xml, level, "actor"))
        best = level;
  return kiln_xml_attribute(xml, best, "inline") != NULL ? kiln_xml_child(xml, root, "inline") : best;
}

static void load_actor(KilnActors *actors, const char *path, Loaded *loaded)
{
  g_autoptr(KilnXml) xml = kiln_xml_load_content(actors->vfs, path, NULL, &loaded->error);
  if (xml == NULL || (!kiln_xml_is(xml, kiln_xml_root(xml), "qualitylevels") &&
                      !kiln_xml_expect_root(xml, "actor", &loaded->error)))
    return;

  KilnNode body = find_best_level(xml);
  KilnReference other_file = kiln_xml_reference(xml, body, "file", KILN_ACTOR_FOLDER);
  if (other_file.path != NULL) {
    const KilnActor *other = kiln_actors_get(actors, other_file);
    if (other == NULL) {
      kiln_fail(&loaded->error, path, other_file.origin.line, _("its best quality level cannot be loaded"));
      return;
    }
    loaded->actor = g_memdup2(other, sizeof *other);
    g_ptr_array_ref(other->groups);
    return;
  }

  KilnActor *actor = g_new0(KilnActor, 1);
  actor->path = path;
  actor->material = &actors->default_material;
  actor->groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  KILN_XML_FOREACH (child, xml, body)
    if (suits_quality(xml, child))
      read_actor_child(actors, xml, child, actor);
  loaded->actor = actor;
}

const KilnActor *kiln_actors_get(KilnActors *actors, KilnReference reference)
{
  return get_file(actors, reference, load_actor)->actor;
}
