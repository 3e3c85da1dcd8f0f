// Leads from a typed room code to that room.

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = event.target.elements.code.value.trim().toUpperCase();
  location.assign(`/v/join/${code}${location.search}`);
});
