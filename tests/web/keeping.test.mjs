// Work is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { scenario, TOP, until } from "./browser.mjs";

const mayLeave = (page) => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** As soon as the page no longer asks its user to stay. */
async function reload(page) {
    await until(() => mayLeave(page));
    await page.reload();
}

scenario(
    "work outlasts a reload, a closed tab and the browser, and a second tab follows",
    { keepsProfile: true },
    async (user) => {
        const first = await user.open("#studio");
        await user.makeScene("Kept");
        await user.write("[scene]\ntitle = One\n");
        await reload(first);
        await user.sees("title = One");
        const second = await user.open("#studio");
        // It is closed before it has heard that its write has ended.
        await second.evaluate(() =>
            Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
                set() {
                    this.addEventListener("complete", () => (window.written = true));
                },
            }),
        );
        await user.write("[scene]\ntitle = Two\nfaulty");
        await until(() => second.evaluate(() => window.written));
        assert.equal(await mayLeave(second), false);
        second.on("dialog", (dialog) => dialog.accept());
        await second.close({ runBeforeUnload: true });
        user.page = first;
        await until(async () => (await user.text()).includes("Two"));
        await user.restartBrowser();
        await user.open("#studio");
        assert.equal(await user.text(), "[scene]\ntitle = Two\nfaulty");
    },
);

scenario("deleting and replacing can be undone, also after a reload", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Mine");
    await user.press("Delete");
    await user.sees("Make the exhibit your own");
    await user.press("Undo");
    await user.sees("title = Mine");

    const zip = await user.save("Save the zip for the stick");
    await user.drop(user.keep({ "MINE.ini": "[scene]\ntitle = Theirs\n" }));
    await user.sees("title = Theirs");
    await user.drop([zip]);
    await user.sees("title = Mine");
    await reload(page);
    await page.waitForSelector(".studio");
    await user.turnTo("Files");
    await page.getByRole("button", { name: "Bring back" }).first().click();
    await user.turnTo("Scenes");
    await user.sees("title = Theirs");
    assert.equal(await page.locator("#text-file option").count(), 1);
});

scenario("it says so while the browser cannot store the work, and catches up afterwards", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Full");
    await page.evaluate(() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
            throw new DOMException("the disk is full", "QuotaExceededError");
        };
    });
    await user.write("[scene]\ntitle = Late\n");
    await user.sees("This browser is not storing your work");
    await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await user.makeScene("Next");
    await page.locator("#unstored").waitFor({ state: "hidden" });
    await reload(page);
    await user.sees("title = Late");
});

scenario("without any storage it says so, and still makes the zip", {}, async (user) => {
    await user.context.addInitScript(
        () =>
            (IDBFactory.prototype.open = () => {
                throw new DOMException("denied");
            }),
    );
    await user.open("#studio");
    await user.sees("This browser is not storing your work");
    for (const title of Array(2).fill("ệ".repeat(28))) await user.makeScene(title);
    assert.match(user.orrery("check", await user.save("Save the zip for the stick")), /No faults in 2 scenes/);
});

scenario("work that was stored in format 1 opens", {}, async (user) => {
    const page = await user.open();
    await page.evaluate(
        async (sample) => {
            const request = indexedDB.open(sample.name, sample.format);
            await new Promise((resolve) => (request.onsuccess = resolve));
            const transaction = request.result.transaction(["files", "bin"], "readwrite");
            const encoded = (files) =>
                new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
            for (const [path, bytes] of encoded(sample.files)) transaction.objectStore("files").put(bytes, path);
            for (const discard of sample.bin)
                transaction.objectStore("bin").put({ ...discard, files: encoded(discard.files) }, discard.id);
            await new Promise((resolve) => (transaction.oncomplete = resolve));
        },
        JSON.parse(readFileSync(join(TOP, "tests/samples/studio-1.json"), "utf8")),
    );
    await user.open("#studio");
    await user.sees("title = Stored");
    await user.turnTo("Files");
    await user.sees("scenes/gone.ini", "#bin");
});
