// The baseline: node:http with one reply, which it is sent by the process that starts it.
import { once } from 'node:events';
import { createServer } from 'node:http';

const [{ status, headers, body }] = await once(process, 'message');
const server = createServer((_request, response) => response.writeHead(status, headers).end(body));
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
