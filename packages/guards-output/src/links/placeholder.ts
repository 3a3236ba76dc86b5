/** What stands between the brackets of a placeholder: a type, then a number or a tag, perhaps with escapes. */
const NAME = String.raw`[a-z][\w\\]{0,40}_(?:\d{1,9}|[a-z]\d[a-z\d]{6})`;

export const PLACEHOLDERS = new RegExp(String.raw`\\{0,2}<${NAME}\\{0,2}>`, 'gi');
export const WHOLE_PLACEHOLDER = new RegExp(String.raw`^<${NAME}\\*>$`, 'i');
/** Takes all that may yet become one. */
export const PLACEHOLDER_START = /<[\w\\]{0,62}>?/y;
