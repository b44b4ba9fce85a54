#include "editor/art/exhibits.h"

#include "editor/art/actor-outline.h"
#include "editor/art/formats.h"
#include "editor/art/samples.h"
#include "shared/xml/xml-edit.h"

KilnExhibit kiln_exhibit_new_actor(KilnVfs *vfs, const char *content)
{
  KilnExhibit exhibit = {kiln_vfs_snapshot(vfs), kiln_path_intern(KILN_ACTOR_FOLDER, KILN_SAMPLE "actor.xml"),
                         .player = 1};
  char *text = g_strconcat("<actor version='1'><castshadow/>", content, "</actor>", NULL);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  kiln_vfs_set_draft(exhibit.vfs, exhibit.actor, bytes);
  return exhibit;
}

static KilnExhibit exhibit_ball(KilnProject *project, const char *material)
{
  kiln_samples_supply_ball(project->assets);
  g_autofree char *content = g_strconcat(
      "<group><variant><mesh>" KILN_SAMPLE "ball.kmesh</mesh><color>214 96 58</color><textures>"
      "<texture name='baseTex' file='" KILN_SAMPLE "base.png'/>"
      "<texture name='normTex' file='" KILN_SAMPLE "normal.png'/>"
      "<texture name='specTex' file='" KILN_SAMPLE "specular.png'/>"
      "<texture name='aoTex' file='" KILN_SAMPLE "occlusion.png'/>"
      "<texture name='emissiveTex' file='" KILN_SAMPLE "emissive.png'/></textures></variant></group>",
      material, NULL);
  return kiln_exhibit_new_actor(project->vfs, content);
}

KilnExhibit kiln_exhibit_material(KilnProject *project, const char *path, const char *actor)
{
  g_autofree char *material =
      g_markup_printf_escaped("<material>%s</material>", path + strlen(KILN_MATERIAL_FOLDER));
  g_autoptr(KilnXml) xml = actor != NULL ? kiln_xml_load(project->vfs, actor, NULL, NULL) : NULL;
  if (xml == NULL)
    return exhibit_ball(project, material);

  /* Of several materials, the last is taken. */
  g_autofree char *body = kiln_actor_dup_body(xml, KILN_BEST_LEVEL);
  if (kiln_address_find(xml, body) != 0)
    kiln_xml_insert(xml, kiln_address_find(xml, body), 0, material, NULL);
  KilnExhibit exhibit = {kiln_vfs_snapshot(project->vfs), g_intern_string(actor), .player = 1};
  g_autoptr(GBytes) bytes = kiln_xml_serialise(xml);
  kiln_vfs_set_draft(exhibit.vfs, actor, bytes);
  return exhibit;
}

KilnExhibit kiln_exhibit_particles(KilnVfs *vfs, const char *path)
{
  g_autofree char *content = g_markup_printf_escaped(
      "<group><variant><particles file='%s'/></variant></group>", path + strlen(KILN_PARTICLES_FOLDER));
  KilnExhibit exhibit = kiln_exhibit_new_actor(vfs, content);
  exhibit.is_played = TRUE;
  return exhibit;
}

KilnExhibit kiln_exhibit_terrain_type(KilnVfs *vfs, const char *path)
{
  g_autofree char *name = kiln_path_dup_stem(path);
  return (KilnExhibit){kiln_vfs_snapshot(vfs), .ground = g_intern_string(name)};
}

KilnExhibit kiln_exhibit_sprite(KilnVfs *vfs, const KilnXml *sprite, int animation)
{
  const char *path = kiln_xml_origin(sprite, kiln_xml_root(sprite)).path;
  g_autofree char *content =
      g_markup_printf_escaped("<group><variant><color>214 96 58</color><sprite file='%s'/></variant></group>",
                              path + strlen(KILN_SPRITE_FOLDER));
  KilnExhibit exhibit = kiln_exhibit_new_actor(vfs, content);
  if (animation < 0)
    return exhibit;

  g_autofree char *item = kiln_address_dup_item("animation", (guint)animation);
  const char *name = kiln_xml_attribute(sprite, kiln_address_find(sprite, item), "name");
  g_autofree char *lower = name != NULL ? g_ascii_strdown(name, -1) : NULL;
  exhibit.animation = g_intern_string(lower);

  /* The headings go round from the one that faces north. */
  const KilnArtProperty *headings = kiln_sections_find_property(kiln_sprite_sections, "animation-heading");
  g_autofree char *heading = kiln_property_dup_value(headings, (KilnArtPlace){vfs, sprite, item});
  for (int i = 0; headings->choices[i] != NULL; i++)
    if (g_ascii_strcasecmp(heading, headings->choices[i]) == 0)
      exhibit.heading = (float)i * KILN_PI / 4 - KILN_PI;
  return exhibit;
}

/* From the end, where whole units are listed after their props. */
static const char *find_mention(KilnVfs *vfs, const char *folder, const char *quoted)
{
  g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, folder, ".xml");
  for (guint i = paths->len; i-- > 0;) {
    g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, paths->pdata[i], NULL);
    gsize size = 0;
    const char *text = bytes != NULL ? g_bytes_get_data(bytes, &size) : NULL;
    g_autofree char *terminated = g_strndup(size > 0 ? text : "", size);
    if (strstr(terminated, quoted) != NULL)
      return g_intern_string(paths->pdata[i]);
  }
  return NULL;
}

const char *kiln_actors_find_user(KilnVfs *vfs, const char *folder, const char *path)
{
  g_autofree char *quoted = g_strconcat("file=\"", path + strlen(folder), "\"", NULL);
  const char *user = find_mention(vfs, KILN_ACTOR_FOLDER, quoted);
  const char *middleman = user == NULL ? find_mention(vfs, KILN_VARIANT_FOLDER, quoted) : NULL;
  if (middleman == NULL)
    return user;
  g_autofree char *other = g_strconcat("file=\"", middleman + strlen(KILN_VARIANT_FOLDER), "\"", NULL);
  return find_mention(vfs, KILN_ACTOR_FOLDER, other);
}
