// Which shortcut a key is, on any keyboard: a Latin letter goes by what it types, and a digit or
// a letter of another alphabet by where it lies.
golfTable.keyOf = ({ key = "", code = "", shiftKey }) => {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey && key.length === 1) return digit;
  return letter && /^[\p{L}\p{M}]+$/u.test(key) && /[^\0-\x7f]/.test(key) ? letter.toLowerCase() : key;
};

// Someone who is reading the guide isn't playing.
golfTable.inView = () => byId("table").getBoundingClientRect().bottom > 100;
