// What a form says, as JSON or as a command.

const quote = (text) => `"${text.replaceAll('"', '""')}"`;

function filled(form, submitter) {
  return [...form.elements].filter((control) => {
    if (!control.name || control.disabled || control.value.trim() === "") return false;
    if (control.nodeName === "BUTTON") return control === submitter;
    return control.checked || !["checkbox", "radio"].includes(control.type);
  });
}

// Empty fields are left out. Those whose name ends in [] make a list.
export function fields(form, submitter) {
  const found = {};
  for (const { name, value } of filled(form, submitter)) {
    if (name.endsWith("[]")) (found[name.slice(0, -2)] ??= []).push(value);
    else found[name] = value;
  }
  return found;
}

// So many of a force, or the first so many of those that `data-numbers` lists, such as `1-3,7-7`.
function units(count, { of, numbers }) {
  if (!numbers) return `${count} ${of}`;
  const taken = [];
  for (const [first, last] of numbers.split(",").map((span) => span.split("-").map(Number))) {
    if (count > 0) taken.push(`${first}-${Math.min(last, first + count - 1)}`);
    count -= last - first + 1;
  }
  return `${of}#${taken}`;
}

function written({ value, dataset }) {
  if (dataset.of) return units(Number(value), dataset);
  return "quote" in dataset ? quote(value) : value;
}

// `data-command` alternates literal pieces with field names, and `*` stands for all other fields, as a sheet.
// A field marked `data-quote` is put in quotes, and one with `data-of` is a count of those units.
// A field's `data-before` is a keyword that goes ahead of it, unless it is empty.
// A button may have a `data-command` of its own.
export function command(form, submitter) {
  const pieces = JSON.parse(submitter?.dataset.command ?? form.dataset.command);
  const controls = filled(form, submitter);
  const spell = (name) => {
    if (name === "*") {
      const others = Object.entries(fields(form, submitter)).filter(([field]) => !pieces.includes(field));
      return JSON.stringify(Object.fromEntries(others));
    }
    const given = controls.filter((each) => each.name === name && !(each.dataset.of && Number(each.value) === 0));
    const before = given[0]?.dataset.before;
    return (before ? `${before} ` : "") + given.map(written).join(", ");
  };
  return pieces.map((piece, place) => (place % 2 ? spell(piece) : piece)).join("").trim();
}

export const lacksAList = (form) =>
  JSON.parse(form.dataset.command).some(
    (name, place) =>
      place % 2 && name.endsWith("[]") && !filled(form).some((each) => each.name === name && Number(each.value) !== 0),
  );
