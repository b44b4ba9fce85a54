#include "runtime/sim/world-private.h"

void kiln_live_environment_reset(KilnWorld *world)
{
  world->environment = (KilnLiveEnvironment){world->desc.map->environment, world->tick};
}

KilnEnvironment kiln_live_environment_get(const KilnWorld *world)
{
  KilnEnvironment now = world->environment.settings;
  double seconds = (double)(world->tick - world->environment.hour_tick) / world->tick_rate;
  now.day.hour = kiln_day_get_hour(&now.day, seconds);
  return now;
}

void kiln_live_environment_set(KilnWorld *world, KilnSettingId id, KilnSettingValue value)
{
  KilnLiveEnvironment *live = &world->environment;
  if (id == KILN_SETTING_CLOCK || id == KILN_SETTING_HOUR || id == KILN_SETTING_DAY_MINUTES) {
    live->settings = kiln_live_environment_get(world);
    live->hour_tick = world->tick;
    live->is_changed[KILN_SETTING_HOUR] = TRUE;
  }
  kiln_setting_set(&kiln_settings[id], &live->settings, value);
  live->is_changed[id] = live->is_unpublished = TRUE;
}

/* A running clock is published every time, so that the picture keeps the simulation's hour. */
void kiln_live_environment_publish(KilnWorld *world, KilnOutput *output)
{
  if (!world->environment.is_unpublished && !kiln_day_is_passing(&world->environment.settings.day))
    return;
  output->environment = kiln_live_environment_get(world);
  output->has_new_environment = TRUE;
  world->environment.is_unpublished = FALSE;
}

static void stream_float(KilnStream *stream, float *value)
{
  double number = *value;
  kiln_stream_number(stream, &number);
  *value = (float)CLAMP(number, -G_MAXFLOAT, G_MAXFLOAT);
}

static void stream_setting(KilnStream *stream, const KilnSetting *setting, KilnEnvironment *environment)
{
  KilnSettingValue value = kiln_setting_get(setting, environment);
  switch (setting->type) {
  case KILN_SETTING_TYPE_NUMBER:
    stream_float(stream, &value.number);
    break;
  case KILN_SETTING_TYPE_COLOUR:
    for (int i = 0; i < 3; i++)
      stream_float(stream, &value.colour.raw[i]);
    break;
  case KILN_SETTING_TYPE_CHOICE:
    kiln_stream_int(stream, &value.choice, 0, (int)g_strv_length((char **)setting->choices) - 1);
    break;
  case KILN_SETTING_TYPE_FILE:
    kiln_stream_name(stream, &value.file.path);
    break;
  case KILN_SETTING_TYPE_PRESENCE:
    kiln_stream_boolean(stream, &value.is_present);
    break;
  }
  kiln_setting_set(setting, environment, value);
}

static void read_changes(KilnLiveEnvironment *live, KilnStream *stream)
{
  const char *key = NULL;
  for (kiln_stream_name(stream, &key); key != NULL; kiln_stream_name(stream, &key)) {
    const KilnSetting *setting = kiln_setting_find(key);
    if (setting == NULL || setting->is_simulated) {
      kiln_stream_expect(stream, FALSE);
      return;
    }
    stream_setting(stream, setting, &live->settings);
    live->is_changed[setting - kiln_settings] = live->is_unpublished = TRUE;
  }
}

/* A list of keys and values that ends with NULL. */
static void write_changes(KilnLiveEnvironment *live, KilnStream *stream)
{
  for (int i = 0; i < KILN_N_SETTINGS; i++) {
    if (!live->is_changed[i])
      continue;
    kiln_stream_name(stream, &(const char *){g_intern_static_string(kiln_settings[i].key)});
    stream_setting(stream, &kiln_settings[i], &live->settings);
  }
  kiln_stream_name(stream, &(const char *){NULL});
}

static gboolean needs_saving(const KilnLiveEnvironment *live)
{
  for (int i = 0; i < KILN_N_SETTINGS; i++)
    if (live->is_changed[i])
      return TRUE;
  return live->hour_tick != 0 && kiln_day_is_passing(&live->settings.day);
}

void kiln_live_environment_stream(KilnWorld *world, KilnStream *stream)
{
  KilnLiveEnvironment *live = &world->environment;
  gboolean is_reading = kiln_stream_is_reading(stream);
  if (is_reading ? stream->reader.position == stream->reader.size : !needs_saving(live))
    return;

  /* A stopped clock's tick means nothing, and a save may have left it out. */
  gboolean is_passing = kiln_day_is_passing(&live->settings.day);
  guint64 hour_tick = is_passing ? live->hour_tick : 0;
  kiln_stream_u64(stream, &hour_tick);
  kiln_stream_expect(stream, hour_tick <= world->tick);
  if (is_reading) {
    live->hour_tick = hour_tick;
    read_changes(live, stream);
  } else {
    write_changes(live, stream);
  }
}
