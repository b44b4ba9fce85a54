// One face of a cube that lies infinitely far away.
uniform mat3 face_axes; // Right, up and forward.

out vec3 direction;
out vec2 uv;

void main()
{
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  uv = vec2(corner.x, 1.0 - corner.y);
  direction = face_axes * vec3(corner * 2.0 - 1.0, 1.0);
  vec4 clip = view_matrix * vec4(direction, 0.0);
  gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
