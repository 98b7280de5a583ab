// A connection that comes back by itself. A tap that was not answered is sent again, and its name makes it act once.

const PULSE = 10000; // milliseconds between signs of life
const PATIENCE = 4000;

export function openSocket(path) {
  const address = new URL(path, location.origin.replace("http", "ws"));
  address.searchParams.set("lang", document.documentElement.lang);
  return new WebSocket(address);
}

export function connect(path, { heard, dropped }) {
  const waiting = new Map();
  let socket, silence, retry;
  let delay = 0;
  let turnedAway = false;

  function open() {
    clearTimeout(retry);
    socket = openSocket(path);
    expectAnswer();
    socket.onopen = () => {
      for (const { message } of waiting.values()) transmit(message);
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = null;
      delay = 0;
      const reply = JSON.parse(data);
      turnedAway = "closed" in reply;
      heard(reply);
      // A tap that was turned away with its seat must not act much later, when the seat is back.
      for (const { answer } of turnedAway ? waiting.values() : []) answer({ error: reply.closed });
      if (turnedAway) waiting.clear();
      waiting.get(reply.tap)?.answer(reply);
      waiting.delete(reply.tap);
    };
    socket.onclose = drop;
  }

  function drop() {
    clearTimeout(silence);
    silence = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (!turnedAway) dropped();
    clearTimeout(retry);
    // A seat that is gone may come back: the GM can undo a removal, or bring a deleted game back.
    delay = turnedAway ? 2000 : Math.min(delay + 250, 2000);
    retry = setTimeout(open, delay);
  }

  // A phone that has slept, or left the Wi-Fi, holds a socket that looks open. Only silence shows that it is dead.
  function expectAnswer() {
    silence ??= setTimeout(drop, PATIENCE);
  }

  function transmit(message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    expectAnswer();
  }

  open();
  setInterval(() => transmit({}), PULSE);
  document.addEventListener("visibilitychange", () => transmit({}));
  addEventListener("online", () => transmit({}));
  addEventListener("offline", () => transmit({}));

  return {
    get busy() {
      return waiting.size > 0;
    },
    send(message) {
      message.tap ||= crypto.getRandomValues(new Uint32Array(3)).join("-");
      return new Promise((answer) => {
        waiting.set(message.tap, { message, answer });
        transmit(message);
      });
    },
  };
}
