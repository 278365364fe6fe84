// Bits in bytes, the highest first, and exponential-Golomb numbers, which are short when small.

import { bytesOf } from "../encoding.ts";

/** The low bits of a number that are written as they are. Two suit the gaps between key presses. */
const PLAIN_BITS = 2;
const MAX_PREFIX = 28;

export class BitWriter {
  private readonly bytes: number[] = [];
  private count = 0;

  bits(value: number, width: number): void {
    for (let bit = width - 1; bit >= 0; bit--, this.count++) {
      if (this.count % 8 === 0) this.bytes.push(0);
      this.bytes[this.count >> 3] |= (value >> bit & 1) << (7 - this.count % 8);
    }
  }

  number(value: number): void {
    const shifted = value + (1 << PLAIN_BITS);
    const width = 32 - Math.clz32(shifted);
    this.bits(0, width - 1 - PLAIN_BITS);
    this.bits(shifted, width);
  }

  text(text: string): void {
    const bytes = bytesOf(text);
    this.number(bytes.length);
    for (const byte of bytes) this.bits(byte, 8);
  }

  toBytes(): Uint8Array {
    return new Uint8Array(this.bytes);
  }
}

/** Throws a `RangeError` when asked for more than there is. */
export class BitReader {
  private count = 0;

  constructor(private readonly bytes: Uint8Array) {}

  bits(width: number): number {
    this.require(width);
    let value = 0;
    for (let bit = 0; bit < width; bit++, this.count++) {
      value = value << 1 | this.bytes[this.count >> 3] >> (7 - this.count % 8) & 1;
    }
    return value;
  }

  number(): number {
    let width = PLAIN_BITS;
    while (this.bits(1) === 0) if (++width > MAX_PREFIX) throw new RangeError("number too large");
    return (1 << width | this.bits(width)) - (1 << PLAIN_BITS);
  }

  text(): string {
    const length = this.number();
    this.require(length * 8);
    return new TextDecoder().decode(Uint8Array.from({ length }, () => this.bits(8)));
  }

  require(bits: number): void {
    if (this.count + bits > this.bytes.length * 8) throw new RangeError("too few bits");
  }
}
