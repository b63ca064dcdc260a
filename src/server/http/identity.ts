import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { ApiError, type User } from '../../api/index.ts';
import { StartupError } from '../errors.ts';
import { isHttpUrl } from './is-http-url.ts';

const HMAC_ALGORITHMS = ['HS256', 'HS384', 'HS512'];

export interface IdentityOptions {
  /** The HMAC secret with which the host's sign-in signs tokens for staff. */
  secret: string;
  issuer?: string;
  audience?: string;
  /** The header that carries `Bearer <token>`. `Authorization` by default. */
  header?: string;
}

/** Published keys sign a provider's every token, so issuer and audience must single out staff. */
export interface JwksIdentityOptions extends Pick<IdentityOptions, 'header'> {
  jwksUrl: string;
  issuer: string;
  audience: string;
}

export interface Identity {
  header: string;
  /** Whether a value of that header holds a token, sound or not. */
  hasToken(value: string | undefined): boolean;
  /** The member of staff behind a request, or undefined without a token. A bad token is a 401. */
  identify(request: Request): Promise<User | undefined>;
}

export function createIdentity(options: IdentityOptions | JwksIdentityOptions): Identity {
  const { issuer, audience, header = 'Authorization' } = options;
  const { getKey, algorithms } =
    'jwksUrl' in options ? publishedKeys(options.jwksUrl) : sharedSecret(options.secret);
  const rules = { issuer, audience, algorithms, requiredClaims: ['exp'] };

  async function identify(request: Request) {
    const token = tokenIn(request.headers.get(header));
    if (!token) return undefined;
    try {
      return toUser((await jwtVerify(token, getKey, rules)).payload);
    } catch (error) {
      if (!(error instanceof errors.JOSEError)) throw error;
      const expired = error instanceof errors.JWTExpired;
      const cause = expired ? 'has expired' : `is not valid (${error.message})`;
      throw new ApiError(401, `Your sign-in ${cause}. Sign in again.`);
    }
  }

  return { header, identify, hasToken: (value) => tokenIn(value) !== undefined };
}

/** Another scheme, such as a staging site's Basic password, is not addressed to this server. */
const tokenIn = (value: string | null | undefined) => /^Bearer\s+(.+)$/i.exec(value ?? '')?.[1];

interface Keys {
  getKey: JWTVerifyGetKey;
  algorithms?: string[];
}

function sharedSecret(secret: string): Keys {
  const key = new TextEncoder().encode(secret);
  return { getKey: () => key, algorithms: HMAC_ALGORITHMS };
}

/** A key set holds only public keys, so no HMAC or unsigned token finds one. */
function publishedKeys(url: string): Keys {
  if (!isHttpUrl(url)) {
    throw new StartupError('The JWKS URL must be an http or https URL.');
  }
  const keySet = createRemoteJWKSet(new URL(url));
  const faultsOfToken = [
    errors.JWKSNoMatchingKey,
    errors.JWKSMultipleMatchingKeys,
    errors.JOSENotSupported,
  ];
  return {
    getKey: (header, token) =>
      keySet(header, token).catch((error) => {
        if (faultsOfToken.some((fault) => error instanceof fault)) throw error;
        throw new ApiError(503, 'The keys that check your sign-in could not be read. Try again.');
      }),
  };
}

function toUser({ sub, name, preferred_username }: JWTPayload): User {
  if (typeof sub !== 'string' || sub === '') {
    throw new ApiError(401, 'The token names no user: it needs a "sub" claim.');
  }
  const username = typeof preferred_username === 'string' ? preferred_username : sub;
  return { id: sub, username, full_name: typeof name === 'string' ? name : username };
}
