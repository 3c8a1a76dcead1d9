import type { Language } from '../core/language.js';

/** How a language spells what the templates leave open. Names are given in camel case. */
export interface Syntax {
  comment: string;
  functionName(name: string): string;
  constantName(name: string): string;
  declare(name: string, value: number): string;
}

const camel = (name: string) => name;
const pascal = (name: string) => name.replace(/./, (first) => first.toUpperCase());
const snake = (name: string) => name.replace(/[A-Z]/g, '_$&').toLowerCase();
const upperSnake = (name: string) => snake(name).toUpperCase();

export const SYNTAX: Record<Language, Syntax> = {
  csharp: {
    comment: '//',
    functionName: pascal,
    constantName: pascal,
    declare: (name, value) => `const double ${name} = ${value};`,
  },
  gdscript: {
    comment: '#',
    functionName: snake,
    constantName: upperSnake,
    // Without a point, it would divide as an integer.
    declare: (name, value) => `const ${name} = ${Number.isInteger(value) ? value.toFixed(1) : value}`,
  },
  luau: {
    comment: '--',
    functionName: camel,
    constantName: upperSnake,
    declare: (name, value) => `local ${name} = ${value}`,
  },
  cpp: {
    comment: '//',
    functionName: camel,
    constantName: (name) => `k${pascal(name)}`,
    declare: (name, value) => `constexpr double ${name} = ${value};`,
  },
  typescript: {
    comment: '//',
    functionName: camel,
    constantName: upperSnake,
    declare: (name, value) => `const ${name} = ${value};`,
  },
};
