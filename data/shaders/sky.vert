// Rows of a square that lies infinitely far away.
uniform mat3 face_axes; // Right, up and forward.
uniform vec2 face_rows; // The lowest and the highest, from -1 to 1.

out vec3 direction;
out vec2 place; // On the square, from -1 to 1.

void main()
{
  place = vec2(float(gl_VertexID & 1) * 2.0 - 1.0, gl_VertexID < 2 ? face_rows.x : face_rows.y);
  direction = face_axes * vec3(place, 1.0);

  // An orthographic view looks one way only, so one square fills it.
  vec4 clip = is_orthographic() ? vec4(place, 0.0, 1.0) : view_matrix * vec4(direction, 0.0);
  gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
