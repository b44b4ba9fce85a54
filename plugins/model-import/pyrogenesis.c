/* COLLADA as an unpackaged Pyrogenesis mod uses it. Units are ignored, and a skeleton's bones are put in the
 * order of a standard one from art/skeletons, so that any mesh and any animation of that standard agree. */
#include "plugins/model-import/importer.h"
#include "shared/base/limits.h"

static KilnXml *load_xml(const char *filename)
{
  char *data;
  gsize size;
  g_autoptr(GBytes) bytes =
      g_file_get_contents(filename, &data, &size, NULL) ? g_bytes_new_take(data, size) : NULL;
  return bytes != NULL ? kiln_xml_parse(filename, bytes, NULL) : NULL;
}

static GPtrArray *load_skeleton_files(const char *folder)
{
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;)
    g_ptr_array_add(names, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(names, kiln_compare_strings);

  GPtrArray *files = g_ptr_array_new_with_free_func((GDestroyNotify)kiln_xml_free);
  for (guint i = 0; i < names->len; i++) {
    KilnXml *xml = load_xml(names->pdata[i]);
    if (xml != NULL)
      g_ptr_array_add(files, xml);
  }
  return files;
}

typedef struct {
  const KilnXml *xml;
  KilnNode node;
} Element;

/* The <skeleton> whose root has that name, or the <standard_skeleton> with that id. */
static Element find_skeleton(const GPtrArray *files, gboolean is_standard, const char *name)
{
  for (guint i = 0; i < files->len; i++) {
    const KilnXml *xml = files->pdata[i];
    KILN_XML_FOREACH (node, xml, kiln_xml_root(xml)) {
      const char *own =
          is_standard
              ? kiln_xml_attribute(xml, node, "id")
              : kiln_xml_text(xml, kiln_xml_child(xml, kiln_xml_child(xml, node, "identifier"), "root"));
      if (kiln_xml_is(xml, node, is_standard ? "standard_skeleton" : "skeleton") && g_strcmp0(own, name) == 0)
        return (Element){xml, node};
    }
  }
  return (Element){0};
}

static void list_standard_bones(const KilnXml *xml, KilnNode parent, GPtrArray *names)
{
  KILN_XML_FOREACH (bone, xml, parent) {
    if (!kiln_xml_is(xml, bone, "bone") || kiln_xml_attribute(xml, bone, "name") == NULL)
      continue;
    g_ptr_array_add(names, (gpointer)kiln_xml_attribute(xml, bone, "name"));
    list_standard_bones(xml, bone, names);
  }
}

/* The first bone that names a target moves it. One that names none goes with its parent. */
static void map_bones(KilnRig *rig, const KilnXml *xml, KilnNode parent, GPtrArray *standard)
{
  KILN_XML_FOREACH (bone, xml, parent) {
    const char *name = kiln_xml_is(xml, bone, "bone") ? kiln_xml_attribute(xml, bone, "name") : NULL;
    int node = name != NULL ? kiln_rig_find(rig, name) : -1;
    guint target;
    if (node >= 0 &&
        g_ptr_array_find_with_equal_func(standard, kiln_xml_text(xml, kiln_xml_child(xml, bone, "target")),
                                         g_str_equal, &target)) {
      kiln_rig_get_node(rig, node)->carrier = (int)target;
      if (g_array_index(rig->bones, KilnRigBone, target).node < 0)
        g_array_index(rig->bones, KilnRigBone, target).node = node;
    }
    map_bones(rig, xml, bone, standard);
  }
}

static gboolean is_joint(const struct aiScene *scene, const struct aiNode *node)
{
  for (guint i = 0; i < scene->mNumMeshes; i++)
    for (guint n = 0; n < scene->mMeshes[i]->mNumBones; n++)
      if (g_str_equal(scene->mMeshes[i]->mBones[n]->mName.data, node->mName.data))
        return TRUE;
  return FALSE;
}

/* A skeleton is known by the name of its first joint, or of an ancestor of that. Without a skin, any node may
 * be that joint. */
static Element recognise(const KilnRig *rig, const GPtrArray *files, int first_joint)
{
  Element skeleton = {0};
  for (int node = first_joint; node >= 0 && skeleton.xml == NULL; node = kiln_rig_get_node(rig, node)->parent)
    skeleton = find_skeleton(files, FALSE, kiln_rig_get_node(rig, node)->source->mName.data);
  gboolean moves = first_joint < 0 && rig->scene->mNumAnimations > 0 && rig->scene->mNumMeshes == 0;
  for (guint node = 0; moves && node < rig->nodes->len && skeleton.xml == NULL; node++)
    skeleton = find_skeleton(files, FALSE, kiln_rig_get_node(rig, node)->source->mName.data);
  return skeleton;
}

static gboolean choose_bones(KilnRig *rig, const GPtrArray *files, GError **error)
{
  int first_joint = -1;
  for (guint i = rig->nodes->len; i > 0; i--)
    if (is_joint(rig->scene, kiln_rig_get_node(rig, i - 1)->source))
      first_joint = (int)i - 1;
  Element skeleton = recognise(rig, files, first_joint);
  if (skeleton.xml == NULL)
    return first_joint < 0 ||
           kiln_fail(error, NULL, 0, _("no file in art/skeletons has a skeleton whose root is “%s”"),
                     kiln_rig_get_node(rig, first_joint)->source->mName.data);

  const char *target = kiln_xml_attribute(skeleton.xml, skeleton.node, "target");
  Element standard = target != NULL ? find_skeleton(files, TRUE, target) : (Element){0};
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  if (standard.xml != NULL)
    list_standard_bones(standard.xml, standard.node, names);
  if (names->len == 0 || names->len > KILN_MAX_BONES)
    return kiln_fail(error, NULL, 0, _("art/skeletons has no standard skeleton “%s” of 1 to %d bones"),
                     target != NULL ? target : "", KILN_MAX_BONES);
  for (guint i = 0; i < names->len; i++)
    g_array_append_val(rig->bones, ((KilnRigBone){-1, -1}));
  map_bones(rig, skeleton.xml, skeleton.node, names);
  return TRUE;
}

/* Assimp gives it only multiplied into each bone's offset. Pyrogenesis takes one skin from a file. */
static mat4s read_bind_shape(const char *filename)
{
  g_autoptr(KilnXml) xml = load_xml(filename);
  if (xml == NULL)
    return glms_mat4_identity();
  const char *const path[] = {"library_controllers", "controller", "skin", "bind_shape_matrix"};
  KilnNode node = kiln_xml_root(xml);
  for (gsize i = 0; i < G_N_ELEMENTS(path) && node != 0; i++)
    node = kiln_xml_child(xml, node, path[i]);
  if (node == 0)
    return glms_mat4_identity();

  float numbers[16];
  char *text = (char *)kiln_xml_text(xml, node);
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++)
    numbers[i] = (float)g_ascii_strtod(text, &text);
  struct aiMatrix4x4 matrix;
  memcpy(&matrix, numbers, sizeof matrix);
  return kiln_convert_matrix(&matrix);
}

/* A mesh rests as it was bound, whatever pose the scene was saved in. */
static void rest_as_bound(KilnRig *rig, const char *filename)
{
  const struct aiMesh *mesh = rig->scene->mNumMeshes > 0 ? rig->scene->mMeshes[0] : NULL;
  if (mesh == NULL || mesh->mNumBones == 0)
    return;
  mat4s shape = glms_mat4_mul(kiln_rig_get_node(rig, 0)->rest, read_bind_shape(filename));
  for (guint i = 1; i < rig->nodes->len; i++) {
    KilnRigNode *node = kiln_rig_get_node(rig, i);
    node->rest = glms_mat4_mul(kiln_rig_get_node(rig, node->parent)->rest, kiln_pose_to_matrix(node->local));
    for (guint n = 0; n < mesh->mNumBones; n++) {
      mat4s offset = kiln_convert_matrix(&mesh->mBones[n]->mOffsetMatrix);
      if (g_str_equal(mesh->mBones[n]->mName.data, node->source->mName.data) && glms_mat4_det(offset) != 0)
        node->rest = glms_mat4_mul(shape, glms_mat4_inv(offset));
    }
  }
}

/* Pyrogenesis turns the points of a file with Y up, and ignores the scale of a point's bone. Modders place
 * their points by what the game shows, so Kiln does the same. */
mat4s kiln_rig_get_pyrogenesis_point(const KilnRig *rig, const KilnRigNode *node)
{
  gboolean is_y_up = rig->bone_axes.m11 > 0.5f;
  if (node->carrier < 0) {
    mat4s point = kiln_rig_to_bone(rig, node->rest);
    return is_y_up ? glms_rotate_x(point, -GLM_PI_2f) : point;
  }
  const KilnRigNode *bone =
      kiln_rig_get_node(rig, g_array_index(rig->bones, KilnRigBone, node->carrier).node);
  mat4s on_bone = glms_mat4_mul(glms_mat4_inv(bone->rest), node->rest);
  mat4s axes = is_y_up ? glms_rotate_make(GLM_PIf, kiln_vec3(0, 1, 0)) : rig->bone_axes;
  return kiln_matrix_without_scale(glms_mat4_mul(glms_mat4_inv(axes), glms_mat4_mul(on_bone, axes)));
}

gboolean kiln_rig_adopt_pyrogenesis(KilnRig *rig, const char *filename, const char *folder, GError **error)
{
  /* Assimp has put the file's unit and up axis into the root node. */
  KilnPose root = kiln_rig_get_node(rig, 0)->local;
  if (root.scale.x > 0)
    kiln_rig_place(rig, glms_scale_make(glms_vec3_fill(1 / root.scale.x)));
  rig->is_pyrogenesis = TRUE;
  rig->bone_axes = glms_quat_mat4(glms_quat_inv(root.rotation));

  rest_as_bound(rig, filename);

  g_autoptr(GPtrArray) files = load_skeleton_files(folder);
  if (!choose_bones(rig, files, error))
    return FALSE;
  for (guint i = 1; i < rig->nodes->len; i++) {
    KilnRigNode *node = kiln_rig_get_node(rig, i);
    if (node->carrier < 0)
      node->carrier = kiln_rig_get_node(rig, node->parent)->carrier;
  }
  return TRUE;
}
