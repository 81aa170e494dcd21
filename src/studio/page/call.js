// Calls the server, as studio/call.h describes it.

/** @typedef {{doing: string, done: number, total: number}} Report */

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal]
 * @property {(item: any) => void} [onItem]
 * @property {(report: Report) => void} [onProgress]
 */

const GONE = "the studio does not answer: start it again, and open the address that it prints";

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines.filter((line) => line !== "");
  }
}

/**
 * Gives the result, or throws an Error whose message is for the user.
 * @param {string} action
 * @param {object} values
 * @param {Listeners} listeners
 * @returns {Promise<any>}
 */
export async function call(action, values = {}, { signal, onItem, onProgress } = {}) {
  const request = { method: "POST", body: JSON.stringify(values), signal };
  const response = await fetch(`api/${action}`, request).catch(() => undefined);
  if (!response?.body) throw new Error(GONE);
  if (!response.ok) throw new Error(await response.text());
  for await (const line of linesOf(response.body)) {
    signal?.throwIfAborted();
    const event = JSON.parse(line);
    if ("result" in event) return event.result;
    if ("error" in event) throw new Error(event.error);
    if ("item" in event) onItem?.(event.item);
    if ("progress" in event) onProgress?.(event.progress);
  }
  throw new Error(GONE);
}
