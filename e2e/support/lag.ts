import { Server } from 'node:http';

const SERVER_MS = 800;
const PAGE_MS = 400;

/** The chance that each kind of step is late. One that is left out is never late. */
export type Lag = Partial<Record<'code' | 'reads' | 'writes' | 'renders' | 'frames', number>>;

function kindOf({ method, url }) {
  if (method !== 'GET') return 'writes';
  return url.includes('/v1/') ? 'reads' : 'code';
}

/** Makes this process's servers take requests late and answer them late. Returns the way back. */
export function lagServers(lag: Lag) {
  const { emit } = Server.prototype;
  Server.prototype.emit = function (event, ...rest) {
    if (event !== 'request') return emit.call(this, event, ...rest);
    const [request, response] = rest;
    const chance = lag[kindOf(request)] ?? 0;
    const later = (step) =>
      Math.random() < chance ? setTimeout(step, (SERVER_MS * (1 + Math.random())) / 2) : step();

    const { end } = response;
    response.end = (...last) => {
      later(() => end.apply(response, last));
      return response;
    };
    later(() => emit.call(this, event, ...rest));
    return true;
  };
  return () => Object.assign(Server.prototype, { emit });
}

/**
 * Lets keys and clicks overtake what a page puts off, as they do on a busy machine: React's
 * renders and effects, which wait for a message, and animation frames. Each kind keeps its order.
 */
export function lagPages(context, lag: Lag) {
  return context.addInitScript(
    ({ renders = 0, frames = 0, longestMs }) => {
      const { setTimeout, requestAnimationFrame } = window;
      const pause = async (chance) => {
        if (Math.random() >= chance) return;
        await new Promise((resolve) => setTimeout(resolve, (longestMs * (1 + Math.random())) / 2));
      };

      const { postMessage } = MessagePort.prototype;
      let messages = Promise.resolve();
      MessagePort.prototype.postMessage = function (...message) {
        const due = pause(renders);
        messages = messages.then(() => due).then(() => postMessage.apply(this, message));
      };

      const waiting = new Map();
      let lastId = 0;
      let isAsked = false;
      function runFrame(time) {
        isAsked = false;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(time);
      }
      window.cancelAnimationFrame = (id) => waiting.delete(id);
      window.requestAnimationFrame = (callback) => {
        if (!isAsked) pause(frames).then(() => requestAnimationFrame(runFrame));
        isAsked = true;
        waiting.set(++lastId, callback);
        return lastId;
      };
    },
    { ...lag, longestMs: PAGE_MS },
  );
}
