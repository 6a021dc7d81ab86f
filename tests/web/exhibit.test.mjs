// The page as a visitor meets it.
import assert from "node:assert/strict";
import { statSync } from "node:fs";

import { PAGE, scenario, until } from "./browser.mjs";

/** Gives, for the natively replayed visit, its recording and the names of its bodies. */
async function replayVisit(user) {
    await user.turnTo("Usage");
    const visit = user.unzip(await user.save("Save this visit"), "visit");
    user.unzip(await user.save("Save the zip for the stick"), "content");
    user.orrery(
        "render",
        "--replay",
        "visit/visit.orrery",
        "--content",
        "content",
        "--draw-every",
        "100000",
        "--out",
        "last.png",
        "--state",
        "visit/native.csv",
    );
    assert.ok(visit("state.csv") === visit("native.csv"), "the native replay ends in another state");
    return { recording: visit("visit.orrery"), thrown: visit("state.csv").match(/,thrown/g)?.length ?? 0 };
}

async function flickTogether(user, places) {
    const box = await user.page.locator("#stage canvas").boundingBox();
    const session = await user.context.newCDPSession(user.page);
    for (let step = 0; step <= 8; step++) {
        const touchPoints = places.map(([x, y], id) => ({
            id,
            x: box.x + box.width * x + step * 7,
            y: box.y + box.height * y,
        }));
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

scenario(
    "it is one small file that opens as the exhibit, sharp at any size",
    { deviceScaleFactor: 2 },
    async (user) => {
        assert.ok(statSync(PAGE).size <= 8e6);
        const page = await user.open();
        assert.ok(await page.getByRole("tab").first().isHidden());
        for (const [width, height] of [
            [1366, 768],
            [390, 844],
            [2400, 300],
        ]) {
            await page.setViewportSize({ width, height });
            const box = await page.locator("#stage").boundingBox();
            assert.equal(box.width, width);
            await until(async () => {
                const look = await user.look([244, 247, 255]);
                const isInShape = Math.abs(look.height - (look.width * box.height) / box.width) < 1;
                return look.width === Math.min(2 * width, 4096) && isInShape && look.share > 0.0005;
            });
        }
        await user.press("Full screen");
        await until(() => page.evaluate(() => document.fullscreenElement?.id === "stage"));
        await page.evaluate(() => document.exitFullscreen());
        await user.press("Keys and credits");
        for (const credit of ["Inter Project Authors", /^harfbuzz/, /@codemirror\/view/, /^emscripten/])
            await user.sees(credit, "#credits");
    },
);

scenario(
    "fingers, the mouse and keys make a visit that replays natively to the same state",
    { hasTouch: true },
    async (user) => {
        const page = await user.open("#studio");
        await user.makeScene("", "The solar system");
        await page.waitForTimeout(500);
        await flickTogether(user, [
            [0.3, 0.35],
            [0.6, 0.65],
        ]);
        await page.mouse.move(1150, 300);
        await page.mouse.down();
        await page.mouse.move(1150, 240, { steps: 6 });
        await page.mouse.up();
        await page.keyboard.press("ArrowLeft", { delay: 100 });
        await page.keyboard.press("Space", { delay: 100 });
        await page.setViewportSize({ width: 1200, height: 700 });
        await page.waitForTimeout(500);
        const { recording, thrown } = await replayVisit(user);
        assert.equal(recording.match(/^down /gm).length, 3);
        assert.equal(recording.match(/^panel /gm).length, 2);
        assert.ok(thrown >= 3 && /^key-down /m.test(recording));
    },
);

scenario("steps that pause half-way, in both engines, replay natively too", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Crowd");
    for (const [engine, keys] of [
        ["fixed", "collisions = bounce"],
        ["float", "method = precise"],
    ]) {
        await user.drop(user.keep({ "orrery.ini": `engine = ${engine}\n` }));
        await user.turnTo("Scenes");
        await user.write(
            `[scene]\n${keys}\n[swarm all]\ncount = 4000\nsize = 1 AU\nmass = 100 earth\nradius = 0.004 AU\n`,
        );
        await user.sees("Slow on a Pi Zero");
        await page.waitForTimeout(1500);
        assert.equal((await replayVisit(user)).recording.includes("engine = float"), engine === "float");
    }
});

scenario("sound waits for a touch, and a hidden page does nothing", {}, async (user) => {
    await user.context.addInitScript(() => {
        const { start } = AudioBufferSourceNode.prototype;
        const { postMessage } = Worker.prototype;
        const frame = requestAnimationFrame;
        Object.assign(window, { loudest: 0, asked: 0, held: null });
        AudioBufferSourceNode.prototype.start = function (when) {
            window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
            start.call(this, when);
        };
        Worker.prototype.postMessage = function (...message) {
            window.asked++;
            postMessage.apply(this, message);
        };
        // A headless browser hides no page. This is what hiding does.
        window.requestAnimationFrame = (call) => frame((now) => (window.held ? window.held.push(call) : call(now)));
    });
    const page = await user.open();
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate("loudest"), 0);
    await until(async () => {
        await page.mouse.click(900, 300, { delay: 80 });
        return (await page.evaluate("loudest")) > 0.01;
    });
    await page.evaluate("held = []");
    await until(() => page.evaluate("held.length"));
    const asked = await page.evaluate("asked");
    await page.waitForTimeout(500);
    assert.equal(await page.evaluate("asked"), asked);
});
