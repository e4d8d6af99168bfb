// Each pattern is the body of a function from a point to a brightness, which the cloth's tones then colour.
// The point `p` is 0 at the cloth's place and has length `r`, which is 1 at the cloth's size.

export const PATTERNS = {
  /** Smoke, lit from one place. */
  haze: /* glsl */ `
    float smoke = clouds(uv * 3.2 + clouds(uv * 2.5 + 7.) * 1.1);
    return exp(-r * r * .9) * (.3 + smoke * .62) + smoke * smoke * .42;`,

  /** A boiling star with flames round its rim. */
  sun: /* glsl */ `
    if (r > 1.) {
      float height = (r - 1.) * size, flames = clouds(p / r * size * 13. + clouds(uv * 9.) * 1.6 + height * 3.);
      return exp(-height * 26. / (flames * flames * 4. + .05)) * .62 + exp(-height * 4.) * .34 + stars(uv);
    }
    float depth = sqrt(1. - r * r);
    vec2 face = p * size / (1. + depth);
    float cells = abs(clouds(face * 44. + clouds(face * 20.) * 2.) - .5), storms = clouds(face * 8.);
    return .52 + storms * .55 - cells * .75 + pow(1. - depth, 3.) * .42;`,

  /** A black disc in a corona. */
  eclipse: /* glsl */ `
    float streamers = clouds(p / r * 3.5 + r * .12), height = r - 1.;
    float corona = exp(-height * 16.) * .45 + exp(-height * .75 / (streamers * streamers * 2. + .1)) * .72;
    return smoothstep(0., .012, height) * (corona + stars(uv)) + exp(-abs(height) * 9.) * .16;`,

  /** Gas that winds into a bright eye. */
  vortex: /* glsl */ `
    float twist = log(r + .03) * 2.3;
    vec2 wound = mat2(cos(twist), sin(twist), -sin(twist), cos(twist)) * p / pow(r + .01, .6);
    float gas = clouds(wound * 2.2 + clouds(wound * 5.) * .6);
    return gas * gas * 2. * exp(-r * .55) + exp(-r * r * 7.) * .65 + stars(uv) * .6;`,

  /** Lines of speed. */
  streaks: /* glsl */ `
    float lines = clouds(p / r * 9. + r * .1);
    return exp(-r * 1.3) * .7 + pow(lines, 4.) * 2.2 * smoothstep(0., .9, r) * exp(-r * .3);`,

  /** A domed wall of six-sided cells. */
  honeycomb: /* glsl */ `
    vec2 grid = p * size * (6.5 + r * r * size * size * 3.), pitch = vec2(1., 1.732);
    vec2 a = mod(grid, pitch) - pitch / 2., b = mod(grid - pitch / 2., pitch) - pitch / 2.;
    vec2 inCell = dot(a, a) < dot(b, b) ? a : b;
    float edge = max(abs(inCell.x), dot(abs(inCell), pitch / 2.)) * 2., luck = hash(floor((grid - inCell) * 4. + .5));
    return exp(-r * r * .7) * (.3 + luck * luck * .32 + pow(edge, 5.) * .2 + smoothstep(.92, .97, edge) * .22) + edge * .07;`,

  /** Tracks that run out from a chip. */
  circuit: /* glsl */ `
    vec2 q = abs(p.x) > abs(p.y) ? p : p.yx;
    float way = abs(q.x) * size, side = sign(q.x) + step(abs(p.x), abs(p.y)) * 5.;
    float across = (q.y * size - sign(q.y) * clamp(way - .3, 0., .09)) * 30., luck = hash(vec2(floor(across), side));
    float end = .3 + luck * .4, toPad = length(vec2(fract(across) - .5, (way - end) * 30.));
    float track = smoothstep(.17, .09, abs(fract(across) - .5)) * step(way, end - .01);
    return exp(-r * r * .5) * (.26 + max(track, smoothstep(.13, .06, abs(toPad - .3))) * (.25 + fract(luck * 9.) * .5));`,

  /** A sea of cloud under a low sun. The horizon runs through the cloth's place. */
  cloudscape: /* glsl */ `
    float below = -p.y * size, glare = exp(-r * 2.2) * .42 + smoothstep(.2, .19, r) * .4;
    vec2 plane = vec2(p.x * size, 1.) / (abs(below) + .09) * vec2(1.6, 1.3);
    float bank = clouds(plane), lit = bank - clouds(plane + vec2(0., .14));
    if (below < 0.) return .68 * exp(below * 1.7) + glare - smoothstep(.5, .75, bank) * below * -.55;
    return mix(.68 + glare * .7, .2 + bank * .45 + lit * 1.5 + glare * .6, smoothstep(0., .09, below));`,
} satisfies Record<string, string>;

export const CLOTH_VERTEX = /* glsl */ `
  varying vec2 spot;
  void main() {
    spot = position.xy * .5 + .5;
    gl_Position = vec4(position.xy, 1., 1.);
  }`;

export function clothFragment(pattern: string): string {
  return /* glsl */ `
    uniform vec2 centre;
    uniform float size, lean;
    uniform vec3 deep, middle, bright;
    varying vec2 spot;

    float hash(vec2 p) {
      vec3 q = fract(p.xyx * .1031);
      q += dot(q, q.yzx + 33.33);
      return fract((q.x + q.y) * q.z);
    }
    float clouds(vec2 p) {
      float sum = 0., weight = .5;
      for (int octave = 0; octave < 6; octave++) {
        vec2 cell = floor(p), f = smoothstep(0., 1., p - cell), next = vec2(1., 0.);
        sum += weight * mix(mix(hash(cell), hash(cell + next), f.x), mix(hash(cell + next.yx), hash(cell + 1.), f.x), f.y);
        p = mat2(1.6, 1.2, -1.2, 1.6) * p + 5.2;
        weight *= .51;
      }
      return sum;
    }
    float stars(vec2 uv) {
      vec2 cell = floor(uv * 40.), away = fract(uv * 40.) - .2 - vec2(hash(cell + 3.), hash(cell + 9.)) * .6;
      return pow(hash(cell), 18.) * exp(-dot(away, away) * 130.);
    }
    float brightness(vec2 uv, vec2 p, float r) {${pattern}}

    void main() {
      vec2 p = mat2(cos(lean), sin(lean), -sin(lean), cos(lean)) * (spot - centre) / size;
      float level = brightness(spot + centre * 17., p, length(p));
      vec3 color = mix(deep, middle, clamp(level / .45, 0., 1.) * smoothstep(-.2, .45, level));
      color = mix(color, bright, clamp((level - .42) / .42, 0., 1.));
      gl_FragColor = vec4(mix(color, vec3(1.), smoothstep(.8, 1.25, level)), 1.);
    }`;
}
