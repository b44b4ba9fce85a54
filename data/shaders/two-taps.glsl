// Twofold anisotropic filtering for software GL, whose own costs five times as much. With TWO_TAPS the sampler
// must read one level only; two readings of the next finer one then cost what a trilinear one does.
struct Footprint {
  vec2 reach; // From the middle to either reading.
  float bias;
};

Footprint measure_footprint(vec2 uv)
{
  vec2 along_x = dFdx(uv);
  vec2 along_y = dFdy(uv);
  float x_squared = dot(along_x, along_x);
  float y_squared = dot(along_y, along_y);
  float thinness = clamp(sqrt(min(x_squared, y_squared) / max(max(x_squared, y_squared), 1e-30)), 0.5, 1.0);
  return Footprint((x_squared > y_squared ? along_x : along_y) * 0.5 * (1.0 - thinness), 2.0 * thinness - 2.0);
}

vec4 read_footprint(sampler2D map, vec2 uv, Footprint footprint)
{
#ifdef TWO_TAPS
  return 0.5 * (texture(map, uv - footprint.reach, footprint.bias) + texture(map, uv + footprint.reach, footprint.bias));
#else
  return texture(map, uv);
#endif
}
