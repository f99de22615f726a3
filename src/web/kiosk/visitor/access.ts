/** Large text, and a voice for what a screen reader would get: each new screen, the LCD and all messages. */
import { effect, signal } from '@preact/signals';
import { language } from '../../language.ts';
import type { Page } from '../../page.ts';

const LIVE = '[aria-live], [role=status], [role=alert]';
/** What is read whole when it appears. */
const SCREEN = '.companion > *, dialog .dialog-body > *';
const SILENT = '[aria-hidden=true], [hidden], [inert], .cm-editor, style';
/** What changes together is read together. */
const SETTLE_MS = 200;

/** An element's words in reading order. Each block is a sentence. */
function spokenTextOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  if (node.matches(SILENT)) return '';
  const label = node.matches('[role=img], button') ? node.getAttribute('aria-label') : undefined;
  const text = label ?? Array.from(node.childNodes, spokenTextOf).join('');
  const endsSentence = node.matches('h1, h2, h3, p, li, b, small, dt, dd, button, [role=img]');
  return endsSentence && /[^\s.!?:]\s*$/.test(text) ? `${text.trim()}. ` : `${text} `;
}

export const isAccessOn = signal(false);

export class Access {
  private readonly changed = new Set<Element>();
  private readonly lastSaid = new WeakMap<Element, string>();
  private timer: number | undefined;

  constructor(private readonly page: Page) {
    effect(() => {
      document.documentElement.classList.toggle('large-text', isAccessOn.value);
      // A new language has the screen read again.
      return isAccessOn.value && 'speechSynthesis' in window ? this.listen(language.value) : undefined;
    });
  }

  get isSpeaking(): boolean {
    return isAccessOn.peek() && 'speechSynthesis' in window && speechSynthesis.speaking;
  }

  /** Gives the function that ends it. */
  private listen(spoken: string): () => void {
    const note = (element: Element | null | undefined): void => {
      if (!element) return;
      this.changed.add(element);
      this.timer ??= window.setTimeout(() => this.readChanges(spoken), SETTLE_MS);
    };
    const observer = new MutationObserver((records) => {
      for (const { target, addedNodes } of records) {
        note((target instanceof Element ? target : target.parentElement)?.closest(LIVE));
        for (const node of addedNodes)
          if (node instanceof Element)
            (node.matches(SCREEN) ? [node] : node.querySelectorAll(SCREEN)).forEach(note);
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const stop = new AbortController();
    // As with a screen reader, the next touch or key cuts the voice short.
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => speechSynthesis.cancel(), { capture: true, signal: stop.signal });
    window.addEventListener('focusin', ({ target }) => note((target as Element).closest('button')), {
      signal: stop.signal,
    });
    // Safari lets a page speak only once it has done so in a gesture.
    this.say(' ', spoken);
    document.querySelectorAll(`h1, ${SCREEN}, #announcer`).forEach((element) => {
      this.lastSaid.delete(element);
      note(element);
    });
    return () => {
      observer.disconnect();
      stop.abort();
      clearTimeout(this.timer);
      this.timer = undefined;
      this.changed.clear();
      speechSynthesis.cancel();
    };
  }

  private readChanges(spoken: string): void {
    const elements = [...this.changed].filter(({ isConnected }) => isConnected);
    this.changed.clear();
    this.timer = undefined;
    for (const element of elements) {
      const text = spokenTextOf(element).replace(/\s+/g, ' ').trim();
      const isRepeated = text === this.lastSaid.get(element) && !element.matches('button, #announcer');
      this.lastSaid.set(element, text);
      if (text && !isRepeated && !elements.some((other) => other !== element && other.contains(element)))
        this.say(text, spoken);
    }
  }

  /** A voice that is not the device's own would send the visitor's words to a server. */
  private say(text: string, spoken: string): void {
    const { muted, volume } = this.page.preferences.peek();
    const voices = speechSynthesis.getVoices();
    const own = voices.filter(({ localService }) => localService);
    const voice = own.find(({ lang }) => lang.toLowerCase().startsWith(spoken)) ?? own[0];
    if (muted || (voices.length > 0 && !voice)) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      lang: spoken,
      volume: volume / 100,
    });
    if (voice) utterance.voice = voice;
    speechSynthesis.speak(utterance);
  }
}
