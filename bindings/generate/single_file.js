// Joins the sources of src/autopilot into one, with each header in the place where it is first included.
import { readdirSync, readFileSync } from "node:fs";

const preamble = `
// Compile it as C++20, with ace.h beside it. It needs no other file and no library but C's mathematics.
#include "ace.h"

// ace gives the same bits on every platform only if the compiler keeps each rounding as it is written.
#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "Compile ace.cpp without fast math, which would also remove its checks for NaN."
#elif defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("fp-contract=off", "no-tree-vectorize")
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif
`;

export function singleFile(root, version) {
    const seen = new Set();
    const expand = (path) => {
        if (seen.has(path)) return "";
        seen.add(path);
        const text = readFileSync(`${root}/src/${path}`, "utf8")
            .replace(/^#(pragma once|include [<"]dockit\/ace\.h[>"])\n/gm, "")
            .replace(/^#include "(.*)"\n/gm, (_, included) => expand(included));
        return `\n// src/${path}\n${text}`;
    };
    const sources = readdirSync(`${root}/src/autopilot`).filter((file) => file.endsWith(".cpp"));
    const licence = readFileSync(`${root}/LICENSE`, "utf8").trim().replace(/^/gm, "// ").replace(/ $/gm, "");
    const body = sources.sort().map((file) => expand(`autopilot/${file}`));
    return `${licence}\n\n// ace ${version}, generated from dockit's src/autopilot.${preamble}${body.join("")}`;
}
