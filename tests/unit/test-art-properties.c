/* The tables that describe art files, against the loaders that games use. */
#include "editor/art/curve.h"
#include "editor/art/waveform.h"
#include "shared/base/number.h"
#include "shared/formats/actor.h"
#include "shared/formats/sound.h"
#include "tests/unit/art-support.h"
#include "tests/unit/tests.h"

#define STRANGE "  <!-- Kept. -->\n"
#define GAME "/usr/share/games/0ad/mods/public"

typedef struct {
  const char *folder, *text, *scope;
  const KilnArtSection *sections;
} Format;

static const Format formats[] = {
    {"art/actors/", "<actor version='1'>\n" STRANGE "  <group><variant odd='1'/></group>\n</actor>\n",
     "group[1]/variant[1]", kiln_variant_sections},
    {"art/materials/", "<material>\n" STRANGE "</material>\n", "", kiln_material_sections},
    {"art/terrains/", "<terrain>\n" STRANGE "</terrain>\n", "", kiln_terrain_type_sections},
    {"art/particles/", "<particles>\n" STRANGE "</particles>\n", "", kiln_particle_sections},
    {"art/sprites/", "<sprite>\n" STRANGE "</sprite>\n", "", kiln_sprite_sections},
    {"audio/", "<SoundGroup>\n" STRANGE "</SoundGroup>\n", "", kiln_sound_group_sections},
};

static void set(Fixture *fixture, KilnDocument *document, const KilnArtSection *sections, const char *key,
                const char *value)
{
  KilnArtEdit edit = begin_art_edit(fixture, document);
  kiln_property_write(kiln_sections_find_property(sections, key),
                      (KilnArtPlace){fixture->project->vfs, document->xml, ""}, edit, value);
  kiln_transaction_commit(edit.transaction);
}

static char *invent_value(const KilnArtProperty *property)
{
  double most = property->max * (property->is_radians ? G_PI / 180 : 1);
  switch (property->type) {
  case KILN_ART_NUMBER:
  case KILN_ART_INTEGER:
    return g_strdup(kiln_number_format(most).text);
  case KILN_ART_RANGE:
    return kiln_numbers_dup_text((double[]){most / 2, most}, 2);
  case KILN_ART_COLOUR:
    return kiln_numbers_dup_text((double[]){most, 0, most}, 3);
  case KILN_ART_SWITCH:
    return g_strdup("true");
  case KILN_ART_CHOICE:
    return g_strdup(property->choices[1]);
  case KILN_ART_CURVE:
    return g_strdup("0 0.5;0.25 1;1 0");
  case KILN_ART_GRADIENT:
    return g_strdup("0 1 0 0;1 0 0 1");
  default:
    return g_strdup("a <b> & \"c\"");
  }
}

static void write_section(KilnVfs *vfs, KilnArtEdit edit, const KilnArtSection *section, const char *outer)
{
  g_autofree char *list = section->element != NULL ? kiln_address_join(outer, section->element) : NULL;
  g_autofree char *scope =
      list != NULL ? kiln_address_dup_item(list, kiln_address_append(edit, list, section->starter))
                   : g_strdup(outer);
  KilnArtPlace place = {vfs, edit.document->xml, scope};
  for (const KilnArtProperty *property = section->properties; property->key != NULL; property++) {
    g_assert_nonnull(property->help);
    g_autofree char *value = invent_value(property);
    kiln_property_write(property, place, edit, value);
    g_autofree char *read = kiln_property_dup_own(property, place);
    g_assert_cmpstr(read, ==, value);
    g_assert_null(kiln_property_dup_fault(property, read));
  }
  if (section->inner != NULL)
    write_section(vfs, edit, section->inner, scope);
}

static void test_every_value_is_read_back_and_undone(Fixture *fixture, gconstpointer unused)
{
  KilnHistory *history = fixture->project->history;
  for (const Format *format = formats; format < formats + G_N_ELEMENTS(formats); format++) {
    KilnDocument *document = put_art(fixture, kiln_path_intern(format->folder, "new.xml"), format->text);
    KilnArtEdit edit = begin_art_edit(fixture, document);
    for (const KilnArtSection *section = format->sections; section->key != NULL; section++)
      write_section(fixture->project->vfs, edit, section, section->is_general ? "" : format->scope);
    kiln_transaction_commit(edit.transaction);

    g_autofree char *text = kiln_document_dup_text(document, NULL);
    g_autoptr(KilnXml) reread = kiln_xml_load(fixture->project->vfs, document->path, NULL, NULL);
    g_assert_nonnull(reread);
    g_assert_nonnull(strstr(text, STRANGE));
    kiln_history_go_to(history, kiln_history_get_position(history) - 1);
    assert_text_is(document, format->text);
  }
}

static void test_resetting_leaves_no_litter(Fixture *fixture, gconstpointer unused)
{
  const char *text = "<terrain>\n" STRANGE "  <props groups='old'/>\n</terrain>\n";
  const char *const keys[] = {"normal-map", "size", "material"};
  KilnDocument *document = put_art(fixture, "art/terrains/new.xml", text);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    set(fixture, document, kiln_terrain_type_sections, keys[i], "7");
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    set(fixture, document, kiln_terrain_type_sections, keys[i], NULL);
  assert_text_is(document, text);
}

static KilnParticles *load_particles(Fixture *fixture, const char *path)
{
  g_autoptr(KilnProblems) problems = kiln_problems_new();
  KilnParticles *particles = kiln_particles_load(fixture->project->vfs, path, problems, NULL);
  g_assert_cmpuint(kiln_problems_count_all(problems), ==, 0);
  return particles;
}

static void test_initial_particles_are_the_loaders(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *document = put_art(fixture, "art/particles/new.xml", "<particles/>");
  g_autofree KilnParticles *bare = load_particles(fixture, document->path);
  for (const KilnArtSection *section = kiln_particle_sections; section->key != NULL; section++)
    for (const KilnArtProperty *each = section->properties; section->element == NULL && each->key != NULL;
         each++)
      set(fixture, document, kiln_particle_sections, each->key, each->initial);
  g_autofree KilnParticles *spelt_out = load_particles(fixture, document->path);

  g_assert_cmpmem(bare->least, sizeof bare->least, spelt_out->least, sizeof bare->least);
  g_assert_cmpmem(bare->most, sizeof bare->most, spelt_out->most, sizeof bare->most);
  g_assert_true(bare->rate == spelt_out->rate && bare->drag == spelt_out->drag &&
                bare->stretch == spelt_out->stretch && bare->wind_share == spelt_out->wind_share);
  for (int i = 0; i < KILN_CURVE_SAMPLES; i++)
    g_assert_cmpfloat(glms_vec4_distance(bare->colour_curve[i], spelt_out->colour_curve[i]), <, 0.005);
}

static void test_particle_variables(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *document = put_art(fixture, "art/particles/new.xml",
                                   "<particles>\n"
                                   "  <constant name='size' value='2'/>\n"
                                   "  <uniform name='color.r' min='0.5' max='1'/>\n"
                                   "  <copy name='color.g' from='color.r'/>\n"
                                   "  <copy name='color.b' from='color.r'/>\n"
                                   "  <force y='-1'/>\n"
                                   "  <force x='3' y='-2'/>\n"
                                   "</particles>\n");
  set(fixture, document, kiln_particle_sections, "size", "2 3");
  set(fixture, document, kiln_particle_sections, "tint", "0.8 0.8 0.2");
  set(fixture, document, kiln_particle_sections, "force-y", "-9");
  assert_text_is(document, "<particles>\n"
                           "  <uniform name=\"size\" min=\"2\" max=\"3\"/>\n"
                           "  <uniform name='color.r' min='0.4' max='0.8'/>\n"
                           "  <copy name='color.g' from='color.r'/>\n"
                           "  <uniform name=\"color.b\" min=\"0.1\" max=\"0.2\"/>\n"
                           "  <force y='-9'/>\n"
                           "  <force x='3'/>\n"
                           "</particles>\n");
}

static void test_curves_keep_their_other_keys(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *document =
      put_art(fixture, "art/particles/new.xml",
              "<particles>\n  <curve name='size'>\n    <key at='0.20' value='1.0'/>\n"
              "    <!-- Big. -->\n    <key at='1.0' value='3.0'/>\n  </curve>\n</particles>");
  g_auto(KilnKeyCurve) curve = kiln_key_curve_parse("0.2 1;1 3", 1);
  guint middle = kiln_key_curve_add(&curve, 0.6);
  kiln_key_curve_move(&curve, middle, 0.1);
  g_autofree char *text = kiln_key_curve_dup_text(&curve);
  g_assert_cmpstr(text, ==, "0.2 1;0.2 2;1 3");
  set(fixture, document, kiln_particle_sections, "size-curve", text);
  assert_text_is(document, "<particles>\n  <curve name='size'>\n    <key at='0.20' value='1.0'/>\n"
                           "    <key at=\"0.2\" value=\"2\"/>\n"
                           "    <!-- Big. -->\n    <key at='1.0' value='3.0'/>\n  </curve>\n</particles>");

  set(fixture, document, kiln_particle_sections, "size-curve", "0 5;0.2 1;0.2 2;1 3");
  g_autofree KilnParticles *particles = load_particles(fixture, document->path);
  g_assert_cmpfloat(particles->size_curve[0], ==, 5);
  g_assert_cmpfloat(particles->size_curve[KILN_CURVE_SAMPLES - 1], ==, 3);
}

static void test_materials(Fixture *fixture, gconstpointer unused)
{
  KilnDocument *document =
      put_art(fixture, "art/materials/new.xml",
              "<material><required_texture name='normTex' define='USE_NORMAL_MAP'/>"
              "<define name='USE_TRANSPARENT' value='1'/><define name='USE_WIND' value='0'/>"
              "<uniform name='specularPower' value='160'/></material>");
  const char *const edits[][2] = {{"normals", "false"},       {"wind", "true"},  {"alpha", "USE_PLAYERCOLOR"},
                                  {"parallax-depth", "0.02"}, {"scroll-v", "2"}, {"sway", "3"}};
  for (gsize i = 0; i < G_N_ELEMENTS(edits); i++)
    set(fixture, document, kiln_material_sections, edits[i][0], edits[i][1]);

  KilnMaterial material;
  g_assert_true(kiln_material_load(fixture->project->vfs, document->path, &material, NULL, NULL));
  g_assert_cmpint(material.flags, ==, KILN_USE_WIND);
  g_assert_cmpint(material.alpha, ==, KILN_ALPHA_PLAYER_COLOUR);
  g_assert_true(material.parallax_depth == 0.02f && material.normal_strength == 1 && material.sway == 3);
  g_assert_true(material.specular_power == 160 && material.scroll.x == 0 && material.scroll.y == -2);
}

static void test_sounds_from_another_folder(Fixture *fixture, gconstpointer unused)
{
  KilnVfs *vfs = fixture->project->vfs;
  KilnDocument *document = put_art(fixture, "audio/new.xml",
                                   "<SoundGroup><Path>audio/steps</Path><Sound>a.ogg</Sound></SoundGroup>");
  KilnArtEdit edit = begin_art_edit(fixture, document);
  kiln_sound_group_add(edit, "audio/steps/wet/b.ogg");
  kiln_sound_group_add(edit, "audio/stepping.ogg");
  kiln_transaction_commit(edit.transaction);

  const char *const paths[] = {"audio/steps/a.ogg", "audio/steps/wet/b.ogg", "audio/stepping.ogg"};
  g_autoptr(KilnSoundGroup) group = kiln_sound_group_load(vfs, document->path, NULL, NULL);
  g_assert_cmpuint(group->sounds->len, ==, G_N_ELEMENTS(paths));
  for (guint i = 0; i < group->sounds->len; i++)
    g_assert_cmpstr(g_array_index(group->sounds, KilnReference, i).path, ==, paths[i]);

  g_autofree KilnWaveform *chime = kiln_waveform_load(vfs, "audio/chime.ogg", NULL);
  g_assert_cmpfloat(chime->peaks[4], >, 5 * chime->peaks[KILN_WAVEFORM_BARS - 1]);
  g_assert_null(kiln_waveform_load(vfs, "audio/chime.xml", NULL));
}

static void assert_sound_in_form(KilnVfs *vfs, const Format *format, const KilnXml *xml)
{
  for (const KilnArtSection *section = format->sections; section->key != NULL; section++) {
    g_autofree char *element = kiln_address_join(section->is_general ? "" : format->scope,
                                                 section->element != NULL ? section->element : "");
    for (const KilnArtProperty *property = section->properties; property->key != NULL; property++) {
      g_autofree char *value = kiln_property_dup_own(property, (KilnArtPlace){vfs, xml, element});
      g_autofree char *fault = value != NULL ? kiln_property_dup_fault(property, value) : NULL;
      if (fault != NULL)
        g_test_fail_printf("%s: %s", kiln_xml_origin(xml, kiln_xml_root(xml)).path, fault);
    }
  }
}

static void test_forms_read_0ad(void)
{
  g_autoptr(KilnVfs) vfs = g_file_test(GAME, G_FILE_TEST_EXISTS) ? kiln_vfs_open(GAME, NULL, NULL) : NULL;
  if (vfs == NULL)
    g_test_skip("0ad-data is not installed");
  for (const Format *format = formats; vfs != NULL && format < formats + G_N_ELEMENTS(formats); format++) {
    g_autoptr(GPtrArray) paths = kiln_vfs_list(vfs, format->folder, ".xml");
    for (guint i = 0; i < paths->len; i += g_test_thorough() ? 1 : 7) {
      g_autoptr(KilnXml) xml = kiln_xml_load(vfs, paths->pdata[i], NULL, NULL);
      assert_sound_in_form(vfs, format, xml);
    }
  }
}

void add_art_property_tests(void)
{
  add_editing_test("/art/every-value-is-read-back-and-undone", test_every_value_is_read_back_and_undone);
  add_editing_test("/art/resetting-leaves-no-litter", test_resetting_leaves_no_litter);
  add_editing_test("/art/initial-particles-are-the-loaders", test_initial_particles_are_the_loaders);
  add_editing_test("/art/particle-variables", test_particle_variables);
  add_editing_test("/art/curves-keep-their-other-keys", test_curves_keep_their_other_keys);
  add_editing_test("/art/materials", test_materials);
  add_editing_test("/art/sounds-from-another-folder", test_sounds_from_another_folder);
  g_test_add_func("/0ad/art-forms", test_forms_read_0ad);
}
