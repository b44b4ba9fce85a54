// How far the wind pushes something rooted at a place, in units of its own freedom. Gusts travel with the wind.
vec2 get_sway(vec2 root)
{
  float along = dot(root, wind) * inversesqrt(dot(wind, wind) + 0.0001);
  float gust = 0.6 + 0.4 * sin(seconds * 0.7 - along * 0.05);
  float swing = sin(seconds * 1.6 + root.x * 0.83 + root.y * 0.59);
  return wind * gust * (0.5 + 0.5 * swing);
}
