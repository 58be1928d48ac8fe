// Writes the headers' enums, structs and functions in C#. Every struct is blittable, so a call copies nothing.
import { pascal, typeName } from "./header.js";

const primitives = {
    void: "void",
    double: "double",
    int: "int",
    int32_t: "int",
    uint32_t: "uint",
    uint64_t: "ulong",
    size_t: "nuint",
    ptrdiff_t: "nint",
    pointer: "nint",
    "const char*": "nint",
};
const sequential = "[Serializable, StructLayout(LayoutKind.Sequential)]";
const typeOf = (type) => primitives[type] ?? typeName(type);
const indent = (lines) => lines.map((line) => line && `    ${line}`);
const block = (head, lines) => [head, "{", ...indent(lines), "}", ""];

function summary(doc) {
    const text = doc
        .replaceAll("&", "&amp;")
        .replaceAll("<", "&lt;")
        .replace(/`([\w.]+)`/g, (_, path) => `<c>${path.split(".").map(pascal).join(".")}</c>`);
    return text ? [`/// <summary>${text}</summary>`] : [];
}

function enumLines(name, { doc, members }) {
    const lines = members.flatMap((member) => [...summary(member.doc), `${pascal(member.name)} = ${member.value},`]);
    const head = `${name === "dockit_status" ? "internal" : "public"} enum ${typeName(name)}`;
    if (name !== "dockit_keys") return [...summary(doc), ...block(head, lines)];
    return [...summary(doc), "[Flags]", ...block(head, ["None = 0,", ...lines])];
}

const arrayName = ({ type, length }) => `${pascal(type.replace(/^dockit_/, ""))}Array${length}`;

/** C# 9 has arrays inside a struct only in unsafe code, so each is a struct of its own. */
function arrayLines(field) {
    const type = typeOf(field.type);
    const item = "MemoryMarshal.CreateSpan(ref item0, Length)[index]";
    return [
        sequential,
        ...block(`public struct ${arrayName(field)}`, [
            `public const int Length = ${field.length};`,
            `private ${type} ${Array.from({ length: field.length }, (_, i) => `item${i}`).join(", ")};`,
            `public ${type} this[int index] { get => ${item}; set => ${item} = value; }`,
        ]),
    ];
}

function fieldLines(field) {
    const name = pascal(field.name);
    if (field.target || ["obstacle_count", "unused"].includes(field.name)) {
        return [`internal ${typeOf(field.type)} ${name};`];
    }
    const hidden = `private int _${name};`;
    if (field.meaning === "flag") {
        const property = `public bool ${name} { readonly get => _${name} != 0; set => _${name} = value ? 1 : 0; }`;
        return [hidden, ...summary(field.doc), property];
    }
    if (field.meaning === "dockit_cause") {
        const property = `public readonly string? ${name} => Text.Read(Native.dockit_cause_name(_${name}));`;
        return [hidden, ...summary(field.doc), property];
    }
    const type = field.length ? arrayName(field) : typeOf(field.meaning ?? field.type);
    return [...summary(field.doc), `public ${type} ${name};`];
}

function structLines(name, { doc, fields }) {
    const lines = fields.flatMap(fieldLines);
    if (fields.map((field) => field.name).join("") === "xyz") {
        lines.push(
            `public ${typeName(name)}(double x, double y, double z) => (X, Y, Z) = (x, y, z);`,
            'public override readonly string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");',
        );
    }
    return [...summary(doc), sequential, ...block(`public struct ${typeName(name)}`, lines)];
}

function handleLines(name) {
    const handle = `${typeName(name)}Handle`;
    return block(`internal sealed class ${handle} : SafeHandle`, [
        `public ${handle}() : base(IntPtr.Zero, true) { }`,
        `public ${handle}(IntPtr borrowed) : base(IntPtr.Zero, false) => SetHandle(borrowed);`,
        "public override bool IsInvalid => handle == IntPtr.Zero;",
        `protected override bool ReleaseHandle() { Native.${name}_free(handle); return true; }`,
    ]);
}

function parameterType({ type, constant, stars }, functionName, api) {
    if (type === "char" || type === "dockit_error") return constant ? "byte[]?" : "[Out] byte[]";
    if (api.handles.includes(type)) {
        if (stars === 2) return constant ? "out nint" : `out ${typeName(type)}Handle`;
        return functionName.endsWith("_free") ? "nint" : `${typeName(type)}Handle`;
    }
    return (stars === 0 ? "" : constant ? "in " : "ref ") + typeOf(type);
}

function nativeLines(api) {
    const functions = Object.entries(api.functions).flatMap(([name, { result, parameters }]) => {
        const list = parameters.map((parameter) => `${parameterType(parameter, name, api)} @${parameter.name}`);
        return [
            '[DllImport("dockit", CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]',
            `public static extern ${typeOf(result)} ${name}(${list.join(", ")});`,
        ];
    });
    return block("internal static class Native", functions);
}

function constantLines([name, { value, doc }]) {
    const type = Number.isInteger(value) ? "int" : "double";
    return [...summary(doc), `public const ${type} ${pascal(name.replace(/^[A-Z]+_/, ""))} = ${value};`];
}

export function csharp(api) {
    const arrays = Object.values(api.structs).flatMap(({ fields }) => fields.filter((field) => field.length));
    const distinctArrays = new Map(arrays.map((field) => [arrayName(field), field]));
    const declarations = (prefix, owner) => {
        const own = (table) => Object.entries(table).filter(([name]) => name.toLowerCase().startsWith(prefix));
        return [
            ...block(`public static partial class ${owner}`, own(api.constants).flatMap(constantLines)),
            ...own(api.enums).flatMap((entry) => enumLines(...entry)),
            ...own(api.structs).flatMap((entry) => structLines(...entry)),
        ];
    };
    return [
        "// Generated from ace.h and dockit.h. Do not edit.",
        "#nullable enable",
        "#pragma warning disable CS0169, CS0649 // Some fields are used only by the native library.",
        "using System;",
        "using System.Runtime.InteropServices;",
        "",
        // A using inside a namespace wins over a game's own global types, such as Ship.
        ...block("namespace Dockit", [
            "using Dockit.Classic;",
            ...declarations("ace_", "Ace"),
            ...[...distinctArrays.values()].flatMap(arrayLines),
        ]),
        ...block("namespace Dockit.Classic", ["using Dockit.Interop;", ...declarations("dockit_", "Game")]),
        ...block("namespace Dockit.Interop", [
            "using Dockit.Classic;",
            ...api.handles.flatMap(handleLines),
            ...nativeLines(api),
        ]),
    ].join("\n");
}
