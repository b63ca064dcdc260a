import { Command } from 'commander';
import { collectOrigins, parsePort } from './arguments.ts';

interface DemoModule {
  startDemo(options: { port: number; folder: string; allowedOrigins?: string[] }): Promise<{
    url: string;
    close(): Promise<void>;
  }>;
}

export function demoCommand(): Command {
  return new Command('demo')
    .description('Serve a demo learning site with the overlay, on this machine only.')
    .option('--port <number>', 'the port; 0 takes any free one', parsePort, 4400)
    .option('--data <folder>', 'where the database lives', '.acetate/demo')
    .option('--allow-origin <urls>', 'other origins that may call the API', collectOrigins)
    .action(async (flags: { port: number; data: string; allowOrigin?: string[] }) => {
      // Loaded by path, so that the product never depends on its demo.
      const { startDemo }: DemoModule = await import(new URL('demo/demo.js', import.meta.url).href);
      const demo = await startDemo({
        port: flags.port,
        folder: flags.data,
        allowedOrigins: flags.allowOrigin,
      });

      for (const signal of ['SIGINT', 'SIGTERM']) {
        process.once(signal, () => demo.close().then(() => process.exit()));
      }
      console.log(`Acetate demo ready at ${demo.url}`);
      console.log(`Edit it at ${demo.url}/?as=editor&acetate=1`);
    });
}
