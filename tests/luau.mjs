// Runs the file `main` in the Luau VM. The arguments name the files that it may require.
// The VM has 18 MB of memory and frees no state, so each run needs a process of its own.
import { readFileSync } from 'node:fs';
import { LuauState } from 'luau-web';

const REQUIRE = `local chunks, loaded = {}, {}
function require(name)
  loaded[name] = loaded[name] or chunks[name]()
  return loaded[name]
end
return function(name, chunk) chunks[name] = chunk end`;

const state = await LuauState.createAsync({ print: (...words) => console.log(words.join(' ')) });
const compiled = (name) => state.loadstring(readFileSync(name, 'utf8'), name, true);
const [addModule] = await state.loadstring(REQUIRE, 'require', true)();
for (const name of process.argv.slice(2)) await addModule(name, compiled(name));
await compiled('main')();
