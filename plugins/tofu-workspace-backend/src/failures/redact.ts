const HIDDEN = '[hidden]';
const SECRET_NAME =
  'pass(?:word|phrase|wd)|secret|token|(?:access|application|api|private)[_-]?key';

// With colour on, OpenTofu draws a bar down the left of each error.
const FRAME = /^[╷╵│] ?/gm;
// A numbered line of source, and the box under it that shows each variable's value.
const QUOTED_SOURCE = /^[ \t]*(?:\d+:(?: |$)|[├│]).*\n?/gm;
// These change on every try, which would make each retry look like news.
const REQUEST_IDS = /\b(?:RequestID|HostID):\s+[^,\s]*,\s*/g;

const PATTERNS: [RegExp, string][] = [
  [/-----BEGIN [A-Z ]+-----[^]*?(?:-----END [A-Z ]+-----|$)/g, HIDDEN],
  [/(:\/\/)[^/\s]*@/g, `$1${HIDDEN}@`],
  [/([?&][\w-]*(?:key|sig|signature|credential)=)[^&\s"]+/gi, `$1${HIDDEN}`],
  [/\b(Bearer|Basic|Token) +(?=[a-z]*[^a-z\s])[\w.~+/=-]{8,}/g, `$1 ${HIDDEN}`],
  [
    new RegExp(
      `((?:${SECRET_NAME})[\\w-]{0,30}"?(?: *= *|": *|: +(?=["']|\\S*\\d)))(?:"(?:[^"\\\\\\n]|\\\\.)*"|'[^'\\n]*'|[^\\s,;&]+)`,
      'gi',
    ),
    `$1${HIDDEN}`,
  ],
  [
    /\b(?:A[KS]IA[A-Z\d]{16}|AGE-SECRET-KEY-[A-Z\d-]+|nbp_\w+|H4sI[\w+/=]*)/g,
    HIDDEN,
  ],
];

const SECRET_LITERAL = new RegExp(
  `(?:${SECRET_NAME})[\\w-]{0,30}"?\\s*[=:]\\s*"([^"\\n]+)"`,
  'gi',
);

// Keys are long and random; names, paths and words are not.
function looksRandom(word: string): boolean {
  return (
    /^[\da-f]{40,}$/.test(word) ||
    (/[A-Z].*[A-Z].*[A-Z]/.test(word) && /[a-z]/.test(word) && /\d/.test(word))
  );
}

function hide(text: string, secret: string): string {
  const rest = text.replaceAll(secret, HIDDEN);
  const words = secret.trim().split(/\s+/);
  if (secret.length > 1000 || !rest.includes(words[0])) {
    return rest;
  }
  // OpenTofu wraps its lines at any space.
  const wrapped = words.map(word => word.replace(/\W/g, '\\$&')).join('\\s+');
  return rest.replace(new RegExp(wrapped, 'g'), HIDDEN);
}

/** The strings that a module assigns to anything named like a credential. */
export function secretLiteralsOf(source: string): string[] {
  return [...source.matchAll(SECRET_LITERAL)].map(([, value]) => value);
}

/** Takes the module's own lines, and the values that OpenTofu shows beside them, out of its output. */
export function dropQuotedSource(output: string): string {
  const unframed = /^╷/m.test(output) ? output.replace(FRAME, '') : output;
  return unframed.replace(QUOTED_SOURCE, '').replace(REQUEST_IDS, '');
}

/** Hides the given values, and whatever has the look of a credential. */
export function redact(text: string, secrets: string[]): string {
  const known = secrets
    // Shorter ones, such as "true" or a region, are everywhere and are no secret.
    .filter(secret => secret.trim().length >= 6)
    .sort((a, b) => b.length - a.length)
    .reduce(hide, text);
  return PATTERNS.reduce(
    (rest, [pattern, hidden]) => rest.replace(pattern, hidden),
    known,
  ).replace(/[\w+/=-]{28,}/g, word =>
    looksRandom(word.slice(0, 200)) ? HIDDEN : word,
  );
}
