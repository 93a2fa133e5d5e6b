
// unpack gives the program from the parts of the page. It undoes pack.go.
async function unpack(parts, opcodes) {
  const packed = new Blob(parts.map(fromBase64)).stream().pipeThrough(new DecompressionStream("gzip"));
  const buffer = await new Response(packed).arrayBuffer();
  const lengths = new DataView(buffer), streams = new Uint8Array(buffer);
  const next = new Uint32Array(1 + opcodes.length); // in each stream
  next[0] = 4 * next.length;
  for (let i = 1; i < next.length; i++) next[i] = next[i - 1] + lengths.getUint32(4 * (i - 1), true);
  const streamAfter = Uint8Array.from({ length: 256 }, (_, byte) => 1 + opcodes.indexOf(byte));

  const program = new Uint8Array(streams.length - next[0]);
  for (let i = 0, current = 0; i < program.length; i++) {
    const byte = (program[i] = streams[next[current]++]);
    if (current === 0) current = streamAfter[byte];
    else if (byte < 0x80) current = 0;
  }
  return program;
}

function fromBase64(text) {
  const binary = atob(text), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
