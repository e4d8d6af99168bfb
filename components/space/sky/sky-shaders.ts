// Every part of the sky is a function of direction, so views in any direction join up.

export const SKY_VERTEX = /* glsl */ `
  varying vec2 vUv;
  varying vec3 vRay;
  void main() {
    vUv = position.xy * .5 + .5;
    vRay = vec3(position.x / projectionMatrix[0].x, position.y / projectionMatrix[1].y, -1.) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1., 1.);
  }`;

const COMMON = /* glsl */ `
  uniform vec3 sun, sunColor;
  uniform float seed;
  varying vec2 vUv;
  varying vec3 vRay;

  vec3 hash(vec3 p) {
    p = fract(p * vec3(.1031, .103, .0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yxx) * p.zyx);
  }
  vec4 corners(vec4 x, vec4 y, float z) {
    vec4 d = x * (y + 33.33) + y * (z + 33.33) + z * (x + 33.33);
    return fract((x + y + 2. * d) * (z + d));
  }
  float noise(vec3 p) {
    vec3 cell = floor(p), f = p - cell, u = f * f * (3. - 2. * f);
    vec4 x = fract((cell.x + vec4(0, 1, 0, 1)) * .1031), y = fract((cell.y + vec4(0, 0, 1, 1)) * .1137);
    vec4 h = mix(corners(x, y, fract(cell.z * .1379)), corners(x, y, fract((cell.z + 1.) * .1379)), u.z);
    return mix(mix(h.x, h.y, u.x), mix(h.z, h.w, u.x), u.y);
  }
  float clouds(vec3 p, int octaves) {
    float sum = 0., weight = .5, total = 0.;
    for (int i = 0; i < octaves; i++) {
      sum += weight * noise(p);
      total += weight;
      p = mat3(0., 1.62, 1.21, -1.62, .73, -.97, -1.21, -.97, 1.3) * p + 7.3;
      weight *= .55;
    }
    return (sum / total - .5) * 1.2 + .5;
  }`;

/** Soft, so it is drawn small. Alpha is how much starlight gets through the dust. */
export const NEBULA_FRAGMENT = /* glsl */ `${COMMON}
  uniform vec3 warm, mid, cool, lanePole;
  uniform float sunPower;
  void main() {
    vec3 ray = normalize(vRay), s = ray * 3.8 + seed;
    vec3 warp = vec3(clouds(s + 3., 3), clouds(s + 11., 3), .5) - .5;
    float gas = clouds(s + warp * .8, 7), toSun = distance(ray, sun) * 1.7;
    float lane = dot(ray, lanePole) * 1.6 + warp.x * .35, band = exp(-lane * lane * 8.);
    vec3 tint = mix(mix(warm, mid, smoothstep(.05, .72, toSun)), cool, smoothstep(.5, 1.1, toSun));
    // Behind the viewer's back, which only Free Flight sees, the warm colours come round again in patches.
    if (toSun > 1.5) tint = mix(tint, mid * 1.3 + warm * gas * gas * .55, smoothstep(1.5, 2.1, toSun) * smoothstep(.4, .62, clouds(ray * 1.5 + seed, 2)));
    float glow = smoothstep(.28, .8, gas) * (band * .8 + .13) + band * .08;
    vec3 c = vec3(.002, .004, .014) + tint * (glow * glow * 1.2 + glow * .2);
    c += sunPower * (warm * exp(-toSun * 7.) * gas * 1.3 + sunColor * exp(-toSun * 16.) * 1.8);

    // Two banks of dark dust in front, bright only where they thin towards the sun.
    float cover = 0.;
    for (float layer = 0.; layer < 2.; layer++) {
      vec3 k = s * (1.9 - layer * .6) + warp * .5 + 20. + layer * 13.;
      float dust = clouds(k, 7), lit = max(dust - clouds(k + normalize(sun - ray) * .07, 7) + .012, 0.);
      float depth = dust - abs(lane - .1) * .12 - .05 * layer - exp(-toSun * 7.) * .4, bank = smoothstep(.5, .6, depth);
      vec3 edge = tint * (band + .08) * (lit * 5. + .05) * (1. - smoothstep(.52, .76, depth));
      c = mix(c, vec3(.003, .005, .016) + c * .18 + edge, bank * .88);
      cover = max(cover, bank);
    }

    vec3 away = (ray - sun) * 1.7;
    float flare = exp(-abs(ray.y / length(ray.xz) - sun.y / length(sun.xz)) * 300. - toSun * 9.);
    float spokes = exp(-toSun * 13.) * noise(normalize(away) * 6. + 9.);
    c += sunPower * mix(sunColor, vec3(1.), .5) * (exp(-toSun * 75.) * 14. + flare * .5 + spokes * .45);
    gl_FragColor = vec4(sqrt(1. - exp(-c * 1.1)), 1. - cover);
  }`;

/** Stars and the planet, sharp, over the nebula. */
export const STARS_FRAGMENT = /* glsl */ `${COMMON}
  uniform sampler2D nebula;
  uniform vec3 planet, low, high, cloud, air, magma;
  uniform float planetRadius, overcast, banding, ring, pixel;

  vec3 stars(vec3 ray, float cells, float size, float gain) {
    vec3 axis = abs(ray);
    vec3 face = axis.z >= max(axis.x, axis.y) ? ray : axis.x > axis.y ? ray.zyx : ray.xzy;
    vec2 chart = face.xy / abs(face.z), cell = floor(chart * cells);
    vec3 luck = hash(vec3(cell, cells + sign(face.z)) + seed);
    vec2 away = (chart - (cell + .25 + luck.xy * .5) / cells) / pixel;
    float magnitude = pow(luck.z, 7.), d = length(away) / (.65 + size * magnitude);
    float reach = max(1. - length(away) * pixel * cells * 4., 0.);
    float spikes = step(1., size) * magnitude * .5 * exp(-min(abs(away.x), abs(away.y)) * 1.3) * reach * reach;
    vec3 color = mix(vec3(.6, .78, 1.), vec3(1., .82, .62), luck.x * luck.x);
    return color * gain * magnitude * (exp(-d * d) + reach * .1 / (1. + d * d * .3) + spikes);
  }

  vec3 ground(vec3 n, vec3 pole, vec3 light, float haze) {
    vec3 m = n * 6. + seed;
    float land = clouds(m, 8), mist = clouds(m * 1.7 + clouds(m + 9., 3) * 1.6, 8);
    float stripes = clouds(vec3(dot(n, pole) * 9. + land * .55 + mist * .2, seed, .5), 5);
    vec3 albedo = mix(low * (.5 + 3. * land * land), high * land * 1.7, smoothstep(.54, .56, land));
    albedo = mix(albedo, mix(low, high, smoothstep(.3, .7, stripes)), banding);
    float veil = smoothstep(.48, .74, mist) * overcast, day = dot(n, light);
    vec3 sunlight = max(day, 0.) * mix(vec3(.9, .55, .55), vec3(1.2, 1.15, 1.1), smoothstep(0., .3, day));
    float rifts = exp(-abs(land - .5) * 110.) * smoothstep(.35, .7, clouds(m * .7 + 5., 3));
    return mix(albedo, cloud, veil) * (sunlight + vec3(.012, .025, .06)) + magma * rifts * (1. - veil) * (1. - haze)
      + air * (haze * 1.2 + .02) * smoothstep(-.25, .6, day) + vec3(.001, .003, .008);
  }

  void main() {
    vec3 ray = normalize(vRay);
    vec4 gas = texture2D(nebula, vUv);
    vec3 c = gas.rgb * gas.rgb + stars(ray, 7., 1.3, 1.3);
    c += (stars(ray, 130., .15, .3) + stars(ray, 36., .6, .9)) * (.15 + .85 * gas.a);

    // The planet is a ball at distance 1. Its light is swung towards the viewer, to show more than a crescent.
    vec3 light = normalize(normalize(sun - planet * dot(sun, planet)) - planet * .12);
    vec3 pole = normalize(normalize(cross(planet, vec3(-1., -.42, 0.))) - planet * .26);
    float radius = sin(planetRadius), along = dot(ray, planet);
    vec3 miss = ray * max(along, 0.) - planet;
    float height = length(miss) - radius, depth = 9.;
    if (height < 0.) {
      depth = along - sqrt(radius * radius - dot(miss, miss));
      vec3 n = (ray * depth - planet) / radius;
      c = mix(c, ground(n, pole, light, pow(1. - min(abs(dot(n, ray)), 1.), 3.5)), min(-height / pixel / 1.5, 1.));
    }
    float limb = smoothstep(-.4, .8, dot(normalize(miss), light)), thin = abs(height) / sqrt(radius);
    c += limb * (air * exp(-thin * 48.) * .22 + (air * .7 + .3) * exp(-thin * 290.) * .6);

    float toRing = dot(planet, pole) / dot(ray, pole);
    vec3 spoke = (ray * toRing - planet) / radius;
    float orbit = length(spoke), grooves = smoothstep(.25, .7, clouds(vec3(orbit * 7., seed, .5), 5));
    float shade = dot(spoke, light) > 0. ? 1. : smoothstep(.92, 1.04, length(cross(spoke, light)));
    float dust = ring * grooves * smoothstep(1.3, 1.36, orbit) * (1. - smoothstep(2., 2.15, orbit));
    if (toRing > 0. && toRing < depth) c = mix(c, (high * .42 + air * .06) * (shade * .94 + .06), dust * .9);
    gl_FragColor = vec4(sqrt(c), 1.);
  }`;
