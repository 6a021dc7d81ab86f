// Writing a scene in the studio.
import assert from "node:assert/strict";

import { scenario, until } from "./browser.mjs";

const GREEN = [0, 200, 60];
const WITH_LOGO = "[scene]\nview = 10 m\n[body Logo]\nradius = 4 m\npicture = logo.png\n";

const suggestions = async (page) => {
    await page.waitForSelector(".cm-completionLabel");
    await page.waitForTimeout(150);
    return page.locator(".cm-completionLabel").allTextContents();
};

scenario("typing changes the preview, and a fault is marked and keeps the last good one", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Logo");
    await user.drop([user.picture("logo.png", GREEN)]);
    await user.sees("Added pictures/logo.png");
    await user.write(WITH_LOGO);
    await until(async () => (await user.look(GREEN)).share > 0.05);

    await user.write(WITH_LOGO.replace("radius", "raduis"));
    await user.sees("Showing the last version without faults");
    await user.sees("did you mean 'radius'?", "#findings");
    assert.deepEqual(await page.locator(".cm-lintRange-error").allTextContents(), ["raduis = 4 m"]);
    await page.getByRole("combobox", { name: "Screen" }).selectOption("7 inches");
    await page.getByRole("combobox", { name: "Rotation" }).selectOption("90");
    await until(() => user.look(GREEN).then(({ height, share }) => height === 800 && share > 0.03));

    await user.write(`${WITH_LOGO.replace("4 m", "0.5 m")}[body Other]\nradius = 1 m\n`);
    await user.sees("No faults");
    await user.sees("overlap", "#findings .note");
    assert.equal((await page.locator(".cm-lintRange-warning").count()) > 0, true);
    await until(async () => (await user.look(GREEN)).share < 0.02);
});

scenario("headings, keys and values complete and explain themselves", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Words");
    await page.keyboard.press("Control+End");
    await page.keyboard.type("[sw");
    assert.deepEqual(await suggestions(page), ["swarm"]);
    await page.keyboard.press("Enter");
    await page.keyboard.type("dust]\narou");
    assert.deepEqual(await suggestions(page), ["around"]);
    await user.sees("The body at its centre", ".cm-completionInfo");
    await page.keyboard.press("Enter");
    assert.deepEqual(await suggestions(page), ["Earth", "Moon"]);
    await page.keyboard.press("Enter");
    await page.keyboard.type("\nsize = 5 k");
    assert.deepEqual(await suggestions(page), ["km"]);
    await user.sees(/to the rim.*Takes a length, in m, km, AU/, "#key-help");
    await page.keyboard.type("m\nshape = ");
    assert.deepEqual(await suggestions(page), ["disc", "ring", "square"]);
    assert.match(await user.text(), /\[swarm dust\]\naround = Earth\nsize = 5 km\nshape = $/);
});

scenario("the on-screen editor's changes appear in the text, beside its comments", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Drag");
    await user.drop([user.picture("logo.png", GREEN)]);
    await user.sees("Added");
    await user.write(`; Ours\n\n${WITH_LOGO.replace("4 m", "1 m ; small")}`);
    await until(async () => (await user.look(GREEN)).share > 0.002);
    await user.press("Arrange on the screen");
    await page.waitForTimeout(1500);
    const [x, y] = await user.find(GREEN);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 90, y, { steps: 10 });
    await page.waitForTimeout(200);
    await page.mouse.up();
    await until(async () => /^x = [1-9]/m.test(await user.text()));
    assert.match(await user.text(), /; Ours[^]*radius = 1 m ; small[^]*picture = logo.png/);
    await page.keyboard.press("Control+z");
    await until(async () => !/^x = /m.test(await user.text()));
    assert.equal(await page.locator("#text-file option").count(), 1);

    // File, and then New, the first of its tiles.
    for (const count of [2, 3]) {
        await page.locator("#stage").focus();
        for (const key of ["Control+f", "Tab", "Tab", "Enter"]) await page.keyboard.press(key, { delay: 200 });
        await until(async () => (await page.locator("#text-file option").count()) === count);
        await page.waitForTimeout(1000);
    }
    await page.locator("#text-file").selectOption("scenes/drag.ini");
    await user.sees("picture = logo.png");
});

scenario("a worker that hangs is replaced, and the page goes on meanwhile", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Hang");
    const [, exhibit] = page.workers();
    exhibit.evaluate("for (;;);").catch(() => null);
    await page.waitForTimeout(300);
    await user.write("[scene]\nveiw = 1 m\n");
    await user.sees("did you mean 'view'?");
    await user.sees("The preview was stopped");
    await user.write("[scene]\nview = 1 m\n");
    await page.waitForSelector(".playing");
    await until(async () => (await user.look([244, 247, 255])).share > 0.001);
});

scenario("the studio works by keyboard, and every control has a name", {}, async (user) => {
    const page = await user.open();
    const tabTo = async (name, key = "Tab") => {
        for (
            let presses = 0;
            !(await page.evaluate(() => document.activeElement.textContent)).startsWith(name);
            presses++
        ) {
            assert.ok(presses < 30, `Tab never reaches ${name}`);
            await page.keyboard.press(key);
        }
        await page.keyboard.press("Enter");
    };
    await tabTo("Studio", "Shift+Tab");
    await page.waitForSelector(".studio");
    await tabTo("Make a scene");
    await page.keyboard.type("By keys\n");
    await user.sees("title = By keys");
    await tabTo("Arrange on the screen");
    await tabTo("Scenes", "Shift+Tab");
    for (const name of ["Files", "Settings", "Languages", "Usage", "Scenes"]) {
        await page.keyboard.press("ArrowRight");
        await page.getByRole("tabpanel", { name }).waitFor();
        const outline = await page.locator("body").ariaSnapshot();
        assert.deepEqual(outline.match(/- (button|textbox|combobox|checkbox|spinbutton|link|tab)\b(?! ").*/g), null);
    }
});
