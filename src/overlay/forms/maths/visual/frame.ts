// MathLive, in a sandboxed frame of its own. It writes markup with inline styles, which a strict policy
// refuses, and it defines elements and adds fonts to its document, which in a host's would meet the host's.
import './own-keyboard.ts';
import { MathfieldElement } from 'mathlive';
import 'mathlive/fonts.css';
import type { FromFrame, ToFrame } from './messages.ts';
import './frame.css';

MathfieldElement.fontsDirectory = null;
MathfieldElement.soundsDirectory = null;
MathfieldElement.computeEngine = null;

const send = (message: FromFrame) => parent.postMessage(message, '*');
const field = new MathfieldElement();
field.mathVirtualKeyboardPolicy = 'sandboxed';
document.body.append(field);
field.setAttribute('aria-label', 'Expression');
field.popoverPolicy = 'off';
field.environmentPopoverPolicy = 'off';
field.menuItems = [];
// It would leave a power after one digit, and ten to the 12 would become ten to the 1, times 2.
field.smartSuperscript = false;
field.mathModeSpace = '\\ ';
field.inlineShortcuts = { ...field.inlineShortcuts, '*': '\\times' };

/** With the styles that MathLive writes after it. */
const LONG_DIVISION = /\\enclose\{longdiv\}(\[[^\]]*\])?/g;

let reported = '';

function report() {
  const latex = field.getValue();
  if (latex !== reported) send({ type: 'input', latex: latex.replace(LONG_DIVISION, '\\longdiv') });
  reported = latex;
}

addEventListener('message', ({ source, data }: MessageEvent<ToFrame>) => {
  if (source !== parent) return;
  if (data.type === 'start') {
    document.body.style.setProperty('--text', data.colours.text);
    document.body.style.setProperty('--accent', data.colours.accent);
    field.setValue(data.latex.replace(/\\longdiv\b/g, '\\enclose{longdiv}'), {
      silenceNotifications: true,
    });
    // MathLive respells what it reads. Only looking at an expression must not change it.
    reported = field.getValue();
    field.position = field.lastOffset;
    field.focus();
    send({ type: 'started' });
  } else if (data.template.startsWith('\\text')) {
    field.focus();
    field.executeCommand(['switchMode', field.mode === 'text' ? 'math' : 'text']);
  } else {
    field.insert(data.template, {
      selectionMode: 'placeholder',
      format: 'latex',
      mode: 'math',
      focus: true,
    });
    report();
  }
});

field.addEventListener('input', report);
addEventListener('focus', () => field.focus());
addEventListener(
  'keydown',
  (event) => {
    const isEnter = event.key === 'Enter' && !event.shiftKey;
    // While a command is being spelled, these keys finish it or give it up.
    if (field.mode === 'latex' || event.isComposing) return;
    // From the edge, the browser takes Tab out of the frame. MathLive would keep it for ever.
    const isAtEdge = field.position === (event.shiftKey ? 0 : field.lastOffset);
    if (event.key === 'Tab' && isAtEdge) return event.stopPropagation();
    if (event.key === 'Enter' && event.shiftKey) field.executeCommand('addRowAfter');
    else if (!isEnter && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    report();
    if (!event.shiftKey) send({ type: isEnter ? 'done' : 'escape' });
  },
  true,
);
new ResizeObserver(() => send({ type: 'resize', height: field.offsetHeight })).observe(field);
send({ type: 'ready' });
