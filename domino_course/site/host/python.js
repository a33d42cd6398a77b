// The page's end of the worker. It sends one request at a time, the most urgent first.

/** Start Python. It fires "ready" once, and "failure" if it cannot start or has to stop. */
export class Python extends EventTarget {
  isReady = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #waiting = [];
  #running = {
    answered: () => {
      this.isReady = true;
      this.dispatchEvent(new Event("ready"));
    },
  };

  constructor(runtime) {
    super();
    this.#worker.onerror = (error) => this.#fail(error.message ?? "its script did not load");
    this.#worker.onmessage = ({ data }) => (data.failure ? this.#fail(data.failure) : this.#finish(data.reply));
    this.#worker.postMessage({ runtime, page: location.href });
  }

  /** `request()` makes the message when its turn comes. The job whose `delay()` is least goes first. */
  ask(job) {
    this.#waiting.push(job);
    this.#sendNext();
  }

  #finish(reply) {
    try {
      this.#running.answered(reply);
    } finally {
      this.#running = null;
      this.#sendNext();
    }
  }

  #sendNext() {
    if (this.#running || !this.#waiting.length) return;
    const delays = this.#waiting.map((job) => job.delay());
    [this.#running] = this.#waiting.splice(delays.indexOf(Math.min(...delays)), 1);
    this.#worker.postMessage(this.#running.request());
  }

  #fail(reason) {
    this.#worker.terminate();
    this.dispatchEvent(new CustomEvent("failure", { detail: reason }));
  }
}
