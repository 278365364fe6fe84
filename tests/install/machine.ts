// A machine that has never seen blocky, and a repository to install it from.

import assert from "node:assert/strict";
import { ROOT, Sandbox } from "../support/sandbox.ts";

/** How this machine reaches its registry. */
const NETWORK_VARIABLES =
  /^(npm_config_(registry|cafile|(https_|no)?proxy|strict_ssl)|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|DENO_(CERT|TLS_CA_STORE))$/i;

export async function succeed(sandbox, program, args, options) {
  const { code, stdout, stderr } = await sandbox.exec(program, args, options);
  assert.equal(code, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export function newMachine() {
  const sandbox = new Sandbox();
  const own = Deno.env.toObject();
  for (const name in own) if (NETWORK_VARIABLES.test(name)) sandbox.env[name] = own[name];
  sandbox.env.DENO_DIR = sandbox.at("deno-cache");
  sandbox.env.npm_config_prefix = sandbox.env.DENO_INSTALL_ROOT = sandbox.at("prefix");
  return sandbox;
}

/** A repository of the checkout as it stands, so that work not yet committed is tested too. */
export async function repositoryIn(sandbox, change = () => {}) {
  const folder = sandbox.at("repository");
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  for (const name of (await succeed(sandbox, "git", list, { cwd: ROOT })).split("\0")) {
    if (name === "" || !sandbox.exists(`${ROOT}/${name}`)) continue;
    Deno.copyFileSync(`${ROOT}/${name}`, sandbox.write(`${folder}/${name}`, ""));
  }
  change(sandbox, folder);
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]]) {
    await succeed(sandbox, "git", args, { cwd: folder });
  }
  return folder;
}
