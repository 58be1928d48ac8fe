// What every call into the native library shares: text, errors, and memory that stays still during the call.
#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Dockit.Interop
{
    using Dockit.Classic;

    internal static class Text
    {
        /// <summary>UTF-8, ending in a zero.</summary>
        public static byte[] Of(string text) =>
            Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(nameof(text))) + '\0');

        public static byte[]? OrNull(string? text) => text == null ? null : Of(text);

        public static string Read(byte[] bytes) => Encoding.UTF8.GetString(bytes, 0, Array.IndexOf(bytes, (byte)0));

        public static string? Read(nint text) => Marshal.PtrToStringUTF8(text);

        /// <summary>The names from index 0 to the first that is null.</summary>
        public static IReadOnlyList<string> List(Func<int, nint> nameAt)
        {
            var names = new List<string>();
            while (Read(nameAt(names.Count)) is string name) names.Add(name);
            return names;
        }
    }

    internal static class Error
    {
        [ThreadStatic] private static byte[]? message;

        public static byte[] Message => message ??= new byte[Game.MessageSize];

        public static void Require(Status status)
        {
            if (status == Status.Ok) return;
            string text = Text.Read(Message);
            throw status switch
            {
                Status.BadInput => new ArgumentException(text),
                Status.OutOfMemory => new OutOfMemoryException(text),
                _ => new InvalidOperationException(text),
            };
        }
    }

    /// <summary>A copy of some structs, which the garbage collector leaves in place until it is disposed.</summary>
    internal readonly ref struct Pinned<T> where T : unmanaged
    {
        [ThreadStatic] private static T[]? buffer;
        private readonly GCHandle handle;

        public Pinned(ReadOnlySpan<T> items)
        {
            handle = default;
            if (items.IsEmpty) return;
            if (buffer == null || buffer.Length < items.Length) buffer = new T[2 * items.Length];
            items.CopyTo(buffer);
            handle = GCHandle.Alloc(buffer, GCHandleType.Pinned);
        }

        public nint Address => handle.IsAllocated ? handle.AddrOfPinnedObject() : IntPtr.Zero;

        public void Dispose()
        {
            if (handle.IsAllocated) handle.Free();
        }
    }

    /// <summary>Points an input at a port and obstacles until it is disposed.</summary>
    internal readonly ref struct AceWorld
    {
        private readonly Pinned<AcePort> port;
        private readonly Pinned<AceObstacle> obstacles;

        public AceWorld(ref AceInput input, AcePort? port, ReadOnlySpan<AceObstacle> obstacles)
            : this(port, obstacles, out input.Port, out input.Obstacles, out input.ObstacleCount) { }

        public AceWorld(ref AceDriftInput input, AcePort? port, ReadOnlySpan<AceObstacle> obstacles)
            : this(port, obstacles, out input.Port, out input.Obstacles, out input.ObstacleCount) { }

        private AceWorld(AcePort? port, ReadOnlySpan<AceObstacle> obstacles, out nint portAt, out nint obstaclesAt,
                         out nuint count)
        {
            AcePort known = port.GetValueOrDefault();
            this.port = new Pinned<AcePort>(MemoryMarshal.CreateReadOnlySpan(ref known, port.HasValue ? 1 : 0));
            this.obstacles = new Pinned<AceObstacle>(obstacles);
            (portAt, obstaclesAt, count) = (this.port.Address, this.obstacles.Address, (nuint)obstacles.Length);
        }

        public void Dispose()
        {
            port.Dispose();
            obstacles.Dispose();
        }
    }
}
