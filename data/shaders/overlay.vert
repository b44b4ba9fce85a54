layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec4 vertex_colour;

out vec4 line_colour;

void main()
{
  line_colour = vertex_colour;
  gl_Position = view_matrix * vec4(vertex_position, 1.0);
}
