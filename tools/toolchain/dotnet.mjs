import path from 'node:path';
import { ensureCached } from './cache.mjs';
import { condaEntry, isObtainable } from './conda.mjs';
import { pins } from './versions.mjs';

const condaDotnet = condaEntry(`dotnet-${pins.dotnet}`, [`dotnet-sdk=${pins.dotnet}`]);

export const canGetDotnet = () => isObtainable(condaDotnet);

/** The folder of conda-forge's .NET SDK, in which the tests compile and run exported C#. */
export async function ensureDotnet() {
  return path.join(await ensureCached(condaDotnet), 'lib', 'dotnet');
}
