// The key under which a file's scores are added again on purpose. It is kept until that import has finished, also over a
// reload, because sending an interrupted import under a new key would add its first rows once more.

const itemOf = (board, file) => `repeat ${board.id} ${file.name} ${file.size}`;

export function repeatKey(board, file) {
  const key = localStorage.getItem(itemOf(board, file)) ?? `console-${Date.now()}`;
  localStorage.setItem(itemOf(board, file), key);
  return key;
}

export const forgetRepeatKey = (board, file) => localStorage.removeItem(itemOf(board, file));
