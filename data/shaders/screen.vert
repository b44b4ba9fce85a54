// One triangle that covers the viewport, on the far plane.
out vec2 screen_uv;

void main()
{
  screen_uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(screen_uv * 2.0 - 1.0, 1.0, 1.0);
}
