import type { Run } from "#kit";

/** The same run with bigger balls. Each is moved outwards by what it grew, so they still touch at the same moment. */
export function enlarged(run: Run, factor: number): Run {
  const [one, two] = run.moments[0].balls;
  const side = one.position[0] <= two.position[0] ? 1 : -1;
  const moments = run.moments.map((moment) => ({
    ...moment,
    balls: moment.balls.map((ball, index) => ({
      ...ball,
      radius: factor * ball.radius,
      position: [ball.position[0] + (index ? side : -side) * (factor - 1) * ball.radius],
    })),
  }));
  return { ...run, moments };
}
