// The page's own address. The code is in its fragment, which a browser sends to no server.

const MAX_CODE_LENGTH = 20;

/** @param {string} typed */
export function plainCode(typed) {
  return typed
    .toUpperCase()
    .replace(/%[0-9A-F]{2}|[^0-9A-Z]/g, "")
    .slice(0, MAX_CODE_LENGTH);
}

export function linkCode() {
  return plainCode(location.hash);
}

/** @param {string} code */
export function setLinkCode(code) {
  history.replaceState(history.state, "", webLink(code));
}

/** @param {string} code */
export function webLink(code) {
  return `${location.origin}${location.pathname}${code && `#${code}`}`;
}

/** @param {string} code */
export function appLink(code) {
  const port = location.port || (location.protocol === "https:" ? 443 : 80);
  return `hearts://${location.hostname}:${port}${location.pathname}${code}`;
}

/** @param {Record<string, string>} query */
export function socketUrl(query) {
  return `${webLink("").replace("http", "ws")}?${new URLSearchParams(query)}`;
}
