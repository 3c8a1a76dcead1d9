export const LANGUAGES = [
  { key: 'csharp', label: 'C#', extension: 'cs' },
  { key: 'gdscript', label: 'GDScript (Godot 4)', extension: 'gd' },
  { key: 'luau', label: 'Luau (Roblox)', extension: 'luau' },
  { key: 'cpp', label: 'C++', extension: 'h' },
  { key: 'typescript', label: 'TypeScript', extension: 'ts' },
  { key: 'gml', label: 'GML (GameMaker)', extension: 'gml' },
] as const;

export type Language = (typeof LANGUAGES)[number]['key'];
