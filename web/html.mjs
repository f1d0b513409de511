/**
 * @param {string} text
 * @returns {string} The same text, safe inside an element or a quoted attribute.
 */
export function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
