/** In a picture's own units, with y up. */
export interface Point {
  x: number;
  y: number;
}

/** In CSS pixels from the canvas's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}
