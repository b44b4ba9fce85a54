/* Groups and names the animations of a model, and of the files that are added to it. */
#include "plugins/model-import/importer.h"
#include "shared/vfs/vfs.h"

/* FBX exporters put the armature's name and a bar in front. */
static char *dup_animation_name(const struct aiAnimation *animation)
{
  const char *bar = strrchr(animation->mName.data, '|');
  return kiln_path_dup_identifier(bar != NULL ? bar + 1 : animation->mName.data);
}

/* Exporters write a scene that simply moves as one animation for each node, or as one with a made-up name. */
static gboolean is_one_motion(const struct aiScene *scene)
{
  g_autoptr(GHashTable) moved = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < scene->mNumAnimations; i++) {
    g_autofree char *name = dup_animation_name(scene->mAnimations[i]);
    if (!g_regex_match_simple("^(unnamed|take_|mixamo|default|scene|layer)|action|anim", name, 0, 0))
      return FALSE;
    for (guint n = 0; n < scene->mAnimations[i]->mNumChannels; n++)
      if (!g_hash_table_add(moved, scene->mAnimations[i]->mChannels[n]->mNodeName.data))
        return FALSE;
  }
  return TRUE;
}

KilnMotions kiln_motions_new(void)
{
  return (KilnMotions){g_ptr_array_new(), g_array_new(FALSE, FALSE, sizeof(KilnMotion))};
}

void kiln_motions_clear(KilnMotions *motions)
{
  g_clear_pointer(&motions->animations, g_ptr_array_unref);
  g_clear_pointer(&motions->list, g_array_unref);
}

/* It takes the place of those of its name from earlier scenes, whose animations end at `scene_start`. */
static void add(KilnMotions *motions, KilnMotion motion, guint scene_start)
{
  for (guint i = motions->list->len; i > 0; i--) {
    const KilnMotion *other = &g_array_index(motions->list, KilnMotion, i - 1);
    if (other->name == motion.name && other->first + other->count <= scene_start)
      g_array_remove_index(motions->list, i - 1);
  }
  g_array_append_val(motions->list, motion);
}

void kiln_motions_add_scene(KilnMotions *motions, const struct aiScene *scene, const char *lone_name)
{
  guint start = motions->animations->len;
  for (guint i = 0; i < scene->mNumAnimations; i++)
    g_ptr_array_add(motions->animations, scene->mAnimations[i]);
  if (is_one_motion(scene)) {
    add(motions, (KilnMotion){g_intern_string(lone_name), start, scene->mNumAnimations}, start);
    return;
  }
  for (guint i = 0; i < scene->mNumAnimations; i++) {
    g_autofree char *name = dup_animation_name(scene->mAnimations[i]);
    add(motions, (KilnMotion){g_intern_string(name), start + i, 1}, start);
  }
}

GBytes *kiln_scene_list_moved_nodes(const struct aiScene *scene)
{
  g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
  GString *lines = g_string_new(NULL);
  for (guint i = 0; i < scene->mNumAnimations; i++) {
    for (guint n = 0; n < scene->mAnimations[i]->mNumChannels; n++) {
      char *name = scene->mAnimations[i]->mChannels[n]->mNodeName.data;
      if (g_hash_table_add(listed, name))
        g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", name);
    }
  }
  return g_string_free_to_bytes(lines);
}
