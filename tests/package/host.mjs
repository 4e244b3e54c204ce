// The packed tarball in an app outside the checkout, and a strict static host for it.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { listen } from "../support/net.mjs";
import { inRepo, scratch, writeFile } from "../support/paths.mjs";

const CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const SUB_PATH = "/team/tools/";
const TYPES = { ".js": "text/javascript", ".html": "text/html; charset=utf-8", ".wasm": "application/wasm", ".css": "text/css" };
export const TARBALL = fs.readdirSync(inRepo("dist")).find((name) => name.endsWith(".tgz"));

/** Installs the tarball in `dir`, and nothing else. */
export function install(dir) {
  writeFile(path.join(dir, "package.json"), { type: "module" });
  execFileSync("npm", ["install", "--offline", "--loglevel=error", "--no-audit", "--no-fund", inRepo(`dist/${TARBALL}`)], { cwd: dir });
  return dir;
}

/** A copy of a folder. With `borrows`, it finds the workspace's packages above it, and so needs no download. */
export function copyOf(folder, { borrows = false } = {}) {
  const dir = path.join(scratch(), "app");
  fs.cpSync(inRepo(folder), dir, { recursive: true, filter: (file) => !["node_modules", "dist"].includes(path.basename(file)) });
  if (borrows) fs.symlinkSync(inRepo("node_modules"), path.join(dir, "../node_modules"));
  return dir;
}

/** Serves `dir` at a sub-path, under a strict CSP. */
export async function staticHost(dir, connectSrc = "") {
  const server = http.createServer((request, response) => {
    const file = path.join(dir, request.url.split("?")[0].slice(SUB_PATH.length).replace(/(?<=^|\/)$/, "index.html"));
    if (!request.url.startsWith(SUB_PATH) || !fs.existsSync(file)) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[path.extname(file)] ?? "text/plain", "content-security-policy": `${CSP}; connect-src 'self' ${connectSrc}` };
    response.writeHead(200, headers).end(fs.readFileSync(file));
  });
  const { port, close } = await listen(server);
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close, [Symbol.asyncDispose]: close };
}
