/* The terrain as a surface of triangles, in metres. Positions outside the map take its edge. */
#pragma once
#include "shared/terrain/terrain.h"

double kiln_terrain_vertex_height(const KilnTerrain *terrain, int x, int z);
vec3s kiln_terrain_vertex_position(const KilnTerrain *terrain, int x, int z);
vec3s kiln_terrain_vertex_normal(const KilnTerrain *terrain, int x, int z);

/* The six corners of a tile's two triangles, each 0 to 3: bit 0 is east and bit 1 north. */
const guint8 *kiln_terrain_tile_corners(const KilnTerrain *terrain, int x, int z);

double kiln_terrain_height_at(const KilnTerrain *terrain, double x, double z);
vec3s kiln_terrain_normal_at(const KilnTerrain *terrain, float x, float z);

KilnBox kiln_terrain_chunk_bounds(const KilnTerrain *terrain, int chunk);
KilnBox kiln_terrain_bounds(const KilnTerrain *terrain);

/* `ray` has a direction of length 1. */
gboolean kiln_terrain_cast_ray(const KilnTerrain *terrain, KilnRay ray, vec3s *hit);
