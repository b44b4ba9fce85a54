#include "runtime/components/native.h"

static void place(void *component, const KilnParam *values, const KilnPlacement *placement)
{
  ((KilnOwnership *)component)->player = placement->player;
}

static void hash_state(const void *component, KilnHash *hash)
{
  kiln_hash_add_integer(hash, ((const KilnOwnership *)component)->player);
}

const KilnNativeType kiln_ownership_type = {
    .description = {"Ownership", N_("Belongs to a player, and wears that player's colour"), 1},
    .size = sizeof(KilnOwnership),
    .place = place,
    .hash_state = hash_state,
};
