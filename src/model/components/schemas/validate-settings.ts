import { type OutputUnit, validate } from '@cfworker/json-schema';
import { isObject, type Json, type JsonObject, own } from '../../json/json.ts';
import { splitPointer, stepInto } from '../../json/json-pointer.ts';
import type { Problem } from '../../json/problem.ts';
import { boundPaths, isBinding } from '../../scopes/bindings.ts';
import { branchesOf, closestBranches } from './branches.ts';
import { describeFault } from './describe-fault.ts';
import { choicesOf, type Schema } from './schema.ts';
import { type Draft7, toDraft7 } from './to-draft-7.ts';

/** Keywords whose report only introduces the reports of their subschemas. */
const INTRODUCTIONS = [
  '$ref',
  'allOf',
  'if',
  'dependentSchemas',
  'properties',
  'patternProperties',
  'additionalProperties',
  'items',
  'additionalItems',
];

/** What cannot be judged of a text until the bindings in it are filled in. */
const TEXT_KEYWORDS = ['pattern', 'format', 'minLength', 'maxLength'];

/** What the `uri` formats forbid, but browsers take and show: other scripts' letters, and some signs. */
const UNESCAPED = /[^\p{ASCII}\s]|[[\]|^]/gu;

interface Check extends Draft7 {
  schema: Schema;
  value: Json;
}

/**
 * What is wrong with a value under a draft 7 schema, which may use `group` and `ungroup`. A binding
 * passes for any type, and no value at all counts as `{}`. A broken schema is itself a problem: this
 * never throws, and changes neither argument.
 */
export function validateSettings(schema: Schema | boolean, value: unknown): Problem[] {
  try {
    const plain: Json = value === undefined ? {} : JSON.parse(JSON.stringify(value));
    if (isBinding(plain)) return [];
    const check = {
      ...toDraft7(schema),
      schema: typeof schema === 'object' ? schema : {},
      value: plain,
    };
    const { errors } = validate(plain, check.root, '7', check.lookup, false);
    const problems = explain(errors, check);
    return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
  } catch (error) {
    const [reason] = String(error instanceof Error ? error.message : error).split(/\n| {2}/);
    return [{ path: [], message: `The schema cannot be checked: ${reason}` }];
  }
}

/** Reports come as a flat list, in which those of a keyword's subschemas follow its own. */
function explain(reports: OutputUnit[], check: Check): Problem[] {
  const problems: Problem[] = [];
  const waiting = [...reports];
  for (let report = waiting.shift(); report; report = waiting.shift()) {
    if (INTRODUCTIONS.includes(report.keyword)) continue;
    const end = waiting.findIndex((next) => !isWithin(next, report.keywordLocation));
    const inner = waiting.splice(0, end < 0 ? waiting.length : end);
    problems.push(...explainOne(report, inner, check));
  }
  return problems;
}

function isWithin({ keywordLocation }: OutputUnit, location: string): boolean {
  return keywordLocation.startsWith(`${location}/`);
}

function explainOne(report: OutputUnit, inner: OutputUnit[], check: Check): Problem[] {
  const { keyword, keywordLocation } = report;
  const path = splitPointer(report.instanceLocation);
  const value = path.reduce(stepInto, check.value) as Json;
  const rule = ruleAt(keywordLocation, check);
  if (TEXT_KEYWORDS.includes(keyword) && boundPaths(value).length > 0) return [];
  if (keyword === 'format' && isUnescapedAddress(String(value), rule)) return [];

  if (keyword === 'dependencies' && inner.length > 0) return explain(inner, check);
  if (keyword === 'required' || keyword === 'dependencies') {
    const missing = missingKeys(keyword, rule, value as JsonObject);
    if (missing.length > 0)
      return missing.map((key) => ({ path: [...path, key], message: 'This is required.' }));
  }
  if ((keyword === 'oneOf' || keyword === 'anyOf') && !choicesOf(rule)) {
    if (/\((?!0 )\d+ matches/.test(report.error))
      return [{ path, message: 'This fits more than one of the alternatives.' }];
    const closest = closestBranches(branchesOf(rule, check.schema), value, check.schema);
    const faults = inner.filter((other) => isWithin(other, `${keywordLocation}/${closest[0]}`));
    if (closest.length === 1 && faults.length > 0) return explain(faults, check);
  }
  return [{ path, message: describeFault(keyword, rule) }];
}

function isUnescapedAddress(text: string, { format }: Schema): boolean {
  if (format !== 'uri' && format !== 'uri-reference') return false;
  return validate(text.replace(UNESCAPED, '%20'), { format }).valid;
}

function missingKeys(
  keyword: 'required' | 'dependencies',
  rule: Schema,
  value: JsonObject,
): string[] {
  const { required = [], dependencies = {} } = rule;
  const needed =
    keyword === 'required'
      ? required
      : Object.keys(value).flatMap((key) => [own(dependencies, key)].filter(Array.isArray).flat());
  return needed.filter((key) => !Object.hasOwn(value, key));
}

/** The subschema that holds the keyword at a location, which may lead through references. */
function ruleAt(location: string, { root, lookup }: Check): Schema {
  const rule = splitPointer(location)
    .slice(0, -1)
    .reduce<unknown>((holder, key) => {
      const target = key === '$ref' && stepInto(holder, '__absolute_ref__');
      return typeof target === 'string' ? lookup[target] : stepInto(holder, key);
    }, root);
  return isObject(rule) ? rule : {};
}
