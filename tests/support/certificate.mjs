import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { scratch } from "./paths.mjs";

/** A key and a certificate for 127.0.0.1, in PEM. */
export function selfSigned() {
  const [keyFile, certFile] = ["key.pem", "cert.pem"].map((name) => path.join(scratch(), name));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
  execFileSync("openssl", [...request.split(" "), "-config", "/dev/null", "-keyout", keyFile, "-out", certFile], { stdio: "pipe" });
  return { key: fs.readFileSync(keyFile), cert: fs.readFileSync(certFile), certFile };
}
