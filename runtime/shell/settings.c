/* The settings that the runtime itself carries out. A value that cannot be used counts as absent. */
#include "runtime/shell/shell-private.h"

#include "runtime/text/translator.h"

static void apply_volumes(KilnShell *shell, JsonObject *settings)
{
  for (KilnBus bus = 0; bus < KILN_N_BUSES; bus++) {
    g_autofree char *key = g_strconcat("volume_", kiln_bus_names[bus], NULL);
    double volume = kiln_json_get_number(settings, key, 1);
    kiln_audio_set_volume(shell->audio, bus, (float)CLAMP(volume, 0, 1));
  }
}

/* A run without a window does not depend on the system's language. */
static void apply_language(KilnShell *shell, JsonObject *settings)
{
  const char *code = kiln_json_get_string(settings, "language", NULL);
  if (code != NULL || shell->desc.host.kind != KILN_HOST_HEADLESS)
    kiln_translator_set_language(shell->gui->translator, code);
}

static void apply_bindings(KilnShell *shell, JsonObject *settings)
{
  const GArray *commands = kiln_input_get_bindings(shell->gui->input)->commands;
  for (guint i = 0; i < commands->len; i++) {
    const KilnInputCommand *command = &g_array_index(commands, KilnInputCommand, i);
    const char *text = kiln_json_get_string(kiln_json_get_object(settings, "bindings"), command->name, NULL);
    KilnControls controls = command->defaults;
    if (text != NULL)
      kiln_controls_parse(text, &controls, NULL);
    kiln_input_rebind(shell->gui->input, command->name, &controls);
  }
}

void kiln_shell_apply_settings(KilnShell *shell, const char *key)
{
  JsonObject *settings = kiln_ledger_get_values(shell->settings);
  if (key == NULL || g_str_has_prefix(key, "volume_"))
    apply_volumes(shell, settings);
  if (key == NULL || g_str_equal(key, "language"))
    apply_language(shell, settings);
  if (key == NULL || g_str_equal(key, "bindings"))
    apply_bindings(shell, settings);
}
