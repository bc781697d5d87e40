// Lets a test read a page's traffic and its WebRTC connections, which the game keeps to itself.
window.watched = { connections: [], packets: [] };

// Copies what passes on a socket or a data channel. `way` returns the name of its far end.
function overhear(pipe, way) {
  const keep = (direction, bytes) => watched.packets.push({ route: `${way()} ${direction}`, bytes: btoa(String.fromCharCode(...bytes)) });
  const send = pipe.send.bind(pipe);

  pipe.addEventListener('message', ({ data }) => keep('in', new Uint8Array(data)));
  pipe.send = (bytes) => {
    send(bytes);
    keep('out', bytes);
  };
}

window.WebSocket = class extends WebSocket {
  constructor(...settings) {
    super(...settings);
    overhear(this, () => 'stream');
  }
};

// The hub is the one peer that is ICE-lite.
const isWithHub = (connection) => connection.remoteDescription?.sdp.includes('a=ice-lite');

window.RTCPeerConnection = class extends RTCPeerConnection {
  createDataChannel(...settings) {
    const channel = super.createDataChannel(...settings);

    overhear(channel, () => (isWithHub(this) ? 'hub' : 'friend'));
    watched.connections.push(this);

    return channel;
  }
};

watched.isLinked = () => watched.connections.some((connection) => connection.signalingState !== 'closed' && !isWithHub(connection));

// Finds a direct link's candidate pair that has carried bytes both ways.
watched.succeededPair = async () => {
  const direct = watched.connections.filter((connection) => connection.connectionState === 'connected' && !isWithHub(connection));
  const reports = await Promise.all(direct.map((connection) => connection.getStats()));

  return reports.flatMap((report) => [...report.values()]).find((entry) =>
    entry.type === 'candidate-pair' && entry.state === 'succeeded' && entry.bytesSent > 0 && entry.bytesReceived > 0);
};

// Two games on a software GPU would starve each other, and these tests read no pixels.
WebGL2RenderingContext.prototype.drawElements = () => {};
