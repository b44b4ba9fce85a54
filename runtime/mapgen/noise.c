/* Gradient noise. Each octave lies on a lattice with its own turn and shift, so that no direction shows. */
#include "runtime/base/exact.h"
#include "runtime/mapgen/grid.h"

#include <math.h>

enum {
  DIRECTION_BITS = 4,
  N_DIRECTIONS = 1 << DIRECTION_BITS
};

typedef struct {
  guint64 key;
  KilnGridPoint directions[N_DIRECTIONS];
} Lattice;

/* The height, at an offset from a lattice point, of the tilted plane through that point. */
static double tilt(const Lattice *lattice, gint64 x, gint64 z, double east, double north)
{
  guint64 bits = lattice->key + (guint64)x * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) +
                 (guint64)z * G_GUINT64_CONSTANT(0xBF58476D1CE4E5B9);
  bits = (bits ^ (bits >> 31)) * G_GUINT64_CONSTANT(0x94D049BB133111EB);
  KilnGridPoint direction = lattice->directions[bits >> (64 - DIRECTION_BITS)];
  return direction.x * east + direction.z * north;
}

/* Neither its slope nor its curve jumps at 0 or 1. */
static double fade(double share)
{
  return share * share * share * (share * (share * 6 - 15) + 10);
}

static double sample_lattice(const Lattice *lattice, double x, double z)
{
  gint64 cell_x = (gint64)floor(x), cell_z = (gint64)floor(z);
  double east = x - (double)cell_x, north = z - (double)cell_z;
  KilnCorners corners = {
      tilt(lattice, cell_x, cell_z, east, north),
      tilt(lattice, cell_x + 1, cell_z, east - 1, north),
      tilt(lattice, cell_x, cell_z + 1, east, north - 1),
      tilt(lattice, cell_x + 1, cell_z + 1, east - 1, north - 1),
  };
  return G_SQRT2 * kiln_corners_blend(corners, fade(east), fade(north));
}

static void add_octave(const KilnGrid *grid, double size, double strength, guint64 *random_state,
                       double *field)
{
  Lattice lattice = {.key = (guint64)(kiln_exact_random(random_state) * 0x1p53)};
  for (int i = 0; i < N_DIRECTIONS; i++) {
    KilnTurn direction = kiln_exact_turn(2 * G_PI * i / N_DIRECTIONS);
    lattice.directions[i] = (KilnGridPoint){direction.sin, direction.cos};
  }
  KilnTurn turn = kiln_exact_turn(2 * G_PI * kiln_exact_random(random_state));
  double shift_x = kiln_exact_random(random_state);
  double shift_z = kiln_exact_random(random_state);

  double step = grid->tile_size / size;
  for (int z = 0; z <= grid->tiles_z; z++) {
    for (int x = 0; x <= grid->tiles_x; x++) {
      double along = (x * turn.cos - z * turn.sin) * step, across = (x * turn.sin + z * turn.cos) * step;
      field[kiln_grid_index(grid, x, z)] +=
          strength * sample_lattice(&lattice, along + shift_x, across + shift_z);
    }
  }
}

void kiln_grid_fill_with_noise(const KilnGrid *grid, KilnNoiseDesc desc, guint64 *random_state, double *field)
{
  int count = kiln_grid_count(grid);
  memset(field, 0, count * sizeof *field);
  double size = desc.size, strength = 1, total = 0;
  for (int octave = 0; octave < desc.octaves; octave++) {
    add_octave(grid, size, strength, random_state, field);
    total += strength;
    strength *= desc.roughness;
    size /= 2;
  }
  for (int i = 0; i < count; i++)
    field[i] /= total;
}
