#include "water-varyings.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertex_flow;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec4 vertex_look;

void main()
{
  world_position = position;
  view_depth = dot(position - eye, camera_forward);
  clarity_and_blur = get_clarity_and_blur(position, view_depth);
  wave_uvs = vec4(get_layer_uv(wave_layers[0], position.xz), get_layer_uv(wave_layers[1], position.xz));
  gl_Position = view_matrix * vec4(position, 1.0);
#ifdef INLAND
  flow = vertex_flow;
  inland_colour = vertex_colour;
  inland_look = vec3(get_turbidity(vertex_look.x), vertex_look.yz);
#endif
#ifdef OFFSHORE
  gl_Position.z = clamp(gl_Position.z, -gl_Position.w, gl_Position.w * 0.999999);
#endif
}
