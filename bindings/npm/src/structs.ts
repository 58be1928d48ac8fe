// Copies plain objects to and from the C structs, by the generated table of their fields.
import { enums, type Field, layouts, type Structs } from "./generated/tables.js";
import type { Key } from "./generated/types.js";
import { library, type Scratch, textAt, view } from "./library.js";

/** A struct as it is given. A field that is left out is zero. */
export type Fields<T> = T extends (infer Item)[]
    ? readonly Fields<Item>[]
    : T extends object
      ? { readonly [Name in keyof T]?: Fields<T[Name]> }
      : T;

/** A value of the wrong kind. Its message gains the name of each field around it on the way out. */
class FieldError extends TypeError {}

function refuse(wanted: string, value: unknown): never {
    const shown = typeof value === "string" ? `"${value}"` : Array.isArray(value) ? "an array" : String(value);
    throw new FieldError(`: expected ${wanted}, not ${shown}`);
}

function within(place: string, error: unknown): unknown {
    return error instanceof FieldError ? new FieldError(place + error.message) : error;
}

/** How one type is kept in memory. */
interface Codec {
    read: (address: number) => unknown;
    write: (address: number, value: unknown, scratch: Scratch) => void;
}

function wholeNumber(value: unknown): number {
    return typeof value === "number" && (value | 0) === value ? value : refuse("a whole number of 32 bits", value);
}

function numberOf(type: string, name: unknown): number {
    const values = enums[type];
    if (typeof name === "string" && Object.hasOwn(values, name)) return values[name];
    return refuse(`one of ${Object.keys(values).join(", ")}`, name);
}

function keyBits(keys: unknown): number {
    if (!Array.isArray(keys)) refuse("an array of keys", keys);
    return keys.reduce((bits: number, key) => bits | numberOf("dockit_keys", key), 0);
}

function integer(decode: (stored: number) => unknown, encode: (value: unknown) => number = wholeNumber): Codec {
    return {
        read: (address) => decode(view.getInt32(address, true)),
        write: (address, value) => {
            view.setInt32(address, encode(value), true);
        },
    };
}

function enumCodec(type: string): Codec {
    const names = new Map(Object.entries(enums[type]).map(([name, value]) => [value, name]));
    return integer(
        (stored) => names.get(stored),
        (name) => numberOf(type, name),
    );
}

const codecs: Record<string, Codec | undefined> = {
    double: {
        read: (address) => view.getFloat64(address, true),
        write: (address, value) => {
            view.setFloat64(address, typeof value === "number" ? value : refuse("a number", value), true);
        },
    },
    int: integer((stored) => stored),
    flag: integer(Boolean, (value) => (typeof value === "boolean" ? Number(value) : refuse("true or false", value))),
    dockit_keys: integer((bits) => Object.keys(enums.dockit_keys).filter((key) => bits & enums.dockit_keys[key])),
    dockit_phase: integer((phase) => textAt(library().dockit_phase_name(phase))),
    dockit_cause: integer((cause) => textAt(library().dockit_cause_name(cause))),
};

function codecOf(type: string): Codec {
    return (codecs[type] ??= type in enums ? enumCodec(type) : structCodec(type as keyof Structs));
}

/** For a field of the struct that is at the address: one value or a list, in place or behind a pointer. */
function fieldCodec(field: Field, count: Field | undefined): Codec {
    const { offset, length, pointer } = field;
    const item = codecOf(field.type);
    const size = pointer ? layouts[field.type as keyof Structs].size : field.size;
    const place = (struct: number, items: number, scratch: Scratch): number => {
        if (!pointer) return struct + offset;
        const address = scratch.zeros(items * size);
        view.setInt32(struct + offset, address, true);
        return address;
    };
    if (!length && !count) {
        return {
            read: (struct) => item.read(struct + offset),
            write: (struct, value, scratch) => {
                if (!pointer || value !== null) item.write(place(struct, 1, scratch), value, scratch);
            },
        };
    }
    return {
        read: (struct) => {
            const items = count ? view.getInt32(struct + count.offset, true) : (length ?? 0);
            return Array.from({ length: items }, (_, i) => item.read(struct + offset + i * size));
        },
        write: (struct, list, scratch) => {
            if (!Array.isArray(list)) refuse("an array", list);
            if (length && list.length > length) refuse(`at most ${String(length)} items`, list.length);
            if (count) view.setInt32(struct + count.offset, list.length, true);
            const start = place(struct, list.length, scratch);
            let i = 0;
            try {
                for (; i < list.length; i++) item.write(start + i * size, list[i], scratch);
            } catch (error) {
                throw within(`[${String(i)}]`, error);
            }
        },
    };
}

function structCodec(type: keyof Structs): Codec {
    const all = layouts[type].fields;
    const fields = Object.entries(all)
        .filter(([, field]) => !field.hidden)
        .map(([name, field]) => ({ name, codec: fieldCodec(field, field.count ? all[field.count] : undefined) }));
    const known = new Set(fields.map(({ name }) => name));
    // An engine's own vectors have more to them than x, y and z. Anywhere else, a strange field is a misspelling.
    const isVector = known.has("x");
    return {
        read: (address) => {
            const struct: Record<string, unknown> = {};
            for (const { name, codec } of fields) struct[name] = codec.read(address);
            return struct;
        },
        write: (address, value, scratch) => {
            if (typeof value !== "object" || value === null || Array.isArray(value)) {
                refuse(`an object with ${[...known].join(", ")}`, value);
            }
            const struct = value as Record<string, unknown>;
            if (!isVector || !("x" in struct)) {
                for (const name in struct) if (!known.has(name)) refuse(`only ${[...known].join(", ")}`, name);
            }
            for (const { name, codec } of fields) {
                const part = struct[name];
                try {
                    if (part !== undefined) codec.write(address, part, scratch);
                } catch (error) {
                    throw within(`.${name}`, error);
                }
            }
        },
    };
}

/** Checks one argument, so that a refusal names it. */
function argument<Result>(name: string, convert: () => Result): Result {
    try {
        return convert();
    } catch (error) {
        throw within(name, error);
    }
}

export const checkedKeys = (keys: readonly Key[]): number => argument("keys", () => keyBits(keys));
export const checkedInteger = (name: string, value: number): number => argument(name, () => wholeNumber(value));
export const enumValue = (type: string, name: string): number => argument(type, () => numberOf(type, name));

/** Copies a struct into the library's memory, and returns its address. */
export function put<Type extends keyof Structs>(scratch: Scratch, type: Type, value: Fields<Structs[Type]>): number {
    const address = scratch.zeros(layouts[type].size);
    argument(type.replace(/.*_/, ""), () => {
        codecOf(type).write(address, value, scratch);
    });
    return address;
}

export function read<Type extends keyof Structs>(type: Type, address: number): Structs[Type] {
    return codecOf(type).read(address) as Structs[Type];
}

/** The struct that `fill` writes at the address that it is given. */
export function get<Type extends keyof Structs>(
    scratch: Scratch,
    type: Type,
    fill: (address: number) => unknown,
): Structs[Type] {
    const address = scratch.zeros(layouts[type].size);
    fill(address);
    return read(type, address);
}
