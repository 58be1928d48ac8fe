// `host` plays the game, `layouts` prints C assertions of how .NET lays out each struct, and `checks` tests the rest.
using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using System.Threading.Tasks;
using Dockit;
using Dockit.Classic;

// A game's own types must not disturb the binding.
internal class Body { }
internal class Error { }
internal class Native { }
internal class Status { }
internal class Text { }

internal static class Program
{
    private static void Main(string[] arguments)
    {
        Action[] actions = arguments[0] switch
        {
            "host" => new Action[] { Host.FlyPointing, Host.FlyDrifting },
            "layouts" => new Action[] { PrintLayouts },
            _ => new Action[] { CheckAce, CheckQueue, CheckFlights, CheckParts, CheckRefusals },
        };
        foreach (Action action in actions) action();
    }

    private static void PrintLayouts()
    {
        static string Snake(string name) => Regex.Replace(name.TrimStart('_'), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
        foreach (Type type in typeof(AceInput).Assembly.GetExportedTypes())
        {
            if (!type.IsValueType || type.IsEnum || type.Name.Contains("Array")) continue;
            string name = type.Namespace == "Dockit" ? Snake(type.Name).Replace("_state", "") : "dockit_" + Snake(type.Name);
            Console.WriteLine($"SIZE({name}, {Marshal.SizeOf(type)})");
            foreach (var field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
            {
                Type kept = field.FieldType.IsEnum ? typeof(int) : field.FieldType;
                Console.WriteLine($"FIELD({name}, {Snake(field.Name)}, {Marshal.OffsetOf(type, field.Name)}, {Marshal.SizeOf(kept)})");
            }
        }
    }

    private static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"the check on line {line} failed");
    }

    private static void Refuses<T>(string words, Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { action(); }
        catch (T refusal) when (refusal.Message.Contains(words)) { return; }
        Expect(false, line);
    }

    private static void CheckAce()
    {
        var pilot = new AcePilot();
        Expect(pilot.Decide(Host.Pointing, null).Phase == AcePhase.Search);
        Expect(pilot.Decide(default, Host.Station).Phase == AcePhase.Idle);
        var bad = new[] { new AceObstacle { Radius = -1 } };
        Expect(pilot.Decide(Host.Pointing, Host.Station, bad).Status == AceStatus.BadObstacle);
        Expect(AceStatus.ShipTooBig.Description().Contains("too big") && AcePhase.LineUp.Description().Contains("slot"));
        Refuses<IndexOutOfRangeException>("", () => bad[0].HalfEdges[3] = default);

        AceCommand command = pilot.Decide(Host.Pointing, Host.Station, Host.Rocks);
        Expect(pilot.PressKeys(command, Host.Pointing, Host.Station).Pitch == Math.Sign(command.PitchRate));

        var points = new AceVec3[64];
        Expect(pilot.PlanPath(points, Host.Pointing, Host.Station) > 1 && points[0].Z == 3600);
        Expect(pilot.PlanPath(default, Host.Pointing, Host.Station) == 0);
        Expect(new AceDriftPilot().PlanPath(points.AsSpan(1), Host.Drifting, Host.Station) > 1 && points[1].Z == 3600);

        long allocated = GC.GetAllocatedBytesForCurrentThread();
        pilot.Decide(Host.Pointing, Host.Station, Host.Rocks);
        Expect(GC.GetAllocatedBytesForCurrentThread() == allocated);

        AceCommand Decide(int rocks) => new AcePilot().Decide(Host.Pointing, Host.Station, rocks % 2 == 0 ? Host.Rocks : bad);
        AceCommand[] alone = { Decide(0), Decide(1) };
        Parallel.For(0, 20000, i => Expect(Decide(i).Equals(alone[i % 2])));
    }

    private static void CheckQueue()
    {
        var (queue, pointing, drifting) = (new AceQueue(), Host.Pointing, Host.Drifting);
        pointing.Ship.Position = drifting.Ship.Position = new(0, 0, 400);
        Expect(queue.Request(ulong.MaxValue, 0, pointing, Host.Station) == AceClearance.Granted);
        Expect(queue.Request(2, 0, drifting, Host.Station) == AceClearance.Wait);
        queue.Leave(ulong.MaxValue);
        Expect(queue.Request(2, 0, drifting, Host.Station) == AceClearance.Granted);
    }

    private static void CheckFlights()
    {
        using var behind = Scenario.BuiltIn("behind");
        Expect(behind.Fly() is { Outcome: Outcome.Crashed, Cause: "back_of_station" });
        behind.Set("avoid_station", 1);
        Result whole = behind.Fly();
        Expect(whole.Outcome == Outcome.Docked);

        var (state, rules) = behind.Start();
        using var again = Scenario.Read($"{{\"name\": \"é\", \"start\": {rules.WriteState(state)}}}", pilot: "ace");
        behind.Dispose();
        Expect(rules["avoid_station"] == 1);
        while (rules.Step(ref state).Outcome == Outcome.Flying) { }
        Expect(rules.WriteState(state) == rules.WriteState(whole.Last) && rules.DockingTest(state).SlotFaced.Holds);

        using var flight = new Flight(again);
        Tick tick;
        do tick = flight.Advance(); while (tick.Outcome == Outcome.Flying);
        Expect(flight.Result is { Outcome: Outcome.Docked, ThroughSlot: true } && tick.Phase > Phase.Ace);
        Expect(tick.Phase.Name() == "enter");
        Refuses<ArgumentException>("over", () => flight.Advance());
    }

    private static void CheckParts()
    {
        Expect(Game.Names.Contains("nes") && Game.Constants.Contains("docking_point") && Game.Version.Contains('.'));
        var (state, rules) = Scenario.BuiltIn("front", pilot: "manual").Start();
        Expect(rules.SafeZone(state.Planet).Inside);
        var around = new Surroundings
        {
            StationPosition = state.Station.Position, StationNose = state.Station.Nose, StationRoof = state.Station.Roof,
            PlanetPosition = state.Planet.Position, HasStation = true, Speed = state.Player.Speed,
        };
        Expect(rules.Decide(around).Equals(rules.Decide(state)));
        Expect(rules.DockingTest(around).Equals(rules.DockingTest(state)));

        state.ShipCount = 1;
        state.Ships[0] = new Ship { Body = state.Planet, Speed = 7, TopSpeed = 20 };
        state = rules.ReadState(rules.WriteState(state));
        Expect(state.Ships[0].Speed == 7 && rules.Decide(state, ship: 0).Phase != Phase.Manual);
        int speed = state.Player.Speed;
        Expect(rules.Step(ref state, Keys.Faster | Keys.Dive).Keys == (Keys.Faster | Keys.Dive));
        Expect(state.Player.Speed == speed + 1);
    }

    private static void CheckRefusals()
    {
        Refuses<ArgumentException>("amiga", () => new Rules("amiga"));
        Refuses<ArgumentException>("json", () => Scenario.Read("{"));
        Refuses<ArgumentNullException>("", () => Scenario.Read(null));
        var rules = new Rules();
        Refuses<ArgumentException>("docking_point", () => rules["docking_point"] = -1);
        Refuses<ArgumentException>("", () => rules.WriteState(new State { ShipCount = 1000 }));
        rules.Dispose();
        Refuses<ObjectDisposedException>("", () => rules.Decide(default(State)));
    }
}
