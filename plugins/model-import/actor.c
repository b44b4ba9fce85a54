/* Lays a model out as a mod's files, with an actor that ties them together. */
#include "plugins/model-import/importer.h"
#include "shared/base/error.h"

typedef struct {
  const KilnRig *rig;
  const char *name, *model_folder;
  GHashTable *files;
  GString *animations; /* The element that every part's actor shares. */
} Import;

static void add_text(Import *import, char *path, const char *text)
{
  g_hash_table_replace(import->files, path, g_bytes_new(text, strlen(text)));
}

static void add_animation(Import *import, const char *name, guint first, guint count)
{
  g_autofree char *path = g_strdup_printf("art/animation/%s/%s.kanim", import->name, name);
  if (g_hash_table_contains(import->files, path)) {
    g_free(path);
    path = g_strdup_printf("art/animation/%s/%s.%u.kanim", import->name, name, first);
  }

  /* One that is called just "death" holds its last frame anyway. */
  gboolean holds = g_regex_match_simple("(^|_)(death_|die($|_)|dying)|_death$", name, 0, 0);
  g_autoptr(KilnClip) clip = kiln_rig_build_clip(import->rig, first, count);
  g_string_append_printf(import->animations, "        <animation name=\"%s\" file=\"%s\"%s/>\n", name,
                         path + strlen("art/animation/"), holds ? " loop=\"false\"" : "");
  g_hash_table_replace(import->files, g_steal_pointer(&path), kiln_clip_encode(clip));
}

/* A skinned model without animations gets one of its rest pose, which holds the skeleton's hierarchy. */
static void add_animations(Import *import, const KilnMotions *motions)
{
  if (import->rig->bones->len == 0)
    return;

  g_string_append(import->animations, "      <animations>\n");
  for (guint i = 0; i < motions->list->len; i++) {
    const KilnMotion *motion = &g_array_index(motions->list, KilnMotion, i);
    add_animation(import, motion->name, motion->first, motion->count);
  }
  g_string_append(import->animations, "      </animations>\n");
}

/* Takes the surface's images, and returns the actor's elements for them. */
static char *add_textures(Import *import, const char *name, const KilnSurface *surface)
{
  const char *const suffixes[KILN_N_MAPS] = {"", ".normal", ".specular", ".occlusion", ".emissive"};
  GString *elements = g_string_new(NULL);
  for (KilnMapKind kind = 0; kind < KILN_N_MAPS; kind++) {
    if (surface->images[kind] == NULL)
      continue;
    g_autofree char *file =
        g_strconcat(name, suffixes[kind], kiln_image_file_get_extension(surface->images[kind]), NULL);
    g_hash_table_replace(import->files, g_strconcat("art/textures/skins/", file, NULL),
                         surface->images[kind]);
    g_string_append_printf(elements, "        <texture name=\"%s\" file=\"%s\"/>\n",
                           kiln_map_kind_get_name(kind), file);
  }
  return g_string_free(elements, FALSE);
}

static void add_part(Import *import, const char *name, const KilnMesh *mesh, guint material,
                     const char *props)
{
  KilnSurface surface = kiln_surface_read(import->rig->scene, material, import->model_folder);
  g_autofree char *textures = add_textures(import, name, &surface);
  g_autofree char *own_material = surface.own_material;
  g_autofree char *own_file = g_strconcat("models/", name, ".xml", NULL);
  if (own_material != NULL)
    add_text(import, g_strconcat(KILN_MATERIAL_FOLDER, own_file, NULL), own_material);
  g_hash_table_replace(import->files, g_strconcat("art/meshes/", name, ".kmesh", NULL),
                       kiln_mesh_encode(mesh));

  g_autofree char *actor = g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                           "<actor version=\"1\">\n"
                                           "  <castshadow/>\n"
                                           "  <group>\n"
                                           "    <variant>\n"
                                           "      <mesh>%s.kmesh</mesh>\n"
                                           "      <textures>\n"
                                           "%s"
                                           "      </textures>\n"
                                           "%s%s"
                                           "    </variant>\n"
                                           "  </group>\n"
                                           "  <material>%s</material>\n"
                                           "</actor>\n",
                                           name, textures, import->animations->str, props,
                                           own_material != NULL ? own_file : surface.material);
  add_text(import, g_strconcat("art/actors/", name, ".xml", NULL), actor);
}

/* An actor has one material, so the first makes the actor and each further one a prop of it. */
static gboolean add_parts(Import *import, GError **error)
{
  g_autoptr(KilnMesh) first = NULL;
  g_autoptr(GString) props = g_string_new(NULL);
  guint first_material = 0;

  for (guint material = 0; material < import->rig->scene->mNumMaterials; material++) {
    g_autoptr(KilnMesh) mesh = kiln_rig_build_mesh(import->rig, material);
    if (mesh != NULL && !kiln_mesh_finish(mesh, NULL, error))
      return FALSE;
    if (mesh != NULL && first == NULL) {
      first = g_steal_pointer(&mesh);
      first_material = material;
    } else if (mesh != NULL) {
      g_autofree char *name = g_strdup_printf("parts/%s/%u", import->name, material);
      add_part(import, name, mesh, material, "");
      g_string_append_printf(props, "        <prop attachpoint=\"root\" actor=\"%s.xml\"/>\n", name);
    }
  }
  if (first == NULL)
    return kiln_fail(error, NULL, 0, _("the model has no triangles"));

  if (props->len > 0)
    g_string_append(g_string_prepend(props, "      <props>\n"), "      </props>\n");
  add_part(import, import->name, first, first_material, props->str);
  return TRUE;
}

gboolean kiln_model_add_files(const KilnRig *rig, const KilnMotions *motions, const char *name,
                              const char *model_folder, GHashTable *files, GError **error)
{
  g_autoptr(GString) animations = g_string_new(NULL);
  Import import = {rig, name, model_folder, files, animations};
  add_animations(&import, motions);
  return add_parts(&import, error);
}
