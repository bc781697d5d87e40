// Downloads and starts the game, behind a cover that shows progress or what went wrong.
'use strict';

(() => {
  const { game: gameURL, gameBytes } = document.currentScript.dataset;
  const cover = document.getElementById('cover');
  const progress = document.getElementById('progress');
  const status = document.getElementById('status');
  const retry = document.getElementById('retry');
  const fadeMilliseconds = 600;

  let failed = false;
  let bench = null;

  if (new URLSearchParams(location.search).has('bench')) {
    window.farshoreBench = new Promise((resolve, reject) => {
      bench = { resolve, reject };
    });
  }

  // A benchmark gets no fade, which would take time from the frames that it measures.
  function ready() {
    if (failed) return;

    cover.classList.add('lifted');
    setTimeout(() => { cover.hidden = !failed; }, bench ? 0 : fadeMilliseconds);
  }

  // The first failure is the cause, so it is the one that stays on screen.
  function fail(message) {
    if (failed) return;

    failed = true;
    console.error(message);
    status.textContent = message;
    progress.hidden = true;
    retry.hidden = false;
    cover.hidden = false;
    cover.classList.remove('lifted');
    bench?.reject(new Error(message));
  }

  function benchDone(json) {
    bench?.resolve(JSON.parse(json));
  }

  // The body arrives decompressed, so it is counted against the size that the packer gave.
  async function showProgress(response) {
    const reader = response.body.getReader();
    progress.max = Number(gameBytes);

    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      progress.value += chunk.value.length;
    }

    if (!failed) status.textContent = 'Stepping ashore…';
  }

  // The browser keeps compiled code only for a response that it compiles directly.
  async function download(imports) {
    const response = await fetch(gameURL);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);

    const [, { instance }] = await Promise.all([
      showProgress(response.clone()),
      WebAssembly.instantiateStreaming(response, imports),
    ]);

    return instance;
  }

  // The game draws into images of its own and copies one to the canvas. Ebitengine would ask
  // for a multisampled canvas with depth, stencil and alpha, which makes that copy several times dearer.
  function keepCanvasPlain() {
    const { getContext } = HTMLCanvasElement.prototype;
    const plain = { alpha: false, antialias: false, depth: false, stencil: false };

    HTMLCanvasElement.prototype.getContext = function (type, attributes) {
      return getContext.call(this, type, type === 'webgl2' ? { ...attributes, ...plain } : attributes);
    };
  }

  async function start() {
    if (!window.WebAssembly?.instantiateStreaming) {
      return fail('Farshore needs WebAssembly, which this browser lacks or has turned off. Try an up-to-date browser.');
    }

    if (!document.createElement('canvas').getContext('webgl2')) {
      return fail('Farshore needs WebGL 2. Turn on graphics acceleration in the browser’s settings, or try another browser.');
    }

    let go, instance;

    try {
      go = new Go();
      instance = await download(go.importObject);
    } catch (error) {
      return fail(`The game could not be downloaded (${error.message}). Check your connection.`);
    }

    go.exit = (code) => {
      if (code !== 0 || !bench) fail('The game has stopped.');
    };

    keepCanvasPlain();

    return go.run(instance);
  }

  window.farshorePage = { ready, fail, benchDone };

  retry.addEventListener('click', () => location.reload());

  // A browser doesn't reload when an invitation is pasted into a tab that is already playing.
  window.addEventListener('hashchange', () => location.reload());

  // What CSS can't prevent: the context menu, Safari's pinch, and leaving for a file dropped on the cover.
  for (const type of ['contextmenu', 'gesturestart', 'dragover', 'drop']) {
    document.addEventListener(type, (event) => event.preventDefault());
  }

  start().catch((error) => fail(`The game has stopped (${error.message}).`));
})();
