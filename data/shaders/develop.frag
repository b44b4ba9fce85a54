in vec2 screen_uv;
uniform sampler2D light_map;
out vec4 fragment;

void main()
{
  vec4 light = texture(light_map, screen_uv);
  fragment = vec4(to_display(light.rgb), light.a);
}
