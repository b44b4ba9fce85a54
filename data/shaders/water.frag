in vec3 position;
in float depth;

void main()
{
  float opaque_depth = mix(9.0, 0.6, water_murkiness);
  float deepness = smoothstep(0.0, 1.0, sqrt(max(depth, 0.0) / opaque_depth));
  vec3 body_colour = mix(water_tint, water_colour, deepness);
  float opacity = smoothstep(0.0, 0.12, depth) * mix(0.35, 1.0, deepness);
  colour = vec4(shade_sea(position, body_colour), opacity);
}
