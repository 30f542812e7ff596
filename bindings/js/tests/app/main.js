// The message is sent at once, before the worker has loaded.
const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => (document.body.textContent = data);
worker.onerror = ({ message }) => (document.body.textContent = `error: ${message}`);
worker.postMessage("e4");
