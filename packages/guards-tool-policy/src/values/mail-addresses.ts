// No "%", "!" or quotes before the "@": mail servers have used them to route to another domain.
const ADDRESS = /^[\p{L}\p{N}_.+'=#&~-]{1,64}@[\p{L}\p{N}_.-]{1,255}$/u;
const MAILBOX = /(?:"[^"\\]*"|[^",;])+/g;
const NAMED = /^("[^"<>]*" *|[^"<>:]*)<([^<>]*)>$/;

/**
 * The addresses of a list such as `Ann <ann@lamps.example>, bo@lamps.example`, in lower case. An address in a display
 * name counts too. Gives nothing if any part is not plainly an address.
 */
export function mailAddresses(list: string): string[] | undefined {
  if (list.length > 100_000 || /\p{Cc}/u.test(list) || /[^,;]/.test(list.replace(MAILBOX, ''))) return undefined;
  const addresses = (list.toLowerCase().match(MAILBOX) ?? []).flatMap((mailbox) => {
    const [, name, address] = NAMED.exec(mailbox.trim()) ?? [];
    if (address === undefined) return mailbox.split(' ').filter(Boolean);
    return [address, ...name!.split(/[ "]/).filter((word) => word.includes('@'))];
  });
  return addresses.length > 0 && addresses.every((address) => ADDRESS.test(address)) ? addresses : undefined;
}
