// Measures the longest task on the page's thread during each kind of long work, from Chromium's own trace.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, TABLET, until, visit, WEBGL, WEBGPU } from "../tests/rig.js";

/** The autosave follows most of the work, and counts as part of it. */
const AFTERMATH_MS = 3000;
const PATIENCE_MS = 900_000;

const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
const soup = join(folder, "soup.rle");
execFileSync(PROGRAM, ["run", "--size", "4096", "--random", "0.35", "--seed", "1", "--generations", "200", "--output", soup]);
process.on("exit", () => rmSync(folder, { recursive: true }));

async function jump(rig, link, generation) {
  await rig.page.goto(`${rig.address}#${link}&random=0.35&seed=1&generation=${generation}`);
  await until("the jump has ended", async () => (await rig.field()).generation === generation || sleep(2000), PATIENCE_MS);
}

const WORK = {
  "open a soup of 4096²": async (rig) => {
    const [picker] = await Promise.all([rig.page.waitForEvent("filechooser"), rig.press("Control+o")]);
    await picker.setFiles(soup);
    await until("it is read", () => rig.page.evaluate(() => window.news.includes("ended")));
  },
  "save it": (rig) => rig.download(() => rig.press("Control+s")),
  "its picture": (rig) => rig.download(() => rig.click("fieldPicture")),
  "the handout": (rig) => rig.download(() => rig.click("handout")),
  "2048² to generation 2000": (rig) => jump(rig, "size=2048", 2000),
  "its census": (rig) => rig.takeCensus().then(() => rig.press("g")),
  "a soup on the plane to 10⁹": (rig) => jump(rig, "size=64&edge=plane", 1e9),
  "512² to generation 100": (rig) => jump(rig, "size=512", 100),
  // A link closes the panel.
  "its film": (rig) => rig.download(() => rig.click("more", "files", "film")),
};

/** In milliseconds: by the clock, and by the time that the thread had a core. */
function longestTask(trace) {
  const events = JSON.parse(trace).traceEvents;
  const threads = events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`);
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid} ${tid}`));
  return ["dur", "tdur"].map((key) => Math.round(tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000));
}

for (const [way, flags] of Object.entries({ WebGL: WEBGL, WebGPU: WEBGPU })) {
  visit(way, { ...TABLET, flags }, async (rig, page) => {
    const browser = page.context().browser();
    page.setDefaultTimeout(PATIENCE_MS);
    await rig.open();
    await rig.click("more", "files");
    for (const [name, work] of Object.entries(WORK)) {
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      const start = performance.now();
      await work(rig);
      const seconds = Math.round((performance.now() - start) / 100) / 10;
      await sleep(AFTERMATH_MS);
      const [byClock, onCore] = longestTask(await browser.stopTracing());
      console.log(`${way}, ${name}: ${seconds} s, longest task ${byClock} ms, on a core ${onCore} ms`);
    }
  });
}
