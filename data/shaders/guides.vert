layout(location = 0) in vec3 vertex_position;

out vec3 ground;

void main()
{
  ground = vertex_position;
  gl_Position = view_matrix * vec4(vertex_position, 1.0);
}
