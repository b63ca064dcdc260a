// What `acetate init` tells its user to do next.

interface Setup {
  app: string;
  admin: string;
  /** Where the host app runs. */
  origin: string;
  /** How the database was named, unless it is the default one. */
  database?: { folder: string } | 'url';
}

const SERVER = 'http://127.0.0.1:4400';
const NEW_SECRET = '$(openssl rand -hex 32)';

/** As one word for a POSIX shell. */
const quote = (text: string) =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** It holds no secret, and not the database's URL, since it may end up in a log. */
export function nextSteps({ app, admin, origin, database }: Setup): string {
  const folder = typeof database === 'object' ? ` --data ${quote(database.folder)}` : '';
  const url = database === 'url' ? ', with the same database in DATABASE_URL' : '';
  return `
Next steps:

1. Make two secrets. Acetate's server and your app both need them.

   export ACETATE_JWT_SECRET=${NEW_SECRET}
   export ACETATE_WEBHOOK_SECRET=${NEW_SECRET}

2. Start the server${url}. Leave out the webhook unless your app caches pages.

   npx acetate serve${folder} --allow-origin ${quote(origin)} --content-webhook ${quote(`${origin}/api/acetate`)}

3. Have your sign-in give ${JSON.stringify(admin)} a JWT that is signed with ACETATE_JWT_SECRET (HS256).
   Its claims are ${JSON.stringify({ sub: admin })} and an "exp". Pupils get none.

4. Add Acetate to your app. For Next.js, follow docs/guides/next.md with:

   export ACETATE_URL=${SERVER} ACETATE_APP=${app}

   For any other, follow docs/guides/integration.md with:

   <script src="${SERVER}/acetate/loader.js"></script>
   Acetate.init({ apiUrl: '${SERVER}', app: '${app}', getToken });

5. Sign in, open ${origin}/?acetate=1 and press Add.

The guides are in node_modules/acetate-editor/docs. Before pupils come, read guides/production.md there.`;
}
