import { ballsAt, type Run } from "#kit";

/** For each ball, `[position, time]` at the start, at each of its own hits, and at the end. */
export function cornersOf(run: Run): number[][][] {
  return ballsAt(run, run.duration).map(({ position: [last] }, index) => [
    ...run.moments
      .filter(
        ({ balls }, step) => balls[index].velocity[0] !== run.moments[step - 1]?.balls[index].velocity[0],
      )
      .map(({ balls, time }) => [balls[index].position[0], time]),
    [last, run.duration],
  ]);
}

/** For each hit, `[position, time]` of its two balls. A pair that rattles within one moment is there once. */
export function hitsOf({ moments }: Run): number[][][] {
  return moments.flatMap(({ time, balls, contacts }) =>
    [...new Set(contacts.map(({ ball }) => ball))].map((left) =>
      [left, left + 1].map((index) => [balls[index].position[0], time]),
    ),
  );
}
