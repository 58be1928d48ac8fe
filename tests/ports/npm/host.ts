// The game of ../host.c. It runs in Node and in a browser, and checks the package's types.
import { AceDriftPilot, AcePilot, type AceVec3, init } from "dockit";

const dt = 1 / 32;
const vec = (x: number, y: number, z: number): AceVec3 => ({ x, y, z });
const mix = (a: number, u: AceVec3, b: number, v: AceVec3): AceVec3 =>
    vec(a * u.x + b * v.x, a * u.y + b * v.y, a * u.z + b * v.z);

function turn<Axis extends string>(body: Record<NoInfer<Axis>, AceVec3>, from: Axis, to: Axis, rate: number): void {
    const t = (rate * dt) / 2;
    const [cosine, sine] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)];
    [body[from], body[to]] = [mix(cosine, body[from], sine, body[to]), mix(cosine, body[to], -sine, body[from])];
}

const isInside = (at: AceVec3): boolean => at.x * at.x + at.y * at.y + at.z * at.z < 150 * 150;

function report(kind: string, steps: number, at: AceVec3): string {
    const [x, y, z] = new BigUint64Array(Float64Array.of(at.x, at.y, at.z).buffer);
    const docked = isInside(at) && at.z > 0 && at.x * at.x + at.y * at.y < 12 * 12;
    return `${kind} ${docked ? "docked" : "failed"} ${steps} ${(x ^ y ^ z).toString(16)}`;
}

const pose = { position: vec(1000, 200, 3600), forward: vec(1, 0, 0), up: vec(0, 1, 0), right: vec(0, 0, 1) };
const slot = { spin: 0.1, slotWidth: 90, slotHeight: 40, keepOutRadius: 200, dockDistance: 150 };
const station = { axis: vec(0, 0, 1), up: vec(0, 1, 0), right: vec(1, 0, 0), ...slot };
const obstacles = [
    { position: vec(750, 100, 2300), radius: 300 },
    { position: vec(300, 0, 1200), radius: 40, halfEdges: [vec(0, 200, 0)] },
];

export const pointing = () => ({
    ship: { ...pose, speed: 0, rollRate: 0, pitchRate: 0 },
    limits: {
        roll: { rate: 1, ramp: 100 },
        pitch: { rate: 0.5, ramp: 100 },
        acceleration: 4000,
        braking: 4000,
        topSpeed: 100,
        hullRadius: 8,
    },
    port: { ...station },
    obstacles,
    timeStep: dt,
});

const thrust = { forward: 4, up: 4, right: 4 };
export const drifting = () => ({
    ship: { ...pose, velocity: vec(0, 0, 0), rates: { roll: 0, pitch: 0, yaw: 0 } },
    limits: { thrust, reverseThrust: thrust, turnAcceleration: { roll: 1, pitch: 1, yaw: 1 }, hullRadius: 8 },
    port: { ...station, contactSpeed: 10, upright: true },
    obstacles,
    timeStep: dt,
});

function flyPointing(): string {
    const [input, pilot] = [pointing(), new AcePilot()];
    const { ship, port } = input;
    let steps = 0;
    for (; steps < 20000 && !isInside(ship.position); steps++) {
        const { rollRate, pitchRate, speed } = pilot.decide(input);
        Object.assign(ship, { rollRate, pitchRate, speed });
        turn(ship, "up", "right", rollRate);
        turn(ship, "forward", "up", pitchRate);
        ship.position = mix(1, ship.position, speed * dt, ship.forward);
        turn(port, "up", "right", port.spin);
    }
    return report("pointing", steps, ship.position);
}

function flyDrifting(): string {
    const [input, pilot] = [drifting(), new AceDriftPilot()];
    const { ship, port } = input;
    let steps = 0;
    for (; steps < 20000 && !isInside(ship.position); steps++) {
        const { thrust, torque } = pilot.decide(input);
        for (const axis of ["forward", "up", "right"] as const) {
            ship.velocity = mix(1, ship.velocity, 4 * dt * thrust[axis], ship[axis]);
        }
        ship.position = mix(1, ship.position, dt, ship.velocity);
        turn(ship, "up", "right", (ship.rates.roll += dt * torque.roll));
        turn(ship, "forward", "up", (ship.rates.pitch += dt * torque.pitch));
        turn(ship, "forward", "right", (ship.rates.yaw += dt * torque.yaw));
        turn(port, "up", "right", port.spin);
    }
    return report("drifting", steps, ship.position);
}

export async function play(): Promise<string> {
    await init();
    return `${flyPointing()}\n${flyDrifting()}`;
}

// @ts-expect-error The types catch a misspelt field.
export const misspelt = () => new AcePilot().decide({ limits: { topSped: 1 } });
