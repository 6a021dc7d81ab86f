// How long the page takes to its first frame, beside a page that is as large and does nothing.
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { PAGE, scenario } from "./browser.mjs";

const RUNS = 5;

const middle = (times) => (times.sort((first, second) => first - second)[RUNS >> 1] / 1000).toFixed(2);

scenario("timing", { viewport: { width: 1920, height: 1080 } }, async (user) => {
    const { size } = statSync(PAGE);
    const [blank] = user.keep({ "blank.html": `<script type="text/plain">${"A".repeat(size)}</script>` });
    const [ours, peer] = [[], []];
    for (let run = 0; run < RUNS; run++) {
        const page = await user.open();
        ours.push(await page.evaluate(() => performance.getEntriesByName("playing")[0].startTime));
        await page.goto(pathToFileURL(blank).href);
        peer.push(await page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventStart));
        await page.close();
    }
    console.log(
        `page: ${(size / 1e6).toFixed(2)} MB; first frame after ${middle(ours)} s, and at worst ${(ours.at(-1) / 1000).toFixed(2)} s`,
    );
    console.log(`page: an inert file of that size loads in ${middle(peer)} s`);
});
