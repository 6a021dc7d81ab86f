// Opens the page from file:// in Debian's Chromium, as its users do, and gives the tests their hands and eyes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const TOP = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
export const PAGE = join(TOP, "build/orrery.html");

const { chromium } = createRequire(join(TOP, "src/web/package.json"))("playwright-core");
const PATIENCE = 60_000;

export const LAUNCH = {
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
};

let browser;
before(async () => (browser = await chromium.launch(LAUNCH)));
after(() => browser.close());

export async function until(condition, what = String(condition)) {
    for (const end = Date.now() + PATIENCE; !(await condition()); await new Promise((go) => setTimeout(go, 50)))
        assert.ok(Date.now() < end, `never happened: ${what}`);
}

class User {
    troubles = [];

    constructor(context, folder) {
        Object.assign(this, { context, folder });
        context.setDefaultTimeout(PATIENCE);
        context.on(
            "request",
            (request) => /^(file|blob|data):/.test(request.url()) || this.troubles.push(request.url()),
        );
        context.on("weberror", (event) => this.troubles.push(String(event.error())));
        context.on("console", (message) => message.type() === "error" && this.troubles.push(message.text()));
    }

    async open(hash = "", file = PAGE) {
        this.page = await this.context.newPage();
        await this.page.goto(pathToFileURL(file) + hash);
        await this.page.waitForSelector(hash ? ".studio .playing" : ".playing");
        return this.page;
    }

    press(name) {
        return this.page.getByRole("button", { name, exact: true }).click();
    }

    turnTo(name) {
        return this.page.getByRole("tab", { name }).click();
    }

    sees(text, where = "body") {
        return this.page.locator(where).getByText(text).filter({ visible: true }).first().waitFor();
    }

    /** Writes files into the test's own folder, and gives their paths. */
    keep(files) {
        return Object.entries(files).map(([name, content]) => {
            mkdirSync(dirname(join(this.folder, name)), { recursive: true });
            writeFileSync(join(this.folder, name), content);
            return join(this.folder, name);
        });
    }

    async give(buttonName, paths) {
        const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(buttonName)]);
        await chooser.setFiles(paths);
    }

    /** As the desktop drops them. */
    async drop(files) {
        const session = await this.context.newCDPSession(this.page);
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of ["dragEnter", "dragOver", "drop"])
            await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
    }

    async save(...buttonNames) {
        const waiting = this.page.waitForEvent("download");
        for (const name of buttonNames) await this.press(name);
        const download = await waiting;
        await download.saveAs(join(this.folder, download.suggestedFilename()));
        return join(this.folder, download.suggestedFilename());
    }

    async makeScene(title, model = "A planet and its moon") {
        await this.page.getByRole("button", { name: /^(Make a|New) scene$/ }).click();
        await this.page.getByLabel("Title", { exact: true }).fill(title);
        await this.page.getByLabel("Start from").selectOption({ label: model });
        await this.press("Make it");
        await this.sees("No faults", "#verdict");
    }

    async write(text) {
        await this.page.locator(".cm-content").focus();
        await this.page.keyboard.press("Control+a");
        await this.page.keyboard.insertText(text);
    }

    /** Of a file that is short enough to be on the screen whole. */
    async text() {
        return (await this.page.locator(".cm-line").allTextContents()).join("\n");
    }

    /** The share of the exhibit's pixels that are near a colour, and their middle. */
    async look(colour = [0, 0, 0]) {
        return this.page.evaluate((wanted) => {
            const { width, height } = document.querySelector("#stage canvas");
            const context = new OffscreenCanvas(width, height).getContext("2d");
            context.drawImage(document.querySelector("#stage canvas"), 0, 0);
            const { data } = context.getImageData(0, 0, width, height);
            let [near, x, y] = [0, 0, 0];
            for (let at = 0; at < width * height; at++) {
                if (wanted.some((level, side) => Math.abs(level - data[4 * at + side]) >= 24)) continue;
                [near, x, y] = [near + 1, x + (at % width), y + Math.floor(at / width)];
            }
            return { width, height, share: near / width / height, x: x / near, y: y / near };
        }, colour);
    }

    /** The middle of the exhibit's pixels of a colour, in the window. */
    async find(colour) {
        const { x, y, width } = await this.page.locator("#stage canvas").boundingBox();
        const look = await this.look(colour);
        return [x + (look.x * width) / look.width, y + (look.y * width) / look.width];
    }

    /** The native program, in the test's folder. */
    orrery(...words) {
        return execFileSync(join(TOP, "build/orrery"), words, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
    }

    python(...words) {
        return execFileSync("/usr/bin/python3", ["-B", ...words], { cwd: this.folder, encoding: "utf8" });
    }

    unzip(zip, folder) {
        this.python("-m", "zipfile", "-e", zip, folder);
        return (name) => readFileSync(join(this.folder, folder, name), "utf8");
    }

    picture(name, colour, side = 64) {
        this.python("-c", `from PIL import Image; Image.new("RGB", (${side}, ${side}), (${colour})).save("${name}")`);
        return join(this.folder, name);
    }
}

/** Every test also fails on a request to the network, on an error that the page did not handle, and on
 * one that it logs, as it does for a key that the manual does not explain. */
export function scenario(name, options, body) {
    test(name, async () => {
        const folder = mkdtempSync(join(tmpdir(), "orrery-web-"));
        const { keepsProfile, ...given } = { viewport: { width: 1366, height: 768 }, ...options };
        const start = () =>
            keepsProfile
                ? chromium.launchPersistentContext(join(folder, "profile"), { ...LAUNCH, ...given })
                : browser.newContext(given);
        const user = new User(await start(), folder);
        user.restartBrowser = async () => {
            await user.context.close();
            user.context = await start();
        };
        try {
            await body(user);
            assert.deepEqual(user.troubles, []);
        } catch (error) {
            await user.page?.screenshot({ path: join(TOP, "build/web/failure.png") }).catch(() => null);
            throw Object.assign(error, { message: [error.message, ...user.troubles].join("\n") });
        } finally {
            await user.context.close();
            rmSync(folder, { recursive: true, force: true });
        }
    });
}
