// Writes the headers' types in TypeScript, and a table of where each field lies in WebAssembly's memory.
import { camel, typeName } from "./header.js";

const primitives = {
    double: { size: 8, kind: "double" },
    int: { size: 4, kind: "int" },
    int32_t: { size: 4, kind: "int" },
    ptrdiff_t: { size: 4, kind: "int" },
    size_t: { size: 4, kind: "int" },
    pointer: { size: 4, kind: "int" },
    uint32_t: { size: 4, kind: "int" },
    uint64_t: { size: 8, kind: "bigint" },
};
const isHidden = ({ name }) => name === "unused" || name.endsWith("_count");
/** `ships` is a list whose length is in `ship_count`. */
const countOf = (field, struct) => struct.fields.find(({ name }) => name === field.name.replace(/s$/, "") + "_count");
const roundUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

/** C's rule: each field starts at a multiple of its alignment. */
function layouts(api) {
    const laid = {};
    for (const [name, struct] of Object.entries(api.structs)) {
        const fields = {};
        let end = 0;
        let alignment = 1;
        for (const field of struct.fields) {
            const part = api.enums[field.type] ? primitives.int : (primitives[field.type] ?? laid[field.type]);
            if (!part) throw new Error(`the bindings do not know the type of ${name}.${field.name}`);
            const offset = roundUp(end, part.alignment ?? part.size);
            const type = field.meaning ?? primitives[field.type]?.kind ?? field.type;
            fields[camel(field.name)] = {
                type: field.target ?? type,
                offset,
                size: part.size,
                length: field.length,
                pointer: field.target && true,
                count: countOf(field, struct) && camel(countOf(field, struct).name),
                hidden: isHidden(field) || undefined,
            };
            end = offset + part.size * (field.length ?? 1);
            alignment = Math.max(alignment, part.alignment ?? part.size);
        }
        laid[name] = { size: roundUp(end, alignment), alignment, fields };
    }
    return laid;
}

function comment(doc, indent = "") {
    const text = doc.replace(/`([\w.]+)`/g, (_, path) => `\`${camel(path)}\``);
    return text ? [`${indent}/** ${text} */`] : [];
}

function fieldType({ type, target, meaning, length }, isList) {
    if (target) return typeName(target) + (isList ? "[]" : " | null");
    const named = { flag: "boolean", double: "number", int: "number", bigint: "bigint", dockit_cause: "string" };
    const kind = meaning ?? primitives[type]?.kind ?? type;
    return (named[kind] ?? typeName(kind)) + (length ? "[]" : "");
}

function enumLines([name, { doc, members }]) {
    const names = members.map((member) => `"${member.name}"`);
    if (name === "dockit_keys") return [`export type Key = ${names.join(" | ")};`, "export type Keys = Key[];"];
    // In a flight, ace's phases follow the docking computer's.
    if (name === "dockit_phase") names.splice(-1, 1, "AcePhase");
    return [...comment(doc), `export type ${typeName(name)} = ${names.join(" | ")};`];
}

function structLines([name, struct]) {
    const lines = struct.fields
        .filter((field) => !isHidden(field))
        .flatMap((field) => [
            ...comment(field.doc, "    "),
            `    ${camel(field.name)}: ${fieldType(field, countOf(field, struct))};`,
        ]);
    return [...comment(struct.doc), `export interface ${typeName(name)} {`, ...lines, "}"];
}

const notice = "// Generated from ace.h and dockit.h. Do not edit.";

/** The public types and constants. */
export function types(api) {
    const constants = Object.entries(api.constants).filter(([name]) => !name.endsWith("_SIZE"));
    return [
        notice,
        ...constants.flatMap(([name, { value, doc }]) => [...comment(doc), `export const ${name} = ${value};`]),
        ...Object.entries(api.enums).flatMap(enumLines),
        ...Object.entries(api.structs).flatMap(structLines),
        "",
    ].join("\n");
}

/** What the package needs in order to call the library. */
export function tables(api) {
    const values = Object.entries(api.enums).map(([name, { members }]) => [
        name,
        Object.fromEntries(members.map((member) => [member.name, member.value])),
    ]);
    // A struct is returned through a pointer, which comes before the other parameters.
    const signatures = Object.entries(api.functions).map(([name, { result, parameters }]) => {
        const list = parameters.map(({ name, type }) => `${name}: ${type === "uint64_t" ? "bigint" : "number"}`);
        if (api.structs[result]) list.unshift("returned: number");
        return `    ${name}: (${list.join(", ")}) => ${api.structs[result] || result === "void" ? "void" : "number"};`;
    });
    return [
        notice,
        'import type * as types from "./types.js";',
        `export const MESSAGE_SIZE = ${api.constants.DOCKIT_MESSAGE_SIZE.value};`,
        `export const STATE_JSON_SIZE = ${api.constants.DOCKIT_STATE_JSON_SIZE.value};`,
        "export interface Field { type: string; offset: number; size: number; length?: number; pointer?: boolean;",
        "    count?: string; hidden?: boolean }",
        "export interface Layout { size: number; alignment: number; fields: Record<string, Field> }",
        "export interface Structs {",
        ...Object.keys(api.structs).map((name) => `    ${name}: types.${typeName(name)};`),
        "}",
        "export interface Functions {",
        ...signatures,
        "}",
        `export const enums: Record<string, Record<string, number>> = ${JSON.stringify(Object.fromEntries(values))};`,
        `export const layouts: Record<keyof Structs, Layout> = ${JSON.stringify(layouts(api))};`,
        "",
    ].join("\n");
}
