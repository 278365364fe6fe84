/** Deno starts no program from its allow list while a variable could change what that loads. */
export function blankLoaderVariables(): Record<string, string> {
  const names = Object.keys(Deno.env.toObject()).filter((name) => /^(DY)?LD_/.test(name));
  return Object.fromEntries(names.map((name) => [name, ""]));
}
