import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { type ChartProps, chartOptions } from "./chart-options";
import styles from "./chart.module.css";

/**
 * Bars and lines over labelled steps, such as days. A screen reader gets only its `label`, so the
 * figures must also stand in a table. Import it from lazily loaded pages alone.
 */
export function Chart(props: ChartProps): ReactNode {
  const { label, steps, series, format } = props;
  const box = useRef<HTMLDivElement>(null);
  const optionsFor = useEffectEvent((element: HTMLElement) => chartOptions(props, element));
  // By value, so that a refresh which changes nothing leaves the pointer's reading alone.
  const contents = JSON.stringify([series, steps, format(0)]);

  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const [shown, labels] = JSON.parse(contents) as [ChartProps["series"], string[]];
    const data: uPlot.AlignedData = [[...labels.keys()], ...shown.map(({ values }) => [...values])];

    let plot: uPlot | undefined;
    const draw = (): void => {
      plot?.destroy();
      plot = new uPlot(optionsFor(element), data, element);
    };
    draw();

    const resizes = new ResizeObserver(() => {
      if (plot?.width !== element.clientWidth) draw();
    });
    resizes.observe(element);
    // A canvas keeps the colours that it was painted in.
    const themes = new MutationObserver(draw);
    themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });

    return () => {
      resizes.disconnect();
      themes.disconnect();
      plot?.destroy();
    };
  }, [contents]);

  return <div ref={box} role="img" aria-label={label} className={styles.chart} />;
}
