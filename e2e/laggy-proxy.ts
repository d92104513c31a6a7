import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes bytes on late, but in order, as TCP does. */
function lag(from, to, delayMs) {
  let due = 0;
  const queue = [];
  const later = (act) => {
    due = Math.max(due, performance.now() + delayMs());
    queue.push(act);
    setTimeout(() => queue.shift()(), Math.max(0, due - performance.now()));
  };
  from.setNoDelay();
  from.on("data", (bytes) => later(() => to.write(bytes)));
  from.on("close", () => later(() => to.end()));
  from.on("error", () => {});
}

/** A loopback proxy to a server. Each way takes half of `roundTripMs`, give or take `jitterMs`. */
export async function laggyProxy(url, { roundTripMs = 0, jitterMs = 0 } = {}) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  const delayMs = () => roundTripMs / 2 + jitterMs * (2 * Math.random() - 1);
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    sockets.add(near).add(far);
    lag(near, far, delayMs);
    lag(far, near, delayMs);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    port: server.address().port,
    /** Breaks every connection. */
    cut,
    /** The server vanishes. */
    close() {
      server.close();
      cut();
    },
  };
}
