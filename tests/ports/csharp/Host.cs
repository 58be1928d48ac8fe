// The game of ../host.c.
using System;
using Dockit;

internal static class Host
{
    private const double Dt = 1.0 / 32;
    private static readonly AceVec3 Start = new(1000, 200, 3600), X = new(1, 0, 0), Y = new(0, 1, 0), Z = new(0, 0, 1);

    public static readonly AcePort Station = new()
    {
        Axis = Z, Up = Y, Right = X, Spin = 0.1, SlotWidth = 90, SlotHeight = 40, KeepOutRadius = 200, DockDistance = 150,
    };

    public static readonly AceInput Pointing = new()
    {
        Ship = { Position = Start, Forward = X, Up = Y, Right = Z },
        Limits =
        {
            Roll = { Rate = 1, Ramp = 100 }, Pitch = { Rate = 0.5, Ramp = 100 },
            Acceleration = 4000, Braking = 4000, TopSpeed = 100, HullRadius = 8,
        },
        TimeStep = Dt,
    };

    public static readonly AceDriftInput Drifting = new()
    {
        Ship = { Position = Start, Forward = X, Up = Y, Right = Z },
        Limits =
        {
            Thrust = { Forward = 4, Up = 4, Right = 4 }, ReverseThrust = { Forward = 4, Up = 4, Right = 4 },
            TurnAcceleration = { Roll = 1, Pitch = 1, Yaw = 1 }, HullRadius = 8,
        },
        TimeStep = Dt,
    };

    public static readonly AceObstacle[] Rocks =
    {
        new() { Position = new(750, 100, 2300), Radius = 300 },
        new() { Position = new(300, 0, 1200), Radius = 40, HalfEdges = { [0] = new(0, 200, 0) } },
    };

    private static AceVec3 Mix(double a, AceVec3 u, double b, AceVec3 v) =>
        new(a * u.X + b * v.X, a * u.Y + b * v.Y, a * u.Z + b * v.Z);

    private static void Turn(ref AceVec3 from, ref AceVec3 to, double rate)
    {
        double t = rate * Dt / 2, cosine = (1 - t * t) / (1 + t * t), sine = 2 * t / (1 + t * t);
        (from, to) = (Mix(cosine, from, sine, to), Mix(cosine, to, -sine, from));
    }

    private static bool IsInside(AceVec3 at) => at.X * at.X + at.Y * at.Y + at.Z * at.Z < 150 * 150;

    private static void Report(string kind, int steps, AceVec3 at)
    {
        Func<double, long> bits = BitConverter.DoubleToInt64Bits;
        bool docked = IsInside(at) && at.Z > 0 && at.X * at.X + at.Y * at.Y < 12 * 12;
        Console.WriteLine($"{kind} {(docked ? "docked" : "failed")} {steps} {bits(at.X) ^ bits(at.Y) ^ bits(at.Z):x}");
    }

    public static void FlyPointing()
    {
        var (port, input, pilot, steps) = (Station, Pointing, new AcePilot(), 0);
        ref AceShip ship = ref input.Ship;
        for (; steps < 20000 && !IsInside(ship.Position); steps++)
        {
            AceCommand command = pilot.Decide(input, port, Rocks);
            (ship.RollRate, ship.PitchRate, ship.Speed) = (command.RollRate, command.PitchRate, command.Speed);
            Turn(ref ship.Up, ref ship.Right, ship.RollRate);
            Turn(ref ship.Forward, ref ship.Up, ship.PitchRate);
            ship.Position = Mix(1, ship.Position, ship.Speed * Dt, ship.Forward);
            Turn(ref port.Up, ref port.Right, port.Spin);
        }
        Report("pointing", steps, ship.Position);
    }

    public static void FlyDrifting()
    {
        var (port, input, pilot, steps) = (Station, Drifting, new AceDriftPilot(), 0);
        (port.ContactSpeed, port.Upright) = (10, true);
        ref AceDriftShip ship = ref input.Ship;
        for (; steps < 20000 && !IsInside(ship.Position); steps++)
        {
            AceDriftCommand command = pilot.Decide(input, port, Rocks);
            ship.Velocity = Mix(1, ship.Velocity, 4 * Dt * command.Thrust.Forward, ship.Forward);
            ship.Velocity = Mix(1, ship.Velocity, 4 * Dt * command.Thrust.Up, ship.Up);
            ship.Velocity = Mix(1, ship.Velocity, 4 * Dt * command.Thrust.Right, ship.Right);
            ship.Position = Mix(1, ship.Position, Dt, ship.Velocity);
            Turn(ref ship.Up, ref ship.Right, ship.Rates.Roll += Dt * command.Torque.Roll);
            Turn(ref ship.Forward, ref ship.Up, ship.Rates.Pitch += Dt * command.Torque.Pitch);
            Turn(ref ship.Forward, ref ship.Right, ship.Rates.Yaw += Dt * command.Torque.Yaw);
            Turn(ref port.Up, ref port.Right, port.Spin);
        }
        Report("drifting", steps, ship.Position);
    }
}
