// Adds keys, swipes, the slider, search and a seat's view. The pages read without it.
//
// A page that is opened from a file may not fetch another, so a step loads the next turn's page. What
// should carry over, such as how far the page is scrolled, travels in the address's fragment.
(function () {
  "use strict";

  const SHORTEST_SWIPE = 60; // pixels
  const MOST_FOUND = 300;

  const turns = window.replayTurns;
  const isOneFile = document.body.classList.contains("one-file");
  const carried = new URLSearchParams(isOneFile ? "" : location.hash.slice(1));
  const wishes = { seat: carried.get("seat") || "", detail: carried.has("detail") };

  const all = (selector, within) => Array.from((within || document).querySelectorAll(selector));
  const shownTurn = () => document.querySelector(".turn:not([hidden])");

  // Stepping

  function fragment(more) {
    const parts = new URLSearchParams(more);
    if (wishes.seat) parts.set("seat", wishes.seat);
    if (wishes.detail) parts.set("detail", "all");
    return String(parts) ? "#" + parts : "";
  }

  // The next turn's story may be too short to scroll so far, so the page is kept tall enough.
  function settle(scrolled, control) {
    document.body.style.minHeight = scrolled > 0 ? scrolled + window.innerHeight + "px" : "";
    window.scrollTo(0, scrolled);
    const known = ["previous", "next", "slider"].includes(control);
    const focus = known && shownTurn().querySelector("." + control);
    if (focus) focus.focus({ preventScroll: true });
  }

  function go(number) {
    if (!turns[number]) return;
    const scrolled = Math.round(window.scrollY);
    const focused = document.activeElement;
    const control = focused.closest(".stepper") ? Array.from(focused.classList).pop() : "";
    if (isOneFile) {
      history.pushState(null, "", turns[number].href);
      showView();
      settle(scrolled, control);
    } else {
      location.assign(turns[number].href + fragment({ scrolled, control }));
    }
  }

  function step(by) {
    if (shownTurn()) go(Number(shownTurn().dataset.turn) + by);
  }

  function addStepping(turn) {
    const slider = turn.querySelector(".slider");
    slider.max = turns.length - 1;
    slider.hidden = false;
    slider.addEventListener("input", () => preview(turn, Number(slider.value)));
    slider.addEventListener("change", () => go(Number(slider.value)));
    for (const link of all(".stepper a", turn)) {
      link.addEventListener("click", (event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        step(link.rel === "next" ? 1 : -1);
      });
    }
  }

  function preview(turn, number) {
    turn.querySelector(".slider").value = number;
    turn.querySelector(".place").textContent = "Turn " + number;
    turn.querySelector("h1").textContent = turns[number].headline;
    const board = turn.querySelector("img.board");
    if (board) board.src = "board-" + number + ".svg";
  }

  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTyping = event.target.matches("select, input:not([type=checkbox])");
    if (!by || isTyping || event.altKey || event.ctrlKey || event.metaKey || !shownTurn()) return;
    event.preventDefault();
    step(by);
  });

  // A finger that drags the slider, scrolls a wide table or pans a zoomed page is not swiping.
  function isBusy(element) {
    for (let at = element; at && at !== document.body; at = at.parentElement) {
      if (at.matches("input") || at.scrollWidth > at.clientWidth + 1) return true;
    }
    return Boolean(window.visualViewport) && window.visualViewport.scale > 1.05;
  }

  let touched = null;
  document.addEventListener("touchstart", (event) => {
    touched = event.touches.length === 1 && !isBusy(event.target) ? event.touches[0] : null;
  }, { passive: true });
  document.addEventListener("touchend", (event) => {
    if (!touched) return;
    const across = event.changedTouches[0].clientX - touched.clientX;
    const down = event.changedTouches[0].clientY - touched.clientY;
    if (Math.abs(across) >= Math.max(SHORTEST_SWIPE, 2 * Math.abs(down))) step(across < 0 ? 1 : -1);
  });

  // A seat's view, and the detail

  function applyWishes(turn) {
    const viewer = turn.querySelector(".viewer");
    if (viewer) viewer.value = wishes.seat;
    turn.querySelector(".unfold").checked = wishes.detail;
    for (const each of all(".detail", turn)) each.open = wishes.detail;
    for (const each of all(".secret", turn)) each.hidden = each.dataset.seat !== wishes.seat;
    for (const each of all(".seat", turn)) each.hidden = Boolean(wishes.seat) && each.dataset.seat !== wishes.seat;
    for (const each of all(".private", turn)) each.open = Boolean(wishes.seat);
    for (const each of all(".told", turn)) each.hidden = Boolean(wishes.seat); // the story has them
  }

  function keepAddress() {
    if (!isOneFile) history.replaceState(null, "", location.href.split("#")[0] + fragment());
  }

  function addTools(turn) {
    const tools = turn.querySelector(".tools");
    tools.hidden = false;
    tools.addEventListener("change", () => {
      const viewer = turn.querySelector(".viewer");
      wishes.seat = viewer ? viewer.value : "";
      wishes.detail = turn.querySelector(".unfold").checked;
      applyWishes(turn);
      keepAddress();
    });
  }

  // Searching

  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wordsOf = (text) => text.split(/[^\p{L}\p{M}\p{N}-]+/u);

  function element(tag, kind, text) {
    return Object.assign(document.createElement(tag), { className: kind, textContent: text });
  }

  function foundItem(number, text) {
    const link = Object.assign(element("a", "", ""), { href: turns[number].href });
    link.append(element("span", "number", number), element("span", "text headline", text));
    const item = element("li", turns[number].undone ? "undone" : "", "");
    item.append(link);
    return item;
  }

  function search(form) {
    const wanted = fold(form.elements.words.value).split(/\s+/).filter(Boolean);
    const seat = form.elements.seat.value;
    const isSearching = wanted.length > 0 || Boolean(seat);
    const fits = (text) =>
      wanted.every((word) => fold(text).includes(word)) && (!seat || wordsOf(text).includes(seat));
    const found = !isSearching ? [] : turns.flatMap((turn, number) =>
      [turn.headline, ...turn.events].filter(fits).map((text) => [number, text]));

    document.querySelector(".found").replaceChildren(
      ...found.slice(0, MOST_FOUND).map(([number, text]) => foundItem(number, text)));
    document.querySelector(".turns.all").hidden = isSearching;
    const count = found.length + (found.length === 1 ? " event" : " events");
    const cut = found.length > MOST_FOUND ? "; these are the first " + MOST_FOUND : "";
    document.querySelector(".count").textContent = isSearching ? count + cut : "";
  }

  function addSearch(form) {
    form.hidden = false;
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", () => search(form));
    form.addEventListener("change", () => search(form));
    window.addEventListener("pageshow", () => search(form));
  }

  // One file has every view, and shows the one that its fragment leads to.

  function showView() {
    const target = document.getElementById(location.hash.slice(1));
    const shown = (target && target.closest(".view")) || document.querySelector(".view");
    for (const view of all(".view")) view.hidden = view !== shown;
    refresh();
    return target === shown ? null : target;
  }

  function followFragment() {
    const part = showView();
    settle(0, "");
    if (part) part.scrollIntoView();
  }

  // Going back may bring a page as it was left, with another turn's preview on it.
  function refresh() {
    const turn = shownTurn();
    if (!turn) return;
    preview(turn, Number(turn.dataset.turn));
    applyWishes(turn);
  }

  all(".turn").forEach(addStepping);
  all(".turn").forEach(addTools);
  all(".search").forEach(addSearch);
  window.addEventListener("pageshow", (event) => event.persisted && refresh());
  if (isOneFile) {
    window.addEventListener("hashchange", followFragment);
    followFragment();
  } else if (shownTurn()) {
    refresh();
    if (carried.has("scrolled")) {
      settle(Number(carried.get("scrolled")) || 0, carried.get("control"));
      keepAddress();
    }
  }
})();
