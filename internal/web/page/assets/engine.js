"use strict";
const $ = (id) => document.getElementById(id);
const settings = JSON.parse($("settings").textContent);

// An Engine runs one request at a time in a worker. It tells its listener of each of these:
// loading, ready, unavailable, started, progress, answer, refusal and stopped.
class Engine {
  #listener;
  #url = URL.createObjectURL(new Blob([settings.worker], { type: "text/javascript" }));
  #worker;
  #module; // kept, so that another worker starts quickly
  #state = "starting"; // or "idle", "busy" or "unavailable"
  #waiting; // a request

  constructor(listener) {
    this.#listener = listener;
    const parts = document.getElementsByClassName("part");
    const arrivals = new MutationObserver(() => listener.loading(parts.length / settings.partCount));
    arrivals.observe(document.body, { childList: true });
    // Unlike DOMContentLoaded, this also comes when the download is cut off.
    document.addEventListener("readystatechange", () => {
      arrivals.disconnect();
      listener.loading(1);
      this.#start({ parts: Array.from(parts, (part) => part.textContent), opcodes: settings.opcodes });
    }, { once: true });
  }

  run(request) {
    this.cancel();
    this.#waiting = request;
    this.#proceed();
  }

  cancel() {
    this.#waiting = undefined;
    if (this.#state === "busy") this.#start({ module: this.#module });
  }

  #start(program) {
    this.#worker?.terminate();
    this.#state = "starting";
    try {
      const worker = (this.#worker = new Worker(this.#url));
      worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
      worker.onerror = () => worker === this.#worker && this.#receive({ type: "stopped" });
      worker.postMessage(program);
    } catch {
      this.#receive({ type: "stopped" });
    }
  }

  #proceed() {
    if (this.#state === "unavailable") {
      this.#listener.unavailable();
    } else if (this.#state === "idle" && this.#waiting) {
      this.#worker.postMessage(this.#waiting);
      this.#state = "busy";
      this.#waiting = undefined;
      this.#listener.started();
    }
  }

  #receive(message) {
    if (message.type === "stopped" && this.#state !== "busy" && this.#state !== "idle") {
      this.#state = "unavailable"; // another start would fail too
      return this.#proceed();
    }
    if (message.type === "stopped") this.#start({ module: this.#module });
    else if (message.type !== "progress") this.#state = "idle";
    this.#module ??= message.module;
    this.#listener[message.type](message);
    this.#proceed();
  }
}
