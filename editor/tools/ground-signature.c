#include "editor/tools/ground-signature.h"

#include "runtime/base/hash.h"

guint64 kiln_ground_sign_shape(const KilnTerrain *terrain, KilnWaters *waters, KilnRect chunks)
{
  KilnHash hash = {terrain->serial};
  kiln_hash_add_number(&hash, kiln_waters_get_sea_level(waters));
  for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
    for (int x = chunks.x; x < chunks.x + chunks.width; x++) {
      int chunk = z * terrain->chunks_x + x;
      float inland_level = kiln_waters_get_chunk_top(waters, chunk);
      kiln_hash_add_integer(&hash, terrain->chunks[chunk].shape_revision);
      if (inland_level > -INFINITY) {
        kiln_hash_add_number(&hash, inland_level);
        kiln_hash_add_integer(&hash, kiln_waters_get_revision(waters));
      }
    }
  }
  return hash.value;
}
