#include "runtime/sim/output.h"

void kiln_parcel_stream(KilnParcel *parcel, KilnStream *stream)
{
  kiln_stream_word(stream, &parcel->name);
  kiln_stream_bytes(stream, &parcel->data);
  kiln_stream_int(stream, &parcel->player, 0, KILN_MAX_PLAYERS);
}

static void parcel_clear(gpointer parcel)
{
  g_bytes_unref(((KilnParcel *)parcel)->data);
}

GArray *kiln_parcels_new(void)
{
  GArray *parcels = g_array_new(FALSE, TRUE, sizeof(KilnParcel));
  g_array_set_clear_func(parcels, parcel_clear);
  return parcels;
}

void kiln_parcels_move(GArray *to, GArray *from)
{
  for (guint i = 0; i < from->len; i++) {
    g_array_append_val(to, g_array_index(from, KilnParcel, i));
    g_array_index(from, KilnParcel, i).data = NULL;
  }
  g_array_set_size(from, 0);
}

KilnOutput *kiln_output_new(void)
{
  KilnOutput *output = g_new0(KilnOutput, 1);
  output->visuals = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  output->sounds = g_array_new(FALSE, FALSE, sizeof(KilnSoundEvent));
  output->log = g_ptr_array_new_with_free_func(g_free);
  output->notices = kiln_parcels_new();
  output->firings = g_array_new(FALSE, FALSE, sizeof(KilnFiring));
  return output;
}

void kiln_output_free(KilnOutput *output)
{
  if (output == NULL)
    return;
  kiln_loaded_map_unref(output->entered);
  g_hash_table_unref(output->visuals);
  g_array_unref(output->sounds);
  g_ptr_array_unref(output->log);
  g_array_unref(output->notices);
  g_array_unref(output->firings);
  g_bytes_unref(output->fog.cells);
  g_clear_pointer(&output->water_sources, g_array_unref);
  g_clear_pointer(&output->tile_layers, g_ptr_array_unref);
  g_free(output);
}

void kiln_output_drop_passing_sounds(KilnOutput *output)
{
  guint n_kept = 0;
  for (guint i = 0; i < output->sounds->len; i++)
    if (g_array_index(output->sounds, KilnSoundEvent, i).emitter != 0)
      g_array_index(output->sounds, KilnSoundEvent, n_kept++) =
          g_array_index(output->sounds, KilnSoundEvent, i);
  g_array_set_size(output->sounds, n_kept);
}
