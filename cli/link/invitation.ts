// Where a host listens, and the line that tells a friend so: `HOST:PORT/SECRET`.

import { Failure } from "../../replay/failure.ts";

export interface Address {
  /** Without brackets, even for IPv6. */
  readonly hostname: string;
  readonly port: number;
}

export interface Invitation extends Address {
  readonly secret: string;
}

const SECRET_BYTES = 16, MAX_PORT = 65535;
const LOOPBACK = "127.0.0.1";
/** The addresses that mean "every interface", each with the loopback address among those. */
const WILDCARDS: ReadonlyMap<string, string> = new Map([["0.0.0.0", LOOPBACK], ["::", "::1"]]);

const LISTEN_ADDRESS = /^(?:(?:\[([\da-f.]*:[\da-f:.]+)\]|([\w.-]{1,253})):)?(\d+)$/i;
/** Without its `k`, a line would be taken by 0.3.0, which sends the secret in the clear. */
const INVITATION = /^\[?([\w.:-]{1,253})\]?:(\d+)\/(k?)([\da-f]{32})\.?$/i;
const BETWEEN_WORDS = /[^\w.:/[\]%-]+/;

// Neither parser echoes what it refuses, since that may hold a secret.

export function parseListenAddress(text: string): Address {
  const [, ipv6, name, port] = LISTEN_ADDRESS.exec(text) ?? [];
  if (Number(port) <= MAX_PORT) return { hostname: ipv6 ?? name ?? LOOPBACK, port: Number(port) };
  throw new Failure(
    `--listen takes a port from 0 to ${MAX_PORT}, alone or after an address, ` +
      "such as 4000, 192.168.1.5:4000 or [::1]:4000",
  );
}

/** Finds the line among whatever was pasted with it. */
export function parseInvitation(pasted: string): Invitation {
  for (const word of pasted.split(BETWEEN_WORDS)) {
    const [, hostname, digits, mark, secret] = INVITATION.exec(word) ?? [];
    const port = Number(digits);
    if (!(port >= 1 && port <= MAX_PORT)) continue;
    if (mark) return { hostname, port, secret: secret.toLowerCase() };
    throw new Failure(
      "this line is from an older blocky, whose link is not encrypted; your friend must update",
    );
  }
  throw new Failure(
    "--join takes the whole line that your friend's --listen printed: " +
      `HOST:PORT/SECRET, with a secret of ${2 * SECRET_BYTES + 1} letters and digits`,
  );
}

/** IPv6 goes without its brackets, which a shell would take for a pattern. */
export function invitationLine({ hostname, port, secret }: Invitation): string {
  return `${hostname}:${port}/k${secret}`;
}

export function addressText({ hostname, port }: Address): string {
  return hostname.includes(":") ? `[${hostname}]:${port}` : `${hostname}:${port}`;
}

/** What a host must know of their line. */
export function adviceOn(address: Address): string[] {
  const { hostname, port } = address;
  const finding = `which "ip address" or "ipconfig" shows`;
  const advice = ["your friend joins with: blocky versus --join LINE (Ctrl-C stops waiting)"];
  if (isWildcard(address)) {
    advice.push(`in place of ${hostname} they must put this machine's address,`, finding);
  } else if (/^127\.|^::1$/.test(hostname)) {
    advice.push(
      "this line works only on this machine, or through an ssh tunnel",
      `for a LAN, type --listen 192.168.1.5:${port} with this machine's address,`,
      finding,
    );
  }
  return advice;
}

export function isWildcard({ hostname }: Address): boolean {
  return WILDCARDS.has(hostname);
}

/** A wildcard names no machine, so a line that still has one can only mean this one. */
export function addressToDial({ hostname, port }: Address): Address {
  return { hostname: WILDCARDS.get(hostname) ?? hostname, port };
}

export function newSecret(): string {
  return crypto.getRandomValues(new Uint8Array(SECRET_BYTES)).toHex();
}
