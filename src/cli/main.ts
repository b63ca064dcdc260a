#!/usr/bin/env node
import { Command } from 'commander';
import { StartupError } from '../server/index.ts';
import { demoCommand } from './demo-command.ts';

const program = new Command('acetate')
  .description('An editor overlay for educational apps.')
  .addCommand(demoCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  program.error(`error: ${error.message}`);
}
