// The element that an event was aimed at, which the browser's own types do not promise.

/** @param {Event} event */
export const touched = ({ target }) => (target instanceof Element ? target : null);
