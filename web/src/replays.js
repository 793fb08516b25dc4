// Offers the game's recording as a download, and finds the file to replay. Only a game with a black box has this in its page.

const query = new URLSearchParams(location.search);
// The most that is read of a file to replay. A black box has a few megabytes for each hour.
const MAX_REPLAY = 256 * 2 ** 20;
// The engine's function, which gives a whole file with the error that it is told of.
let takeFile;
let failure;
let recordedFailure;

function addElement(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addSaveButton(parent, style) {
  // The game keeps the keyboard.
  const onmousedown = event => event.preventDefault();
  addElement(parent, "button", { className: "save", textContent: "Save the recording", style, onmousedown, onclick: () => replays.save() });
}

// The engine's half is `app/web/replays.rs`. A page of your own, or a test, may call `file` and `save`.
const replays = globalThis.prosceniumReplays = {
  given: undefined,
  tell(text) { recordedFailure = text; },
  record(take) {
    takeFile = take;
    if (query.has("record")) addSaveButton(document.body, "position: fixed; bottom: 0; left: 50%; transform: translateX(-50%); z-index: 1");
  },
  file: () => failure ?? takeFile?.(),
  save() {
    const bytes = replays.file();
    if (!bytes) return;
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: `${document.title}.replay` }).click();
    setTimeout(URL.revokeObjectURL, 60000, href);
  },
};

function addRecordedFailure() {
  if (recordedFailure) addElement(status, "p", { textContent: recordedFailure });
}

const showFailure = prosceniumFailed;
globalThis.prosceniumFailed = cause => {
  if (failed) return;
  showFailure(cause);
  addRecordedFailure();
  // After a panic the program may be in no state to be called, so the file is taken at once.
  const take = takeFile;
  takeFile = undefined;
  failure = take?.(String(cause));
  if (!failure) return;
  addSaveButton(status, "");
  addElement(status, "p", { textContent: "It lets the game's makers see what happened. It holds all that you typed, and your saves." });
};

globalThis.prosceniumEnded = frames => {
  if (failed || !replays.given) return;
  message.textContent = `The replay has ended after ${frames} frames.`;
  status.hidden = false;
  bar.hidden = true;
  addRecordedFailure();
};

async function chosenFile() {
  const loading = message.textContent;
  message.textContent = "Choose a recording to replay, or drop one here.";
  bar.hidden = true;
  const input = addElement(status, "input", { type: "file", ariaLabel: "Recording" });
  const file = await new Promise(resolve => {
    input.onchange = () => input.files[0] && resolve(input.files[0]);
    document.ondragover = event => event.preventDefault();
    document.ondrop = event => {
      event.preventDefault();
      if (event.dataTransfer.files[0]) resolve(event.dataTransfer.files[0]);
    };
  });
  input.remove();
  message.textContent = loading;
  bar.hidden = false;
  return file;
}

// A link must not be able to have the page fetch from elsewhere, nor show another site's text.
async function namedFile(name) {
  const url = new URL(name, location);
  if (url.protocol !== location.protocol || url.host !== location.host) throw new Error("a recording must be on the same site as the game");
  const response = await fetch(url, { mode: "same-origin", cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.blob();
}

prepare = async () => {
  let name = query.get("replay");
  if (name === null) return;
  try {
    const file = await (name ? namedFile(name) : chosenFile());
    name ||= file.name;
    if (file.size > MAX_REPLAY) throw new Error("it is past the limit of 256 MiB");
    replays.given = { name, bytes: await file.arrayBuffer() };
  } catch (error) {
    throw new Error(`${name}: ${error.message}`);
  }
  // The recording says when each later file came, and a frame cannot wait for one. So all must be here before the first.
  const later = build.files.filter(file => file.later).values();
  await Promise.all(Array.from({ length: 16 }, async () => {
    for (const { path } of later) {
      prosceniumFetch(path);
      await assets.get(path);
    }
  }));
};

