// ace, the docking autopilot. ace.h describes each call in full. Unusable input gives a status, never an exception.
// A port is null while none is known.
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Dockit
{
    using Dockit.Interop;

    /// <summary>The pilot of one ship that flies where it points.</summary>
    public sealed class AcePilot
    {
        /// <summary>Its whole memory, which may be copied or saved. Set it to default to engage afresh.</summary>
        public AcePilotState State;

        /// <summary>Decides one step.</summary>
        public AceCommand Decide(AceInput input, AcePort? port, ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return Native.ace_decide(ref State, input);
        }

        /// <summary>The on/off keys that come nearest to the command that was just given. Call it once a step.</summary>
        public AceKeys PressKeys(in AceCommand command, AceInput input, AcePort? port)
        {
            using var world = new AceWorld(ref input, port, default);
            return Native.ace_press_keys(ref State, input, command);
        }

        /// <summary>Fills <paramref name="points"/> with the route ahead, and returns how many it wrote.</summary>
        public int PlanPath(Span<AceVec3> points, AceInput input, AcePort? port,
                            ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return (int)Native.ace_plan_path(State, input, ref MemoryMarshal.GetReference(points), (nuint)points.Length);
        }
    }

    /// <summary>The pilot of one ship that drifts, and is flown by thrust and torque.</summary>
    public sealed class AceDriftPilot
    {
        /// <inheritdoc cref="AcePilot.State"/>
        public AceDriftPilotState State;

        /// <inheritdoc cref="AcePilot.Decide"/>
        public AceDriftCommand Decide(AceDriftInput input, AcePort? port, ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return Native.ace_drift_decide(ref State, input);
        }

        /// <inheritdoc cref="AcePilot.PlanPath"/>
        public int PlanPath(Span<AceVec3> points, AceDriftInput input, AcePort? port,
                            ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return (int)Native.ace_drift_plan_path(State, input, ref MemoryMarshal.GetReference(points),
                                                   (nuint)points.Length);
        }
    }

    /// <summary>The approach controller of one port, for both kinds of ship: first come, first served.</summary>
    public sealed class AceQueue
    {
        /// <summary>Its whole memory, which may be copied or saved.</summary>
        public AceQueueState State;

        /// <summary>Asks for the port. Call it on every step, and put the answer in the port's Clearance.</summary>
        public AceClearance Request(ulong ship, double now, AceInput input, AcePort? port,
                                    ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return Native.ace_queue_request(ref State, ship, input, now);
        }

        /// <summary>The same, for a ship that drifts.</summary>
        public AceClearance Request(ulong ship, double now, AceDriftInput input, AcePort? port,
                                    ReadOnlySpan<AceObstacle> obstacles = default)
        {
            using var world = new AceWorld(ref input, port, obstacles);
            return Native.ace_drift_queue_request(ref State, ship, input, now);
        }

        /// <summary>Gives up a ship's place at once.</summary>
        public void Leave(ulong ship) => Native.ace_queue_leave(ref State, ship);
    }

    public static partial class Ace
    {
        /// <summary>A few words for a player, such as "lining up with the slot".</summary>
        public static string Description(this AcePhase phase) => Text.Read(Native.ace_phase_description(phase))!;

        /// <summary>A few words on the cause, such as "the ship is too big for the slot".</summary>
        public static string Description(this AceStatus status) => Text.Read(Native.ace_status_description(status))!;
    }
}
