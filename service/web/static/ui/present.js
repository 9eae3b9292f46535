// For a value that the types allow to be missing, where the code knows that it is not.

/**
 * @template T
 * @param {T | null | undefined} value
 * @returns {T}
 */
export function present(value) {
  if (value == null) throw new TypeError(`Expected a value, but found ${value}.`);
  return value;
}
