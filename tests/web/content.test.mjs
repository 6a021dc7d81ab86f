// Getting a museum's content into the studio, and out to a stick or a website.
import assert from "node:assert/strict";
import { cpSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";

import { scenario, TOP, until } from "./browser.mjs";

const GREEN = [0, 200, 60];
const MARKUP = '</script><img src=x onerror="throw 1">&amp;';
const DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

scenario("a table, a picture and a translation reach the kiosk's import", {}, async (user) => {
    const page = await user.open("#studio");
    await user.drop([user.picture("sky.jpg", GREEN), join(TOP, "tests/samples/tables/vectors.txt")]);
    await page.getByLabel("Name", { exact: true }).fill("Our comet");
    await user.press("Make it");
    await user.sees("No faults");
    user.orrery("convert", join(TOP, "tests/samples/tables/vectors.txt"), "--out", "native.ini");
    await page.locator(".cm-line", { hasText: "[scene]" }).click();
    await page.keyboard.insertText("\nbackground = sky.jpg");
    await until(async () => (await user.look(GREEN)).share > 0.3);

    await user.turnTo("Languages");
    await page.getByLabel("or a new language").fill("cy");
    await user.press("Add");
    const title = page.locator("details[open] .field", { has: page.getByText("title", { exact: true }) });
    await title.getByRole("textbox").fill("Ein comed ; ni");
    await user.turnTo("Settings");
    await page.locator("#settings").getByLabel("Language", { exact: true }).fill("cy");

    const zip = await user.save("Save the zip for the stick");
    assert.match(user.orrery("import", zip, "--data", "data"), /Imported 1 scene, 1 language and 1 file of settings/);
    assert.match(user.orrery("scenes", "--content", "data/content"), /^our-comet +Ein comed ; ni /m);
    const made = readFileSync(join(user.folder, "data/content/scenes/our-comet.ini"), "utf8");
    assert.equal(made.replace("\nbackground = sky.jpg", ""), readFileSync(join(user.folder, "native.ini"), "utf8"));
});

scenario("a card opens, and the form changes only its own lines", {}, async (user) => {
    const settings = readFileSync(join(TOP, "rootfs-overlay/etc/orrery.ini"), "utf8")
        .replace(";rotation = 0", "Rotation = 90 ; on its side")
        .replace(";mode = auto", "mode = 1280 x 720");
    const utf16 = Buffer.from("\ufeff[scene]\r\ntitle = Größe\r\n", "utf16le");
    user.keep({
        "card/ORRERY.INI.txt": settings.replaceAll("\n", "\r\n"),
        "card/vmlinuz": "",
        "card/Scenes/old.ini": utf16,
    });
    const page = await user.open("#studio");
    await user.give("Open the card’s folder", join(user.folder, "card"));
    await user.sees("Opened card: 2 files");
    await user.sees("title = Größe");
    await until(async () => (await user.look()).height === 1280);

    await user.turnTo("Settings");
    const field = (name) => page.locator("#settings").getByLabel(name, { exact: true });
    await field("Rotation").fill("45");
    await user.sees("expected 0, 90, 180 or 270", ".field");
    await user.press("Save the zip for the stick");
    await user.sees("The kiosk would refuse this");
    await user.press("Go back");
    await field("Rotation").fill("180");
    await field("Mode").fill("");
    await field("Mode").pressSequentially("800 x 480");
    assert.equal(await field("Mode").inputValue(), "800 x 480");
    await field("Mode").fill("");
    await field("Table").selectOption("yes");
    await field("Time zone").fill("Europe/Berlin");
    const saved = user.unzip(await user.save("Save the zip for the stick"), "saved");
    assert.equal(
        saved("ORRERY.INI.txt"),
        settings
            .replace("Rotation = 90", "rotation = 180")
            .replace("mode = 1280 x 720\n", "")
            .replace(";table = no\n", "$&table = yes\n")
            .replace(";time_zone =\n", "$&time_zone = Europe/Berlin\n"),
    );
    assert.deepEqual(readFileSync(join(user.folder, "saved/Scenes/old.ini")), utf16);
});

scenario("a damaged or oversized file gets a message and changes nothing", {}, async (user) => {
    const page = await user.open("#studio");
    await user.makeScene("Safe");
    user.python("-c", "import zipfile; zipfile.ZipFile('out.zip', 'w').writestr('../a.ini', '')");
    const [film] = user.keep({ "film.png": "" });
    truncateSync(film, 300 << 20);
    for (const [file, cause] of [
        [film, /film.png: .*limit is 256 MB/],
        [join(user.folder, "out.zip"), "out.zip/../a.ini: this name leads outside"],
        ...Object.entries({
            "cut.png": [readFileSync(user.picture("whole.png", GREEN)).subarray(0, 60), /^cut.png: /],
            "cut.zip": ["PK\x03\x04", "cut.zip: the zip is damaged"],
            "bad.ttf": ["no font", "bad.ttf: this is not a TrueType"],
            "word.ini": ["{\\rtf1}", "word.ini:1: this is a word processor's document"],
        }).map(([name, [content, message]]) => [user.keep({ [name]: content })[0], message]),
    ]) {
        await user.drop([file]);
        await user.sees(cause, "[role=alert]");
    }
    await user.drop(user.keep({ "shopping.txt": "milk\n" }));
    await user.press("Make it");
    await user.sees("shopping.txt", "#table-fault");
    await user.press("Cancel");
    await user.drop([DEJAVU]);
    await user.sees("Added fonts/DejaVuSans.ttf");
    await user.turnTo("Files");
    assert.equal(await page.locator("#files li").count(), 2);
});

scenario("the page for a website has the content, but no studio, PIN or markup of the user's", {}, async (user) => {
    user.keep({
        "ours/orrery.ini": `name = ${MARKUP}\nscene = hall\nscenes = hall\nrotation = 90\npin = 481516 ; was 234299\n`,
        "ours/scenes/hall.ini": `[scene]\ntitle = ${MARKUP}\nbackground = sky.png\n`,
        [`ours/scenes/<img src=x onerror=alert(1)>.ini`]: `[scene]\n${MARKUP}\n`,
    });
    user.picture("ours/sky.png", GREEN);
    let page = await user.open();
    await user.drop([join(user.folder, "ours")]);
    await user.sees("A folder cannot be dropped");
    await user.give("Open the card’s folder", join(user.folder, "ours"));
    await user.sees("unknown key '</script><img", "#findings");
    await user.turnTo("Files");
    await user.turnTo("Languages");
    await page.getByLabel("Translate into").selectOption("de");
    await user.sees(MARKUP, "#translation label");
    await user.press("Save a page for the web");
    await user.sees("The kiosk would refuse this");
    assert.ok(await page.getByText("Save it anyway").isHidden());
    await page
        .getByRole("button", { name: /^Fault in/ })
        .last()
        .click();
    await user.press("Delete");
    const exported = await user.save("Save a page for the web");
    assert.equal(await page.locator("img[src=x]").count(), 0);

    page = await user.open("", exported);
    await until(async () => (await user.look(GREEN)).share > 0.3);
    assert.equal(await page.title(), MARKUP);
    assert.equal(await page.locator("img, a, [data-studio]").count(), 0);
    const look = await user.look();
    assert.ok(look.width > look.height);
    user.keep({ "museum.zip": Buffer.from(await page.locator("#museum").textContent(), "base64") });
    assert.doesNotMatch(user.unzip("museum.zip", "museum")("orrery.ini"), /pin|481516|234299/);
});

scenario("a kiosk's export shows the report that the command makes", {}, async (user) => {
    cpSync(join(TOP, "tests/samples/content/usage-format-1.log"), join(user.folder, "stick/orrery-export/usage.log"));
    user.keep({ "stick/orrery-export/name.txt": `${MARKUP}\n` });
    const page = await user.open("#studio");
    await user.turnTo("Usage");
    await user.give("Open an export", join(user.folder, "stick"));
    await page.frameLocator("#report").getByText(MARKUP).first().waitFor();
    user.orrery("report", "stick", "--data", "none", "--out", "native.csv");
    assert.equal(
        readFileSync(await user.save("Save the table"), "utf8"),
        readFileSync(join(user.folder, "native.csv"), "utf8"),
    );
});
