// Writes streams.json: made-up data, packed and unpacked by the reference library.
//
//     npm install --no-save meshoptimizer && node generate.mjs > streams.json
import { MeshoptDecoder as decoder, MeshoptEncoder as encoder } from "meshoptimizer";

await Promise.all([encoder.ready, decoder.ready]);

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const bytes = (array) => new Uint8Array(array.buffer);
const list = (count, entry) => Array.from({ length: count }, (_, index) => entry(index)).flat();
const streams = [];

function add(data, byteStride, mode, version, filter = "NONE") {
  const count = data.length / byteStride;
  const stream = encoder.encodeGltfBuffer(data, count, byteStride, mode, version);

  record(stream, count, byteStride, mode, filter);
}

function record(stream, count, byteStride, mode, filter) {
  const unpacked = new Uint8Array(count * byteStride);
  const base64 = (array) => Buffer.from(array).toString("base64");

  decoder.decodeGltfBuffer(unpacked, count, byteStride, stream, mode, filter);
  streams.push(JSON.stringify({ mode, filter, count, byteStride, stream: base64(stream), unpacked: base64(unpacked) }));
}

// Each channel suits another kind of delta, or another width of group.
const vertices = bytes(new Uint32Array(list(270, (index) => [
  7,
  ((index * 300) & 0xffff) | ((index * 129) << 16),
  (random() * 256) << 13,
  (random() < 0.1 ? 200 : 0) | ((random() * 3) << 8) | ((random() * 9) << 16) | ((random() * 256) << 24),
])));

add(vertices, 16, "ATTRIBUTES", 0);
record(encoder.encodeVertexBufferLevel(vertices, 270, 16, 3, 1), 270, 16, "ATTRIBUTES", "NONE");
add(vertices.slice(0, 256 * 3), 256, "ATTRIBUTES", 1);

const grid = list(30, (cell) => [0, 7, 1, 1, 7, 8].map((corner) => corner + cell + Math.floor(cell / 6)));
const met = [];
const ordered = grid.map((vertex) => (met.includes(vertex) ? met.indexOf(vertex) : met.push(vertex) - 1));
const strip = (way) => list(8, (index) => (index % 2 ? [1, 0, 2] : [0, 1, 2]).map((corner) => 500 + way * (index + corner)));
const corners = [...ordered, ...ordered.slice(0, 30), ...grid, ...strip(1), ...strip(-1), ...list(90, () => Math.floor(random() * 20))];

for (const mode of ["TRIANGLES", "INDICES"]) {
  add(bytes(new Uint16Array(corners)), 2, mode);
  add(bytes(new Uint32Array([...corners, 70000, 3, 900000])), 4, mode);
}

const count = 24;
const directions = (size) => new Float32Array(list(count, () => {
  const vector = list(size, () => random() - 0.5);

  return [...vector.map((value) => value / Math.hypot(...vector)), 1].slice(0, 4);
}));
const fractions = new Float32Array(list(4 * count, random));

add(encoder.encodeFilterOct(directions(3), count, 4, 7), 4, "ATTRIBUTES", 0, "OCTAHEDRAL");
add(encoder.encodeFilterOct(directions(3), count, 8, 12), 8, "ATTRIBUTES", 1, "OCTAHEDRAL");
add(encoder.encodeFilterQuat(directions(4), count, 8, 12), 8, "ATTRIBUTES", 0, "QUATERNION");
add(encoder.encodeFilterExp(directions(4), count, 16, 15), 16, "ATTRIBUTES", 1, "EXPONENTIAL");
add(encoder.encodeFilterColor(fractions, count, 4, 6), 4, "ATTRIBUTES", 1, "COLOR");
add(encoder.encodeFilterColor(fractions, count, 8, 11), 8, "ATTRIBUTES", 1, "COLOR");

console.log(`[\n${streams.join(",\n")}\n]`);
