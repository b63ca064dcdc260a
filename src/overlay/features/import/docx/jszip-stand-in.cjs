// In the browser, mammoth gets this in place of JSZip, which would add `setImmediate` and a listener to
// the host's window. It has only what mammoth reads with, and meets only archives that `readDocx` has made.
const { unzipSync } = require('fflate');

exports.loadAsync = async (archive) => {
  const files = new Map(Object.entries(unzipSync(new Uint8Array(archive))));
  return {
    file: (name) => (files.has(name) ? { async: async () => files.get(name) } : null),
  };
};
