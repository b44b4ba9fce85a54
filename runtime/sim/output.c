#include "runtime/sim/output.h"

KilnOutput *kiln_output_new(void)
{
  KilnOutput *output = g_new0(KilnOutput, 1);
  output->visuals = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  output->sounds = g_array_new(FALSE, FALSE, sizeof(KilnSoundEvent));
  output->log = g_ptr_array_new_with_free_func(g_free);
  return output;
}

void kiln_output_free(KilnOutput *output)
{
  if (output == NULL)
    return;
  g_hash_table_unref(output->visuals);
  g_array_unref(output->sounds);
  g_ptr_array_unref(output->log);
  g_free(output);
}
