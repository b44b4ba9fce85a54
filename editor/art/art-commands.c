/* The commands that start a new file of art. */
#include "editor/art/formats.h"
#include "editor/art/samples.h"
#include "editor/tools/catalogue.h"
#include "editor/tools/new-file.h"
#include "shared/base/text.h"
#include "shared/formats/actor.h"
#include "shared/formats/terrain-type.h"

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

typedef enum {
  NEW_ACTOR,
  NEW_MATERIAL,
  NEW_TERRAIN_TYPE,
  NEW_PARTICLES,
  NEW_SOUND_GROUP
} Kind;

/* In each text, NAME stands for the new file's. */
static const struct {
  const char *folder, *text;
} starters[] = {
    [NEW_ACTOR] = {KILN_ACTOR_FOLDER, "<actor version=\"1\">\n"
                                      "  <castshadow/>\n"
                                      "  <group>\n"
                                      "    <variant name=\"base\" frequency=\"1\"/>\n"
                                      "  </group>\n"
                                      "</actor>\n"},
    [NEW_MATERIAL] = {KILN_MATERIAL_FOLDER, "<material>\n"
                                            "  <shader effect=\"model\"/>\n"
                                            "  <define name=\"USE_NORMAL_MAP\" value=\"1\"/>\n"
                                            "  <define name=\"USE_SPECULAR\" value=\"1\"/>\n"
                                            "</material>\n"},
    [NEW_TERRAIN_TYPE] = {KILN_GROUND_FOLDER, "<terrain>\n"
                                              "  <textures>\n"
                                              "    <texture name=\"baseTex\" file=\"NAME.png\"/>\n"
                                              "  </textures>\n"
                                              "  <props size=\"10\" angle=\"20\"/>\n"
                                              "</terrain>\n"},
    [NEW_PARTICLES] = {KILN_PARTICLES_FOLDER, "<particles version=\"1\">\n"
                                              "  <blend mode=\"add\"/>\n"
                                              "  <emissive strength=\"2\"/>\n"
                                              "  <constant name=\"emissionrate\" value=\"80\"/>\n"
                                              "  <uniform name=\"lifetime\" min=\"1.2\" max=\"1.7\"/>\n"
                                              "  <uniform name=\"size\" min=\"0.12\" max=\"0.24\"/>\n"
                                              "  <uniform name=\"velocity.y\" min=\"3\" max=\"4\"/>\n"
                                              "  <uniform name=\"speed\" min=\"0.3\" max=\"0.9\"/>\n"
                                              "  <force y=\"-4\"/>\n"
                                              "  <curve name=\"color\">\n"
                                              "    <key at=\"0\" value=\"0.7 0.95 1\"/>\n"
                                              "    <key at=\"1\" value=\"0.2 0.35 1\"/>\n"
                                              "  </curve>\n"
                                              "</particles>\n"},
    [NEW_SOUND_GROUP] = {KILN_SOUND_FOLDER, "<SoundGroup>\n"
                                            "  <Gain>0.7</Gain>\n"
                                            "  <RandPitch>1</RandPitch>\n"
                                            "  <Path>audio/</Path>\n"
                                            "</SoundGroup>\n"},
};

/* Particles can only be placed as an actor. */
static const char emitter_text[] = "<actor version=\"1\">\n"
                                   "  <group>\n"
                                   "    <variant>\n"
                                   "      <particles file=\"NAME.xml\"/>\n"
                                   "    </variant>\n"
                                   "  </group>\n"
                                   "</actor>\n";

static GBytes *fill_in(const char *text, const char *name)
{
  GString *file = g_string_append(g_string_new(DECLARATION), text);
  kiln_string_replace(file, "NAME", name);
  return g_string_free_to_bytes(file);
}

/* A ground type goes by its file's name, whatever the folder. */
static gboolean check_ground_name(KilnVfs *vfs, const char *name, GError **error)
{
  g_autoptr(GHashTable) types = kiln_terrain_types_index(vfs);
  const char *namesake = g_str_equal(name, "terrains") ? "terrains.xml" : g_hash_table_lookup(types, name);
  return namesake == NULL || kiln_fail(error, NULL, 0, _("The name is taken by %s"), namesake);
}

/* A file that is there already is used as it is. */
static void add_companion(KilnCall *call, const char *name, GHashTable *files)
{
  Kind kind = call->command->variant;
  if (kind != NEW_TERRAIN_TYPE && kind != NEW_PARTICLES)
    return;
  g_autofree char *path = kind == NEW_PARTICLES
                              ? g_strconcat(KILN_ACTOR_FOLDER "effects/", name, ".xml", NULL)
                              : g_strconcat("art/textures/terrain/", name, ".png", NULL);
  if (kiln_file_find(call->project->vfs, path) >= 0)
    return;
  call->notice =
      g_strdup_printf(kind == NEW_PARTICLES ? _("Place it as the actor %s") : _("Its texture is %s"), path);
  g_hash_table_insert(files, g_steal_pointer(&path),
                      kind == NEW_PARTICLES ? fill_in(emitter_text, name) : kiln_samples_encode_earth());
}

static gboolean create(KilnCall *call, GError **error)
{
  const char *folder = starters[call->command->variant].folder;
  g_autofree char *path = kiln_new_file_dup_path(call, folder, ".xml", error);
  if (path == NULL)
    return FALSE;
  g_autofree char *name = g_strndup(path + strlen(folder), strlen(path) - strlen(folder) - strlen(".xml"));
  if (call->command->variant == NEW_TERRAIN_TYPE &&
      !check_ground_name(call->project->vfs, kiln_path_get_name(name), error))
    return FALSE;

  g_autoptr(GHashTable) files = kiln_file_set_new();
  g_hash_table_insert(files, g_strdup(path), fill_in(starters[call->command->variant].text, name));
  add_companion(call, name, files);
  return kiln_new_file_write(call, files, path, error);
}

static const KilnField name_parameter[] = {
    {"name", N_("Name"), KILN_FIELD_TEXT, .help = N_("Of the file, with “/” after a folder")},
};

#define NEW(command, title, kind, text)                                                                      \
  {                                                                                                          \
    .name = (command), .label = (title), .help = (text), .section = KILN_SECTION_PROJECT,                    \
    .needs_no_map = TRUE, .parameters = name_parameter, .n_parameters = 1, .run = create, .variant = (kind)  \
  }

const KilnCommand kiln_art_commands[] = {
    NEW("new-actor", N_("New Actor"), NEW_ACTOR,
        N_("Start an actor, which is how a thing looks: its meshes, textures, props and animations")),
    NEW("new-material", N_("New Material"), NEW_MATERIAL,
        N_("Start a material, which is how actors and ground take light")),
    NEW("new-ground-type", N_("New Ground Type"), NEW_TERRAIN_TYPE,
        N_("Start a kind of ground to paint, with a texture of its own")),
    NEW("new-particle-effect", N_("New Particle Effect"), NEW_PARTICLES,
        N_("Start a particle effect, with an actor under “effects” that places it")),
    NEW("new-sound-group", N_("New Sound Group"), NEW_SOUND_GROUP,
        N_("Start a sound group, from which the game picks a sound each time")),
    {NULL},
};
