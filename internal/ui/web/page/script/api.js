// Requests to the server, and what happens while it cannot be reached.

import { showOutage, tell } from "./notice.js";

/** The server refused a request, and said why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

class Outage extends Error {}

let waitingForServer = false;

/** Shows the server the token in this page's address. That renews the cookie, which lasts only until a restart. */
function knock() {
  return fetch(`/${location.search}`, { method: "HEAD" }).catch(() => null);
}

/** Asks for the page until the server answers, then tells the views with a "reconnect" event. */
async function awaitServer() {
  if (waitingForServer) return;
  waitingForServer = true;
  showOutage("Precept is not answering. Your work is safe, and goes on when “precept web” runs again.");
  while (waitingForServer) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const response = await knock();
    if (response?.ok) waitingForServer = false;
    else if (response) showOutage("Precept was started again with a new address. Open the one that it printed.");
  }
  showOutage("");
  window.dispatchEvent(new Event("reconnect"));
}

/**
 * Turns the failure of a network operation into an Outage, unless it was called off.
 * @template T
 * @param {Promise<T>} operation
 * @param {AbortSignal} [signal]
 */
async function connected(operation, signal) {
  try {
    return await operation;
  } catch {
    signal?.throwIfAborted();
    awaitServer();
    throw new Outage();
  }
}

/**
 * @param {string} route
 * @param {object} [body] a Blob is sent as it is, anything else as JSON
 * @param {AbortSignal} [signal]
 */
async function send(route, body, signal) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const request = { method: body ? "POST" : "GET", body: content, signal: signal ?? null };
  const attempt = () => connected(fetch(`/page/${route}`, request), signal);
  let response = await attempt();
  if (response.status === 403 && (await knock())?.ok) response = await attempt();
  if (!response.ok) throw new Refusal((await response.text()).trim(), response.status);
  return response;
}

/**
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function ask(route, body, signal) {
  return connected((await send(route, body, signal)).json(), signal);
}

/**
 * @param {string} route
 * @param {AbortSignal} [signal]
 */
export async function fetchFile(route, signal) {
  return connected((await send(route, undefined, signal)).blob(), signal);
}

/**
 * Yields each line of an answer that arrives bit by bit. Aborting the signal stops the server's work.
 * @template T
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<T>}
 */
export async function* stream(route, body, signal) {
  const reader = (await send(route, body, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { done, value } = await connected(reader.read(), signal);
    signal.throwIfAborted();
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const answer = JSON.parse(line);
      if (answer.failure) throw new Refusal(answer.failure, 0);
      yield answer;
    }
  }
}

/**
 * Shows why a request failed. An outage has its own banner, and an abort needs no word.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof Refusal) tell(error.message);
  else if (!(error instanceof Outage || calledOff(error))) throw error;
}

/** @param {unknown} error */
export function calledOff(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** Hands out abort signals, of which only the newest is live. */
export class Latest {
  #controller = new AbortController();

  renew() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  cancel() {
    this.#controller.abort();
  }
}
