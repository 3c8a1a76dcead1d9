export const toObject = ([x, y, z]) => ({ x, y, z });
export const toArray = ({ x, y, z = 0 }) => [x, y, z];
export const advance = (point, velocity, time) => point.map((value, i) => value + velocity[i] * time);
export const subtract = (a, b) => advance(a, b, -1);
export const distance = (a, b) => Math.hypot(...subtract(a, b));
export const between = (a, b, share) => advance(a, subtract(b, a), share);

function airAcceleration({ drag, wind }, velocity) {
  const air = subtract(velocity, wind);
  return air.map((part) => -drag * Math.hypot(...air) * part);
}

/** Of the ball that an adapter launches unless it is given another, in metres. */
export const radius = 0.1;

/**
 * Gives a real engine the shape that the tests share.
 *
 * A launch is `{ origin, velocity, gravity, tickRate, damping }`. Gravity is a size and acts along -Y.
 * Without `damping`, the body keeps the engine's default. With `drag` and `wind`, the air's force is applied
 * before each tick, as a game would. Some engines also take `subSteps` and a `gravityScale`. Jolt, Rapier and PhysX take
 * a `ball` of `{ radius, restitution, friction }`, and `walls`: boxes of `{ center, size }`.
 *
 * `open(launch)` makes a new world that holds one ball, and gives `{ step, position, damping, close }`, and for
 * air `{ velocity, accelerate }`. Given a `solid` of `{ mass, size or radius }`, the body is that box or ball.
 * `pushes` has the engine's own calls for an `impulse`, a `force` and a `velocityChange`, where it has them, and
 * `spin` reads its angular velocity in its own unit.
 * Its `scope` holds the names that exported code's lines use.
 * `dampingFor(share)` is the damping that takes about that share of the speed each second.
 */
export function adapter({ open, ...facts }) {
  function withBody(launch, work) {
    const body = open(launch);
    try {
      return work(body);
    } finally {
      body.close?.();
    }
  }

  /** The position at launch and after each tick, up to the first tick past `time`. */
  const path = (launch, time) =>
    withBody(launch, (body) => {
      const points = [body.position()];
      while (points.length < Math.floor(time * launch.tickRate) + 2) {
        if (launch.drag) body.accelerate(airAcceleration(launch, body.velocity()));
        body.step();
        points.push(body.position());
      }
      return points;
    });

  return {
    dampingFor: (share) => share,
    ...facts,
    withBody,
    path,
    /** The position at `time`, on the straight line between the two ticks around it. */
    fly(launch, time) {
      const [before, after] = path(launch, time).slice(-2);
      return between(before, after, (time * launch.tickRate) % 1);
    },
    /** The damping that the engine reports for a new body, if it has one. */
    defaultDamping: () =>
      withBody({ origin: [0, 0, 0], velocity: [0, 0, 0], gravity: 0, tickRate: 60 }, (body) =>
        body.damping?.(),
      ),
  };
}
