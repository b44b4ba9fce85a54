// Averages a 3 x 3 block, leaving out what lies at another depth.
uniform sampler2D noisy_map;
out vec4 fragment;

const float DARKEST = 0.25;

float get_depth_code(vec4 texel)
{
  return texel.g * 255.0 + texel.b;
}

void main()
{
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  ivec2 last_pixel = textureSize(noisy_map, 0) - 1;
  float own_depth = get_depth_code(texelFetch(noisy_map, pixel, 0));
  float sum = 0.0;
  float total_weight = 0.0;
  for (int i = 0; i < 9; i++) {
    vec4 texel = texelFetch(noisy_map, clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), last_pixel), 0);
    float weight = max(1.0 - abs(get_depth_code(texel) - own_depth), 0.0);
    sum += texel.r * weight;
    total_weight += weight;
  }
  fragment = vec4(mix(DARKEST, 1.0, sum / total_weight));
}
