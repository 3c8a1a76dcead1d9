// node --expose-gc probe.mjs <probe> [argument...]: one measurement in a fresh process, printed as JSON.
import { load, readFlightLog, readWorkbook, runSheet } from '../../dist/index.js';
import { workbookOf } from '../workbooks.mjs';
import { blastDistances, scatteredTargets, sheetText } from './inputs.mjs';
import { median, timePerCall } from './timing.mjs';

// The package doesn't expose its WASM memory, so it is caught on the way in.
let wasmMemory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
  const made = await instantiate(...args);
  // Node's own modules come compiled, and so give a bare instance.
  wasmMemory ??= Object.values(made.instance?.exports ?? {}).find(
    (value) => value instanceof WebAssembly.Memory,
  );
  return made;
};
const lab = await load();

function succeeded(result) {
  if (!result.ok) throw new Error(result.error.message);
  return result;
}

function medianTime(work, rounds) {
  return median(
    Array.from({ length: rounds }, () => {
      globalThis.lastResult = undefined;
      gc();
      return timePerCall(work);
    }),
  );
}

function memory() {
  gc();
  return { heap: process.memoryUsage().heapUsed, wasm: wasmMemory.buffer.byteLength };
}

const highWaterMark = () => 1024 * process.resourceUsage().maxRSS;

const probes = {
  batch(call, count) {
    const itemsOf = (length) => (call === 'aimBatch' ? scatteredTargets(length, 40) : blastDistances(length));
    const [items, few] = [itemsOf(Number(count)), itemsOf(100)];
    succeeded(lab[call]({}, few));
    gc();
    const [before, oldMark] = [process.memoryUsage.rss(), highWaterMark()];
    globalThis.lastResult = succeeded(lab[call]({}, items));
    // The high-water mark may date from start-up, so it is used only if the call raised it.
    const mark = highWaterMark();
    const peak = Math.max(0, (mark > oldMark ? mark : process.memoryUsage.rss()) - before);
    timePerCall(() => lab[call]({}, few), 150);
    return { peak, time: medianTime(() => lab[call]({}, items), 5), wasm: memory().wasm };
  },

  refusal(call, count) {
    const items = new Float64Array(Number(count) * (call === 'aimBatch' ? 3 : 1));
    if (lab[call]({}, items).ok) throw new Error(`${call} took ${count} items.`);
    return { time: medianTime(() => lab[call]({}, items), 3) };
  },

  sheet(calculator, rows) {
    const [warmUp, text] = [sheetText(calculator, 2000), sheetText(calculator, Number(rows))];
    for (const { result } of succeeded(runSheet(lab, calculator, warmUp)).rows) succeeded(result);
    return { time: medianTime(() => succeeded(runSheet(lab, calculator, text)), 3) };
  },

  async workbook(rows) {
    const lines = sheetText('impact', Number(rows)).split('\n');
    const bytes = workbookOf({
      Guns: lines.map((line) => line.split(',').map((cell) => (/^\d/.test(cell) ? Number(cell) : cell))),
    });
    const [before, start] = [memory().heap, performance.now()];
    globalThis.lastResult = succeeded(
      runSheet(lab, 'impact', succeeded(await readWorkbook(bytes)).sheets[0].text),
    );
    return { time: performance.now() - start, heap: memory().heap - before };
  },

  log(count) {
    const lineAt = (time) => `hitlab ${time} ${(12 * time).toFixed(4)} ${(-2 * time).toFixed(4)} 0`;
    const lines = Array.from({ length: Number(count) - 1 }, (_, tick) => lineAt(tick / 50));
    const text = ['hitlab velocity 12 -2 0', ...lines].join('\n');
    const { velocity, samples } = succeeded(readFlightLog(text));
    return {
      read: medianTime(() => succeeded(readFlightLog(text)), 3),
      fit: medianTime(() => succeeded(lab.fitFlight({ engine: 'unity' }, { velocity }, samples)), 3),
    };
  },

  calls(count) {
    const calls = [
      (step) => lab.impact({ angle: step % 90 }),
      (step) => lab.explosion({ distance: step % 21 }),
      (step) => lab.aim({ engine: 'jolt', target: [2 + (step % 29), 1, 3] }),
      (step) => lab.aim({ target: [100 + (step % 29), 0, 0] }),
      (step) => lab.impact({ mass: -step }),
    ];
    const after = (steps) => {
      for (let step = 0; step < steps; step++) calls[step % calls.length](step);
      return memory();
    };
    return { before: after(20_000), after: after(Number(count)) };
  },
};

const [name, ...args] = process.argv.slice(2);
console.log(JSON.stringify(await probes[name](...args)));
