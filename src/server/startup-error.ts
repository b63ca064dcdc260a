/** A reason that the server cannot start, worded so that whoever runs it can act on it. */
export class StartupError extends Error {}
