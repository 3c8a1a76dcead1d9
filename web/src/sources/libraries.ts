// The libraries that only sources need. The page loads them as a script of their own when it first opens game data, so
// every other file takes them as an argument and imports only their type.
import picomatch from 'picomatch/posix.js';
import { isAlias, isMap, isScalar, isSeq, parseAllDocuments } from 'yaml';

export const libraries = { picomatch, yaml: { isAlias, isMap, isScalar, isSeq, parseAllDocuments } };

export type Libraries = typeof libraries;
