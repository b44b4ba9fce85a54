// Blurs along an edge and never across it, after the idea of Timothy Lottes's FXAA.
in vec2 screen_uv;
uniform sampler2D picture;
out vec4 fragment;

const float LONGEST_REACH = 3.0; // Pixels.

vec4 read_at(vec2 pixels)
{
  return textureLod(picture, screen_uv + pixels * pixel_size, 0.0);
}

void main()
{
  vec4 own = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
  float own_luma = get_luma(own.rgb);

  // Anticlockwise from the bottom left. Each is the mean of four pixels.
  mat4 corner_colours = mat4(read_at(vec2(-0.5, -0.5)), read_at(vec2(0.5, -0.5)),
                             read_at(vec2(0.5, 0.5)), read_at(vec2(-0.5, 0.5)));
  vec4 corners = vec4(LUMA_WEIGHTS, 0.0) * corner_colours;
  float darkest = min(min(min(corners.x, corners.y), min(corners.z, corners.w)), own_luma);
  float brightest = max(max(max(corners.x, corners.y), max(corners.z, corners.w)), own_luma);

  // The flatter the edge, the longer its steps, and the further the blur must reach.
  vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, 1.0, -1.0)));
  float steeper = max(abs(along.x), abs(along.y)) + 0.0001;
  float flatter = min(abs(along.x), abs(along.y)) + 0.0001;
  along *= clamp(0.35 * steeper / flatter, 0.5, LONGEST_REACH) / steeper;
  vec4 smoothed = 0.5 * (read_at(along * 0.6) + read_at(along * -0.6));

  // The grain of a texture has little contrast or no direction, and is left sharp.
  float smoothed_luma = get_luma(smoothed.rgb);
  float is_edge = smoothstep(0.05, 0.14, steeper * 0.5 / (0.5 + 0.5 * brightest));
  float stayed_on_edge = step(darkest - 0.03, smoothed_luma) * step(smoothed_luma, brightest + 0.03);
  smoothed = mix(own, smoothed, is_edge * mix(0.4, 1.0, stayed_on_edge));

  // A speck has no direction. It is something smaller than a pixel, such as a gap between leaves.
  vec4 around = (corner_colours * vec4(0.25) - 0.25 * own) / 0.75;
  float is_speck = smoothstep(0.1, 0.3, abs(get_luma(smoothed.rgb) - get_luma(around.rgb)));
  fragment = mix(smoothed, around, 0.7 * is_speck);
}
