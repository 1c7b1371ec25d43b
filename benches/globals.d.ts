/** In the page. */
declare var parlour: { translate(request: object): { result: string } };
declare const scheduler: { postTask(task: () => void, options: { priority: string }): void };
/** Put there by memory.js. */
declare var wasmMemory: WebAssembly.Memory;
