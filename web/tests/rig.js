// A server with the built page in a sub-folder, and Chromium on its software GPU.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const TARGET = new URL("../../target/", import.meta.url);
export const WEBGPU = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
];
const FOLDER = "/some/folder/";
const PATIENCE_MS = 120_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const built = (name) => readFile(new URL(`web/${name}`, TARGET));

/** Waits for a condition, and gives its value. */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain until ${what}`);
}

/** A test in whose page nothing may go wrong. */
export function visit(name, options, body) {
  test(name, async (context) => {
    const rig = await Rig.start(context, options);
    await body(rig, rig.page);
    assert.deepEqual(rig.complaints, []);
  });
}

/** Runs in the page before its own code. */
function watchGpu() {
  if (!navigator.gpu) return;
  const { requestDevice } = GPUAdapter.prototype;
  const { getCurrentTexture } = GPUCanvasContext.prototype;
  Object.assign(window, { devices: [], drawn: 0 });
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    window.devices.push(await requestDevice.call(this, descriptor));
    return window.devices.at(-1);
  };
  GPUCanvasContext.prototype.getCurrentTexture = function () {
    window.drawn += 1;
    return getCurrentTexture.call(this);
  };
}

class Rig {
  /** The paths that the server was asked for. */
  requests = [];
  /** What went wrong in the page. */
  complaints = [];
  serve = built;

  /** All of it ends with the test. */
  static async start(test, { flags = WEBGPU, ...options } = {}) {
    const rig = new Rig();
    rig.server = createServer((request, response) => rig.answer(request, response));
    await new Promise((listening) => rig.server.listen(0, "127.0.0.1", listening));
    rig.address = `http://127.0.0.1:${rig.server.address().port}${FOLDER}`;
    test.after(() => rig.stopServer());
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic", ...flags] });
    test.after(() => browser.close());
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(watchGpu);
    await rig.openTab(context);
    return rig;
  }

  async openTab(context) {
    this.page = await context.newPage();
    this.questions = 0;
    this.page.on("pageerror", (error) => this.complaints.push(error.message));
    this.page.on("console", (line) => line.text().startsWith("failure") && this.complaints.push(line.text()));
    this.page.on("dialog", (dialog) => {
      this.questions += 1;
      return dialog.accept();
    });
    return this;
  }

  /** Another tab of the same browser. */
  secondTab() {
    return Object.create(this).openTab(this.page.context());
  }

  async answer(request, response) {
    const path = request.url.split("?")[0];
    this.requests.push(path);
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && (await this.serve(name).catch(() => null));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  }

  stopServer() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async open(suffix = "") {
    await this.page.goto(this.address + suffix);
    await this.drawing();
  }

  async reload() {
    await this.page.reload();
    await this.drawing();
  }

  async drawing() {
    await until("the page draws", async () => {
      assert.equal(await this.message(), "");
      return this.page.evaluate(() => window.drawn > 2);
    });
  }

  message() {
    return this.page.locator("#messages:not([hidden])").allInnerTexts().then(String);
  }

  /** Does something, and waits for the frame that takes it in. */
  async act(action) {
    await action();
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      await window.devices.at(-1).queue.onSubmittedWorkDone();
    });
  }

  async press(...keys) {
    for (const key of keys) await this.act(() => this.page.keyboard.press(key));
  }

  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** The field, as Ctrl+S saves it. */
  async field() {
    const { name, bytes } = await this.download(() => this.press("Control+s"));
    const text = bytes.toString();
    const body = text.replace(/^[#x].*$/gm, "").replace(/\s/g, "");
    const population = [...body.matchAll(/(\d*)o/g)].reduce((sum, [, count]) => sum + Number(count || 1), 0);
    return { name, text, body, population, generation: Number(text.match(/Gen=(\d+)/)?.[1] ?? 0) };
  }

  fieldWhen(what, holds) {
    return until(what, () => this.field().then((field) => holds(field) && field));
  }

  /** Opens a file with the picker, and waits until it is the field. */
  async pick(name, text) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Control+o")]);
    await picker.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    return this.fieldWhen(`${name} is open`, (field) => field.name === name.replace(/\.\w+$/, ".rle"));
  }

  /** The places on the screen whose colour passes the test. */
  async pixels(passes) {
    const { width, data } = PNG.sync.read(await this.page.screenshot({ scale: "css" }));
    const places = [];
    for (let at = 0; at < data.length / 4; at++) {
      if (passes(data[4 * at], data[4 * at + 1], data[4 * at + 2])) places.push([at % width, Math.floor(at / width)]);
    }
    return places;
  }
}
