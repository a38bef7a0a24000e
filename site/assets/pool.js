// Draws from things that were rolled when the site was built, and repeats none until all have been seen.

(() => {
  const place = document.getElementById("drawn");
  let left = [];

  function draw() {
    if (!left.length) left = [...meadhall.pool];
    // The pool is our own HTML, in which the game's text was escaped at build time.
    place.innerHTML = left.splice(meadhall.die(left.length) - 1, 1)[0];
    meadhall.offerDice(place);
  }

  document.getElementById("again").onclick = draw;
  document.getElementById("print").onclick = () => print();
  document.getElementById("pool-buttons").hidden = false;
  draw();
})();
