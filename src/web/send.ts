/** Passing a text on: by the system's share sheet, else by the clipboard, else by hand. */
import { offerToCopy } from './files/CopyByHand.tsx';
import { share } from './files/share-sheet.ts';
import { inform } from './messages.ts';

export async function copy(text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    inform(confirmation);
  } catch {
    // The browser may refuse, and a page that is not served securely has no clipboard.
    offerToCopy(text);
  }
}

/** The confirmation shows only if it had to be copied instead. */
export async function send(data: { text: string } | { url: string }, confirmation: string): Promise<void> {
  if (!(await share(data))) await copy('url' in data ? data.url : data.text, confirmation);
}
