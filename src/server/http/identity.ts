import { errors, type JWTPayload, jwtVerify } from 'jose';
import { ApiError, type User } from '../../api/index.ts';

export interface IdentityOptions {
  /** The HMAC secret with which the host's sign-in signs tokens for staff. */
  secret: string;
  issuer?: string;
  audience?: string;
  /** The header that carries `Bearer <token>`. `Authorization` by default. */
  header?: string;
}

export interface Identity {
  header: string;
  /** The member of staff behind a request, or undefined without a token. A bad token is a 401. */
  identify(request: Request): Promise<User | undefined>;
}

export function createIdentity(options: IdentityOptions): Identity {
  const { issuer, audience, header = 'Authorization' } = options;
  const key = new TextEncoder().encode(options.secret);
  const rules = {
    issuer,
    audience,
    algorithms: ['HS256', 'HS384', 'HS512'],
    requiredClaims: ['exp'],
  };

  async function identify(request: Request) {
    // Another scheme, such as a staging site's Basic password, is not addressed to this server.
    const token = /^Bearer\s+(.+)$/i.exec(request.headers.get(header) ?? '')?.[1];
    if (!token) return undefined;
    try {
      return toUser((await jwtVerify(token, key, rules)).payload);
    } catch (error) {
      if (!(error instanceof errors.JOSEError)) throw error;
      const expired = error instanceof errors.JWTExpired;
      const cause = expired ? 'has expired' : `is not valid (${error.message})`;
      throw new ApiError(401, `Your sign-in ${cause}. Sign in again.`);
    }
  }

  return { header, identify };
}

function toUser({ sub, name, preferred_username }: JWTPayload): User {
  if (typeof sub !== 'string' || sub === '') {
    throw new ApiError(401, 'The token names no user: it needs a "sub" claim.');
  }
  const username = typeof preferred_username === 'string' ? preferred_username : sub;
  return { id: sub, username, full_name: typeof name === 'string' ? name : username };
}
