import {
  Box2,
  MathUtils,
  Matrix4,
  type Object3D,
  type PerspectiveCamera,
  Vector2,
  type Vector3,
} from "three";
import type { Model } from "./kit/model";
import { type Triple, vec } from "./maths";

// Subjects are placed by where they should appear to a camera at the origin that looks down -Z.

/** A part of the screen, in shares of its width and height from the top left. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Degrees, relative to the line of sight: tilt shows the top, and yaw 0 faces the viewer. */
export type Angles = Triple;

const FITTING_PASSES = 4;

/** The point at a depth behind a spot on the screen, given in shares from the top left. */
export function spotAt(camera: PerspectiveCamera, u: number, v: number, depth: number): Vector3 {
  const reach = Math.tan(MathUtils.degToRad(camera.fov / 2));
  return vec((u * 2 - 1) * reach * camera.aspect, (1 - v * 2) * reach, -1).multiplyScalar(depth);
}

export function turnTo(subject: Object3D, [tilt, yaw, roll]: Angles): void {
  const { degToRad } = MathUtils;
  subject.quaternion.setFromRotationMatrix(new Matrix4().lookAt(vec(), subject.position, vec(0, 1, 0)));
  subject.rotateX(degToRad(tilt)).rotateY(degToRad(yaw)).rotateZ(degToRad(roll));
}

/** The part of the screen that a model covers when it stands where `subject` does. */
export function screenBounds(subject: Object3D, model: Model, camera: PerspectiveCamera): Rect {
  subject.updateMatrix();
  camera.updateMatrixWorld();
  const bounds = new Box2();
  for (const sample of model.samples) {
    const { x, y } = sample.clone().applyMatrix4(subject.matrix).project(camera);
    bounds.expandByPoint(new Vector2((x + 1) / 2, (1 - y) / 2));
  }
  const { x: width, y: height } = bounds.getSize(new Vector2());
  return { left: bounds.min.x, top: bounds.min.y, width, height };
}

/** Moves and scales `subject` so that the model, in this pose and at this depth, just fills a part of the screen. */
export function fitInto(
  subject: Object3D,
  model: Model,
  camera: PerspectiveCamera,
  { rect, depth, pose }: { rect: Rect; depth: number; pose: Angles },
): void {
  const middle = new Vector2(rect.left + rect.width / 2, rect.top + rect.height / 2);
  const aim = middle.clone();
  const place = (): void => {
    subject.position.copy(spotAt(camera, aim.x, aim.y, depth));
    turnTo(subject, pose);
  };
  subject.scale.setScalar((depth * rect.height) / 30);
  place();
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    const { left, top, width, height } = screenBounds(subject, model, camera);
    const growth = Math.min(rect.width / width, rect.height / height);
    const drift = new Vector2(left + width / 2, top + height / 2).sub(aim);
    aim.copy(middle).addScaledVector(drift, -growth);
    subject.scale.multiplyScalar(growth);
    place();
  }
}
