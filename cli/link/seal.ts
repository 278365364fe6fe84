// Encrypts and authenticates a link from the invitation's secret, which is itself never sent.

import {
  createCipheriv,
  createDecipheriv,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import { bytesOf, joinBytes } from "../../replay/encoding.ts";

export type End = "host" | "guest";

const CIPHER = "aes-256-gcm";
const KEY_BYTES = 32, NONCE_BYTES = 12, TAG_BYTES = 16, SALT_BYTES = 16;

function derived(secret: string, salt: string, purpose: End | "knock"): Uint8Array {
  const key = Uint8Array.fromHex(secret);
  return new Uint8Array(hkdfSync("sha256", key, salt, `blocky link 2 ${purpose}`, KEY_BYTES));
}

/** Each end draws one, since a secret may serve several calls and no key may serve two. */
export function newSalt(): string {
  return randomBytes(SALT_BYTES).toHex();
}

/** A guest's first line: their salt, and proof that they know the secret. */
export function knockOf(secret: string, salt: string): string {
  return `${salt} ${derived(secret, salt, "knock").toHex()}`;
}

/** The guest's salt, or null for a stranger. It takes as long however much of the proof is right. */
export function saltInKnock(secret: string, line: string): string | null {
  const salt = line.slice(0, 2 * SALT_BYTES);
  const [given, real] = [line, knockOf(secret, salt)].map((text) => bytesOf(text));
  return given.length === real.length && timingSafeEqual(given, real) ? salt : null;
}

/** One direction of a link. A message's nonce is its number, so one that is lost or repeated shows. */
export class Seal {
  private readonly key: Uint8Array;
  private count = 0n;

  constructor(secret: string, salts: string, sender: End) {
    this.key = derived(secret, salts, sender);
  }

  seal(text: string): string {
    const cipher = createCipheriv(CIPHER, this.key, this.nextNonce());
    return joinBytes([cipher.update(text), cipher.final(), cipher.getAuthTag()]).toBase64();
  }

  /** Throws unless the line is the sender's next. */
  open(line: string): string {
    const bytes = Uint8Array.fromBase64(line, { lastChunkHandling: "strict" });
    const cipher = createDecipheriv(CIPHER, this.key, this.nextNonce(), {
      authTagLength: TAG_BYTES,
    });
    cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return new TextDecoder().decode(
      joinBytes([cipher.update(bytes.subarray(0, -TAG_BYTES)), cipher.final()]),
    );
  }

  private nextNonce(): Uint8Array {
    const nonce = new Uint8Array(NONCE_BYTES);
    new DataView(nonce.buffer).setBigUint64(NONCE_BYTES - 8, this.count++);
    return nonce;
  }
}
