import uPlot from "uplot";

export interface ChartSeries {
  readonly label: string;
  /** Bars take the colour of a gain or a loss from their sign. */
  readonly kind: "bars" | "line";
  /** One whole number for each step. */
  readonly values: readonly number[];
  /** The CSS variable of a line's colour. */
  readonly colour?: `--${string}`;
}

export interface ChartProps {
  readonly label: string;
  /** What a step is, such as "Day". */
  readonly stepName: string;
  readonly steps: readonly string[];
  readonly series: readonly ChartSeries[];
  readonly format: (value: number) => string;
}

const HEIGHT = 220;
const CHARACTER_WIDTH = 7;
/** The ticks of both axes fall on whole numbers. */
const INCREMENTS = Array.from({ length: 16 }, (_, power) =>
  [1, 2, 5].map((digit) => digit * 10 ** power),
).flat();

export function chartOptions(chart: ChartProps, element: HTMLElement): uPlot.Options {
  const { stepName, steps, series, format } = chart;
  const style = getComputedStyle(element);
  const colourOf = (variable: string): string => style.getPropertyValue(variable);

  /** The legend shows bars in the colours that they have. */
  const marks = new Map<unknown, string>();

  function lookOf({ label, kind, values, colour = "--accent-text" }: ChartSeries): uPlot.Series {
    if (kind === "line")
      return { stroke: colourOf(colour), width: 2, points: { show: steps.length <= 31, size: 5 } };

    const colours = values.map((value) => colourOf(value < 0 ? "--loss" : "--gain"));
    const [first = colourOf("--gain"), second = first] = new Set(colours);
    marks.set(label, `linear-gradient(135deg, ${first} 50%, ${second} 50%)`);
    const bySign = { unit: 3, values: () => colours } as const;
    return {
      width: 0,
      fill: colourOf("--gain"),
      points: { show: false },
      paths: uPlot.paths.bars?.({ size: [0.6, 36], disp: { fill: bySign, stroke: bySign } }),
    };
  }

  const axis: uPlot.Axis = {
    stroke: colourOf("--text-muted"),
    font: `12px ${style.fontFamily}`,
    ticks: { show: false },
    incrs: INCREMENTS,
  };
  return {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { markers: { fill: (plot, index) => marks.get(plot.series[index]?.label) ?? "" } },
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [-0.5, steps.length - 0.5] },
      y: {
        range: (_plot, min, max) => uPlot.rangeNum(Math.min(min, 0), Math.max(max, 1), 0.1, true),
      },
    },
    axes: [
      {
        ...axis,
        size: 30,
        space: 80,
        grid: { show: false },
        values: (_plot, ticks) => ticks.map((index) => steps[index] ?? ""),
      },
      {
        ...axis,
        grid: { stroke: colourOf("--line"), width: 1 },
        values: (_plot, ticks) => ticks.map((value) => format(value)),
        size: (_plot, labels: string[] | null) =>
          16 + CHARACTER_WIDTH * Math.max(0, ...(labels ?? []).map(({ length }) => length)),
      },
    ],
    series: [
      { label: stepName, value: (_plot, index: number | null) => steps[index ?? -1] ?? "–" },
      ...series.map((one): uPlot.Series => ({
        ...lookOf(one),
        label: one.label,
        value: (_plot, value: number | null) => (value === null ? "–" : format(value)),
      })),
    ],
  };
}
