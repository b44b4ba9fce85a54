#include "runtime/components/native.h"

const KilnNativeType *const kiln_native_types[KILN_N_NATIVE_KINDS] = {
    [KILN_POSITION] = &kiln_position_type,
    [KILN_OWNERSHIP] = &kiln_ownership_type,
    [KILN_VISUAL_ACTOR] = &kiln_visual_actor_type,
    [KILN_UNIT_MOTION] = &kiln_unit_motion_type,
};
