// Starts the real command and a real browser, and works the page as a user would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TROMINO = path.resolve(ROOT, process.env.TROMINO ?? "target/debug/tromino");

export const ONE_FILE = pathToFileURL(path.join(ROOT, "target/tromino.html")).href;

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export const LAUNCH_OPTIONS = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};
export const WINDOW = { width: 1400, height: 900 };

/** Runs a line of shell in which `tromino` is the binary under test. */
export function shell(line, folder) {
  const script = `tromino() { "$TROMINO" "$@"; }; ${line}`;
  return execFileSync("sh", ["-c", script], { cwd: folder, env: { ...process.env, TROMINO } });
}

export class Studio {
  constructor(page, folder, isFile) {
    this.isFile = isFile;
    this.page = page;
    this.folder = folder;
    this.command = page.locator("#command");
  }

  /** `options` are words with spaces between them. */
  async start(options = "") {
    const words = options.split(" ").filter(Boolean);
    if (this.isFile) return this.follow(words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" "));
    await this.serve(words);
    await this.page.goto(this.address);
    await this.settled();
  }

  async serve(words) {
    const all = ["studio", "--no-open", "--port", "0", ...words];
    this.server = spawn(TROMINO, all, { cwd: this.folder, stdio: ["ignore", "pipe", "ignore"] });
    [this.address] = await once(createInterface(this.server.stdout), "line");
  }

  /** Opens a link that has these words after its `#`. */
  async follow(words) {
    if (this.isFile) this.address = ONE_FILE;
    else if (!this.server) await this.serve([]);
    await this.page.goto(`${this.address}#${encodeURIComponent(words)}`);
    await this.settled();
  }

  stop() {
    this.server?.kill();
  }

  /** Waits until the picture is up to date. */
  async settled() {
    await this.page.locator("#stage[aria-busy=false]").waitFor({ state: "attached" });
  }

  control(name) {
    return this.page.locator(`[data-option="${name}"]`);
  }

  /** Finds a control by the search field, wherever it is. */
  async reveal(name) {
    await this.page.getByLabel("Find an option").fill(`--${name} `);
    return this.control(name);
  }

  async type(name, value) {
    const field = (await this.reveal(name)).locator("[type=text]");
    await field.fill(value);
    await field.press("Enter");
    await this.settled();
  }

  /** The place on the screen of a point that lies so far across and down the page. */
  async point(across, down) {
    await this.settled();
    const { x, y, width, height } = await this.page.locator("#paper").boundingBox();
    return [x + across * width, y + down * height];
  }

  async click(across, down) {
    await this.page.mouse.click(...(await this.point(across, down)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.point(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.point(...to)), { steps: 3 });
    await this.page.mouse.up();
  }

  /** What the canvas holds, as a text to compare. */
  async pixels() {
    await this.settled();
    return this.page.locator("#picture").evaluate((canvas) => canvas.toDataURL());
  }

  /** The color at a point of the canvas, in shares of its sides. */
  async colorAt(across, down) {
    await this.settled();
    const read = (canvas, [x, y]) => [
      ...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data,
    ];
    const channels = await this.page.locator("#picture").evaluate(read, [across, down]);
    return `#${Buffer.from(channels.slice(0, 3)).toString("hex")}`;
  }

  /** Chooses a look on its screen. */
  async look(name) {
    await this.page.getByRole("button", { name: "Looks" }).click();
    await this.page
      .locator("#looks")
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .click();
    await this.settled();
  }

  /** Opens the dialog, and waits until it knows what it can offer. */
  async showDownloads() {
    await this.page.locator("#show-download").click();
    await this.page.locator("dialog[aria-busy=false]").waitFor();
  }

  /** Drops files on the page or on an option's control, given as their contents by name. */
  async drop(files, option) {
    const entries = Object.entries(files).map(([name, contents]) => [
      name,
      Buffer.from(contents).toString("base64"),
    ]);
    const dataTransfer = await this.page.evaluateHandle((entries) => {
      const transfer = new DataTransfer();
      for (const [name, encoded] of entries) {
        transfer.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], name));
      }
      return transfer;
    }, entries);
    await this.page.dispatchEvent(option ? `[data-option="${option}"]` : "body", "drop", { dataTransfer });
  }
}
