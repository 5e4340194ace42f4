// Sets the text and attributes of the page's lasting nodes, for Python and for the early table.
const golfTable = (window.golfTable = {});
const byId = (id) => document.getElementById(id);
const { phrase } = golfGate;
{
  const painted = new Map();

  // What a tap's first frame can do without. It only has to show the card on its way.
  const CAN_WAIT = /^(text|aria-label|--(cards|gone|chain)|data-(beat|count|depth|covered|playable|step))$/;
  const waiting = [];
  let hurrying = false;

  const set = (node, name, value) => {
    if (name === "text") node.textContent = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  };
  const catchUp = () => waiting.splice(0).forEach((change) => set(...change));

  // A picture is {id: {name: value}}. True is an empty attribute; false or null is none.
  golfTable.paint = (picture) => {
    if (!hurrying) catchUp();
    for (const [id, values] of Object.entries(picture)) {
      const before = painted.get(id) ?? {};
      for (const name in values) {
        if (before[name] === values[name]) continue;
        if (hurrying && CAN_WAIT.test(name)) waiting.push([byId(id), name, values[name]]);
        else set(byId(id), name, values[name]);
      }
      painted.set(id, Object.assign(before, values));
    }
  };

  golfTable.hurry = (action) => {
    catchUp();
    hurrying = true;
    action();
    hurrying = false;
    requestAnimationFrame(() => setTimeout(catchUp));
  };

  // The settings that the style sheets act on.
  const LOOKS = ["theme", "scheme", "back", "speed", "four_colour", "left_handed", "stock_strip"];
  golfTable.dress = (settings) => golfTable.paint({
    root: Object.fromEntries(LOOKS.map((name) => [`data-${name.replace("_", "-")}`, settings[name] ?? null])),
  });

  // One call for all that a command changes, since each call from Python has its price.
  golfTable.show = (json) => {
    const { picture, board, settings } = JSON.parse(json);
    golfTable.dress(settings);
    golfTable.paint(picture);
    golfTable.showBoard(board);
  };
}
