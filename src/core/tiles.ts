/** A grid that is kept as one character a cell, with one cell changed. */
export const withTile = (tiles: string, cell: number, tile: string): string =>
  tiles.slice(0, cell) + tile + tiles.slice(cell + 1);
