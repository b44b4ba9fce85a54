#include "shared/formats/sound.h"

#include "shared/base/binary.h"
#include "shared/base/limits.h"

#include <math.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

const char *const kiln_bus_names[] = {"master", "music", "effects", "ambience", "interface", "voice", NULL};

static KilnNode find_setting(const KilnXml *xml, const char *name, KilnProblems *problems)
{
  KilnNode root = kiln_xml_root(xml);
  kiln_xml_report_repeats(xml, root, (const char *const[]){name, NULL}, KILN_SEVERITY_WARNING, problems);
  return kiln_xml_child(xml, root, name);
}

static float read_setting(const KilnXml *xml, const char *name, double fallback, KilnProblems *problems)
{
  return (float)kiln_xml_number(xml, find_setting(xml, name, problems), NULL, fallback, problems);
}

static KilnBus read_bus(const KilnXml *xml, KilnProblems *problems)
{
  KilnNode node = find_setting(xml, "Bus", problems);
  const char *name = kiln_xml_text(xml, node);
  for (KilnBus bus = KILN_BUS_MUSIC; bus < KILN_N_BUSES; bus++)
    if (g_ascii_strcasecmp(name, kiln_bus_names[bus]) == 0)
      return bus;
  if (*name != '\0' && g_ascii_strcasecmp(name, "automatic") != 0)
    kiln_problems_add(problems, KILN_SEVERITY_WARNING, kiln_xml_origin(xml, node),
                      _("“%s” is no bus; choose music, effects, ambience, interface or voice"), name);
  return KILN_BUS_MASTER;
}

KilnSoundGroup *kiln_sound_group_new_for_file(KilnReference file)
{
  KilnSoundGroup *group = g_new(KilnSoundGroup, 1);
  *group = (KilnSoundGroup){.sounds = g_array_append_val(g_array_new(FALSE, FALSE, sizeof file), file),
                            .gain = {1, 1},
                            .pitch = {1, 1},
                            .is_positioned = TRUE,
                            .priority = KILN_USUAL_SOUND_PRIORITY,
                            .limit = KILN_USUAL_SOUND_LIMIT};
  return group;
}

KilnSoundGroup *kiln_sound_group_load(KilnVfs *vfs, const char *path, KilnProblems *problems, GError **error)
{
  g_autoptr(KilnXml) xml = kiln_xml_load_content(vfs, path, "SoundGroup", error);
  if (xml == NULL)
    return NULL;

  KilnSoundGroup *group = g_new0(KilnSoundGroup, 1);
  group->gain[0] = group->gain[1] = read_setting(xml, "Gain", 0.7, problems);
  group->pitch[0] = group->pitch[1] = read_setting(xml, "Pitch", 1, problems);
  if (read_setting(xml, "RandGain", 0, problems) == 1) {
    group->gain[0] = read_setting(xml, "GainLower", 0.8, problems);
    group->gain[1] = read_setting(xml, "GainUpper", 1, problems);
  }
  if (read_setting(xml, "RandPitch", 0, problems) == 1) {
    group->pitch[0] = read_setting(xml, "PitchLower", 0.9, problems);
    group->pitch[1] = read_setting(xml, "PitchUpper", 1.1, problems);
  }
  group->looping = read_setting(xml, "Looping", 0, problems) == 1;
  group->is_positioned = read_setting(xml, "Omnipresent", 0, problems) != 1;
  group->bus = read_bus(xml, problems);
  group->priority =
      (int)fminf(fmaxf(read_setting(xml, "Priority", KILN_USUAL_SOUND_PRIORITY, problems), 0), 1000);
  group->limit = (int)fminf(fmaxf(read_setting(xml, "Limit", KILN_USUAL_SOUND_LIMIT, problems), 1), 1000);

  const char *folder = kiln_path_intern_folder(kiln_xml_text(xml, find_setting(xml, "Path", problems)));
  group->sounds = g_array_new(FALSE, FALSE, sizeof(KilnReference));
  KILN_XML_FOREACH (child, xml, kiln_xml_root(xml)) {
    if (!kiln_xml_is(xml, child, "Sound"))
      continue;
    KilnReference sound = kiln_xml_reference(xml, child, NULL, folder);
    if (sound.path != NULL)
      g_array_append_val(group->sounds, sound);
  }
  return group;
}

void kiln_sound_group_free(KilnSoundGroup *group)
{
  if (group == NULL)
    return;
  g_array_unref(group->sounds);
  g_free(group);
}

static gsize read_ogg(void *buffer, gsize size, gsize count, void *source)
{
  KilnReader *reader = source;
  count = MIN(count, (reader->size - reader->position) / size);
  if (count > 0)
    memcpy(buffer, kiln_read_span(reader, size * count), size * count);
  return count;
}

gboolean kiln_sound_check_header(const char *path, GBytes *bytes, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  OggVorbis_File file;
  if (ov_open_callbacks(&reader, &file, NULL, 0, (ov_callbacks){.read_func = read_ogg}) != 0)
    return kiln_fail(error, path, 0, _("not an Ogg Vorbis file"));
  int channels = ov_info(&file, -1)->channels;
  ov_clear(&file);
  return channels <= 2 || kiln_fail(error, path, 0, _("the sound has more than two channels"));
}

GBytes *kiln_sound_load(KilnVfs *vfs, const char *path, int *channels, int *rate, GError **error)
{
  g_autoptr(GBytes) bytes = kiln_vfs_read(vfs, path, error);
  return bytes != NULL ? kiln_sound_decode(path, bytes, channels, rate, error) : NULL;
}

GBytes *kiln_sound_decode(const char *path, GBytes *bytes, int *channels, int *rate, GError **error)
{
  KilnReader reader = kiln_reader_for_bytes(bytes);
  OggVorbis_File file;
  if (ov_open_callbacks(&reader, &file, NULL, 0, (ov_callbacks){.read_func = read_ogg}) != 0) {
    kiln_fail(error, path, 0, _("not an Ogg Vorbis file"));
    return NULL;
  }
  *channels = ov_info(&file, -1)->channels;
  *rate = (int)ov_info(&file, -1)->rate;

  g_autoptr(GByteArray) samples = g_byte_array_new();
  char block[8192];
  long count;
  while ((count = ov_read(&file, block, sizeof block, G_BYTE_ORDER == G_BIG_ENDIAN, 2, TRUE, NULL)) > 0 &&
         samples->len < KILN_MAX_SOUND_BYTES)
    g_byte_array_append(samples, (guint8 *)block, (guint)count);
  ov_clear(&file);

  if (count != 0 || *channels > 2) {
    kiln_fail(error, path, 0, _("the sound is damaged, too long, or has more than two channels"));
    return NULL;
  }
  return g_byte_array_free_to_bytes(g_steal_pointer(&samples));
}
