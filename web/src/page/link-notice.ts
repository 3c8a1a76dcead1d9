import type { ReadLink } from '../document/link.js';
import type { Notice } from './notices.js';

/** What to say of a link that could not be read whole. `instead` tells what is shown if it was refused. */
export function linkNotice(link: ReadLink, instead: string): Notice | undefined {
  if (!link.ok) return { text: `This link can’t be opened. ${link.reason} ${instead}` };
  const { problems: details } = link.value;
  const text = 'Part of this link could not be read. The rest is shown, with defaults for what is missing.';
  return details.length > 0 ? { text, details } : undefined;
}
