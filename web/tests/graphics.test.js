// Which way the page draws, and what it does when that way fails.
import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { runPopulation, until, visit, visitEverywhere, WEBGL } from "./rig.js";

const SOUP = "#size=64x64&random=0.35&seed=1&generation=100";
const drawnWith = (page) => page.evaluate(() => window.drawnWith);

async function openSoup(rig) {
  await rig.open(SOUP);
  const field = await rig.fieldWhen("the link is open", ({ generation }) => generation === 100);
  assert.equal(field.population, runPopulation("--size 64x64 --random 0.35 --seed 1 --generations 100"));
  return field;
}

async function drawsAgain(rig, way) {
  const drawn = await rig.page.evaluate(() => window.drawn);
  await until(`it draws with ${way}`, async () => {
    await rig.press("f");
    return rig.page.evaluate(([drawn, way]) => window.drawn > drawn + 1 && window.drawnWith === way, [drawn, way]);
  });
}

visit("a lost device is replaced, and WebGL takes over when that does not help", {}, async (rig, page) => {
  const field = await openSoup(rig);
  for (const way of ["WebGPU", "WebGPU", "WebGL"]) {
    await page.evaluate(() => window.devices.at(-1).destroy());
    await drawsAgain(rig, way);
    await rig.fieldWhen("the field is back", ({ text }) => text === field.text);
    assert.match(rig.complaints.pop(), /device was lost/);
  }
  await page.goto(`${rig.address}#size=8&cells=5o`);
  await rig.fieldWhen("the second link is open", ({ body }) => body === "5o!");
});

visit("WebGL takes over where no shader compiles, also if errors come only as events", {}, async (rig, page) => {
  await page.addInitScript(() => {
    delete GPUDevice.prototype.onuncapturederror;
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      return createShaderModule.call(this, { code: code.includes("@compute") ? code : "broken" });
    };
  });
  await rig.open(SOUP);
  await drawsAgain(rig, "WebGL");
  await rig.fieldWhen("the link is open", ({ generation }) => generation === 100);
  assert.equal(rig.complaints.splice(0).length, 3);
});

visit("WebGL takes over where WebGPU gives no device", {}, async (rig, page) => {
  await page.addInitScript(() => {
    GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException("", "OperationError"));
  });
  await openSoup(rig);
  assert.equal(await drawnWith(page), "WebGL");
});

const NO_HTTPS = { flags: [...WEBGL, "--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"] };
visit("without https it runs on WebGL, and replaces a lost context", NO_HTTPS, async (rig, page) => {
  rig.address = rig.address.replace("127.0.0.1", "school.test");
  const field = await openSoup(rig);
  await rig.press("Enter", "Enter");
  const before = await rig.field();
  assert.ok(before.generation >= field.generation);
  await page.$eval("#webgl", (canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await until("there is a new context", () => page.evaluate(() => document.getElementById("webgl")?.getContext("webgl2").isContextLost() === false));
  await drawsAgain(rig, "WebGL");
  await rig.fieldWhen("the field is back", ({ text }) => text === before.text);
  assert.match(rig.complaints.pop(), /^failure/);
  await rig.press("Control+a", "Control+c");
  await page.waitForSelector("#copy[open]");
});

visit("with neither WebGPU nor WebGL, it says so in both languages", { flags: ["--disable-3d-apis"] }, async (rig, page) => {
  await page.goto(rig.address);
  assert.match(await until("there is a message", () => rig.message()), /nicht zeichnen.*cannot draw/s);
});

visit("a browser that cannot read the program says that it is too old", {}, async (rig, page) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(rig.address);
  assert.match(await until("there is a message", () => rig.message()), /zu alt.*too old/s);
  await until("the error is passed on", () => rig.complaints.pop());
});

/** The mean colour of each of 4 by 2 parts of the screen's middle. */
function colours(file) {
  const { width, data } = PNG.sync.read(file);
  return Array.from({ length: 24 }, (_, index) => {
    const [left, top, channel] = [200 + (index % 4) * 100, 180 + ((index >> 2) % 2) * 100, index >> 3];
    let sum = 0;
    for (let at = 0; at < 1e4; at++) sum += data[4 * ((top + Math.floor(at / 100)) * width + left + (at % 100)) + channel];
    return sum / 1e4;
  });
}

/** Each needs other shaders: shaped cells on each lattice, an image of cells, and blocks of both sizes. */
const VIEWS = [
  "size=64&rule=B3/S23",
  "size=64&rule=B2/S34H",
  "size=64&rule=B45/S34XL",
  "size=256&edge=wall",
  "size=1024",
  "size=1024&edge=wall&view=-8192,-8192,16384,16384",
];
/** As Chromium, which comes first, draws them. */
const pictures = new Map();
visitEverywhere("the field looks the same at every zoom", {}, async (rig, page) => {
  await rig.open();
  await rig.press("h");
  for (const [seed, view] of VIEWS.entries()) {
    // Later, the cooling map would depend on when each browser has had time to sample it.
    await rig.open(`#${view}&random=0.35&seed=${seed}&generation=6`);
    await rig.fieldWhen("the link is open", ({ text }) => text.includes(`seed ${seed},`) && /Gen=6\b/.test(text));
    let last = [];
    await until(`${view} looks as it should`, async () => {
      const [expected, found] = [pictures.get(view) ?? last, colours(await page.screenshot())];
      last = found;
      return found.every((mean, index) => Math.abs(mean - expected[index]) < (page.driver ? 3 : 0.01));
    });
    assert.ok((await rig.pixels((_, green, blue) => green + blue > 120)).length > 500, `${view} is not dark`);
    if (!page.driver) pictures.set(view, last);
  }
});

visitEverywhere("the exhibit shows its field through the flash guard", {}, async (rig) => {
  const { serve } = rig;
  const settings = "palette = { ground = '#000060', newborn = '#ffffff', settled = '#ffff00' }\n[[scene]]\npattern = 'block'";
  rig.serve = async (name) => (name === "hall.toml" ? settings : serve(name));
  await rig.open("?exhibit=hall.toml");
  await until("its ground has faded in", async () => (await rig.pixels((...colour) => `${colour}` === "0,0,96")).length > 1e5);
});
