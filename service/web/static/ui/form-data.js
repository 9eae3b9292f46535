// Read a form's fields as text. FormData's own `get` may also give a file, or null.

/**
 * The field's text, or "" if the form has no such field.
 * @param {FormData} data
 * @param {string} name
 */
export const textOf = (data, name) => textsOf(data, name)[0] ?? "";

/**
 * @param {FormData} data
 * @param {string} name
 */
export const textsOf = (data, name) => data.getAll(name).filter((one) => typeof one === "string");
