// Baked texels, as baked-light.h has them.
uniform sampler2D baked_ground;
uniform sampler2D baked_scenery;

const float BRIGHTEST_BAKED_LIGHT = 4.0;

vec4 get_baked_ground(vec3 position)
{
  return textureLod(baked_ground, position.xz * map_scale, 0.0);
}

vec3 get_baked_lamplight(vec4 texel)
{
  return to_linear(texel.rgb) * BRIGHTEST_BAKED_LIGHT;
}
