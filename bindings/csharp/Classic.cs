// The classic game, exact to the bit. dockit.h describes each call in full.
// Bad input throws an ArgumentException that names the field and the cause.
#nullable enable
using System;
using System.Collections.Generic;

namespace Dockit.Classic
{
    using Dockit.Interop;
    using static Dockit.Interop.Error;
    using static Dockit.Interop.Native;

    public static partial class Game
    {
        public static string Version => Text.Read(dockit_version())!;

        /// <summary>The versions of Elite, such as "disc" and "nes".</summary>
        public static IReadOnlyList<string> Names => Text.List(dockit_game_name);

        /// <summary>The docking computer's constants that can be tuned.</summary>
        public static IReadOnlyList<string> Constants => Text.List(dockit_constant_name);

        /// <summary>A phase as files spell it. This covers ace's too, which follow Phase.Ace.</summary>
        public static string? Name(this Phase phase) => Text.Read(dockit_phase_name((int)phase));
    }

    /// <summary>One version of Elite, whose docking computer can be tuned.</summary>
    public sealed class Rules : IDisposable
    {
        private readonly RulesHandle handle;

        /// <summary>The game with this name, or the disc version.</summary>
        public Rules(string? game = null) : this(Find(game)) { }

        internal Rules(nint borrowed) => Require(dockit_rules_copy(new RulesHandle(borrowed), out handle, Message));

        private static nint Find(string? game)
        {
            Require(dockit_find_game(Text.OrNull(game), out nint found, Message));
            return found;
        }

        /// <summary>One of Game.Constants.</summary>
        public int this[string constant]
        {
            get
            {
                int value = 0;
                Require(dockit_rules_get(handle, Text.Of(constant), ref value, Message));
                return value;
            }
            set => Require(dockit_rules_set(handle, Text.Of(constant), value, Message));
        }

        public State ReadState(string json)
        {
            byte[] bytes = Text.Of(json);
            State state = default;
            Require(dockit_state_read(bytes, (nuint)(bytes.Length - 1), handle, ref state, Message));
            return state;
        }

        public string WriteState(in State state)
        {
            var json = new byte[Game.StateJsonSize];
            Require(dockit_state_write(state, handle, json, (nuint)json.Length, Message));
            return Text.Read(json);
        }

        /// <summary>Flies one tick. A tick that ends the flight leaves the state as it was.</summary>
        public Tick Step(ref State state, Keys keys = Keys.None)
        {
            Tick tick = default;
            Require(dockit_step(ref state, (int)keys, handle, ref tick, Message));
            return tick;
        }

        /// <summary>Whether the station appears, and where.</summary>
        public Zone SafeZone(in Body planet)
        {
            Zone zone = default;
            Require(dockit_safe_zone(planet, handle, ref zone, Message));
            return zone;
        }

        /// <summary>The docking computer's decision for the player, or for one of the state's ships.</summary>
        public Decision Decide(in State state, int? ship = null)
        {
            Decision decision = default;
            Require(ship is int index ? dockit_decide_for_ship(state, index, handle, ref decision, Message)
                                    : dockit_decide(state, handle, ref decision, Message));
            return decision;
        }

        /// <summary>Its decision for the player, for a caller who keeps no State.</summary>
        public Decision Decide(in Surroundings around)
        {
            Decision decision = default;
            Require(dockit_decide_from(around, handle, ref decision, Message));
            return decision;
        }

        /// <summary>What touching the station would do.</summary>
        public Docking DockingTest(in State state)
        {
            Docking docking = default;
            Require(dockit_docking_test(state, handle, ref docking, Message));
            return docking;
        }

        /// <summary>The same, for a caller who keeps no State.</summary>
        public Docking DockingTest(in Surroundings around)
        {
            Docking docking = default;
            Require(dockit_docking_test_from(around, handle, ref docking, Message));
            return docking;
        }

        public void Dispose() => handle.Dispose();
    }

    /// <summary>A start, the rules, and who presses which keys.</summary>
    public sealed class Scenario : IDisposable
    {
        internal readonly ScenarioHandle Handle;

        private Scenario(ScenarioHandle handle) => Handle = handle;

        /// <summary>A scenario such as "approach". A game or a pilot, if one is named, replaces its own.</summary>
        public static Scenario BuiltIn(string name, string? game = null, string? pilot = null)
        {
            Require(dockit_scenario_built_in(Text.Of(name), Text.OrNull(game), Text.OrNull(pilot), out var made, Message));
            return new Scenario(made);
        }

        /// <summary>The same, from the text of a scenario's file.</summary>
        public static Scenario Read(string json, string? game = null, string? pilot = null)
        {
            byte[] bytes = Text.Of(json);
            Require(dockit_scenario_read(bytes, (nuint)(bytes.Length - 1), Text.OrNull(game), Text.OrNull(pilot),
                                       out var made, Message));
            return new Scenario(made);
        }

        /// <summary>Adds one of Game.Constants to its tuning.</summary>
        public void Set(string constant, int value) =>
            Require(dockit_scenario_set(Handle, Text.Of(constant), value, Message));

        /// <summary>Its first state, and a copy of its rules.</summary>
        public (State State, Rules Rules) Start()
        {
            State state = default;
            Require(dockit_scenario_start(Handle, ref state, out nint borrowed, Message));
            var rules = new Rules(borrowed);
            GC.KeepAlive(this);
            return (state, rules);
        }

        /// <summary>Flies it to its end.</summary>
        public Result Fly()
        {
            Result result = default;
            Require(dockit_fly(Handle, ref result, Message));
            return result;
        }

        public void Dispose() => Handle.Dispose();
    }

    /// <summary>A scenario being flown tick by tick, with its keys and its pilot.</summary>
    public sealed class Flight : IDisposable
    {
        private readonly FlightHandle handle;

        public Flight(Scenario scenario) => Require(dockit_flight_new(scenario.Handle, out handle, Message));

        /// <summary>Flies one tick, with these keys added to the scenario's. The flight must not be over.</summary>
        public Tick Advance(Keys keys = Keys.None)
        {
            Tick tick = default;
            Require(dockit_flight_advance(handle, (int)keys, ref tick, Message));
            return tick;
        }

        /// <summary>The result so far, whose Last is the present state.</summary>
        public Result Result
        {
            get
            {
                Result result = default;
                Require(dockit_flight_result(handle, ref result, Message));
                return result;
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
