// Four filtered samples: a box for halving a picture, and a tent for doubling it.
in vec2 screen_uv;
uniform sampler2D source;
uniform vec2 reach;
uniform float threshold;
out vec4 fragment;

// One glint would otherwise flash over the whole picture.
const float BRIGHTEST = 24.0;

void main()
{
  vec2 other_reach = vec2(reach.x, -reach.y);
  vec3 light = texture(source, screen_uv + reach).rgb + texture(source, screen_uv - reach).rgb;
  light += texture(source, screen_uv + other_reach).rgb + texture(source, screen_uv - other_reach).rgb;
  light = clamp(light * 0.25, 0.0, BRIGHTEST);

  float peak = max(max(light.r, light.g), max(light.b, 0.0001));
  fragment = vec4(light * max(peak - threshold, 0.0) / peak, 1.0);
}
