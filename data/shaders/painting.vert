layout(location = 0) in vec2 vertex_position; // Pixels from the top left.
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_colour;

uniform vec2 target_size;

out vec4 tint;
#ifdef PICTURE
out vec2 uv;
#endif

void main()
{
  tint = vertex_colour;
#ifdef PICTURE
  uv = vertex_uv;
#endif
  vec2 share = vertex_position / target_size;
  gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}
