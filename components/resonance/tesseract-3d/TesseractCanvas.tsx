"use client";

import { AdaptiveDpr, OrbitControls } from "@react-three/drei";
import { useFrame, useThree } from "@react-three/fiber";
import { type ComponentRef, memo, type ReactElement, useEffect, useRef, useState } from "react";
import { PerspectiveCamera, TOUCH } from "three";
import { SpaceCanvas, useNextFrame, useScene } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import { useReducedMotion } from "@/lib/stores/settings";
import type { TesseractController } from "../tesseract/controller";
import { MAX_PITCH } from "../tesseract/projection";
import { TesseractScene } from "./scene";

/** A picture at rest is drawn only once, so it can afford more pixels than the screen has. */
const RESTING = { oversampling: 1.5, mostRatio: 2, afterMs: 400 };
/** The most pixels in a frame on `low` while something moves. */
const MOVING_PIXELS = 300_000;
const QUARTER_TURN = Math.PI / 2;

interface TesseractCanvasProps extends Omit<Canvas3dProps, "onSlow"> {
  controller: TesseractController;
  onSlow?: () => void;
}

/**
 * The entry to all that needs three.js, so that it loads only when 3D is on. What to show comes through the
 * controller and not through props, because each render of a `Canvas` undoes what `AdaptiveDpr` has set.
 */
export default memo(function TesseractCanvas({
  controller,
  onReady,
  ...canvas
}: TesseractCanvasProps): ReactElement {
  const { clientWidth, clientHeight } = controller.canvas;
  const restingRatio = Math.min(RESTING.mostRatio, devicePixelRatio * RESTING.oversampling);
  const movingRatio = Math.min(
    restingRatio,
    devicePixelRatio,
    Math.sqrt(MOVING_PIXELS / (clientWidth * clientHeight)),
  );
  return (
    <div aria-hidden className="size-full overflow-clip rounded-xl">
      <SpaceCanvas
        {...canvas}
        dpr={restingRatio}
        performance={{ min: movingRatio / restingRatio, debounce: RESTING.afterMs }}
      >
        {canvas.quality === "low" && <AdaptiveDpr />}
        <OrbitedScene controller={controller} onReady={onReady} />
      </SpaceCanvas>
    </div>
  );
});

function OrbitedScene({
  controller,
  onReady,
}: Pick<TesseractCanvasProps, "controller" | "onReady">): ReactElement | null {
  const scene = useScene(TesseractScene);
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const invalidate = useThree((state) => state.invalidate);
  const regress = useThree((state) => state.performance.regress);
  const reducedMotion = useReducedMotion();
  const [ready, setReady] = useState(false);
  const [failure, setFailure] = useState<Error | null>(null);

  useEffect(() => scene?.load(() => setReady(true), setFailure), [scene]);
  useEffect(() => {
    if (!ready) return;
    onReady();
    controller.set3d(() => {
      regress();
      invalidate();
    });
    return () => controller.set3d(null);
  }, [ready, controller, regress, invalidate, onReady]);

  // The controller's pose places the camera first. The controls run at priority −1, and report back how they moved it.
  useFrame(({ camera, size }, seconds) => {
    if (!scene || !ready || !controller.highlights || !(camera instanceof PerspectiveCamera)) return;
    scene.advance(controller.highlights, controller.zoomed, reducedMotion ? Infinity : seconds);
    scene.aim(camera, controller.pose, size);
    controls.current?.target.copy(scene.focus);
  }, -2);
  useFrame(({ camera, size }) => {
    if (!scene || !ready || !(camera instanceof PerspectiveCamera)) return;
    controller.showLayout(scene.draw(camera, controller.pose.turn, size));
    if (scene.moving) regress();
  });
  useNextFrame(() => (scene?.moving ? 0 : null));

  if (failure) throw failure;
  if (!scene || !ready) return null;
  return (
    <>
      <primitive object={scene} />
      <OrbitControls
        ref={controls}
        domElement={controller.canvas}
        // The wheel scrolls the page, and Shift or a second finger turns through the fourth dimension.
        enableZoom={false}
        enablePan={false}
        touches={{ ONE: TOUCH.ROTATE }}
        enableDamping={!reducedMotion}
        dampingFactor={0.3}
        rotateSpeed={0.7}
        minPolarAngle={QUARTER_TURN - MAX_PITCH}
        maxPolarAngle={QUARTER_TURN + MAX_PITCH}
        onChange={() => {
          const orbit = controls.current;
          if (orbit)
            controller.setPose({
              yaw: orbit.getAzimuthalAngle(),
              pitch: QUARTER_TURN - orbit.getPolarAngle(),
            });
        }}
      />
    </>
  );
}
