#include "runtime/render/placeholders.h"

#define BOX_HALF_SIDE 0.75f

enum {
  N_FACES = 6,
  CHEQUER_SIDE = 64,
  SQUARE_SIDE = 16
};

KilnMesh *kiln_placeholder_box_new(void)
{
  KilnMesh *mesh = kiln_mesh_new(N_FACES * 4, N_FACES * 6, 0, 0);
  for (int face = 0; face < N_FACES; face++) {
    int axis = face / 2;
    float side = face % 2 == 0 ? 1.0f : -1.0f;
    for (int corner = 0; corner < 4; corner++) {
      KilnVertex *vertex = &mesh->vertices[face * 4 + corner];
      vertex->uv = (vec2s){{(float)(corner & 1), (float)(corner >> 1)}};
      vertex->normal.raw[axis] = side;
      vertex->position.raw[axis] = side * BOX_HALF_SIDE;
      vertex->position.raw[(axis + 1) % 3] = (1 - 2 * vertex->uv.x) * side * BOX_HALF_SIDE;
      vertex->position.raw[(axis + 2) % 3] = (2 * vertex->uv.y - 1) * BOX_HALF_SIDE;
      vertex->position.y += BOX_HALF_SIDE;
    }

    const int corners[] = {0, 1, 2, 1, 3, 2};
    for (int i = 0; i < 6; i++)
      mesh->indices[face * 6 + i] = face * 4 + corners[i];
  }
  kiln_mesh_finish(mesh, NULL, NULL);
  return mesh;
}

KilnImage *kiln_placeholder_chequer_new(void)
{
  const guint8 magenta[] = {255, 0, 220, 255}, dark[] = {40, 0, 40, 255};
  GByteArray *pixels = g_byte_array_new();
  for (int y = 0; y < CHEQUER_SIDE; y++)
    for (int x = 0; x < CHEQUER_SIDE; x++)
      g_byte_array_append(pixels, (x / SQUARE_SIDE + y / SQUARE_SIDE) % 2 == 0 ? magenta : dark, 4);
  return kiln_image_new_rgba(CHEQUER_SIDE, CHEQUER_SIDE, g_byte_array_free_to_bytes(pixels));
}

/* Alpha 0 lets a tint through. */
KilnImage *kiln_placeholder_white_new(void)
{
  const guint8 white[] = {255, 255, 255, 0};
  return kiln_image_new_rgba(1, 1, g_bytes_new(white, sizeof white));
}

KilnImage *kiln_placeholder_charcoal_new(void)
{
  const guint8 charcoal[] = {36, 36, 40, 255};
  return kiln_image_new_rgba(1, 1, g_bytes_new(charcoal, sizeof charcoal));
}
