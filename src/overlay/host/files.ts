/** Whether files are being dragged or pasted. Word adds a picture of any words that it copies. */
export function holdsFiles(transfer: DataTransfer | null): boolean {
  const has = (type: string) => transfer?.types.includes(type) === true;
  return has('Files') && !(has('text/html') && has('text/plain'));
}
