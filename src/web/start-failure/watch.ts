/**
 * Says why the page does not start, and what to do. It stands first in the page itself, and must run in browsers that
 * cannot read the other scripts. So it imports no code, and keeps to ES5.
 */
/* eslint-disable no-var */
import type { SiteIndex } from '../../formats/language/site-index.ts';
import type { WordsOf } from '../../machine/catalogue.ts';

type Wording = WordsOf<'startFailure'> & { language: string };
type Cause = 'unreachable' | 'oldBrowser' | 'fault';

/** The build fills these in: the English words, and a list such as "Safari 16.4, Chrome 120". */
declare const ENGLISH_WORDING: Wording;
declare const BROWSERS: string;

/** Browsers tell a failed import from other faults only in their own words. Vite adds those for a style sheet. */
var FAILED_IMPORT = /dynamically imported module|Importing a module script|preload CSS|fetch the words/;
var NOTICE_STYLE =
  'position:fixed;top:0;right:0;bottom:0;left:0;z-index:1000;overflow:auto;padding:10vh 10vw;' +
  'background:#e6e1d5;color:#1c1b18;font:18px/1.5 sans-serif';
var BUTTON_STYLE = 'padding:12px 24px;border:0;border-radius:8px;background:#1c1b18;color:#fff;font:inherit';

var notice: HTMLElement | undefined;
/** Without its style sheet the page starts, but is of no use. */
var lacksStyles = false;

function chooseWording(): Wording {
  var asked = /[?&]lang=([^&]+)/.exec(location.search);
  var tag = ((asked && asked[1]) || navigator.language).toLowerCase().replace('_', '-');
  var index = document.querySelector('meta[name=languages]') as HTMLMetaElement;
  var wording = ENGLISH_WORDING;
  (JSON.parse(index.content) as SiteIndex).languages.forEach(function (one) {
    var isRelated = one.language.split('-')[0] === tag.split('-')[0];
    if (!isRelated || wording.language === tag) return;
    wording = one.startFailure as Wording;
    wording.language = one.language;
  });
  return wording;
}

function addElement(parent: HTMLElement, tag: string, text: string, style: string): HTMLElement {
  var element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  // The content security policy allows a style that is set in this way.
  element.style.cssText = style;
  return element;
}

function hasStarted(): boolean {
  return 'PerformanceObserver' in window && performance.getEntriesByName('usable').length > 0;
}

function showNotice(cause: Cause, detail: string): void {
  if (notice || hasStarted()) return;
  var wording = chooseWording();
  // The body may be yet to come, and the page replaces what it holds.
  notice = addElement(document.documentElement, 'div', '', NOTICE_STYLE);
  notice.lang = wording.language;
  notice.setAttribute('role', 'alert');
  addElement(notice, 'h1', wording.title, 'margin:0;font-size:28px');
  var browsers = cause === 'unreachable' ? '' : ' ' + wording.browsers + ' ' + BROWSERS + '.';
  addElement(notice, 'p', wording[cause] + browsers, 'max-width:36em;margin:1em 0');
  addElement(notice, 'button', wording.reload, BUTTON_STYLE).onclick = function () {
    location.reload();
  };
  addElement(notice, 'p', detail, 'margin:2em 0;font-size:14px;word-wrap:break-word');
}

function hearError(event: Event): void {
  var target = event.target;
  if (target instanceof HTMLScriptElement) {
    showNotice('unreachable', target.src);
  } else if (target instanceof HTMLLinkElement && target === document.querySelector('link[rel=stylesheet]')) {
    lacksStyles = true;
    showNotice('unreachable', target.href);
  } else if (event instanceof ErrorEvent) {
    showNotice(event.error instanceof SyntaxError ? 'oldBrowser' : 'fault', event.message);
  }
}

function hearRejection(event: PromiseRejectionEvent): void {
  var detail = String(event.reason);
  showNotice(FAILED_IMPORT.test(detail) ? 'unreachable' : 'fault', detail);
}

/** If the page has started after all, the error was harmless. */
function hearMark(): void {
  if (notice && hasStarted() && !lacksStyles) notice.remove();
}

// A browser that knows no modules skips them, and reports no error.
if (!('OffscreenCanvas' in window)) showNotice('oldBrowser', '');
// A file's error does not bubble.
addEventListener('error', hearError, true);
addEventListener('unhandledrejection', hearRejection);
if ('PerformanceObserver' in window) new PerformanceObserver(hearMark).observe({ entryTypes: ['mark'] });
