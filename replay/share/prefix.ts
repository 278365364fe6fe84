// Telling a share code by its first word, without loading what reads one.

export const CODE_START = /blocky(\d{1,9}):/i;

export function hasShareCode(text: string): boolean {
  return CODE_START.test(text);
}

/** How to name a code, which is too long to show. */
export function shareCodeName(text: string): string {
  return `${CODE_START.exec(text)![0]}...`;
}
