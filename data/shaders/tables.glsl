// Reads a KilnTable, which is 2,048 texels wide.
vec4 read_texel(sampler2D table, int texel)
{
  return texelFetch(table, ivec2(texel & 2047, texel >> 11), 0);
}

// Transform with "vector * rows".
mat3x4 read_rows(sampler2D table, int texel)
{
  return mat3x4(read_texel(table, texel), read_texel(table, texel + 1), read_texel(table, texel + 2));
}
