// The water is the terrain's own mesh, flattened, so each vertex knows its depth.
layout(location = 0) in vec3 vertex_position;

out vec3 position;
out float depth;

void main()
{
  position = vec3(vertex_position.x, water_height, vertex_position.z);
  depth = water_height - vertex_position.y;
  gl_Position = view_matrix * vec4(position, 1.0);
}
