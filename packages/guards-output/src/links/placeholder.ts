/** What stands between a placeholder's brackets, perhaps with Markdown's escapes. */
const NAME = String.raw`[a-z][\w\\]{0,40}_[a-z\d]{1,16}`;

export const PLACEHOLDERS = new RegExp(String.raw`\\{0,2}<${NAME}\\{0,2}>`, 'gi');
export const WHOLE_PLACEHOLDER = new RegExp(String.raw`^<${NAME}\\*>$`, 'i');
/** Takes all that may yet become one. */
export const PLACEHOLDER_START = /<[\w\\]{0,62}>?/y;
