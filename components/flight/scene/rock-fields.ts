import { BufferGeometry, Color, Group, Mesh, ShaderMaterial, Sphere, type Vector3 } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { geometryOf, type Lighting } from "@/components/space/materials";
import { anyDirection, seededRng, vec } from "@/components/space/maths";
import { chippedRock } from "@/components/space/sky/rocks";
import { at } from "@/lib/engine/core/list";
import { type Field, FIELDS } from "@/lib/flight/solids";

const SHAPES = 7;
/** Metres from a field's edge: inside the first it is drawn finely, and by the second its rocks have dwindled away. */
const NEAR = 180;
const FAR = 1500;
/** How finely rocks of over 20 m, over 7 m and less are cut. */
const DETAIL = { near: [7, 3, 1], far: [2, 1, 0] };

const vertexShader = /* glsl */ `
  attribute vec4 centre, tumble; // place and tone; axis and rate
  uniform float time;
  uniform vec3 skyColor, groundColor, rimDir, rimColor;
  varying vec3 vRay, vNormal, vFill;
  varying vec2 vLook;

  vec3 spin(vec3 v) {
    float angle = tumble.w * (time + 900.);
    return mix(tumble.xyz * dot(tumble.xyz, v), v, cos(angle)) + cross(tumble.xyz, v) * sin(angle);
  }

  void main() {
    float range = distance(centre.xyz, cameraPosition);
    vec3 world = centre.xyz + spin(position) * (1. - smoothstep(${FAR - 400}., ${FAR}., range));
    vRay = world - cameraPosition;
    vNormal = spin(normal);
    float graze = 1. - abs(dot(vNormal, normalize(vRay))), rim = max(dot(vNormal, rimDir), 0.);
    vFill = mix(groundColor, skyColor, vNormal.y * .5 + .5) * .8 + rimColor * rim * (.12 + graze * graze * .9);
    vLook = vec2(centre.w, smoothstep(60., 1300., range) * .72);
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.);
  }`;

const fragmentShader = /* glsl */ `
  uniform vec3 keyDir, keyColor, skyColor, stone;
  varying vec3 vRay, vNormal, vFill;
  varying vec2 vLook;
  void main() {
    vec3 facet = normalize(cross(dFdx(vRay), dFdy(vRay)));
    float key = max(dot(facet * .75 + vNormal * .25, keyDir), 0.);
    gl_FragColor = vec4(sqrt(mix(stone * vLook.x * (keyColor * key * key + vFill), skyColor * .11, vLook.y)), 1.);
  }`;

/** From −1 to 1, changing quickly from place to place. */
function cragAt({ x, y, z }: Vector3): number {
  return Math.sin(x * 13 + y * 7) * Math.sin(y * 11 - z * 9) * 0.6 + Math.sin(z * 29 + x * 23 - y * 17) * 0.4;
}

const shapes = new Map<string, BufferGeometry>();

/** About 1 in radius, and the same rock at every detail. */
function shapeOf(shape: number, detail: number): BufferGeometry {
  const key = `${shape}/${detail}`;
  const known = shapes.get(key);
  if (known) return known;
  const corners = chippedRock(seededRng(shape + 1), detail).map((corner) =>
    corner.multiplyScalar(1 + cragAt(corner) * 0.055),
  );
  const geometry = mergeVertices(new BufferGeometry().setFromPoints(corners));
  geometry.computeVertexNormals();
  shapes.set(key, geometry);
  return geometry;
}

/** A whole field as one plain mesh: software renderers issue each instance as a draw of its own. */
function build(
  { position: middle, radius: reach, rocks }: Field,
  details: readonly number[],
): BufferGeometry {
  const columns = {
    position: [] as number[],
    normal: [] as number[],
    centre: [] as number[],
    tumble: [] as number[],
  };
  const index: number[] = [];
  rocks.forEach(({ position, radius }, number) => {
    const roll = seededRng(number + reach);
    const shape = shapeOf(number % SHAPES, at(details, radius > 20 ? 0 : radius > 7 ? 1 : 2));
    const tumble = [...anyDirection(roll), (0.6 + roll()) / radius];
    const tone = 0.7 + roll() * 0.6;
    const first = columns.position.length / 3;
    const points = shape.getAttribute("position");
    for (const corner of shape.index?.array ?? []) index.push(first + corner);
    columns.normal.push(...shape.getAttribute("normal").array);
    for (let vertex = 0; vertex < points.count; vertex++) {
      const point = vec().fromBufferAttribute(points, vertex);
      // Hollows are darker than ridges.
      columns.centre.push(
        position.x,
        position.y,
        position.z,
        tone * (0.25 + point.lengthSq() + cragAt(point) * 0.3),
      );
      columns.position.push(...point.multiplyScalar(radius * 1.1));
      columns.tumble.push(...tumble);
    }
  });
  const geometry = geometryOf(columns, index);
  geometry.boundingSphere = new Sphere(vec().copy(middle), reach);
  return geometry;
}

/** Every asteroid field, each one draw call, built when it first comes into range. */
export class RockFields extends Group {
  private readonly material: ShaderMaterial;
  private readonly meshes = new Map<string, Mesh>();

  constructor({ uniforms }: Lighting) {
    super();
    const stone = { value: new Color().setRGB(0.115, 0.098, 0.09) };
    this.material = new ShaderMaterial({ uniforms: { ...uniforms, stone }, vertexShader, fragmentShader });
  }

  showFrom(eye: Vector3): void {
    for (const mesh of this.meshes.values()) mesh.visible = false;
    FIELDS.forEach((field, number) => {
      const gap = eye.distanceTo(field.position) - field.radius;
      if (gap > FAR) return;
      const level = gap < NEAR ? "near" : "far";
      const key = `${number}/${level}`;
      const mesh = this.meshes.get(key) ?? new Mesh(build(field, DETAIL[level]), this.material);
      if (!mesh.parent) this.add(mesh);
      this.meshes.set(key, mesh);
      mesh.visible = true;
    });
  }

  override dispose(): void {
    for (const { geometry } of this.meshes.values()) geometry.dispose();
    this.material.dispose();
  }
}
