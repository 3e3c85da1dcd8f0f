// Keeps the narrator's screen on. A phone on plain HTTP has no wake lock, but stays on while a
// video with a silent sound track plays, if it is not muted and does not loop.

const REWIND_SECONDS = 20;

export function stayAwake() {
  const video = document.querySelector("video");
  video.ontimeupdate = () => {
    if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
  };
  const lock = () => navigator.wakeLock?.request("screen").catch(() => {});
  if (navigator.wakeLock) {
    lock();
    document.addEventListener("visibilitychange", () => document.hidden || lock());
  } else addEventListener("click", () => video.paused && video.play().catch(() => {}));
}
