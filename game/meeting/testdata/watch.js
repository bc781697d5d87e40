// Lets a test read a page's WebRTC connections, which the game keeps to itself.
window.watched = { connections: [], packets: {} };

window.RTCPeerConnection = class extends RTCPeerConnection {
  createDataChannel(...settings) {
    const channel = super.createDataChannel(...settings);

    // The newest packet of each kind, by its first byte.
    channel.addEventListener('message', ({ data }) => {
      const bytes = new Uint8Array(data);
      watched.packets[bytes[0]] = btoa(String.fromCharCode(...bytes));
    });

    watched.connections.push(this);

    return channel;
  }
};

watched.succeededPair = async () => {
  const reports = await Promise.all(watched.connections.map((connection) => connection.getStats()));

  return reports.flatMap((report) => [...report.values()]).find((entry) =>
    entry.type === 'candidate-pair' && entry.state === 'succeeded' && entry.bytesSent > 0 && entry.bytesReceived > 0);
};

// Two games on a software GPU would starve each other, and these tests read no pixels.
WebGL2RenderingContext.prototype.drawElements = () => {};
