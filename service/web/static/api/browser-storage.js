// The browser's storage. Where that is switched off or full, a value lasts as long as the page.

/** @param {() => Storage} open */
function guarded(open) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return unsaved.get(key) ?? open().getItem(key);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      try {
        open().setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const allTabs = guarded(() => localStorage);
export const thisTab = guarded(() => sessionStorage);
