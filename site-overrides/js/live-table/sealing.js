// Keys, invitations, and messages that are signed and then sealed: JWS inside JWE.

import * as jose from "../../vendor/jose.js";

/** @typedef {import("../../vendor/jose.js").JWK} Jwk */
/** @typedef {{sign: Jwk, seal: Jwk}} Pair One key to sign with, and one to be sealed to. */
/** @typedef {{id: string, public: Pair, private: Pair}} Keys A device's, for one table. */
/** @typedef {Uint8Array | Jwk} Key A shared one, or one reader's. */

const LARGEST_OPENED = 1_000_000;
const INVITATION = /^1\.([\w-]{22})\.([\w-]{43})(?![\w-])/;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export const { encode, decode } = jose.base64url;

/** A device's id is the thumbprint of its signing key. */
export const idOf = (/** @type {Jwk} */ key) => jose.calculateJwkThumbprint(key);
export const isId = (/** @type {string} */ text) => /^[\w-]{43}$/.test(text);

/** @param {number} bytes */
export const newSecret = (bytes) => encode(crypto.getRandomValues(new Uint8Array(bytes)));

/** @returns {Promise<Keys>} */
export async function newKeys() {
  const [sign, seal] = await Promise.all([newPair("ES256"), newPair("ECDH-ES")]);
  return {
    id: await idOf(sign.public),
    public: { sign: sign.public, seal: seal.public },
    private: { sign: sign.private, seal: seal.private },
  };
}

/** @param {string} algorithm */
async function newPair(algorithm) {
  const { publicKey, privateKey } = await jose.generateKeyPair(algorithm, { extractable: true });
  return { public: await jose.exportJWK(publicKey), private: await jose.exportJWK(privateKey) };
}

/** @type {(table: {secret: string, gm: string}) => string} */
export const invitationTo = ({ secret, gm }) => `1.${secret}.${gm}`;

/** @param {string} text A chat program may have added to its end. */
export function readInvitation(text) {
  const [, secret, gm] = INVITATION.exec(text) ?? [];
  return secret && gm ? { secret, gm } : undefined;
}

/**
 * The name of the table's topics, and the key that whoever has the invitation can knock with.
 * @param {{secret: string, gm: string}} invitation
 */
export async function derived({ secret, gm }) {
  const base = await crypto.subtle.importKey("raw", encoder.encode(secret), "HKDF", false, [
    "deriveBits",
  ]);
  const bytes = async (/** @type {string} */ use, /** @type {number} */ bits) => {
    const [salt, info] = [encoder.encode(gm), encoder.encode(`rollbook ${use}`)];
    const how = { name: "HKDF", hash: "SHA-256", salt, info };
    return new Uint8Array(await crypto.subtle.deriveBits(how, base, bits));
  };
  return { room: encode(await bytes("room", 128)), doorKey: await bytes("door", 256) };
}

/** @type {(claims: object, key: Jwk) => Promise<string>} */
export const sign = (claims, key) =>
  new jose.CompactSign(encoder.encode(JSON.stringify(claims)))
    .setProtectedHeader({ alg: "ES256" })
    .sign(key);

/** @type {(signed: string) => any} Not yet to be believed. */
export const claimsOf = (signed) => JSON.parse(decoder.decode(decode(signed.split(".")[1] ?? "")));

/** @type {(signed: string, key: Jwk) => Promise<unknown>} Rejects a forgery. */
export const verify = (signed, key) => jose.compactVerify(signed, key, { algorithms: ["ES256"] });

const algorithmFor = (/** @type {Key} */ key) => (key instanceof Uint8Array ? "dir" : "ECDH-ES");

/** @type {(text: string, key: Key, epoch?: number) => Promise<string>} */
export const seal = (text, key, epoch) =>
  new jose.CompactEncrypt(encoder.encode(text))
    .setProtectedHeader({
      alg: algorithmFor(key),
      enc: "A256GCM",
      ...(text.length > 4000 && { zip: "DEF" }),
      ...(epoch && { kid: String(epoch) }),
    })
    .encrypt(key);

/** @type {(sealed: string) => number} Of the table's key. Anyone can write any. */
export const epochOf = (sealed) => Number(jose.decodeProtectedHeader(sealed).kid);

/** @type {(sealed: string, key: Key) => Promise<string>} */
export async function unseal(sealed, key) {
  const { plaintext } = await jose.compactDecrypt(sealed, key, {
    keyManagementAlgorithms: [algorithmFor(key)],
    contentEncryptionAlgorithms: ["A256GCM"],
    maxDecompressedLength: LARGEST_OPENED,
  });
  return decoder.decode(plaintext);
}
