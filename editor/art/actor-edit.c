#include "editor/art/actor-edit.h"

#include "editor/art/formats.h"
#include "shared/base/number.h"
#include "shared/formats/actor.h"
#include "shared/schema/templates.h"

char *kiln_actor_dup_groups(const KilnActorOutline *outline)
{
  return kiln_address_join(outline->body, "group");
}

char *kiln_actor_dup_variants(const KilnActorOutline *outline, guint group)
{
  g_autofree char *groups = kiln_actor_dup_groups(outline);
  return g_strdup_printf("%s[%u]/variant", groups, group + 1);
}

/* Names bind variants across groups, so a new one must be unlike all the actor's. */
static gboolean is_name_taken(const KilnXml *xml, const KilnActorOutline *outline, const char *name)
{
  KILN_XML_FOREACH (group, xml, kiln_address_find(xml, outline->body)) {
    KILN_XML_FOREACH (variant, xml, group) {
      const char *own = kiln_xml_attribute(xml, variant, "name");
      if (own != NULL && g_ascii_strcasecmp(own, name) == 0)
        return TRUE;
    }
  }
  return FALSE;
}

static void name_afresh(KilnArtEdit edit, const KilnActorOutline *outline, const char *variant,
                        const char *likeness)
{
  gsize length = strlen(likeness);
  while (length > 0 && strchr("0123456789-_ ", likeness[length - 1]) != NULL)
    length--;
  g_autofree char *stem = length > 0 ? g_strndup(likeness, length) : g_strdup("variant");
  g_autofree char *address = kiln_address_join(variant, "@name");
  for (int number = length > 0 ? 2 : 1;; number++) {
    g_autofree char *name = g_strdup_printf("%s-%d", stem, number);
    if (!is_name_taken(edit.document->xml, outline, name)) {
      kiln_address_write(edit, address, name);
      return;
    }
  }
}

static void give_frequency(KilnArtEdit edit, const char *variant)
{
  g_autofree char *address = kiln_address_join(variant, "@frequency");
  kiln_address_write(edit, address, "1");
}

/* The variants that chance gives now must still be given once they have company. */
static void prepare_for_company(KilnArtEdit edit, const KilnActorOutline *outline, guint group)
{
  for (guint i = 0; i < kiln_actor_outline_count_variants(outline, group); i++) {
    const KilnOutlineVariant *variant = kiln_actor_outline_get(outline, group, i);
    if (*variant->name == '\0' && variant->share > 0)
      name_afresh(edit, outline, variant->address, "");
    if (variant->frequency == 0 && variant->share > 0)
      give_frequency(edit, variant->address);
  }
}

guint kiln_actor_add_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group)
{
  prepare_for_company(edit, outline, group);
  g_autofree char *variants = kiln_actor_dup_variants(outline, group);
  guint index = kiln_address_append(edit, variants, "<variant/>");
  g_autofree char *variant = kiln_address_dup_item(variants, index);
  name_afresh(edit, outline, variant, "");
  give_frequency(edit, variant);
  return index;
}

guint kiln_actor_add_group(KilnArtEdit edit, const KilnActorOutline *outline)
{
  g_autofree char *groups = kiln_actor_dup_groups(outline);
  guint group = kiln_address_append(edit, groups, "<group/>");
  kiln_actor_add_variant(edit, outline, group);
  return group;
}

guint kiln_actor_duplicate_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group,
                                   guint variant)
{
  prepare_for_company(edit, outline, group);
  g_autofree char *variants = kiln_actor_dup_variants(outline, group);
  g_autofree char *copy = kiln_address_dup_item(variants, variant + 1);
  kiln_address_duplicate(edit, variants, variant);
  name_afresh(edit, outline, copy, kiln_actor_outline_get(outline, group, variant)->name);
  return variant + 1;
}

void kiln_actor_remove_variant(KilnArtEdit edit, const KilnActorOutline *outline, guint group, guint variant)
{
  g_autofree char *groups = kiln_actor_dup_groups(outline), *whole = kiln_address_dup_item(groups, group);
  gboolean is_last = kiln_actor_outline_count_variants(outline, group) <= 1;
  kiln_address_remove(edit, is_last ? whole : kiln_actor_outline_get(outline, group, variant)->address);
}

int kiln_variant_find_prop(const KilnXml *xml, const char *variant, const char *point)
{
  int index = 0;
  KILN_XML_FOREACH (prop, xml, kiln_xml_child(xml, kiln_address_find(xml, variant), "props")) {
    if (!kiln_xml_is(xml, prop, "prop"))
      continue;
    if (g_strcmp0(kiln_xml_attribute(xml, prop, "attachpoint"), point) == 0)
      return index;
    index++;
  }
  return -1;
}

guint kiln_variant_attach(KilnArtEdit edit, const char *variant, const char *point, const char *actor_path)
{
  const char *actor = actor_path + strlen(KILN_ACTOR_FOLDER);
  g_autofree char *props = kiln_address_join(variant, "props/prop");
  int index = g_str_equal(point, "root") ? -1 : kiln_variant_find_prop(edit.document->xml, variant, point);
  if (index < 0) {
    g_autofree char *source =
        g_markup_printf_escaped("<prop actor=\"%s\" attachpoint=\"%s\"/>", actor, point);
    return kiln_address_append(edit, props, source);
  }
  g_autofree char *address = g_strdup_printf("%s[%d]/@actor", props, index + 1);
  kiln_address_write(edit, address, actor);
  return (guint)index;
}

const char *kiln_file_find_actor(KilnVfs *vfs, const char *path)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  if (kind != KILN_FILE_TEMPLATE)
    return kind == KILN_FILE_ACTOR ? g_intern_string(path) : NULL;
  g_autoptr(KilnProblems) ignored = kiln_problems_new();
  g_autoptr(KilnTemplates) templates = kiln_templates_new(vfs, ignored);
  g_autofree char *name = kiln_file_dup_tool_key(path);
  const KilnParam *values = name != NULL ? kiln_templates_get(templates, name, (KilnOrigin){0}) : NULL;
  const char *actor = kiln_path_intern(KILN_ACTOR_FOLDER, kiln_param_get(values, "VisualActor/Actor", NULL));
  return actor != NULL && kiln_vfs_exists(vfs, actor) ? actor : NULL;
}

/* NULL for a file that no property of a variant takes. */
static const KilnArtProperty *find_use(const char *path)
{
  const char *const keys[] = {"mesh", "texture", "material", "base", "particles", "sprite", "animation-file"};
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    const KilnArtProperty *property = kiln_sections_find_property(kiln_variant_sections, keys[i]);
    for (const char *const *extension = property->choices; *extension != NULL; extension++)
      if (g_str_has_prefix(path, property->folder) && kiln_path_has_extension(path, *extension))
        return property;
  }
  return NULL;
}

const char *kiln_variant_describe_use(const char *path)
{
  const KilnArtProperty *property = find_use(path);
  return property != NULL ? _(property->label) : NULL;
}

void kiln_variant_use_file(KilnArtEdit edit, KilnVfs *vfs, const KilnActorOutline *outline,
                           const char *variant, const char *path)
{
  const KilnArtProperty *property = find_use(path);
  g_return_if_fail(property != NULL);
  const char *name = path + strlen(property->folder);
  const char *scope = g_str_equal(property->key, "material") ? outline->body : variant;
  if (g_str_equal(property->key, "animation-file")) {
    g_autofree char *stem = kiln_path_dup_stem(path),
                    *list = kiln_address_join(variant, "animations/animation");
    g_autofree char *source = g_markup_printf_escaped("<animation name=\"%s\" file=\"%s\"/>", stem, name);
    kiln_address_append(edit, list, source);
  } else if (scope != NULL) {
    kiln_property_write(property, (KilnArtPlace){vfs, edit.document->xml, scope}, edit, name);
  }
}

guint kiln_animation_add_event(KilnArtEdit edit, const char *animation, double at)
{
  g_autofree char *events = kiln_address_join(animation, "event");
  g_autofree char *source =
      g_strdup_printf("<event name=\"event-%u\" at=\"%s\"/>",
                      kiln_address_count(edit.document->xml, events) + 1, kiln_number_format(at).text);
  return kiln_address_append(edit, events, source);
}
