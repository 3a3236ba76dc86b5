/** Schemes that always sign the body's hash: AWS's SigV4 and SigV4A, and their copies at other clouds. */
const SIGNS_PAYLOAD = /^[\w-]*(?:HMAC|ECDSA|RSA)[\w-]*\s/i;
/** HTTP message signatures, and their drafts, list the headers that they cover. */
const COVERS_DIGEST = /["\s](?:content-digest|repr-digest|digest|x-content-sha256)["\s]/i;

/** Whether a request would fail its signature if its body were changed. */
export function signsBody(headers: Headers): boolean {
  if (headers.get('x-amz-content-sha256') === 'UNSIGNED-PAYLOAD') return false;
  if (SIGNS_PAYLOAD.test(headers.get('authorization') ?? '')) return true;
  return ['signature-input', 'signature', 'authorization'].some((name) => COVERS_DIGEST.test(headers.get(name) ?? ''));
}
