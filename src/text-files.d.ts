declare module '*?raw' {
  const text: string;
  export default text;
}

/** Each built-in language's parts, as JSON. `scripts/vite/languages.ts` makes it. */
declare module 'virtual:languages' {
  const languages: Record<string, Record<string, string>>;
  export default languages;
}
