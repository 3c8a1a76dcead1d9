// An export's name becomes a class, a namespace, a module or a prefix, so it has to suit every language.
import { type Failure, invalidInput } from '../core/result.js';
import { quote } from '../text/parsed.js';
import type { Code } from './notation/tree.js';
import { pascal, pascalOfConstant } from './words.js';

export const LONGEST_NAME = 40;

const RESERVED = new Set(
  `abstract alignas alignof and and_eq any as asm assert auto await base bitand bitor bool boolean break byte case
  catch char char8_t char16_t char32_t checked class co_await co_return co_yield compl concept const const_cast
  consteval constexpr constinit continue debugger decimal decltype default delegate delete do double dynamic_cast else
  elseif end enum eval event explicit export extends extern false finally fixed float for foreach friend function goto
  if implements implicit import in inline instanceof int interface internal is let local lock long main math mutable
  namespace new nil noexcept not not_eq null nullptr object operator or or_eq out override package params private
  protected public readonly ref register reinterpret_cast repeat requires return sbyte sealed short signed sizeof
  stackalloc static static_assert static_cast std string struct super switch table template then this thread_local
  throw true try typedef typeid typename typeof uint ulong unchecked union unsafe unsigned until ushort using var
  virtual void volatile wchar_t while with xor xor_eq yield
  EOF INFINITY NAN NULL Godot Jolt List Math System UnityEngine Vec3 Vec3d Vector2 Vector3
  body force impulse normal origin part point position shot state target velocity`.split(/\s+/),
);

export function refuseName(name: unknown): Failure | undefined {
  if (name === undefined) return undefined;
  if (typeof name !== 'string' || name.length > LONGEST_NAME)
    return invalidInput('name', `The name must be text of at most ${LONGEST_NAME} characters.`);
  if (!/^[A-Za-z]\w*$/.test(name))
    return invalidInput(
      'name',
      `The name ${quote(name)} is not an identifier: start with a letter, and use only A to Z, digits and _.`,
    );
  return RESERVED.has(name)
    ? invalidInput(
        'name',
        `The name ${quote(name)} is taken by one of the languages or engines. Choose another.`,
      )
    : undefined;
}

/** In C#, a class can't have a member of its own name. */
export function refuseClash(name: string | undefined, codes: readonly Code[]): Failure | undefined {
  const taken = codes.flatMap(({ constants, records, functions }) => [
    ...constants.map((constant) => pascalOfConstant(constant.name)),
    ...[...records, ...functions].map((each) => pascal(each.name)),
  ]);
  return name && taken.includes(name)
    ? invalidInput('name', `The name ${quote(name)} is already used inside this code. Choose another.`)
    : undefined;
}
