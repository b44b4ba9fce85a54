// How a Surface is kept between being drawn and being lit.
// The first target has albedo and occlusion. The second has the normal, the specular share and two bits of gloss.

// An octahedron, unfolded about the vertical, so that normals which point upwards can be blended.
vec2 fold_normal(vec2 flat_normal)
{
  return (1.0 - abs(flat_normal.yx)) * (step(0.0, flat_normal) * 2.0 - 1.0);
}

vec2 pack_normal(vec3 normal)
{
  vec2 flat_normal = normal.xz / (abs(normal.x) + abs(normal.y) + abs(normal.z));
  return (normal.y < 0.0 ? fold_normal(flat_normal) : flat_normal) * 0.5 + 0.5;
}

vec3 unpack_normal(vec2 stored)
{
  vec2 flat_normal = stored * 2.0 - 1.0;
  float up = 1.0 - abs(flat_normal.x) - abs(flat_normal.y);
  flat_normal = up < 0.0 ? fold_normal(flat_normal) : flat_normal;
  return normalize(vec3(flat_normal.x, up, flat_normal.y));
}

// The four powers are 6, 18, 54 and 162.
float pack_power(float power)
{
  return (step(10.0, power) + step(30.0, power) + step(95.0, power)) / 3.0;
}

float unpack_power(float stored)
{
  return stored < 0.5 ? 6.0 + 36.0 * stored : 324.0 * stored - 162.0;
}
