// The tour, and the page's layout on each size of screen.
import assert from "node:assert/strict";
import { test } from "node:test";

import { devices, launch, pageUrl, visit } from "./browser.js";

const sized = (device, width, height) => ({ ...device, viewport: { width, height } });
const screens = {
    "a desktop": devices.desktop,
    "1,024 wide": sized(devices.desktop, 1024, 768),
    "a desktop at 200% zoom": { ...sized(devices.desktop, 640, 400), deviceScaleFactor: 2 },
    "a phone": devices.phone,
    "a small phone": sized(devices.phone, 320, 568),
    "a phone on its side": sized(devices.phone, 844, 390),
};

/** Every control is whole, on the screen and on top, and the cockpit has room and can be steered. */
async function assertFits(visitor, page, controls) {
    const hidden = await page.$$eval(controls, (all) =>
        all
            .filter((control) => {
                const { left, top, right, bottom } = control.getBoundingClientRect();
                const corners = [
                    document.elementFromPoint(left + 1, top + 1),
                    document.elementFromPoint(right - 1, bottom - 1),
                ];
                return corners.some((found) => !control.contains(found));
            })
            .map((control) => control.id),
    );
    assert.deepEqual(hidden, []);
    const { width, height } = await page.locator("#cockpit").boundingBox();
    assert.ok(width >= 320 && height >= 280, `the cockpit has ${width} by ${height}`);
    await visitor.buttonFor("left");
}

const browser = await launch();
for (const [name, screen] of Object.entries(screens)) {
    await test(`${name}: the first screen says what it is, and everything fits`, () =>
        visit(browser, screen, async (visitor, page) => {
            assert.match(await page.getByRole("heading", { level: 1 }).innerText(), /Elite/);
            assert.match(await page.locator("#advice").textContent(), /station/);
            await visitor.press("h");
            assert.ok((await visitor.status()).help);
            await page.keyboard.press("Escape");
            await visitor.press("i");
            await assertFits(visitor, page, "h1, header select, header button:enabled");
            await visitor.use("Tour");
            await assertFits(visitor, page, "#stop-text, #stop-next");
        }));
}

await test("on a phone on its side, Tune opens at its top and leaves most of the width to the flight", () =>
    visit(browser, screens["a phone on its side"], async (visitor, page) => {
        await visitor.use("Tune");
        assert.ok((await page.locator("#cockpit").boundingBox()).width > 540);
        assert.equal(await page.$eval("#workshop", (panel) => panel.scrollTop), 0);
        await assertFits(visitor, page, "#presets button, #preset-summary");
    }));

for (const name of ["desktop", "phone"]) {
    await test(`${name}: the tour goes through every stop, each with its words and its link`, () =>
        visit(browser, devices[name], async (visitor, page) => {
            const stops = await page.evaluate(() => window.dockit.wasm.tour());
            const isAt = async (stop) => {
                await page.getByRole("region", { name: "Tour" }).getByText(stop.text).waitFor();
                assert.equal(page.url(), `${pageUrl.href}#tour=${stop.name}`);
            };
            await visitor.use("Tour");
            for (const stop of stops) {
                await isAt(stop);
                if (stop !== stops.at(-1)) await visitor.use("Next", "link");
            }
            await page.goBack();
            await isAt(stops.at(-2));
            const pickers = await visitor.pickers();
            await visitor.go(page.url());
            await isAt(stops.at(-2));
            assert.deepEqual(await visitor.pickers(), pickers);
            await (name === "phone" ? visitor.use("Leave") : visitor.pick("Scenario", "stall"));
            assert.ok(await page.locator("#stop").isHidden());
            assert.equal(page.url(), pageUrl.href);
        }));
}
await browser.close();
