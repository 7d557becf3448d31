// A server with the built page in a sub-folder, and a browser on a software GPU.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { launch } from "./webdriver.js";

export const TARGET = new URL("../../target/", import.meta.url);
/** What the page is compared with. */
export const PROGRAM = process.env.VIVARIUM ?? fileURLToPath(new URL("debug/vivarium", TARGET));
export const WEBGPU = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-webgpu-adapter=swiftshader",
  "--use-angle=swiftshader",
];
export const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
export const TABLET = { viewport: { width: 1180, height: 740 }, locale: "de-DE" };
export const BUTTONS = {
  language: [1073, 690],
  more: [1130, 690],
  brush: [383, 558],
  files: [75, 300],
  recent: [195, 275],
  newest: [250, 218],
  fieldPicture: [82, 367],
  viewPicture: [195, 367],
  film: [308, 367],
  handout: [280, 429],
  saveAs: [110, 595],
  allStored: [280, 595],
};
const FOLDER = "/some/folder/";
const PATIENCE_MS = 120_000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const built = (name) => readFile(new URL(`web/${name}`, TARGET));

export function runPopulation(line) {
  return JSON.parse(execFileSync(PROGRAM, ["run", "--json", ...line.split(" ")])).population;
}

/** Waits for a condition, and gives its value. */
export async function until(what, look, patienceMs = PATIENCE_MS) {
  for (const end = Date.now() + patienceMs; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain until ${what}`);
}

/** A test in whose page nothing may go wrong. */
export function visit(name, options, body) {
  test(name, async (context) => {
    const rig = await (options.browser ? WebDriverRig : Rig).start(context, options);
    await body(rig, rig.page);
    await rig.collectComplaints();
    assert.deepEqual(rig.complaints, []);
  });
}

/** The same in Chromium with WebGPU, and in Firefox and WebKit, which have none. */
export function visitEverywhere(name, options, body) {
  visit(`Chromium: ${name}`, options, body);
  for (const browser of ["Firefox", "WebKit"]) visit(`${browser}: ${name}`, { ...options, browser }, body);
}

/** Runs in the page before its own code. */
function watchGpu() {
  Object.assign(window, { devices: [], drawn: 0 });
  const { blitFramebuffer } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.blitFramebuffer = function (...sides) {
    window.drawn += 1;
    window.drawnWith = "WebGL";
    blitFramebuffer.apply(this, sides);
  };
  if (!navigator.gpu) return;
  const { requestDevice } = GPUAdapter.prototype;
  const { getCurrentTexture } = GPUCanvasContext.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    window.devices.push(await requestDevice.call(this, descriptor));
    return window.devices.at(-1);
  };
  GPUCanvasContext.prototype.getCurrentTexture = function () {
    window.drawn += 1;
    window.drawnWith = "WebGPU";
    return getCurrentTexture.call(this);
  };
}

/** Lists the kinds of news that workers have sent. */
function watchWorkers() {
  window.news = [];
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => window.news.push(data.kind));
    }
  };
}

/** Stands in for what Playwright tells of a page: its errors and its downloads. It also sets the language. */
function watchPage(locale) {
  Object.defineProperty(navigator, "languages", { value: [locale] });
  Object.assign(window, { complaints: [], downloads: [] });
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(`${reason}`));
  console.warn = (line) => `${line}`.startsWith("failure") && window.complaints.push(line);
  URL.createObjectURL = (blob) => window.downloads.push({ blob });
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.at(-1).name = this.download;
  };
}

export class Rig {
  /** The paths that the server was asked for. */
  requests = [];
  /** What went wrong in the page. */
  complaints = [];
  serve = built;
  /** What the server answers with, if it is broken. */
  status;

  /** All of it ends with the test. */
  static async start(test, options) {
    const rig = new this();
    rig.server = createServer((request, response) => rig.answer(request, response));
    await new Promise((listening) => rig.server.listen(0, "127.0.0.1", listening));
    rig.address = `http://127.0.0.1:${rig.server.address().port}${FOLDER}`;
    test.after(() => rig.stopServer());
    await rig.launch(test, { viewport: { width: 800, height: 600 }, locale: "en-GB", ...options });
    return rig;
  }

  async launch(test, { flags = WEBGPU, ...options }) {
    const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic", ...flags] });
    test.after(() => browser.close());
    const context = await browser.newContext(options);
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(watchGpu);
    await context.addInitScript(watchWorkers);
    await this.openTab(context);
  }

  async openTab(context) {
    this.page = await context.newPage();
    this.questions = 0;
    // Playwright begins to catch pickers only some time after its first listener, and a key may be quicker.
    this.page.on("filechooser", () => {});
    this.page.on("pageerror", (error) => this.complaints.push(error.message));
    this.page.on("console", (line) => line.text().startsWith("failure") && this.complaints.push(line.text()));
    this.page.on("dialog", (dialog) => {
      this.questions += 1;
      return dialog.accept();
    });
    return this;
  }

  /** Playwright brings them as they come. */
  async collectComplaints() {}

  /** Another tab of the same browser. */
  secondTab() {
    return Object.create(this).openTab(this.page.context());
  }

  async answer(request, response) {
    const path = request.url.split("?")[0];
    this.requests.push(path);
    const name = path.slice(FOLDER.length) || "index.html";
    const body = path.startsWith(FOLDER) && (await this.serve(name).catch(() => null));
    response.writeHead(this.status ?? (body ? 200 : 404), { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body || "");
  }

  stopServer() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async open(suffix = "") {
    await this.collectComplaints();
    await this.page.goto(this.address + suffix);
    await this.drawing();
  }

  async reload() {
    await this.collectComplaints();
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
    return this.page.evaluate(() => [...document.querySelectorAll("#messages:not([hidden]) > :not([hidden])")].map((it) => it.textContent).join(""));
  }

  /** Does something, and waits for the frame that takes it in. */
  async act(action) {
    await action();
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      await window.devices.at(-1)?.queue.onSubmittedWorkDone();
    });
  }

  async press(...keys) {
    for (const key of keys) await this.act(() => this.page.keyboard.press(key));
  }

  /** Clicks buttons of the tablet's layout. */
  async click(...names) {
    for (const name of names) await this.act(() => this.page.mouse.click(...BUTTONS[name]));
  }

  /** Opens the field guide, and waits until a worker has taken its census. */
  async takeCensus() {
    await this.page.evaluate(() => window.news.splice(0));
    await this.press("g");
    await until("the census is there", () => this.page.evaluate(() => /progress.*ended/.test(window.news.join())));
  }

  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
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
    // The browser allows the picker only soon after the key, so the shaders must have been compiled before.
    await this.act(() => {});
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

class WebDriverRig extends Rig {
  serve = async (name) => {
    if (name === "watch.js") return `(${watchGpu})(); (${watchWorkers})(); (${watchPage})("${this.locale}");`;
    const file = await built(name);
    return name === "index.html" ? file.toString().replace("<script", '<script src="watch.js"></script><script') : file;
  };

  async launch(test, { browser, locale, viewport }) {
    Object.assign(this, { locale, page: await launch(test, browser, viewport) });
  }

  async collectComplaints() {
    this.complaints.push(...(await this.page.evaluate(() => window.complaints?.splice(0) ?? [])));
  }

  async secondTab() {
    await this.collectComplaints();
    return Object.assign(Object.create(this), { page: await this.page.another() });
  }

  async download(action) {
    await action();
    const take = async () => {
      const file = window.downloads.pop();
      return file && { name: file.name, bytes: new Uint8Array(await file.blob.arrayBuffer()).toBase64() };
    };
    const { name, bytes } = await until("there is a download", () => this.page.evaluate(take));
    return { name, bytes: Buffer.from(bytes, "base64") };
  }
}
