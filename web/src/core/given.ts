type GivenValue<Value> = Value extends readonly number[]
  ? Readonly<Value>
  : Value extends readonly (infer Item)[]
    ? readonly Given<Item>[]
    : Value;

/** An input as a caller gives it: every field may be left out. */
export type Given<Input> = { [Key in keyof Input]?: GivenValue<Input[Key]> | undefined };
