const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

/** A key's name as bindings spell it. A letter of another script goes by its place on the keyboard. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (key === " ") return "space";
  const isForeign = /^[^ -~]$/.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key.replace("Arrow", "")).toLowerCase();
}

/** What is printed on the key of a name such as `shift+left`. */
export function keyCap(name: string): string {
  return name.replace(/[a-z]+/g, (word) => ARROWS[word] ?? word[0].toUpperCase() + word.slice(1))
    .replace("Escape", "Esc");
}
