#include "editor/assets/stand-ins.h"

#include "editor/assets/kinds.h"
#include "shared/formats/actor.h"
#include "shared/formats/mesh.h"
#include "shared/formats/png.h"
#include "shared/schema/templates.h"

#define NAME "kiln-stand-in"

enum {
  RINGS = 32,
  SEGMENTS = 64,
  TEXTURE_SIDE = 64,
  CHECK_SIDE = 8
};

static void put(KilnVfs *vfs, const char *path, GBytes *taken)
{
  kiln_vfs_set_draft(vfs, path, taken);
  g_bytes_unref(taken);
}

GBytes *kiln_stand_in_encode_ball(void)
{
  g_autoptr(KilnMesh) mesh = kiln_mesh_new((RINGS + 1) * (SEGMENTS + 1), RINGS * SEGMENTS * 6, 0, 0);
  guint32 *index = mesh->indices;
  for (guint ring = 0; ring <= RINGS; ring++) {
    for (guint segment = 0; segment <= SEGMENTS; segment++) {
      guint here = ring * (SEGMENTS + 1) + segment, below = here + SEGMENTS + 1;
      vec2s uv = {{(float)segment / SEGMENTS, (float)ring / RINGS}};
      float around = uv.x * 2 * GLM_PIf, down = uv.y * GLM_PIf;
      vec3s normal = kiln_vec3(sinf(down) * cosf(around), cosf(down), sinf(down) * sinf(around));
      mesh->vertices[here] = (KilnVertex){kiln_vec3(normal.x, normal.y + 1, normal.z), normal, uv};
      const guint corners[] = {here, below, here + 1, here + 1, below, below + 1};
      for (gsize i = 0; ring < RINGS && segment < SEGMENTS && i < G_N_ELEMENTS(corners); i++)
        *index++ = corners[i];
    }
  }
  kiln_mesh_finish(mesh, NULL, NULL);
  return kiln_mesh_encode(mesh);
}

/* Every other square has little alpha, to show what the material makes of that. */
static GBytes *encode_chequer(void)
{
  const guint8 solid[] = {205, 200, 190, 255}, faint[] = {175, 170, 160, 50};
  guint8 rgba[TEXTURE_SIDE][TEXTURE_SIDE][4];
  for (int y = 0; y < TEXTURE_SIDE; y++)
    for (int x = 0; x < TEXTURE_SIDE; x++)
      memcpy(rgba[y][x], (x / CHECK_SIDE + y / (2 * CHECK_SIDE)) % 2 == 0 ? solid : faint, 4);
  return kiln_png_encode(KILN_PNG_RGBA, TEXTURE_SIDE, TEXTURE_SIDE, rgba);
}

static void add_shared_art(KilnVfs *vfs)
{
  if (kiln_vfs_exists(vfs, KILN_MESH_FOLDER NAME ".kmesh"))
    return;
  const guint8 clay[] = {176, 168, 158, 255};
  put(vfs, KILN_SKIN_FOLDER NAME "-clay.png", kiln_png_encode(KILN_PNG_RGBA, 1, 1, clay));
  put(vfs, KILN_MESH_FOLDER NAME ".kmesh", kiln_stand_in_encode_ball());
  put(vfs, KILN_SKIN_FOLDER NAME ".png", encode_chequer());
}

static const struct {
  const char *folder;
  const char *before, *after; /* The actor's content, on either side of the file's name. */
} bodies[KILN_N_FILE_KINDS] = {
    [KILN_FILE_MESH] = {KILN_MESH_FOLDER, "<group><variant><mesh>",
                        "</mesh><textures><texture name=\"baseTex\" file=\"" NAME
                        "-clay.png\"/></textures></variant></group>"},
    [KILN_FILE_VARIANT] = {KILN_VARIANT_FOLDER, "<group><variant file=\"", "\"/></group>"},
    [KILN_FILE_PARTICLES] = {KILN_PARTICLES_FOLDER, "<group><variant><particles file=\"",
                             "\"/></variant></group>"},
    [KILN_FILE_SPRITE] = {KILN_SPRITE_FOLDER, "<group><variant><sprite file=\"", "\"/></variant></group>"},
    [KILN_FILE_MATERIAL] = {KILN_MATERIAL_FOLDER,
                            "<group><variant><mesh>" NAME ".kmesh</mesh><color>200 120 60</color><textures>"
                            "<texture name=\"baseTex\" file=\"" NAME ".png\"/>"
                            "</textures></variant></group><material>",
                            "</material>"},
};

const char *kiln_stand_in_add(KilnVfs *vfs, const char *path)
{
  KilnFileKind kind = kiln_file_get_kind(path);
  if (bodies[kind].folder == NULL || !g_str_has_prefix(path, bodies[kind].folder))
    return NULL;
  add_shared_art(vfs);

  g_autofree char *name = g_markup_escape_text(path + strlen(bodies[kind].folder), -1);
  char *actor =
      g_strconcat("<actor version=\"1\">", bodies[kind].before, name, bodies[kind].after, "</actor>", NULL);
  put(vfs, KILN_ACTOR_FOLDER NAME ".xml", g_bytes_new_take(actor, strlen(actor)));
  return KILN_SCENERY_PREFIX NAME ".xml";
}
