// Reads ace.h and dockit.h. It knows only the plain C that they use, and stops at anything else.
import { readFileSync } from "node:fs";

// What the headers hold in plain integers, and the bindings give a type.
const flags = `autopilot decided goes_round has_station holds hostile inside jumped leaving passes scraped
    station_appeared station_dropped stop_at_dock through_slot touched upright waived`.split(/\s+/);
const meanings = {
    ...Object.fromEntries(flags.map((name) => [name, "flag"])),
    outcome: "dockit_outcome",
    phase: "dockit_phase",
    cause: "dockit_cause",
    keys: "dockit_keys",
    faked_keys: "dockit_keys",
};
const namelessEnums = {
    DOCKIT_KEY_FASTER: "dockit_keys",
    DOCKIT_FLYING: "dockit_outcome",
    DOCKIT_PHASE_MANUAL: "dockit_phase",
};

const words = (text = "") => text.replace(/\s*\n\s*\*?\s*/g, " ").trim();
const docBefore = String.raw`(?:/\*\*(?!<)(?<before>(?:(?!\*/).)*)\*/\s*)?`;
const docAfter = String.raw`(?:\s*/\*\*<(?<after>.*?)\*/)?`;

/** Cuts all of `text` into pieces that match the forms, and calls each form's function with its groups and comment. */
function scan(text, forms) {
    const patterns = forms.map(([form]) => new RegExp(`^${docBefore}(?:${form.source})${docAfter}`, "s"));
    for (let rest = text.trim(); rest; ) {
        const index = patterns.findIndex((pattern) => pattern.test(rest));
        if (index < 0) throw new Error(`the bindings cannot read this C: ${rest.slice(0, 200)}`);
        const match = patterns[index].exec(rest);
        forms[index][1]({ ...match.groups, doc: words(match.groups.before ?? match.groups.after) });
        rest = rest.slice(match[0].length).trim();
    }
}

function readEnumerators(body) {
    const members = [];
    const add = ({ name, value, doc }) => {
        members.push({ name, doc, value: Number(value ?? (members.at(-1)?.value ?? -1) + 1) });
    };
    scan(body, [[/(?<name>\w+)(?: = (?<value>\d+))?,?/, add]]);

    let prefix = members[0].name;
    while (!members.every(({ name }) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]*_?$/, "");
    return members
        .map((member) => ({ ...member, name: member.name.slice(prefix.length).toLowerCase() }))
        .filter(({ name }) => name !== "count");
}

function readFields(body, api) {
    const fields = [];
    const add = ({ type, pointer, names, doc }) => {
        for (const [, name, length] of names.matchAll(/(\w+)(?:\[(\w+)\])?/g)) {
            fields.push({
                name,
                doc,
                type: pointer ? "pointer" : (api.aliases[type] ?? type),
                target: pointer && type,
                meaning: /^int(32_t)?$/.test(type) ? meanings[name] : undefined,
                length: length && Number(api.constants[length]?.value ?? length),
            });
        }
    };
    scan(body, [[/(?:const )?(?<type>\w+)(?<pointer>\*)? (?<names>\w+(?:\[\w+\])?(?:,\s+\w+(?:\[\w+\])?)*);/, add]]);
    return fields;
}

function readParameter(text) {
    const [, constant, type, stars, name] = /^(const )?(\w+)(\**) (\w+)$/.exec(text.trim());
    return { name, type, constant: Boolean(constant), stars: stars.length };
}

/** The constants, enums, structs, handles and functions of both headers, by their names in C. */
export function readHeaders(folder) {
    const api = { constants: {}, aliases: {}, enums: {}, structs: {}, handles: [], functions: {} };
    const text = ["ace.h", "dockit.h"]
        .map((file) => readFileSync(`${folder}/${file}`, "utf8"))
        .join("")
        .replace(/\/\*(?!\*).*?\*\//gs, "")
        .replace(/^#ifdef __cplusplus$.*?^#endif$/gms, "")
        .replace(/^#(include .*|ifndef .*|endif|define \w+)$/gm, "");

    const addConstant = ({ name, value, doc }) => (api.constants[name] = { value: Number(value), doc });
    const addEnum = ({ name, body, doc }) => {
        api.enums[name ?? namelessEnums[/[A-Z_]{4,}/.exec(body)[0]]] = { doc, members: readEnumerators(body) };
    };
    const addStruct = ({ name, body, doc }) => (api.structs[name] = { doc, fields: readFields(body, api) });
    const addFunction = ({ result, name, list }) => {
        api.functions[name] = { result, parameters: list === "void" ? [] : list.split(",").map(readParameter) };
    };
    scan(text, [
        [/#define (?<name>\w+) \(?(?<value>-?[\d.e]+)\)?/, addConstant],
        [/(?:typedef )?enum (?<name>\w+)? ?\{(?<body>.*?)\} ?\w*;/, addEnum],
        [/typedef struct (?<name>\w+) \{(?<body>.*?)\} \k<name>;/, addStruct],
        [/typedef struct (?<name>\w+) \k<name>;/, ({ name }) => api.handles.push(name)],
        [/typedef (?<type>\w+) (?<name>\w+);/, ({ type, name }) => (api.aliases[name] = type)],
        [/(?<result>const char\*|\w+) (?<name>\w+)\((?<list>[^)]*)\);/, addFunction],
    ]);
    // A message is text, which the bindings take as bytes.
    delete api.structs.dockit_error;
    return api;
}

export const camel = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
export const pascal = (name) => camel(`_${name}`);

/** ace_ship is AceShip, and dockit_ship is Ship. The structs that a class holds are named for that. */
export function typeName(name) {
    return pascal(name.replace(/^dockit_/i, "")) + (/_(pilot|queue)$/.test(name) ? "State" : "");
}
