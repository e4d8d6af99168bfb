import { type ReactElement, useEffect, useRef } from "react";
import { shipPicture, zonePicture } from "@/components/space/pictures";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { drawChart, useChartShown } from "./chart";

/** The sector with no 3D: a chart from above while flying, and a picture of the ship in the hangar. */
export function FlatSector(): ReactElement {
  const zone = useVoyageState(({ readout }) => readout.zone);
  const inHangar = useVoyageState(({ mode }) => mode === "docked" || mode === "hangar");
  const ship = useVoyageState((state) => state.preview ?? state.ship);
  return (
    <div data-stage="off" className="absolute inset-0">
      <img
        key={zone}
        src={zonePicture(zone)}
        alt=""
        className="size-full animate-fade-in object-cover opacity-55"
      />
      {inHangar ? (
        <img
          key={ship}
          src={shipPicture(ship)}
          alt=""
          className="absolute top-[14%] left-[4%] h-[72%] w-[52%] animate-fade-in object-contain portrait:top-[9%] portrait:h-[30%] portrait:w-[92%]"
        />
      ) : (
        <Chart />
      )}
    </div>
  );
}

function Chart(): ReactElement {
  const voyage = useVoyage();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext("2d");
    if (!brush) return;
    useChartShown.setState({ shown: true });
    const stop = voyage.watch((frame) => drawChart(brush, frame));
    return () => {
      stop();
      useChartShown.setState({ shown: false });
    };
  }, [voyage]);
  return <canvas ref={canvas} className="absolute inset-0 size-full" />;
}
