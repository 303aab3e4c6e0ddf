// Undoing what a test file does to the process, so that the next one cannot tell.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { clearImmediate, clearTimeout } = globalThis;

/**
 * @param {PropertyDescriptor | undefined} a
 * @param {PropertyDescriptor} b
 */
const same = (a, b) => a !== undefined && Object.is(a.value, b.value) && a.get === b.get;

/**
 * Notes the objects' properties. The function returned puts them back, and says if it could.
 * @param {object[]} objects
 * @returns {() => boolean}
 */
function remember(objects) {
  const saved = objects.map((object) => ({
    object,
    extensible: Object.isExtensible(object),
    properties: new Map(
      ownKeys(object).map((key) => [
        key,
        /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(object, key)),
      ]),
    ),
  }));
  return () => {
    let restored = true;
    for (const { object, extensible, properties } of saved) {
      for (const key of ownKeys(object)) {
        if (!properties.has(key) && !deleteProperty(object, key)) restored = false;
      }
      for (const [key, property] of properties) {
        if (same(getOwnPropertyDescriptor(object, key), property)) continue;
        if (!defineProperty(object, key, property)) restored = false;
      }
      if (extensible !== Object.isExtensible(object)) restored = false;
    }
    return restored;
  };
}

/**
 * Each value, with its prototype if it is a class.
 * @param {unknown[]} values
 * @returns {object[]}
 */
function withPrototypes(values) {
  const all = values.flatMap((value) => [value, /** @type {any} */ (value)?.prototype]);
  return /** @type {object[]} */ ([...new Set(all)].filter((value) => Object(value) === value));
}

/**
 * Notes every timer from now on. The function returned cancels those noted so far.
 * @returns {() => void}
 */
function trackTimers() {
  /** @type {(() => void)[]} */
  let cancellations = [];
  for (const name of /** @type {const} */ (["setTimeout", "setInterval", "setImmediate"])) {
    const cancel = name === "setImmediate" ? clearImmediate : clearTimeout;
    /** @type {any} */ (globalThis)[name] = new Proxy(globalThis[name], {
      apply(start, self, parameters) {
        const timer = Reflect.apply(start, self, parameters);
        cancellations.push(() => cancel(timer));
        return timer;
      },
    });
  }
  return () => {
    cancellations.forEach((cancel) => cancel());
    cancellations = [];
  };
}

module.exports = { remember, trackTimers, withPrototypes };
