export const ROOT = new URL("../", import.meta.url);

/** Runs `deno bundle`, which is esbuild, and returns each file that it wrote by its name. */
export async function bundle(entry: string, ...flags: string[]): Promise<Record<string, string>> {
  const folder = Deno.makeTempDirSync();
  try {
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["bundle", "--platform=browser", ...flags, "--output", `${folder}/out.js`, entry],
      cwd: ROOT,
    }).output();
    if (!success) throw new Error(`${entry} did not build:\n${new TextDecoder().decode(stderr)}`);
    const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
    return Object.fromEntries(
      names.map((name) => [name, Deno.readTextFileSync(`${folder}/${name}`)]),
    );
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** A file's text, by its path from the project's folder. */
export function read(path: string): string {
  return Deno.readTextFileSync(new URL(path, ROOT));
}
