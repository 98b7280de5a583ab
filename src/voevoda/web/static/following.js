// A player at the open scene is taken along when their hero goes on in another game. One who has opened an earlier
// scene to read it stays, since the call was there from the start.

const call = () => document.querySelector("#join[data-follow]");
let wasCalled = Boolean(call());

document.addEventListener("drawn", () => {
  if (call() && !wasCalled) location.assign(call().href);
  wasCalled = Boolean(call());
});
