// The studio in one file, in WebKitGTK, which has Safari's engine and is driven over WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { ONE_FILE, ROOT, shell } from "./studio.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const test = base.extend({
  /** Sends a WebDriver command to a new browser on a screen of its own. */
  // eslint-disable-next-line no-empty-pattern -- Playwright demands a pattern here.
  webkit: async ({}, use) => {
    const port = await freePort();
    const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
    await once(driver, "spawn");
    const send = async (route, body) => {
      const request = body && { method: "POST", body: JSON.stringify(body) };
      const response = await fetch(`http://127.0.0.1:${port}/${route}`, request);
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
      return value;
    };
    try {
      await expect(() => send("status")).toPass({ timeout: 30_000 });
      const { sessionId } = await send("session", { capabilities: {} });
      await use((route, body) => send(`session/${sessionId}/${route}`, body));
    } finally {
      process.kill(-driver.pid);
    }
  },
});

test("WebKit opens the file, takes a photograph and downloads its mosaic", async ({ webkit }, info) => {
  const folder = info.outputPath("desk");
  const photograph = path.join(folder, "cat.jpg");
  mkdirSync(folder);
  copyFileSync(path.join(ROOT, "examples/cat.jpg"), photograph);

  const run = (task, ...args) => webkit("execute/sync", { script: `return (${task})(...arguments)`, args });
  const text = (selector) => run((selector) => document.querySelector(selector)?.textContent, selector);
  const shows = (selector) => expect.poll(() => text(selector), selector).not.toBeNull();
  const act = async (selector, action, body = {}) => {
    const [id] = Object.values(await webkit("element", { using: "css selector", value: selector }));
    await webkit(`element/${id}/${action}`, body);
  };

  await webkit("url", { url: `${ONE_FILE}#--preset%20frost%20--seed%207%20--size%20300px` });
  await shows("#stage[aria-busy=false]");
  expect(await text("#licences")).toContain("Noto Sans");
  await act("#open", "click");
  await act("#chooser", "value", { text: photograph });
  await expect.poll(() => text("#command")).toContain("--image cat.jpg");
  await shows("#stage[aria-busy=false]");

  // WebDriver cannot answer the browser's question of where to save, so the file is read from its link.
  await run(() => {
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (blob) => addressOf((window.download = blob));
    HTMLAnchorElement.prototype.click = function () {
      window.downloadName = this.download;
    };
  });
  await act("#show-download", "click");
  await shows("#download[aria-busy=false]");
  await act("#save", "click");
  await shows("#download-outcome .success");
  const [name, bytes] = await run(async () => [
    window.downloadName,
    [...new Uint8Array(await window.download.arrayBuffer())],
  ]);
  shell(await text("#download-command"), folder);
  expect(Buffer.from(bytes).equals(readFileSync(path.join(folder, name)))).toBe(true);
});
