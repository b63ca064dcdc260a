import { percentile, time } from '../../reliability/support/trial.ts';

/**
 * The median of each side's figures. The sides take turns, and turns to go first, so that other work on
 * the machine slows both alike. The first tenth is for warming up.
 */
export async function takeTurns(samples, sides) {
  const figures = sides.map(() => []);
  for (let sample = 0; sample < samples; sample++) {
    const order = [...sides.keys()];
    for (const side of sample % 2 ? order : order.reverse()) {
      const figure = await sides[side](sample);
      if (sample >= Math.ceil(samples / 10)) figures[side].push(figure);
    }
  }
  return figures.map((values) => percentile(values, 0.5));
}

/** The median milliseconds of each task. */
export const timeInTurns = (samples, tasks) =>
  takeTurns(
    samples,
    tasks.map((task) => (sample) => time(() => task(sample))),
  );

/** Prints a row of the table in docs/performance.md. */
export function printRatio(work, database, [baseline, own], unit = 'ms') {
  const cells = [
    work,
    database,
    `${baseline} ${unit}`,
    `${own} ${unit}`,
    (own / baseline).toFixed(2),
  ];
  process.stdout.write(`| ${cells.join(' | ')} |\n`);
}
