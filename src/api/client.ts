import type { Asset, Step } from '../model/index.ts';
import { assetsNeededBy, isFieldEdit } from '../model/index.ts';
import { ApiError } from './api-error.ts';
import { type Call, calls } from './calls.ts';
import type { ClientOptions, Token } from './client-options.ts';
import { isAboutDrafts } from './drafting.ts';
import { createSentTrees } from './sent-trees.ts';
import type { Input, OperationName, Output } from './table.ts';
import { type CallOptions, createTransport, readReply } from './transport.ts';

/** The writes that the overlay makes as steps. So they can be undone, held in a draft and previewed. */
export const STEP_OPERATIONS: readonly OperationName[] = [
  'saveEdits',
  'updateMetadata',
  'setStatus',
  'updatePublicInfo',
  'setAssetMediaGroups',
  'linkAsset',
  'unlinkAsset',
  'createSlug',
  'updateSlug',
  'deleteSlug',
  'attachTheme',
  'detachTheme',
  'updateTheme',
];

const BRING_TREES: readonly OperationName[] = ['readPageSources', 'readAssets', 'saveEdits'];

type Run = (input: never) => unknown;

/** An operation as one host has it. */
export interface HostedCall extends Call {
  baseUrl?: string;
  run?: Run;
}

export interface Client {
  /** Whether the backend only saves whole documents, and so cannot save several as one. */
  savesWholeDocuments: boolean;
  /** The operation as this host has it, or undefined when it is disabled. */
  describe(name: OperationName): HostedCall | undefined;
  /** Hears of each write that has succeeded. Returns the clean-up. */
  onWrite(listener: (name: OperationName, operation: Call) => void): () => void;
  /** The token of the latest call, to keep it out of what is shared. */
  lastToken(): Token;
  /** While this is on, no operation that changes content leaves the browser. */
  refuseContent(isRefused: boolean): void;
  /** From now on, content is read and written in the draft with this id. Without one, live. */
  enterDraft(id: string | undefined): void;
  /** Rejects with an `ApiError`. */
  call<Name extends OperationName>(
    name: Name,
    input: Input<Name>,
    options?: CallOptions,
  ): Promise<Output<Name>>;
  /** Saves steps by `saveEdits`. Edits that the backend does not take there go by their own routes. */
  saveSteps(steps: Step[], options?: CallOptions): Promise<Output<'saveEdits'>>;
  /** Fetches gzip if these steps need it to outlive the page, and the backend takes it. Never rejects. */
  prepareToLeave(steps: readonly Step[]): Promise<void>;
  /** Whether a save of these steps would arrive, though the page closed as it was sent. */
  savesOnLeaving(steps: readonly Step[]): boolean;
  /** Opens the backend's event stream, until `signal` ends it. */
  openStream(signal: AbortSignal): Promise<Response>;
}

/** Whether a host's override sends an operation elsewhere. */
const isMoved = (override: object | boolean | undefined) =>
  typeof override === 'object' && Object.keys(override).some((key) => key !== 'access');

/** `load` runs the imports of what is seldom needed. */
export function createClient(
  options: ClientOptions & { app?: string },
  load = <Module>(run: () => Promise<Module>) => run(),
): Client {
  const { documents, otherOperations = true } = options;
  const transport = createTransport(options);
  const writeListeners = new Set<Parameters<Client['onWrite']>[0]>();
  const sentByRoutes = new Set<string>();
  let isContentRefused = false;
  let savesFields: boolean | undefined;
  const sentTrees = createSentTrees();
  let takesGzip = false;
  let sendsDeltas = false;
  let ownDraft: string | undefined;

  function standInFor(name: OperationName): Run | undefined {
    const isCovered =
      name === 'saveEdits' ||
      name === 'readAssets' ||
      (name === 'readPageSources' && documents?.levelsAt);
    if (!documents || !isCovered) return undefined;
    return async (input) => {
      const { standIns } = await load(() => import('./documents/stand-ins.ts'));
      return standIns[name](input, { ...documents, transport, app: options.app });
    };
  }

  /** A draft could not hold a change that goes elsewhere, nor show in a page that comes from there. */
  const keepsDrafts =
    !documents &&
    !(Object.keys(calls) as OperationName[]).some((name) => {
      const { inDraft, kind } = calls[name];
      return (
        inDraft &&
        (kind === 'content' || name === 'readPageSources') &&
        isMoved(options.operations?.[name])
      );
    });

  function describe(name: OperationName): HostedCall | undefined {
    if (!keepsDrafts && isAboutDrafts(calls[name] ?? { path: '' })) return undefined;
    const run = standInFor(name);
    const override = options.operations?.[name] ?? (run !== undefined || otherOperations);
    if (override === false) return undefined;
    return { ...calls[name], run, ...(override !== true && override) };
  }

  function allow(name: OperationName): HostedCall {
    const operation = describe(name);
    if (!operation) throw new ApiError(501, `This app has switched off "${name}".`);
    if (isContentRefused && operation.kind === 'content') {
      throw new ApiError(403, 'Preview saves nothing. Switch to Live to do this.');
    }
    return operation;
  }

  async function call(name: OperationName, input: object, how?: CallOptions): Promise<unknown> {
    const operation = allow(name);
    // A draft is of one app, and has nothing to say about another.
    const { app = options.app } = input as { app?: string };
    const isInDraft =
      operation.inDraft && app === (options.app ?? app) && !isMoved(options.operations?.[name]);
    const isLookUp = name === 'readPageSources' || operation.path.endsWith('}');
    const draft = ownDraft;
    const output = (await (operation.run
      ? operation.run(input as never)
      : transport
          .send(operation, input, { draft: isInDraft ? draft : null, ...how })
          .then((response) => readReply(response, isLookUp)))) as
      | Record<string, unknown>
      | undefined;

    // Its records would be taken for those of the draft that has been entered since.
    if (operation.kind === 'read' && draft !== ownDraft) return call(name, input, how);
    const missing = operation.replyFields.find((field) => output?.[field] === undefined);
    if (missing) throw new ApiError(502, `The server's answer to "${name}" has no "${missing}".`);
    if (name === 'readAssets') savesFields = output?.saves_fields === true;
    if (name === 'readPageSources') {
      takesGzip = output?.takes_gzip === true;
      sendsDeltas =
        output?.sends_deltas === true &&
        !documents &&
        !BRING_TREES.some((each) => isMoved(options.operations?.[each]));
    }
    if (sendsDeltas && !(how?.draft ?? draft) && BRING_TREES.includes(name))
      sentTrees.remember(output?.assets as Asset[]);
    if (operation.kind !== 'read') for (const listener of writeListeners) listener(name, operation);
    return output;
  }

  /** Asks only for what has changed in the large trees, and answers with them whole all the same. */
  async function callForChanges(name: OperationName, input: object, how?: CallOptions) {
    const { ids, steps } = input as { ids?: string[]; steps?: Step[] };
    const mayShorten = name === 'saveEdits' || name === 'readAssets';
    if (!sendsDeltas || !mayShorten || (how?.draft ?? ownDraft)) return call(name, input, how);

    const { known, complete } = sentTrees.offer(
      ids ?? assetsNeededBy(steps?.flatMap(({ edits }) => edits) ?? []),
    );
    const asked = { ...input, known, prefer: steps && 'return=minimal' };
    const { abridged = [], ...reply } = (await call(name, asked, how)) as Output<'readAssets'>;
    const completed = abridged.flatMap((section) => complete(section) ?? []);
    const { assets } =
      completed.length === abridged.length
        ? { assets: completed }
        : await typedCall('readAssets', { ids: abridged.map(({ asset }) => asset.id) });
    return { ...reply, assets: [...reply.assets, ...assets] };
  }

  const typedCall = callForChanges as Client['call'];

  /** A host that has sent one of these operations elsewhere means its changes to go there. */
  const isRerouted = STEP_OPERATIONS.some((name) => isMoved(options.operations?.[name]));

  async function saveSteps(steps: Step[], how?: CallOptions) {
    if (steps.some(({ edits }) => edits.some(isFieldEdit))) {
      if (savesFields === undefined) await call('readAssets', { ids: [] });
      if (isRerouted || !savesFields) {
        const { saveThroughRoutes } = await load(() => import('./field-routes.ts'));
        return saveThroughRoutes(typedCall, steps, sentByRoutes);
      }
    }
    return typedCall('saveEdits', { steps, only_listed: true }, how);
  }

  async function prepareToLeave(steps: readonly Step[]) {
    // If the host has moved either call, the backend that takes gzip may not be the one that saves.
    const { readPageSources, saveEdits } = options.operations ?? {};
    if (!takesGzip || [readPageSources, saveEdits].some(isMoved)) return;
    if (!transport.lacksGzipFor({ steps })) return;
    // Without it, the browser asks before a large save is left behind.
    const loaded = await load(() => import('./gzip.ts')).catch(() => undefined);
    if (loaded) transport.compressWith(loaded.gzip);
  }

  return {
    savesWholeDocuments: documents !== undefined,
    describe,
    call: typedCall,
    saveSteps,
    prepareToLeave,
    // Saving a whole document takes a read and then a write, and only one request outlives a page.
    savesOnLeaving: (steps) => !documents && transport.fitsOnLeaving({ steps }),
    openStream: async (signal) => transport.send(allow('streamEvents'), {}, { signal }),
    lastToken: transport.lastToken,
    refuseContent(isRefused) {
      isContentRefused = isRefused;
    },
    enterDraft(id) {
      ownDraft = id;
    },
    onWrite(listener) {
      writeListeners.add(listener);
      return () => writeListeners.delete(listener);
    },
  };
}
