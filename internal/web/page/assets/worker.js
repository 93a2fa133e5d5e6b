
// The worker. Its first message brings the program, and each later one a request.
onmessage = async ({ data: { module, parts, opcodes } }) => {
  try {
    module ??= await WebAssembly.compile(await unpack(parts, opcodes));
    const go = new Go();
    host.module = module;
    await go.run(await WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    console.error(error);
  }
  postMessage({ type: "stopped" });
};

const readAhead = 1 << 20, progressInterval = 100;
let block = {}, lastProgress = 0;

// What the Go program calls.
globalThis.host = {
  ready(diagnose) {
    onmessage = ({ data }) => {
      block = {};
      diagnose(data);
    };
    postMessage({ type: "ready", module: this.module });
  },

  // read returns null if the file cannot be read. Each read is slow, so all but a file's first take more than is asked.
  read(file, offset, length) {
    const end = Math.min(offset + length, file.size);
    if (block.file !== file || offset < block.offset || end > block.offset + block.bytes.length) {
      try {
        const slice = file.slice(offset, offset + Math.max(length, offset > 0 ? readAhead : 8192));
        block = { file, offset, bytes: new Uint8Array(new FileReaderSync().readAsArrayBuffer(slice)) };
      } catch {
        return null;
      }
    }
    return block.bytes.subarray(offset - block.offset, end - block.offset);
  },

  progress(read, total) {
    if (read < total && performance.now() - lastProgress < progressInterval) return;
    lastProgress = performance.now();
    postMessage({ type: "progress", read, total });
  },

  answer(outputs, configurations, configuration, tickets) {
    postMessage({ type: "answer", outputs, configurations, configuration, tickets }, Object.values(outputs).map((bytes) => bytes.buffer));
  },

  refuse(reason, isTooLarge) {
    postMessage({ type: "refusal", reason, isTooLarge });
  },
};
