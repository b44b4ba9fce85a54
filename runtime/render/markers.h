/* The look of each marker. They are turned like chessmen, so each has one outline from every side. */
#pragma once
#include "runtime/sim/marker.h"
#include "shared/formats/mesh.h"

KilnMesh *kiln_marker_mesh_new(KilnMarker marker);
vec3s kiln_marker_get_colour(KilnMarker marker);
